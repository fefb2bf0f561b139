import pytest
from store_kit import Store


@pytest.fixture
def store(tessera, tmp_path):
    return Store(tessera, tmp_path / "store")
