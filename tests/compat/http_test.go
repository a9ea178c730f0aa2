// Package compat_test holds the tree to the compatibility promise, by asking each
// released binary and ours the same questions.
package compat_test

import (
	"encoding/json"
	"flag"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/sample"
)

var (
	seed   = flag.Uint64("seed", 1, "the seed of the requests")
	rounds = flag.Int("rounds", 300, "how many good requests each route gets, each with its spoilt relatives")
)

func TestMain(m *testing.M) { live.Main(m) }

type request struct{ method, path, body string }

type answer struct {
	status      int
	contentType string
	body        string
}

func (r request) send(t *testing.T, server *live.Server) answer {
	t.Helper()
	call, err := http.NewRequest(r.method, server.URL+r.path, strings.NewReader(r.body))
	require.NoError(t, err)
	response, err := http.DefaultClient.Do(call)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return answer{response.StatusCode, response.Header.Get("Content-Type"), string(body)}
}

func decode(t *testing.T, text string) (value any) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value), text)
	return value
}

var pictureTitle = regexp.MustCompile(`<title[^<]*`)

// promised returns what a caller may rely on. Of a picture, that is the verdict in its title.
func (a answer) promised(t *testing.T) any {
	t.Helper()
	if strings.HasSuffix(a.contentType, "json") {
		return decode(t, a.body)
	}
	return pictureTitle.FindString(a.body)
}

// A pair is the release and the tree, both serving.
type pair struct {
	released, ours *live.Server
	statuses       map[int]int
	excepted       map[string]int
}

func startPair(t *testing.T, released string, flags ...string) *pair {
	t.Helper()
	p := &pair{live.StartBinary(t, released, flags...), live.Start(t, flags...), map[int]int{}, map[string]int{}}
	t.Cleanup(func() { t.Logf("the release's statuses: %v; exceptions: %v", p.statuses, p.excepted) })
	return p
}

func (p *pair) compare(t *testing.T, r request) {
	t.Helper()
	released, ours := r.send(t, p.released), r.send(t, p.ours)
	p.statuses[released.status]++
	d := difference("", released.promised(t), ours.promised(t))
	if d == "" && released.status == ours.status && released.contentType == ours.contentType {
		return
	}
	if i := slices.IndexFunc(exceptions, func(e exception) bool { return e.applies(r, released, ours) }); i >= 0 {
		p.excepted[exceptions[i].why]++
		return
	}
	t.Errorf("%s\n%s %.300s %.600q\nreleased: %d %.400s\nours: %d %.400s", d, r.method, r.path, r.body, released.status, released.body, ours.status, ours.body)
}

// sawBothKinds guards against requests so broken, or so tame, that they compare little.
func (p *pair) sawBothKinds(t *testing.T) {
	t.Helper()
	assert.Greater(t, p.statuses[http.StatusOK], *rounds/2)
	assert.Greater(t, p.statuses[http.StatusUnprocessableEntity], *rounds/2)
}

func TestBodies(t *testing.T) { live.EachRelease(t, testBodies) }

func testBodies(t *testing.T, released string) {
	t.Helper()
	for route, good := range map[string]func(author) object{
		"move": author.moveRequest, "batch": author.batchRequest, "position": author.positionRequest,
		"solve": author.solveRequest, "opening": author.openingRequest, "game": author.gameRequest,
	} {
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			p, a := startPair(t, released, "--max-items=4", "--max-request-bytes=900"), author{sample.Seeded(*seed)}
			for range *rounds {
				o := good(a)
				for _, body := range []string{
					write(o), write(a.spoil(o)), write(a.spoil(o)), write(a.spoil(o)), write(a.spoilTwice(o)), a.garble(write(o)),
				} {
					if route != "game" || wire.IsObject([]byte(body)) { // else it is a file
						p.compare(t, request{http.MethodPost, "/v1/" + route, body})
					}
				}
			}
			p.sawBothKinds(t)
		})
	}
}

func TestQueries(t *testing.T) { live.EachRelease(t, testQueries) }

func testQueries(t *testing.T, released string) {
	t.Helper()
	t.Parallel()
	p, a := startPair(t, released), author{sample.Seeded(*seed)}
	for range *rounds {
		options, picture := a.gameQuery(), a.diagramQuery()
		for range 3 {
			p.compare(t, request{http.MethodPost, "/v1/game" + asQuery(options), pick(a, a.file(), write(a.gameRequest()))})
			p.compare(t, request{http.MethodGet, "/v1/diagram.svg" + asQuery(picture), ""})
			options, picture = a.spoilObject(options), a.spoilObject(picture)
		}
		p.compare(t, request{http.MethodPost, "/v1/move" + asQuery(options), write(a.moveRequest())})
	}
	p.sawBothKinds(t)
}

func TestRoutesAndMetrics(t *testing.T) { live.EachRelease(t, testRoutesAndMetrics) }

func testRoutesAndMetrics(t *testing.T, released string) {
	t.Helper()
	t.Parallel()
	p := startPair(t, released)
	for _, path := range []string{"/healthz", "/readyz", "/openapi.yaml", "/assets/none", "/v1/move", "/v1/move/", "/v1/batch", "/v2/move"} {
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodOptions, "BREW"} {
			p.compare(t, request{method, path, ""})
		}
	}
	scrape := request{http.MethodGet, "/metrics", ""}
	ours := scrape.send(t, p.ours).body
	series := regexp.MustCompile(`(?m)^(renjud_\S+ |# TYPE renjud_.*)`).FindAllString(scrape.send(t, p.released).body, -1)
	require.NotEmpty(t, series)
	for _, line := range series {
		assert.True(t, strings.Contains(ours, line) || strings.HasPrefix(line, "renjud_build_info{"), "%s is gone", line)
	}
}
