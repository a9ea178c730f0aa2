package server

import (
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
	"github.com/renjud/renjud/pkg/renju"
)

// metrics are the server's Prometheus metrics. The series that a good request touches
// are looked up once, at the start, which also makes them exist from zero.
type metrics struct {
	registry  *prometheus.Registry
	epoch     time.Time // durations are measured from here, on the monotonic clock alone
	inFlight  atomic.Int64
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	classify  [renju.Freestyle + 1]prometheus.Observer
	verdicts  [renju.Freestyle + 1][renju.DoubleThree + 1]prometheus.Counter
}

func newMetrics(registry *prometheus.Registry) *metrics {
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	m := &metrics{registry: registry, epoch: time.Now()}

	factory.NewGauge(prometheus.GaugeOpts{
		Name: "renjud_build_info", Help: "Always 1; the labels say which build is running.",
		ConstLabels: prometheus.Labels{"version": version.String(), "goversion": runtime.Version()},
	}).Set(1)
	factory.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "renjud_http_requests_in_flight", Help: "Requests being answered.",
	}, func() float64 { return float64(m.inFlight.Load()) })
	m.requests = factory.NewCounterVec(prometheus.CounterOpts{
		Name: "renjud_http_requests_total", Help: "Requests answered, by route and status code.",
	}, []string{"route", "code"})
	m.durations = factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "renjud_http_request_duration_seconds", Help: "Time to read and answer a request, by route.",
		Buckets: []float64{5e-6, 1e-5, 25e-6, 5e-5, 1e-4, 25e-5, 5e-4, 1e-3, 25e-4, 5e-3, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10},
	}, []string{"route"})

	classify := factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "renjud_classify_duration_seconds", Help: "Time that the core takes to judge one move and list its shapes.",
		Buckets: []float64{25e-9, 5e-8, 1e-7, 25e-8, 5e-7, 1e-6, 25e-7, 5e-6, 1e-5, 1e-4, 1e-3, .01},
	}, []string{"rules"})
	verdicts := factory.NewCounterVec(prometheus.CounterOpts{
		Name: "renjud_verdicts_total", Help: "Moves judged; the outcome is legal, or the reason why not.",
	}, []string{"rules", "outcome"})
	for i := range m.verdicts {
		rules := renju.Rules(i).String()
		m.classify[i] = classify.WithLabelValues(rules)
		m.verdicts[i][renju.NoFoul] = verdicts.WithLabelValues(rules, "legal")
		for foul := renju.GameOver; foul <= renju.DoubleThree; foul++ {
			m.verdicts[i][foul] = verdicts.WithLabelValues(rules, foul.String())
		}
	}
	return m
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

func (m *metrics) observeVerdict(rules renju.Rules, foul renju.Foul, took time.Duration) {
	m.classify[rules].Observe(took.Seconds())
	m.verdicts[rules][foul].Inc()
}

// routeMetrics are the series of one route.
type routeMetrics struct {
	ok       prometheus.Counter
	byCode   *prometheus.CounterVec
	duration prometheus.Observer
}

func (m *metrics) route(label string) *routeMetrics {
	byCode := m.requests.MustCurryWith(prometheus.Labels{"route": label})
	return &routeMetrics{byCode.WithLabelValues("200"), byCode, m.durations.WithLabelValues(label)}
}

func (m *routeMetrics) record(status int, took time.Duration) {
	if status == http.StatusOK {
		m.ok.Inc()
	} else {
		m.byCode.WithLabelValues(strconv.Itoa(status)).Inc()
	}
	m.duration.Observe(took.Seconds())
}
