package server

import "github.com/renjud/renjud/internal/audit"

// gameCost is the body, its text out of JSON, and the moves and names read from it;
// a few hundred bytes for each game, which may be three bytes long; and buffers.
func (s *Server) gameCost(size Bytes) Bytes {
	return 4*size + 512*min(size/3, Bytes(s.config.MaxItems)) + 2*streamBytes
}

func (s *Server) game(j *job) error {
	body, err := j.readBody(s.config.MaxBulkBytes, s.gameCost)
	if err != nil {
		return err
	}
	return j.stream(func(buffer []byte) error { return audit.Answer(j, s.api, j, buffer, body, j.r.URL.RawQuery) })
}
