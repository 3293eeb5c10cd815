"""Addresses, TLS, metadata and gzip."""

import pickle
import subprocess

import pytest

from sudokud import Client, RefusedError, Tls, UnavailableError
from sudokud._proto import sudoku_pb as pb

from boards import PUZZLE, SOLUTION
from servers import Relay


@pytest.fixture(scope="module")
def pki(tmp_path_factory):
    directory = tmp_path_factory.mktemp("pki")
    leaf = "-CA ca.pem -CAkey ca.key -addext basicConstraints=critical,CA:FALSE"
    names = "-addext subjectAltName=DNS:sudokud.test"
    for name, extra in {"ca": "", "server": f"{leaf} {names}", "client": leaf}.items():
        command = (
            f"openssl req -x509 -subj /CN={name} -newkey ec -pkeyopt ec_paramgen_curve:P-256"
            f" -noenc -keyout {name}.key -out {name}.pem {extra}"
        )
        subprocess.run(command.split(), cwd=directory, check=True, capture_output=True)
    return directory


def test_tls_checks_the_authority_and_the_name(pki, start, connect):
    server = start("--tls-cert", pki / "server.pem", "--tls-key", pki / "server.key")
    ca, name = pki / "ca.pem", "sudokud.test"
    assert connect(server, tls=Tls(ca=ca, server_name=name)).solve_one(PUZZLE).solution == SOLUTION
    for tls in (None, Tls(server_name=name), Tls(ca=ca)):
        with pytest.raises(UnavailableError):
            connect(server, tls=tls, retry_for=0).solve(PUZZLE)


def test_mutual_tls_needs_a_certificate(pki, start, connect):
    pair = ("--tls-cert", pki / "server.pem", "--tls-key", pki / "server.key")
    server = start(*pair, "--tls-client-ca", pki / "ca.pem")
    trust = {"ca": str(pki / "ca.pem"), "server_name": "sudokud.test"}
    tls = Tls(**trust, cert=pki / "client.pem", key=(pki / "client.key").read_bytes())
    assert connect(server, tls=tls).solve(PUZZLE)["solution"] == [SOLUTION]
    assert "PRIVATE" not in repr(tls)
    assert not connect(server, tls=Tls(**trust)).health()


def test_a_pickle_has_the_path_of_a_key_and_not_the_key(pki, start, connect, monkeypatch):
    pair = ("--tls-cert", pki / "server.pem", "--tls-key", pki / "server.key")
    server = start(*pair, "--tls-client-ca", pki / "ca.pem")
    monkeypatch.chdir(pki)
    tls = Tls(ca="ca.pem", cert="client.pem", key="client.key", server_name="sudokud.test")
    client = connect(server, tls=tls, metadata={"authorization": "Bearer secret"})
    monkeypatch.chdir(pki.parent)
    assert b"PRIVATE" not in pickle.dumps(client)
    assert repr(client) == f"Client({server.address!r})"
    with pickle.loads(pickle.dumps(client)) as copy:
        assert copy.solve(PUZZLE)["solution"] == [SOLUTION]


def test_a_key_that_is_mistaken_for_a_path_is_not_quoted(pki):
    with pytest.raises(ValueError, match="as bytes") as caught:
        Tls(cert=pki / "client.pem", key=(pki / "client.key").read_text())
    assert "PRIVATE" not in str(caught.value)


def test_every_call_carries_the_metadata(scripted, connect):
    teams = []

    def script(_, context):
        teams.append(dict(context.invocation_metadata()).get("x-team"))
        yield pb.SolvePackedResponse(outcomes=b"\1", solutions=SOLUTION.encode())

    client = connect(scripted(script), metadata={"X-Team": "games"})
    client.solve(PUZZLE), client.health()
    with pickle.loads(pickle.dumps(client)) as copy:
        copy.solve(PUZZLE)
    assert teams == ["games"] * 3


@pytest.mark.parametrize("gzip", [False, True])
def test_gzip_shrinks_what_is_sent(server, connect, gzip):
    relay = Relay(server.address)
    assert connect(relay, gzip=gzip).solve([PUZZLE] * 1000)["solution"] == [SOLUTION] * 1000
    assert (relay.bytes_sent < 81_000) == gzip


def test_a_job_uses_every_address(start):
    servers = start(), start()
    with Client(", ".join(it.address for it in servers)) as client:
        client.solve([PUZZLE] * 4096)
    assert [it.metric("sudokud_boards_total") for it in servers] == [2048, 2048]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"address": []}, "address"),
        ({"address": "http://127.0.0.1:1"}, "HOST:PORT"),
        ({"tls": Tls(ca=b"junk")}, "PEM"),
        ({"metadata": {"x team": "a"}}, "valid name"),
        ({"metadata": {"authorization": "token\n"}}, "printable"),
        ({"metadata": {"trace-bin": "text"}}, "bytes"),
        ({"max_calls": 0}, "max_calls"),
        ({"retry_for": float("nan")}, "retry_for"),
    ],
)
def test_bad_settings_raise_at_once(settings, complaint):
    with pytest.raises(ValueError, match=complaint):
        Client(**settings)


def test_a_token_is_sent_in_every_kind_of_call_and_never_shown(start, connect, tmp_path):
    (tmp_path / "tokens").write_text("team s3cret\n")
    server = start("--token-file", tmp_path / "tokens")
    client = connect(server, token="s3cret\n")
    with pickle.loads(pickle.dumps(client)) as copy:
        assert copy.solve(PUZZLE)["solution"] == [client.solve_one(PUZZLE).solution] == [SOLUTION]
    assert "s3cre" not in repr(client)
    for token, reason in [(None, "TOKEN_MISSING"), ("s3cre", "TOKEN_REFUSED")]:
        assert connect(server, token=token).health()
        with pytest.raises(RefusedError) as caught:
            connect(server, token=token).solve(PUZZLE)
        assert caught.value.reason == reason and "s3cre" not in str(caught.value)


@pytest.mark.parametrize("host", ["sudoku.invalid", "localhost.invalid", "[2001:db8::1]"])
def test_a_token_goes_to_another_host_only_with_tls_or_leave(host):
    # A client connects only when it is called.
    with pytest.raises(ValueError, match="plain text"):
        Client(["localhost", host], token="s3cret")
    Client(host, token="s3cret", tls=Tls()).close()
    Client(host, token="s3cret", allow_plaintext_token=True).close()
    Client("localhost,127.0.0.2:1,[::1]", token="s3cret").close()


def test_a_token_in_plain_text_passes_no_proxy(server, connect, monkeypatch):
    proxy = Relay(server.address)
    monkeypatch.setenv("grpc_proxy", f"http://{proxy.address}")
    monkeypatch.setenv("no_grpc_proxy", "sudoku.invalid")
    assert connect(server, token="s3cret").solve(PUZZLE)["solution"] == [SOLUTION]
    assert proxy.bytes_sent == 0
    connect(server, token="s3cret", allow_plaintext_token=True).health(timeout=0.5)
    assert proxy.bytes_sent > 0


@pytest.mark.parametrize("token", ["", "s3cret 2", "s3creté", b"s3cret"])
def test_a_bad_token_is_not_quoted(token):
    with pytest.raises(ValueError, match="token must") as caught:
        Client(token=token)
    assert "s3cret" not in str(caught.value)
