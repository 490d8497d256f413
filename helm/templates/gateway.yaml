{{- $gateway := .Values.gateway }}
{{- if $gateway.deployment.enabled }}
{{- if regexMatch "^https?://(127\\.|localhost([:/]|$))" $gateway.upstream }}
{{- fail "In its own Deployment, the gateway needs the bot's Service in gateway.upstream." }}
{{- end }}
{{- include "boilover.workload" (dict
  "root" . "part" "gateway" "scale" $gateway.deployment "grace" (add $gateway.shutdownSeconds 15)
  "container" (include "boilover.gatewayContainer" .) "volumes" (include "boilover.sidecarVolumes" .)) }}
---
apiVersion: v1
kind: Service
metadata: {{- include "boilover.metadata" (list . "gateway") | nindent 2 }}
spec:
  selector: {{- include "boilover.selector" (list . "gateway") | nindent 4 }}
  ports:
    - {name: http, port: {{ $gateway.port }}}
{{ include "boilover.networkPolicy" (dict "root" . "part" "gateway" "ingress" (list
  (list $gateway.port .Values.networkPolicy.gatewayFrom) (list $gateway.healthPort .Values.networkPolicy.metricsFrom))) }}
{{- end }}
