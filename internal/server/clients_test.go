package server_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/server"
)

const firstMove = `{"position":{"moves":""},"move":"h8"}`

func TestExtrasAreOffByDefault(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for range 50 {
		a := c.post("/v1/move", firstMove, "Origin", "https://example.org")
		require.Equal(t, http.StatusOK, a.Status)
		require.Empty(t, a.Header.Get("Access-Control-Allow-Origin"))
	}
	assert.Empty(t, c.log.String())
}

func TestCORS(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--cors-origins=https://example.net, https://example.org")
	const allow = "Access-Control-Allow-Origin"
	assert.Equal(t, "https://example.org", c.do(http.MethodOptions, "/v1/move", nil, "Origin", "https://example.org",
		"Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "authorization,content-type,traceparent").Header.Get(allow))
	assert.Equal(t, "https://example.org", c.post("/v1/move", "{", "Origin", "https://example.org").Header.Get(allow))
	assert.Empty(t, c.post("/v1/move", firstMove, "Origin", "https://example.com").Header.Get(allow))
}

// firstRefusal sends many requests, each claiming to be forwarded as the function says.
func firstRefusal(c *client, forwardedFor func(i int) string) *answer {
	for i := range 100 {
		if a := c.post("/v1/move", firstMove, "X-Forwarded-For", forwardedFor(i)); a.Status != http.StatusOK {
			return a
		}
	}
	return nil
}

func TestRateLimit(t *testing.T) {
	t.Parallel()
	many := func(i int) string { return fmt.Sprintf("192.0.2.%d", i) }

	direct := newClient(t, "--rate-limit=2")
	refusal := firstRefusal(direct, many)
	require.NotNil(t, refusal, "a client cannot dodge the limit with a header")
	refusal.isProblem(t, "rate_limited", "", "2 requests a second")
	assert.Equal(t, "1", refusal.Header.Get("Retry-After"))
	assert.Equal(t, "0", refusal.Header.Get("X-RateLimit-Remaining"))
	assert.Equal(t, http.StatusOK, direct.get("/readyz").Status, "probes are not limited")

	seen := newClient(t, "--rate-limit=2", "--cors-origins=*").post("/v1/move", firstMove, "Origin", "https://example.org")
	for _, name := range []string{"X-Ratelimit-Limit", "X-Ratelimit-Remaining", "X-Ratelimit-Reset"} {
		assert.NotEmpty(t, seen.Header.Get(name))
		assert.Contains(t, seen.Header.Get("Access-Control-Expose-Headers"), name)
	}

	proxied := newClient(t, "--rate-limit=2", "--trusted-proxies=127.0.0.1, 198.51.100.0/24")
	assert.Nil(t, firstRefusal(proxied, func(i int) string { return many(i) + ", 198.51.100.7" }))
	assert.NotNil(t, firstRefusal(proxied, func(i int) string { return many(i) + ", 203.0.113.9" }), "only the proxy's word counts")
	assert.NotNil(t, firstRefusal(proxied, func(i int) string { return fmt.Sprintf("2001:db8::%x", i) }), "a /64 is one client")
}

func TestAnOriginMayNameItsUsualPort(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--cors-origins=HTTPS://A.example:443,http://b.example:80,http://c.example:443")
	for origin, allowed := range map[string]bool{
		"https://a.example": true, "http://b.example": true, "http://c.example:443": true, "http://c.example": false, "https://a.example:8443": false,
	} {
		assert.Equal(t, allowed, c.post("/v1/move", firstMove, "Origin", origin).Header.Get("Access-Control-Allow-Origin") == origin, origin)
	}
}

func TestAccessLog(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--access-log")
	assert.Equal(t, "trace-1", c.post("/v1/move", firstMove, "X-Request-Id", "trace-1").Header.Get("X-Request-Id"))
	assert.Regexp(t, `^\w{26}$`, c.get("/a%0Ab", "X-Request-Id", `"> <`).Header.Get("X-Request-Id"))
	c.http.Close()

	assert.Equal(t, 2, strings.Count(c.log.String(), "\n"))
	assert.Contains(t, c.log.String(), `"request_id":"trace-1","client":"127.0.0.1","method":"POST","path":"/v1/move","status":200`)
	assert.Regexp(t, `"path":"/a\\nb","status":404,.*"code":"not_found"`, c.log.String())
	assert.Equal(t, 1, strings.Count(c.log.String(), `"code"`))
}

func TestMetrics(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.post("/v1/move", `{"position":{"moves":"`+fork+`"},"move":"h8"}`)
	c.post("/v1/move", "{")
	c.post("/v1/batch", `{"defaults":{"position":{"moves":""},"rules":"standard"},"requests":[{"move":"h8"},{"move":"a1"},{}]}`)
	c.get("/no/such/route")
	text := string(c.get("/metrics").Body)
	for _, line := range []string{
		`renjud_verdicts_total{outcome="double_three",rules="renju"} 1`,
		`renjud_verdicts_total{outcome="legal",rules="standard"} 2`,
		`renjud_classify_duration_seconds_count{rules="standard"} 2`,
		`renjud_classify_duration_seconds_bucket{rules="freestyle",le="2.5e-08"} 0`,
		`renjud_http_requests_total{code="200",route="/v1/move"} 1`,
		`renjud_http_requests_total{code="400",route="/v1/move"} 1`,
		`renjud_http_requests_total{code="404",route="none"} 1`,
		`renjud_http_request_duration_seconds_count{route="/v1/move"} 2`,
	} {
		assert.Contains(t, text, line+"\n")
	}
	assert.Contains(t, text, "renjud_build_info{")
	assert.Contains(t, text, "go_goroutines")

	newClient(t, "--admin-listen=127.0.0.1:0").get("/metrics").isProblem(t, "not_found", "", "no route")
}

func TestBadSettings(t *testing.T) {
	t.Parallel()
	for flag, want := range map[string]string{
		"--max-items=0":     "--max-items must be at least 1",
		"--read-timeout=0s": "--read-timeout must be more than 0",
		"--listen=":         "--listen must not be empty",
		"--tls-key=key.pem": "--tls-cert and --tls-key must be given together",
	} {
		_, err := server.New(configure(t, flag), slog.Default(), prometheus.NewRegistry())
		assert.ErrorContains(t, err, want)
	}
}
