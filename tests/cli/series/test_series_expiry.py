"""When a batch expires, and by whose clock."""

from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from support.batches import batch, columns, report
from support.clock import Clock


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    return Clock(tmp_path_factory.mktemp("clock"))


def expiry_of(ledger, typed, zone):
    (code,) = ledger.lines("issue", "ids", "--expires", typed, env={"TZ": zone})
    return ledger.json("check", "ids", code)["expires"]


def test_a_date_lasts_through_its_day_in_this_machines_zone(sqlite):
    sqlite.run("create", "ids")
    for zone, day in [
        ("UTC", "2088-02-29"),
        ("Pacific/Kiritimati", "2090-12-31"),
        ("Asia/Kathmandu", "2090-06-01"),
        ("Europe/Paris", "2090-03-26"),  # 23 hours long
        ("America/New_York", "2090-11-05"),  # 25 hours long
        ("America/Havana", "2090-03-11"),  # its midnight is skipped
        ("America/Havana", "2090-11-04"),  # its midnight comes twice
    ]:
        midnight = (datetime.fromisoformat(day) + timedelta(days=1)).replace(tzinfo=ZoneInfo(zone))
        assert expiry_of(sqlite, day, zone) == f"{midnight.astimezone(timezone.utc):%FT%TZ}", zone


def test_a_time_is_read_in_its_own_zone_or_else_this_machines(sqlite):
    sqlite.run("create", "ids")
    for typed, expected in [
        ("2090-07-01 18:00", "2090-07-01T16:00:00Z"),
        (" 2090/1/2  9:05:07 ", "2090-01-02T08:05:07Z"),
        ("2090-07-01t18:00:00.250z", "2090-07-01T18:00:00Z"),
        ("2090-07-01T18:00-0330", "2090-07-01T21:30:00Z"),
        ("2090-10-29 02:30 +02:00", "2090-10-29T00:30:00Z"),
        ("2090-07-01 UTC", "2090-07-02T00:00:00Z"),
        ("2090-07-01 -05", "2090-07-02T05:00:00Z"),
    ]:
        assert expiry_of(sqlite, typed, "Europe/Paris") == expected, typed


def test_a_doubtful_or_impossible_expiry_is_refused_and_reserves_nothing(sqlite):
    sqlite.run("create", "ids")
    for typed, cause in [
        ("03/04/2090", "year first"),
        ("31.3.90", "year first"),
        ("2090-02-29", "not a day of the calendar"),
        ("2090-31-03", "year, month, day"),
        ("2090-03-31 24:00", "no such time"),
        ("2090-03-26 02:30", "skipped"),
        ("2090-10-29 02:30", "twice"),
        ("2090-03-31-10:00", "not written like"),
        ("2090-03-31 6:00 pm", "not written like"),
        ("2090-03-31 18:00 CST", "not written like"),
        ("2090-03-31T18:00+25:00", "not written like"),
        ("", "not written like"),
        ("9" * 5000, "not written like"),
        ("1970-01-01T00:00Z", "passed"),
        ("2020-01-01", "the ledger's clock says"),
        ("9999-12-31", "too far ahead"),
    ]:
        message = sqlite.refuses("issue", "ids", "--expires", typed, env={"TZ": "Europe/Paris"})
        assert cause in message, typed
    assert sqlite.issued("ids") == 0


def test_codes_die_at_the_very_second_whatever_the_readers_zone(sqlite, clock):
    sqlite.run("create", "ids")
    (lasting,) = sqlite.issue("ids", 1)
    early, late, cancelled = batch(sqlite, "day", 3, "--expires", "2090-03-31 +02:00")
    sqlite.run("cancel", "ids", cancelled)
    sqlite.tessera.env.update(clock.env, TZ="Asia/Tokyo")
    clock.stop_at("2090-03-31T21:59:59")
    redeemed = sqlite.json("redeem", "ids", early, "--ref", "r")
    assert redeemed["redeemed-at"] == "2090-03-31T21:59:59Z"
    assert sqlite.json("check", "ids", late)["status"] == "issued"

    sqlite.tessera.env["TZ"] = "America/Los_Angeles"
    clock.stop_at("2090-03-31T22:00:00")
    for command in ("check", "redeem"):
        assert sqlite.json(command, "ids", late, status=1)["status"] == "expired"
    statuses = [row["status"] for row in report(sqlite)]
    assert statuses == ["issued", "redeemed", "expired", "cancelled"]
    assert sqlite.json("redeem", "ids", early, "--ref", "r")["status"] == "redeemed"
    assert "expired 2090-03-31 15:00 PDT" in sqlite.run("reprint", "ids", "--batch", "day").stderr
    assert "clock says" in sqlite.refuses("issue", "ids", "--expires", "2090-03-31T22:00Z")
    sqlite.run("redeem", "ids", lasting)


def test_on_postgresql_only_the_servers_clock_has_a_say(postgresql, clock):
    postgresql.run("create", "ids")
    (live,), (dead,) = (batch(postgresql, b, 1, "--expires", "2090-03-31") for b in "ab")
    now = "floor(extract(epoch FROM now()))"
    postgresql.sql(f"UPDATE tessera_batches SET expires = {now} WHERE label = 'b'")
    postgresql.tessera.env.update(clock.env)
    clock.set("2095-01-01")
    redeemed = datetime.fromisoformat(postgresql.json("redeem", "ids", live)["redeemed-at"])
    assert redeemed <= datetime.now(timezone.utc)
    clock.set("2001-01-01")
    assert postgresql.json("redeem", "ids", dead, status=1)["status"] == "expired"
    assert columns(report(postgresql), "status") == [("redeemed",), ("expired",)]
    listed = postgresql.json("batches", "ids")["batches"]
    assert columns(listed, "status") == [("issued",), ("expired",)]
    assert "clock says" in postgresql.refuses("issue", "ids", "--expires", "2010-01-01")
