"""A running `tessera serve`, every answer of which is held to the OpenAPI file."""

import http.client
import json
import select
import socket
import subprocess
import tempfile
from collections import namedtuple
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from support import openapi
from support.command import PATIENCE

Answer = namedtuple("Answer", "status json headers")


def ledger_words(location):
    return ["--ledger", location] if location else []


def new_token(tessera, location, name, series, may="issue,check,redeem"):
    """`series` is a name or a list of them, and `may` is "check,redeem" or a list."""
    names = [series] if isinstance(series, str) else series
    words = [word for each in names for word in ("--series", each)]
    rights = may if isinstance(may, str) else ",".join(may)
    words += ["--may", rights, *ledger_words(location)]
    return tessera.lines("tokens", "create", name, *words)[0]


def make_certificate(certificate, key):
    """Writes a self-signed one for 127.0.0.1."""
    words = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=tessera".split()
    words += ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run(["openssl", *words], check=True, capture_output=True)


def read_answer(response, method, path):
    """The Answer of an `http.client` response. Its `json` is the bytes, if they are not JSON."""
    content = response.read()
    is_json = content and response.headers["Content-Type"] == "application/json"
    answer = Answer(response.status, json.loads(content) if is_json else content, response.headers)
    openapi.check(method, path, answer)
    return answer


class Service:
    """Listens on a free port of loopback, unless `words` say where. A `location` of None is the
    usual ledger. `tls` is the ssl.SSLContext for a service that has a certificate."""

    def __init__(self, tessera, location, *words, tls=None, **options):
        self.tls = tls
        self.killed = False
        self.log_file = tempfile.NamedTemporaryFile(prefix="tessera-log-")
        listen = [] if "--listen" in words else ["--listen", "127.0.0.1:0"]
        words = ["serve", *listen, *ledger_words(location), *words]
        self.process = tessera.start(*words, stderr=self.log_file, **options)
        ready = select.select([self.process.stdout], [], [], PATIENCE)[0]
        self.address = self.process.stdout.readline().decode().strip() if ready else ""
        if not self.address:
            self.kill()
            raise AssertionError(f"the service did not start: {self.log()}")
        self.host, self.port = urlsplit(self.address).hostname, urlsplit(self.address).port

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure or self.killed:
            self.kill()
        else:
            self.stop()

    def log(self):
        return Path(self.log_file.name).read_text(errors="replace")

    def connect(self):
        """An `http.client` connection."""
        if self.tls:
            return http.client.HTTPSConnection(
                self.host, self.port, timeout=PATIENCE, context=self.tls
            )
        return http.client.HTTPConnection(self.host, self.port, timeout=PATIENCE)

    def socket(self):
        return socket.create_connection((self.host, self.port), PATIENCE)

    def request(self, method, path, body=None, token=None, headers=None):
        """A `body` of bytes goes as it is, an iterator of them in chunks, and the rest as JSON."""
        if isinstance(body, (dict, list)):
            body = json.dumps(body).encode()
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        with closing(self.connect()) as connection:
            connection.request(method, path, body, {**bearer, **(headers or {})})
            return read_answer(connection.getresponse(), method, path)

    def kill(self):
        self.killed = True
        self.process.kill()
        self._end()

    def stop(self):
        """Sends SIGTERM, after which it must end well."""
        self.process.terminate()
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        self._end()
        assert status == 0, f"exit {status}: {self.log()}"

    def _end(self):
        self.process.wait()
        self.process.stdout.close()
        log = self.log()
        assert "Sanitizer" not in log and "runtime error" not in log, log
