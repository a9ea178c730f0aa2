package server_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/sample"
)

type openingAnswer struct {
	Legal, Done bool
	Reason      string
	Moves       []string
	Turn        struct {
		Player, Color string
		Actions       []openingChoice
	}
}

type openingChoice struct {
	Type            string
	Within          *int
	Beyond          int
	Points          []string
	Min, Max, Count int
}

// randomAction uses only what the choice says. It may hit a stone, or offer two alike.
func randomAction(r *rand.Rand, choice openingChoice) map[string]any {
	reach := renju.Size / 2
	if choice.Within != nil {
		reach = *choice.Within
	}
	point := func() string { return renju.PointXY(7-reach+r.IntN(2*reach+1), 7-reach+r.IntN(2*reach+1)).String() }
	action := map[string]any{"type": choice.Type}
	switch choice.Type {
	case "move":
		action["point"] = point()
		if choice.Beyond > 0 {
			action["point"] = renju.PointXY(8+choice.Beyond+r.IntN(7-choice.Beyond), r.IntN(renju.Size)).String()
		}
	case "choose":
		action["point"] = choice.Points[r.IntN(len(choice.Points))]
	case "swap":
		action["swap"] = r.IntN(2) == 0
	case "declare":
		action["count"] = choice.Min + r.IntN(min(choice.Max, 10)-choice.Min+1)
	default:
		var points []string
		for range choice.Count {
			points = append(points, point())
		}
		action["points"] = points
	}
	return action
}

func TestOpeningsPlayedFromTurnsAloneEndInAPlayablePosition(t *testing.T) {
	t.Parallel()
	c, r := newClient(t), sample.Seeded(3)
	spec, err := loadSpec()
	require.NoError(t, err)
	procedures := spec.Components.Schemas["Procedure"].Value.Enum
	for i := range 60 {
		ask := func(actions []any) (state openingAnswer) {
			a := c.post("/v1/opening", map[string]any{"procedure": procedures[i%len(procedures)], "actions": actions})
			require.NoError(t, json.Unmarshal(a.Body, &state))
			return state
		}
		var actions []any
		state := ask(actions)
		for !state.Done {
			action := randomAction(r, state.Turn.Actions[r.IntN(len(state.Turn.Actions))])
			tried := append(actions, action) //nolint:gocritic // it is kept only if it is legal
			action["player"] = map[string]string{"first": "second", "second": "first"}[state.Turn.Player]
			require.Equal(t, "out_of_turn", ask(tried).Reason)

			action["player"] = state.Turn.Player
			if next := ask(tried); next.Legal {
				actions, state = tried, next
			} else {
				require.Contains(t, []string{"occupied", "symmetric_offers"}, next.Reason)
				require.Equal(t, state.Turn, next.Turn)
			}
		}
		c.post("/v1/move", map[string]any{"position": map[string]any{"moves": state.Moves}, "move": "pass", "color": state.Turn.Color}).
			has(t, `{"legal":true}`)
	}
}

func TestIllegalOpeningActions(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const start = `{"procedure":"RIF","actions":[{"type":"move","point":"h8"},{"type":"move","point":"h9"},{"type":"move","point":"h7"},
		{"type":"swap","swap":false},{"type":"move","point":"h6"},`
	c.post("/v1/opening", start+`{"type":"offer","points":["g8","g7"]}]}`).has(t,
		`{"legal":false,"at":5,"reason":"symmetric_offers","symmetric":[["g8","g7"]],"offers":"absent","moves":["h8","h9","h7","h6"]}`)
	c.post("/v1/opening", start+`{"type":"offer","points":"g8 g7"},{"type":"choose","point":"g7"}],"symmetry":"board","notation":"xy"}`).has(t,
		`{"legal":true,"at":"absent","done":true,"offers":["6,7","6,8"],"turn":{"player":"second","color":"white","actions":[]}}`)
	c.post("/v1/opening", start+`{"type":"offer","points":["g8","p7"]}]}`).has(t, `{"reason":"off_board"}`)
	c.post("/v1/opening", start+`{"type":"move","point":"pass"}]}`).has(t, `{"reason":"not_allowed_now"}`)
	c.post("/v1/opening", `{"procedure":"yamaguchi"}`).has(t,
		`{"moves":[],"turn":{"player":"first","color":"black","actions":[{"type":"move","color":"black","within":0}]}}`)

	const pro = `{"procedure":"pro","actions":[{"type":"move","point":"h8"},{"type":"move","point":"a1"},`
	c.post("/v1/opening", pro+`{"type":"move","point":"j6"}]}`).has(t,
		`{"reason":"outside_zone","turn":{"player":"first","color":"black","actions":[{"type":"move","color":"black","beyond":2}]}}`)
	c.post("/v1/opening", pro+`{"type":"move","point":"h5"}]}`).has(t, `{"legal":true,"done":true}`)

	c.post("/v1/opening", `{"actions":[]}`).isProblem(t, "invalid_value", "/procedure", "is missing")
	c.post("/v1/opening", `{"procedure":"sakata"}`).isProblem(t, "invalid_value", "/procedure", "taraguchi-10")
	c.post("/v1/opening", start+`{"type":"swap"}]}`).isProblem(t, "invalid_value", "/actions/5/swap", "is missing")
	c.post("/v1/opening", start+`{"point":"a1"}]}`).isProblem(t, "invalid_value", "/actions/5/type", "is missing")
	c.post("/v1/opening", start+`{"type":"move","point":"a1","count":2}]}`).isProblem(t, "invalid_value", "/actions/5/count", "on its own")
	c.post("/v1/opening", start+`{"type":"offer","points":["a1","?"]}]}`).isProblem(t, "bad_point", "/actions/5/points/1", "not a point")
}
