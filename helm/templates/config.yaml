apiVersion: v1
kind: ConfigMap
metadata: {{- include "boilover.metadata" (list . "config") | nindent 2 }}
data:
  boilover.toml: {{ quote .Values.config }}
