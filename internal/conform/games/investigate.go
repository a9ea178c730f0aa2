package games

import (
	"slices"

	"github.com/renjud/renjud/internal/conform/boards"
	"github.com/renjud/renjud/internal/conform/mistake"
	"github.com/renjud/renjud/internal/conform/pile"
	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

// A failure that has this many more commands than the shortest of its kind is not worth shrinking.
const longerAtMost = 60

// Investigate sorts the failed games in the evidence by their cause, most frequent first.
func (s *Session) Investigate(evidence []*Trial) (findings []*report.Finding) {
	failures := slices.DeleteFunc(slices.Clone(evidence), func(t *Trial) bool { return !t.outcome.IsNewFailure() })
	if len(failures) == 0 {
		return nil
	}
	genuine, carriedOver := s.separateLeftovers(failures)
	for i, t := range genuine {
		genuine[i] = s.tidy(t)
	}
	by := newSorter(s.Rules, evidence, genuine)
	piles := pile.Up(genuine, by.heading)
	for _, p := range piles {
		slices.SortStableFunc(p.Failures, byLength)
		for _, t := range p.Sample(s.Quick) {
			if len(t.steps) > len(p.Failures[0].steps)+longerAtMost {
				break
			}
			p.Shrunk = append(p.Shrunk, s.shrinkAndConfirm(t, by))
		}
	}
	piles = piles.Refile(by.heading)
	if len(carriedOver) > 0 {
		h, example := s.explainLeftovers(carriedOver, evidence)
		p := piles.Under(h)
		p.Failures, p.Shrunk = append(p.Failures, carriedOver...), append(p.Shrunk, example)
	}
	slices.SortStableFunc(piles, func(a, b *pile.Pile[*Trial]) int { return len(b.Failures) - len(a.Failures) })
	for i, p := range piles {
		findings = append(findings, describe(p, headingAmong(p, piles[:i], evidence)))
	}
	return findings
}

// failsAlike returns a test for games that go wrong in the same way as t.
func failsAlike(t *Trial) func(*Trial) bool {
	return func(other *Trial) bool { return other.wrong && other.last().fault() == t.last().fault() }
}

// failsAlone reports whether a fresh process fails too, when it is sent only what follows the last new.
func (s *Session) failsAlone(t *Trial) bool {
	return s.retryAfresh(t, t.sent()[t.lastNew():]).wrong || s.halted
}

// separateLeftovers parts the failures that a fresh process repeats from those that need
// earlier games. It tries a few of each fault, and takes the rest to be like them.
func (s *Session) separateLeftovers(failures []*Trial) (genuine, carriedOver []*Trial) {
	const few, most = 2, 40
	piles := pile.Up(failures, func(t *Trial) pile.Heading { return t.last().fault() })
	samplesRepeat := pile.Every(piles, func(p *pile.Pile[*Trial]) bool { return pile.Every(pile.Spread(p.Failures, few), s.failsAlone) })
	if samplesRepeat && pile.Every(failures, func(t *Trial) bool { return t.lastNew() == 0 || s.failsAlone(t) }) {
		return failures, nil
	}
	alone := map[*Trial]bool{}
	for _, t := range pile.Spread(failures, most) {
		alone[t] = s.failsAlone(t)
	}
	for _, t := range failures {
		if alone[t] {
			genuine = append(genuine, t)
		} else {
			carriedOver = append(carriedOver, t)
		}
	}
	return genuine, carriedOver
}

// explainLeftovers looks for the earlier games that make the first of the failures fail.
func (s *Session) explainLeftovers(failures, evidence []*Trial) (_ pile.Heading, example *Trial) {
	t := failures[max(0, slices.IndexFunc(failures[:min(10, len(failures))], func(t *Trial) bool { return !s.failsAlone(t) }))]
	earlier := slices.DeleteFunc(slices.Clone(evidence[:slices.Index(evidence, t)]), func(t *Trial) bool { return t.wrong })
	for n := 1; n < 2*len(earlier) && n <= 512; n *= 2 {
		var commands []suite.Command
		for _, before := range earlier[max(0, len(earlier)-n):] {
			commands = append(commands, before.sent()...)
		}
		if joined := s.retryAfresh(t, append(commands, t.sent()...)); joined.wrong {
			return newLeavesState, s.shrinkAfresh(joined, func(t *Trial) bool { return t.wrong })
		}
	}
	return unsteadyGames, t
}

// tidy drops the undone, refused and asking commands of a failed game, unless the failure needs them.
func (s *Session) tidy(t *Trial) *Trial {
	for _, commands := range tidyings(t.steps) {
		if again := s.retry(t, commands); failsAlike(t)(again) {
			return s.tidy(again)
		}
	}
	return t
}

// shrinkAndConfirm shrinks a failure to one that a fresh process shows too.
func (s *Session) shrinkAndConfirm(t *Trial, by sorter) *Trial {
	alike := func(other *Trial) bool { return failsAlike(t)(other) && by.cause(other) == by.cause(t) }
	if shrunk := s.shrink(t, alike); s.failsAlone(shrunk) {
		return shrunk
	}
	return s.shrinkAfresh(t, alike)
}

// A sorter puts failed games under headings. A program may judge moves and list
// marks with different code, so each verb has a diagnosis of its own.
type sorter map[suite.Verb]boards.Sorter

func newSorter(rules renju.Rules, evidence, failures []*Trial) sorter {
	answers := map[suite.Verb][]mistake.Evidence{}
	add := func(s step) {
		if s.testsBans() {
			answers[s.Verb] = append(answers[s.Verb], mistake.Evidence{Board: s.board, Answer: s.asMarks()})
		}
	}
	for _, t := range failures {
		if _, disturbed := t.disturbance(); !disturbed {
			add(t.last())
		}
	}
	sorters := sorter{}
	for _, t := range evidence {
		for i, s := range t.steps {
			switch ended := t.wrong && i == len(t.steps)-1; {
			case ended && t.outcome.Known:
				add(s)
			case !ended && len(answers[s.Verb]) > 0 && (s.Verb != suite.Play || s.nearBlack()):
				add(s)
			}
		}
	}
	for _, verb := range []suite.Verb{suite.Play, suite.Forbidden} {
		sorters[verb] = boards.Sorter{Diagnosis: mistake.Diagnose(rules, answers[verb])}
	}
	return sorters
}

// nearBlack reports whether a move has enough black stones round it for any ban to be in question.
func (s step) nearBlack() bool {
	near := 0
	for p := range s.board.Stones(renju.Black).All() {
		if place.Distance(p, s.Point()) <= 5 {
			near++
		}
	}
	return near >= 3
}

// banFailure returns the point at which a game's last answer is wrong about Black's bans, if it is.
func (t *Trial) banFailure() (boards.Failure, bool) {
	switch s := t.last(); {
	case s.fault() != misjudgesBans:
		return boards.Failure{}, false
	case s.Verb == suite.Play:
		return boards.Failure{Trial: s.asBoard(), Point: s.Point()}, true
	default:
		return s.asBoard().Failures()[0], true
	}
}

func (g sorter) cause(t *Trial) *mistake.Mistake {
	if f, ok := t.banFailure(); ok {
		return g[t.last().Verb].CauseOf(f)
	}
	return nil
}

func (g sorter) heading(t *Trial) pile.Heading {
	if h, ok := t.disturbance(); ok {
		return h
	}
	f, ok := t.banFailure()
	if !ok {
		return t.last().fault()
	}
	h := g[t.last().Verb].HeadingOf(f)
	if h.Certainty == pile.IsSymptom && f.IsMiss() && f.Board.Wins(renju.White, f.Point) {
		return blockExcuses
	}
	return h
}
