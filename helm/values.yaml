# Build both images from the Dockerfile and push them to your own registry. An empty tag is the chart's appVersion.
images:
  gateway: boilover-gateway
  scorer: boilover-scorer
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# A Secret that you make, with these keys:
#   clickhouse-dsn   https://user:password@host:8443/database
#   token            the admin's token for the dashboard, the API and gRPC
#   customer-key     what customer ids are hashed with; every pod needs the same
#   viewer-token     optional, unless gateway.advice is on
#   kafka-password   with SASL
existingSecret: boilover

# The text of boilover.toml: mappings, redaction, alert rules, and a key for any flag that is not set here.
config: ""

kafka:
  brokers: kafka:9092
  topic: boilover.turns
  group: boilover-scorers
  # These three apply only when Boilover creates the topics. -1 replicas is the brokers' default.
  partitions: 12
  replicas: -1
  retentionHours: 72
  # plaintext, ssl, sasl_plaintext or sasl_ssl.
  security: plaintext
  saslMechanism: PLAIN
  username: ""
  # A Secret with ca.crt, and with tls.crt and tls.key if mutualTls is on.
  tlsSecret: ""
  mutualTls: false

clickhouse:
  replicated: false

# The dashboard's address as people reach it, for links in alerts.
publicUrl: ""

# An OTLP/HTTP collector, such as http://otel-collector:4318.
otlpEndpoint: ""

# Both for the sidecar and for the gateway's own Deployment.
gateway:
  upstream: http://127.0.0.1:9000
  port: 8080
  healthPort: 8081
  botName: ""
  shutdownSeconds: 25
  spoolMaxMb: 1024
  # A volume source for the spool, such as {persistentVolumeClaim: {claimName: spool}}. Empty is an emptyDir.
  spoolVolume: {}
  advice:
    enabled: false
    # Empty is this release's scorers.
    from: ""
    deadlineMs: 50
  env: []
  # No CPU limit: throttling would delay the bot's replies.
  resources:
    requests: {cpu: 100m, memory: 128Mi}
    limits: {memory: 512Mi}
  deployment:
    enabled: false
    replicas: 2
    autoscaling: {enabled: true, maxReplicas: 10, cpuPercent: 400}
    pod: {}

scorer:
  enabled: true
  # The image must hold it: see the Dockerfile's MODEL.
  model: english
  healthPort: 8081
  grpcPort: 50051
  replicas: 2
  autoscaling: {enabled: true, maxReplicas: 12, cpuPercent: 60}
  # More variables, such as the secrets that alert rules name.
  env: []
  resources:
    requests: {cpu: "1", memory: 512Mi}
    limits: {cpu: "2", memory: 1536Mi}
  # annotations, labels, nodeSelector, tolerations, affinity and priorityClassName.
  pod: {}

dashboard:
  enabled: true
  port: 8081
  replicas: 2
  autoscaling: {enabled: false, maxReplicas: 4, cpuPercent: 300}
  env: []
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {cpu: "2", memory: 1536Mi}
  pod: {}

# Lists of NetworkPolicy peers. An empty list admits nobody. Gateways may always reach the gRPC port.
networkPolicy:
  enabled: true
  gatewayFrom: [{namespaceSelector: {}}]
  dashboardFrom: [{podSelector: {}}]
  grpcFrom: []
  metricsFrom: [{namespaceSelector: {}}]
  # NetworkPolicy egress rules. If there are any, pods may reach only those, DNS and the scorers.
  egress: []

monitoring:
  # These two need the Prometheus Operator.
  podMonitor: false
  prometheusRule: false
  # A ConfigMap with the label that Grafana's sidecar looks for.
  grafanaDashboard: false
  labels: {}
