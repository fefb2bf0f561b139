"""Wrong codes, and the size, number and slowness of requests."""

import os
import re
import resource
import select
import socket
from collections import Counter
from contextlib import ExitStack

import pytest
from support.desktop import wait_until
from support.service import Service
from support.shop import Shop, new_ledger, path_of, read_to_end, receive


def test_a_token_that_guesses_must_wait_and_no_other_does(sqlite):
    with Shop(sqlite, "--guesses", 3) as shop:
        used, good = shop.issue(2)
        sqlite.run("create", "twin", "--preset", "crockford", "--pattern", "SALE-####-####",
                   "--check-char")
        not_issued = sqlite.issue("twin", 1)[0]
        assert [shop.post("redeem", code=used).status for _ in range(5)] == [200] + [409] * 4
        assert shop.post("check", code="typo").json["status"] == "malformed"
        assert shop.post("check", code=not_issued).json["status"] == "not-issued"
        assert shop.post("check", code=good).status == 200
        assert shop.post("redeem", code=not_issued).status == 409
        assert [shop.post(action, code=good).status for action in ("check", "redeem")] == [429] * 2
        assert shop.post("issue").status == 200
        assert shop.post("check", token=shop.new_token(), code=good).json["status"] == "issued"
        assert shop.log().count("token 'till 1' has reached its limit of wrong codes") == 1


def test_guesses_that_arrive_together_do_not_get_past_the_limit(shop):
    token, good = shop.new_token(), shop.issue(1)[0]
    with shop.ledger_locked():
        guesses = [shop.send("check", token, code=f"guess {number}") for number in range(150)]
        shop.health()  # by when they have all been read
        lucky = shop.send("redeem", token, code=good)
    assert Counter(guess().status for guess in guesses) == {200: 60, 429: 90}
    assert lucky().status == 429
    assert shop.post("check", code=good).json["status"] == "issued"


def test_more_right_codes_at_once_than_the_limit_are_all_redeemed(shop):
    codes = shop.issue(150)
    with shop.ledger_locked():
        redemptions = [shop.send("redeem", code=code) for code in codes]
    assert [each().json["code"] for each in redemptions] == codes
    assert len(shop.ledger.lines("report", "spring", "--redeemed")) == 1 + len(codes)


@pytest.mark.parametrize(
    "headers, status",
    [
        ("Content-Length: 1000000000000", 413),
        ("Content-Length: 65537\r\nExpect: 100-continue", 413),
        ("Content-Length: 5\r\nTransfer-Encoding: chunked", 400),
        ("Transfer-Encoding: gzip", 400),
    ],
)
def test_headers_that_promise_a_bad_body_are_refused_without_waiting_for_it(shop, headers, status):
    client = shop.socket()
    client.sendall(f"POST {path_of('check')} HTTP/1.1\r\nHost: x\r\n{headers}\r\n\r\n".encode())
    assert receive(client, "POST", path_of("check")).status == status


@pytest.mark.parametrize(
    "start, status",
    [(b"GET /health HTTP/1.1\r\nHost: x\r\nX: ", b"431"), (b"GET /", b"414")],
)
def test_headers_and_paths_have_a_limit(shop, start, status):
    with shop.socket() as client:
        client.sendall(start + b"x" * 100_000 + b"\r\n\r\n")
        assert read_to_end(client).split()[1] == status


def test_requests_on_one_connection_are_answered_in_order(shop):
    codes = shop.issue(5)
    with shop.socket() as client:
        last = b"GET /health HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"
        client.sendall(b"".join(shop.bytes_of("check", code=code) for code in codes) + last)
        received = read_to_end(client).decode()
    places = [received.index(word) for word in [*codes, '{"status":"ok"}']]
    assert places == sorted(places)


