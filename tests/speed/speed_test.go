// Package speed_test measures the running service. It has benchmarks only, and each
// prints its own table; see docs/performance.md.
package speed_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
)

const bareVariable = "RENJUD_SPEED_BARE"

func TestMain(m *testing.M) {
	if os.Getenv(bareVariable) != "" {
		serveBare()
	}
	live.Main(m)
}

// serveBare is the floor: net/http, reading the body and writing a constant.
func serveBare() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err == nil {
		fmt.Println("http://" + listener.Addr().String())
		constant := []byte(`{"legal":true}`)
		err = http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			w.Header().Set("Content-Type", "application/json")
			_, _ = w.Write(constant)
		}))
	}
	panic(err)
}

// startBare runs serveBare in a process of its own.
func startBare(b *testing.B) (url string, pid int) {
	b.Helper()
	command := exec.Command(os.Args[0])
	command.Env = append(os.Environ(), bareVariable+"=1")
	stdout, err := command.StdoutPipe()
	require.NoError(b, err)
	require.NoError(b, command.Start())
	b.Cleanup(func() { _, _ = command.Process.Kill(), command.Wait() })
	_, err = fmt.Fscan(stdout, &url)
	require.NoError(b, err)
	return url, command.Process.Pid
}

// A table gathers samples by name, and prints each median with its range.
type table struct {
	names   []string
	samples map[string][]float64
}

func (t *table) add(name string, value float64) {
	if t.samples == nil {
		t.samples = map[string][]float64{}
	}
	if t.samples[name] == nil {
		t.names = append(t.names, name)
	}
	t.samples[name] = append(t.samples[name], value)
}

func (t *table) print() {
	for _, name := range t.names {
		sorted := slices.Sorted(slices.Values(t.samples[name]))
		fmt.Printf("%-58s %10.2f   (%.2f to %.2f)\n", name, sorted[len(sorted)/2], sorted[0], sorted[len(sorted)-1])
	}
}
