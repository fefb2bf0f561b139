"""Programs that keep a ledger open race to cancel, redeem, undo and issue."""

import collections
import csv
import random
import time
from contextlib import ExitStack

import pytest
from src.ledger.programs import Asker

RACERS = 6
ROUNDS = 25
MOST_ROUNDS = 1000


@pytest.fixture
def codes(ledger):
    ledger.run("create", "ids")
    return ledger.issue("ids", MOST_ROUNDS)


@pytest.fixture
def race(ledger, codes):
    """Gives each line to a process of its own, at about the same moment. Returns the answers."""
    chance = random.Random(15)

    def run(*lines):
        for number in chance.sample(range(len(lines)), len(lines)):
            racers[number].send(lines[number])
            time.sleep(chance.choice([0, 0, 0.002]) * chance.random())
        return tuple(racer.answer() for racer in racers[:len(lines)])

    with ExitStack() as stack:
        racers = [stack.enter_context(Asker(ledger, "ids")) for _ in range(RACERS)]
        yield run


def until_each_has_won(codes, outcomes, run_round):
    """Every round must end in one of `outcomes`. Returns each code's."""
    ended = {}
    for code in codes:
        ended[code] = run_round(code)
        assert ended[code] in outcomes
        if len(ended) >= ROUNDS and set(ended.values()) == set(outcomes):
            return ended
    raise AssertionError(f"it was no race: {collections.Counter(ended.values())}")


def report(ledger, *options):
    return list(csv.DictReader(ledger.lines("report", "ids", *options)))


def test_a_code_is_cancelled_or_redeemed_and_never_both(ledger, codes, race):
    statuses = {
        ("cancelled now", "cancelled"): "cancelled",
        ("already-redeemed", "redeemed now"): "redeemed",
    }
    ended = until_each_has_won(codes, statuses, lambda it: race(f"cancel {it}", f"redeem {it}"))
    found = {row["code"]: row["status"] for row in report(ledger) if row["status"] != "issued"}
    assert found == {code: statuses[outcome] for code, outcome in ended.items()}


def test_no_code_of_a_batch_is_redeemed_after_its_cancellation_returns(ledger, race):
    def run_round(number):
        label = f"batch-{number}"
        codes = ledger.lines("issue", "ids", "--count", RACERS - 1, "--batch", label)
        cancelled, *answers = race(f"cancel-batch {label}", *(f"redeem {code}" for code in codes))
        assert set(answers) <= {"redeemed now", "cancelled"}
        assert race(f"batch {label}") == (cancelled,)
        assert int(cancelled.split()[-1]) == answers.count("redeemed now")
        return len(set(answers))

    assert any([run_round(number) == 2 for number in range(ROUNDS)]), "it was no race"


def test_all_who_send_one_ref_succeed_and_only_one_redeems(ledger, codes, race):
    def run_round(code):
        answers = race(*(f"redeem {code} {ref}" for ref in "aaabbb"))
        return tuple(sorted(answers[:3])), tuple(sorted(answers[3:]))

    won, lost = ("redeemed", "redeemed", "redeemed now"), ("already-redeemed",) * 3
    refs = {(won, lost): "a", (lost, won): "b"}
    ended = until_each_has_won(codes, refs, run_round)
    found = {row["code"]: row["ref"] for row in report(ledger, "--redeemed")}
    assert found == {code: refs[outcome] for code, outcome in ended.items()}


def test_an_undoing_comes_wholly_before_or_after_another_redemption(ledger, codes, race):
    def run_round(code):
        assert race(f"redeem {code} first") == ("redeemed now",)
        return race(f"unredeem {code}", f"redeem {code} second")

    outcomes = [("issued now", "redeemed now"), ("issued now", "already-redeemed")]
    ended = until_each_has_won(codes, outcomes, run_round)
    found = {row["code"]: row["ref"] for row in report(ledger, "--redeemed")}
    assert found == {code: "second" for code, outcome in ended.items() if outcome == outcomes[0]}
    undone = [(row["code"], row["ref"]) for row in report(ledger, "--undone")]
    assert undone == [(code, "first") for code in ended]


def test_of_many_who_undo_one_redemption_one_does_and_leaves_one_trace(ledger, codes, race):
    for code in codes[:ROUNDS]:
        race(f"redeem {code}")
        answers = race(*[f"unredeem {code}"] * RACERS)
        assert sorted(answers) == ["issued"] * (RACERS - 1) + ["issued now"]
    assert [row["code"] for row in report(ledger, "--undone")] == codes[:ROUNDS]


def test_one_issuer_gets_a_label_and_the_losers_reserve_nothing(ledger, race):
    given = [f"1 {MOST_ROUNDS} 0"]
    for number in range(ROUNDS):
        answers = race("issue", "issue", *[f"issue label-{number}"] * (RACERS - 2))
        lost = [answer for answer in answers[2:] if answer.startswith("failed")]
        assert len(lost) == RACERS - 3 and all("already has" in answer for answer in lost), answers
        given += [answer for answer in answers if answer not in lost]
    batches = ledger.json("batches", "ids")["batches"]
    listed = [f"{batch['first-serial']} {batch['last-serial']} 0" for batch in batches]
    assert sorted(listed) == sorted(given)
    total = MOST_ROUNDS + 30 * ROUNDS
    assert [int(batch["last-serial"]) for batch in batches] == [*range(MOST_ROUNDS, total + 1, 10)]
    assert len({batch["batch"] for batch in batches}) == len(batches)
    assert ledger.issued("ids") == total
