package deploy

import (
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
)

var (
	setting = regexp.MustCompile(`RENJUD_\w+|--[a-z][\w-]*`)
	// The flags on these lines belong to other programs.
	foreign = regexp.MustCompile(`(?m)^(FROM|RUN|COPY|HEALTHCHECK|docker|buildah|git|goreleaser) .*`)
)

func serveHelp(t *testing.T) string {
	t.Helper()
	return run(t, exec.Command(live.Binary(t), "serve", "--help"))
}

func TestEveryFlagAndVariableExists(t *testing.T) {
	known := setting.FindAllString(serveHelp(t), -1)
	check := func(name string) {
		for _, used := range setting.FindAllString(foreign.ReplaceAllString(read(t, name), ""), -1) {
			assert.Contains(t, known, used, "in %s", name)
		}
	}
	check("docs/deployment.md")
	require.NoError(t, fs.WalkDir(os.DirFS(need.Repo(t, ".")), "deploy", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			check(name)
		}
		return err
	}))
}

// The linker ignores a stamp for a variable that does not exist.
func TestReleaseBuildsStampTheVersion(t *testing.T) {
	stamp := regexp.MustCompile(`-X \S+?=`)
	flag := stamp.FindString(read(t, "deploy/Dockerfile"))
	assert.Equal(t, flag, stamp.FindString(read(t, ".goreleaser.yaml")))

	dir := t.TempDir()
	run(t, exec.Command("go", "build", "-o", dir, "-ldflags", "-s -w "+flag+"v1.2.3", need.Repo(t, "cmd/renjud")))
	assert.Equal(t, "renjud v1.2.3\n", run(t, exec.Command(filepath.Join(dir, "renjud"), "--version")))
}

// timeToStop returns the longest that renjud takes to stop, with these variables set.
func timeToStop(t *testing.T, variables map[string]string) (total time.Duration) {
	t.Helper()
	for flag, variable := range map[string]string{"--drain-delay": "RENJUD_DRAIN_DELAY", "--shutdown-timeout": "RENJUD_SHUTDOWN_TIMEOUT"} {
		value, ok := variables[variable]
		if !ok {
			value = regexp.MustCompile(flag + `=(\S+)`).FindStringSubmatch(serveHelp(t))[1]
		}
		duration, err := time.ParseDuration(value)
		require.NoError(t, err)
		total += duration
	}
	return total
}

func TestThePodsSettingsSuitTheBinary(t *testing.T) {
	type probe struct {
		HTTPGet struct{ Path string } `yaml:"httpGet"`
	}
	var deployment struct {
		Spec struct {
			Template struct {
				Spec struct {
					Grace      int `yaml:"terminationGracePeriodSeconds"`
					Containers [1]struct {
						Env       []struct{ Name, Value string }
						Readiness probe `yaml:"readinessProbe"`
						Liveness  probe `yaml:"livenessProbe"`
					}
				}
			}
		}
	}
	decode(t, "deploy/kubernetes/deployment.yaml", &deployment)
	pod := deployment.Spec.Template.Spec
	variables := map[string]string{}
	for _, variable := range pod.Containers[0].Env {
		variables[variable.Name] = variable.Value
		t.Setenv(variable.Name, variable.Value)
	}
	assert.Less(t, timeToStop(t, variables), time.Duration(pod.Grace)*time.Second)

	server := live.Start(t, "--listen=127.0.0.1:0", "--admin-listen=127.0.0.1:0")
	for _, probe := range []probe{pod.Containers[0].Readiness, pod.Containers[0].Liveness} {
		status, body := get(t, server.URL+probe.HTTPGet.Path)
		assert.Equal(t, http.StatusOK, status)
		assert.JSONEq(t, `{"status": "ok"}`, body)
	}
}

func TestComposeFileIsValidAndSuitsTheBinary(t *testing.T) {
	compose := need.Program(t, "docker-compose")
	var project struct {
		Services map[string]struct {
			Build       struct{ Context, Dockerfile string }
			Environment map[string]string
			Grace       time.Duration `yaml:"stop_grace_period"`
		}
	}
	resolved := run(t, exec.Command(compose, "--file", need.Repo(t, "deploy/compose.yaml"), "config"))
	require.NoError(t, yaml.NewDecoder(strings.NewReader(resolved)).Decode(&project))

	renjud := project.Services["renjud"]
	assert.FileExists(t, filepath.Join(renjud.Build.Context, renjud.Build.Dockerfile))
	assert.Less(t, timeToStop(t, renjud.Environment), renjud.Grace)
	assert.Contains(t, read(t, "deploy/prometheus/prometheus.yml"), `"renjud`+renjud.Environment["RENJUD_ADMIN_LISTEN"]+`"`)
}
