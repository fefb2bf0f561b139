"""Clients race and retry while two services and the database are killed at random.

For a longer run: TESSERA_CHAOS_SCALE=100 TESSERA_CHAOS_SEED=7 pytest -s tests/server/test_chaos.py
"""

import csv
import http.client
import itertools
import json
import os
import random
import signal
import subprocess
import tempfile
import threading
import time
from collections import Counter, defaultdict, deque, namedtuple
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from support import faults
from support.command import PATIENCE
from support.desktop import wait_until
from support.service import Service, new_token

SCALE = int(os.environ.get("TESSERA_CHAOS_SCALE", 1))
SEED = int(os.environ.get("TESSERA_CHAOS_SEED", 15))
CLIENTS = 8
RIVALS = 3

# The run goes on until all of this has happened.
ENOUGH = {
    "services killed": 8,
    "single codes": 50,
    "batches": 50,
    "codes won while a rival waited": 100,
    "redemptions sent again": 30,
    "redemptions made though their answer was lost": 1,
}
ENOUGH_ON_SQLITE = {"services killed inside a commit": 15}
ENOUGH_ON_POSTGRESQL = {"databases stopped": 3, "backends killed": 3}

Redemption = namedtuple("Redemption", "code ref verdict")


class Tally(Counter):
    lock = threading.Lock()

    def add(self, what):
        with self.lock:
            self[what] += 1


class Post:
    """The place of one service, which is filled again whenever it dies."""

    def __init__(self, ledger, chance, tally):
        self.ledger, self.chance, self.tally = ledger, chance, tally
        self.lock = threading.Lock()  # so that no client dials a port that was given up
        self.start()

    def start(self):
        """On SQLite the services are the database. So each is set to kill itself at one of its next
        syncs, or halfway through a write. That may come as it rolls back the last one's commit."""
        if self.ledger.server:
            self.service = Service(self.ledger.tessera, self.ledger.location)
            return
        last_step = self.chance.randint(1, 400)
        with tempfile.NamedTemporaryFile("r", dir=self.ledger.location.parent, delete=False) as log:
            fuse = {"FAULT_KIND": "kill", "FAULT_AT": str(last_step), "FAULT_LOG": log.name}
            try:
                env = {**faults.SHIM, **fuse}
                self.service = Service(self.ledger.tessera, self.ledger.location, env=env)
            except AssertionError:
                if len(log.readlines()) != last_step:
                    raise
                self.tally.add("services killed as they recovered")
                self.start()

    def end(self):
        with self.lock:
            self.service.kill()
        assert self.service.process.returncode == -signal.SIGKILL, self.service.log()

    def kill(self):
        self.end()
        self.tally.add("services killed")
        self.start()

    def revive(self):
        if self.service.process.poll() is not None:
            assert not self.ledger.server, self.service.log()
            self.end()
            self.tally.add("services killed inside a commit")
            self.start()

    def send(self, verb, body, token):
        """The status and the JSON, or None where the outcome is unknown."""
        service = self.service
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        with closing(service.connect()) as connection:
            try:
                with self.lock:
                    if service.process.poll() is not None:
                        return None
                    connection.connect()
                connection.request("POST", f"/v1/series/ids/{verb}", json.dumps(body), headers)
                answer = connection.getresponse()
                content = answer.read()
            except (ConnectionError, http.client.HTTPException):
                return None
        # A kill can cut the headers short, which http.client takes for an empty body.
        return (answer.status, json.loads(content)) if content and answer.status != 503 else None


class Clients:
    """What they were told, to be held against the ledger afterwards."""

    def __init__(self, posts, token, tally):
        self.posts, self.token, self.tally = posts, token, tally
        self.winding_down, self.given_up = threading.Event(), threading.Event()
        self.numbers = itertools.count()
        self.wanted = deque()  # each code RIVALS times in a row
        self.singles = []
        self.batches = []  # label, count and codes; no codes if the answer was lost
        self.redemptions = []
        self.under_way = defaultdict(list)

    def insist(self, chance, verb, body):
        """Sends it to either service until there is an answer. Says whether it had to repeat."""
        for attempt in itertools.count():
            assert not self.given_up.is_set()
            if answer := chance.choice(self.posts).send(verb, body, self.token):
                self.tally.add("answers")
                return *answer, attempt > 0
            time.sleep(min(0.002 * attempt, 0.05))

    def issue(self, chance):
        label = f"batch {next(self.numbers)}"
        count = chance.randint(2, 20)
        single, numbered = {"count": 1}, {"count": count}
        body = chance.choice([single, single, numbered, {**numbered, "batch": label}])
        status, answer, repeated = self.insist(chance, "issue", body)
        if status == 409 and repeated and "batch" in body:
            self.batches.append((label, count, None))
            return
        assert status == 200 and len(answer["codes"]) == body["count"], answer
        if body["count"] == 1:
            self.singles += answer["codes"]
        else:
            self.batches.append((answer["batch"], count, answer["codes"]))
        self.tally.add("single codes" if body["count"] == 1 else "batches")
        self.wanted.extend([chance.choice(answer["codes"])] * RIVALS)

    def redeem(self, chance, code):
        ref = f"order {next(self.numbers)}"
        self.under_way[code].append(ref)
        status, verdict, repeated = self.insist(chance, "redeem", {"code": code, "ref": ref})
        self.under_way[code].remove(ref)
        told = (status, verdict.get("status"))
        assert told in [(200, "redeemed"), (409, "already-redeemed")], f"issued, yet {verdict}"
        self.redemptions.append(Redemption(code, ref, verdict))
        if repeated:
            self.tally.add("redemptions sent again")
        if status == 200 and self.under_way[code]:
            self.tally.add("codes won while a rival waited")
        if status == 200 and not verdict["changed"]:
            self.tally.add("redemptions made though their answer was lost")

    def work(self, seed):
        chance = random.Random(seed)
        while not self.winding_down.is_set():
            try:
                code = self.wanted.popleft()
            except IndexError:
                self.issue(chance)
            else:
                self.redeem(chance, code)


