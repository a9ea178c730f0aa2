package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
	"github.com/renjud/renjud/tests/sample"
)

// longReview is a game of one pass, with a hard position on each side of it.
const longReview = `{"position":{"setup":{"to_move":"black","board":"` + sample.HardBoard + `"},"moves":"pass"},"max_nodes":200000}`

func TestReview(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	// Black has an open three from move 5 on, and White never stops it.
	const game = `{"position":{"moves":"h8 a1 i8 a15 j8 o1 o15 a8"}`
	answer := c.post("/v1/review", game+`}`)
	answer.has(t, `{"winning_from":{"color":"black","ply":7,"exact":true}}`)
	hasFields(t, answer.JSON(t)["next"], `{"color":"black","result":"win"}`)
	plies := list(t, answer, "plies")
	require.Len(t, plies, 8)
	hasFields(t, plies[0], `{"ply":1,"move":"h8","color":"black","result":"none","line":"absent","mistakes":[],"undecided":[]}`)

	three := `{"position":{"setup":{"black":"g8 h8 i8","white":"a1 a15","to_move":"black"},"moves":"pass f8"},"rules":"standard","notation":"xy"`
	ply := list(t, c.post("/v1/review", three+`}`), "plies")[0]
	hasFields(t, ply, `{"move":"pass","result":"win","mistakes":[{"kind":"missed_win","defence":["5,7"]}]}`)

	c.post("/v1/review", `{"position":{"moves":[]}}`).has(t, `{"plies":[],"winning_from":"absent"}`)
	unsettled := list(t, c.post("/v1/review", `{"position":{"moves":"h8 a1 i8 a15 j8 o1 g8 o15 k8"},"max_nodes":1}`), "plies")
	hasFields(t, unsettled[6], `{"result":"unknown","mistakes":[],"undecided":[]}`)
}

func TestBadReviews(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--max-nodes=100")
	c.post("/v1/review", `{}`).isProblem(t, "invalid_value", "/position", "is missing")
	c.post("/v1/review", `{"position":{"black":"h8"}}`).isProblem(t, "invalid_value", "/position", "not a game")
	c.post("/v1/review", `{"position":{"moves":"h8 h8"}}`).isProblem(t, "illegal_history", "/position/moves", "move 2 (h8)")
	c.post("/v1/review", `{"position":{"setup":{"black":"h8 h9"}}}`).isProblem(t, "to_move_required", "/position/setup/to_move", "whose turn")
	c.post("/v1/review", `{"position":{"moves":"h8"},"max_nodes":101}`).isProblem(t, "invalid_value", "/max_nodes", "at most 100")
	c.post("/v1/review", `{"position":{"moves":"h8"},"mode":"vcf"}`).isProblem(t, "unknown_field", "/mode", "mode")
}

func TestAReviewKeepsToItsDeadline(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--solve-timeout=1ms")
	answer := c.post("/v1/review", strings.Replace(longReview, "200000", "50000000", 1))
	hasFields(t, list(t, answer, "plies")[0], `{"result":"unknown","line":"absent","mistakes":[]}`)
	c.awaitMetric(fmt.Sprintf(`renjud_solver_nodes_total{route="/v1/review"} %v`, answer.JSON(t)["nodes"]))
}

func TestAReviewIsThatOfOneSearchOnTheWholeBudget(t *testing.T) {
	t.Parallel()
	c, r, sizes := newClient(t), sample.Seeded(28), map[int]bool{}
	for range 30 {
		moves := sample.Game(r, 4+r.IntN(20))
		want, err := solve.Review(t.Context(), renju.Game{}, moves, 40_000)
		require.NoError(t, err)
		c.post("/v1/review", object{"position": object{"moves": moves}, "max_nodes": 40_000}).has(t, fmt.Sprintf(`{"nodes":%d}`, want.Nodes))
		sizes[min(want.Nodes/1000, 1)+min(want.Nodes/20_000, 1)] = true
	}
	assert.Len(t, sizes, 3, "some end on each of the budgets")
}
