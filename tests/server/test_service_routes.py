"""The routes and statuses under test are those of the OpenAPI file, and `Service.request` holds
every answer to that file."""

import json
from pathlib import Path

import pytest
from support import openapi
from support.desktop import wait_until
from support.openapi import OPERATIONS
from support.paths import require
from support.service import Answer
from support.shop import Shop, new_ledger

RIGHTS = [name for name, operation in OPERATIONS.items() if "{name}" in operation["path"]]
LIMIT = 64 * 1024
every_route = pytest.mark.parametrize("route", OPERATIONS)


def is_open(route):
    return OPERATIONS[route].get("security") == []


def call(shop, route, token, body=None, series="spring", query="", **options):
    """With a body that would succeed, unless one is given."""
    operation = OPERATIONS[route]
    if body is None and route in ("check", "redeem"):
        body = {"code": shop.spare, "ref": "same"} if route == "redeem" else {"code": shop.spare}
    path = operation["path"].replace("{name}", series) + query
    return shop.request(operation["method"], path, body, token, **options)


@pytest.fixture(scope="module")
def shop(shop):
    shop.spare = shop.issue(1)[0]
    shop.ledger.run("create", "private")
    shop.lacking = {r: shop.new_token(may=[x for x in RIGHTS if x != r]) for r in RIGHTS}
    shop.only = {right: shop.new_token(may=right) for right in RIGHTS}
    shop.stranger = shop.new_token("private", "check")
    shop.revoked = shop.new_token()
    assert call(shop, "token", shop.revoked).status == 200
    shop.revoke_newest()
    return shop


def test_the_file_is_sound_openapi_and_is_the_one_served(shop):
    schema = Path("/usr/share/openapi-specification/schemas/v3.0/schema.json")
    require(schema.exists(), "openapi-specification")
    openapi.validate(openapi.DOCUMENT, json.loads(schema.read_text()))
    assert shop.request("GET", "/openapi.json").json == openapi.DOCUMENT


@pytest.mark.parametrize(
    "status, change",
    [(418, {}), (200, {"serial": 1}), (200, {"extra": 1}), (200, {"status": "expired"}), (409, {})],
)
def test_an_answer_that_strays_from_the_file_fails(shop, status, change):
    good = call(shop, "redeem", shop.token)
    stray = Answer(status, {**good.json, **change}, good.headers)
    with pytest.raises(Exception, match="undocumented|Failed validating"):
        openapi.check("POST", "/v1/series/spring/redeem", stray)


@every_route
def test_no_token_a_wrong_one_and_a_revoked_one_get_one_answer_for_any_series(shop, route):
    altered = shop.token[:-1] + ("1" if shop.token.endswith("0") else "0")
    tokens = [None, "nonsense", altered, shop.token[:-1], shop.token + "0", "\xff", shop.revoked]
    answers = [
        call(shop, route, token, series=series)
        for token in tokens
        for series in ("spring", "absent")
    ]
    answers.append(call(shop, route, None, query=f"?access_token={shop.token}"))
    answers.append(call(shop, route, None, headers={"Authorization": f"Basic {shop.token}"}))
    assert {answer.status for answer in answers} == {200 if is_open(route) else 401}
    assert len({json.dumps(answer.json) for answer in answers}) == 1


@every_route
def test_too_few_rights_get_one_answer_for_any_series(shop, route):
    if route not in RIGHTS:  # it needs no right at all
        assert call(shop, route, shop.stranger).status == 200
        return
    answers = [call(shop, route, token) for token in (shop.lacking[route], shop.stranger)]
    for series in ("private", "absent", "Spring", "", "%zz", "spring%00", "%ff", "x" * 9000):
        answers.append(call(shop, route, shop.token, series=series))
    assert {answer.status for answer in answers} == {403}
    assert len({json.dumps(answer.json) for answer in answers}) == 1
    assert call(shop, route, shop.only[route]).status == 200