def stop_the_database(ledger, chance, tally):
    ledger.server.crash()
    ledger.server.start()
    tally.add("databases stopped")


def kill_a_backend(ledger, chance, tally):
    """The server then ends all the others, drops its memory, and recovers by itself."""
    server = ledger.server
    found = ledger.sql(
        "SELECT pid FROM pg_stat_activity WHERE datname = current_database() "
        "AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
    )
    try:
        backend = int(chance.choice(found.split()))
        os.kill(backend, signal.SIGKILL)
    except (IndexError, ProcessLookupError):
        return
    probe = [server.programs / "pg_isready", "-q", "-d", ledger.location]
    wait_until(lambda: not os.path.exists(f"/proc/{backend}"), "the backend to end")
    wait_until(lambda: subprocess.run(probe, **server.options).returncode == 0, "recovery")
    # It may have been ending anyway.
    if f"(PID {backend}) was terminated" in (server.folder / "log").read_text():
        tally.add("backends killed")


def wreak_havoc(ledger, posts, tally, chance, running):
    """Strikes after every few answers, until enough has happened."""
    enough = {**ENOUGH, **(ENOUGH_ON_POSTGRESQL if ledger.server else ENOUGH_ON_SQLITE)}
    for _ in range(400 * SCALE):
        lacking = [what for what, count in enough.items() if tally[what] < count * SCALE]
        if not lacking:
            return
        due = tally["answers"] + chance.randint(10, 80)
        tend(posts, running, lambda: tally["answers"] >= due)
        blows = {"databases stopped": stop_the_database, "backends killed": kill_a_backend}
        blow = chance.choice([None, *(blows[what] for what in lacking if what in blows)])
        if blow:
            blow(ledger, chance, tally)
        else:
            chance.choice(posts).kill()
    raise AssertionError(f"too few {lacking}: {tally}")


def tend(posts, running, done):
    """Starts dead services again until `done`, and passes on a client's failure."""
    deadline = time.monotonic() + PATIENCE
    while True:
        finished = done()
        for client in running:
            if client.done():
                client.result()
        if finished:
            return
        assert time.monotonic() < deadline, "the clients get no answers"
        for post in posts:
            post.revive()
        time.sleep(0.002)


def check_issues(clients, rows):
    given = clients.singles + [code for _, _, codes in clients.batches for code in codes or []]
    assert [code for code, times in Counter(given).items() if times > 1] == [], "issued twice"
    listed = {row["code"] for row in rows}
    assert len(listed) == len(rows) and set(given) - listed == set(), "issued, and then lost"
    by_batch = defaultdict(list)
    for row in rows:
        by_batch[row["batch"]].append(row["code"])
    for label, count, codes in clients.batches:
        assert len(by_batch[label]) == count and codes in (None, by_batch[label])


def check_redemptions(clients, rows):
    won = [each for each in clients.redemptions if each.verdict["status"] == "redeemed"]
    twice = [code for code, times in Counter(each.code for each in won).items() if times > 1]
    assert twice == [], "redeemed twice"
    told = {each.code: (each.ref, each.verdict["redeemed-at"]) for each in won}
    kept = {r["code"]: (r["ref"], r["redeemed-at"]) for r in rows if r["status"] == "redeemed"}
    assert told.items() - kept.items() == set(), "answered, and then lost"
    assert kept.keys() - told.keys() == set(), "redeemed, though everyone was refused"
    for each in clients.redemptions:
        assert (each.verdict["ref"], each.verdict["redeemed-at"]) == kept[each.code]


def test_no_code_is_issued_or_redeemed_twice_and_no_answered_redemption_is_lost(ledger):
    ledger.run("create", "ids")
    token = new_token(ledger.tessera, ledger.location, "shop", "ids", "issue,redeem")
    chance, tally = random.Random(SEED), Tally()
    with ExitStack() as stack:
        posts = []
        for _ in range(2):
            posts.append(Post(ledger, chance, tally))
            stack.callback(posts[-1].end)
        clients = Clients(posts, token, tally)
        pool = stack.enter_context(ThreadPoolExecutor(CLIENTS))
        stack.callback(clients.given_up.set)
        running = [pool.submit(clients.work, f"{SEED} {number}") for number in range(CLIENTS)]
        wreak_havoc(ledger, posts, tally, chance, running)
        clients.winding_down.set()
        tend(posts, running, lambda: all(client.done() for client in running))
    if ledger.server:
        stop_the_database(ledger, chance, tally)
    print(dict(tally), f"and {len(clients.redemptions)} attempts to redeem")
    rows = list(csv.DictReader(ledger.lines("report", "ids")))
    check_issues(clients, rows)
    check_redemptions(clients, rows)
