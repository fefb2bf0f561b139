from support.shop import Shop, path_of, read_to_end


def test_the_log_tells_what_happened_and_holds_no_secret_however_it_was_sent(sqlite):
    with Shop(sqlite) as shop:
        (code,) = shop.issue(1)
        shop.issue(2, batch=code)
        shop.post("redeem", code=code, ref=code)
        shop.post("redeem", token=shop.new_token(may="check"), code=code)
        for secret in (code, shop.token):
            shop.post("check", code=secret + "x")
            shop.post("check", secret, code=code)
            shop.post("check", **{secret: 1})
            shop.post("issue", expires=secret)
            shop.request("POST", f"{path_of('check')}?token={secret}", token=secret + "x")
            for start in (
                "{0} /health HTTP/1.1",
                "GET /{0} HTTP/1.1",
                "GET /v1/{0} HTTP/1.1",
                "GET / {0}",
                "{0}",
                "GET / HTTP/1.1\r\n{0}",
                "POST / HTTP/1.1\r\nContent-Length: {0}",
                "POST / HTTP/1.1\r\nTransfer-Encoding: {0}",
                "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n{0}",
                "GET / HTTP/1.1\r\nCookie: " + "{0}; " * 1000,
            ):
                with shop.socket() as client:
                    client.sendall(f"{start}\r\nConnection: close\r\n\r\n".format(secret).encode())
                    read_to_end(client)
    log = shop.log()
    key = sqlite.sql("SELECT secret FROM tessera_series")
    assert len(key) >= 32
    for secret in (code[-10:], shop.token[4:20], key):
        assert secret not in log
    for line in (
        "token 'till 1' issued a batch of 2 in 'spring'",
        "127.0.0.1: 403 forbidden for redeem, with token 'till 2'",
        "127.0.0.1: 400 bad-request for issue, with token 'till 1'",
        "127.0.0.1: 401 unauthorized for check",
        "127.0.0.1: a request broke off, or was not sound HTTP",
        "stopping",
    ):
        assert line in log


def test_a_stranger_cannot_flood_the_log(shop):
    for _ in range(100):
        shop.request("GET", "/v1/token")
    assert shop.log().count("401") == 60 and shop.log().count("leaving out such lines") == 1
