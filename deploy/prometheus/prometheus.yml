global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  # The alerts and the dashboard look for this job name.
  - job_name: renjud
    static_configs:
      - targets: ["renjud:9090"]
