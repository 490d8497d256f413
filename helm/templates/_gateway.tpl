{{/* A bot's chart includes the four "boilover.sidecar" templates with .Subcharts.boilover; see examples/bot. */}}

{{- define "boilover.sidecar" -}}
- {{ include "boilover.gatewayContainer" . | indent 2 | trim }}
  restartPolicy: Always
{{- end }}

{{- define "boilover.sidecarVolumes" -}}
{{- /* Far above the spool's own cap: Kubernetes evicts the whole pod, bot and all, at this limit. */ -}}
{{- $limit := printf "%dMi" (add (mul .Values.gateway.spoolMaxMb 2) 256) }}
{{- include "boilover.volumes" (list . (.Values.gateway.spoolVolume | default (dict "emptyDir" (dict "sizeLimit" $limit)))) }}
{{- end }}

{{- define "boilover.sidecarLabels" -}}
boilover-gateway: {{ include "boilover.name" . }}
{{- end }}

{{- define "boilover.sidecarAnnotations" -}}
checksum/boilover-config: {{ sha256sum .Values.config | quote }}
{{- end }}

{{- define "boilover.gatewayEnv" -}}
{{- $gateway := .Values.gateway }}
{{- /* Every port is set, used or not: in a bot's pod, a Service named boilover-grpc would make BOILOVER_GRPC_PORT a URL. */}}
{{- include "boilover.variables" (dict
  "UPSTREAM" $gateway.upstream
  "HOST" "0.0.0.0"
  "PORT" $gateway.port
  "DASHBOARD_PORT" $gateway.healthPort
  "GRPC_PORT" 0
  "BOT_NAME" $gateway.botName
  "SHUTDOWN_SECONDS" $gateway.shutdownSeconds
  "SPOOL_MAX_MB" $gateway.spoolMaxMb) }}
{{- if $gateway.advice.enabled }}
{{- if not (or $gateway.advice.from .Values.scorer.enabled) }}{{ fail "With no scorer in this release, set gateway.advice.from." }}{{ end }}
{{- $own := printf "%s-scorer:%d" (include "boilover.name" .) (int .Values.scorer.grpcPort) }}
{{- include "boilover.variables" (dict "ADVICE_FROM" ($gateway.advice.from | default $own) "ADVICE_DEADLINE_MS" $gateway.advice.deadlineMs) }}
{{- include "boilover.secret" (list . "TOKEN" "viewer-token" true) }}
{{- end }}
{{- end }}

{{- define "boilover.gatewayContainer" -}}
{{- $gateway := .Values.gateway }}
{{- include "boilover.container" (dict
  "root" . "part" "gateway" "image" .Values.images.gateway "env" (include "boilover.gatewayEnv" .) "probePort" $gateway.healthPort) }}
ports:
  - {name: boilover-proxy, containerPort: {{ $gateway.port }}}
  - {name: boilover-health, containerPort: {{ $gateway.healthPort }}}
{{- end }}
