package deploy

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
)

func promtool(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	command := exec.Command(need.Program(t, "promtool"), args...)
	command.Dir = need.Repo(t, "deploy/prometheus")
	return command
}

func scrape(t *testing.T) string {
	t.Helper()
	_, metrics := get(t, live.Start(t).URL+"/metrics")
	require.Contains(t, metrics, "renjud_build_info")
	return metrics
}

func TestPromtoolAcceptsTheMetrics(t *testing.T) {
	command := promtool(t, "check", "metrics")
	command.Stdin = strings.NewReader(scrape(t))
	run(t, command)
}

func TestPromtoolAcceptsTheSettingsAndTheirRules(t *testing.T) {
	assert.Contains(t, run(t, promtool(t, "check", "config", "prometheus.yml")), "alerts.yml")
}

func TestAlertsPassTheirUnitTests(t *testing.T) {
	for _, alert := range alerts(t) {
		assert.Contains(t, read(t, "deploy/prometheus/alerts_test.yml"), "alertname: "+alert.Alert+"\n")
	}
	run(t, promtool(t, "test", "rules", "alerts_test.yml"))
}

// The pod's labels go through the rule with which Prometheus' example settings and Helm chart scrape annotated pods.
func TestPodsAreScrapedUnderTheJobThatQueriesAskFor(t *testing.T) {
	var deployment struct {
		Spec struct {
			Template struct {
				Metadata struct{ Labels map[string]string }
			}
		}
	}
	decode(t, "deploy/kubernetes/deployment.yaml", &deployment)
	var labels strings.Builder
	for name, value := range deployment.Spec.Template.Metadata.Labels {
		fmt.Fprintf(&labels, "__meta_kubernetes_pod_label_%s: %q,", regexp.MustCompile(`\W`).ReplaceAllString(name, "_"), value)
	}
	settings := write(t, "prometheus.yml", `scrape_configs: [{job_name: kubernetes-pods,
  static_configs: [{targets: ["127.0.0.1:9090"], labels: {`+labels.String()+`}}],
  relabel_configs: [{action: labelmap, regex: "__meta_kubernetes_pod_label_(.+)"}]}]`)
	out, err := promtool(t, "check", "service-discovery", "--timeout=1s", settings, "kubernetes-pods").Output()
	require.NoError(t, err)
	var targets []struct{ Labels map[string]string }
	require.NoError(t, json.Unmarshal(out, &targets))
	require.Len(t, targets, 1)
	assert.Equal(t, "renjud", targets[0].Labels["job"])
}

func TestEveryAlertIsDocumented(t *testing.T) {
	for _, alert := range alerts(t) {
		assert.Contains(t, read(t, "docs/deployment.md"), "`"+alert.Alert+"`")
	}
}

func TestDashboardQueriesAreValid(t *testing.T) {
	var rules strings.Builder
	for i, query := range dashboardQueries(t) {
		query = strings.ReplaceAll(query, "$__rate_interval", "1m")
		fmt.Fprintf(&rules, "{record: query%d, expr: %q},", i, query)
	}
	run(t, promtool(t, "check", "rules", write(t, "rules.yml", "groups: [{name: dashboard, rules: ["+rules.String()+"]}]")))
}

// Enough of PromQL to find the metrics and labels in a query.
var (
	// A function or a keyword is followed by a space or a bracket, and a metric by
	// its matchers, of which the job is always one.
	selector = regexp.MustCompile(`(\w+)\{([^}]*)\}`)
	matcher  = regexp.MustCompile(`(\w+)(=~|=)"([^"]*)"`)
	grouping = regexp.MustCompile(`by \(([^)]*)\)`)
	syntax   = regexp.MustCompile(`\w+\(|\[[^]]*\]|\b(sum|count|or|unless|offset \w+)\b`)
)

func TestQueriesNameOnlyWhatIsExported(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the process metrics differ from system to system")
	}
	metrics := strings.Split(scrape(t)+"up 1", "\n") // Prometheus adds up itself
	queries := dashboardQueries(t)
	for _, alert := range alerts(t) {
		queries = append(queries, alert.Expr)
	}
	for _, query := range queries {
		rest := query
		for _, known := range []*regexp.Regexp{selector, grouping, syntax} {
			rest = known.ReplaceAllString(rest, "")
		}
		assert.NotRegexp(t, `[a-zA-Z]`, rest, "a metric without matchers, or syntax new to this test, in %s", query)

		for _, found := range selector.FindAllStringSubmatch(query, -1) {
			assert.Contains(t, found[2], `job="renjud"`, query)
			assert.True(t, exported(metrics, found[1], labelsOf(query, found[2])), "no series fits %s in %s", found[0], query)
		}
	}
}

// labelsOf returns the labels that a query asks of one metric, each with a pattern for its value.
func labelsOf(query, matchers string) map[string]string {
	labels := map[string]string{}
	for _, found := range grouping.FindAllStringSubmatch(query, -1) {
		for label := range strings.SplitSeq(found[1], ", ") {
			labels[label] = ".*"
		}
	}
	for _, found := range matcher.FindAllStringSubmatch(matchers, -1) {
		labels[found[1]] = found[3]
	}
	if _, ok := labels["code"]; ok {
		labels["code"] = ".*" // a status has no series until it has been sent
	}
	delete(labels, "job") // Prometheus adds these two
	delete(labels, "instance")
	return labels
}

func exported(metrics []string, name string, labels map[string]string) bool {
	return slices.ContainsFunc(metrics, func(line string) bool {
		if !strings.HasPrefix(line, name+"{") && !strings.HasPrefix(line, name+" ") {
			return false
		}
		for label, value := range labels {
			if !regexp.MustCompile(`[{,]` + label + `="(` + value + `)"`).MatchString(line) {
				return false
			}
		}
		return true
	})
}

type alert struct{ Alert, Expr string }

func alerts(t *testing.T) (all []alert) {
	t.Helper()
	var file struct{ Groups []struct{ Rules []alert } }
	decode(t, "deploy/prometheus/alerts.yml", &file)
	for _, group := range file.Groups {
		all = append(all, group.Rules...)
	}
	require.NotEmpty(t, all)
	return all
}

var labelValues = regexp.MustCompile(`^label_values\((.*), (\w+)\)$`)

// dashboardQueries returns the queries of the panels, and of the variables as PromQL.
func dashboardQueries(t *testing.T) (queries []string) {
	t.Helper()
	var dashboard struct {
		Panels     []struct{ Targets []struct{ Expr string } }
		Templating struct {
			List []struct{ Type, Query string }
		}
	}
	decode(t, "deploy/grafana/dashboard.json", &dashboard)
	require.NotEmpty(t, dashboard.Panels)
	for _, panel := range dashboard.Panels {
		require.NotEmpty(t, panel.Targets)
		for _, target := range panel.Targets {
			queries = append(queries, target.Expr)
		}
	}
	for _, variable := range dashboard.Templating.List {
		if variable.Type == "query" {
			queries = append(queries, labelValues.ReplaceAllString(variable.Query, "count by ($2) ($1)"))
		}
	}
	return queries
}
