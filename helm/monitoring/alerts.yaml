# None of these means that the bot is down, so none should wake anybody. docs/failures.md says what to do.
groups:
  - name: boilover
    rules:
      - alert: BoiloverDroppingTurns
        expr: sum by (reason) (rate(boilover_gateway_unscored_total{reason=~"spool_full|overloaded|error"}[5m])) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Gateways pass requests without scoring them ({{ $labels.reason }})."
      - alert: BoiloverTrafficNotUnderstood
        expr: >-
          sum(rate(boilover_gateway_unscored_total{reason=~"not_understood|unreadable|too_large"}[30m]))
          / sum(rate(boilover_gateway_requests_total[30m])) > 0.1
        for: 30m
        labels: {severity: info}
        annotations:
          summary: Over a tenth of requests can't be read. `boilover doctor` suggests a mapping.
      - alert: BoiloverSpoolNotDraining
        expr: max by (instance) (boilover_spool_depth) > 1000
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Turns pile up on {{ $labels.instance }}, and go if its pod is deleted. Check Kafka."
      - alert: BoiloverScorersBehind
        expr: max(boilover_scorer_lag) > 10000
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} records wait for a scorer. Check ClickHouse, or add scorers."
      - alert: BoiloverNothingScored
        expr: >-
          sum(rate(boilover_gateway_turns_total[10m])) > 0
          unless sum(rate(boilover_turns_scored_total[10m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Gateways capture turns, and no scorer stores any. Run `boilover doctor`.
      - alert: BoiloverDeadLetters
        expr: >-
          sum(increase(boilover_dead_letters_total[1h])) > 0
          or sum(increase(boilover_relay_records_total{outcome="refused"}[1h])) > 0
        labels: {severity: info}
        annotations:
          summary: Records were set aside. `boilover dead-letters` says why.
      - alert: BoiloverAddsLatency
        expr: histogram_quantile(0.99, sum by (le) (rate(boilover_gateway_added_latency_seconds_bucket[5m]))) > 0.1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Gateways add over 100 ms to one reply in a hundred. Give them more CPU.
      - alert: BoiloverAdviceMissing
        expr: >-
          sum(rate(boilover_gateway_advice_total{outcome=~"late|failed|skipped"}[10m]))
          / sum(rate(boilover_gateway_advice_total[10m])) > 0.2
        for: 15m
        labels: {severity: info}
        annotations:
          summary: Over a fifth of requests reach the bot with no advice.
