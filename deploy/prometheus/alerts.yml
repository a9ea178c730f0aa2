groups:
  - name: renjud
    rules:
      - alert: RenjudDown
        expr: absent(up{job="renjud"} == 1)
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: No replica of renjud answers.

      - alert: RenjudReplicaDown
        expr: up{job="renjud"} == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: RenjudRestarting
        expr: changes(process_start_time_seconds{job="renjud"}[15m]) >= 3
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} keeps restarting."

      # One 500 is a bug. The series begins with the first, which increase() alone would miss.
      - alert: RenjudInternalError
        expr: |
          increase(renjud_http_requests_total{job="renjud", code="500"}[10m]) > 0
          or (
            renjud_http_requests_total{job="renjud", code="500"}
            unless last_over_time(renjud_http_requests_total{job="renjud", code="500"}[1h] offset 10m)
          )
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} answered 500 on {{ $labels.route }}. Its log has the cause."

      # /readyz is left out, since it answers 503 in every clean stop.
      - alert: RenjudShedding
        expr: |
          sum by (route) (rate(renjud_http_requests_total{job="renjud", route=~"/v1/.*", code="503"}[5m]))
          / sum by (route) (rate(renjud_http_requests_total{job="renjud"}[5m]))
          > 0.05
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests to {{ $labels.route }} are shed. Add replicas."

      - alert: RenjudSlowMoves
        expr: |
          histogram_quantile(0.99, sum by (instance, le) (
            rate(renjud_http_request_duration_seconds_bucket{job="renjud", route="/v1/move"}[5m])
          )) > 0.05
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} takes over 50 ms on more than one move in a hundred."

      # Time in a queue shows in no histogram of moves, and nothing need be shed.
      - alert: RenjudBacklog
        expr: sum by (instance) (avg_over_time(renjud_waiting_requests{job="renjud"}[5m])) > 3
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} keeps {{ $value | humanize }} batches, files or solves waiting. Add replicas."

      # Nine tenths of the 512 MiB that the container is given.
      - alert: RenjudMemoryHigh
        expr: process_resident_memory_bytes{job="renjud"} > 0.9 * 512 * 1024 * 1024
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} holds {{ $value | humanize1024 }}B of memory."
