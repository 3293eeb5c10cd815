# Prometheus can load this file as it is. The chart puts its release's matchers in place of the job's.
groups:
  - name: sudokud
    rules:
      - alert: SudokudDown
        expr: |
          absent(sudokud_info{job="sudokud"})
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No replica of sudokud can be scraped.
      - alert: SudokudInternalErrors
        expr: |
          sum by (namespace, job) (increase(grpc_server_handled_total{job="sudokud", grpc_code="Internal"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: Calls have failed with INTERNAL, which is a bug. The log has the cause.
      - alert: SudokudRefusingCalls
        expr: |
          sum by (namespace, job) (rate(grpc_server_handled_total{job="sudokud", grpc_service="sudoku.v1.SudokuService", grpc_code="Unavailable"}[5m]))
            / sum by (namespace, job) (rate(grpc_server_handled_total{job="sudokud", grpc_service="sudoku.v1.SudokuService"}[5m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 5% of calls end with UNAVAILABLE. Add replicas, or raise the limit that the log names.
      - alert: SudokudSaturated
        expr: |
          histogram_quantile(0.9, sum by (namespace, job, le) (rate(sudokud_queue_wait_seconds_bucket{job="sudokud"}[5m]))) > 0.1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: A tenth of all work waits over 100 ms for a worker. Add replicas.
      - alert: SudokudCertificateExpiring
        expr: |
          min by (namespace, job, file) (sudokud_tls_certificate_expiry_timestamp_seconds{job="sudokud"}) - time() < 7 * 86400
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: A certificate in use expires within a week.
      - alert: SudokudFilesRefused
        expr: |
          max by (namespace, job, files) (sudokud_refused_files{job="sudokud"}) == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Changed certificates or tokens are being refused. The old ones stay in use, and a new pod may not start.
