package server_test

import (
	"bytes"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/server"
)

// A client talks HTTP to a server of its own, and checks every answer against the
// OpenAPI document.
type client struct {
	tb     testing.TB
	server *server.Server
	http   *httptest.Server
	log    *syncBuffer
}

func configure(tb testing.TB, flags ...string) (config server.Config) {
	tb.Helper()
	_, err := kong.Must(&config).Parse(flags)
	require.NoError(tb, err)
	return config
}

func newClient(tb testing.TB, flags ...string) *client {
	tb.Helper()
	c := &client{tb: tb, log: &syncBuffer{}}
	var err error
	c.server, err = server.New(configure(tb, flags...), slog.New(slog.NewJSONHandler(c.log, nil)), prometheus.NewRegistry())
	require.NoError(tb, err)
	c.http = httptest.NewServer(c.server)
	tb.Cleanup(c.http.Close)
	return c
}

type answer struct {
	Status int
	Header http.Header
	Body   []byte
}

func (c *client) get(path string, header ...string) *answer {
	c.tb.Helper()
	return c.do(http.MethodGet, path, nil, header...)
}

// post sends a string as it is, and anything else as JSON.
func (c *client) post(path string, body any, header ...string) *answer {
	c.tb.Helper()
	text, ok := body.(string)
	if !ok {
		encoded, err := json.Marshal(body)
		require.NoError(c.tb, err)
		text = string(encoded)
	}
	return c.do(http.MethodPost, path, strings.NewReader(text), header...)
}

// do sends a request. The header is names and values in turn.
func (c *client) do(method, path string, body io.Reader, header ...string) *answer {
	c.tb.Helper()
	request, err := http.NewRequest(method, c.http.URL+path, body)
	require.NoError(c.tb, err)
	for ; len(header) > 0; header = header[2:] {
		request.Header.Add(header[0], header[1])
	}
	response, err := c.http.Client().Do(request)
	require.NoError(c.tb, err)
	defer response.Body.Close()
	a := &answer{Status: response.StatusCode, Header: response.Header}
	a.Body, err = io.ReadAll(response.Body)
	require.NoError(c.tb, err)
	checkAgainstSpec(c.tb, request, a)
	return a
}

func (a *answer) JSON(tb testing.TB) (fields map[string]any) {
	tb.Helper()
	require.NoError(tb, json.Unmarshal(a.Body, &fields), "%.500s", a.Body)
	return fields
}

// has checks the fields that want, a JSON object, names. "absent" stands for no such field.
func (a *answer) has(tb testing.TB, want string) {
	tb.Helper()
	hasFields(tb, a.JSON(tb), want)
}

func hasFields(tb testing.TB, got any, want string) {
	tb.Helper()
	var fields map[string]any
	require.NoError(tb, json.Unmarshal([]byte(want), &fields), want)
	require.IsType(tb, fields, got)
	for name, value := range fields {
		actual, ok := got.(map[string]any)[name]
		if !ok {
			actual = "absent"
		}
		assert.Equal(tb, value, actual, "field %q of %v", name, got)
	}
}

// isProblem checks an error's code, its pointer, and some words of its detail.
func (a *answer) isProblem(tb testing.TB, code, pointer, words string) {
	tb.Helper()
	var problem struct {
		Status                int
		Code, Pointer, Detail string
	}
	require.NoError(tb, json.Unmarshal(a.Body, &problem))
	assert.Equal(tb, code, problem.Code, "%.500s", a.Body)
	assert.Equal(tb, a.Status, problem.Status)
	assert.Equal(tb, pointer, problem.Pointer, "%.500s", a.Body)
	assert.Contains(tb, problem.Detail, words)
	assert.Less(tb, len(a.Body), 1000, "an error must not echo all of its input")
}

type syncBuffer struct {
	mu  sync.Mutex
	buf bytes.Buffer
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.Write(p)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.String()
}
