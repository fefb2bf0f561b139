"""What a receipt's check accepts and refuses, in Tessera and in a second verifier."""

import json
import shutil
from pathlib import Path

import pytest
from support import verify_receipt
from support.manual import blocks, page_named

FIXTURES = Path(__file__).parent / "fixtures/format-1"
TEXT = (FIXTURES / "receipt.json").read_text()
RECEIPT = json.loads(TEXT)
SEAL = RECEIPT["seal"]
GONE = object()


def changed(path, value):
    receipt = place = json.loads(TEXT)
    for key in path[:-1]:
        place = place[key]
    if value is GONE:
        del place[path[-1]]
    else:
        place[path[-1]] = value
    return json.dumps(receipt)


def flipped(key):
    return changed([key], RECEIPT[key][:-1] + ("1" if RECEIPT[key][-1] == "0" else "0"))


BROKEN = "the seal does not match"
ENTRIES, WINNERS = RECEIPT["entries"], RECEIPT["winners"]
TAMPERED = {
    "label": (changed(["entries", 1, "label"], "Bem"), BROKEN),
    "label's spaces": (changed(["entries", 1, "label"], "Ben "), 'entry 2: "label" has been'),
    "label's accent": (changed(["entries", 3, "label"], "Chloe\u0301"), BROKEN),
    "label's hidden end": (changed(["entries", 1, "label"], "Ben\0 Hur"), "u0000"),
    "one who cannot win": (changed(["entries", 4, "label"], "Host"), BROKEN),
    "weight": (changed(["entries", 0, "weight"], "3.00000000000000000001"), BROKEN),
    "weight's spelling": (changed(["entries", 0, "weight"], "3.0"), '"weight" has been'),
    "weight's type": (changed(["entries", 0, "weight"], 3), '"weight" must be text'),
    "no weight": (changed(["entries", 2, "weight"], GONE), '"weight" is missing'),
    "colour": (changed(["entries", 1, "color"], "red"), BROKEN),
    "blank colour": (changed(["entries", 0, "color"], ""), "not a colour"),
    "entry's new key": (changed(["entries", 0, "out"], True), '"out" is not covered'),
    "entry removed": (changed(["entries", 4], GONE), BROKEN),
    "entry added": (changed(["entries"], ENTRIES + [{"label": "X", "weight": "0"}]), BROKEN),
    "order": (changed(["entries"], ENTRIES[::-1]), BROKEN),
    "title": (changed(["title"], "Autumn Fair"), BROKEN),
    "no title": (changed(["title"], GONE), BROKEN),
    "count": (changed(["count"], 2), BROKEN),
    "count's fraction": (changed(["count"], 3.5), '"count" must be'),
    "once": (changed(["once"], False), BROKEN),
    "once's type": (changed(["once"], 1), '"once" must be'),
    "new rule": (changed(["repeat"], True), '"repeat" is not covered'),
    "secret": (flipped("secret"), BROKEN),
    "secret's case": (changed(["secret"], RECEIPT["secret"].upper()), '"secret" must be'),
    "seal": (flipped("seal"), BROKEN),
    "seed": (flipped("seed"), "the seed does not match"),
    "public": (changed(["public"], "174 92 60"), "public text has been changed"),
    "public's spaces": (changed(["public"], "17  4 92 60"), '"public" has been'),
    "public's unseen": (changed(["public"], "17\u200d 4 92 60"), '"public" has been'),
    "winner": (changed(["winners", 1], "Dev"), "winner 2 has been changed"),
    "winners' order": (changed(["winners"], WINNERS[::-1]), "winner 1 has been changed"),
    "winner removed": (changed(["winners", 2], GONE), "it lists 2"),
    "winner added": (changed(["winners"], WINNERS + ["Dev"]), "it lists 4"),
    "later format": (changed(["format"], 2), "newer Tessera"),
    "key twice": (TEXT.replace("{", '{"winners": ["Dev"],', 1), "duplicate key"),
    "entry's key twice": (TEXT.replace('{"label"', '{"label": "X", "label"', 1), "duplicate key"),
    "second document": (TEXT + TEXT, "not valid JSON"),
    "cut short": (TEXT[:-9], "cut short"),
    "not an object": ("[]", "not a raffle"),
    **{
        f"{key} missing": (changed([key], GONE), f'"{key}"')
        for key in sorted(verify_receipt.KEYS)
    },
}


