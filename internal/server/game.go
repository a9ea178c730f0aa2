package server

import (
	"net/http"
	"slices"

	"github.com/renjud/renjud/internal/wire"
)

// gameCost is the body, its text out of JSON, and the moves and names read from it;
// a few hundred bytes for each game, which may be three bytes long; and buffers.
func (s *Server) gameCost(size Bytes) Bytes {
	return 4*size + 512*min(size/3, Bytes(s.config.MaxItems)) + 4*maxPooled
}

func (s *Server) game(x *exchange, r *http.Request) error {
	done, err := s.readBulk(x, r, s.gameCost)
	if err != nil {
		return err
	}
	defer done()
	file, err := wire.ReadGameFile(x.in, r.URL.RawQuery, s.limits)
	if err != nil {
		return err
	}
	x.setType(jsonType)
	x.out = slices.Grow(x.out, maxPooled)
	return file.Answer(r.Context(), x, x.out)
}
