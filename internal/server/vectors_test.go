package server_test

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/sample"
)

// inAnyOrder sorts the lists of objects in a JSON value. Lists of points keep their order.
func inAnyOrder(value any) any {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			value[name] = inAnyOrder(field)
		}
	case []any:
		for _, element := range value {
			if _, isObject := inAnyOrder(element).(map[string]any); !isObject {
				return value
			}
		}
		slices.SortFunc(value, func(a, b any) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	}
	return value
}

func TestVectors(t *testing.T) {
	t.Parallel()
	for name, route := range map[string]string{
		"examples": "/v1/move", "moves": "/v1/move", "deep": "/v1/move", "positions": "/v1/position", "puzzles": "/v1/solve",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := newClient(t)
			for _, v := range sample.Vectors(t, name) {
				a := c.post(route, string(v.Request))
				require.Equal(t, http.StatusOK, a.Status, "%s: %s", v.Name, a.Body)
				got := a.JSON(t)
				if line, ok := got["line"].([]any); ok {
					got["attacker_moves"] = float64((len(line) + 1) / 2)
				}
				require.Equal(t, v.Expect["reason"], got["reason"], v.Name)
				for field, want := range v.Expect {
					require.Equal(t, inAnyOrder(want), inAnyOrder(got[field]), "%s: %s", v.Name, field)
				}
			}
		})
	}
}
