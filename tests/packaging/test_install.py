"""What a stranger gets: a clone of the last commit, installed, with the checkout then deleted."""

import json
import os
import re
import shutil
import subprocess

import pytest
from support.cards import qr_codes
from support.command import Command
from support.ledgers import Ledger
from support.paths import ROOT
from support.service import Service, new_token

pytestmark = pytest.mark.install

APP_ID = "org.tessera.Tessera"
LEVEL_TYPE = "application/x-tessera-level"
PACK_TYPE = "application/x-tessera-pack"
SITE = ROOT / "build-web/site"  # `make test-install` builds it
CLEAN = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("MAKE", "TESSERA_", "XDG_")) and name not in ("DISPLAY", "ARGS")
}


def run(*words, env=None, **options):
    env = {**CLEAN, **(env or {})}
    done = subprocess.run([*map(str, words)], env=env, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def clone(folder):
    run("git", "clone", ROOT.as_uri(), folder)
    return folder


def files_under(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


def install(checkout, prefix):
    shutil.copytree(SITE, checkout / "a site", dirs_exist_ok=True)
    run("make", "install", f"PREFIX={prefix}", "SITE=a site", cwd=checkout, umask=0o077)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("stranger")


@pytest.fixture(scope="module")
def prefix(folder):
    """An install whose checkout has been moved to `folder`/gone."""
    checkout = clone(folder / "checkout")
    install(checkout, folder / "my prefix")
    checkout.rename(folder / "gone")
    return folder / "my prefix"


@pytest.fixture(scope="module")
def package(folder):
    checkout = clone(folder / "for-deb")
    run("make", "deb", f"SITE={SITE}", cwd=checkout)
    [deb] = checkout.glob("build-deb/*.deb")
    depends = run("dpkg-deb", "--field", deb, "Depends")
    assert all(name in depends for name in ("libadwaita", "libmicrohttpd", "libqrencode"))
    run("dpkg-deb", "--raw-extract", deb, folder / "unpacked")
    shutil.rmtree(checkout)
    return folder / "unpacked/usr"


def check_the_four_jobs(tessera):
    assert tessera.lines("spin", "Ada", "Ben")[0] in ("Ada", "Ben")
    assert tessera.lines("roll")[0] in "01234"
    tessera.run("series", "create", "fair")
    codes = tessera.lines("series", "issue", "fair", "--count", 10)
    assert len(set(codes)) == 10
    tessera.run("series", "redeem", "fair", codes[3])
    assert [len(page) for page in tessera.json("levels", "list")["pages"]] == [16, 16, 16]
    tessera.run("play", 1, "--moves", tessera.json("solve", 1)["solution"])
    assert tessera.json("levels", "list")["pages"][0][0]["completed"]


@pytest.mark.parametrize("source", ["prefix", "package"])
def test_an_installed_copy_does_all_four_jobs_and_has_the_starter_levels(source, request, tmp_path):
    root = request.getfixturevalue(source)
    check_the_four_jobs(Command(tmp_path / "home", root / "bin/tessera"))
    installed = "\n".join(files_under(root))
    for wanted in [
        "bin/tessera-app", "libtessera.so", "libtessera.a", "include/tessera/tessera.h",
        "pkgconfig/tessera.pc", "man1/tessera.1", "man1/tessera-levels.1", "man1/tessera-app.1",
        "completions/tessera", f"{APP_ID}.desktop", f"{APP_ID}.metainfo.xml", f"{APP_ID}.svg",
        "man1/tessera-serve.1", "man1/tessera-tokens.1",
    ]:
        assert wanted in installed


@pytest.mark.parametrize("source", ["prefix", "package"])
def test_the_whole_site_is_installed_unchanged_for_all_to_read(source, request):
    site = request.getfixturevalue(source) / "share/tessera/site"
    assert any(name.startswith("source/glib2.0/") for name in files_under(site))
    run("diff", "--recursive", "--brief", SITE, site)
    assert [path for path in (site, *site.rglob("*")) if not path.stat().st_mode & 0o004] == []


@pytest.mark.parametrize("source", ["prefix", "package"])
def test_an_installed_copy_prints_a_card_and_serves_its_door(source, request, tmp_path):
    root = request.getfixturevalue(source)
    tessera = Command(tmp_path / "home", root / "bin/tessera")
    ledger = Ledger(tessera, tmp_path / "shop.ledger")
    ledger.run("create", "fair")
    [code] = ledger.lines("issue", "fair", "--batch", "gala")
    ledger.run("cards", "fair", "--batch", "gala", "--output", tmp_path / "cards.pdf")
    assert qr_codes(tmp_path / "cards.pdf") == [code]

    token = new_token(tessera, ledger.location, "door", "fair", "redeem")
    with Service(tessera, ledger.location) as service:
        assert service.request("GET", "/door/").json == (SITE / "door/index.html").read_bytes()
        answer = service.request("POST", "/v1/series/fair/redeem", {"code": code}, token)
        assert answer.json["status"] == "redeemed"
        described = json.loads((root / "share/doc/tessera/openapi.json").read_text())
        assert service.request("GET", "/openapi.json").json == described


def test_the_unit_starts_the_installed_command(prefix, package):
    for root, program in [(prefix, prefix / "bin/tessera"), (package.parent, "/usr/bin/tessera")]:
        unit = (root / "lib/systemd/system/tessera.service").read_text()
        assert f'\nExecStart="{program}" serve ' in unit


def test_the_package_neither_enables_nor_starts_the_service(package):
    script = (package.parent / "DEBIAN/postinst").read_text()
    assert "was-enabled" in script and "debian-installed 'tessera.service'" in script
    assert "try-restart" in script and not re.search(r"(=|invoke )(re)?start", script)


@pytest.mark.parametrize("source", ["prefix", "package"])
def test_the_installed_app_opens_a_level_file(source, request, desktop, tessera, tmp_path):
    from support.window import Window

    root = request.getfixturevalue(source)
    sender = Command(tmp_path / "sender", root / "bin/tessera")
    sender.run("levels", "export", 20, "--output", tmp_path / "gift.blevel")
    name = sender.json("levels", "list")["pages"][1][3]["name"]
    program = root / "bin/tessera-app"
    window = Window(desktop, tessera.home, [tmp_path / "gift.blevel"], program=program)
    try:
        window.find(re.compile(re.escape(name)))
        window.close()
    finally:
        window.kill()
    window.check_health()


def test_the_desktop_knows_our_type_and_our_app(prefix, tmp_path):
    share = prefix / "share"
    assert run("desktop-file-validate", share / f"applications/{APP_ID}.desktop") == ""
    run("appstreamcli", "validate", "--no-net", share / f"metainfo/{APP_ID}.metainfo.xml")
    env = {"XDG_DATA_DIRS": f"{share}:/usr/share", "HOME": str(tmp_path)}
    tessera = Command(tmp_path / "home", prefix / "bin/tessera")
    for name in ("maze.blevel", "maze.level"):
        tessera.run("levels", "export", 1, "--output", tmp_path / name)
        found = run("gio", "info", "-a", "standard::content-type", tmp_path / name, env=env)
        assert f"content-type: {LEVEL_TYPE}" in found
    pack = tmp_path / "all.blevels"
    tessera.run("levels", "pack", "--output", pack)
    assert PACK_TYPE in run("gio", "info", "-a", "standard::content-type", pack, env=env)
    for kind in (LEVEL_TYPE, PACK_TYPE):
        assert run("gio", "mime", kind, env=env).splitlines()[0].endswith(f"{APP_ID}.desktop")


@pytest.mark.parametrize("static", [False, True], ids=["shared", "static"])
def test_the_examples_build_against_the_installed_library_and_run(prefix, tmp_path, static):
    env = {"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig"}
    flags = run("pkg-config", "--cflags", "--libs", "tessera", env=env).strip()
    if static:
        flags = run("pkg-config", "--cflags", "--libs", "--static", "tessera", env=env).strip()
        flags = flags.replace("-ltessera", "-l:libtessera.a")
    else:
        env["LD_LIBRARY_PATH"] = f"{prefix}/lib"
    for name in ("game", "vouchers"):
        source = prefix / f"share/doc/tessera/examples/{name}.c"
        run(f"cc -Wall -Wextra -Werror '{source}' {flags} -o {name}", shell=True, cwd=tmp_path)

    source = prefix / "share/doc/tessera/examples/maze.c"
    flags += " " + run("pkg-config", "--cflags", "--libs", "jansson").strip()
    run(f"cc -Wall -Wextra -Werror '{source}' {flags} -o maze", shell=True, cwd=tmp_path)
    assert "a new best!" in run(tmp_path / "maze", tmp_path / "mazes", env=env, input="dddd\n")

    assert "Solved!" in run(tmp_path / "game", tmp_path / "store", env=env, input="0,0R\n")
    tessera = Command(tmp_path / "home", prefix / "bin/tessera")
    assert tessera.json("levels", "list", "--store", tmp_path / "store")["pages"][0][0]["completed"]

    service = (tmp_path / "vouchers", tmp_path / "ledger.db")
    codes = [run(*service, env=env, input="a\nb\nc\n").split() for _ in range(2)]
    assert len({*codes[0], *codes[1]}) == 6


def test_uninstall_leaves_the_users_data_and_nothing_of_ours(prefix, folder):
    checkout = (folder / "gone").rename(folder / "checkout")
    home = prefix / "share/tessera"  # as under ~/.local
    older = home / "site/app-older"
    try:
        older.mkdir()
        install(checkout, prefix)
        assert not older.exists()

        check_the_four_jobs(Command(home, prefix / "bin/tessera"))
        data = {name for name in files_under(home) if not name.startswith("site/")}
        run("make", "uninstall", f"PREFIX={prefix}", cwd=checkout)
        assert data and files_under(home) == data
        shutil.rmtree(home)
        left = files_under(prefix)
        assert all(name.startswith(("share/mime/", "share/applications/mime")) for name in left)
        assert not any(b"tessera" in (prefix / name).read_bytes().lower() for name in left)
    finally:
        install(checkout, prefix)
        checkout.rename(folder / "gone")


def test_it_builds_as_a_subproject_without_any_optional_library(tmp_path):
    clone(tmp_path / "subprojects/tessera")
    (tmp_path / "meson.build").write_text(
        "project('game', 'c')\n"
        "tessera = dependency('tessera', default_options: ['postgresql=disabled', 'werror=true'])\n"
        "executable('game', 'game.c', dependencies: tessera)\n"
    )
    shutil.copy(ROOT / "examples/game.c", tmp_path)
    run("meson", "setup", "build", "--force-fallback-for=tessera", cwd=tmp_path)
    run("ninja", "-C", "build", cwd=tmp_path)
    run(tmp_path / "build/game", tmp_path / "store", stdin=subprocess.DEVNULL)

    tessera = Command(tmp_path / "home", tmp_path / "build/subprojects/tessera/tessera")
    assert not re.search("gtk|libpq|microhttpd|cairo|pango|qrencode", run("ldd", tessera.program))
    check_the_four_jobs(tessera)
    address = f"postgresql:///codes?host={tmp_path}"
    assert "PostgreSQL" in tessera.refuses("series", "list", "--ledger", address)
    assert "libmicrohttpd" in tessera.refuses("serve", "--listen", "127.0.0.1:0")
    cards = ("series", "cards", "fair", "--batch", 1, "--output", tmp_path / "cards.pdf")
    assert "libqrencode" in tessera.refuses(*cards)


def test_make_run_gives_a_tour_without_a_display_and_runs_any_command(tmp_path):
    checkout = clone(tmp_path / "checkout")
    env = {"TESSERA_HOME": str(tmp_path / "home")}
    without = [f"{part}=no" for part in ("APP", "POSTGRESQL", "SERVICE", "CARDS")]
    make = ("make", "--no-print-directory", "run", *without)
    tour = run(*make, cwd=checkout, env=env)
    shown = re.findall(r"^\$ tessera (\w+)", tour, re.M)
    assert shown == ["spin", "roll", "odds", "codes", "levels"]
    assert len(re.findall(r"^[0-9A-Za-z]{11}$", tour, re.M)) == 10
    assert run(*make, "ARGS=codes --space", cwd=checkout, env=env) == "52036560683837093888\n"
    assert not re.search("libpq|microhttpd", run("ldd", checkout / "build/tessera"))
    assert not list(checkout.glob("build/print/*.so"))
