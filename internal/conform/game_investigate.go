package conform

import (
	"slices"

	"github.com/renjud/renjud/internal/conform/mistake"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

// A failure that has this many more commands than the shortest of its kind is not worth shrinking.
const longerAtMost = 60

// investigate sorts the failed games in the evidence by their cause, most frequent first.
func (s *gameSession) investigate(evidence []*gameTrial) (findings []*Finding) {
	failures := slices.DeleteFunc(slices.Clone(evidence), func(t *gameTrial) bool { return !t.wrong || t.known })
	if len(failures) == 0 {
		return nil
	}
	genuine, carriedOver := s.separateLeftovers(failures)
	for i, t := range genuine {
		genuine[i] = s.tidy(t)
	}
	sorter := newGameSorter(s.Rules, evidence, genuine)
	piles := pileUp(genuine, sorter.heading)
	for _, p := range piles {
		slices.SortStableFunc(p.failures, byLength)
		for _, t := range p.sample(s.Quick) {
			if len(t.steps) > len(p.failures[0].steps)+longerAtMost {
				break
			}
			p.shrunk = append(p.shrunk, s.shrinkAndConfirm(t, sorter))
		}
	}
	piles = piles.refile(sorter.heading)
	if len(carriedOver) > 0 {
		h, example := s.explainLeftovers(carriedOver, evidence)
		p := piles.under(h)
		p.failures, p.shrunk = append(p.failures, carriedOver...), append(p.shrunk, example)
	}
	slices.SortStableFunc(piles, func(a, b *pile[*gameTrial]) int { return len(b.failures) - len(a.failures) })
	for i, p := range piles {
		findings = append(findings, describeGames(p, headingAmong(p, piles[:i], evidence)))
	}
	return findings
}

// failsAlike returns a test for games that go wrong in the same way as t.
func failsAlike(t *gameTrial) func(*gameTrial) bool {
	return func(other *gameTrial) bool { return other.wrong && other.last().fault() == t.last().fault() }
}

// failsAlone reports whether a fresh process fails too, when it is sent only what follows the last new.
func (s *gameSession) failsAlone(t *gameTrial) bool {
	return s.retryAfresh(t, t.sent()[t.lastNew():]).wrong || s.halted
}

// separateLeftovers parts the failures that a fresh process repeats from those that need
// earlier games. It tries a few of each fault, and takes the rest to be like them.
func (s *gameSession) separateLeftovers(failures []*gameTrial) (genuine, carriedOver []*gameTrial) {
	const few, most = 2, 40
	piles := pileUp(failures, func(t *gameTrial) heading { return t.last().fault() })
	samplesRepeat := all(piles, func(p *pile[*gameTrial]) bool { return all(spread(p.failures, few), s.failsAlone) })
	if samplesRepeat && all(failures, func(t *gameTrial) bool { return t.lastNew() == 0 || s.failsAlone(t) }) {
		return failures, nil
	}
	alone := map[*gameTrial]bool{}
	for _, t := range spread(failures, most) {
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
func (s *gameSession) explainLeftovers(failures, evidence []*gameTrial) (_ heading, example *gameTrial) {
	t := failures[max(0, slices.IndexFunc(failures[:min(10, len(failures))], func(t *gameTrial) bool { return !s.failsAlone(t) }))]
	earlier := slices.DeleteFunc(slices.Clone(evidence[:slices.Index(evidence, t)]), func(t *gameTrial) bool { return t.wrong || t.skipped })
	for n := 1; n < 2*len(earlier) && n <= 512; n *= 2 {
		var commands []suite.Command
		for _, before := range earlier[max(0, len(earlier)-n):] {
			commands = append(commands, before.sent()...)
		}
		if joined := s.retryAfresh(t, append(commands, t.sent()...)); joined.wrong {
			return newLeavesState, s.shrinkAfresh(joined, func(t *gameTrial) bool { return t.wrong })
		}
	}
	return unsteadyGames, t
}

// tidy drops the undone, refused and asking commands of a failed game, unless the failure needs them.
func (s *gameSession) tidy(t *gameTrial) *gameTrial {
	for _, commands := range tidyings(t.steps) {
		if again := s.retry(t, commands); failsAlike(t)(again) {
			return s.tidy(again)
		}
	}
	return t
}

// shrinkAndConfirm shrinks a failure to one that a fresh process shows too.
func (s *gameSession) shrinkAndConfirm(t *gameTrial, sorter gameSorter) *gameTrial {
	alike := func(other *gameTrial) bool { return failsAlike(t)(other) && sorter.cause(other) == sorter.cause(t) }
	if shrunk := s.shrink(t, alike); s.failsAlone(shrunk) {
		return shrunk
	}
	return s.shrinkAfresh(t, alike)
}

// A gameSorter puts failed games under headings. A program may judge moves and list
// marks with different code, so each verb has a diagnosis of its own.
type gameSorter map[suite.Verb]sorter

func newGameSorter(rules renju.Rules, evidence, failures []*gameTrial) gameSorter {
	answers := map[suite.Verb][]mistake.Evidence{}
	add := func(s step) {
		if s.testsBans() {
			answers[s.Verb] = append(answers[s.Verb], mistake.Evidence{Board: s.board, Answer: s.asBoard().answer})
		}
	}
	for _, t := range failures {
		if _, disturbed := t.disturbance(); !disturbed {
			add(t.last())
		}
	}
	sorters := gameSorter{}
	for _, t := range evidence {
		for i, s := range t.steps {
			switch ended := t.wrong && i == len(t.steps)-1; {
			case ended && t.known:
				add(s)
			case !ended && len(answers[s.Verb]) > 0 && (s.Verb != suite.Play || s.nearBlack()):
				add(s)
			}
		}
	}
	for _, verb := range []suite.Verb{suite.Play, suite.Forbidden} {
		sorters[verb] = sorter{mistake.Diagnose(rules, answers[verb])}
	}
	return sorters
}

// nearBlack reports whether a move has enough black stones round it for any ban to be in question.
func (s step) nearBlack() bool {
	near := 0
	for p := range s.board.Stones(renju.Black).All() {
		if distance(p, s.Point()) <= 5 {
			near++
		}
	}
	return near >= 3
}

// banFailure returns the point at which a game's last answer is wrong about Black's bans, if it is.
func (t *gameTrial) banFailure() (failure, bool) {
	switch s := t.last(); {
	case s.fault() != misjudgesBans:
		return failure{}, false
	case s.Verb == suite.Play:
		return failure{s.asBoard(), s.Point()}, true
	default:
		return s.asBoard().failures()[0], true
	}
}

func (g gameSorter) cause(t *gameTrial) *mistake.Mistake {
	if f, ok := t.banFailure(); ok {
		return g[t.last().Verb].cause(f)
	}
	return nil
}

func (g gameSorter) heading(t *gameTrial) heading {
	if h, ok := t.disturbance(); ok {
		return h
	}
	f, ok := t.banFailure()
	if !ok {
		return t.last().fault()
	}
	h := g[t.last().Verb].heading(f)
	if h.certainty == isSymptom && f.sense() == missed && f.Board.Wins(renju.White, f.point) {
		return blockExcuses
	}
	return h
}
