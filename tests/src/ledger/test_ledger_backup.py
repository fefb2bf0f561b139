"""`series backup`, and the warning for a ledger that others can read."""

import resource
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.ledgers import PASSWORD, Ledger

MANY_REDEMPTIONS = (
    "WITH RECURSIVE serials(n) AS (SELECT 10 UNION ALL SELECT n + 1 FROM serials WHERE n < 45000) "
    "INSERT INTO tessera_redemptions SELECT 'ids', n, 1700000000 + n, '' FROM serials"
)


@pytest.fixture
def copy(tessera, tmp_path):
    (tmp_path / "backups").mkdir()
    return Ledger(tessera, tmp_path / "backups/monday")


def test_a_backup_is_a_private_ledger_that_goes_on_as_the_first_does(ledger, copy):
    ledger.run("create", "ids")
    ledger.run("create", "Glück", "--preset", "hex", "--spreadsheet-safe")
    used, unused = ledger.issue("ids", 2)
    ledger.run("redeem", "ids", used)
    ledger.run("advance", "ids", "--count", 50000)
    ledger.sql(MANY_REDEMPTIONS)
    assert ledger.json("backup", copy.location, umask=0) == {"file": str(copy.location)}
    assert list(copy.location.parent.iterdir()) == [copy.location]
    assert copy.location.stat().st_mode & 0o777 == 0o600
    assert copy.json("list") == ledger.json("list")
    total = "SELECT sum(serial * (redeemed % 1000)) FROM tessera_redemptions"
    assert copy.sql(total) == ledger.sql(total)
    copy.run("redeem", "ids", used, status=1)
    copy.run("redeem", "ids", unused)
    assert copy.issue("Glück", 50) == ledger.issue("Glück", 50)


def test_a_backup_of_a_ledger_in_use_has_issued_all_that_it_has_redeemed(sqlite, tessera, tmp_path):
    def sell():
        for _ in range(15):
            sqlite.run("redeem", "ids", *sqlite.issue("ids", 1))

    sqlite.run("create", "ids")
    with ThreadPoolExecutor(1) as pool:
        selling = pool.submit(sell)
        for number in range(8):
            before = int(sqlite.json("show", "ids")["redeemed"])
            sqlite.run("backup", tmp_path / str(number))
            shown = Ledger(tessera, tmp_path / str(number)).json("show", "ids")
            assert before <= int(shown["redeemed"]) <= int(shown["issued"])
        selling.result()


def test_a_backup_replaces_nothing(sqlite, copy):
    sqlite.run("create", "ids")
    copy.location.symlink_to("nowhere")
    before = sqlite.location.read_bytes()
    for taken in (sqlite.location, copy.location, copy.location.parent):
        assert "is there already" in sqlite.refuses("backup", taken)
    assert sqlite.location.read_bytes() == before


def test_a_backup_that_fails_leaves_no_file(sqlite, copy):
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (30000, 30000))

    assert "no ledger is there" in sqlite.refuses("backup", copy.location)
    sqlite.run("create", "ids")
    assert "No such file" in sqlite.refuses("backup", copy.location / "deeper")
    message = sqlite.refuses("backup", f"postgresql://shop:{PASSWORD}@/shop")
    assert "name of a file" in message and PASSWORD not in message
    assert "no backup was made" in sqlite.refuses("backup", copy.location, preexec_fn=no_room)
    sqlite.run("redeem", "ids", *sqlite.issue("ids", 1))
    sqlite.sql("DELETE FROM tessera_redemptions")
    assert "damaged" in sqlite.refuses("backup", copy.location)
    assert list(copy.location.parent.iterdir()) == []


@pytest.mark.parametrize("mode, warned", [(0o600, False), (0o640, True), (0o604, True)])
def test_a_ledger_that_others_can_read_gets_a_warning(sqlite, mode, warned):
    sqlite.run("create", "ids")
    sqlite.location.chmod(mode)
    for call in ("issue ids", "list --json", "create more"):
        message = sqlite.run(*call.split()).stderr
        assert (f"other users can read {sqlite.location}" in message) if warned else not message
    assert sqlite.location.stat().st_mode & 0o777 == mode
