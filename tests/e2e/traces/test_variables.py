"""Each variable, as OpenTelemetry's specification reads it."""

import pytest
from receiver import over_http
from serving import PARENT, PROTOCOLS, TRACE, attributes, serve, warnings


def export(variables, listen=over_http, is_sent=True, scheme="http://"):
    """Makes one call. Returns its span as it was received, and the warnings."""
    with (
        listen() as receiver,
        serve(
            EXPORTER_OTLP_ENDPOINT=f"{scheme}127.0.0.1:{receiver.port}",
            **{"BSP_SCHEDULE_DELAY": 1, **variables},
        ) as server,
    ):
        assert server.call(traceparent=f"00-{TRACE}-{PARENT}-01") == 200
        received = receiver.spans.get(timeout=30) if is_sent else None
        log = server.stop()
    assert receiver.spans.empty()
    return received, warnings(log)


@pytest.mark.parametrize(
    "variables",
    [
        {"SDK_DISABLED": "TRUE"},
        {"TRACES_EXPORTER": "None"},
        {"TRACES_SAMPLER": "ALWAYS_OFF"},
        {"TRACES_SAMPLER": "traceidratio", "TRACES_SAMPLER_ARG": 0},
        {"TRACES_SAMPLER": "parentbased_always_off", "PROPAGATORS": "none"},
    ],
    ids=str,
)
def test_nothing_is_sent_if_it_is_switched_off(variables):
    assert export(variables, is_sent=False) == (None, [])


@pytest.mark.parametrize(
    "variables",
    [
        {"SDK_DISABLED": "1"},
        {"TRACES_EXPORTER": "zipkin"},
        {"TRACES_EXPORTER": "console, otlp"},
        {"PROPAGATORS": "b3"},
        {"TRACES_SAMPLER": "sometimes"},
        {"TRACES_SAMPLER_ARG": -1, "TRACES_SAMPLER": "traceidratio"},
        {"TRACES_SAMPLER_ARG": "NaN", "TRACES_SAMPLER": "traceidratio"},
        {"EXPORTER_OTLP_PROTOCOL": "http/json"},
        {"EXPORTER_OTLP_COMPRESSION": "brotli"},
        {"EXPORTER_OTLP_TIMEOUT": "10s"},
        {"EXPORTER_OTLP_TRACES_TIMEOUT": -1},
        {"BSP_MAX_QUEUE_SIZE": 0},
        {"BSP_MAX_QUEUE_SIZE": 10**15},
        {"BSP_MAX_EXPORT_BATCH_SIZE": 0},
        {"ATTRIBUTE_COUNT_LIMIT": "few"},
        {"RESOURCE_ATTRIBUTES": "service.name=a,b"},
        {"RESOURCE_ATTRIBUTES": "service.name=a,b=%ff"},
    ],
    ids=str,
)
def test_a_bad_value_gets_one_warning_and_counts_as_unset(variables):
    received, logged = export(variables)
    assert [it.split()[0] for it in logged] == [f"OTEL_{next(iter(variables))}"]
    assert received.span.parent_span_id.hex() == PARENT
    assert attributes(received.resource)["service.name"] == "sudokud"


@pytest.mark.parametrize(("protocol", "listen"), PROTOCOLS)
def test_an_empty_variable_is_unset(protocol, listen):
    for_traces = "ENDPOINT PROTOCOL HEADERS TIMEOUT COMPRESSION INSECURE CERTIFICATE"
    others = "SDK_DISABLED TRACES_EXPORTER TRACES_SAMPLER PROPAGATORS SERVICE_NAME"
    names = [f"EXPORTER_OTLP_TRACES_{it}" for it in for_traces.split()] + others.split()
    variables = dict.fromkeys(names, "") | {
        "EXPORTER_OTLP_PROTOCOL": protocol.upper(),
        "EXPORTER_OTLP_INSECURE": "True",
        "EXPORTER_OTLP_HEADERS": "x-key=1%2541",
    }
    received, logged = export(variables, listen, scheme="" if protocol == "grpc" else "http://")
    assert (received.headers["x-key"], logged) == ("1%41", [])
    assert attributes(received.resource)["service.name"] == "sudokud"


@pytest.mark.parametrize(("protocol", "listen"), PROTOCOLS)
def test_the_headers_for_traces_win_and_a_bad_one_costs_no_other(protocol, listen):
    variables = {
        "EXPORTER_OTLP_PROTOCOL": protocol,
        "EXPORTER_OTLP_HEADERS": "x-general=1",
        "EXPORTER_OTLP_TRACES_HEADERS": " x-key = a%2Cb== ,Bearer SECRET,x-empty=,",
    }
    received, [warning] = export(variables, listen)
    assert (received.headers["x-key"], received.headers["x-empty"]) == ("a,b==", "")
    assert "x-general" not in received.headers
    assert "entry 2" in warning and "SECRET" not in warning


@pytest.mark.parametrize(("protocol", "listen"), PROTOCOLS)
def test_a_timeout_of_zero_is_no_limit(protocol, listen):
    timeouts = {"EXPORTER_OTLP_TIMEOUT": 0, "BSP_EXPORT_TIMEOUT": 0}
    assert export({"EXPORTER_OTLP_PROTOCOL": protocol, **timeouts}, listen)[1] == []


@pytest.mark.parametrize(("name", "expected"), [("puzzles", "puzzles"), ("", "a é")])
def test_resource_attributes_are_decoded_and_the_service_name_outranks_them(name, expected):
    variables = {"SERVICE_NAME": name, "RESOURCE_ATTRIBUTES": "service.name=a%20%C3%A9, b%3D=c%2Cd"}
    resource = attributes(export(variables)[0].resource)
    assert (resource["service.name"], resource["b="]) == (expected, "c,d")
    assert "b%3D" not in resource
    assert resource["telemetry.sdk.language"] == "rust"


def test_the_general_limit_on_attributes_applies_to_spans():
    assert len(export({"ATTRIBUTE_COUNT_LIMIT": 2})[0].span.attributes) == 2
