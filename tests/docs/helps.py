import re


def helps(tessera, words=()):
    """Every command's words with its --help."""
    text = tessera.run(*words, "--help").stdout
    yield words, text
    commands = re.search(r"^Commands:\n(.*?)\n\n", text, re.MULTILINE | re.DOTALL)
    for name in re.findall(r"^  (\S+)", commands[1], re.MULTILINE) if commands else []:
        yield from helps(tessera, (*words, name))
