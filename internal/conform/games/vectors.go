package games

import (
	"slices"

	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

// A Vector is a game with its right answers, as the first word of each.
type Vector struct {
	Name     string   `json:"name"`
	Commands []string `json:"commands"`
	Answers  []string `json:"answers"`
}

// Vectors returns the built-in games, and how many are left out because they cannot begin with the opening.
// Each begins with new, so that one process can take any of them in any order.
func Vectors(setup report.Setup, policy renju.Policy) (vectors []Vector, unfit int) {
	for _, g := range suite.Games(setup.Opening) {
		if g.Commands == nil {
			unfit++
			continue
		}
		steps := newOracle(setup.Rules, setup.Opening).rightSteps(g.Commands, policy)
		if steps[0].Verb != suite.New || setup.SkipDisputed && slices.ContainsFunc(steps, step.disputed) {
			continue
		}
		v := Vector{Name: g.Title()}
		for _, s := range steps {
			v.Commands, v.Answers = append(v.Commands, s.String()), append(v.Answers, s.want)
		}
		vectors = append(vectors, v)
	}
	return vectors, unfit
}
