// Package report counts how the boards or games of a run went, and writes that as text, JSON or JUnit XML.
package report

import (
	"io"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/conform/baseline"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
)

// A Report is the result of a run. Its text and JSON hold no times, so that a run can be
// repeated to the byte. docs/conformance.md describes the JSON.
type Report struct {
	Passed  bool   `json:"passed"`
	Version string `json:"version"`
	Setup
	Interrupted bool `json:"interrupted"`
	Tally
	// Unfit counts the skipped games that cannot begin with the opening.
	Unfit     int         `json:"unfit,omitzero"`
	Groups    []*Group    `json:"groups"`
	Findings  []*Finding  `json:"findings"`
	Breakdown *Breakdown  `json:"breakdown,omitzero"`
	Baseline  *Comparison `json:"baseline,omitzero"`

	known   *baseline.Baseline // nil if there is none
	failing []string           // titles
}

// A Setup says what a run tests.
type Setup struct {
	Rules    renju.Rules      `json:"rules"`
	Protocol program.Protocol `json:"protocol"`
	// Count fresh boards or games are made from Seed.
	Seed  uint64 `json:"seed"`
	Count int    `json:"count"`
	// SkipDisputed leaves out the boards on which the two readings of Renju differ.
	SkipDisputed bool `json:"skip_disputed"`
	// Quick takes a sample of the built-in suite, and shrinks fewer failures.
	Quick bool `json:"quick"`
	// Opening is what every game must begin with.
	Opening []renju.Point `json:"opening,omitempty"`
}

// A Comparison sets a run beside a baseline.
type Comparison struct {
	// Mended has the titles of the boards or games that failed then, and pass now.
	Mended []string `json:"mended"`
	// Notes say how the baseline's run differed from this one.
	Notes []string `json:"notes"`
}

// A Tally counts boards or, under the game protocol, games.
type Tally struct {
	// Boards were answered, and Failed of those wrongly. A baseline lets Known of those pass.
	Boards  int `json:"boards"`
	Failed  int `json:"failed"`
	Known   int `json:"known"`
	Skipped int `json:"skipped"`
}

// A Group is the boards or games that test one rule.
type Group struct {
	Name string `json:"name"`
	Tally

	took time.Duration
}

// A Finding is the failures that have one cause or, if it is neither Diagnosed nor Likely, one symptom.
type Finding struct {
	ID        string     `json:"id"`
	Diagnosed bool       `json:"diagnosed"`
	Likely    bool       `json:"likely"`
	Title     string     `json:"title"`
	Advice    string     `json:"advice,omitzero"`
	Points    int        `json:"points"`
	Boards    int        `json:"boards"`
	Groups    []string   `json:"groups"`
	Clues     []string   `json:"clues"`
	Examples  []*Example `json:"examples"`
}

// An Example is one failure, shrunk. Boards and answers are lines of the line protocol.
//
// A game has Commands, and the Board is as it stood before the last. Expected and Got answer that one.
type Example struct {
	Case          string      `json:"case"`
	Board         string      `json:"board"`
	Stones        int         `json:"stones"`
	Point         renju.Point `json:"point,omitzero"`
	Expected      string      `json:"expected"`
	Got           string      `json:"got"`
	Explanation   []string    `json:"explanation"`
	Notes         []string    `json:"notes"`
	PreviousBoard string      `json:"previous_board,omitzero"`
	Commands      []string    `json:"commands,omitzero"`
}

// A Breakdown is a [program.Breakdown], and the case that caused it.
type Breakdown struct {
	Kind     engine.Kind `json:"kind"`
	Detail   string      `json:"detail"`
	Case     string      `json:"case,omitzero"`
	Board    string      `json:"board,omitzero"`
	Commands []string    `json:"commands,omitzero"`
	Stdout   []string    `json:"stdout"`
	Stderr   []string    `json:"stderr"`
}

// WriteJSON writes the report as one JSON object.
func (r *Report) WriteJSON(out io.Writer) error {
	return json.MarshalEncode(jsontext.NewEncoder(out, jsontext.WithIndent("  ")), r)
}
