package games

import (
	"iter"
	"slices"

	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/suite"
)

// retry plays other commands in place of t's.
func (s *Session) retry(t *Trial, commands []suite.Command) *Trial {
	again := s.play(suite.Game{Group: t.Group, Name: t.Name, Commands: commands})
	again.shrunk = t.shrunk || !slices.Equal(again.sent(), t.sent())
	return again
}

// retryAfresh is retry in a new process.
func (s *Session) retryAfresh(t *Trial, commands []suite.Command) *Trial {
	s.referee.Stop()
	return s.retry(t, commands)
}

// shrink returns the shortest game that it finds to be alike. All its tries share one process.
func (s *Session) shrink(t *Trial, alike func(*Trial) bool) *Trial {
	return s.shrinkBy(s.retry, 0, t, alike)
}

// shrinkAfresh is shrink for a referee that may carry something over from one try to the next.
func (s *Session) shrinkAfresh(t *Trial, alike func(*Trial) bool) *Trial {
	return s.shrinkBy(s.retryAfresh, restartCost, t, alike)
}

// Shrinking is paid for in commands, so that neither a game of 225 moves nor a program with
// many faults makes a long run. A restart costs as much as many commands.
const (
	budgetForOne = 8_000
	budgetForAll = 80_000
	restartCost  = 120
	// So many commands can be checked here in the time that the program takes for one.
	checksPerCommand = 20
)

func (s *Session) shrinkBy(retry func(*Trial, []suite.Command) *Trial, extraCost int, t *Trial, alike func(*Trial) bool) *Trial {
	limit := s.spent + min(budgetForOne, max(budgetForAll-s.spent, budgetForOne/8))
	for shorter := true; shorter; {
		shorter = false
		for commands := range shortenings(t.steps) {
			if s.spent += len(commands) / checksPerCommand; s.spent > limit || s.halted {
				return t
			}
			if !s.endsLike(t, commands) {
				continue
			}
			s.spent += len(commands) + extraCost
			if again := retry(t, commands); alike(again) {
				t, shorter = again, true
				break
			}
		}
	}
	return t
}

// endsLike reports whether the last of some commands has the same right answer as t's, for the same reason.
// That rules out most shortenings without asking the referee.
func (s *Session) endsLike(t *Trial, commands []suite.Command) bool {
	steps := s.oracle.restarted().rightSteps(commands, s.policy)
	return len(steps) == len(commands) && steps[len(steps)-1].verdict == t.last().verdict
}

// shortenings yields a game's commands with some left out, the boldest first. The last
// command stays, and so does a new at the start.
func shortenings(steps []step) iter.Seq[[]suite.Command] {
	return func(yield func([]suite.Command) bool) {
		commands := (&Trial{steps: steps}).sent()
		for _, tidy := range tidyings(steps) {
			if !yield(tidy) {
				return
			}
		}
		first, end := 0, len(commands)-1
		if commands[0].Verb == suite.New {
			first = 1
		}
		// Runs of even length leave the later stones their colours.
		for size := (end - first) &^ 1; size > 0; size = nextSize(size) {
			for i := first; i+size <= end; i += max(1, size/2) {
				if !yield(slices.Concat(commands[:i], commands[i+size:])) {
					return
				}
			}
		}
		for i := first; i < end; i++ {
			if !yield(slices.Concat(commands[:i], commands[i+1:])) {
				return
			}
			for j := i + 3; j < end; j += 2 {
				if !yield(withoutPair(commands, i, j)) {
					return
				}
			}
		}
	}
}

func nextSize(size int) int { return size / 2 &^ 1 }

// withoutPair leaves out a move of each colour. Those between change places in twos, to keep their colours.
func withoutPair(commands []suite.Command, i, j int) []suite.Command {
	between := slices.Clone(commands[i+1 : j])
	for k := 0; k < len(between); k += 2 {
		between[k], between[k+1] = between[k+1], between[k]
	}
	return slices.Concat(commands[:i], between, commands[j+1:])
}

// tidyings returns the commands without those that should have left no trace: without
// all of them, and then without each kind. Only lists that are shorter are returned.
func tidyings(steps []step) (lists [][]suite.Command) {
	before, end := steps[:len(steps)-1], steps[len(steps)-1].Command
	var straight, unrefused, unasked []suite.Command
	for _, s := range before {
		if s.Verb != suite.Forbidden {
			unasked = append(unasked, s.Command)
		}
		if s.want == program.Illegal {
			continue
		}
		switch unrefused = append(unrefused, s.Command); s.Verb {
		case suite.New:
			straight = []suite.Command{s.Command}
		case suite.Play:
			straight = append(straight, s.Command)
		case suite.Undo:
			straight = straight[:len(straight)-1]
		}
	}
	for _, list := range [][]suite.Command{straight, unrefused, unasked} {
		if len(list) < len(before) {
			lists = append(lists, append(list, end))
		}
	}
	return lists
}
