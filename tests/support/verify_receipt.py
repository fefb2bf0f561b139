"""Checks a raffle's receipt, written from docs/raffle.md and docs/seeds.md alone.

Usage: verify_receipt.py FILE [SEAL]. The status is 0 if it holds, and 1 if not.
It needs only Python and the `openssl` command.
"""

import hashlib
import json
import re
import subprocess
import sys
import unicodedata
from fractions import Fraction

KEYS = {"format", "kind", "count", "once", "seal", "public", "secret", "seed", "winners", "entries"}


def need(condition, cause):
    if not condition:
        raise ValueError(cause)


def without_duplicates(pairs):
    need(len(dict(pairs)) == len(pairs), "a key is given twice")
    return dict(pairs)


def digest(*fields):
    encoded = [field.encode() for field in fields]
    return hashlib.sha256(b"".join(b"%d:%s," % (len(e), e) for e in encoded)).hexdigest()


def numbers(seed):
    """The stream of a seed, 16 bytes at a time."""
    cipher = ["openssl", "enc", "-aes-256-ctr", "-K", hashlib.sha256(seed.encode()).hexdigest()]
    for block in range(0, 2**64, 4096):
        stream = subprocess.check_output([*cipher, "-iv", f"{block:032x}"], input=bytes(16 * 4096))
        for at in range(0, len(stream), 16):
            yield int.from_bytes(stream[at:at + 16], "little")


def draw(entries, count, once, seed):
    stream, winners = numbers(seed), []
    left = [(entry["label"], int(Fraction(entry["weight"]) * 10**20)) for entry in entries]
    for _ in range(count):
        total = sum(tickets for _, tickets in left)
        need(total > 0, "too few can win")
        kept = (number % 2 ** (total - 1).bit_length() for number in stream)
        ticket, index = next(number for number in kept if number < total), 0
        while ticket >= left[index][1]:
            ticket, index = ticket - left[index][1], index + 1
        winners.append(left.pop(index)[0])
        left = [entry for entry in left if not (once and entry[0] == winners[-1])]
    return winners


def check_form(receipt):
    need(set(receipt) - {"title"} == KEYS, "a key is missing or unknown")
    need(receipt["kind"] == "tessera raffle" and receipt["format"] == 1, "another format")
    need(not any(isinstance(receipt[key], bool) for key in ("format", "count")), "not a number")
    need(receipt["count"] == int(receipt["count"]) >= 1, "a bad count")
    need(isinstance(receipt["once"], bool), "a bad rule")
    need(re.fullmatch("[0-9a-f]{64}", receipt["secret"]), "a bad secret")
    texts = [receipt["public"], receipt.get("title", "none")]
    for entry in receipt["entries"]:
        need(set(entry) - {"color"} == {"label", "weight"}, "an entry's key is missing or unknown")
        need(re.fullmatch(r"(0|[1-9][0-9]*)(\.[0-9]{0,19}[1-9])?", entry["weight"]), "a bad weight")
        need(entry.get("color") != "", "a blank colour")
        texts.append(entry["label"])
    for text in texts:
        need(re.fullmatch(r"[^ ]+( [^ ]+)*", text), "untidy text")
        need(not any(c != " " and unicodedata.category(c)[0] == "Z" for c in text), "odd spaces")
    unseen = [c for c in receipt["public"] if unicodedata.category(c) in ("Cc", "Cf")]
    need(not unseen, "the public text has characters that cannot be seen")


def verify(data, shown=None):
    """The winners of a receipt's bytes. Raises an error if it does not hold."""
    receipt = json.loads(data, object_pairs_hook=without_duplicates)
    check_form(receipt)
    count, once, secret = int(receipt["count"]), receipt["once"], receipt["secret"]
    fields = [secret, receipt.get("title", ""), str(count), "true" if once else "false"]
    for entry in receipt["entries"]:
        fields += [entry["label"], entry["weight"], entry.get("color", "")]
    seal = digest("tessera seal 1", *fields)
    need(seal == receipt["seal"], "the seal does not match")
    need(shown is None or "".join(shown.lower().split()) == seal, "another seal was shown")
    seed = digest("tessera seed 1", seal, secret, receipt["public"])
    need(seed == receipt["seed"], "the seed does not match")
    need(draw(receipt["entries"], count, once, seed) == receipt["winners"], "other winners")
    return receipt["winners"]


if __name__ == "__main__":
    with open(sys.argv[1], "rb") as file:
        try:
            print("\n".join(verify(file.read(), *sys.argv[2:3])))
        except (ValueError, TypeError, AttributeError) as cause:
            sys.exit(f"it does not hold: {cause}")
