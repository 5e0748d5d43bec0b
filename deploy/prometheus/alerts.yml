# docs/operations.md says what to do about each.
groups:
  - name: kittycorner
    rules:
      - alert: ServiceDown
        # A stopped container leaves DNS, and its `up` series with it, so the six are listed by name.
        expr: |
          (
               label_replace(vector(1), "service", "gateway", "", "")
            or label_replace(vector(1), "service", "lobby", "", "")
            or label_replace(vector(1), "service", "table", "", "")
            or label_replace(vector(1), "service", "timer", "", "")
            or label_replace(vector(1), "service", "scoreboard", "", "")
            or label_replace(vector(1), "service", "computer", "", "")
          ) unless on (service) up == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: No copy of {{ $labels.service }} answers.

      - alert: NotReady
        expr: min by (needs) (kittycorner_ready) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A gateway finds no copy of {{ $labels.needs }} ready.

      - alert: TimersOverdue
        # TimersLate hears only of the timers that do fire.
        expr: max(kittycorner_timers_overdue_seconds) > 30
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Turns have run out, and nothing has ended them.

      - alert: ClockSkewed
        expr: max by (against) (abs(kittycorner_clock_skew_seconds)) > 5
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: A host's clock is over 5 seconds out.

      - alert: NatsStoreFilling
        expr: max(gnatsd_varz_jetstream_stats_storage / gnatsd_varz_jetstream_config_max_storage) > 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: NATS has used over 80% of its max_file_store.

      - alert: NatsStoreUnwatched
        expr: absent(gnatsd_varz_jetstream_config_max_storage)
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Nothing reports how full NATS is.

      - alert: RequestsFailing
        expr: sum(rate(kittycorner_outages_total[1m])) > 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The gateways keep answering 503.

      - alert: MovesSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(kittycorner_move_seconds_bucket[5m]))) > 0.5
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: More than one move in a hundred takes over half a second.

      - alert: FollowerBehind
        # The computer's lag includes its thinking, so it has an alert of its own.
        expr: |
          histogram_quantile(
            0.99, sum by (follower, le) (rate(kittycorner_follower_lag_seconds_bucket{follower!="computer"}[5m]))
          ) > 2.5
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.follower }} hears of events over 2.5 seconds late."

      - alert: ComputerBehind
        expr: histogram_quantile(0.99, sum by (le) (rate(kittycorner_computer_wait_seconds_bucket[5m]))) > 2.5
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Games and hints wait over 2.5 seconds for the computer.

      - alert: TimersLate
        expr: histogram_quantile(0.99, sum by (le) (rate(kittycorner_timer_lateness_seconds_bucket[5m]))) > 2.5
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Turn timers fire over 2.5 seconds late.

      - alert: MessagesSetAside
        # The second half catches a counter that was already above zero when first scraped, which `increase` misses.
        expr: |
          sum by (follower) (
            increase(kittycorner_set_aside_total[1h]) > 0
            or (kittycorner_set_aside_total > 0 unless kittycorner_set_aside_total offset 1h)
          )
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.follower }} set a message aside in the last hour."