def test_silent_and_dripping_clients_are_dropped(sqlite):
    with Shop(sqlite, "--timeout", 1) as shop, ExitStack() as stack:
        starts = [
            b"GET /",
            b"GET /health HTTP/1.1\r\nHost: x\r\nX: ",
            b"POST /health HTTP/1.1\r\nHost: x\r\nContent-Length: 60000\r\n\r\n",
            b"POST /health HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nffff\r\n",
        ]
        silent, *dripping = (stack.enter_context(shop.socket()) for _ in range(len(starts) + 1))
        for client, start in zip(dripping, starts):
            client.sendall(start)

        def all_are_dropped():
            for client in list(dripping):
                try:
                    client.send(b"x")
                except ConnectionError:
                    dripping.remove(client)
            return not dripping

        wait_until(all_are_dropped)
        assert read_to_end(silent) == b""
        assert shop.health() == 200
        assert "127.0.0.1: dropped for being too slow" in shop.log()


def test_a_crowd_of_idle_connections_gives_way(shop):
    with ExitStack() as stack:
        crowd = [stack.enter_context(shop.socket()) for _ in range(450)]
        assert shop.post("issue").status == 200
        assert select.select(crowd[:1], [], [], 0)[0], "the oldest is still open"


def with_few_descriptors(limit, inherited):
    """The options that start a program so."""

    def prepare():
        resource.setrlimit(resource.RLIMIT_NOFILE, (limit, limit))
        for fd in range(3, 3 + inherited):
            os.dup2(0, fd)

    return {"preexec_fn": prepare, "close_fds": False}


@pytest.mark.parametrize("limit, inherited", [(128, 0), (2048, 900)])
def test_with_few_descriptors_a_crowd_still_gives_way(tessera, sqlite, limit, inherited):
    options = with_few_descriptors(limit, inherited)
    with Service(tessera, sqlite.location, **options) as service, ExitStack() as stack:
        places = int(re.search(r"for only (\d+) connections", service.log())[1])
        for _ in range(places + 5):
            stack.enter_context(service.socket())
        assert service.request("GET", "/v1/token", token="wrong").status == 401


@pytest.mark.parametrize("limit, inherited", [(64, 0), (2048, 1100)])
def test_with_next_to_no_descriptors_it_does_not_start(tessera, limit, inherited):
    options = with_few_descriptors(limit, inherited)
    result = tessera.run("serve", "--listen", "127.0.0.1:0", status=2, **options)
    assert "too few file descriptors are free" in result.stderr


def test_large_bodies_share_a_budget_that_small_ones_do_not_need(shop):
    head = f"POST {path_of('check')} HTTP/1.1\r\nHost: x\r\nContent-Length: 65536\r\n\r\n".encode()

    def large():
        return shop.request("POST", path_of("issue"), b"{}".ljust(9000), shop.token)

    with ExitStack() as stack:
        for _ in range(80):
            stack.enter_context(shop.socket()).sendall(head + bytes(65000))
        wait_until(lambda: large().json.get("error") == "busy")
        assert shop.post("issue").status == 200
    wait_until(lambda: large().status == 200)


def test_clients_that_do_not_read_their_codes_hold_only_so_much(tmp_path):
    with Shop(new_ledger(tmp_path), "--timeout", 100) as shop, ExitStack() as stack:
        shop.ledger.run("create", "long", "--pattern", "x" * 200 + "#" * 8)
        request = shop.bytes_of("issue", shop.new_token("long"), count=10000)
        statuses = []
        while b"503" not in statuses and len(statuses) < 40:
            client = stack.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)  # small buffers there too
            client.connect((shop.host, shop.port))
            client.sendall(request.replace(b"/spring/", b"/long/"))
            statuses.append(client.recv(12, socket.MSG_WAITALL).split()[1])
        assert statuses[-1] == b"503"
        assert shop.ledger.issued("long") == 10000 * statuses.count(b"200")
        assert shop.post("issue").status == 200
        stack.close()
        wait_until(lambda: shop.post("issue", count=2).status == 200)
