package server

import (
	"cmp"
	"net/http"
	"runtime"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/renjud/renjud/internal/version"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

// metrics are the server's Prometheus metrics. The series that a good request touches
// are looked up once, at the start, which also makes them exist from zero.
type metrics struct {
	registry  *prometheus.Registry
	inFlight  atomic.Int64
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	waiting   *prometheus.GaugeVec
	solves    *prometheus.CounterVec
	nodes     *prometheus.CounterVec
	routes    map[string]routeMetrics // by pattern
	rules     []rulesMetrics          // by renju.Rules
}

// routeMetrics are the series of one route.
type routeMetrics struct {
	ok       prometheus.Counter
	byCode   *prometheus.CounterVec
	duration prometheus.Observer
}

// rulesMetrics are the series of one rule set.
type rulesMetrics struct {
	classify prometheus.Observer
	verdicts []prometheus.Counter // by renju.Foul
	boards   prometheus.Counter
}

func newMetrics(registry *prometheus.Registry) *metrics {
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	m := &metrics{registry: registry, routes: map[string]routeMetrics{}}

	factory.NewGauge(prometheus.GaugeOpts{
		Name: "renjud_build_info", Help: "Always 1; the labels say which build is running.",
		ConstLabels: prometheus.Labels{"version": version.String(), "goversion": runtime.Version()},
	}).Set(1)
	factory.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "renjud_http_requests_in_flight", Help: "Requests being answered.",
	}, func() float64 { return float64(m.inFlight.Load()) })
	m.requests = factory.NewCounterVec(prometheus.CounterOpts{
		Name: "renjud_http_requests_total", Help: "Requests answered, by route and status code; 499 is for those whose client hung up.",
	}, []string{"route", "code"})
	m.durations = factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "renjud_http_request_duration_seconds", Help: "Time to read and answer a request, by route.",
		Buckets: []float64{5e-6, 1e-5, 25e-6, 5e-5, 1e-4, 25e-5, 5e-4, 1e-3, 25e-4, 5e-3, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10},
	}, []string{"route"})

	m.waiting = factory.NewGaugeVec(prometheus.GaugeOpts{
		Name: "renjud_waiting_requests", Help: "Requests that wait for a place as a job, a turn on a core, memory, the solver or a connection.",
	}, []string{"resource"})

	classify := factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "renjud_classify_duration_seconds", Help: "Time that the core takes to judge one move and list its shapes.",
		Buckets: []float64{25e-9, 5e-8, 1e-7, 25e-8, 5e-7, 1e-6, 25e-7, 5e-6, 1e-5, 1e-4, 1e-3, .01},
	}, []string{"rules"})
	verdicts := factory.NewCounterVec(prometheus.CounterOpts{
		Name: "renjud_verdicts_total", Help: "Moves judged; the outcome is legal, or the reason why not.",
	}, []string{"rules", "outcome"})
	boards := factory.NewCounterVec(prometheus.CounterOpts{
		Name: "renjud_boards_total", Help: "Boards judged by /v1/forbidden.",
	}, []string{"rules"})
	for _, rules := range renju.AllRules() {
		outcomes := []prometheus.Counter{renju.NoFoul: verdicts.WithLabelValues(rules.String(), "legal")}
		for foul := renju.NoFoul + 1; foul <= renju.DoubleThree; foul++ {
			outcomes = append(outcomes, verdicts.WithLabelValues(rules.String(), foul.String()))
		}
		m.rules = append(m.rules, rulesMetrics{classify.WithLabelValues(rules.String()), outcomes, boards.WithLabelValues(rules.String())})
	}
	m.addRoute(noRoute)
	m.addSolver(factory)
	return m
}

func (m *metrics) addSolver(factory promauto.Factory) {
	m.solves = factory.NewCounterVec(prometheus.CounterOpts{
		Name: "renjud_solves_total", Help: "Answers of /v1/solve, by mode and result.",
	}, []string{"mode", "result"})
	m.nodes = factory.NewCounterVec(prometheus.CounterOpts{
		Name: "renjud_solver_nodes_total", Help: "The nodes that the solver's answers report, by route.",
	}, []string{"route"})
	for mode := solve.VCF; mode <= solve.VCT; mode++ {
		for result := solve.Unknown; result <= solve.None; result++ {
			m.solves.WithLabelValues(mode.String(), result.String())
		}
	}
	m.nodes.WithLabelValues(solveRoute)
	m.nodes.WithLabelValues(solveMovesRoute)
	m.nodes.WithLabelValues(reviewRoute)
}

func (m *metrics) observeSearch(route string, found *wire.Found) {
	m.nodes.WithLabelValues(route).Add(float64(found.Nodes))
	if s := found.Solution; s != nil {
		m.solves.WithLabelValues(s.Mode.String(), s.Result.String()).Inc()
	}
}

// noRoute is the label of requests that match no route, which keeps labels bounded.
const noRoute = "none"

func (m *metrics) addRoute(pattern string) {
	byCode := m.requests.MustCurryWith(prometheus.Labels{"route": pattern})
	m.routes[pattern] = routeMetrics{byCode.WithLabelValues("200"), byCode, m.durations.WithLabelValues(pattern)}
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

func (m *metrics) observeVerdict(rules renju.Rules, foul renju.Foul, took time.Duration) {
	m.rules[rules].classify.Observe(took.Seconds())
	m.rules[rules].verdicts[foul].Inc()
}

// measure is the middleware that counts and times each request, even one whose answer is cut off.
// A short answer is sent before a hang-up can be known, so it never counts as one.
func (m *metrics) measure(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		x := w.(*exchange)
		start := time.Since(epoch)
		m.inFlight.Add(1)
		defer func() {
			m.inFlight.Add(-1)
			route := m.routes[cmp.Or(r.Pattern, noRoute)]
			if x.outcome() == http.StatusOK {
				route.ok.Inc()
			} else {
				route.byCode.WithLabelValues(strconv.Itoa(x.outcome())).Inc()
			}
			route.duration.Observe((time.Since(epoch) - start).Seconds())
		}()
		next.ServeHTTP(x, r)
	})
}
