"""The site in Chromium: what a first visit fetches, and its speed beside the native build's."""

import json
from pathlib import Path
from typing import Any

from harness import Bench

HERE = Path(__file__).resolve().parent


def measure(bench: Bench, script: str) -> Any:
    env = {"TESSERA_BUILD": str(bench.build)}
    return json.loads(bench.time(["node", HERE / script], capture=True, env=env).output)


def download(bench: Bench) -> None:
    sizes: list[tuple[str, int]] = measure(bench, "download.mjs")
    name, largest = max(sizes, key=lambda file: file[1])
    total = sum(size for _, size in sizes)
    bench.figure(f"Largest of {len(sizes)} files, {name}, with gzip", f"{largest / 1000:,.0f} kB")
    bench.at_most("Downloaded before the first spin, with gzip", total / 1000, 600, " kB")


def speed(bench: Bench) -> None:
    times: dict[str, dict[str, float]] = measure(bench, "speed.mjs")
    for key, what, most in [("levels", "Proving the starter levels", 3), ("odds", "100d100", 10)]:
        native, browser = times[key]["native"], times[key]["browser"]
        bench.figure(f"{what}, processor time", f"{browser:,.1f} ms, and natively {native:,.1f} ms")
        bench.at_most(f"{what}, against native on one thread", browser / native, most)


def store(bench: Bench) -> None:
    few, many = measure(bench, "store.mjs")
    for step in few:
        bench.figure(step, f"{many[step]:,.0f} ms with 2,000 levels, {few[step]:,.0f} ms with 16")


def frames(bench: Bench) -> None:
    screens: dict[str, dict[str, float]] = measure(bench, "frames.mjs")
    for screen, rates in screens.items():
        empty = rates.pop("empty")
        bench.figure(f"An empty animation on a {screen}, slowed 4x", f"{empty:.1f} frames a second")
        for look, rate in rates.items():
            what = f"Frames of 500 names as a {look.lower()}, on a {screen}"
            bench.at_least(what, 100 * rate / empty, 95, "%")


def run(bench: Bench) -> None:
    download(bench)
    frames(bench)
    speed(bench)
    store(bench)
