// Package tests_test uses the built binary as its users do.
package tests_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
)

func TestMain(m *testing.M) { live.Main(m) }

// call sends a POST, or a GET if there is no body.
func call(client *http.Client, url, body string) (status int, answer string, err error) {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	if err != nil {
		return 0, "", err
	}
	response, err := client.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return response.StatusCode, string(text), err
}

func mustCall(tb testing.TB, url, body string) (status int, answer string) {
	tb.Helper()
	status, answer, err := call(http.DefaultClient, url, body)
	require.NoError(tb, err)
	return status, answer
}

const firstMove = `{"position":{"moves":""},"move":"h8"}`
