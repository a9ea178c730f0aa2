# Unit tests of the alerts, for "promtool test rules". Each has a series that must
# fire and one that must not. Samples are a minute apart.
rule_files:
  - alerts.yml

tests:
  - name: one replica stops, and then the other
    interval: 1m
    input_series:
      - series: up{job="renjud", instance="a"}
        values: 1 0x20
      - series: up{job="renjud", instance="b"}
        values: 1x9 0x10
    alert_rule_test:
      - { alertname: RenjudReplicaDown, eval_time: 5m }
      - alertname: RenjudReplicaDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, job: renjud, instance: a }
            exp_annotations: { summary: a does not answer. }
      - { alertname: RenjudDown, eval_time: 9m }
      - alertname: RenjudDown
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: No replica of renjud answers. }

  - name: there is no replica to scrape
    interval: 1m
    input_series:
      - series: up{job="other"}
        values: 1x5
    alert_rule_test:
      - alertname: RenjudDown
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: No replica of renjud answers. }

  - name: three restarts are a loop, and one is an upgrade
    interval: 1m
    input_series:
      - series: process_start_time_seconds{job="renjud", instance="a"}
        values: 0 0 100 100 200 200 300 300
      - series: process_start_time_seconds{job="renjud", instance="b"}
        values: 0 0 100x5
    alert_rule_test:
      - alertname: RenjudRestarting
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: warning, job: renjud, instance: a }
            exp_annotations: { summary: a keeps restarting. }

  - name: the first 500 fires, and so does a later one, but not a gap in the scrapes
    interval: 1m
    input_series:
      - series: renjud_http_requests_total{job="renjud", instance="a", route="/v1/game", code="500"}
        values: _x5 1x24 2x14 stale _x9 2x10
      - series: renjud_http_requests_total{job="renjud", instance="a", route="/v1/game", code="422"}
        values: 0+10x60
    alert_rule_test:
      - { alertname: RenjudInternalError, eval_time: 4m }
      - alertname: RenjudInternalError
        eval_time: 6m
        exp_alerts: &internal-error
          - exp_labels: { severity: warning, job: renjud, instance: a, route: /v1/game, code: "500" }
            exp_annotations: { summary: a answered 500 on /v1/game. Its log has the cause. }
      - { alertname: RenjudInternalError, eval_time: 25m }
      - { alertname: RenjudInternalError, eval_time: 32m, exp_alerts: *internal-error }
      - { alertname: RenjudInternalError, eval_time: 58m }

  - name: shedding is counted by route, and a failing readiness check is none
    interval: 1m
    input_series:
      - series: renjud_http_requests_total{job="renjud", route="/v1/solve", code="200"}
        values: 0+90x20
      - series: renjud_http_requests_total{job="renjud", route="/v1/solve", code="503"}
        values: 0+10x20
      - series: renjud_http_requests_total{job="renjud", route="/v1/batch", code="200"}
        values: 0+990x20
      - series: renjud_http_requests_total{job="renjud", route="/v1/batch", code="503"}
        values: 0+10x20
      - series: renjud_http_requests_total{job="renjud", route="/readyz", code="503"}
        values: 0+10x20
    alert_rule_test:
      - { alertname: RenjudShedding, eval_time: 9m }
      - alertname: RenjudShedding
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, route: /v1/solve }
            exp_annotations: { summary: 10% of requests to /v1/solve are shed. Add replicas. }

  - name: slow moves fire, and slow solves do not
    interval: 1m
    input_series:
      - series: renjud_http_request_duration_seconds_bucket{job="renjud", instance="a", route="/v1/move", le="0.05"}
        values: 0+980x20
      - series: renjud_http_request_duration_seconds_bucket{job="renjud", instance="a", route="/v1/move", le="0.1"}
        values: 0+1000x20
      - series: renjud_http_request_duration_seconds_bucket{job="renjud", instance="a", route="/v1/move", le="+Inf"}
        values: 0+1000x20
      - series: renjud_http_request_duration_seconds_bucket{job="renjud", instance="b", route="/v1/move", le="0.05"}
        values: 0+995x20
      - series: renjud_http_request_duration_seconds_bucket{job="renjud", instance="b", route="/v1/move", le="0.1"}
        values: 0+1000x20
      - series: renjud_http_request_duration_seconds_bucket{job="renjud", instance="b", route="/v1/move", le="+Inf"}
        values: 0+1000x20
      - series: renjud_http_request_duration_seconds_bucket{job="renjud", instance="b", route="/v1/solve", le="+Inf"}
        values: 0+1000x20
    alert_rule_test:
      - alertname: RenjudSlowMoves
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, instance: a }
            exp_annotations: { summary: a takes over 50 ms on more than one move in a hundred. }

  - name: eight batch clients on two cores are a backlog, and one burst is not
    interval: 1m
    input_series:
      - series: renjud_waiting_requests{job="renjud", instance="a", resource="turn"}
        values: 6x20
      - series: renjud_waiting_requests{job="renjud", instance="a", resource="memory"}
        values: 0x20
      - series: renjud_waiting_requests{job="renjud", instance="b", resource="turn"}
        values: 0x8 12 0x10
    alert_rule_test:
      - { alertname: RenjudBacklog, eval_time: 4m }
      - alertname: RenjudBacklog
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: warning, instance: a }
            exp_annotations: { summary: "a keeps 6 batches, files or solves waiting. Add replicas." }

  - name: 480 MiB is close to the limit, and 400 MiB is not
    interval: 1m
    input_series:
      - series: process_resident_memory_bytes{job="renjud", instance="a"}
        values: 503316480x10
      - series: process_resident_memory_bytes{job="renjud", instance="b"}
        values: 419430400x10
    alert_rule_test:
      - alertname: RenjudMemoryHigh
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, job: renjud, instance: a }
            exp_annotations: { summary: a holds 480MiB of memory. }
