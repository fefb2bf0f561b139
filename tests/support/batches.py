"""What the tests of batches, reports and tokens share."""

import csv
import io
import shlex

SIX_COLUMNS = ["code", "serial", "batch", "status", "redeemed-at", "ref"]


def batch(ledger, label, count, *options, name="ids"):
    return ledger.lines("issue", name, "--count", count, "--batch", label, *options)


def report(ledger, *options, name="ids"):
    text = ledger.run("report", name, *options).stdout
    return list(csv.DictReader(io.StringIO(text, newline=""), strict=True))


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def screen(command, *args, status=0, **options):
    """All that a terminal is sent, but for colours."""
    with command.on_terminal(*args, **options) as terminal:
        assert terminal.finish() == status, terminal.text
        return terminal.text


def without_output(command, *args):
    """The message of a call whose output meets a full disk."""
    with open("/dev/full", "w") as full:
        return command.refuses(*args, stdout=full)


def suggested(message):
    """The words after `tessera` of the command line that a message tells people to run."""
    return shlex.split(message.partition("run: tessera ")[2].splitlines()[0])
