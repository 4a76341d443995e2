{{- if .Values.ingress.enabled }}
{{- $host := (include "offshoot.url" . | urlParse).hostname }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ include "offshoot.name" . }}
  labels: {{- include "offshoot.labels" . | nindent 4 }}
  {{- with .Values.ingress.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ . | quote }}
  {{- end }}
  {{- with .Values.ingress.tlsSecret }}
  tls:
    - hosts: [{{ $host | quote }}]
      secretName: {{ . | quote }}
  {{- end }}
  rules:
    - host: {{ $host | quote }}
      http:
        paths:
          - path: /git
            pathType: Prefix
            backend:
              service: {name: {{ include "offshoot.name" . }}-git, port: {name: http}}
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ include "offshoot.name" . }}, port: {name: http}}
{{- end }}
