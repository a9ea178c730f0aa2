package server

import (
	"bytes"
	"cmp"
	"net/http"
	"sync"

	"github.com/renjud/renjud/internal/wire"
)

// single returns the handler of a route whose request and answer are both small.
func (s *Server) single(answer func(dst, body []byte) ([]byte, error)) handler {
	return func(x *exchange, r *http.Request) error {
		body, err := x.readBody(x, r, s.config.MaxRequestBytes)
		if err != nil {
			return err
		}
		if x.out, err = answer(x.out, body); err != nil {
			return err
		}
		x.send(http.StatusOK, jsonType, x.out)
		return nil
	}
}

// batchCost is the body, the moves read from it, a buffer, and as many items as the part that has come could hold.
func (s *Server) batchCost(size Bytes, part []byte) Bytes {
	const itemCost = 256
	return 2*size + streamBytes + itemCost*Bytes(min(bytes.Count(part, []byte(","))+1, s.config.MaxItems))
}

func (s *Server) batch(j *job) error {
	body, err := j.readBody(s.config.MaxBulkBytes, s.batchCost)
	if err != nil {
		return err
	}
	if err := wire.CheckStrayQuery(j.r.URL.RawQuery); err != nil {
		return err
	}
	return j.stream(func(buffer []byte) error { return s.api.Batch(j.Yield, j, buffer, body) })
}

// forbiddenCost is the body, a board for each 225 bytes of it, and a buffer.
func forbiddenCost(size Bytes, _ []byte) Bytes { return 2*size + streamBytes }

func (s *Server) forbidden(j *job) error {
	body, err := j.readBody(s.config.MaxBulkBytes, forbiddenCost)
	if err != nil {
		return err
	}
	if err := cmp.Or(wire.CheckStrayQuery(j.r.URL.RawQuery), j.Yield()); err != nil {
		return err
	}
	request, err := s.api.ReadForbidden(j.Yield, body)
	if err != nil {
		return err
	}
	s.metrics.rules[request.Rules].boards.Add(float64(request.Len()))
	return j.stream(func(buffer []byte) error { return request.Answer(j, buffer) })
}

// streamBytes has room for a chunk, and for the item that fills it.
const streamBytes = wire.Chunk + 32<<10

var streamBuffers = sync.Pool{New: func() any { return new([streamBytes]byte) }}

// stream has a long answer in JSON written, from the job's next turn on, and lends a buffer for its parts.
func (j *job) stream(write func(buffer []byte) error) error {
	if err := j.Yield(); err != nil {
		return err
	}
	j.x.setType(jsonType)
	j.x.connection.limitSendBuffer()
	buffer := streamBuffers.Get().(*[streamBytes]byte)
	defer streamBuffers.Put(buffer)
	return write(buffer[:0])
}
