import importlib.util

import pytest
from support.command import Command
from support.ledgers import no_other_server  # noqa: F401
from support.paths import require
from support.shop import Shop, new_ledger


@pytest.fixture(scope="session", autouse=True)
def with_service(tmp_path_factory):
    answer = Command(tmp_path_factory.mktemp("home")).refuses("serve", "--listen", "nonsense")
    require("built without" not in answer, "libmicrohttpd")
    require(importlib.util.find_spec("jsonschema"), "jsonschema")


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    with Shop(new_ledger(tmp_path_factory.mktemp("shop")), "--timeout", 100) as running:
        yield running
