# SPDX-License-Identifier: GPL-2.0-only
"""What the instructor reads at the end of a run."""

import re
import statistics
from collections import Counter
from typing import Iterable, Iterator, Optional

from .kit import Lab
from .roster import Roster
from .similarity import Pair
from .table import HANDED_IN_NOTHING, Row
from .text import printable, some

BAR_WIDTH = 40
TESTS_SHOWN = 5


def section(title: str, items: Iterable[str]) -> list[str]:
    lines = [f"  {item}" for item in items]
    return [f"{title} ({len(lines)}):", *lines, ""] if lines else []


def spread(scores: list[int], most: int) -> Iterator[str]:
    yield (f"{len(scores)} scored out of {most}: lowest {min(scores)}, "
           f"median {statistics.median(scores):g}, "
           f"mean {statistics.mean(scores):.1f}, highest {max(scores)}")
    # Five bands, and one for full marks.
    step = max(1, -(-most // 5))
    bands = [(low, min(low + step, most) - 1) for low in range(0, most, step)]
    for low, high in [*bands, (most, max(most, *scores))]:
        count = sum(low <= score <= high for score in scores)
        band = f"{low}-{high}" if low < high else str(low)
        bar = "#" * -(-count * BAR_WIDTH // len(scores))
        yield f"  {band:>7} {count:4} {bar}".rstrip()


def most_failed(rows: list[Row]) -> Iterator[str]:
    records = [row.latest.record for row in rows if row.latest]
    ran = [record for record in records if record.status == "graded"]
    failures = Counter(test.name for record in ran for test in record.tests
                       if test.result != "pass")
    if failures:
        yield f"Most often failed, of the {len(ran)} whose tests ran:"
    for name, count in failures.most_common(TESTS_SHOWN):
        yield f"  {name:24} {count:4}"
    for status, words in (("unbuildable", "did not build"),
                          ("empty", "had none of the files")):
        if names := [row.name for row in rows
                     if row.latest and row.latest.record.status == status]:
            yield f"{len(names)} {words}, and scored 0: {some(names, 20)}"


def similar_groups(pairs: list[Pair]) -> Iterator[str]:
    """Yield each set of students that a chain of pairs joins."""
    for identical in (True, False):
        group_of: dict[str, set[str]] = {}
        for pair in pairs:
            if pair.identical == identical:
                group = (group_of.get(pair.first, {pair.first})
                         | group_of.get(pair.second, {pair.second}))
                group_of.update(dict.fromkeys(group, group))
        for names in sorted({tuple(sorted(group))
                             for group in group_of.values()}):
            yield f"{'identical' if identical else 'alike'}: {some(names, 8)}"


def differs(cell: str, points: Optional[int]) -> bool:
    """Tell whether Canvas's cell, such as "7.00", holds something else."""
    return points is not None and not re.fullmatch(rf"|{points}([.,]0*)?",
                                                   cell)


def gradebook_warnings(rows: list[Row], roster: Roster, lab: Lab,
                       heading: str) -> Iterator[str]:
    if heading not in roster.headings:
        yield (f'Canvas will ask which assignment "{heading}" is; '
               "ASSIGNMENT= can say so.")
    if differs(points := roster.points.get(heading, ""), lab.max_score):
        yield (f'Canvas has "{heading}" out of {points}, and these scores are '
               f"not scaled. Make it {lab.max_score} there before you import.")
    yield from section("Grades in Canvas that the import will replace", (
        f"{row.student.name}: {cell} to {row.score}" for row in rows
        if row.student
        and differs(cell := row.student.cells.get(heading, ""), row.score)))


def noted(rows: Iterable[Row]) -> Iterator[str]:
    return (f"{row.name}: {' '.join(row.notes)}" for row in rows)


def summary(rows: list[Row], lab: Lab, pairs: list[Pair],
            reported: dict[str, int], warnings: list[str]) -> str:
    """`reported` says which gradings an earlier summary has dealt with."""
    has_roster = any(row.student for row in rows)
    unscored = [row for row in rows if row.present and row.score is None]
    nothing = [row.student for row in rows
               if row.student and HANDED_IN_NOTHING in row.remarks]
    nobody = [row for row in rows if has_roster and not row.student]
    listed = {row.name for row in unscored + nobody}
    scores = [row.score for row in rows if row.score is not None]

    lines = [
        *section("With a note", noted(
            row for row in rows
            if row.latest and row.notes and row.name not in listed)),
        *section("No score", noted(unscored)),
        *section("Matched nobody, and so not in canvas.csv", noted(nobody)),
        *section("Handed in nothing",
                 (f"{student.name} ({student.id})" for student in nothing)),
        *section("Groups with similar work; no score was changed for it",
                 similar_groups(pairs)),
        *section("Scores changed since the last run", (
            f"{row.name}: {change.old.record.outcome} to "
            f"{change.new.record.outcome} ({change.cause})"
            for row in rows for change in row.changes
            if change.new.number > reported.get(row.name, 0))),
        f"Lab {lab.name}: {lab.title}",
        *(spread(scores, lab.max_score) if scores else ["Nobody has a score"]),
        *most_failed(rows),
        *warnings,
    ]
    return "".join(printable(line) + "\n" for line in lines)
