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
