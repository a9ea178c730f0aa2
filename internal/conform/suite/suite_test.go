package suite

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/literal"
)

func TestNamedCasesHaveTheVerdictsWrittenBesideThem(t *testing.T) {
	var verdicts []string
	for line := range strings.Lines(casesText) {
		if fields := strings.Split(line, "|"); len(fields) > 1 && line[0] != '#' {
			require.Len(t, fields, 5, line)
			verdicts = append(verdicts, strings.TrimSpace(fields[2]))
		}
	}
	cases := namedCases()
	require.Len(t, cases, len(verdicts))
	for i, c := range cases {
		x, y := c.Move.XY()
		board, move := literal.Parse(c.Board.String(), "renju"), literal.Cell{X: x, Y: y}
		verdict := board.Foul(literal.Black, move)
		if board.Wins(literal.Black, move) {
			verdict = "five"
		} else if verdict == "" {
			verdict = "legal"
		}
		assert.Equal(t, verdicts[i], verdict, c.Title())
	}
}

// settledWithin returns whether Black may not extend a three with p, if judging so many levels tells.
func settledWithin(levels int, b renju.Board, p renju.Point) truth {
	shapes := b.Explain(renju.Black, p)
	switch {
	case levels == 0:
		return inDoubt
	case len(shapes.Fives)+len(shapes.Overlines) > 0 || len(shapes.Fours) > 1:
		return yes
	}
	sound := []truth{no, no}
	for _, extensions := range extensionsByThree(shapes) {
		best := no
		for _, extension := range extensions {
			best = max(best, yes-settledWithin(levels-1, b.With(renju.Black, p), extension))
		}
		sound = append(sound, best)
	}
	slices.Sort(sound)
	return sound[len(sound)-2]
}

func TestRecursionCasesNeedTheirLevelForBothVerdicts(t *testing.T) {
	verdicts := map[[2]int]bool{}
	for _, c := range namedCases() {
		var level int
		if _, err := fmt.Sscanf(c.Group, "recursion to level %d", &level); err == nil {
			assert.Equal(t, inDoubt, settledWithin(level-1, c.Board, c.Move), c.Title())
			verdicts[[2]int{level, int(settledWithin(level, c.Board, c.Move))}] = true
		}
	}
	for level := 3; level <= 8; level++ {
		assert.True(t, verdicts[[2]int{level, int(yes)}] && verdicts[[2]int{level, int(no)}], "level %d", level)
	}
	assert.Len(t, verdicts, 12)
}

func TestCasesHaveTheirOwnNamesAndForbidEveryPoint(t *testing.T) {
	titles, forbidden := map[string]bool{}, map[renju.Point]bool{}
	for _, c := range Cases(renju.Renju) {
		assert.False(t, titles[c.Title()], c.Title())
		titles[c.Title()] = true
		foul := c.Board.Foul(renju.Black, c.Move)
		require.True(t, foul == renju.NoFoul || foul.IsBan(), c.Title())
		if c.Group == "every point" && foul.IsBan() {
			forbidden[c.Move] = true
		}
		if c.Group == "wrap-round" {
			assert.Equal(t, renju.NoFoul, foul, c.Title())
		}
	}
	assert.Len(t, forbidden, 225)
}

func TestNoBoardIsAFinishedGame(t *testing.T) {
	for _, c := range slices.AppendSeq(Cases(renju.Renju), Fresh(renju.Renju, 3, 1500)) {
		boards := []renju.Board{c.Board}
		if c.Group != FreshGroup || strings.HasSuffix(c.Name, "1") {
			padded, _ := Pad(c.Board)
			boards = append(boards, padded)
		}
		for _, b := range boards {
			game, err := renju.Resume(renju.Options{Rules: renju.Freestyle}, b, renju.Black)
			require.NoError(t, err, c.Title())
			require.Equal(t, renju.NoColor, game.Status().Winner(), c.Title())
		}
	}
}

func TestFreshBoardsDependOnlyOnTheSeed(t *testing.T) {
	digest := func(seed uint64) string {
		sum := sha256.New()
		for c := range Fresh(renju.Renju, seed, 100) {
			sum.Write([]byte(c.Board.String()))
		}
		return fmt.Sprintf("%.6x", sum.Sum(nil))
	}
	assert.Equal(t, "880085f15174", digest(1), "the same on every system; change it only with the generator")
	assert.NotEqual(t, digest(1), digest(2))
}

func TestFreshBoardsAreRich(t *testing.T) {
	const count = 600
	bans, falseThrees, sizes := map[renju.Foul]int{}, 0, []int{}
	for c := range Fresh(renju.Renju, 1, count) {
		sizes = append(sizes, 225-c.Board.Stones(renju.NoColor).Len())
		for _, ban := range c.Board.Forbidden() {
			bans[ban]++
		}
		for p := range c.Board.Stones(renju.NoColor).All() {
			falseThrees += len(c.Board.Explain(renju.Black, p).FalseThrees)
		}
	}
	for _, ban := range []renju.Foul{renju.Overline, renju.DoubleFour, renju.DoubleThree} {
		assert.Greater(t, bans[ban], count/3, ban)
	}
	assert.Greater(t, falseThrees, count)
	assert.Less(t, slices.Min(sizes), 10)
	assert.Greater(t, slices.Max(sizes), 215)
}

func TestPaddingEvensTheCountsAndChangesNoVerdict(t *testing.T) {
	padded := 0
	for _, c := range slices.AppendSeq(namedCases(), Fresh(renju.Renju, 1, 200)) {
		b, ok := Pad(c.Board)
		if !ok {
			require.Equal(t, FreshGroup, c.Group, c.Title())
			continue
		}
		padded++
		assert.Equal(t, b.Stones(renju.Black).Len(), b.Stones(renju.White).Len())
		assert.Equal(t, maps.Collect(c.Board.Forbidden()), maps.Collect(b.Forbidden()), c.Title())
		if c.Move != renju.NoPoint {
			assert.Equal(t, c.Board.Explain(renju.Black, c.Move), b.Explain(renju.Black, c.Move), c.Title())
		}
	}
	assert.Greater(t, padded, len(namedCases())+190)
}

func TestDisputedCoversEveryDifferenceOfTheRuleSetsAndMore(t *testing.T) {
	beyond := 0
	for _, c := range slices.AppendSeq(namedCases(), Fresh(renju.Renju, 1, 1000)) {
		plain := c.Board.WithRules(renju.RenjuPlain)
		differ, disputed := !maps.Equal(maps.Collect(c.Board.Forbidden()), maps.Collect(plain.Forbidden())), Disputed(c.Board)
		require.True(t, disputed || !differ, c.Title())
		require.Equal(t, disputed, Disputed(plain), c.Title())
		if disputed && !differ {
			beyond++
		}
	}
	assert.Positive(t, beyond)
	assert.Less(t, beyond, 100)
}