@every_route
def test_a_malformed_body_is_refused_but_only_after_the_token_and_its_rights(shop, route):
    takes_body = "requestBody" in OPERATIONS[route]
    for body in (b"{", b"[]", b"\xff\xfe", b'{"nonsense": 1}', b"[" * 60000):
        assert call(shop, route, shop.token, body).status == (400 if takes_body else 200)
        assert call(shop, route, shop.stranger, body).status == (403 if takes_body else 200)
        assert call(shop, route, "wrong", body).status == (200 if is_open(route) else 401)


@every_route
@pytest.mark.parametrize("send", [bytes, lambda body: iter([body[:999], body[999:]])],
                         ids=["whole", "chunked"])
def test_a_body_may_have_64_kib_and_no_more(shop, route, send):
    body = json.dumps({"code": shop.spare} if route == "check" else {}).encode()
    if route == "redeem":
        body = json.dumps({"code": shop.spare, "ref": "same"}).encode()
    assert call(shop, route, shop.token, send(body.ljust(LIMIT))).status == 200
    for size, token in ((LIMIT + 1, shop.token), (LIMIT + 1, None), (8 << 20, shop.token)):
        answer = call(shop, route, token, send(body.ljust(size)))
        assert answer.status == 413 and "64 KiB" in answer.json["message"]


@every_route
def test_another_method_is_told_which_to_use(shop, route):
    path, proper = OPERATIONS[route]["path"].replace("{name}", "x"), OPERATIONS[route]["method"]
    allowed = ["GET", "HEAD"] if proper == "GET" else [proper]
    for method in {"GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"} - set(allowed):
        answer = shop.request(method, path, None, shop.token, {"Origin": "https://example.com"})
        assert (answer.status, answer.headers["Allow"]) == (405, ", ".join(allowed))
    if proper == "GET":
        head, get = (shop.request(method, path, None, shop.token) for method in ("HEAD", "GET"))
        assert (head.status, head.json) == (200, b"")
        assert head.headers["Content-Length"] == get.headers["Content-Length"]


@pytest.mark.parametrize("path", ["", "series", "series/spring", "series/spring/issue/", "tokens"])
def test_any_other_route_is_not_found(shop, path):
    assert shop.request("POST", f"/v1/{path}", None, shop.token).status == 404


@pytest.fixture(scope="module")
def stuck(tmp_path_factory):
    with Shop(new_ledger(tmp_path_factory.mktemp("stuck")), "--timeout", 1) as shop:
        shop.spare = "any"
        with shop.ledger_locked():
            wait_until(lambda: shop.health() == 503)
            yield shop


def conflict(shop, route):
    if route == "redeem":
        return call(shop, route, shop.token, {"code": "wrong"})
    shop.issue(1, batch="taken")
    return call(shop, route, shop.token, {"batch": "taken"})


def guess_too_much(shop, route):
    token = shop.new_token()
    for answer in [shop.send(route, token, code="wrong") for _ in range(60)]:
        assert answer().json["status"] == "malformed"
    return call(shop, route, token)


WAYS = {
    "200": lambda shop, route: call(shop, route, shop.token),
    "400": lambda shop, route: call(shop, route, shop.token, b"{"),
    "401": lambda shop, route: call(shop, route, None),
    "403": lambda shop, route: call(shop, route, shop.stranger),
    "409": conflict,
    "413": lambda shop, route: call(shop, route, shop.token, bytes(LIMIT + 1)),
    "429": guess_too_much,
    "503": lambda shop, route: call(shop, route, shop.token),
}


@pytest.mark.parametrize(
    "route, status", [(id, each) for id in OPERATIONS for each in OPERATIONS[id]["responses"]]
)
def test_each_documented_status_can_be_had(request, route, status):
    shop = request.getfixturevalue("stuck" if status == "503" else "shop")
    assert WAYS[status](shop, route).status == int(status)
