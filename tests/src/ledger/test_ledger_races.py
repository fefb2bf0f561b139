"""Many processes at once, kills, and a server that goes away."""

import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.command import PATIENCE
from support.desktop import wait_until
from support.ledgers import PASSWORD
from support.paths import BUILD

WORKERS = 8


def together(ledger, *args):
    with ThreadPoolExecutor(WORKERS) as pool:
        return list(pool.map(lambda _: ledger.run(*args, status=None), range(WORKERS)))


def issue_under_fire(ledger, seed):
    """Issues until some runs have finished and some were killed. Returns every code printed."""
    chance = random.Random(seed)
    codes, finished, killed = [], 0, 0
    lifetime = 0.05  # follows the machine's speed, so that kills fall all through a run
    deadline = time.monotonic() + PATIENCE
    while finished < 6 or killed < 6:
        assert time.monotonic() < deadline
        count = chance.choice([1, 50, 5000])
        with ledger.start("issue", "ids", "--count", count) as process:
            try:
                output, message = process.communicate(timeout=chance.uniform(0, lifetime))
            except subprocess.TimeoutExpired:
                process.kill()
                output, message = process.communicate()
        lines = output.split(b"\n")[:-1]
        codes += lines
        if process.returncode == 0:
            assert len(lines) == count
            finished += 1
            lifetime /= 1.5
        elif process.returncode == 2:
            assert ledger.server and b"connect" in message and not output, message
        else:
            assert process.returncode == -9, message
            killed += 1
            lifetime *= 1.5
    return codes


@pytest.mark.parametrize("shape", ["--preset hex", "--preset hex --spreadsheet-safe"])
def test_eight_issuers_killed_at_random_never_repeat_a_code(ledger, shape):
    ledger.run("create", "ids", *shape.split())
    with ThreadPoolExecutor(WORKERS) as pool:
        runs = [pool.submit(issue_under_fire, ledger, seed) for seed in range(WORKERS)]
        if ledger.server:
            wait_until(lambda: ledger.issued("ids") > 0, lambda: "the first codes")
            ledger.server.crash()
            ledger.server.start()
        codes = [code.decode() for run in runs for code in run.result()]
    codes += ledger.issue("ids", 5000)
    assert len(set(codes)) == len(codes) <= ledger.issued("ids")
    for code in random.Random(0).sample(codes, 5):
        ledger.run("check", "ids", code)


def test_codes_are_reserved_before_the_first_is_printed(ledger):
    ledger.run("create", "ids")
    with ledger.start("issue", "ids", "--count", 10**12) as process:
        first = process.stdout.readline().decode()
        if ledger.server:
            ledger.server.crash()
            ledger.server.start()
        process.kill()
    assert ledger.issued("ids") == 10**12
    assert ledger.json("check", "ids", first.strip())["serial"] == "1"


def test_of_eight_racing_redeems_exactly_one_succeeds(ledger):
    ledger.run("create", "ids")
    for code in ledger.issue("ids", 3):
        statuses = [result.returncode for result in together(ledger, "redeem", "ids", code)]
        assert sorted(statuses) == [0] + [1] * (WORKERS - 1)


def test_of_eight_racing_to_start_a_ledger_and_a_series_exactly_one_does(ledger):
    losers = [result for result in together(ledger, "create", "ids") if result.returncode]
    assert len(losers) == WORKERS - 1
    assert all("already has a series" in result.stderr for result in losers)
    assert ledger.sql("SELECT count(*) FROM tessera_ledger") == "1"


def test_a_connection_lost_in_mid_request_is_a_clear_error(postgresql, server):
    postgresql.run("create", "ids")
    with server.psql(postgresql.location) as holder:
        holder.stdin.write("BEGIN; SELECT counter FROM tessera_counters FOR UPDATE;\n")
        holder.stdin.flush()
        holder.stdout.readline()
        with postgresql.start("issue", "ids", text=True) as process:
            waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
            wait_until(lambda: postgresql.sql(waiting) == "1", lambda: "the request to arrive")
            server.crash()
            output, message = process.communicate(timeout=PATIENCE)
    assert (process.returncode, output) == (2, "")
    assert "the connection was lost" in message and PASSWORD not in message
    assert "cannot connect" in postgresql.refuses("issue", "ids")
    server.start()
    assert len(postgresql.issue("ids", 1)) == 1


@pytest.mark.parametrize("program", ["test-ledger", "test-batches"])
def test_the_tests_of_the_c_api_pass_on_postgresql_too(postgresql, tessera, program):
    env = {**tessera.env, "TESSERA_TEST_POSTGRESQL": postgresql.location}
    done = subprocess.run(
        [BUILD / "tests" / program], env=env, capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == 0 and "SKIP" not in done.stdout, done.stdout + done.stderr
    assert done.stderr == "" and postgresql.lines("list")
