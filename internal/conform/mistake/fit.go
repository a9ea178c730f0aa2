package mistake

import (
	"cmp"
	"context"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// Diagnose finds the known mistakes that a program makes.
//
// That a mistake would explain some failures proves little, for many would. It is
// named only if the program also goes wrong wherever the mistake says it should.
// So mistakes are added to a model one by one, best first, and then any is dropped
// that the evidence does not bear out.
func Diagnose(ctx context.Context, rules renju.Rules, evidence []Evidence) *Diagnosis {
	const attempts, maxMistakes = 2, 6
	s := &search{rules: rules, candidates: catalogue()}
	s.explained, s.unexplained = factsIn(evidence)
	for range attempts {
		for added := true; added && len(s.mistakes) < maxMistakes && ctx.Err() == nil; {
			added = s.addBest()
		}
		before := len(s.mistakes)
		for dropped := true; dropped && ctx.Err() == nil; {
			dropped = s.dropUnproven()
		}
		if len(s.mistakes) == before {
			break
		}
	}
	return newDiagnosis(rules, s.mistakes)
}

// minSupport is the fewest facts that prove a mistake while others stay unexplained.
const minSupport = 16

// A search holds a model, as its mistakes, and the facts sorted by whether it gets them right.
type search struct {
	rules                  renju.Rules
	mistakes, candidates   []*Mistake
	explained, unexplained []fact
}

// adopt makes these mistakes the model.
func (s *search) adopt(mistakes []*Mistake) {
	m, facts := newModel(s.rules, mistakes...), slices.Concat(s.explained, s.unexplained)
	s.mistakes, s.explained, s.unexplained = mistakes, s.explained[:0], s.unexplained[:0]
	for _, f := range facts {
		if f.agrees(m) {
			s.explained = append(s.explained, f)
		} else {
			s.unexplained = append(s.unexplained, f)
		}
	}
}

// A lead is a candidate mistake, and about how many more facts it would explain.
type lead struct {
	mistake *Mistake
	model   *model
	promise int
}

// leads tries each candidate on a sample of the unexplained facts, and returns the most promising first.
func (s *search) leads() (leads []lead) {
	const sample = 200
	stride := len(s.unexplained)/sample + 1
	for _, candidate := range s.candidates {
		l := lead{mistake: candidate, model: newModel(s.rules, append(slices.Clip(s.mistakes), candidate)...)}
		for i := 0; i < len(s.unexplained); i += stride {
			if s.unexplained[i].agrees(l.model) {
				l.promise += stride
			}
		}
		// A mistake that explains next to nothing could never be proven.
		if l.promise >= min(minSupport, len(s.unexplained)/4+1) {
			leads = append(leads, l)
		}
	}
	slices.SortStableFunc(leads, func(a, b lead) int { return cmp.Compare(b.promise, a.promise) })
	return leads
}

// addBest adds the candidate that gains most, and reports whether any gains at all.
func (s *search) addBest() bool {
	if len(s.unexplained) == 0 {
		return false
	}
	var best *Mistake
	bestGain := 0
	for _, l := range s.leads() {
		if l.promise*5/4 <= bestGain { // with a margin for the luck of the sample
			break
		}
		if gain := s.gain(l, bestGain); gain > bestGain {
			best, bestGain = l.mistake, gain
		}
	}
	if best == nil {
		return false
	}
	s.candidates = slices.DeleteFunc(s.candidates, func(m *Mistake) bool { return m == best })
	s.adopt(append(s.mistakes, best))
	return true
}

// gain scores a lead against the present model, and gives up once it is unlikely to beat floor.
// Some false predictions are forgiven here, as a second mistake may account for them.
func (s *search) gain(l lead, floor int) (gain int) {
	const penalty, enoughToTell = 4, 6
	for i, f := range s.explained {
		if f.agrees(l.model) {
			continue
		}
		gain -= penalty
		projectedLoss := float64(-gain) * float64(len(s.explained)) / float64(i+1)
		if -gain >= enoughToTell*penalty && projectedLoss > float64(2*l.promise-floor) {
			return 0
		}
	}
	for _, f := range s.unexplained {
		if f.agrees(l.model) {
			gain++
		}
	}
	return gain
}

// dropUnproven drops the latest mistake that is not proven, and reports whether there was one.
func (s *search) dropUnproven() bool {
	if len(s.mistakes) == 1 && len(s.unexplained) == 0 {
		return false
	}
	for i := range slices.Backward(s.mistakes) {
		if others := allBut(s.mistakes, i); !s.provenBeside(newModel(s.rules, others...)) {
			s.adopt(others)
			return true
		}
	}
	return false
}

// provenBeside reports whether the evidence bears out the one mistake that others lacks.
func (s *search) provenBeside(others *model) bool {
	var supporting, open [kinds]int
	support, against := 0, 0
	for _, f := range s.explained {
		if !f.agrees(others) {
			supporting[f.kind]++
			support++
		}
	}
	if len(s.unexplained) == 0 {
		return support > 0 // the model gives every one of the program's answers
	}
	for _, f := range s.unexplained {
		if open[f.kind]++; f.agrees(others) {
			against++
		}
	}
	// While like failures stay unexplained, this mistake may be just a corner of an unknown one.
	usual := slices.Index(supporting[:], slices.Max(supporting[:]))
	return support >= minSupport && against*100 <= support && supporting[usual] >= 3*open[usual]
}
