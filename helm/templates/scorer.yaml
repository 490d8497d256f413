{{- define "boilover.scorerContainer" -}}
{{- $scorer := .Values.scorer }}
{{- $ports := include "boilover.variables" (dict "DASHBOARD_PORT" $scorer.healthPort "GRPC_PORT" $scorer.grpcPort) }}
{{- include "boilover.container" (dict
  "root" . "part" "scorer" "image" .Values.images.scorer
  "env" (print (include "boilover.storeEnv" .) $ports) "probePort" $scorer.healthPort) }}
ports:
  - {name: grpc, containerPort: {{ $scorer.grpcPort }}}
  - {name: boilover-health, containerPort: {{ $scorer.healthPort }}}
{{- end }}

{{- $scorer := .Values.scorer }}
{{- if $scorer.enabled }}
{{- if gt (int (ternary $scorer.autoscaling.maxReplicas $scorer.replicas $scorer.autoscaling.enabled)) (int .Values.kafka.partitions) }}
{{- fail "Scorers beyond kafka.partitions would get no turns. Lower scorer.autoscaling.maxReplicas or scorer.replicas." }}
{{- end }}
{{- include "boilover.workload" (dict
  "root" . "part" "scorer" "scale" $scorer "grace" 45
  "container" (include "boilover.scorerContainer" .) "volumes" (include "boilover.volumes" (list . (dict "emptyDir" dict)))) }}
---
apiVersion: v1
kind: Service
metadata: {{- include "boilover.metadata" (list . "scorer") | nindent 2 }}
spec:
  # Headless, so that a gateway can keep each conversation with one scorer.
  clusterIP: None
  selector: {{- include "boilover.selector" (list . "scorer") | nindent 4 }}
  ports:
    - {name: grpc, port: {{ $scorer.grpcPort }}, appProtocol: grpc}
{{- $gateways := dict "podSelector" (dict "matchExpressions" (list (dict "key" "boilover-gateway" "operator" "Exists"))) }}
{{ include "boilover.networkPolicy" (dict "root" . "part" "scorer" "ingress" (list
  (list $scorer.grpcPort (prepend .Values.networkPolicy.grpcFrom $gateways)) (list $scorer.healthPort .Values.networkPolicy.metricsFrom))) }}
{{- end }}
