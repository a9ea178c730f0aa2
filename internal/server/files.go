package server

import (
	"bufio"
	"strings"

	"github.com/renjud/renjud/internal/audit"
	"github.com/renjud/renjud/internal/wire"
)

// These list the codes of a converted file's warnings, and what it lacks.
const warningsHeader, droppedHeader = "Renjud-Warnings", "Renjud-Dropped"

// gameCost is the body, its text out of JSON, and the moves and names read from it;
// a kilobyte for each game, which may be three bytes long; and buffers.
func (s *Server) gameCost(size Bytes, _ []byte) Bytes {
	return 4*size + 1024*min(size/3, Bytes(s.config.MaxItems)) + streamBytes + min(16<<10+8*size, streamBytes)
}

// readFileCall reads a request that carries a game file.
func (s *Server) readFileCall(j *job) (*audit.Call, error) {
	body, err := j.readBody(s.config.MaxBulkBytes, s.gameCost)
	return &audit.Call{API: s.api, Body: body, Query: j.r.URL.RawQuery, Reserve: j.ReserveMore, Yield: j.Yield}, err
}

func (s *Server) game(j *job) error {
	call, err := s.readFileCall(j)
	if err != nil {
		return err
	}
	return j.stream(func(buffer []byte) error { return call.Answer(j, buffer) })
}

func (s *Server) convert(j *job) error {
	call, err := s.readFileCall(j)
	if err != nil {
		return err
	}
	if err := j.Yield(); err != nil {
		return err
	}
	file, err := call.Convert()
	if err != nil {
		return err
	}
	j.x.setType(file.Target.MediaType)
	header := j.x.Header()
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Content-Disposition", `attachment; filename="`+file.FileName()+`"`)
	if len(file.WarningCodes) > 0 {
		header.Set(warningsHeader, strings.Join(file.WarningCodes, ","))
	}
	if len(file.Dropped) > 0 {
		header.Set(droppedHeader, strings.Join(file.Dropped, ","))
	}
	j.x.connection.limitSendBuffer()
	out := bufio.NewWriterSize(j, min(wire.Chunk, 4<<10+len(call.Body)))
	if err := file.Write(j.Yield, out); err != nil {
		return err
	}
	return out.Flush()
}
