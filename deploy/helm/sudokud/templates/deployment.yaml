{{- /* deploy/kubernetes/deployment.yaml gives the reasons for the fixed settings. */ -}}
{{- if and (kindIs "bool" .Values.enabled) (not .Values.enabled) }}
{{- fail (printf "enabled is false, but only a parent chart can act on it: give the dependency `condition: %s.enabled`" .Chart.Name) }}
{{- end }}
{{- $tls := .Values.tls }}
{{- if and $tls.clientCA.secretName (not $tls.secretName) }}
{{- fail "tls.clientCA.secretName needs tls.secretName" }}
{{- end -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "sudokud.metadata" (dict "root" .) | nindent 2 }}
spec:
  {{- if not (kindIs "invalid" .Values.replicas) }}
  replicas: {{ int .Values.replicas }}
  {{- end }}
  minReadySeconds: 35
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 0
  selector:
    matchLabels:
      {{- include "sudokud.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "sudokud.labels" (dict "root" . "labels" .Values.podLabels) | nindent 8 }}
      {{- /* With both, a pod could be scraped twice. */}}
      {{- $scrape := empty .Values.serviceMonitor.enabled | ternary (dict "prometheus.io/scrape" "true" "prometheus.io/port" "9090") dict }}
      {{- with merge (dict) (.Values.podAnnotations | default dict) (.Values.commonAnnotations | default dict) $scrape }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "sudokud.serviceAccount" . | quote }}
      {{- range $name := list "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
      {{- with get $.Values $name }}
      {{- dict $name . | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: {{ int .Values.terminationGracePeriodSeconds }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "sudokud.selector" . | nindent 14 }}
          matchLabelKeys: [pod-template-hash]
      containers:
        - name: sudokud
          image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
          {{- with .Values.image.pullPolicy }}
          imagePullPolicy: {{ . }}
          {{- end }}
          args: [serve]
          env:
            {{- include "sudokud.env" . | trim | nindent 12 }}
          ports:
            - name: grpc
              containerPort: 50051
            - name: health
              containerPort: 50052
            - name: metrics
              containerPort: 9090
          readinessProbe:
            grpc:
              port: 50052
              service: ""
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            grpc:
              port: 50052
              service: liveness
            periodSeconds: 10
            timeoutSeconds: 5
          {{- with .Values.resources }}
          resources:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
      {{- with include "sudokud.secrets" . | fromYaml }}
          {{- /* Whole volumes: the kubelet never updates a file that is mounted by subPath. */}}
          volumeMounts:
            {{- range $name, $_ := . }}
            - name: {{ $name }}
              mountPath: /etc/sudokud/{{ $name }}
              readOnly: true
            {{- end }}
      volumes:
        {{- range $name, $secret := . }}
        - name: {{ $name }}
          secret:
            {{- toYaml $secret | nindent 12 }}
        {{- end }}
      {{- end }}
