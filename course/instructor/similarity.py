# SPDX-License-Identifier: GPL-2.0-only
"""Finding work that is the same, or nearly so, with similarity-tester.

Its sim_c compares C without regard to layout, comments or variables' names.
"""

import itertools
import re
import subprocess
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

# Two are alike if this much of each one's own code is in the other's.
PERCENT = 80
# Less code than this has too few ways to be written.
MIN_TOKENS = 60
# C packs to about a third.  sim_c takes minutes on text that repeats far more.
MAX_PACKING = 10
LIMIT_SECONDS = 600


@dataclass
class Sample:
    name: str
    files: dict[str, bytes]
    skeleton: dict[str, bytes]

    @property
    def changed(self) -> dict[str, bytes]:
        return {name: text for name, text in self.files.items()
                if text.split() != self.skeleton.get(name, b"").split()}

    @property
    def too_repetitive(self) -> bool:
        return any(len(text) > MAX_PACKING * len(zlib.compress(text))
                   for text in self.files.values())


@dataclass(frozen=True)
class Pair:
    first: str
    second: str
    percent: int
    identical: bool


def sim_c(folder: Path, *arguments: str) -> str:
    """Run sim_c: -e compares each pair alone; -F matches function names."""
    return subprocess.run(
        ["sim_c", "-e", "-F", *arguments], cwd=folder, check=True, text=True,
        errors="replace", capture_output=True, stdin=subprocess.DEVNULL,
        timeout=LIMIT_SECONDS).stdout


def own_code(sample: Sample, folder: Path) -> bytes:
    """Return the student's files, less each stretch that the skeleton has."""
    own = []
    for name, text in sorted(sample.changed.items()):
        (folder / "new").write_bytes(text)
        (folder / "old").write_bytes(sample.skeleton.get(name, b""))
        lines = text.split(b"\n")
        runs = sim_c(folder, "-n", "-S", "-T", "new", "/", "old")
        given = {line for first, last
                 in re.findall(r"new: line (\d+)-(\d+)", runs)
                 for line in range(int(first), int(last) + 1)}
        own += [line for number, line in enumerate(lines, 1)
                if number not in given]
    return b"\n".join(own) + b"\n"


def identical_pairs(samples: list[Sample]) -> Iterator[Pair]:
    groups: dict[object, list[str]] = {}
    for sample in samples:
        if work := tuple(sorted(sample.changed.items())):
            groups.setdefault(work, []).append(sample.name)
    for names in groups.values():
        for first, second in itertools.combinations(names, 2):
            yield Pair(first, second, 100, True)


def alike_pairs(samples: list[Sample], folder: Path) -> Iterator[Pair]:
    """Raise OSError or SubprocessError if sim_c is missing or fails."""
    if len(samples) < 2:
        return
    folder.mkdir()
    names = [str(index) for index in range(len(samples))]
    for name, sample in zip(names, samples):
        (folder / name).write_bytes(own_code(sample, folder))
    found = sim_c(folder, "-p", "-a", "-t", str(PERCENT), *names)
    large = {int(index) for index, tokens
             in re.findall(r"File (\d+): (\d+) token", found)
             if int(tokens) >= MIN_TOKENS}
    shares = {(int(one), int(other)): int(percent) for one, percent, other
              in re.findall(r"(\d+) consists for (\d+) % of (\d+)", found)}
    for (one, other), percent in sorted(shares.items()):
        if one < other and (other, one) in shares and {one, other} <= large:
            yield Pair(samples[one].name, samples[other].name,
                       min(percent, shares[other, one]), False)
