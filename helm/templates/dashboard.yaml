{{- define "boilover.dashboardContainer" -}}
{{- $port := .Values.dashboard.port }}
{{- include "boilover.container" (dict
  "root" . "part" "dashboard" "image" .Values.images.scorer
  "env" (print (include "boilover.storeEnv" .) (include "boilover.variables" (dict "DASHBOARD_PORT" $port))) "probePort" $port) }}
ports:
  - {name: http, containerPort: {{ $port }}}
{{- end }}

{{- $dashboard := .Values.dashboard }}
{{- if $dashboard.enabled }}
{{- include "boilover.workload" (dict
  "root" . "part" "dashboard" "scale" $dashboard "grace" 30
  "container" (include "boilover.dashboardContainer" .) "volumes" (include "boilover.volumes" (list . (dict "emptyDir" dict)))) }}
---
apiVersion: v1
kind: Service
metadata: {{- include "boilover.metadata" (list . "dashboard") | nindent 2 }}
spec:
  selector: {{- include "boilover.selector" (list . "dashboard") | nindent 4 }}
  ports:
    - {name: http, port: {{ $dashboard.port }}}
{{ include "boilover.networkPolicy" (dict "root" . "part" "dashboard" "ingress" (list
  (list $dashboard.port .Values.networkPolicy.dashboardFrom))) }}
{{- end }}
