"""The examples of docs/service.md, against a real service."""

import json
import os
import re
import shutil
import subprocess
import urllib.error
import urllib.request

import pytest
from support.command import PATIENCE
from support.manual import blocks, page_named
from support.paths import BUILD, ROOT, require
from support.service import Service

PAGE = page_named("service.md")
USUAL = "http://127.0.0.1:8080"


def test_the_curl_examples_print_what_the_page_shows(tessera, tmp_path):
    require(shutil.which("curl"), "curl")
    session = "".join(block for block in blocks(PAGE, "console") if "curl" in block)
    lines = session.replace(",\n ", ",").splitlines()
    commands = [line[2:] for line in lines if line.startswith("$ ")]
    shown = [json.loads(line) for line in lines if line.startswith("{")]
    with Service(tessera, None) as service:
        script = "\n".join(commands).replace(USUAL, service.address)
        # The page's code stands for the one that was just issued.
        script = re.sub(r"(curl.*/issue.*)", r'\1 | tee issued; C=$(cut -d\\" -f4 issued)', script)
        script = script.replace("SALE-7K2M-9XQ4T", "'$C'")
        env = dict(tessera.env, PATH=f"{BUILD}:{os.environ['PATH']}", no_proxy="*")
        done = subprocess.run(["bash", "-ec", script], env=env, cwd=tmp_path, capture_output=True,
                              text=True, timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
    printed = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
    assert len(printed) == len(shown) >= 3
    for real, example in zip(printed, shown):
        assert list(real) == list(example)
        for key in ("status", "serial", "batch", "ref", "changed"):
            assert real.get(key) == example.get(key)


def test_the_checkout_redeems_once_though_its_first_answer_is_lost(shop, monkeypatch):
    (source,) = blocks(PAGE, "python")
    monkeypatch.setenv("TESSERA_TOKEN", shop.token)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    real, calls = urllib.request.urlopen, []

    def lose_the_first(*args, **options):
        calls.append(args)
        response = real(*args, **options)
        if len(calls) == 1:
            response.close()
            raise ConnectionResetError
        return response

    monkeypatch.setattr(urllib.request, "urlopen", lose_the_first)
    page = {}
    exec(source.replace(USUAL, shop.address), page)
    (code,) = shop.issue(1)
    assert (page["redeem"](code, "order 1"), len(calls)) == ("redeemed", 2)
    assert page["redeem"](code, "order 2") == "already-redeemed"
    assert page["redeem"]("typo", "order 3") == "malformed"
    monkeypatch.setenv("TESSERA_TOKEN", "wrong")
    with pytest.raises(urllib.error.HTTPError, match="401"):
        page["redeem"](code, "order 4")


@pytest.mark.unsanitized
def test_systemd_accepts_the_unit_and_finds_it_hardened(tmp_path):
    require(shutil.which("systemd-analyze"), "systemd")
    unit = tmp_path / "tessera.service"
    template = (ROOT / "server/tessera.service.in").read_text()
    unit.write_text(template.replace("@bindir@", str(BUILD)))
    for words in (["verify", "--man=no"], ["security", "--offline=true", "--threshold=20"]):
        done = subprocess.run(["systemd-analyze", *words, unit], capture_output=True, text=True)
        assert done.returncode == 0 and unit.name not in done.stderr, done.stdout + done.stderr
