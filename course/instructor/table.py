# SPDX-License-Identifier: GPL-2.0-only
"""Joining the history and the roster into one row for each student."""

import os
from collections import Counter
from dataclasses import dataclass, field
from typing import Container, Optional

from .history import Grading, History
from .matching import Matcher
from .roster import Roster, Student

HANDED_IN_NOTHING = "Nothing that was handed in matches."

# What may differ between two records, and what to call it.
CAUSES = {"submission_sha256": "work", "seed": "seed",
          "grader_sha256": "grader", "kernel": "kernel"}


@dataclass
class Change:
    """A grading that gave another score than the one before it."""

    old: Grading
    new: Grading

    @property
    def cause(self) -> str:
        old, new = self.old.record, self.new.record
        if new.score is None:
            return new.message
        if old.score is None:
            return "it could be graded"
        causes = [word for key, word in CAUSES.items()
                  if old.keys.get(key) != new.keys.get(key)]
        return "new " + ", ".join(causes or ["record"])


@dataclass
class Row:
    name: str
    # The oldest first; none for a student who handed in nothing.
    gradings: list[Grading]
    # Whether it is among this run's submissions.
    present: bool = False
    student: Optional[Student] = None
    # For the instructor alone.
    remarks: list[str] = field(default_factory=list)
    similar: list[str] = field(default_factory=list)

    @property
    def latest(self) -> Optional[Grading]:
        return self.gradings[-1] if self.gradings else None

    @property
    def score(self) -> Optional[int]:
        return self.latest.record.score if self.latest else None

    @property
    def notes(self) -> list[str]:
        return (self.latest.handin.notes if self.latest else []) + self.remarks

    @property
    def changes(self) -> list[Change]:
        return [Change(old, new)
                for old, new in zip(self.gradings, self.gradings[1:])
                if old.record.score != new.record.score]


def match_rows(rows: list[Row], roster: Roster) -> list[Row]:
    """Give each row its student, and return rows for those who have none."""
    matcher = Matcher(roster)
    for row in rows:
        match = matcher.match(row.gradings[-1].handin)
        row.student = match.student
        row.remarks += filter(None, [match.note])

    # Work that is here now counts ahead of work kept from an earlier run.
    claims = Counter((row.student.id, row.present)
                     for row in rows if row.student)
    for row in rows:
        if not (student := row.student):
            continue
        if (claims[student.id, row.present] > 1
                or not row.present and claims[student.id, True]):
            row.remarks.append(f"Another submission matches {student.id}, "
                               "so this one is not in the gradebook.")
            row.student = None
    matched = {row.student.id for row in rows if row.student}
    claimed = {student for student, _ in claims}
    return [Row(student.id, [], student=student, remarks=[
                "More than one submission matches." if student.id in claimed
                else HANDED_IN_NOTHING])
            for student in roster.students if student.id not in matched]


def make_rows(history: History, present: Container[str],
              roster: Optional[Roster]) -> list[Row]:
    rows = [Row(name, history.of(name), name in present)
            for name in sorted(history.gradings, key=os.fsencode)
            if history.of(name)]
    for row in rows:
        if not row.present:
            row.remarks.append("Kept from an earlier run.")
    return rows + (match_rows(rows, roster) if roster else [])
