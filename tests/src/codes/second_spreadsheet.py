"""A second implementation of the spreadsheet filter, which follows docs/permute.md."""

import re

from support.manual import page_named

PAGE = page_named("permute.md").read_text()
MONTHS = re.search(r"The months are:\s+```text(.*?)```", PAGE, re.DOTALL)[1].split()
KEYWORDS = re.findall(r"`(.*?)`", re.search(r"^2\. It is (.*)", PAGE, re.MULTILINE)[1])
DIGIT = "[0-9\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u0e50-\u0e59\uff10-\uff19]"
MARK = r"[ \xa0.,:/\-+%$()'£¥€]"


def kind_of(word, code):
    """What makes a word allowed, or None."""
    text, before, after = word[0].lower(), code[: word.start()], code[word.end():]
    if len(text) >= 3 and any(month.startswith(text) for month in MONTHS):
        return "month"
    if not re.search(DIGIT, before):
        return None
    if text == "e" and re.match("[0-9+-]", after):
        return "exponent"
    if text in ("t", "z") and ":" in code:
        return "time"
    if not after and (text in ("am", "pm") or text in ("a", "p") and before.endswith(" ")):
        return "time"
    return None


def leaves_out(code):
    code = code.lstrip(" ")
    if code.startswith(tuple("=+-@'\"")) or code.isascii() and code.upper() in KEYWORDS:
        return True
    numbers = [int(number) for number in re.findall(DIGIT + "+", code)]
    if not numbers or not re.fullmatch(f"({DIGIT}|{MARK}|[A-Za-z])*", code):
        return False
    kinds = [kind_of(word, code) for word in re.finditer("[A-Za-z]+", code)]
    if None in kinds or kinds.count("month") > 1 or kinds.count("exponent") > 1:
        return False
    if len(numbers) >= 2 and re.fullmatch(f"({DIGIT}|[-/])*{DIGIT}", code):
        return len(numbers) <= 3 and any(1 <= number <= 12 for number in numbers)
    return True
