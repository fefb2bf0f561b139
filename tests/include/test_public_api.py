"""The library's surface: what it exports, and headers that stand alone."""

import re
import subprocess

import pytest
from support.paths import BUILD, ROOT

HEADERS = sorted((ROOT / "include/tessera").glob("*.h"))
PROMISED = (ROOT / "tests/include/exports.txt").read_text().split()
RELEASED = (ROOT / "tests/include/released-1.0.0.txt").read_text().splitlines()

# What printing, logging, asserting and exiting compile to, in libc and in GLib.
PRINTS_OR_EXITS = re.compile(
    r"""std(out|err) | (__)?v?[df]?w?printf(_chk)? | f?putw?(s|c|char)(_unlocked)? | perror
    | psig(nal|info) | v?(err|warn)x? | error(_at_line)? | (__)?v?syslog(_chk)?
    | _?exit | _Exit | quick_exit | abort | raise | (pthread_)?kill | __assert\w*
    | g_print(err)? | g_v?f?printf | g_log\w* | g_assert\w* | g_(return_if_fail|warn)_\w+
    | g_abort | g_on_error_\w+""",
    re.VERBOSE,
)

pytestmark = pytest.mark.unsanitized


def symbols(*args):
    listing = subprocess.check_output(["nm", "--defined-only", *args], text=True)
    return sorted(re.findall(r"^[0-9a-f]+ [A-Z] (\S+)$", listing, re.MULTILINE))


def printing_or_exiting(archive):
    """Each such import of a static library, as (object file, symbol)."""
    listing = subprocess.check_output(["nm", "--undefined-only", "-A", archive], text=True)
    imports = re.findall(r"([^:\n]+): +U (\S+)$", listing, re.MULTILINE)
    return [(member, name) for member, name in imports if PRINTS_OR_EXITS.fullmatch(name)]


def test_the_shared_library_exports_exactly_the_promised_list():
    assert symbols("--dynamic", BUILD / "src/libtessera.so") == sorted(PROMISED)


def test_the_headers_declare_exactly_the_promised_list():
    text = "".join(header.read_text() for header in HEADERS)
    assert sorted(re.findall(r"^TSR_API [^;(]*?(\w+)\(", text, re.MULTILINE)) == sorted(PROMISED)


def test_each_symbol_of_1_0_0_is_still_in_its_header():
    declared = {
        f"{name} {header.name}"
        for header in HEADERS
        for name in re.findall(r"^TSR_API [^;(]*?(\w+)\(", header.read_text(), re.MULTILINE)
    }
    assert RELEASED and [line for line in RELEASED if line not in declared] == []


def test_the_static_library_claims_no_name_outside_its_prefix():
    names = symbols(BUILD / "src/libtessera.a")
    assert set(PROMISED) <= set(names)
    assert [name for name in names if not name.startswith("tsr_")] == []


def test_the_library_never_prints_or_exits():
    listing = subprocess.check_output(["nm", "-Du", BUILD / "src/libtessera.so"], text=True)
    used = {line.split()[-1].split("@")[0] for line in listing.splitlines()}
    assert "g_free" in used
    assert not used & {"printf", "puts", "stdout", "stderr", "g_print", "g_printerr", "exit"}
    # src/base/abort.h has the documented exceptions, which print nothing.
    assert printing_or_exiting(BUILD / "src/libtessera.a") == [("base_abort.c.o", "abort")]


@pytest.mark.parametrize(
    "statement",
    [
        'g_error("x")', 'g_critical("x")', 'g_warning("x")', 'g_message("x")', 'g_debug("x")',
        "g_assert(n)", "g_assert_cmpint(n, ==, 1)", "g_assert_not_reached()", "assert(n)",
        "g_return_if_fail(n)", "g_warn_if_fail(n)", "g_abort()", "abort()", "exit(n)", "_Exit(n)",
        'printf("%d", n)', 'printf("x")', 'printf("x\\n")', 'fputs("x", stderr)', 'perror("x")',
        'dprintf(2, "%d", n)', 'g_printerr("x")', 'errx(n, "x")',
    ],
)
def test_that_check_sees_each_way_to_print_or_exit(statement, tmp_path):
    headers = ("assert", "err", "glib", "stdio", "stdlib")
    source = "".join(f"#include <{name}.h>\n" for name in headers)
    source += f"void f(int n) {{ {statement}; }}"
    script = "cc -O2 -c -xc - -o f.o $(pkg-config --cflags glib-2.0) && ar rc f.a f.o"
    subprocess.run(script, shell=True, input=source, text=True, cwd=tmp_path, check=True)
    assert printing_or_exiting(tmp_path / "f.a")


def test_the_command_does_not_link_gtk():
    linked = subprocess.check_output(["ldd", BUILD / "tessera"], text=True)
    assert "libglib" in linked and "gtk" not in linked


@pytest.mark.parametrize("header", HEADERS, ids=lambda header: header.name)
def test_each_header_stands_alone_in_c_and_cpp_and_speaks_of_threads(header):
    for compiler in (["cc", "-xc", "-std=c11"], ["c++", "-xc++", "-std=c++11"]):
        flags = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only", f"-I{ROOT}/include"]
        source = f"#include <tessera/{header.name}>\n" * 2
        subprocess.run([*compiler, *flags, "-"], input=source, text=True, check=True)
    text = header.read_text()
    assert "Threads:" in text
    assert 'extern "C"' in text or "TSR_API" not in text
    for included in re.findall(r"#include [<\"](.*)[>\"]", text):
        assert re.fullmatch(r"tessera/[\w-]+\.h|std(bool|def|int)\.h", included)


def test_one_header_brings_in_all_the_others():
    text = (ROOT / "include/tessera/tessera.h").read_text()
    included = re.findall(r"#include <tessera/(.*)>", text)
    assert sorted(included + ["tessera.h"]) == [header.name for header in HEADERS]
