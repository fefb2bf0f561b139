"""Secrets stay secret, and a wrong or damaged ledger is named and left alone."""

import resource
from urllib.parse import quote

import pytest
from support.ledgers import PASSWORD


def test_the_default_ledger_is_a_file_that_only_its_owner_can_read(tessera):
    assert tessera.json("series", "list") == {"series": []}
    assert "series create" in tessera.refuses("series", "issue", "ids")
    assert not tessera.home.exists()
    tessera.run("series", "create", "ids", umask=0)
    (file,) = tessera.home.iterdir()
    assert (file.name, file.stat().st_mode & 0o777) == ("ledger.sqlite", 0o600)


def test_an_empty_file_is_made_private_before_it_holds_a_key(sqlite):
    sqlite.location.touch(0o644)
    sqlite.run("create", "ids")
    assert sqlite.location.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("name", [":memory:", "file:x?mode=memory", "new/folder/Glück 氷"])
def test_any_name_is_a_real_file(tessera, tmp_path, name):
    tessera.run("series", "create", "ids", "--ledger", name, cwd=tmp_path)
    assert tessera.lines("series", "list", "--ledger", tmp_path / name) == ["ids"]


def test_a_mistyped_path_starts_no_ledger(sqlite):
    assert f"{sqlite.location}: no ledger is there" in sqlite.refuses("issue", "ids")
    assert not sqlite.location.exists()


@pytest.mark.parametrize("kind", ["text", "database", "truncated"])
def test_a_file_that_is_no_sound_ledger_is_left_alone(sqlite, kind):
    if kind == "text":
        sqlite.location.write_text("code\nSALE-1234\n" * 20)
    elif kind == "database":
        sqlite.sql("CREATE TABLE customers (name TEXT)")
    else:
        sqlite.run("create", "old")
        sqlite.location.write_bytes(sqlite.location.read_bytes()[:9000])
    before = sqlite.location.read_bytes()
    cause = "the file is damaged" if kind == "truncated" else "this is not a Tessera ledger"
    assert f"{sqlite.location}: {cause}" in sqlite.refuses("create", "ids")
    assert sqlite.location.read_bytes() == before


def test_a_full_disk_issues_and_redeems_nothing(sqlite):
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))

    sqlite.run("create", "ids")
    (code,) = sqlite.issue("ids", 1)
    assert str(sqlite.location) in sqlite.refuses("issue", "ids", preexec_fn=no_room)
    sqlite.refuses("redeem", "ids", code, preexec_fn=no_room)
    assert sqlite.issued("ids") == 1
    sqlite.run("redeem", "ids", code)


def test_a_later_format_is_never_written_to(ledger):
    ledger.run("create", "ids")
    ledger.sql("UPDATE tessera_ledger SET format = 3")
    for command in ("issue ids", "create more", "advance ids --count 5"):
        assert "later Tessera" in ledger.refuses(*command.split())
    assert ledger.sql("SELECT sum(counter + 1) FROM tessera_counters") == "1"


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tessera_series SET secret = secret || '0' WHERE name = 'a'",
        "UPDATE tessera_series SET shape = '{' WHERE name = 'a'",
        "UPDATE tessera_counters SET counter = -1 WHERE series = 'a'",
        "DELETE FROM tessera_counters WHERE series = 'a'",
    ],
)
def test_a_damaged_series_is_named_and_the_others_still_work(ledger, damage):
    for name in "ab":
        ledger.run("create", name)
    key = ledger.sql("SELECT secret FROM tessera_series WHERE name = 'a'")
    ledger.sql(damage)
    assert "already has" in ledger.refuses("create", "a")
    message = ledger.refuses("issue", "a")
    assert "series 'a'" in message and key not in message
    assert ledger.lines("list", status=2) == ["b"]
    assert len(ledger.issue("b", 1)) == 1


def test_no_command_shows_the_key_or_the_password(ledger):
    shown = ledger.run("create", "ids", "--json").stdout
    key = ledger.sql("SELECT secret FROM tessera_series")
    (code,) = ledger.issue("ids", 1)
    for call in ("create ids", "show ids", "show x", "list", f"redeem ids {code}", "check ids x"):
        for style in ([], ["--json"]):
            result = ledger.run(*call.split(), *style, status=None)
            shown += result.stdout + result.stderr
    assert len(key) == 32 and key not in shown.lower() and PASSWORD not in shown


def test_a_row_that_the_server_rejects_does_not_bring_its_key_along(postgresql):
    postgresql.run("create", "ids")
    postgresql.sql("ALTER TABLE tessera_series ADD CONSTRAINT short CHECK (length(name) < 4)")
    assert postgresql.refuses("create", "longer").endswith('check constraint "short"\n')


def test_a_wrong_password_is_reported_and_not_shown(tessera, server):
    address = server.address("postgres", password="wrong-hush")
    message = tessera.refuses("series", "list", "--ledger", address)
    assert "password authentication failed" in message and "hush" not in message


# However these are parsed, their host is a socket in the test's own folder, where none listens.
@pytest.mark.parametrize(
    "address, cause",
    [
        ("postgresql://shop:hush@{0}/shop", "cannot connect"),
        ("postgres:///shop?host={0}&password=hush", "cannot connect"),
        ("postgresql://shop:a@hush@{0}/shop?host={0}", "%40"),
        ("postgresql://shop:hush/hush@{0}/shop?host={0}", "%2F"),
        ("postgresql://shop:hush%zz@{0}/shop", "%25"),
        ("postgresql://shop:hush/shop?host={0}", "host and port"),
        ("postgresql://?host={0}&password=hush@{0}%2Fhush", "%40"),
        ("postgresql:///shop?host={0}&password=a&hush", "%26"),
        ("postgresql://{0}/shop&password=hush", "malformed"),
        ("postgresql:/shop:hush@{0}/shop", "starts with postgresql://"),
        ("PostgreSQL://shop:hush@{0}/shop", "starts with postgresql://"),
        ("host={0} password=hush", "starts with postgresql://"),
    ],
)
def test_a_bad_address_never_shows_its_password(tessera, tmp_path, with_libpq, address, cause):
    address = address.format(quote(str(tmp_path), safe=""))
    message = tessera.refuses("series", "create", "ids", "--ledger", address, cwd=tmp_path)
    assert cause in message and "hush" not in message
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("words", ["create {}", "list {}", "list --leger={}", "{}"])
def test_an_address_in_the_wrong_place_never_shows_its_password(tessera, tmp_path, words):
    address = f"postgresql://shop:hush@{quote(str(tmp_path), safe='')}/shop"
    assert "hush" not in tessera.refuses("series", *words.format(address).split())


def test_an_address_taken_for_part_of_a_code_is_not_repeated(tessera, tmp_path):
    tessera.run("series", "create", "fair")
    address = f"postgresql://me:hunter2@/codes?host={tmp_path}"
    message = tessera.refuses("series", "check", "fair", "ABC", address)
    assert "put --ledger before" in message and "hunter2" not in message
