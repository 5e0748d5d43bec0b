global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: kittycorner
    # Docker's DNS lists every copy of a service.
    dns_sd_configs:
      - {names: [gateway], type: A, port: 9100, refresh_interval: 15s}
      - {names: [lobby, table, timer, scoreboard, computer], type: A, port: 8000, refresh_interval: 15s}
    relabel_configs:
      - {source_labels: [__meta_dns_name], target_label: service}

  - job_name: nats
    static_configs:
      - targets: ["nats-exporter:7777"]
