"""Issuing, checking and redeeming, which the command must agree with."""

from collections import Counter

import pytest
from support.service import Service
from support.shop import Shop


def test_a_codes_life_is_as_the_command_tells_it(ledger):
    with Shop(ledger) as shop:
        made = shop.post("issue", count=3, batch="flyers", expires="2099-12-31T18:00:00Z").json
        assert made == {"codes": ledger.lines("reprint", "spring", "--batch", "flyers"),
                        "batch": "flyers"}
        code, other, _ = made["codes"]
        checked = shop.post("check", code=code.lower().replace("-", " ")).json
        assert checked == ledger.json("check", "spring", code)
        assert (checked["status"], checked["expires"]) == ("issued", "2099-12-31T18:00:00Z")

        answers = [shop.post("redeem", code=code, ref=ref) for ref in ("é 1", "é 1", "2", None)]
        told = [(a.status, a.json["status"], a.json["changed"], a.json["ref"]) for a in answers]
        assert told == [
            (200, "redeemed", True, "é 1"),
            (200, "redeemed", False, "é 1"),
            (409, "already-redeemed", False, "é 1"),
            (409, "already-redeemed", False, "é 1"),
        ]
        assert shop.post("check", code=code).json == ledger.json("check", "spring", code)

        ledger.run("cancel", "spring", "--batch", "flyers")
        for action, status in (("check", 200), ("redeem", 409)):
            answer = shop.post(action, code=other)
            assert (answer.status, answer.json["status"]) == (status, "cancelled")


def test_a_revoked_token_is_refused_at_once_by_every_service(ledger):
    with Shop(ledger) as shop, Service(ledger.tessera, ledger.location) as second:
        token = shop.new_token(may="check,redeem")
        for service in (shop, second):
            about = service.request("GET", "/v1/token", token=token).json
            assert about == {"name": "till 2", "series": ["spring"], "may": ["check", "redeem"]}
        shop.revoke_newest()
        for service in (shop, second):
            assert service.request("GET", "/v1/token", token=token).status == 401


def test_in_a_group_each_request_gets_its_own_answer(shop):
    codes = shop.issue(20)
    doorman = shop.new_token(may="check")
    with shop.ledger_locked():
        racers = [shop.send("redeem", code=codes[0], ref=str(ref)) for ref in range(20)]
        others = [shop.send("redeem", code=code, ref=code) for code in codes[1:]]
        singles = [shop.send("issue") for _ in range(20)]
        refused = [shop.send("redeem", token, code=codes[1]) for token in (doorman, "wrong")]
        pair = shop.send("issue", count=2)
    answers = [racer() for racer in racers]
    assert Counter(answer.status for answer in answers) == {200: 1, 409: 19}
    winner = [answer.status for answer in answers].index(200)
    assert {answer.json["ref"] for answer in answers} == {str(winner)}
    assert [(a.status, a.json["code"], a.json["ref"]) for a in (each() for each in others)] == [
        (200, code, code) for code in codes[1:]
    ]
    assert [each().status for each in refused] == [403, 401]
    fresh = [code for each in [*singles, pair] for code in each().json["codes"]]
    assert len({*fresh, *codes}) == 42
    assert {shop.post("check", code=code).json["status"] for code in fresh} == {"issued"}


def test_10000_codes_come_in_one_batch(shop):
    made = shop.post("issue", count=10000).json
    assert len(set(made["codes"])) == 10000
    assert made["codes"] == shop.ledger.lines("reprint", "spring", "--batch", made["batch"])


@pytest.mark.parametrize("name", ["a/b c", "Été 100%", "a+b?c#d", "../issue"])
def test_a_series_name_is_percent_decoded(shop, name):
    shop.ledger.run("create", name)
    made = shop.post("issue", name, shop.new_token(name), count=2).json
    assert made["codes"] == shop.ledger.lines("reprint", name, "--batch", "1")


def test_a_series_is_issued_to_its_last_code_and_is_then_exhausted(shop):
    shop.ledger.run("create", "tiny", "--preset", "digits", "--pattern", "#")
    token = shop.new_token("tiny")
    assert shop.post("issue", "tiny", token, count=11).json["error"] == "exhausted"
    answers = [shop.post("issue", "tiny", token) for _ in range(11)]
    assert sorted(answer.json["codes"][0] for answer in answers[:10]) == list("0123456789")
    assert (answers[10].status, answers[10].json["error"]) == (409, "exhausted")


def test_a_label_is_taken_once(shop):
    shop.issue(2, batch="once")
    before = shop.ledger.issued("spring")
    assert shop.post("issue", count=2, batch="once").json["error"] == "batch-exists"
    assert shop.ledger.issued("spring") == before


def test_no_code_comes_from_a_batch_that_has_been_cancelled(shop):
    first = [shop.issue(1)[0] for _ in range(3)][-1]
    shop.ledger.run("cancel", "spring", "--batch", shop.post("check", code=first).json["batch"])
    assert shop.post("check", code=shop.issue(1)[0]).json["status"] == "issued"
