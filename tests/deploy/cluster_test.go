//go:build unix

package deploy

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
)

// A cluster is two replicas behind nginx, which runs on deploy/nginx.conf with
// nothing changed but the three addresses and the path of its log.
type cluster struct {
	url      string
	replicas [2]*live.Server
}

func startCluster(t *testing.T) *cluster {
	t.Helper()
	c := &cluster{replicas: [2]*live.Server{live.Start(t), live.Start(t)}}
	c.url = startProxy(t, c.address(0), c.address(1))
	return c
}

// startProxy runs nginx in front of two addresses, and returns its URL. The changes are texts and what to put in their place.
func startProxy(t *testing.T, first, second string, changes ...string) string {
	t.Helper()
	nginx, front := need.Program(t, "nginx", "/usr/sbin/nginx"), freeAddress(t)
	settings := read(t, "deploy/nginx.conf")
	changes = append(changes, "127.0.0.1:8080", front, "127.0.0.1:8081", first, "127.0.0.1:8082", second, accessLog, os.DevNull)
	for i := 0; i < len(changes); i += 2 {
		require.Contains(t, settings, changes[i])
	}
	startNginx(t, nginx, strings.NewReplacer(changes...).Replace(settings))
	await(t, "nginx to listen", func() bool {
		conn, err := net.Dial("tcp", front)
		return err == nil && conn.Close() == nil
	})
	return "http://" + front
}

const accessLog = "/var/log/nginx/access.log"

// mainSettings keep all of nginx's files in its prefix folder.
const mainSettings = `
daemon off;
worker_processes 2;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include %q;
}
`

func startNginx(t *testing.T, nginx, settings string) {
	t.Helper()
	main := fmt.Sprintf(mainSettings, write(t, "renjud.conf", settings))
	if os.Geteuid() == 0 {
		main += "user root;\n" // or else the workers could not enter the temporary folder
	}
	flags := []string{"-e", "stderr", "-p", t.TempDir(), "-c", write(t, "nginx.conf", main)}

	var log bytes.Buffer
	command := exec.Command(nginx, flags...)
	command.Stderr = &log
	require.NoError(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM) // it may never have started properly
		if err := command.Wait(); err != nil || t.Failed() {
			t.Errorf("nginx ended with %v. Its log ends:\n%s", command.ProcessState, log.Bytes()[max(0, log.Len()-4000):])
		}
	})
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func (c *cluster) address(replica int) string {
	return strings.TrimPrefix(c.replicas[replica].URL, "http://")
}

func (c *cluster) signal(t *testing.T, replica int, signal syscall.Signal) {
	t.Helper()
	require.NoError(t, c.replicas[replica].Process.Signal(signal))
}

func (c *cluster) restart(t *testing.T, replica int) {
	t.Helper()
	c.replicas[replica] = live.Start(t, "--listen", c.address(replica))
}

// awaitTraffic waits until nginx has given the replica a move to judge.
func (c *cluster) awaitTraffic(t *testing.T, replica int) {
	t.Helper()
	const series = `renjud_http_requests_total{code="200",route="/v1/move"} `
	await(t, "a replica to be sent moves", func() bool {
		_, metrics := get(t, c.replicas[replica].URL+"/metrics")
		return strings.Contains(metrics, series) && !strings.Contains(metrics, series+"0\n")
	})
}

// timeout bounds every wait. It is long enough for the busiest machine.
const timeout = time.Minute

// await polls until done. Unlike require.Eventually it stays on the test's
// goroutine, so done may fail the test.
func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(timeout); !done(); time.Sleep(10 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "gave up waiting for %s", what)
	}
}
