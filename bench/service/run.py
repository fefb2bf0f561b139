"""The service under 32 clients: shared commits, the cost of a request, and flat memory."""

import json
import os
import pwd
import re
import statistics
import subprocess
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from harness import Bench, Words

CLIENTS = 32
ROUNDS = 5
SECONDS = 2
CODES = 100_000
REQUESTS = 1_000_000
TARGETS = [("redeem", "redeem, 1 client", 5), ("issue", "health", 0.5), ("check", "health", 0.5)]
DISK = "/var/tmp"  # since /tmp may be in memory, where a sync costs nothing
NO_DISK = "/dev/shm"  # where a million requests need not wait for syncs


@dataclass(frozen=True)
class Load:
    answers: int
    rate: float
    busy: float  # the share of a processor that wrk took


class Shop:
    """A series of vouchers in a new ledger, and a service for it."""

    def __init__(self, bench: Bench, ledger: str) -> None:
        self.bench = bench
        self.ledger = ledger
        shape = ["--preset", "crockford", "--pattern", "SALE-####-####", "--check-char"]
        self.say("series", "create", "shop", *shape)
        rights = ["--series", "shop", "--may", "issue,check,redeem"]
        self.token = self.say("tokens", "create", "bench", *rights).strip()
        self.codes = bench.scratch / "codes"

    def words(self, *words: str | int) -> Words:
        return [self.bench.tessera, *words, "--ledger", self.ledger]

    def say(self, *words: str | int) -> str:
        return self.bench.time(self.words(*words), capture=True).output

    def count(self, what: str) -> int:
        return int(json.loads(self.say("series", "show", "shop", "--json"))[what])

    def issue_fresh_codes(self) -> None:
        self.codes.write_text(self.say("series", "issue", "shop", "--count", CODES))

    @contextmanager
    def serving(self) -> Iterator[None]:
        words = [str(word) for word in self.words("serve", "--listen", "127.0.0.1:0")]
        with open(self.bench.scratch / "log", "w") as log:
            self.service = subprocess.Popen(words, stdout=subprocess.PIPE, stderr=log, text=True)
        with self.service:
            try:
                assert self.service.stdout
                self.address = self.service.stdout.readline().strip()
                require(bool(self.address), (self.bench.scratch / "log").read_text())
                yield
            finally:
                self.service.terminate()

    def mebibytes(self, field: str) -> float:
        status = Path(f"/proc/{self.service.pid}/status").read_text()
        return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) / 1024

    def status_of(self, code: str) -> str:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        body = json.dumps({"code": code}).encode()
        request = urllib.request.Request(f"{self.address}/v1/series/shop/check", body, headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return str(json.load(answer)["status"])

    def load(self, kind: str, clients: int = CLIENTS) -> Load:
        script = Path(__file__).with_name("load.lua")
        options: Words = ["-t", 1, "-c", clients, "-d", SECONDS, "--timeout", 60, "-s", script]
        words = ["wrk", *options, self.address, "--", kind, self.token, self.codes]
        run = self.bench.time(words, capture=True)
        found = json.loads(run.output.splitlines()[-1])
        expected = {"200", "400", "401"} if kind == "mixed" else {"200"}
        most_refused = found["answers"] * 0.021 if kind == "mixed" else 0
        require(found["answers"] > 0 and found["lost"] == 0, f"{kind}: {found}")
        require(set(found["statuses"]) <= expected, f"{kind}: {found}")
        require(found["refused"] <= most_refused, f"{kind}: {found}")
        rate = found["answers"] / found["seconds"]
        return Load(found["answers"], rate, run.cpu_seconds / run.seconds)

    def redeem(self, clients: int) -> Load:
        self.issue_fresh_codes()
        before = self.count("redeemed")
        load = self.load("redeem", clients)
        require(self.count("redeemed") - before >= load.answers, "the ledger lacks redemptions")
        return load


def require(holds: bool, problem: str) -> None:
    if not holds:
        raise RuntimeError(problem)


def time_routes(shop: Shop, name: str, judged: bool) -> None:
    """Each ratio is the median of its rounds, so drift slows both sides alike."""
    bench, rounds = shop.bench, []
    with shop.serving():
        for _ in range(ROUNDS if judged else 3):
            loads = {"redeem, 1 client": shop.redeem(1), "redeem": shop.redeem(CLIENTS)}
            sample = {shop.status_of(code) for code in shop.codes.read_text().split()[1::1000]}
            require(sample <= {"issued", "already-redeemed"}, f"checks found {sample}")
            loads["check"] = shop.load("check")
            loads["health"] = shop.load("health")
            loads["issue"] = shop.load("issue")
            rounds.append(loads)
    for work in rounds[0]:
        rate = statistics.median(loads[work].rate for loads in rounds)
        busy = statistics.median(loads[work].busy for loads in rounds)
        bench.figure(f"{name}: {work}", f"{rate:,.0f} a second; wrk {busy:.0%} busy")
    for work, yardstick, target in TARGETS:
        ratios = sorted(loads[work].rate / loads[yardstick].rate for loads in rounds)
        what = f"{name}: {work} against {yardstick} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        if judged:
            bench.at_least(what, statistics.median(ratios), target)
        else:
            bench.figure(what, f"{statistics.median(ratios):.2f}x")


def watch_memory(shop: Shop) -> None:
    bench, answered = shop.bench, 0
    sizes: list[float] = []
    with shop.serving():
        for fifth in range(1, 6):
            while answered < REQUESTS * fifth // 5:
                shop.issue_fresh_codes()
                answered += shop.load("mixed").answers
            sizes.append(shop.mebibytes("VmRSS"))
            bench.figure(f"memory after {answered:,} mixed requests", f"{sizes[-1]:.1f} MiB")
        bench.at_most("memory at the end against a fifth of the way", sizes[-1] / sizes[0], 1.1)
        bench.at_most("memory at its peak", shop.mebibytes("VmHWM"), 64, " MiB")


def time_report(shop: Shop, name: str) -> None:
    issued, redeemed = shop.count("issued"), shop.count("redeemed")
    cases = [(CODES, "--batch 1"), (issued, ""), (redeemed, "--redeemed")]
    for rows, options in cases:
        run = shop.bench.time(shop.words("series", "report", "shop", *options.split()))
        cost = f"{rows / run.seconds:,.0f} rows a second, {run.mebibytes:.0f} MiB"
        shop.bench.figure(f"{name}: report of {rows:,} rows {options}", cost)


@contextmanager
def postgresql(programs: Path) -> Iterator[str]:
    """A server with its default settings, on a socket in a private folder. Gives its address."""
    with tempfile.TemporaryDirectory(prefix="tessera-bench-", dir=DISK) as folder:
        env = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        options: dict[str, Any] = {"cwd": folder, "env": env, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            options.update(user=nobody.pw_uid, group=nobody.pw_gid, extra_groups=[])

        def call(program: str, *words: str) -> None:
            subprocess.run([programs / program, "-D", "data", *words], check=True, **options)

        call("initdb", "-U", "shop", "-A", "trust", "-E", "UTF8", "--no-locale")
        call("pg_ctl", "-l", "log", "-o", f"-h '' -p 5432 -k {folder}", "start")
        try:
            yield f"postgresql://shop@{quote(folder, safe='')}:5432/postgres"
        finally:
            call("pg_ctl", "stop")


def run(bench: Bench) -> None:
    with tempfile.TemporaryDirectory(prefix="tessera-bench-", dir=DISK) as folder:
        shop = Shop(bench, f"{folder}/ledger.sqlite")
        time_routes(shop, "SQLite", judged=True)
        time_report(shop, "SQLite")
    with tempfile.TemporaryDirectory(prefix="tessera-bench-", dir=NO_DISK) as folder:
        watch_memory(Shop(bench, f"{folder}/ledger.sqlite"))
    servers = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not servers:
        bench.skip("PostgreSQL", "its server is not installed")
        return
    with postgresql(servers[-1].parent) as address:
        shop = Shop(bench, address)
        time_routes(shop, "PostgreSQL", judged=False)
        time_report(shop, "PostgreSQL")
