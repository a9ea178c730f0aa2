package server

import "github.com/renjud/renjud/internal/wire"

// solveCost is the most that the solver's tables take, whatever its node budget.
const solveCost Bytes = 48 << 20

func (s *Server) solve(j *job) error      { return s.search(j, s.api.Solve) }
func (s *Server) solveMoves(j *job) error { return s.search(j, s.api.SolveMoves) }

// search answers a request to the solver, which read makes sense of.
func (s *Server) search(j *job, read func(body []byte) (wire.Search, error)) (err error) {
	var body []byte
	if j.awaitClient(func() { body, err = j.x.readBody(j.r, s.config.MaxRequestBytes) }, nil); err != nil {
		return err
	}
	search, err := read(body)
	if err != nil {
		return err
	}
	if j.x.out, err = s.runSearch(j, search); err != nil {
		return err
	}
	_, err = j.Write(j.x.out)
	return err
}

func (s *Server) runSearch(j *job, search wire.Search) ([]byte, error) {
	if err := j.takeSeat(); err != nil {
		return nil, err
	}
	if err := j.reserve(solveCost, solveCost); err != nil {
		return nil, err
	}
	j.x.setType(jsonType)
	stopWatching := j.watchClient()
	defer stopWatching()
	defer j.release()

	ctx, cancel := j.within(s.config.SolveTimeout)
	defer cancel()
	answer := search(ctx, j.x.out)
	return answer, j.ended() // a search that was ended for its client's sake has no answer
}
