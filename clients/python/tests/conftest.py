from contextlib import ExitStack

import pytest

from sudokud import Client, Solver

from servers import ScriptedServer, Server, client_threads


@pytest.fixture(scope="session")
def server():
    server = Server()
    yield server
    server.kill()


@pytest.fixture
def solver():
    pytest.importorskip("sudokud_engine", reason="sudokud-engine is not installed")
    with Solver() as solver:
        yield solver


@pytest.fixture
def remote(server):
    with Client(server.address) as client:
        yield client


@pytest.fixture(params=["remote", "solver"])
def client(request):
    """So one suite runs on a server and in this process."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start(cleanup):
    """Starts a server that is the test's own."""

    def start(*flags, **options):
        server = Server(*flags, **options)
        cleanup.callback(server.kill)
        return server

    return start


@pytest.fixture
def scripted(cleanup):
    def scripted(script):
        server = ScriptedServer(script)
        cleanup.callback(server.kill)
        return server

    return scripted


@pytest.fixture
def connect(cleanup):
    def connect(*servers, **options):
        return cleanup.enter_context(Client([it.address for it in servers], **options))

    return connect


@pytest.fixture(autouse=True)
def no_thread_is_left():
    yield
    assert not client_threads()
