apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "offshoot.name" . }}-git
  labels: {{- include "offshoot.labels" . | nindent 4 }}
spec:
  replicas: 1
  # One process holds a data folder at a time.
  strategy:
    type: Recreate
  {{- include "offshoot.pods" (dict "root" . "part" "git") | nindent 2 }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ include "offshoot.name" . }}-git
  labels: {{- include "offshoot.labels" . | nindent 4 }}
spec:
  selector:
    {{- include "offshoot.selector" . | nindent 4 }}
    app.kubernetes.io/component: git
  ports:
    - {name: http, port: 8080, targetPort: http}
{{- if not .Values.git.persistence.existingClaim }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ include "offshoot.claim" . }}
  labels: {{- include "offshoot.labels" . | nindent 4 }}
  annotations:
    helm.sh/resource-policy: keep
spec:
  accessModes: [ReadWriteOnce]
  {{- with .Values.git.persistence.storageClass }}
  storageClassName: {{ . | quote }}
  {{- end }}
  resources:
    requests:
      storage: {{ .Values.git.persistence.size }}
{{- end }}
