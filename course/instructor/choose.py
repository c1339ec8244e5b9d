# SPDX-License-Identifier: GPL-2.0-only
"""Finding the lab's listed files among one student's uploads."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import PurePosixPath
from typing import Optional

from .archives import Budget, Member, expand
from .kit import Lab
from .text import Refused, some

# As in course/lib/submission.sh.
MAX_FILE_KIB = 256


class Fit(IntEnum):
    """How well a path stands for driver/file.c, the best first."""

    PATH = 0     # lab1/driver/file.c
    NAME = 1     # file.c, or as systems rename it: File-1.c, file (2).c.txt
    WORD = 2     # file_final.c, my-file.c


@dataclass(frozen=True)
class Candidate:
    member: Member
    fit: Fit
    text: bytes


@dataclass
class Work:
    """The listed files that were found, and what to tell the student."""

    files: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def fit_of(member: Member, listed: str) -> Optional[Fit]:
    if f"/{member.path}".endswith(f"/{listed}"):
        return Fit.PATH
    wanted = PurePosixPath(listed)
    stem, end = re.escape(wanted.stem), re.escape(wanted.suffix) + r"(\.txt)?"
    name = member.parts[-1]
    if re.fullmatch(rf"{stem}(-\d+| ?\(\d+\))*{end}", name, re.I):
        return Fit.NAME
    if wanted.suffix and not name.endswith(".mod.c") and re.fullmatch(
            rf"(.*[^a-z])?{stem}([^a-z].*)?{end}", name, re.I):
        return Fit.WORD
    return None


def claim(member: Member, lab: Lab) -> Optional[tuple[Fit, str]]:
    """Return the listed file that a member stands for, if there is one."""
    # Longer names first, so that parity_test_2.c is not taken for parity.c.
    fits = sorted((fit, -len(PurePosixPath(listed).name), listed)
                  for listed in lab.skeleton
                  if (fit := fit_of(member, listed)) is not None)
    if not fits or len(fits) > 1 and fits[0][:2] == fits[1][:2]:
        return None
    fit, _, listed = fits[0]
    # A student who packs the whole handout sends its other files too.
    path = f"/{member.path}"
    if re.search(r"/(build|course/lab)/", path) or any(
            path.endswith(f"/{other}") or fit == Fit.WORD
            and other.endswith(f"/{member.parts[-1]}")
            for other in lab.supplied):
        return None
    return fit, listed


def paths(candidates: list[Candidate]) -> str:
    return some([candidate.member.path for candidate in candidates])


def pick(listed: str, candidates: list[Candidate], lab: Lab,
         work: Work) -> None:
    """Take the one candidate that fits best, or refuse to guess."""
    best = min(candidates, key=lambda candidate: candidate.fit)
    others = [each for each in candidates if each.text != best.text]
    # A worse fit is a rival too if it was uploaded by itself under the right
    # name, or if the best fit is only the skeleton.
    if any(other.fit == best.fit or best.text == lab.skeleton[listed]
           or other.fit == Fit.NAME and len(other.member.parts) == 1
           for other in others):
        raise Refused(f"more than one file could be {listed}: "
                      f"{paths([best, *others])}")
    if len(best.text) > MAX_FILE_KIB << 10:
        work.notes.append(f"{listed} is over {MAX_FILE_KIB} KiB, so the "
                          "handout's was used.")
        return
    work.files[listed] = best.text
    if not best.text.strip():
        work.notes.append(f"{best.member.path} is empty.")
    if best.member.parts[-1] != PurePosixPath(listed).name:
        work.notes.append(f"{best.member.path} was taken as {listed}.")
    if others:
        work.notes.append(f"{best.member.path} was graded, and not "
                          f"{paths(others)}.")


def choose(uploads: list[Member], lab: Lab) -> Work:
    """Return the student's work, or raise Refused."""
    budget, work = Budget(), Work()
    damaged: list[str] = []
    found: dict[str, list[Candidate]] = {name: [] for name in lab.skeleton}
    seen = []
    for member in expand(uploads, budget, damaged):
        seen.append(member.path)
        if not (claimed := claim(member, lab)):
            continue
        if member.kind == "link":
            work.notes.append(f"{member.path} is a link, and was not read.")
            continue
        text = member.read((MAX_FILE_KIB << 10) + 1)
        budget.spend(member.path, entries=1, size=len(text))
        found[claimed[1]].append(Candidate(member, claimed[0], text))

    # What is missing may be in the archive that could not be opened.
    if damaged and not all(found.values()):
        raise Refused(some(damaged))
    if damaged:
        work.notes.append(f"{some(damaged)}.")
    if not any(found.values()):
        work.notes.append(f"Every file to hand in is missing ({some([*found])}"
                          f"). The upload holds: {some(seen) or 'nothing'}.")
        return work
    for listed, candidates in found.items():
        if candidates:
            pick(listed, candidates, lab, work)
        else:
            work.notes.append(f"{listed} is missing, so the handout's was "
                              "used.")
    return work
