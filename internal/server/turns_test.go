package server_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryKindOfJobTakesTurns(t *testing.T) {
	t.Parallel()
	games, titles := strings.Repeat("h8i9\n", 2000), "E=[a,b,+,88,?,-,]\n"+strings.Repeat("\xb01\n", 100_000)

	for name, job := range map[string]struct {
		route, body string
		least       int
	}{
		"a solve":                   {"/v1/solve", longSolve, 200},
		"a list of moves":           {"/v1/solve/moves", strings.Replace(longSolve, `"mode"`, `"find":"wins","mode"`, 1), 200},
		"a review":                  {"/v1/review", longReview, 200},
		"a PNG":                     {"/v1/diagram.png?moves=h8", "", 50},
		"many boards":               {"/v1/forbidden", manyBoards(10_000, forkBoard), 200},
		"many drawn boards":         {"/v1/forbidden", manyBoards(1000, " "+forkBoard), 1000},
		"a batch":                   {"/v1/batch", tinyItems(10_000), 100},
		"a batch that is bad JSON":  {"/v1/batch", `{"requests":[[` + strings.Repeat("0,", 500_000), 100},
		"a body in gzip":            {"/v1/batch", gzipped(t, tinyItems(1)+strings.Repeat(" ", 8<<20)), 200},
		"the reports on a file":     {"/v1/game", games, 30},
		"a file between two games":  {"/v1/game", titles, 200},
		"the writing of a file":     {"/v1/convert?to=lib", games, 4000},
		"a conversion of few games": {"/v1/convert?to=sgf", titles, 200},
	} {
		c := newClient(t, "--access-log")
		c.server.EndTurnsAtOnce()
		if job.body == "" {
			c.get(job.route)
		} else {
			c.post(job.route, job.body, "Content-Encoding", "gzip") // which is passed over if the body is not packed
		}
		c.http.Close()
		var entry struct{ Turns int }
		require.NoError(t, json.Unmarshal([]byte(c.log.String()), &entry))
		assert.GreaterOrEqual(t, entry.Turns, job.least, name)
	}
}
