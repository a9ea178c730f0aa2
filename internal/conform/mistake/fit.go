package mistake

import (
	"cmp"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// Diagnose finds the known mistakes that a program makes.
//
// That a mistake would explain some failures proves little, for many would. It is
// named only if the program also goes wrong wherever the mistake says it should.
// So mistakes are added to a model one by one, best first, and then any is dropped
// that the evidence does not bear out. One that it bears out but for a few facts
// stays as likely, so that an unknown mistake does not hide the known ones.
func Diagnose(rules renju.Rules, evidence []Evidence) *Diagnosis {
	s := &search{rules: rules, candidates: catalogue(), standard: strict}
	s.explained, s.unexplained = factsIn(evidence)
	failures := len(s.unexplained)
	s.fit()
	if !s.addCache() && len(s.unexplained) > failures/4 {
		// An unknown mistake behind a quarter of the failures may spoil many of a known one's predictions.
		strictFit := slices.Clone(s.mistakes)
		s.candidates, s.standard = slices.DeleteFunc(catalogue(), func(m *Mistake) bool { return m.flaws.has(endless) }), lenient
		if s.fit(); s.unexplainedFailures() > failures/2 { // A loose fit that explains the lesser part may be chance.
			s.standard = strict
			s.adopt(strictFit)
		}
	}
	var likely []*Mistake
	for i, m := range s.mistakes {
		if s.weigh(i) != isProven {
			likely = append(likely, m)
		}
	}
	return newDiagnosis(rules, s.mistakes, likely)
}

// A standard says how many true predictions make up for a false one: while a mistake is a
// candidate, and for it to stay as likely.
type standard struct{ candidate, likely int }

// A mistake that is really made is right many times for each time that another fault spoils it, and one that
// only resembles it is not. Leniency is for a program with a common unknown fault. Both are set by the planted referees of the tests.
var strict, lenient = standard{4, 8}, standard{2, 3}

// endless are the flaws that can keep the recursion from ending. A model with two is too slow to try.
const endless = noTrialStones | anyLineExtends

func (s *search) fit() {
	const (
		attempts    = 2 // dropping a mistake can make room for a better one
		maxMistakes = 6 // enough mistakes would fit any answers
	)
	for range attempts {
		for added := true; added && len(s.mistakes) < maxMistakes; {
			added = s.addBest()
		}
		before := len(s.mistakes)
		for dropped := true; dropped; {
			dropped = s.dropUnlikely()
		}
		if len(s.mistakes) == before {
			break
		}
	}
}

func (s *search) unexplainedFailures() (n int) {
	for _, f := range s.unexplained {
		n += count(f.isFailure())
	}
	return n
}

// addCache adds the faulty cache, if that explains nearly all that is left. No fact can be against it, so it comes last.
func (s *search) addCache() bool {
	sample := s.unexplained[:min(sampleSize, len(s.unexplained))]
	if len(sample) == 0 || newModel(s.rules, s.mistakes...).flaws.has(endless) {
		return false
	}
	mistakes := append(slices.Clip(s.mistakes), faultyCache)
	m, misses := newModel(s.rules, mistakes...), 0
	for _, f := range sample {
		misses += count(!f.agrees(m))
	}
	// The model of a cache has only the two extremes of a program's order, so it may miss one fact in ten.
	if misses*10 > len(sample) || len(sample) < minSupport && misses > 0 {
		return false
	}
	s.adopt(mistakes)
	return true
}

const (
	// minSupport is the fewest facts that prove a mistake while others stay unexplained. It is
	// two cases in all eight orientations, so that no one case names a mistake by accident.
	minSupport = 2 * int(renju.Orientations)
	// A mistake that explains fewer than one in this many facts of their kind is more likely a corner of an unknown one.
	corner = 9
	// sampleSize is how many facts estimate a share, which they do to within about seven in a hundred.
	sampleSize = 200
)

// A search holds a model, as its mistakes, and the facts sorted by whether it gets them right.
type search struct {
	rules                  renju.Rules
	standard               standard
	mistakes, candidates   []*Mistake
	explained, unexplained []fact
	// So many of the explained facts have told against a lead. They are kept first, since most leads fall to the same few.
	telling int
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

// atBest allows a quarter more, for the luck of the sample.
func (l lead) atBest() int { return l.promise * 5 / 4 }

// leads tries each candidate on a sample of the unexplained facts, and returns the most promising first.
func (s *search) leads(sample int) (leads []lead) {
	stride := len(s.unexplained)/sample + 1
	isEndless := newModel(s.rules, s.mistakes...).flaws.has(endless)
	for _, candidate := range s.candidates {
		if isEndless && candidate.flaws.has(endless) {
			continue
		}
		l := lead{mistake: candidate, model: newModel(s.rules, append(slices.Clip(s.mistakes), candidate)...)}
		var surplus [kinds]int // of those that it explains, over the share that weigh will ask for
		for i := 0; i < len(s.unexplained); i += stride {
			f := s.unexplained[i]
			if surplus[f.kind]--; f.agrees(l.model) {
				l.promise += stride
				surplus[f.kind] += corner
			}
		}
		// A mistake that explains next to nothing could never be proven. Of a few facts, it must explain a quarter.
		if l.promise >= min(minSupport, len(s.unexplained)/4+1) && slices.Max(surplus[:]) > 0 {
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
	// A mistake behind half of the facts shows in a tenth of the sample.
	best := s.best(s.leads(sampleSize/10), len(s.unexplained)/2)
	if best == nil {
		best = s.best(s.leads(sampleSize), 0)
	}
	if best == nil {
		return false
	}
	s.candidates = slices.DeleteFunc(s.candidates, func(m *Mistake) bool { return m == best })
	s.adopt(append(s.mistakes, best))
	return true
}

// best returns the lead that gains most, or nil if none gains more than floor.
func (s *search) best(leads []lead, floor int) (best *Mistake) {
	for _, l := range leads {
		if l.atBest() <= floor {
			break
		}
		if gain := s.gain(l, floor); gain > floor {
			best, floor = l.mistake, gain
		}
	}
	return best
}

// gain scores a lead against the present model, and gives up once it is unlikely to beat floor.
// Some false predictions are forgiven here, as a second mistake may account for them.
func (s *search) gain(l lead, floor int) (gain int) {
	const enoughToTell = 6 // false predictions, before their rate is trusted, and then only if it would cost twice the promise
	penalty, shuffled, found := s.standard.candidate, s.telling, 0
	for i, f := range s.explained {
		if f.agrees(l.model) {
			continue
		}
		if gain -= penalty; i >= shuffled {
			s.explained[i], s.explained[s.telling] = s.explained[s.telling], f
			s.telling, found = s.telling+1, found+1
		}
		if l.atBest()+gain <= floor || found >= enoughToTell && penalty*found*(len(s.explained)-shuffled)/(i+1-shuffled) > 2*l.promise-floor {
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

// dropUnlikely drops the latest mistake that the evidence is against, and reports whether there was one.
func (s *search) dropUnlikely() bool {
	for i := range slices.Backward(s.mistakes) {
		if s.weigh(i) == isUnlikely {
			s.adopt(allBut(s.mistakes, i))
			return true
		}
	}
	return false
}

// A weight is how far the evidence bears a mistake out.
type weight int

const (
	isUnlikely weight = iota
	isLikely
	isProven
)

// weigh compares the model with and without its ith mistake.
func (s *search) weigh(i int) weight {
	if len(s.mistakes) == 1 && len(s.unexplained) == 0 {
		return isProven
	}
	others := newModel(s.rules, allBut(s.mistakes, i)...)
	var supporting, open [kinds]int
	support, against := 0, 0
	for _, f := range s.explained {
		if !f.agrees(others) {
			supporting[f.kind]++
			support++
		}
	}
	if len(s.unexplained) == 0 && support > 0 {
		return isProven // the model gives every one of the program's answers
	}
	for _, f := range s.unexplained {
		if open[f.kind]++; f.agrees(others) {
			against++
		}
	}
	// While like failures stay unexplained, this mistake may be just a corner of an unknown one.
	usual := slices.Index(supporting[:], slices.Max(supporting[:]))
	switch {
	case support < minSupport:
		return isUnlikely
	// Proof allows one fact in a hundred against it, for the rare board on which two faults meet, and needs three in four of its kind explained.
	case against*100 <= support && supporting[usual] >= 3*open[usual]:
		return isProven
	case against*s.standard.likely <= support && supporting[usual]*corner >= supporting[usual]+open[usual]:
		return isLikely
	}
	return isUnlikely
}
