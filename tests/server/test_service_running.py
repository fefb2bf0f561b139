"""Starting, stopping, TLS, and a ledger that comes and goes."""

import json
import signal
import socket
import ssl
import subprocess

import pytest
from support.command import PATIENCE
from support.desktop import wait_until
from support.ledgers import PASSWORD
from support.service import Service, make_certificate, new_token
from support.shop import Shop, path_of, read_to_end, receive

FREE_PORT = ["--listen", "127.0.0.1:0"]


def test_it_starts_with_nothing_and_says_what_to_do_next(tessera):
    with Service(tessera, None) as service:
        assert service.address == f"http://127.0.0.1:{service.port}"
        assert "tessera series create" in service.log() and "warning" not in service.log()
        assert service.request("GET", "/health").json == {"status": "ok"}
        assert service.request("POST", path_of("issue"), token="tsr_" + "0" * 64).status == 401
        tessera.run("series", "create", "spring")
        with Service(tessera, None) as second:
            assert "no client can get in yet. 'tessera tokens create" in second.log()
        token = new_token(tessera, None, "shop", "spring")
        assert service.request("POST", path_of("issue"), token=token).status == 200


def test_the_address_can_be_json(tessera):
    with tessera.start("serve", *FREE_PORT, "--json") as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 0
    assert json.loads(first)["address"].startswith("http://127.0.0.1:")


def test_it_listens_on_a_name(tessera):
    with Service(tessera, None, "--listen", "localhost:0") as service:
        assert service.host == "127.0.0.1" and service.request("GET", "/health").status == 200


def test_it_listens_on_ipv6_or_says_why_not(tessera):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        assert "cannot listen on [::1]:0" in tessera.refuses("serve", "--listen", "[::1]:0")
        return
    with Service(tessera, None, "--listen", "[::1]:0") as service:
        assert service.address == f"http://[::1]:{service.port}" and "warning" not in service.log()
        assert service.request("GET", "/v1/token").status == 401
        assert "::1: 401" in service.log()


@pytest.mark.parametrize("address", ["8080", ":8080", "127.0.0.1", "::1:80", "http://a:1", "a:-1"])
def test_an_address_needs_a_host_and_a_port(tessera, address):
    assert "--listen takes HOST:PORT" in tessera.refuses("serve", "--listen", address)


def test_a_port_must_be_in_range_and_free_and_is_free_again_at_once(tessera):
    assert "0 to 65535" in tessera.refuses("serve", "--listen", "127.0.0.1:65536")
    with Service(tessera, None) as first:
        same = ["--listen", f"127.0.0.1:{first.port}"]
        assert "already in use; --listen" in tessera.refuses("serve", *same)
        first.request("GET", "/health", headers={"Connection": "close"})
    with Service(tessera, None, *same) as second:
        assert second.address == first.address


def test_a_file_that_is_no_ledger_is_refused(tessera, tmp_path):
    (tmp_path / "notes").write_text("not a ledger\n" * 100)
    message = tessera.refuses("serve", *FREE_PORT, "--ledger", tmp_path / "notes")
    assert "not a Tessera ledger" in message


def test_sigterm_finishes_what_is_in_hand_and_takes_no_more(sqlite):
    with Shop(sqlite, "--timeout", 100) as shop, shop.socket() as idle:
        codes = shop.issue(2)
        halfway, request = shop.socket(), shop.bytes_of("redeem", code=codes[0])
        halfway.sendall(request[:-5])
        with shop.ledger_locked():
            waiting = shop.send("redeem", code=codes[1])
            shop.process.terminate()
            wait_until(lambda: "stopping" in shop.log())
            with pytest.raises(ConnectionRefusedError):
                shop.socket()
            assert read_to_end(idle) == b""
            halfway.sendall(request[-5:])
        for answer in (waiting(), receive(halfway, "POST", path_of("redeem"))):
            assert (answer.status, answer.headers["Connection"]) == (200, "close")
        assert shop.process.wait(PATIENCE) == 0
    assert sqlite.json("show", "spring")["redeemed"] == "2"


