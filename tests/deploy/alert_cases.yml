# For `promtool test rules`: each alert is quiet while all is well, and fires when it isn't.
rule_files: [../../deploy/prometheus/alerts.yml]

tests:
  - name: the last copy of a service stops answering or leaves DNS
    interval: 1m
    input_series:
      - {series: 'up{service="gateway", instance="a"}', values: 1x20}
      - {series: 'up{service="gateway", instance="b"}', values: 0x20}
      - {series: 'up{service="lobby"}', values: 1x20}
      - {series: 'up{service="table"}', values: 1x9 0x10}
      - {series: 'up{service="timer"}', values: 1x9 stale}
      - {series: 'up{service="scoreboard"}', values: 1x20}
      - {series: 'up{service="computer"}', values: 1x20}
    alert_rule_test:
      - {alertname: ServiceDown, eval_time: 9m}
      - alertname: ServiceDown
        eval_time: 12m
        exp_alerts:
          - exp_labels: {service: table, severity: critical}
            exp_annotations: {summary: No copy of table answers.}
          - exp_labels: {service: timer, severity: critical}
            exp_annotations: {summary: No copy of timer answers.}

  - name: PostgreSQL blinks, and later stays down
    interval: 15s
    input_series:
      - {series: 'kittycorner_ready{needs="table"}', values: 1x60}
      - {series: 'kittycorner_ready{needs="lobby", instance="a"}', values: 1x3 0x2 1x32 0x20}
      - {series: 'kittycorner_ready{needs="lobby", instance="b"}', values: 1x3 0x2 1x32 0x20}
      - {series: kittycorner_timers_overdue_seconds, values: 0x3 15 30 45 0x32 15+15x20}
    alert_rule_test:
      - {alertname: NotReady, eval_time: 2m}
      - {alertname: TimersOverdue, eval_time: 2m}
      - alertname: NotReady
        eval_time: 14m
        exp_alerts:
          - exp_labels: {needs: lobby, severity: critical}
            exp_annotations: {summary: A gateway finds no copy of lobby ready.}
      - alertname: TimersOverdue
        eval_time: 14m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Turns have run out, and nothing has ended them."}

  - name: a clock drifts a little, and then jumps either way
    interval: 1m
    input_series:
      - {series: 'kittycorner_clock_skew_seconds{against="monotonic"}', values: 0.5x9 3600x10}
      - {series: 'kittycorner_clock_skew_seconds{against="another_host"}', values: -0.5x9 -3600x10}
    alert_rule_test:
      - {alertname: ClockSkewed, eval_time: 9m}
      - alertname: ClockSkewed
        eval_time: 12m
        exp_alerts:
          - exp_labels: {against: monotonic, severity: warning}
            exp_annotations: {summary: A host's clock is over 5 seconds out.}
          - exp_labels: {against: another_host, severity: warning}
            exp_annotations: {summary: A host's clock is over 5 seconds out.}

  - name: NATS fills up, and then its exporter stops
    interval: 1m
    input_series:
      - {series: 'gnatsd_varz_jetstream_stats_storage{server_id="a"}', values: 60+1x30 stale}
      - {series: 'gnatsd_varz_jetstream_config_max_storage{server_id="a"}', values: 100x30 stale}
    alert_rule_test:
      - {alertname: NatsStoreFilling, eval_time: 20m}
      - {alertname: NatsStoreUnwatched, eval_time: 30m}
      - alertname: NatsStoreFilling
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: NATS has used over 80% of its max_file_store.}
      - alertname: NatsStoreUnwatched
        eval_time: 45m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: Nothing reports how full NATS is.}

  - name: a brief outage passes, and a lasting one alerts
    interval: 15s
    input_series:
      - {series: kittycorner_outages_total, values: 0x3 40x35 40+5x40}
    alert_rule_test:
      - {alertname: RequestsFailing, eval_time: 4m}
      - alertname: RequestsFailing
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: The gateways keep answering 503.}

  - name: everything is quick for ten minutes, and then slow
    interval: 1m
    input_series:
      - {series: 'kittycorner_move_seconds_bucket{le="0.1"}', values: 0+60x10 600x20}
      - {series: 'kittycorner_move_seconds_bucket{le="1"}', values: 0+60x31}
      - {series: 'kittycorner_move_seconds_bucket{le="+Inf"}', values: 0+60x31}
      - {series: 'kittycorner_follower_lag_seconds_bucket{follower="timer", le="1"}', values: 0+60x10 600x20}
      - {series: 'kittycorner_follower_lag_seconds_bucket{follower="timer", le="5"}', values: 0+60x31}
      - {series: 'kittycorner_follower_lag_seconds_bucket{follower="timer", le="+Inf"}', values: 0+60x31}
      - {series: 'kittycorner_computer_wait_seconds_bucket{le="1"}', values: 0+60x10 600x20}
      - {series: 'kittycorner_computer_wait_seconds_bucket{le="5"}', values: 0+60x31}
      - {series: 'kittycorner_computer_wait_seconds_bucket{le="+Inf"}', values: 0+60x31}
      - {series: 'kittycorner_timer_lateness_seconds_bucket{le="1"}', values: 0+60x10 600x20}
      - {series: 'kittycorner_timer_lateness_seconds_bucket{le="5"}', values: 0+60x31}
      - {series: 'kittycorner_timer_lateness_seconds_bucket{le="+Inf"}', values: 0+60x31}
    alert_rule_test:
      - {alertname: MovesSlow, eval_time: 10m}
      - {alertname: FollowerBehind, eval_time: 10m}
      - {alertname: TimersLate, eval_time: 10m}
      - {alertname: ComputerBehind, eval_time: 10m}
      - alertname: ComputerBehind
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: Games and hints wait over 2.5 seconds for the computer.}
      - alertname: MovesSlow
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: More than one move in a hundred takes over half a second.}
      - alertname: FollowerBehind
        eval_time: 25m
        exp_alerts:
          - exp_labels: {follower: timer, severity: warning}
            exp_annotations: {summary: timer hears of events over 2.5 seconds late.}
      - alertname: TimersLate
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: Turn timers fire over 2.5 seconds late.}

  - name: a follower's very first set-aside message alerts for an hour
    interval: 1m
    input_series:
      - {series: 'kittycorner_set_aside_total{follower="lobby"}', values: 0x100}
      - {series: 'kittycorner_set_aside_total{follower="timer"}', values: _x5 1x95}
    alert_rule_test:
      - alertname: MessagesSetAside
        eval_time: 10m
        exp_alerts:
          - exp_labels: {follower: timer, severity: warning}
            exp_annotations: {summary: timer set a message aside in the last hour.}
      - {alertname: MessagesSetAside, eval_time: 90m}
