"""When `make` builds the site, and as whom. tests/packaging has the installs themselves."""

import os
import pwd
import subprocess

import pytest
from support.paths import ROOT, require

pytestmark = pytest.mark.unsanitized

BUILDS_SITE = "tools/web/site.mjs"


@pytest.fixture
def make(tmp_path):
    """The Makefile in a folder where its tools only print how they were called."""
    (tmp_path / "tools/web").mkdir(parents=True)
    (tmp_path / "node_modules").mkdir()
    for name in ("package-lock.json", "node_modules/.package-lock.json"):
        (tmp_path / name).touch()
    for name in ("Makefile", "tools/as-owner.sh"):
        (tmp_path / name).symlink_to(ROOT / name)
    for name in (
        "tools/packages.sh", "tools/build.sh", "tools/uninstall.sh", "tools/web/build.sh",
        "packaging/make-deb.sh", "build/tessera", "bin/meson", "bin/node", "bin/python3",
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f'#!/bin/sh\necho "{name} $*"\ntest "$FAILING" != {name}\n')
        (tmp_path / name).chmod(0o755)

    def call(*words, status=0):
        done = subprocess.run(
            ["make", "-s", "ON_DEBIAN_12=yes", *words], cwd=tmp_path, capture_output=True,
            text=True, env={"PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "HOME": str(tmp_path)},
        )
        assert done.returncode == status, done.stderr
        return done

    return call


@pytest.mark.parametrize(
    "words, use",
    [
        (["install"], "-Dsite=build-web/site "),
        (["deb"], "make-deb.sh build-deb build-web/site"),
        (["run", "ARGS=serve --listen 127.0.0.1:0"], "tessera serve --listen 127.0.0.1:0\n"),
    ],
)
def test_the_site_is_built_for_the_service_and_standard_output_is_left_alone(make, words, use):
    done = make(*words)
    assert BUILDS_SITE in done.stderr and BUILDS_SITE not in done.stdout
    assert use in done.stdout


@pytest.mark.parametrize(
    "words",
    [
        ["install", "WEB=no"], ["install", "SERVICE=no"], ["deb", "WEB=no"], ["uninstall"],
        ["run", "ARGS=spin serve wait"], ["run", "ARGS=serve --help"],
        ["run", "ARGS=serve --site mine"], ["run", "ARGS=serve", "WEB=no"],
    ],
    ids=" ".join,
)
def test_the_site_is_not_built_where_it_is_not_wanted(make, words):
    done = make(*words)
    assert done.stderr == "" and "build-web" not in done.stdout


def test_a_given_site_is_used_as_it_is(make, tmp_path):
    assert "SITE=~/site has no index.html" in make("install", "SITE=~/site", status=2).stderr
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").touch()
    done = make("install", "SITE=~/site")
    assert done.stderr == "" and f"-Dsite={tmp_path}/site " in done.stdout
    assert "tessera serve --site site\n" in make("run", "ARGS=serve", "SITE=site").stdout


def test_another_system_installs_the_rest_and_says_how_to_add_the_site(make):
    done = make("install", "ON_DEBIAN_12=")
    assert "only on Debian 12" in done.stderr and "SITE" in done.stderr
    assert "-Dsite= " in done.stdout and "meson install" in done.stdout


def test_a_site_that_fails_to_build_stops_the_install_and_names_the_way_on(make):
    done = make("install", "FAILING=tools/web/build.sh", status=2)
    assert "WEB=no" in done.stderr and "meson install" not in done.stdout


def test_under_sudo_a_users_checkout_is_built_as_that_user(tmp_path):
    require(os.geteuid() == 0, "root")

    def builder(folder, **env):
        words = [ROOT / "tools/as-owner.sh", folder, "id", "-un"]
        env["PATH"] = "/usr/sbin:/usr/bin:/sbin:/bin"
        return subprocess.check_output(words, cwd=tmp_path, env=env, text=True).strip()

    assert builder("build", SUDO_USER="nobody") == "root"
    os.chown(tmp_path, pwd.getpwnam("nobody").pw_uid, -1)
    assert builder("build", SUDO_USER="nobody") == "nobody"
    assert builder("build") == "root"
    (tmp_path / "build").mkdir()
    assert builder("build", SUDO_USER="nobody") == "root"
