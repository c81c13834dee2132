# Scrapes one studio. The file beside this one that is named token holds its BOWERBIRD_METRICS_TOKEN.
rule_files:
  - alerts.yml

scrape_configs:
  - job_name: bowerbird
    scrape_interval: 30s
    metrics_path: /q/metrics
    authorization:
      credentials_file: token
    static_configs:
      - targets: ["localhost:7860"]
