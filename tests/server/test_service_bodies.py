import pytest
from support import openapi
from support.shop import path_of

FAULTS = [
    ("check", b"", 'no "code"'),
    ("check", b'{"code": null}', 'no "code"'),
    ("check", b"code=ABC", 'not JSON such as {"code"'),
    ("check", b'"ABC"', "must be a JSON object"),
    ("check", b'{"code": "A"} {}', "end of file expected"),
    ("check", b'{"code": 1234}', '"code" must be a string'),
    ("check", b'{"code": "A", "code": "B"}', "duplicate"),
    ("check", b'{"code": "A", "ref": "B"}', 'unknown key "ref"'),
    ("check", b'{"' + "é".encode() * 9000 + b'": 1}', 'éé…"'),
    ("check", b'{"code": "A\\u0000B"}', "NUL"),
    ("check", b'{"code\\u0000": "A"}', "NUL"),
    ("check", b'{"code": "A"}\0', "NUL"),
    ("check", b'{"code": "caf\xe9"}', "not UTF-8, at byte 14"),
    ("check", b'{"code": "\\ud800"}', "invalid Unicode"),
    ("redeem", b'{"code": "A", "ref": 17}', '"ref" must be a string'),
    ("redeem", b'{"code": "A", "ref": "a\\nb"}', "line"),
    ("redeem", b'{"code": "A", "ref": "%s"}' % (b"x" * 1001), "1,000 bytes"),
    *[
        ("issue", b'{"count": %s}' % count, "whole number from 1 to 10,000")
        for count in (b"0", b"-1", b"1.5", b'"2"', b"true", b"null", b"[1]")
    ],
    ("issue", b'{"Count": 2}', 'unknown key "Count"'),
    ("issue", b'{"batch": 7}', '"batch" must be a string'),
    ("issue", b'{"batch": "a\\nb"}', "line"),
    ("issue", b'{"batch": "%s"}' % (b"x" * 1001), "1,000 bytes"),
    ("issue", b'{"expires": 1900000000}', '"expires" must be a string'),
    ("issue", b'{"expires": "soon"}', "soon"),
    ("issue", b'{"expires": "2099-02-30"}', "2099-02-30"),
    ("issue", b'{"expires": "2001-01-01"}', "has passed"),
    ("issue", b'{"expires": "1970-01-01T00:00:00Z"}', "has passed"),
]


def test_each_fault_is_named_and_changes_nothing(shop):
    before = shop.ledger.issued("spring")
    for action, body, cause in FAULTS:
        answer = shop.request("POST", path_of(action), body, shop.token)
        assert answer.status == 400 and cause in answer.json["message"], (body[:60], answer.json)
    assert shop.ledger.issued("spring") == before


@pytest.mark.parametrize("count", [10001, 2**64, 1e300])
def test_over_10000_codes_is_too_large(shop, count):
    answer = shop.post("issue", count=count)
    assert answer.status == 413 and "10,000" in answer.json["message"]


@pytest.mark.parametrize("body", [None, b"{}", b'{"count": 1.0, "batch": null, "expires": null}'])
def test_one_code_is_issued_unless_more_are_asked_for(shop, body):
    form = {"Content-Type": "application/x-www-form-urlencoded"}  # as `curl -d` has it
    answer = shop.request("POST", path_of("issue"), body, shop.token, form)
    assert list(answer.json) == ["codes"] and len(answer.json["codes"]) == 1


@pytest.mark.parametrize("action", ["issue", "check", "redeem"])
def test_every_documented_key_is_taken(shop, action):
    schema = openapi.schema_of(openapi.OPERATIONS[action]["requestBody"])
    body = {key: part.get("example", part.get("default", key))
            for key, part in schema["properties"].items()}
    if "code" in body:
        body["code"] = shop.issue(1)[0]
    openapi.validate(body, schema)
    assert shop.post(action, **body).status == 200
