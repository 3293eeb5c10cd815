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
  name: {{ include "sudokud.name" . }}
  namespace: {{ quote .Release.Namespace }}
  labels:
    {{- include "sudokud.labels" . | nindent 4 }}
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
        {{- include "sudokud.labels" . | nindent 8 }}
      {{- /* With both, a pod could be scraped twice. */}}
      {{- if not .Values.serviceMonitor.enabled }}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
      {{- end }}
    spec:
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
      {{- if $tls.secretName }}
          {{- /* Whole volumes: the kubelet never updates a file that is mounted by subPath. */}}
          volumeMounts:
            - name: tls
              mountPath: /etc/sudokud/tls
              readOnly: true
            {{- if $tls.clientCA.secretName }}
            - name: client-ca
              mountPath: /etc/sudokud/client-ca
              readOnly: true
            {{- end }}
      volumes:
        - name: tls
          secret:
            secretName: {{ quote $tls.secretName }}
        {{- if $tls.clientCA.secretName }}
        - name: client-ca
          secret:
            secretName: {{ quote $tls.clientCA.secretName }}
            {{- /* This key alone, since the Secret may also hold the authority's private key. */}}
            items:
              - key: {{ quote $tls.clientCA.key }}
                path: ca.crt
        {{- end }}
      {{- end }}
