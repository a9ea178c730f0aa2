package server

import (
	"bytes"
	"errors"
	"io"
	"net"
	"net/http"
)

const (
	// maxHeaderBytes bounds the request line too, and so the query of a diagram.
	maxHeaderBytes = 32 << 10
	// maxHeaderFields is needed as well, since a field of six bytes takes a hundred in memory.
	maxHeaderFields = 200
)

// A headerCounter refuses a request with too many fields while they are still arriving.
// net/http would hold them all until the last, which a client need never send.
type headerCounter struct {
	counting bool
	lines    int
}

// followState counts from the end of one request to the end of the next one's header.
// Under TLS the lines cannot be seen, and [refuseManyFields] alone applies.
func followState(conn net.Conn, state http.ConnState) {
	if c, ok := conn.(*connection); ok && state != http.StateClosed {
		c.header = headerCounter{counting: state != http.StateActive}
	}
}

func (h *headerCounter) read(from *net.TCPConn, p []byte) (int, error) {
	if !h.counting {
		return from.Read(p)
	}
	// net/http asks for more only if the header has not ended, so no line so far is of a body.
	if h.lines > maxHeaderFields+1 {
		return 0, refuseUnfinished(from)
	}
	n, err := from.Read(p)
	h.lines += bytes.Count(p[:n], []byte("\n"))
	return n, err
}

const tooManyFields = "431 Request Header Fields Too Large"

// refuseUnfinished answers in net/http's place, and returns an error on which that closes the connection and says nothing.
// It reads on a little first, since closing with data unread could destroy the answer.
func refuseUnfinished(conn *net.TCPConn) error {
	_, err := io.WriteString(conn, "HTTP/1.1 "+tooManyFields+"\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n"+tooManyFields)
	if err == nil && conn.CloseWrite() == nil {
		_, _ = io.CopyN(io.Discard, conn, 2*maxHeaderBytes) // the header timeout ends it
	}
	return &net.OpError{Op: "read", Net: "tcp", Err: errors.New(tooManyFields)}
}

// refuseManyFields answers as net/http does to a header that is too long, and reports whether it had to.
func refuseManyFields(w http.ResponseWriter, r *http.Request) bool {
	if len(r.Header) <= maxHeaderFields {
		return false
	}
	if r.ProtoMajor == 1 {
		w.Header().Set("Connection", "close")
	}
	http.Error(w, tooManyFields, http.StatusRequestHeaderFieldsTooLarge)
	return true
}
