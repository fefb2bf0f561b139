"""The solver that the hard boards are timed against, built from this repository's history."""

import shutil
import subprocess
from pathlib import Path

# The last commit whose solver has no tuned kernels.
COMMIT = "8efac8cf0bc7249942a8aecb7f6e2cf01184d673"
ROOT = Path(__file__).resolve().parents[2]
LEFT_OUT = [f"-D{part}=disabled" for part in ("app", "postgresql", "service", "cards")]


def built_command(build: Path) -> Path | None:
    """Its `tessera`, or None if this copy lacks the commit. It is built once, in about a minute."""
    folder = build / "bench/puzzle" / COMMIT
    command = folder / "build/tessera"
    if command.exists():
        return command
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    archive = ["git", "-C", str(ROOT), "archive", "-o", str(folder / "all.tar"), COMMIT]
    if not shutil.which("git") or subprocess.run(archive, capture_output=True).returncode:
        return None
    shutil.unpack_archive(folder / "all.tar", folder)
    for words in (["meson", "setup", "build", *LEFT_OUT], ["ninja", "-C", "build", "tessera"]):
        subprocess.run(words, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return command
