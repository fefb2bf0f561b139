"""A ledger of either kind, for the tests of the library, the command and the window."""

import tempfile
from pathlib import Path

import pytest
from support.command import Command
from support.ledgers import Ledger, Server, confined_to, find_postgres
from support.paths import require


@pytest.fixture(scope="session")
def with_libpq(tmp_path_factory):
    folder = tmp_path_factory.mktemp("libpq")
    command = Command(folder)
    command.env = {**confined_to(folder), "TESSERA_HOME": str(folder)}
    answer = command.refuses("series", "list", "--ledger", f"postgresql:///none?host={folder}")
    require("built without libpq" not in answer, "libpq")


@pytest.fixture(scope="session")
def server(with_libpq):
    require(find_postgres(), "the PostgreSQL server")
    with tempfile.TemporaryDirectory(prefix="tessera-pg-") as folder:
        running = Server(find_postgres(), Path(folder))
        yield running
        running.crash()


@pytest.fixture
def sqlite(tessera, tmp_path):
    return Ledger(tessera, tmp_path / "shop.ledger")


@pytest.fixture
def postgresql(tessera, server):
    if server.process.poll() is not None:
        server.start()
    return Ledger(tessera, server.new_database(), server)


@pytest.fixture(params=["sqlite", "postgresql"])
def ledger(request):
    return request.getfixturevalue(request.param)
