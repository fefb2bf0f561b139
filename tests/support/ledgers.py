"""A PostgreSQL server of the tests' own, and one way to talk to either kind of ledger."""

import os
import pwd
import shutil
import signal
import sqlite3
import subprocess
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import quote

import pytest
from support.command import PATIENCE
from support.desktop import wait_until

PASSWORD = "hush-hush"


def find_postgres():
    """The folder of the server's programs, or None."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    return found[-1] and Path(found[-1]).resolve().parent


def find_pgbouncer():
    """Debian keeps it in a folder that only root's PATH has."""
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def confined_to(folder):
    """An environment in which libpq's defaults lead nowhere but to `folder`."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
    return {**env, "PGHOST": str(folder), "PGPASSFILE": str(folder / "no-passwords")}


class Server:
    """Listens only on a socket in `folder`. Its settings are the least favourable to a ledger."""

    SETTINGS = {
        "listen_addresses": "",
        "synchronous_commit": "off",
        "wal_writer_delay": "10s",
        "default_transaction_isolation": "serializable",
        "shared_buffers": "16MB",
        "fsync": "off",  # the tests kill the server, never the machine
    }

    def __init__(self, programs, folder):
        self.programs = programs
        self.folder = folder
        self.databases = 0
        self.options = {"env": confined_to(folder), "cwd": folder}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            self.options.update(user=nobody.pw_uid, group=nobody.pw_gid, extra_groups=[])
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        words = "-D data -U shop -A md5 --pwfile password -E UTF8 --no-locale --no-sync".split()
        subprocess.run([programs / "initdb", *words], check=True, **self.options)
        self.start()

    def start(self):
        settings = [f"--{name}={value}" for name, value in self.SETTINGS.items()]
        words = [self.programs / "postgres", "-D", "data", "-k", self.folder, *settings]
        self.process = self.launch(words, self.address())

    def launch(self, words, address):
        """Starts a program as the server's user, and waits until it answers at `address`."""
        with open(self.folder / "log", "a") as log:
            process = subprocess.Popen(words, stdout=log, stderr=log, **self.options)

        def ready():
            assert process.poll() is None, (self.folder / "log").read_text()
            probe = [self.programs / "pg_isready", "-q", "-d", address]
            return subprocess.run(probe, **self.options).returncode == 0

        wait_until(ready, lambda: f"{words[0]} to start")
        return process

    def crash(self):
        """Stops at once: whatever it had not written out is lost."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(PATIENCE)

    def address(self, database="postgres", password=PASSWORD):
        return f"postgresql://shop:{password}@{quote(str(self.folder), safe='')}/{database}"

    def psql(self, address):
        words = [self.programs / "psql", "-XqAt", "-v", "ON_ERROR_STOP=1", address]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        return subprocess.Popen(words, text=True, **pipes, **self.options)

    def sql(self, address, statements):
        with self.psql(address) as session:
            output, _ = session.communicate(f"SET synchronous_commit = on; {statements}", PATIENCE)
        assert session.returncode == 0
        return output.strip()

    def new_database(self):
        self.databases += 1
        self.sql(self.address("postgres"), f"CREATE DATABASE ledger{self.databases}")
        return self.address(f"ledger{self.databases}")


class Pool:
    """PgBouncer before `server`, on another socket in its folder. Each transaction goes to the next
    of several sessions."""

    PORT = 6432
    SESSIONS = 8

    def __init__(self, server):
        self.server = server
        settings = {
            "listen_port": self.PORT,
            "unix_socket_dir": server.folder,
            "auth_type": "md5",
            "auth_file": "users",
            "pool_mode": "transaction",
            "default_pool_size": self.SESSIONS,
            "server_round_robin": 1,
            "server_login_retry": 1,
        }
        lines = ["[databases]", f"* = host={server.folder}", "[pgbouncer]"]
        lines += [f"{name} = {value}" for name, value in settings.items()]
        for name, text in [("pool.ini", "\n".join(lines)), ("users", f'"shop" "{PASSWORD}"')]:
            (server.folder / name).write_text(text + "\n")
            (server.folder / name).chmod(0o644)
        self.process = server.launch([find_pgbouncer(), "pool.ini"], self.before(server.address()))

    def before(self, address):
        return f"{address}?port={self.PORT}"

    def ask_every_session(self, address, query):
        """Holds them all at once, which also makes the pool open them."""
        with ExitStack() as stack:
            clients = [stack.enter_context(self.server.psql(address)) for _ in range(self.SESSIONS)]
            answers = [ask(client, f"BEGIN; {query}") for client in clients]
            for client in clients:
                ask(client, "COMMIT; SELECT 1")
        return answers

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)


def ask(psql, statements):
    """The first line that a running psql answers."""
    psql.stdin.write(f"{statements};\n")
    psql.stdin.flush()
    return psql.stdout.readline().strip()


class Ledger:
    """`tessera series` on one ledger: a file, or with `server` a database there."""

    def __init__(self, tessera, location, server=None):
        self.tessera = tessera
        self.location = location
        self.server = server

    def __getattr__(self, way):
        """`run`, `lines`, `json`, `refuses` and the rest, as `Command` has them."""

        def call(*args, **options):
            method = getattr(self.tessera, way)
            return method("series", *args, "--ledger", self.location, **options)

        return call

    def issue(self, name, count):
        return self.lines("issue", name, "--count", count)

    def issued(self, name):
        return int(self.json("show", name)["issued"])

    def sql(self, statement):
        """Goes behind Tessera's back. Returns the first cell as text."""
        if self.server:
            return self.server.sql(self.location, statement)
        with closing(sqlite3.connect(self.location)) as database, database:
            return str((database.execute(statement).fetchone() or [""])[0])

    def rewind(self, counter=0, issued=0):
        """Puts every series back to the end of an earlier batch, as a restore would."""
        for prefix in ["tessera"] if self.server else ["tessera", "tessera_copy"]:
            self.sql(f"DELETE FROM {prefix}_batches WHERE last_serial > {counter}")
        self.sql(f"UPDATE tessera_counters SET counter = {counter}, issued = {issued}")

    def as_written_by_1_0(self):
        """Takes away all but the four tables that release 1.0.0 makes."""
        if not self.server:
            with closing(sqlite3.connect(self.location)) as database:
                copies = "SELECT type, name FROM sqlite_master WHERE name GLOB 'tessera_copy_*'"
                for kind, name in database.execute(copies).fetchall():
                    database.execute(f"DROP {kind} {name}")
        for table in ("exclusions", "batches", "cancellations", "undone", "tokens"):
            self.sql(f"DROP TABLE IF EXISTS tessera_{table}")
        self.sql("ALTER TABLE tessera_redemptions DROP COLUMN ref")
        self.sql("VACUUM")


@pytest.fixture(autouse=True)
def no_other_server(tessera, tmp_path):
    """A folder whose tests may reach a server imports this in its conftest.py."""
    for name in [name for name in os.environ if name.startswith("PG")]:
        del tessera.env[name]
    tessera.env = {**confined_to(tmp_path), **tessera.env}
