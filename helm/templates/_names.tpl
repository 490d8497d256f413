{{- define "boilover.name" -}}
{{- ternary .Release.Name (printf "%s-boilover" .Release.Name) (contains "boilover" .Release.Name) | trunc 50 | trimSuffix "-" -}}
{{- end }}

{{/* These take (list $ PART). */}}
{{- define "boilover.selector" -}}
app.kubernetes.io/name: boilover
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "boilover.metadata" -}}
{{- $root := first . -}}
name: {{ include "boilover.name" $root }}-{{ last . }}
namespace: {{ $root.Release.Namespace | quote }}
labels:
  {{- include "boilover.selector" . | nindent 2 }}
  app.kubernetes.io/version: {{ $root.Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ $root.Release.Service }}
{{- end }}
