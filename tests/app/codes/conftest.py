import pytest
from app.codes.codes_page import CodesPage
from support.ledgers import no_other_server  # noqa: F401


@pytest.fixture
def open_page(app, tmp_path):
    def open_it(env={}, **options):
        return CodesPage(app, env={"PGHOST": str(tmp_path), **env}, **options)

    return open_it
