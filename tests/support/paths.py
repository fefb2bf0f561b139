"""Where the tests find the source, the build and the reference files."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = (ROOT / os.environ.get("TESSERA_BUILD", "build")).resolve()
SHARED = (ROOT / os.environ.get("TESSERA_SHARED", "../shared")).resolve()
SANITIZED = bool(os.environ.get("TESSERA_SANITIZED"))


def require(present, what):
    """Skips the test where something optional is missing. CI allows no such skip."""
    if present:
        return
    if os.environ.get("TESSERA_NO_SKIPS"):
        pytest.fail(f"{what} is missing")
    pytest.skip(f"{what} is missing")
