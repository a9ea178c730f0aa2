package conform_test

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/conform"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
)

// A frail referee crashes on the first board with the given number of black stones.
type frail struct {
	planted
	stones int
}

const lastWords = `</error>]]> & ::error::x ##[error]y`

func (r *frail) Ask(_ context.Context, boards []renju.Board) (answers []string, _ error) {
	for _, b := range boards {
		if b.Stones(renju.Black).Len() == r.stones {
			return answers, &program.Breakdown{Failure: engine.Failure{Kind: engine.Crash, Detail: "crashed"}, Board: &b, Stderr: []string{lastWords}}
		}
		answers = append(answers, r.answer(b.String()))
	}
	return answers, nil
}

func TestABreakdownIsReportedInEveryForm(t *testing.T) {
	t.Parallel()
	result, err := conform.Boards(t.Context(), &frail{planted{bugs: bugs{exactlySix: true}}, 12}, quick)
	require.NoError(t, err)
	var text, jsonText, xmlText strings.Builder
	require.NoError(t, result.WriteText(&text))
	require.NoError(t, result.WriteJSON(&jsonText))
	require.NoError(t, result.WriteJUnit(&xmlText))

	assert.Contains(t, text.String(), "The program crashed.\n   The board was \"double four on two lines: four fours #1\"")
	assert.Contains(t, text.String(), `   | </error>]]> & ::error::x #\x23[error]y`)
	assert.Contains(t, text.String(), "The program misses overlines of seven or more", "what was found before is kept")

	var decoded struct {
		Passed    bool
		Breakdown struct {
			Kind, Board string
			Stderr      []string
		}
	}
	require.NoError(t, json.Unmarshal([]byte(jsonText.String()), &decoded))
	assert.False(t, decoded.Passed)
	assert.Equal(t, "crash", decoded.Breakdown.Kind)
	assert.Equal(t, 12, strings.Count(decoded.Breakdown.Board, "x"))
	assert.Equal(t, []string{lastWords}, decoded.Breakdown.Stderr)

	var junit struct {
		Errors   []string `xml:"testsuite>testcase>error"`
		Failures []string `xml:"testsuite>testcase>failure"`
		Skipped  []string `xml:"testsuite>testcase>skipped"`
	}
	require.NoError(t, xml.Unmarshal([]byte(xmlText.String()), &junit))
	require.Len(t, junit.Errors, 1)
	assert.Contains(t, junit.Errors[0], "</error>]]> &")
	assert.Len(t, junit.Failures, 1)
	assert.NotEmpty(t, junit.Skipped)
	assert.Equal(t, strings.Count(xmlText.String(), "<testcase ")+1, strings.Count(xmlText.String(), ` time="`), "the suite and each test have a time")
}

func TestAnExampleExplainsTheRecursion(t *testing.T) {
	t.Parallel()
	explanation := run(t, bugs{maxLevels: 3}, quick).Findings[0].Examples[0].Explanation
	require.GreaterOrEqual(t, len(explanation), 3)
	assert.Regexp(t, "^Black", explanation[0])
	assert.Regexp(t, "\n    Black", strings.Join(explanation, "\n"))
}
