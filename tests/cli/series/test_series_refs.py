"""A redemption can carry a ref, be sent again, and be undone."""

from support.batches import SIX_COLUMNS, columns, report


def test_only_the_same_ref_succeeds_again_and_it_changes_nothing(ledger):
    ledger.run("create", "ids")
    code, plain = ledger.issue("ids", 2)
    first, again = (ledger.json("redeem", "ids", code, "--ref", "Order 7") for _ in range(2))
    assert columns([first, again], "status", "ref", "redeemed-at", "changed") == [
        ("redeemed", "Order 7", first["redeemed-at"], changed) for changed in (True, False)
    ]
    for other in ([], ["--ref", "order 7"], ["--ref", ""]):
        refused = ledger.json("redeem", "ids", code, *other, status=1)
        assert (refused["status"], refused["ref"]) == ("already-redeemed", "Order 7")
    assert ledger.json("redeem", "ids", plain, "--ref", "")["ref"] is None
    ledger.run("redeem", "ids", plain, "--ref", "", status=1)
    assert ledger.json("show", "ids")["redeemed"] == "2"


def test_a_bad_ref_is_refused_and_redeems_nothing(ledger):
    ledger.run("create", "ids")
    (code,) = ledger.issue("ids", 1)
    longest = "é" * 500
    for ref, cause in [(longest + "x", "1,000 bytes"), ("a\rb", "one line"), (b"\xff", "UTF-8")]:
        assert cause in ledger.refuses("redeem", "ids", code, "--ref", ref)
    assert ledger.json("redeem", "ids", code, "--ref", longest)["changed"]
    assert ledger.json("check", "ids", code)["ref"] == longest


def test_undoing_frees_a_code_and_leaves_a_trace_each_time(ledger):
    ledger.run("create", "ids")
    _, code = ledger.issue("ids", 2)
    assert ledger.json("unredeem", "ids", code, status=1)["changed"] is False
    trace = []
    for ref in ("first", "second"):
        redeemed = ledger.json("redeem", "ids", code, "--ref", ref)
        undone = ledger.json("unredeem", "ids", code)
        assert columns([undone], "status", "ref", "redeemed-at") == [("issued", None, None)]
        trace.append((code, "2", ref, redeemed["redeemed-at"], undone["undone-at"]))
    assert ledger.json("show", "ids")["redeemed"] == "0"
    assert ledger.json("redeem", "ids", code, "--ref", "second")["changed"]
    rows = report(ledger, "--undone")
    assert list(rows[0]) == [*SIX_COLUMNS, "undone-at"]
    assert columns(rows, "code", "serial", "ref", "redeemed-at", "undone-at") == trace
    assert columns(report(ledger, "--redeemed"), "code", "ref") == [(code, "second")]