@pytest.mark.parametrize("change", TAMPERED)
def test_any_change_fails_with_its_cause(tessera, tmp_path, change):
    text, cause = TAMPERED[change]
    (tmp_path / "receipt.json").write_text(text)
    verdict = tessera.json("raffle", "verify", tmp_path / "receipt.json", status=1)
    assert verdict["holds"] is False and cause in verdict["cause"] and "winners" not in verdict
    with pytest.raises((ValueError, TypeError)):
        verify_receipt.verify(text.encode())


RESAVED = {
    "as it was": TEXT.encode(),
    "sorted and escaped": json.dumps(RECEIPT, sort_keys=True, separators=(",", ":")).encode(),
    "by Notepad": json.dumps(RECEIPT, indent="\t").replace("\n", "\r\n").encode("utf-8-sig"),
    "by PowerShell": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "with real numbers": json.dumps({**RECEIPT, "format": 1.0, "count": 3.0}).encode(),
}


@pytest.mark.parametrize("saved", RESAVED)
def test_a_receipt_that_an_editor_has_saved_still_holds(tessera, tmp_path, saved):
    (tmp_path / "receipt.json").write_bytes(RESAVED[saved])
    assert tessera.json("raffle", "verify", tmp_path / "receipt.json")["winners"] == WINNERS
    assert verify_receipt.verify(RESAVED[saved], SEAL) == WINNERS


def grouped(between):
    return between.join(SEAL[at:at + 4] for at in range(0, 64, 4))


@pytest.mark.parametrize(
    "shown, cause",
    [
        (f" {grouped(' ').upper()}\r\n", None),
        (grouped("-"), None),
        (grouped("\u00a0"), None),
        (SEAL[::-1], "not the one given"),
        (SEAL[:63], "has 63; give the whole seal"),
        (SEAL + "0", "has 65"),
        ("", "has 0"),
        ("O" + SEAL[1:], "no 'O'"),
    ],
)
def test_a_seal_is_taken_as_people_copy_it_but_only_whole(tessera, shown, cause):
    words = ("raffle", "verify", FIXTURES / "receipt.json", "--seal", shown)
    assert (cause or "") in tessera.run(*words, status=1 if cause else 0).stderr


def test_a_receipt_made_again_with_other_numbers_is_caught_by_its_public_text(tessera, tmp_path):
    seed = verify_receipt.digest("tessera seed 1", SEAL, RECEIPT["secret"], "5")
    winners = verify_receipt.draw(ENTRIES, 3, True, seed)
    forged = tmp_path / "forged.json"
    forged.write_text(json.dumps({**RECEIPT, "public": "5", "seed": seed, "winners": winners}))
    verdict = tessera.run("raffle", "verify", forged, "--seal", SEAL).stdout
    assert "Compare the public text" in verdict
    caught = tessera.run("raffle", "verify", forged, "--public", RECEIPT["public"], status=1)
    assert "its public text is '5'" in caught.stderr


def test_a_missing_file_is_a_failure_and_no_verdict(tessera, tmp_path):
    assert "No such file" in tessera.refuses("raffle", "verify", tmp_path / "absent.json")


@pytest.mark.parametrize("state", ["sealed", "drawn"])
def test_a_raffle_kept_in_format_1_gives_the_same_receipt(tessera, tmp_path, state):
    shutil.copytree(FIXTURES / state, tessera.home / "raffles")
    file = shutil.copy(FIXTURES / "sealed.json", tmp_path / "prize.json")
    assert tessera.json("raffle", "list")["raffles"][0].get("public") == (
        RECEIPT["public"] if state == "drawn" else None
    )
    assert tessera.lines("raffle", "draw", file, "--public", RECEIPT["public"]) == WINNERS
    assert json.loads(file.read_text()) == RECEIPT


def test_the_receipt_in_the_docs_holds(tessera, tmp_path):
    (text,) = blocks(page_named("raffle.md"), "json")
    (tmp_path / "receipt.json").write_text(text)
    winners = tessera.json("raffle", "verify", tmp_path / "receipt.json")["winners"]
    assert verify_receipt.verify(text.encode()) == winners
