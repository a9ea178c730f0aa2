package tests_test

import (
	"crypto/x509"
	"encoding/pem"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
)

// startTLS returns a server with a certificate, and an HTTP/2 client that trusts it.
func startTLS(t *testing.T, flags ...string) (*live.Server, *http.Client) {
	t.Helper()
	donor := httptest.NewUnstartedServer(nil) // of both
	donor.EnableHTTP2 = true
	donor.StartTLS()
	t.Cleanup(donor.Close)
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	require.NoError(t, err)
	file := filepath.Join(t.TempDir(), "both.pem")
	require.NoError(t, os.WriteFile(file, append(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: donor.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...), 0o600))

	client := donor.Client()
	client.Timeout = time.Minute // in place of a hang
	return live.Start(t, append(flags, "--tls-cert", file, "--tls-key", file)...), client
}

func TestTLS(t *testing.T) {
	server, client := startTLS(t)
	require.True(t, strings.HasPrefix(server.URL, "https://"))
	_, answer, err := call(client, server.URL+"/v1/move", firstMove)
	require.NoError(t, err)
	assert.Contains(t, answer, `"legal":true`)
}

// Go's HTTP/2 client stops sending at a refusal, and waits for the answer to end.
func TestARefusalOverHTTP2DoesNotWaitForTheBody(t *testing.T) {
	server, client := startTLS(t, "--read-timeout=1h", "--write-timeout=1h")
	response, err := client.Post(server.URL+"/v1/batch", "", strings.NewReader(strings.Repeat(" ", 20<<20)))
	require.NoError(t, err)
	defer response.Body.Close()
	require.Equal(t, 2, response.ProtoMajor)
	answer, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Contains(t, string(answer), `"code":"too_large"`)
}

// pause begins requests whose bodies never come, and returns a count of those that have ended.
func pause(t *testing.T, client *http.Client, url string, requests int) (ended *atomic.Int32) {
	t.Helper()
	ended = new(atomic.Int32)
	for range requests {
		body, writer := io.Pipe()
		t.Cleanup(func() { _ = writer.Close() })
		go func() {
			defer ended.Add(1)
			if response, err := client.Post(url, "", body); err == nil {
				_ = response.Body.Close()
			}
		}()
	}
	return ended
}

// connected returns a client that has a connection of its own already, and so uses just that.
func connected(t *testing.T, server *live.Server, like *http.Client) *http.Client {
	t.Helper()
	client := &http.Client{Transport: like.Transport.(*http.Transport).Clone(), Timeout: like.Timeout}
	_, _, err := call(client, server.URL+"/healthz", "")
	require.NoError(t, err)
	return client
}

func TestOneConnectionCarriesAHundredRequests(t *testing.T) {
	t.Parallel()
	server, client := startTLS(t, append(patient, "--max-connections=1")...)
	pause(t, connected(t, server, client), server.URL+"/v1/move", 100)
	awaitMetric(t, server, "renjud_http_requests_in_flight 100")
}

func TestPausedStreamsAreBoundedAllTogether(t *testing.T) {
	t.Parallel()
	server, client := startTLS(t, append(patient, "--max-connections=10")...)
	pause(t, connected(t, server, client), server.URL+"/v1/move", 100)
	awaitMetric(t, server, "renjud_http_requests_in_flight 100")
	second := pause(t, connected(t, server, client), server.URL+"/v1/move", 90)
	awaitMetric(t, server, "renjud_http_requests_in_flight 90")
	assert.Zero(t, second.Load(), "the oldest gave way")
	status, _, err := call(client, server.URL+"/v1/move", firstMove)
	require.NoError(t, err)
	assert.Equal(t, http.StatusOK, status)
}

func TestJobsThatSendOnlyHeadersGiveWay(t *testing.T) {
	t.Parallel()
	server, client := startTLS(t, append(patient, "--max-connections=8")...)
	ended := pause(t, connected(t, server, client), server.URL+"/v1/game", 6)
	awaitMetric(t, server, "renjud_http_requests_in_flight 6")
	status, _, err := call(client, server.URL+"/v1/game", "h8")
	require.NoError(t, err)
	assert.Equal(t, http.StatusOK, status)
	eventually(t, func() bool { return ended.Load() == 1 })
}
