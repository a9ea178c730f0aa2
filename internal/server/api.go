package server

import (
	"context"
	"net/http"
	"slices"

	"github.com/renjud/renjud/internal/audit"
	"github.com/renjud/renjud/internal/wire"
)

// single returns the handler of a route whose request and answer are both small.
func (s *Server) single(answer func(dst, body []byte) ([]byte, error)) handler {
	return func(x *exchange, r *http.Request) (err error) {
		if err = s.readSingle(x, r); err != nil {
			return err
		}
		if x.out, err = answer(x.out, x.in); err != nil {
			return err
		}
		x.send(http.StatusOK, jsonType, x.out)
		return nil
	}
}

// batchCost is the body, which may have to be converted from UTF-16, and a buffer
// for the answer, which is streamed.
func batchCost(size Bytes) Bytes { return 2*size + 2*maxPooled }

func (s *Server) batch(x *exchange, r *http.Request) error {
	done, err := s.readBulk(x, r, batchCost)
	if err != nil {
		return err
	}
	defer done()
	if err := wire.CheckStrayQuery(r.URL.RawQuery); err != nil {
		return err
	}
	x.setType(jsonType)
	x.out = slices.Grow(x.out, maxPooled)
	return s.api.Batch(r.Context(), x, x.out, x.in)
}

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
	x.setType(jsonType)
	x.out = slices.Grow(x.out, maxPooled)
	return audit.Answer(r.Context(), s.api, x, x.out, x.in, r.URL.RawQuery)
}

// solveCost is the most that the solver's tables take, whatever its node budget.
const solveCost Bytes = 48 << 20

func (s *Server) solve(x *exchange, r *http.Request) error {
	if err := s.readSingle(x, r); err != nil {
		return err
	}
	search, err := s.api.Solve(x.in)
	if err != nil {
		return err
	}
	done, err := s.budget.reserveSolve(r.Context(), solveCost)
	if err != nil {
		return err
	}
	defer done()

	ctx, cancel := context.WithTimeout(r.Context(), s.config.SolveTimeout)
	defer cancel()
	x.out = search(ctx, x.out)
	x.send(http.StatusOK, jsonType, x.out)
	return nil
}
