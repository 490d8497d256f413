# Every switch that is off by default.
images:
  tag: "0.1.0"
  pullSecrets: [{name: registry}]
config: |
  text-retention-days = 7

  [redaction.patterns]
  order = 'ORD-\d{6}'
kafka:
  security: sasl_ssl
  saslMechanism: SCRAM-SHA-512
  username: boilover
  tlsSecret: kafka-tls
  mutualTls: true
  replicas: 3
clickhouse: {replicated: true}
publicUrl: https://boilover.example.com
otlpEndpoint: http://otel-collector:4318
gateway:
  upstream: https://bot.example.com
  spoolMaxMb: 2000000
  advice: {enabled: true, from: "scorers:50051"}
  deployment:
    enabled: true
    autoscaling: {enabled: false}
scorer:
  env:
    - name: SLACK_WEBHOOK
      valueFrom: {secretKeyRef: {name: alerts, key: slack}}
  pod:
    labels: {team: support}
    annotations: {owner: platform}
    nodeSelector: {pool: batch}
    tolerations: [{key: spot, operator: Exists}]
dashboard:
  autoscaling: {enabled: true}
networkPolicy:
  metricsFrom: []
  grpcFrom: [{podSelector: {matchLabels: {app: helpdesk}}}]
  egress: [{to: [{ipBlock: {cidr: 10.0.0.0/8}}]}]
monitoring:
  podMonitor: true
  prometheusRule: true
  grafanaDashboard: true
  labels: {release: prometheus}
