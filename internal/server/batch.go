package server

import (
	"net/http"
	"slices"

	"github.com/renjud/renjud/internal/wire"
)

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
	batch, err := wire.ReadBatch(x.in, s.limits)
	if err != nil {
		return err
	}
	x.setType(jsonType)
	x.out = slices.Grow(x.out, maxPooled)
	return batch.Answer(r.Context(), x, x.out, s.metrics.observeVerdict)
}
