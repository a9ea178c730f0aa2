// Package baseline reads and writes the list of boards or games that a program is known to fail.
package baseline

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/renjud/renjud/internal/text"
)

// An Origin says which run a baseline was made from.
type Origin struct {
	// Flags are those that choose the boards or games, and Suite is the suite's fingerprint.
	Flags, Suite string
}

// A Baseline is a set of titles, each a name and a number, as in "overline: xxxXxx #3".
type Baseline struct {
	origin Origin
	spans  map[string][]span // by name
}

// A span is the numbers from first to last.
type span struct{ first, last int }

// New returns the baseline that has the titles.
func New(origin Origin, titles []string) *Baseline {
	b := &Baseline{origin, map[string][]span{}}
	for _, title := range titles {
		name, n := split(title)
		b.spans[name] = append(b.spans[name], span{n, n})
	}
	return b
}

func split(title string) (name string, n int) {
	name, number, _ := strings.Cut(title, " #")
	n, _ = strconv.Atoi(number)
	return name, n
}

// Has reports whether the title is in the baseline.
func (b *Baseline) Has(title string) bool {
	name, n := split(title)
	return slices.ContainsFunc(b.spans[name], func(s span) bool { return s.first <= n && n <= s.last })
}

// Differences says in sentences how the baseline's run differed from another.
func (b *Baseline) Differences(now Origin) (notes []string) {
	const advice = " Failures that it does not list count as new."
	if b.origin.Flags != now.Flags {
		notes = append(notes, fmt.Sprintf("The baseline was made with other flags: %q, not %q.", text.Clip(b.origin.Flags, 200), now.Flags)+advice)
	}
	if b.origin.Suite != now.Suite {
		notes = append(notes, "The baseline was made with another suite, so its names may mean other boards or games."+advice)
	}
	return notes
}

// Lines returns the titles, sorted, with the numbers of a name on one line. A long list of
// numbers is broken at fixed places, so that a change to it shows as a small diff.
func (b *Baseline) Lines() (lines []string) {
	const perLine = 50
	for _, name := range slices.Sorted(maps.Keys(b.spans)) {
		var joined []span
		for _, s := range slices.SortedFunc(slices.Values(b.spans[name]), func(a, b span) int { return cmp.Compare(a.first, b.first) }) {
			if n := len(joined) - 1; n >= 0 && joined[n].last == s.first-1 && joined[n].last%perLine != 0 {
				joined[n].last = s.last
			} else {
				joined = append(joined, s)
			}
		}
		for i, s := range joined {
			if i == 0 || (s.first-1)/perLine != (joined[i-1].first-1)/perLine {
				lines = append(lines, name)
			}
			lines[len(lines)-1] += s.String()
		}
	}
	return lines
}

func (s span) String() string {
	if s.first == s.last {
		return fmt.Sprintf(" #%d", s.first)
	}
	return fmt.Sprintf(" #%d-%d", s.first, s.last)
}
