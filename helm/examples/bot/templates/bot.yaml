{{- $boilover := .Subcharts.boilover }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  selector:
    matchLabels: {app: {{ .Release.Name }}}
  template:
    metadata:
      labels:
        app: {{ .Release.Name }}
        {{- include "boilover.sidecarLabels" $boilover | nindent 8 }}
      annotations:
        {{- include "boilover.sidecarAnnotations" $boilover | nindent 8 }}
    spec:
      # The bot stops first and the sidecar after it, so this must cover both.
      terminationGracePeriodSeconds: 60
      initContainers:
        {{- include "boilover.sidecar" $boilover | nindent 8 }}
      containers:
        - name: bot
          image: {{ .Values.image }}
          command: [boilover]
          args: [sample-bot, --host, 0.0.0.0, --port, "9000"]
          ports:
            - containerPort: 9000
          readinessProbe:
            tcpSocket: {port: 9000}
      volumes:
        {{- include "boilover.sidecarVolumes" $boilover | nindent 8 }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
spec:
  selector: {app: {{ .Release.Name }}}
  ports:
    # Set this back to the bot's own port to take Boilover out of the path.
    - {name: http, port: 80, targetPort: {{ $boilover.Values.gateway.port }}}
