package server

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"math"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/internal/wire"
)

// Read reads the request's body. Any error but io.EOF is a problem.
func (x *exchange) Read(p []byte) (int, error) {
	n, err := x.body.Read(p)
	x.received += n
	switch {
	case err == nil:
		return n, nil
	case errors.Is(err, io.EOF):
		x.unread = false
		return n, io.EOF
	case errors.Is(err, os.ErrDeadlineExceeded):
		return n, referee.Problemf(referee.Timeout, "the body stopped arriving after %d bytes: send it without pause", x.received)
	}
	x.countAs = statusAbandoned
	return n, referee.Problemf(referee.BadJSON, "the body broke off after %d bytes: send it again, whole", x.received)
}

// readBody reads a small body, which has all of its request's options. The source is x, or its job.
func (x *exchange) readBody(source io.Reader, r *http.Request, limit Bytes) ([]byte, error) {
	gzipped, err := checkHeaders(r, limit)
	if err != nil {
		return nil, err
	}
	if x.in, err = collect(x.in, source, limit, r.ContentLength, nil); err != nil {
		return nil, err
	}
	body := x.in
	if gzipped && isGzip(body) {
		if body, err = collect(nil, inflate(bytes.NewReader(body)), limit, -1, nil); err != nil {
			return nil, err
		}
	}
	return body, wire.CheckStrayQuery(r.URL.RawQuery)
}

// readBody reads a large body. The job is charged for it as it arrives, and then for
// what a body of that size costs to answer.
func (j *job) readBody(limit Bytes, cost func(size Bytes, part []byte) Bytes) ([]byte, error) {
	gzipped, err := checkHeaders(j.r, limit)
	if err != nil {
		return nil, err
	}
	inTheEnd := Bytes(math.MaxInt64)
	if j.r.ContentLength >= 0 && !gzipped {
		inTheEnd = cost(Bytes(j.r.ContentLength), nil)
	}
	reserve := func(total Bytes) error { return j.Reserve(int64(total), int64(inTheEnd)) }
	body, err := collect(j.x.in, j, limit, j.r.ContentLength, reserve)
	if err == nil && gzipped && isGzip(body) {
		packed := body
		body, err = collect(nil, j.inTurns(inflate(j.inTurns(bytes.NewReader(packed)))), limit, -1,
			func(size Bytes) error { return reserve(Bytes(cap(packed)) + size) })
	}
	if err != nil {
		return nil, err
	}
	inTheEnd = cost(Bytes(len(body)), body) + Bytes(cap(body)-len(body))
	return body, reserve(inTheEnd)
}

// unchargedBytes of a body count as its connection's memory, and not against the budget.
const unchargedBytes = 32 << 10

// collect appends all of source to buf. Its size is -1 unless it is known. The buffer
// grows with what has arrived, and reserve, unless it is nil, is asked first.
func collect(buf []byte, source io.Reader, limit Bytes, size int64, reserve func(size Bytes) error) ([]byte, error) {
	most := limit + 1 // the one byte more shows whether that was all
	if size >= 0 {
		most = Bytes(size) + 1
	}
	for {
		if len(buf) == cap(buf) {
			next := min(max(4*Bytes(len(buf)), 2<<10), most)
			if reserve != nil && next > unchargedBytes {
				if err := reserve(next); err != nil {
					return nil, err
				}
			}
			buf = append(make([]byte, 0, next), buf...)
		}
		n, err := source.Read(buf[len(buf):cap(buf)])
		switch buf = buf[:len(buf)+n]; {
		case Bytes(len(buf)) > limit:
			return nil, tooLarge(limit)
		case errors.Is(err, io.EOF):
			return buf, nil
		case err != nil:
			return nil, err
		}
	}
}

func tooLarge(limit Bytes) error {
	return referee.Problemf(referee.TooLarge, "the body is larger than the %v that this route takes: send less at a time", limit)
}

// otherCodings are the compressions that cannot be read. Any other Content-Encoding is
// passed over, since clients put "UTF-8" and the like there by mistake.
var otherCodings = strings.Fields("br deflate zstd compress x-compress dcb dcz exi pack200-gzip aes128gcm bzip2 xz lzma lz4 snappy")

// checkHeaders refuses a body that need not be read to be refused, and reports whether it is said to be in gzip.
func checkHeaders(r *http.Request, limit Bytes) (gzipped bool, err error) {
	if Bytes(r.ContentLength) > limit {
		return false, tooLarge(limit)
	}
	for _, header := range r.Header["Content-Encoding"] {
		for coding := range strings.SplitSeq(header, ",") {
			coding = text.Fold([]byte(coding))
			isGzip := coding == "gzip" || coding == "x-gzip"
			if isGzip && gzipped || slices.Contains(otherCodings, coding) {
				return false, referee.Problemf(referee.UnsupportedEncoding,
					"the body is encoded as %q: send it as it is, or compressed once with gzip", text.Echo(header))
			}
			gzipped = gzipped || isGzip
		}
	}
	return gzipped, nil
}

// isGzip tells a compressed body from one that a proxy has unpacked without removing the header.
func isGzip(body []byte) bool { return bytes.HasPrefix(body, []byte("\x1F\x8B")) }

// inflate returns a reader of what is packed in gzip. Any error but io.EOF is a problem.
func inflate(packed io.Reader) io.Reader {
	unpacked, err := gzip.NewReader(packed)
	return readerFunc(func(p []byte) (n int, _ error) {
		if err == nil {
			n, err = unpacked.Read(p)
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return n, referee.Problemf(referee.BadJSON, "the body cannot be unpacked (%v): send it again, whole", err)
		}
		return n, err
	})
}
