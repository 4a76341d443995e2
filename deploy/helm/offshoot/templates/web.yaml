apiVersion: v1
kind: Service
metadata:
  name: {{ include "offshoot.name" . }}
  labels: {{- include "offshoot.labels" . | nindent 4 }}
spec:
  # The node that hosts git serves pages too.
  selector:
    {{- include "offshoot.selector" . | nindent 4 }}
    role: web
  ports:
    - {name: http, port: 8080, targetPort: http}
{{- if and .Values.web.replicas (not .Values.maintenance) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "offshoot.name" . }}-web
  labels: {{- include "offshoot.labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.web.replicas }}
  {{- include "offshoot.pods" (dict "root" . "part" "web") | nindent 2 }}
{{- end }}
