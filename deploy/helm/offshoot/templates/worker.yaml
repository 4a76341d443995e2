{{- if not .Values.maintenance }}
{{- $scaling := .Values.worker.autoscaling }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "offshoot.name" . }}-worker
  labels: {{- include "offshoot.labels" . | nindent 4 }}
spec:
  {{- if not $scaling.enabled }}
  replicas: {{ .Values.worker.replicas }}
  {{- end }}
  {{- include "offshoot.pods" (dict "root" . "part" "worker") | nindent 2 }}
{{- if $scaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: {{ include "offshoot.name" . }}-worker
  labels: {{- include "offshoot.labels" . | nindent 4 }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ include "offshoot.name" . }}-worker
  minReplicas: {{ $scaling.minReplicas }}
  maxReplicas: {{ $scaling.maxReplicas }}
  metrics:
    {{- if $scaling.runsMetric }}
    - type: External
      external:
        metric: {name: {{ $scaling.runsMetric | quote }}}
        target: {type: AverageValue, averageValue: {{ .Values.worker.jobs | quote }}}
    {{- else }}
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ $scaling.cpuPercent }}}
    {{- end }}
  # Slowly, since a worker that goes loses its caches, and its runs start again elsewhere.
  behavior:
    scaleDown:
      stabilizationWindowSeconds: 900
      policies:
        - {type: Pods, value: 1, periodSeconds: 300}
{{- end }}
{{- end }}
