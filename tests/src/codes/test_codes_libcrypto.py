"""An OpenSSL configuration that leaves libcrypto without algorithms is an error, never an abort."""

import pytest

CONFIGURATIONS = {
    "null provider": "providers = list\n[list]\nnull = null\n[null]\nactivate = 1",
    "absent FIPS provider": "alg_section = wanted\n[wanted]\ndefault_properties = fips=yes",
}


@pytest.fixture(params=CONFIGURATIONS.values(), ids=CONFIGURATIONS)
def broken(request, tmp_path):
    path = tmp_path / "openssl.cnf"
    path.write_text(f"openssl_conf = init\n[init]\n{request.param}\n")
    return {"OPENSSL_CONF": str(path)}


@pytest.mark.parametrize(
    "words",
    [
        "codes",
        "codes --seed s --method draw",
        "spin a b",
        "roll d6",
        "uuid",
        "uuid --namespace dns --name example.com",
        "levels generate",
        "series create s",
    ],
)
def test_a_command_that_needs_libcrypto_names_the_cause(tessera, broken, words):
    assert "OpenSSL's configuration" in tessera.refuses(*words.split(), env=broken)


@pytest.mark.parametrize("length", [4, 11], ids=["shuffled", "enciphered"])
def test_a_series_is_refused_and_loses_no_code(tessera, broken, length):
    tessera.run("series", "create", "s", "--preset", "digits", "--length", length)
    (first,) = tessera.lines("series", "issue", "s", "--count", 1)
    for words in (["issue", "s", "--count", 1], ["check", "s", first], ["redeem", "s", first]):
        assert "OpenSSL's configuration" in tessera.refuses("series", *words, env=broken)
    for words in (["show", "s"], ["list"]):
        assert tessera.run("series", *words, env=broken, status=None).returncode in (0, 2)
    (second,) = tessera.lines("series", "issue", "s", "--count", 1)
    assert tessera.json("series", "check", "s", second)["serial"] == "2"
    tessera.run("series", "redeem", "s", first)
