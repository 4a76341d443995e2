{{/* Short enough for the longest suffix. */}}
{{- define "offshoot.name" -}}
{{- ternary .Release.Name (print .Release.Name "-offshoot") (contains "offshoot" .Release.Name) | trunc 56 | trimSuffix "-" -}}
{{- end }}

{{- define "offshoot.selector" -}}
app.kubernetes.io/name: offshoot
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "offshoot.labels" -}}
{{ include "offshoot.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "offshoot.url" -}}
{{- required "Set url to where people reach the service, such as https://offshoot.example.org." .Values.url -}}
{{- end }}

{{- define "offshoot.claim" -}}
{{- .Values.git.persistence.existingClaim | default (print (include "offshoot.name" .) "-git") -}}
{{- end }}

{{/* A node's variables. Takes root, and part: git, web or worker. */}}
{{- define "offshoot.env" -}}
{{- $values := .root.Values }}
{{- $secret := required "Set existingSecret to a Secret with OFFSHOOT_DATABASE_URL, OFFSHOOT_SECRET_KEY and OFFSHOOT_ADMIN_PASSWORD." $values.existingSecret }}
{{- $works := eq .part "worker" }}

{{- $plain := dict "OFFSHOOT_URL" (include "offshoot.url" .root) "OFFSHOOT_HOST_GIT" (eq .part "git") }}
{{- $_ := set $plain "OFFSHOOT_ROLE" (ternary "worker" "web" $works) }}
{{- /* On a web node it only sizes the pool of connections. */}}
{{- $_ = set $plain "OFFSHOOT_JOBS" (ternary $values.worker.jobs 2 $works) }}
{{- if eq .part "git" }}
  {{- $_ = set $plain "OFFSHOOT_NODE_URL" (printf "http://%s-git.%s.svc:8080" (include "offshoot.name" .root) .root.Release.Namespace) }}
{{- else if $works }}
  {{- $_ = set $plain "OFFSHOOT_SANDBOX" $values.worker.sandbox }}
{{- end }}

{{- $needed := list "OFFSHOOT_DATABASE_URL" "OFFSHOOT_SECRET_KEY" }}
{{- if not $works }}
  {{- $needed = append $needed "OFFSHOOT_ADMIN_PASSWORD" }}
{{- end }}
{{- /* The ingress would show /metrics to everyone. */}}
{{- if $values.ingress.enabled }}
  {{- $needed = append $needed "OFFSHOOT_METRICS_TOKEN" }}
{{- end }}

{{- range $name, $value := $values.env }}
  {{- if or (hasKey $plain $name) (has $name $needed) }}
    {{- fail (printf "Leave %s out of env: the chart sets it, from its other values or from existingSecret." $name) }}
  {{- end }}
  {{- $_ = set $plain $name $value }}
{{- end }}

{{- range $name, $value := $plain }}
- name: {{ $name }}
  {{- /* As JSON, or a million would be written 1e+06. */}}
  value: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }}
{{- end }}
{{- range concat $needed (list "OFFSHOOT_METRICS_TOKEN") $values.optionalSecretKeys | uniq }}
{{- if not (hasKey $plain .) }}
- name: {{ . }}
  valueFrom:
    secretKeyRef: {name: {{ $secret | quote }}, key: {{ . }}, optional: {{ not (has . $needed) }}}
{{- end }}
{{- end }}
{{- end }}

{{/* A Deployment's selector and pod. Takes root, and part: git, web or worker. */}}
{{- define "offshoot.pods" -}}
{{- $values := .root.Values }}
{{- $own := get $values .part }}
{{- $works := eq .part "worker" }}
{{- $sandbox := and $works $values.worker.sandbox -}}
selector:
  matchLabels:
    {{- include "offshoot.selector" .root | nindent 4 }}
    app.kubernetes.io/component: {{ .part }}
template:
  metadata:
    labels:
      {{- include "offshoot.labels" .root | nindent 6 }}
      app.kubernetes.io/component: {{ .part }}
      role: {{ ternary "worker" "web" $works }}
    {{- with $own.podAnnotations }}
    annotations: {{- toYaml . | nindent 6 }}
    {{- end }}
  spec:
    automountServiceAccountToken: false
    # Their variables would start with OFFSHOOT_ too.
    enableServiceLinks: false
    terminationGracePeriodSeconds: 50
    {{- if $sandbox }}
    hostUsers: false
    {{- end }}
    securityContext:
      runAsNonRoot: true
      runAsUser: 10001
      runAsGroup: 10001
      fsGroup: 10001
      fsGroupChangePolicy: OnRootMismatch
    {{- with $values.image.pullSecrets }}
    imagePullSecrets:
      {{- range . }}
      - name: {{ . | quote }}
      {{- end }}
    {{- end }}
    {{- range $key, $value := pick $own "nodeSelector" "tolerations" "affinity" }}
    {{- with $value }}
    {{ $key }}: {{- toYaml . | nindent 6 }}
    {{- end }}
    {{- end }}
    containers:
      - name: offshoot
        image: "{{ required "Set image.repository to where you pushed the image that deploy/Dockerfile builds." $values.image.repository }}:{{ $values.image.tag | default .root.Chart.AppVersion }}"
        imagePullPolicy: {{ $values.image.pullPolicy }}
        {{- if $values.maintenance }}
        command: [tini, --, sleep, infinity]
        {{- else }}
        env: {{- include "offshoot.env" . | trim | nindent 10 }}
        ports:
          - {name: http, containerPort: 8080}
        # Ten minutes, since migrations run before the port opens.
        startupProbe:
          httpGet: {path: /health, port: http}
          periodSeconds: 5
          timeoutSeconds: 5
          failureThreshold: 120
        livenessProbe:
          httpGet: {path: /health, port: http}
          timeoutSeconds: 5
          failureThreshold: 6
        readinessProbe:
          httpGet: {path: /ready, port: http}
          timeoutSeconds: 8
        {{- if not $works }}
        # Requests still arrive until the Service has dropped the pod.
        lifecycle:
          preStop:
            sleep: {seconds: 5}
        {{- end }}
        {{- end }}
        resources: {{- toYaml $own.resources | nindent 10 }}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
          {{- if $sandbox }}
          procMount: Unmasked
          appArmorProfile: {type: Unconfined}
          seccompProfile: {{- toYaml $values.worker.seccompProfile | nindent 12 }}
          {{- else }}
          seccompProfile: {type: RuntimeDefault}
          {{- end }}
        volumeMounts:
          - {name: data, mountPath: /var/lib/offshoot}
          - {name: tmp, mountPath: /tmp}
    volumes:
      - name: data
        {{- if eq .part "git" }}
        persistentVolumeClaim:
          claimName: {{ include "offshoot.claim" .root | quote }}
        {{- else }}
        emptyDir: {}
        {{- end }}
      - name: tmp
        emptyDir: {}
{{- end }}
