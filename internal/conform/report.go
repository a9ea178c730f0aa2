package conform

import (
	"io"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/internal/version"
	"github.com/renjud/renjud/pkg/renju"
)

// A Report is the result of a run. It holds no times, so that a run can be repeated
// to the byte. docs/conformance.md describes its JSON form.
type Report struct {
	Passed       bool             `json:"passed"`
	Version      string           `json:"version"`
	Rules        renju.Rules      `json:"rules"`
	Protocol     program.Protocol `json:"protocol"`
	Seed         uint64           `json:"seed"`
	Count        int              `json:"count"`
	SkipDisputed bool             `json:"skip_disputed"`
	Tally
	Groups    []*Group   `json:"groups"`
	Findings  []*Finding `json:"findings"`
	Breakdown *Breakdown `json:"breakdown,omitzero"`
}

// A Tally counts boards.
type Tally struct {
	// Boards were answered, and Failed of those wrongly.
	Boards  int `json:"boards"`
	Failed  int `json:"failed"`
	Skipped int `json:"skipped"`
}

// A Group is the boards that test one rule.
type Group struct {
	Name string `json:"name"`
	Tally
}

// A Finding is the failures that have one cause or, if it is not Diagnosed, one symptom.
type Finding struct {
	ID        string     `json:"id"`
	Diagnosed bool       `json:"diagnosed"`
	Title     string     `json:"title"`
	Advice    string     `json:"advice,omitzero"`
	Points    int        `json:"points"`
	Boards    int        `json:"boards"`
	Groups    []string   `json:"groups"`
	Clues     []string   `json:"clues"`
	Examples  []*Example `json:"examples"`
}

// An Example is one failure, shrunk. Boards and answers are lines of the line protocol.
type Example struct {
	Case          string      `json:"case"`
	Board         string      `json:"board"`
	Stones        int         `json:"stones"`
	Point         renju.Point `json:"point"`
	Expected      string      `json:"expected"`
	Got           string      `json:"got"`
	Explanation   []string    `json:"explanation"`
	Notes         []string    `json:"notes"`
	PreviousBoard string      `json:"previous_board,omitzero"`
}

// A Breakdown is a [program.Breakdown], and the case that caused it.
type Breakdown struct {
	Kind   engine.Kind `json:"kind"`
	Detail string      `json:"detail"`
	Case   string      `json:"case,omitzero"`
	Board  string      `json:"board,omitzero"`
	Stdout []string    `json:"stdout"`
	Stderr []string    `json:"stderr"`
}

func newReport(o Options) *Report {
	return &Report{
		Version: version.String(), Rules: o.Rules, Protocol: o.Protocol,
		Seed: o.Seed, Count: o.Count, SkipDisputed: o.SkipDisputed,
	}
}

// group returns the named group, which it adds if need be.
func (r *Report) group(name string) *Group {
	i := slices.IndexFunc(r.Groups, func(g *Group) bool { return g.Name == name })
	if i < 0 {
		i, r.Groups = len(r.Groups), append(r.Groups, &Group{Name: name})
	}
	return r.Groups[i]
}

func (r *Report) count(group string, skipped, failed bool) {
	for _, t := range []*Tally{&r.Tally, &r.group(group).Tally} {
		switch {
		case skipped:
			t.Skipped++
		case failed:
			t.Boards, t.Failed = t.Boards+1, t.Failed+1
		default:
			t.Boards++
		}
	}
}

// WriteJSON writes the report as one JSON object.
func (r *Report) WriteJSON(out io.Writer) error {
	return json.MarshalEncode(jsontext.NewEncoder(out, jsontext.WithIndent("  ")), r)
}
