"""A server behind a pool, one that stops answering, and one that grants little."""

import os
import signal
from contextlib import contextmanager

import pytest
from support.command import PATIENCE
from support.desktop import wait_until
from support.ledgers import Ledger, Pool, ask, find_pgbouncer
from support.paths import require

WAITING = "SELECT pid FROM pg_locks WHERE NOT granted"


@pytest.fixture
def pool(postgresql, server):
    require(find_pgbouncer(), "PgBouncer")
    running = Pool(server)
    yield running
    running.stop()


@pytest.fixture
def pooled(tessera, postgresql, server, pool):
    return Ledger(tessera, pool.before(postgresql.location), server)


@contextmanager
def stopped(pid):
    """Every process given to this is a part of the tests' own server."""
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_a_crash_behind_a_pool_repeats_no_code(postgresql, pooled, pool, server):
    postgresql.run("create", "ids")
    pool.ask_every_session(pooled.location, "SELECT 1")
    codes = pooled.issue("ids", 5)
    server.crash()
    server.start()
    assert not set(codes) & set(postgresql.issue("ids", 5))


def test_a_crash_behind_a_pool_forgets_no_redemption(postgresql, pooled, pool, server):
    postgresql.run("create", "ids")
    (code,) = postgresql.issue("ids", 1)
    pool.ask_every_session(pooled.location, "SELECT 1")
    pooled.run("redeem", "ids", code)
    server.crash()
    server.start()
    postgresql.run("redeem", "ids", code, status=1)


def test_no_setting_reaches_the_other_clients_of_a_pool(pooled, pool):
    settings = (
        "SELECT string_agg(name || '=' || setting, ' ' ORDER BY name) FROM pg_settings "
        "WHERE name <> 'application_name' AND name NOT LIKE 'plpgsql.%'"  # listed once it has run
    )
    before = pool.ask_every_session(pooled.location, settings)
    assert "synchronous_commit=off" in before[0]
    pooled.run("create", "ids")
    pooled.run("redeem", "ids", *pooled.issue("ids", 1))
    pooled.refuses("create", "ids")
    assert pool.ask_every_session(pooled.location, settings) == before


def test_a_backend_that_stops_in_mid_request_is_given_up_on(tessera, postgresql, server):
    postgresql.run("create", "ids")
    hasty = Ledger(tessera, f"{postgresql.location}?tcp_user_timeout=3000")
    with server.psql(postgresql.location) as holder:
        ask(holder, "BEGIN; SELECT counter FROM tessera_counters FOR UPDATE")
        with hasty.start("issue", "ids", text=True) as process:
            try:
                backend = stop_the_waiting_backend(postgresql)
                try:
                    output, message = process.communicate(timeout=PATIENCE)
                finally:
                    os.kill(backend, signal.SIGCONT)
            finally:
                process.kill()
    assert (process.returncode, output) == (2, "")
    assert "silent for 3 s" in message and "may still take effect" in message
    assert len(postgresql.issue("ids", 1)) == 1


def stop_the_waiting_backend(ledger):
    """A backend waits for a lock only so long, so one may be gone before it is stopped."""
    found = []

    def catch():
        for pid in map(int, ledger.sql(WAITING).split()):
            try:
                os.kill(pid, signal.SIGSTOP)
            except ProcessLookupError:
                continue
            if str(pid) in ledger.sql(WAITING).split():
                found.append(pid)
            else:
                os.kill(pid, signal.SIGCONT)
        return found

    wait_until(catch, lambda: "the request to arrive")
    return found[0]


def test_a_backend_that_is_stopped_behind_a_pool_is_given_up_on(tessera, postgresql, pooled, pool):
    postgresql.run("create", "ids")
    backend = int(pooled.sql("SELECT pg_backend_pid()"))
    hasty = Ledger(tessera, f"{pooled.location}&tcp_user_timeout=500")
    with stopped(backend):
        assert "silent for 0.5 s" in hasty.refuses("issue", "ids")


def test_connecting_to_a_stopped_server_is_given_up_on(tessera, postgresql, server):
    hasty = Ledger(tessera, f"{postgresql.location}?connect_timeout=2")
    with stopped(server.process.pid):
        message = hasty.refuses("list")
    assert "cannot connect" in message and "timeout" in message


def test_waiting_for_another_writer_is_not_taken_for_silence(tessera, postgresql, server):
    postgresql.run("create", "ids")
    hasty = Ledger(tessera, f"{postgresql.location}?tcp_user_timeout=3000")
    with server.psql(postgresql.location) as holder:
        ask(holder, "BEGIN; SELECT counter FROM tessera_counters FOR UPDATE")
        with hasty.start("issue", "ids", text=True) as process:
            wait_until(lambda: postgresql.sql(WAITING), lambda: "the request to arrive")
            ask(holder, "SELECT pg_sleep(3.5); COMMIT")
            output, message = process.communicate(timeout=PATIENCE)
    assert (process.returncode, len(output.split()), message) == (0, 1, "")
    assert postgresql.issued("ids") == 1


def test_a_role_with_rights_to_only_the_four_tables_goes_on_working(tessera, postgresql, tmp_path):
    (tmp_path / "used").write_text("".join(f"{number:04}\n" for number in range(5000)))
    shape = ("--preset", "digits", "--length", 4, "--exclude", tmp_path / "used")
    postgresql.run("create", "pins", *shape)
    postgresql.sql(
        "CREATE ROLE till LOGIN PASSWORD 'hush-hush'; GRANT SELECT, INSERT, UPDATE ON "
        "tessera_ledger, tessera_series, tessera_counters, tessera_redemptions TO till"
    )
    till = Ledger(tessera, postgresql.location.replace("shop:", "till:"))
    till.run("redeem", "pins", *till.issue("pins", 1))
    postgresql.as_written_by_1_0()
    till.run("redeem", "pins", *till.issue("pins", 1))
