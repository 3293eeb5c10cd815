from contextlib import ExitStack

import pytest

from sudokud import Client

from servers import ScriptedServer, Server, client_threads


@pytest.fixture(scope="session")
def server():
    server = Server()
    yield server
    server.kill()


@pytest.fixture
def client(server):
    with Client(server.address) as client:
        yield client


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
