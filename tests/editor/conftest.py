import pytest
from editor.shelf import Shelf


@pytest.fixture
def shelf(tmp_path, app, tessera):
    return Shelf(tmp_path / "store", app, tessera)
