package server_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/sample"
)

// BenchmarkBatch is the path of a verdict without the network, for profiling.
func BenchmarkBatch(b *testing.B) {
	items := sample.MoveRequests(b)
	server, body := newClient(b).server, fmt.Sprintf(`{"requests":[%s]}`, strings.Join(items, ","))
	sample.BestPass(b, len(items), "ns/verdict", func() {
		recorder := &httptest.ResponseRecorder{}
		server.ServeHTTP(recorder, httptest.NewRequest(http.MethodPost, "/v1/batch", strings.NewReader(body)))
		require.Equal(b, http.StatusOK, recorder.Code)
	})
}
