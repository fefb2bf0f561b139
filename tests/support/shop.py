"""A service with a series and a token, and ways to put it in a corner."""

import http.client
import json
import sqlite3
from contextlib import closing, contextmanager
from urllib.parse import quote

from support.command import Command
from support.ledgers import Ledger, confined_to
from support.service import Service, new_token, read_answer

VOUCHERS = ["--preset", "crockford", "--pattern", "SALE-####-####", "--check-char"]


def new_ledger(folder):
    """For a fixture that outlives a test."""
    tessera = Command(folder / "home")
    tessera.env = {**confined_to(folder), **tessera.env}
    return Ledger(tessera, folder / "shop.ledger")


def path_of(action, series="spring"):
    return f"/v1/series/{quote(series, safe='')}/{action}"


class Shop(Service):
    """The series "spring", and a token that may do anything with it."""

    def __init__(self, ledger, *words, **options):
        self.ledger = ledger
        self.tokens = 0
        ledger.run("create", "spring", *VOUCHERS)
        self.token = self.new_token()
        super().__init__(ledger.tessera, ledger.location, *words, **options)

    def new_token(self, series="spring", may="issue,check,redeem"):
        self.tokens += 1
        name = f"till {self.tokens}"
        return new_token(self.ledger.tessera, self.ledger.location, name, series, may)

    def revoke_newest(self):
        words = ["revoke", f"till {self.tokens}", "--ledger", self.ledger.location]
        self.ledger.tessera.run("tokens", *words)

    def post(self, action, series="spring", token=None, **body):
        return self.request("POST", path_of(action, series), body, token or self.token)

    def issue(self, count, **more):
        answer = self.post("issue", count=count, **more)
        assert answer.status == 200, answer
        return answer.json["codes"]

    def health(self):
        return self.request("GET", "/health").status

    def bytes_of(self, action, token=None, **body):
        content = json.dumps(body)
        return (
            f"POST {path_of(action)} HTTP/1.1\r\nHost: shop\r\nContent-Length: {len(content)}\r\n"
            f"Authorization: Bearer {token or self.token}\r\n\r\n{content}"
        ).encode()

    def send(self, action, token=None, **body):
        """Sends a request whole, and returns a function that waits for its Answer."""
        client = self.socket()
        client.sendall(self.bytes_of(action, token, **body))
        return lambda: receive(client, "POST", path_of(action))

    @contextmanager
    def ledger_locked(self):
        """As by another program's long transaction, on SQLite."""
        with closing(sqlite3.connect(self.ledger.location, timeout=60)) as database:
            database.execute("BEGIN EXCLUSIVE")
            yield


def receive(client, method, path):
    """The next Answer on a socket, which is then closed."""
    with client, http.client.HTTPResponse(client, method=method) as response:
        response.begin()
        return read_answer(response, method, path)


def read_to_end(client):
    received = b""
    try:
        while piece := client.recv(1 << 16):
            received += piece
    except ConnectionResetError:
        pass
    return received
