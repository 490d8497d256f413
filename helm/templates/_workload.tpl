{{/* A Deployment with its autoscaler and disruption budget. Takes root, part, scale, container, volumes and grace. */}}
{{- define "boilover.workload" -}}
{{- $id := list .root .part }}
{{- $scaling := .scale.autoscaling -}}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "boilover.metadata" $id | nindent 2 }}
spec:
  {{- if not $scaling.enabled }}
  replicas: {{ .scale.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {{- include "boilover.selector" $id | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "boilover.selector" $id | nindent 8 }}
        {{- if eq .part "gateway" }}{{ include "boilover.sidecarLabels" .root | nindent 8 }}{{ end }}
        {{- with .scale.pod.labels }}{{ toYaml . | nindent 8 }}{{ end }}
      annotations:
        {{- include "boilover.sidecarAnnotations" .root | nindent 8 }}
        {{- with .scale.pod.annotations }}{{ toYaml . | nindent 8 }}{{ end }}
    spec:
      # Kubernetes would add variables such as BOILOVER_DASHBOARD_PORT=tcp://..., which are also our flags.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: {{ .grace }}
      securityContext: {runAsNonRoot: true, fsGroup: 10001}
      {{- with .root.Values.images.pullSecrets }}
      imagePullSecrets: {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with omit .scale.pod "labels" "annotations" }}{{ toYaml . | nindent 6 }}{{ end }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "boilover.selector" $id | nindent 14 }}
      containers:
        - {{ .container | indent 10 | trim }}
          # Services go on sending to a pod for a moment after it is told to stop.
          lifecycle:
            preStop: {sleep: {seconds: 5}}
      volumes: {{- .volumes | nindent 8 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "boilover.metadata" $id | nindent 2 }}
spec:
  maxUnavailable: 1
  # An outage of Kafka or ClickHouse makes pods unready, and must not block a node's drain as well.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "boilover.selector" $id | nindent 6 }}
{{- if $scaling.enabled }}
{{- if gt (int .scale.replicas) (int $scaling.maxReplicas) }}{{ fail (printf "The %s's replicas are above its autoscaling.maxReplicas." .part) }}{{ end }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{- include "boilover.metadata" $id | nindent 2 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ include "boilover.name" .root }}-{{ .part }}}
  minReplicas: {{ .scale.replicas }}
  maxReplicas: {{ $scaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ $scaling.cpuPercent }}}
  behavior:
    scaleDown: {stabilizationWindowSeconds: 600}
{{- end }}
{{- end }}

{{/* Takes root, part and ingress: a list of (list PORT PEERS). */}}
{{- define "boilover.networkPolicy" -}}
{{- $id := list .root .part }}
{{- $policy := .root.Values.networkPolicy }}
{{- if $policy.enabled -}}
{{- $rules := list }}
{{- range .ingress }}
{{- /* To Kubernetes, a rule with no peers admits everybody. */}}
{{- if last . }}{{ $rules = append $rules (dict "from" (last .) "ports" (list (dict "port" (first .)))) }}{{ end }}
{{- end -}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "boilover.metadata" $id | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "boilover.selector" $id | nindent 6 }}
  policyTypes: [Ingress{{ if $policy.egress }}, Egress{{ end }}]
  ingress: {{- toYaml $rules | nindent 4 }}
  {{- with $policy.egress }}
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    - to: [{podSelector: {matchLabels: {app.kubernetes.io/name: boilover, app.kubernetes.io/component: scorer}}}]
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}
