# For `promtool test rules`, on the alerts of the release `a`. Each case has that release's series
# healthy for an hour and faulty for the next.
rule_files: [alerts.yaml]
tests:
  - interval: 1m
    input_series:
      - series: sudokud_info{namespace="chart", job="a-sudokud-metrics"}
        values: 1x60
      - series: sudokud_info{namespace="chart", job="another"}
        values: 1x120
      - series: grpc_server_handled_total{namespace="chart", job="a-sudokud-metrics", grpc_service="sudoku.v1.SudokuService", grpc_code="OK"}
        values: 0+100x120
      - series: grpc_server_handled_total{namespace="chart", job="a-sudokud-metrics", grpc_service="sudoku.v1.SudokuService", grpc_code="Unavailable"}
        values: 0+1x60 70+10x59
      - series: grpc_server_handled_total{namespace="chart", job="a-sudokud-metrics", grpc_service="sudoku.v1.SudokuService", grpc_code="Internal"}
        values: 0x110 1x9
      - series: sudokud_queue_wait_seconds_bucket{namespace="chart", job="a-sudokud-metrics", le="0.1"}
        values: 0+100x60 6050+50x59
      - series: sudokud_queue_wait_seconds_bucket{namespace="chart", job="a-sudokud-metrics", le="1"}
        values: 0+100x120
      - series: sudokud_queue_wait_seconds_bucket{namespace="chart", job="a-sudokud-metrics", le="+Inf"}
        values: 0+100x120
      - series: sudokud_tls_certificate_expiry_timestamp_seconds{namespace="chart", job="a-sudokud-metrics", file="server"}
        values: 608500x120
      - series: sudokud_refused_files{namespace="chart", job="a-sudokud-metrics", files="tokens"}
        values: 0x60 1x59
    promql_expr_test:
      - expr: count(ALERTS)
        eval_time: 60m
        exp_samples: []
      - expr: count by (alertname) (ALERTS{alertstate="firing", namespace="chart"})
        eval_time: 120m
        exp_samples:
          - {labels: '{alertname="SudokudDown"}', value: 1}
          - {labels: '{alertname="SudokudInternalErrors"}', value: 1}
          - {labels: '{alertname="SudokudRefusingCalls"}', value: 1}
          - {labels: '{alertname="SudokudSaturated"}', value: 1}
          - {labels: '{alertname="SudokudCertificateExpiring"}', value: 1}
          - {labels: '{alertname="SudokudFilesRefused"}', value: 1}
