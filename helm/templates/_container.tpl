{{/* What the three parts' containers have in common. */}}

{{- define "boilover.variables" -}}
{{- range $name, $value := . }}
{{- if ne (toString $value) "" }}
- name: BOILOVER_{{ $name }}
  value: {{ kindIs "float64" $value | ternary (int64 $value) $value | quote }}
{{- end }}
{{- end }}
{{- end }}

{{/* Takes (list $ VARIABLE KEY OPTIONAL). */}}
{{- define "boilover.secret" }}
- name: BOILOVER_{{ index . 1 }}
  valueFrom:
    secretKeyRef: {name: {{ (first .).Values.existingSecret | quote }}, key: {{ index . 2 }}, optional: {{ last . }}}
{{- end }}

{{- define "boilover.sharedEnv" -}}
{{- $kafka := .Values.kafka }}
{{- $sasl := hasPrefix "sasl" $kafka.security }}
{{- if ne $sasl (ne $kafka.username "") }}{{ fail "kafka.username and a sasl kafka.security go together." }}{{ end }}
{{- if and $kafka.tlsSecret (not (hasSuffix "ssl" $kafka.security)) }}{{ fail "kafka.tlsSecret needs kafka.security ssl or sasl_ssl." }}{{ end }}
{{- if and $kafka.mutualTls (not $kafka.tlsSecret) }}{{ fail "kafka.mutualTls needs kafka.tlsSecret." }}{{ end }}
{{- include "boilover.variables" (dict
  "CONFIG" "/etc/boilover/config/boilover.toml"
  "DATA" "/var/lib/boilover"
  "DASHBOARD_HOST" "0.0.0.0"
  "KAFKA" $kafka.brokers
  "KAFKA_TOPIC" $kafka.topic
  "KAFKA_GROUP" $kafka.group
  "KAFKA_PARTITIONS" $kafka.partitions
  "KAFKA_REPLICAS" $kafka.replicas
  "KAFKA_RETENTION_HOURS" $kafka.retentionHours
  "KAFKA_SECURITY" $kafka.security
  "KAFKA_SASL_MECHANISM" (ternary $kafka.saslMechanism "" $sasl)
  "KAFKA_USERNAME" $kafka.username
  "KAFKA_CA_FILE" (ternary "" "/etc/boilover/kafka/ca.crt" (empty $kafka.tlsSecret))
  "KAFKA_CERT_FILE" (ternary "/etc/boilover/kafka/tls.crt" "" $kafka.mutualTls)
  "KAFKA_KEY_FILE" (ternary "/etc/boilover/kafka/tls.key" "" $kafka.mutualTls)) }}
{{- include "boilover.secret" (list . "CUSTOMER_KEY" "customer-key" false) }}
{{- if $sasl }}{{ include "boilover.secret" (list . "KAFKA_PASSWORD" "kafka-password" false) }}{{ end }}
{{- with .Values.otlpEndpoint }}
- name: OTEL_EXPORTER_OTLP_ENDPOINT
  value: {{ quote . }}
{{- end }}
{{- end }}

{{/* For the scorer and the dashboard. A gateway never holds the database's password or the admin's token. */}}
{{- define "boilover.storeEnv" -}}
{{- include "boilover.variables" (dict
  "CLICKHOUSE_REPLICATED" .Values.clickhouse.replicated "MODEL" .Values.scorer.model "PUBLIC_URL" .Values.publicUrl) }}
{{- include "boilover.secret" (list . "CLICKHOUSE" "clickhouse-dsn" false) }}
{{- include "boilover.secret" (list . "TOKEN" "token" false) }}
{{- include "boilover.secret" (list . "VIEWER_TOKEN" "viewer-token" true) }}
{{- end }}

{{/* Takes root, part, image, env (rendered) and probePort. */}}
{{- define "boilover.container" -}}
{{- $values := .root.Values }}
{{- $own := get $values .part -}}
name: boilover-{{ .part }}
image: {{ printf "%s:%s" .image ($values.images.tag | default .root.Chart.AppVersion) | quote }}
imagePullPolicy: {{ $values.images.pullPolicy }}
command: [boilover]
args: [{{ .part }}]
env:
  {{- printf "%s%s" (include "boilover.sharedEnv" .root) .env | trim | nindent 2 }}
  {{- with $own.env }}{{ toYaml . | nindent 2 }}{{ end }}
startupProbe:
  httpGet: {path: /healthz, port: {{ .probePort }}}
  periodSeconds: 1
  timeoutSeconds: 5
  failureThreshold: 120
livenessProbe:
  httpGet: {path: /healthz, port: {{ .probePort }}}
  timeoutSeconds: 10
  failureThreshold: 6
readinessProbe:
  httpGet: {path: /readyz, port: {{ .probePort }}}
  periodSeconds: 5
  timeoutSeconds: 10
  failureThreshold: 6
resources: {{- toYaml $own.resources | nindent 2 }}
securityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  readOnlyRootFilesystem: true
  allowPrivilegeEscalation: false
  capabilities: {drop: [ALL]}
  seccompProfile: {type: RuntimeDefault}
volumeMounts:
  - {name: boilover-data, mountPath: /var/lib/boilover}
  - {name: boilover-tmp, mountPath: /tmp}
  - {name: boilover-config, mountPath: /etc/boilover/config, readOnly: true}
  {{- if $values.kafka.tlsSecret }}
  - {name: boilover-kafka, mountPath: /etc/boilover/kafka, readOnly: true}
  {{- end }}
{{- end }}

{{/* Takes (list $ DATA_VOLUME_SOURCE). */}}
{{- define "boilover.volumes" -}}
{{- $root := first . -}}
- name: boilover-data
  {{- toYaml (last .) | nindent 2 }}
- name: boilover-tmp
  emptyDir: {}
- name: boilover-config
  configMap: {name: {{ include "boilover.name" $root }}-config}
{{- with $root.Values.kafka.tlsSecret }}
- name: boilover-kafka
  secret: {secretName: {{ quote . }}}
{{- end }}
{{- end }}
