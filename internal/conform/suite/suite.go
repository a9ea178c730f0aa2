// Package suite supplies the boards and games that another referee is tested on: the built-in
// ones, and fresh ones from a seed. It holds no answers; package renju gives those.
//
// No board has five or more stones of a colour in a row, because a referee may
// fairly refuse to judge a game that is over.
package suite

import (
	_ "embed" // for the named cases
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// A Case is a board that tests one rule at one point.
type Case struct {
	// Group names the rule, and Name the case within it.
	Group, Name string
	Board       renju.Board
	// Move is the point that the case is about. A fresh board has none.
	Move renju.Point
}

// Title returns a name that no other case has.
func (c Case) Title() string { return c.Group + ": " + c.Name }

// Cases returns the built-in suite, group by group, with each case in all eight
// orientations. The boards follow the given rules.
func Cases(rules renju.Rules) (cases []Case) {
	for _, c := range unturnedCases() {
		for o := range renju.Orientations {
			cases = append(cases, c.turned(o, rules))
		}
	}
	return cases
}

// QuickCases returns each case in one orientation only, taking them in turn.
func QuickCases(rules renju.Rules) (cases []Case) {
	for i, c := range unturnedCases() {
		cases = append(cases, c.turned(renju.Orientation(i)%renju.Orientations, rules))
	}
	return cases
}

func unturnedCases() []Case {
	return slices.Concat(namedCases(), edgeCases(), wrapCases(), pointCases())
}

func (c Case) turned(o renju.Orientation, rules renju.Rules) Case {
	return Case{c.Group, numbered(c.Name, int(o)+1), o.Board(c.Board).WithRules(rules), o.Point(c.Move)}
}

// numbered returns a name in the form that all boards and games have, and baselines rely on.
func numbered(name string, n int) string { return fmt.Sprintf("%s #%d", name, n) }

//go:embed cases.txt
var casesText string

// namedCases reads cases.txt, which describes its own form.
func namedCases() (cases []Case) {
	var group string
	for line := range strings.Lines(casesText) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			group = strings.Trim(line, "[]")
		default:
			fields := strings.Split(line, "|")
			c := Case{Group: group, Name: strings.TrimSpace(fields[0]), Move: renju.MustParsePoint(fields[1])}
			c.Board = withStones(withStones(c.Board, renju.Black, fields[3]), renju.White, fields[4])
			cases = append(cases, c)
		}
	}
	return cases
}

func withStones(b renju.Board, c renju.Color, points string) renju.Board {
	for name := range strings.FieldsSeq(points) {
		b = b.With(c, renju.MustParsePoint(name))
	}
	return b
}

// Then yields the built-in boards or games, and then the fresh ones.
func Then[T any](builtIn []T, fresh iter.Seq[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, item := range builtIn {
			if !yield(item) {
				return
			}
		}
		fresh(yield)
	}
}
