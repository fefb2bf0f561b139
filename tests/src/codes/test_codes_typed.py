"""Codes as people type them, given to a series."""


def test_other_punctuation_and_a_missing_prefix_are_forgiven(tessera):
    tessera.run("series", "create", "s", "--preset", "crockford", "--pattern", "SALE-####-#####")
    codes = tessera.lines("series", "issue", "s", "--count", 2)
    code = next(code for code in codes if not code.startswith("SALE-SA1E"))
    for typed in (code.replace("-", "_"), code.replace("-", "."), code + ".", code[5:]):
        answer = tessera.json("series", "check", "s", typed)
        assert (answer["status"], answer["code"]) == ("issued", code)


def test_a_code_cut_short_is_not_taken_for_another_without_its_prefix(tessera):
    tessera.run("series", "create", "s", "--preset", "hex", "--pattern", "a##")
    tessera.run("series", "issue", "s", "--count", 256)
    assert tessera.json("series", "redeem", "s", "a1", status=1)["status"] == "malformed"
    assert tessera.json("series", "redeem", "s", "b1")["code"] == "ab1"
