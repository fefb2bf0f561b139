"""What every command shares: options, messages, exit statuses and output."""

import json
import subprocess

import pytest


@pytest.mark.parametrize(
    "args, words",
    [
        (["spim"], "no command 'spim'"),
        (["levels"], "'tessera levels --help'"),
        (["roll", "--cuont", "3"], "unknown option --cuont"),
        (["roll", "--count"], "--count"),
        (["roll", "--count", "-1"], "whole number"),
        (["roll", "--count", "1,5"], "not '1,5'"),
        (["roll", "--count", "9" * 20], "whole number"),
        (["roll", "--count", "2", "--count", "3"], "more than once"),
        (["codes", "--method", "guess"], "one of permute, shuffle, draw"),
        (["codes", "--memory", "256"], "such as 256M"),
        (["levels", "rename", "1"], "missing: tessera levels rename LEVEL NAME"),
        (["levels", "rename", "1", "Two", "Words"], "unexpected 'Words'"),
        (["spin", b"Ren\xe9"], "'Ren\\xE9' is not UTF-8"),
        (["\x1b[2J"], "'\\x1B[2J'"),
    ],
)
def test_a_bad_call_is_refused_with_its_cause(tessera, args, words):
    assert words in tessera.refuses(*args)


def test_counts_may_group_their_thousands(tessera):
    assert len(tessera.lines("roll", "--count", "1,000")) == 1000


def test_two_dashes_end_the_options(tessera):
    assert tessera.lines("spin", "--", "--json") == ["--json"]


def test_options_may_come_before_a_subcommand(tessera, tmp_path):
    assert tessera.json("levels", "--store", tmp_path, "list") == tessera.json(
        "levels", "list", "--store", tmp_path
    )


def test_the_version_is_given_as_text_and_json(tessera):
    assert tessera.lines("--version") == [f"tessera {tessera.json('--version')['version']}"]


@pytest.mark.parametrize("command", ["spin", "roll", "codes", "uuid"])
def test_a_closed_pipe_ends_the_command_quietly(tessera, command):
    with tessera.start(command, "--count", 10**12) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


@pytest.mark.parametrize("command", ["spin", "roll", "odds", "codes", "uuid"])
def test_output_lost_to_a_full_disk_is_a_failure(tessera, command):
    with open("/dev/full", "w") as full:
        assert "No space left" in tessera.run(command, stdout=full, status=2).stderr


def test_no_color_is_honoured(tessera):
    for env, coloured in [({}, True), ({"NO_COLOR": "1"}, False)]:
        with tessera.on_terminal("odds", env=env) as terminal:
            assert terminal.finish() == 0
            assert ("\x1b[" in terminal.output) == coloured


def test_data_goes_to_the_xdg_folder_by_default(tessera, tmp_path):
    env = {"TESSERA_HOME": "", "XDG_DATA_HOME": str(tmp_path)}
    tessera.run("series", "create", "fair", env=env, stdout=subprocess.DEVNULL)
    assert list((tmp_path / "tessera").iterdir())


def seen_on_terminal(tessera, *args):
    with tessera.on_terminal(*args) as terminal:
        terminal.finish()
    return terminal.text


@pytest.mark.parametrize("mark", "\x7f\x9b\u2028\u202e\u2067", ids=ascii)
def test_a_level_cannot_steer_a_terminal_and_its_json_means_the_same(tessera, tmp_path, mark):
    name = f"a\\{mark}z"
    level = tessera.json("levels", "export", 1)
    level["info"].update({"name": name, "creators": [name], name: name})
    file = tmp_path / f"{name}.level"
    file.write_text(json.dumps(level))
    tessera.run("levels", "import", file, "--replace")
    for words in (["export", 1], ["show", 1], ["list", "--page", 1], ["import", file]):
        for form in ([], ["--json"]):
            text = seen_on_terminal(tessera, "levels", *words, *form)
            assert mark not in text and f"{ord(mark):02X}z" in text
        assert json.loads(text) == tessera.json("levels", *words)
    for words in (["solve", 1], ["levels", "show", name + "?"], [name], ["spin", f"--{name}"]):
        text = seen_on_terminal(tessera, *words)
        assert mark not in text and "z" in text


def test_no_other_command_lets_text_rearrange_a_terminal(tessera):
    name = "a\u202ez"
    shape = ["--pattern", name.replace("a", "##")]
    tessera.run("wheels", "save", name, name)
    tessera.run("series", "create", name, *shape)
    for words in (
        ["spin", name, "--count", 100],
        ["wheels", "list"],
        ["wheels", "show", name],
        ["codes", *shape],
        ["series", "list"],
        ["series", "show", name],
        ["series", "issue", name],
    ):
        for form in ([], ["--json"]):
            text = seen_on_terminal(tessera, *words, *form)
            assert "\u202e" not in text and "\\u20" in text, words
        assert "\u202ez" in json.dumps(json.loads(text), ensure_ascii=False)


def test_a_pipe_gets_text_as_it_is_but_a_message_is_for_people(tessera):
    name = "a\u202ez"
    assert tessera.lines("spin", name) == [name]
    assert "a\\u202Ez" in tessera.refuses(name)


def test_the_joiners_and_marks_of_real_names_reach_the_terminal(tessera):
    name = "می\u200cرود\u200f 👩\u200d🔬"
    assert name in seen_on_terminal(tessera, "spin", name, "--count", 100)
