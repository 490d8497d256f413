{{- define "boilover.monitoringMetadata" -}}
{{- include "boilover.metadata" . }}
{{- with (first .).Values.monitoring.labels }}{{ toYaml . | nindent 2 }}{{ end }}
{{- end }}

{{- if .Values.monitoring.podMonitor }}
{{- $selectors := dict "gateway" (include "boilover.sidecarLabels" .) "scorer" (include "boilover.selector" (list . "scorer")) }}
{{- range $part, $selector := $selectors }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {{- include "boilover.monitoringMetadata" (list $ $part) | nindent 2 }}
spec:
  selector:
    matchLabels: {{- $selector | nindent 6 }}
  podMetricsEndpoints:
    - port: boilover-health
      relabelings:
        - {action: replace, targetLabel: job, replacement: boilover-{{ $part }}}
{{- end }}
{{- end }}
{{- if .Values.monitoring.prometheusRule }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{- include "boilover.monitoringMetadata" (list . "alerts") | nindent 2 }}
spec: {{- .Files.Get "monitoring/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.grafanaDashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "boilover.metadata" (list . "grafana") | nindent 2 }}
    grafana_dashboard: "1"
data:
  boilover.json: {{ .Files.Get "monitoring/grafana.json" | quote }}
{{- end }}
