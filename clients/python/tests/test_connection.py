"""Addresses, TLS, metadata and gzip."""

import pickle
import subprocess

import pytest

from sudokud import Client, Tls, UnavailableError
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
