import os
import shutil

import pytest
from support.command import Command
from support.level_files import write
from support.service import Service

TYPES = {
    "index.html": "text/html; charset=utf-8",
    "door/index.html": "text/html; charset=utf-8",
    "service-worker.js": "text/javascript; charset=utf-8",
    "app-12ab/main.mjs": "text/javascript; charset=utf-8",
    "app-12ab/dice.wasm": "application/wasm",
    "door/app-34cd/style.css": "text/css; charset=utf-8",
    "manifest.webmanifest": "application/manifest+json",
    "icon.svg": "image/svg+xml",
    "source/glib+1.tar.xz": "application/octet-stream",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    for name in [*TYPES, ".hidden", "../secret", "../site-beside/secret"]:
        write(folder / "site" / name, name)
    (folder / "site/link").symlink_to("../secret")
    (folder / "site/beside").symlink_to("../site-beside")
    os.mkfifo(folder / "site/pipe")
    with Service(Command(folder / "home"), None, "--site", folder / "site") as service:
        service.folder = folder / "site"
        yield service


def test_files_come_with_their_types_and_only_hashed_ones_are_kept_for_ever(site):
    for name, kind in TYPES.items():
        status, content, headers = site.request("GET", f"/{name.removesuffix('index.html')}?a=b")
        assert (status, content, headers["Content-Type"]) == (200, name.encode(), kind)
        assert headers["Cache-Control"].endswith("immutable" if "app-" in name else "no-cache")
        assert headers["Content-Security-Policy"] == "frame-ancestors 'none'"
        assert (headers["Server-Timing"] == "door") == name.endswith(".html")


def test_a_file_is_sent_again_only_once_it_has_changed(site):
    write(site.folder / "news.txt", "old")
    head = site.request("HEAD", "/news.txt")
    assert (head.json, head.headers["Content-Length"]) == (b"", "3")
    known = {"If-None-Match": head.headers["ETag"]}
    assert site.request("GET", "/news.txt", headers=known)[:2] == (304, b"")
    write(site.folder / "news.txt", "newer")
    assert site.request("GET", "/news.txt", headers=known)[:2] == (200, b"newer")


def test_a_folder_gains_its_slash(site):
    answer = site.request("GET", "/door")
    assert (answer.status, answer.headers["Location"]) == (302, "/door/")


def test_only_regular_files_within_the_folder_are_served(site):
    for path in (
        "/../secret", "/%2e%2e/secret", "/door/..%2f..%2fsecret", "/link", "/beside/secret",
        "/.hidden", "/pipe", "/source", "/source/", "/absent", "/index.html%00", "/%zz", "//door",
        "/index.html/", "*", f"/{site.folder}/index.html", "/" + "x" * 9000,
    ):
        assert site.request("GET", path).status == 404, path
    assert site.request("POST", "/").status == 405


def test_a_folder_that_is_no_site_is_refused(tessera, tmp_path):
    message = tessera.refuses("serve", "--listen", "127.0.0.1:0", "--site", tmp_path)
    assert "no index.html" in message


def test_the_site_is_found_from_the_program_or_its_lack_is_explained(tessera, tmp_path):
    (tmp_path / "bin").mkdir()
    moved = Command(tessera.home, shutil.copy(tessera.program, tmp_path / "bin"))
    with Service(moved, None) as service:
        answer = service.request("GET", "/")
        assert answer.status == 404 and "make web" in answer.json["message"]
        assert "make web" in service.log() and service.request("GET", "/health").status == 200
    for place in ("share/tessera/site", "build-web/site"):
        write(tmp_path / place / "index.html", place)
        with Service(moved, None) as service:
            assert service.request("GET", "/").json == place.encode()
