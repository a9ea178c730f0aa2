package conform

import "sync"

// A Progress says how far a run has got. It may be read while the run goes on, and a nil one is not kept.
type Progress struct {
	mu  sync.Mutex
	now Stage
}

// A Stage is one moment of a run.
type Stage struct {
	// Done counts the boards or games that were answered in this stage.
	Done int
	// Total is how many there are. It is 0 while failures are shrunk, which has no set length.
	Total int
}

// Stage returns how far the run has got.
func (p *Progress) Stage() Stage {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.now
}

// Advance counts one more answer.
func (p *Progress) Advance() { p.change(func(s *Stage) { s.Done++ }) }

func (p *Progress) reach(done int)  { p.change(func(s *Stage) { s.Done = max(s.Done, done) }) }
func (p *Progress) begin(total int) { p.change(func(s *Stage) { *s = Stage{Total: total} }) }
func (p *Progress) beginShrinking() { p.begin(0) }

func (p *Progress) change(to func(*Stage)) {
	if p != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		to(&p.now)
	}
}