def test_nobody_waits_long_for_a_silent_ledger_not_even_to_stop(sqlite):
    with Shop(sqlite, "--timeout", 1) as shop:
        (code,) = sqlite.issue("spring", 1)
        with shop.ledger_locked():
            first = shop.send("issue", count=5)
            shop.health()
            behind = [shop.send("redeem", code=code, ref=str(ref)) for ref in range(3)]
            assert {each().json["error"] for each in [first, *behind]} == {"unavailable"}
            assert shop.health() == 503
        wait_until(lambda: shop.post("redeem", code=code, ref="order").status == 200)
        assert sqlite.issued("spring") == 1
        with shop.ledger_locked():
            assert shop.post("check", code=code).status == 503
            shop.stop()


def test_it_rides_out_a_restart_of_the_database_and_starts_during_one(postgresql):
    with Shop(postgresql) as shop:
        before, during = shop.issue(2)
        assert shop.post("redeem", code=before).status == 200
        postgresql.server.crash()
        answer = shop.post("redeem", code=during, ref="order")
        assert answer.status == 503 and "PostgreSQL" not in answer.json["message"]
        with Service(postgresql.tessera, postgresql.location) as late:
            assert [s.request("GET", "/health").status for s in (shop, late)] == [503, 503]
            postgresql.server.start()
            assert shop.post("redeem", code=during, ref="order").status == 200
            assert shop.post("redeem", code=before).status == 409
            wait_until(lambda: late.request("GET", "/health").status == 200)
            for log in (shop.log(), late.log()):
                assert log.count("answering 503 until") == log.count("answers again") == 1
                assert PASSWORD not in log


def test_a_ledger_that_has_gone_back_repeats_no_code(ledger):
    with Shop(ledger) as shop:
        codes = shop.issue(5)
        ledger.rewind()
        for body in ({}, {"count": 2}, {"count": 2, "batch": "new"}, {}):
            assert shop.post("issue", **body).json["error"] == "unavailable"
        assert "gone back" in shop.log()
        ledger.run("advance", "spring", "--count", 5)
        assert not {*shop.issue(1), *shop.issue(5)} & {*codes}


@pytest.fixture(scope="module")
def pem(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pem")
    make_certificate(folder / "cert", folder / "key")
    make_certificate(folder / "other-cert", folder / "other-key")
    words = "pkey -in key -out locked-key -aes128 -passout pass:secret".split()
    subprocess.run(["openssl", *words], cwd=folder, check=True)
    (folder / "torn-cert").write_text((folder / "cert").read_text()[:200])
    return folder


@pytest.mark.filterwarnings("ignore:ssl.TLSVersion")
def test_tls_is_1_2_or_later_and_nothing_else(sqlite, pem):
    def context(version):
        made = ssl.create_default_context(cafile=pem / "cert")
        made.set_ciphers("DEFAULT:@SECLEVEL=0")
        made.minimum_version = made.maximum_version = version
        return made

    with Shop(sqlite, "--cert", pem / "cert", "--key", pem / "key", tls=True) as shop:
        assert shop.address.startswith("https://127.0.0.1:")
        for version in (ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3):
            shop.tls = context(version)
            assert shop.post("redeem", code=shop.issue(3000)[-1]).status == 200
            assert shop.request("POST", path_of("check"), bytes(1 << 20)).status == 413
        shop.tls = context(ssl.TLSVersion.TLSv1_1)
        with pytest.raises((ssl.SSLEOFError, ssl.SSLZeroReturnError, ConnectionError)):
            shop.health()
        shop.tls = None
        with pytest.raises(ConnectionError):
            shop.health()


@pytest.mark.parametrize(
    "words, cause",
    [
        ("--cert cert", "both --cert and --key"),
        ("--key key", "both --cert and --key"),
        ("--cert absent --key key", "certificate absent: No such file"),
        ("--cert cert --key .", "private key .: Is a directory"),
        ("--cert key --key cert", "key holds no certificate in PEM form"),
        ("--cert cert --key cert", "cert holds no private key in PEM form"),
        ("--cert cert --key locked-key", "passphrase"),
        ("--cert cert --key other-key", "do not match"),
        ("--cert torn-cert --key key", "torn-cert holds no certificate"),
    ],
)
def test_a_bad_certificate_or_key_is_named(tessera, pem, words, cause):
    message = tessera.refuses("serve", *FREE_PORT, *words.split(), cwd=pem)
    assert cause in message and message.count("\n") == 1
