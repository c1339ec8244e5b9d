# SPDX-License-Identifier: GPL-2.0-only
"""The CSV files: grades.csv, changes.csv, similar.csv and canvas.csv."""

import csv
import io
import re
from typing import Iterable, Sequence, Union

from .kit import Lab
from .roster import LOGIN_HEADINGS, Roster, squeeze
from .similarity import Pair
from .table import Row
from .text import Problem, some

Cell = Union[str, int, None]

MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
NOT_TEXT = re.compile(rf"[\W\d_]|(true|false)\Z|({MONTHS})[a-z]*\W*[0-9]",
                      re.I)
CANVAS_COLUMNS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")


def text(cell: str) -> str:
    """Put an apostrophe before a cell that would not be read as text.

    A spreadsheet would take "=1+1" for a formula, "007" for 7 and "mar10" for
    a date, however they are quoted.
    """
    return "'" + cell if NOT_TEXT.match(cell) else cell


def id_text(cell: str) -> str:
    """Like text(), but leave alone a number that a spreadsheet keeps whole."""
    return cell if re.fullmatch(r"[1-9][0-9]{0,10}", cell) else text(cell)


def table(headings: list[str], rows: Iterable[Sequence[Cell]]) -> str:
    """Quote all text, and nothing else.  Python 3.9's csv cannot."""
    def write(cell: Cell) -> str:
        if isinstance(cell, str):
            return '"' + cell.replace('"', '""') + '"'
        return "" if cell is None else str(cell)

    return "".join(",".join(map(write, row)) + "\n"
                   for row in (headings, *rows))


def grade_cells(row: Row, lab: Lab) -> list[Cell]:
    record = row.latest.record if row.latest else None
    handin = row.latest.handin if row.latest else None
    scores = {test.name: test.score for test in record.tests} if record else {}
    earlier = [change.old.record.score for change in row.changes
               if change.old.record.score is not None]
    return [
        text(row.name),
        record.status if record else "missing",
        row.score,
        record.max_score if record else lab.max_score,
        *map(scores.get, lab.points),
        record.keys.get("submission_sha256") if record else None,
        id_text(row.student.id) if row.student else None,
        text(row.student.name) if row.student else None,
        "late" if handin and handin.late else None,
        text(handin.variant) or None if handin else None,
        record.time or None if record else None,
        earlier[-1] if earlier else None,
        text(some(row.similar, 10)) or None,
        text(" ".join(row.notes)) or None,
    ]


def grades_csv(rows: list[Row], lab: Lab) -> str:
    return table(
        ["name", "status", "score", "max_score", *lab.points,
         "submission_sha256", "student_id", "student_name", "late", "variant",
         "time", "earlier_score", "similar_to", "notes"],
        (grade_cells(row, lab) for row in rows))


def changes_csv(rows: list[Row]) -> str:
    return table(
        ["name", "time", "old_score", "new_score", "cause", "grading"],
        ([text(row.name), change.new.record.time, change.old.record.score,
          change.new.record.score, text(change.cause), change.new.number]
         for row in rows for change in row.changes))


def similar_csv(pairs: list[Pair]) -> str:
    return table(
        ["first", "second", "kind", "percent"],
        ([text(pair.first), text(pair.second),
          "identical" if pair.identical else "alike", pair.percent]
         for pair in pairs))


def assignment_heading(roster: Roster, lab: Lab, wanted: str) -> str:
    """Return the roster's "TITLE (NUMBER)" for the lab, or else a new title.

    Only the whole title counts: "Lab 1 quiz" must not get the lab's scores.
    """
    titles = [wanted] if wanted else [
        f"Lab {lab.name}", f"Lab {lab.name}: {lab.title}"]
    known = {heading: match[1] for heading in roster.headings
             if (match := re.fullmatch(r"(.*) \(\d+\)", heading))}
    found = [heading for heading, title in known.items() if heading == wanted
             or squeeze(title) in map(squeeze, titles)]
    if len(found) > 1 or known and not found:
        raise Problem("make the assignment in Canvas and export again, or "
                      "choose its column with ASSIGNMENT=, from: "
                      + "; ".join(found or known))
    return found[0] if found else titles[0]


def canvas_cells(row: Row, roster: Roster, heading: str) -> list[Cell]:
    assert row.student
    cells = {squeeze(key): cell for key, cell in row.student.cells.items()}
    handin = row.latest.handin if row.latest else None
    login = next(filter(None, map(cells.get, LOGIN_HEADINGS)), "")
    if roster.is_canvas:
        ids = [row.student.id, cells.get("sisuserid", ""), login]
    else:
        # Canvas tries its own id, then each of the other two, then the name.
        from_canvas = handin and handin.system == "canvas"
        ids = [handin.ids[0] if handin and from_canvas else "",
               cells.get("sisuserid") or row.student.id,
               login or row.student.id]
    # Without its own id, Canvas needs the others just as they are.
    ids = [each if not ids[0] and each[:1].isalnum() else id_text(each)
           for each in ids]
    # An empty cell would erase a grade, or an "EX", that Canvas has already.
    kept = row.student.cells.get(heading, "")
    if not re.fullmatch(r"-?[\d.,]+%?", kept):
        kept = text(kept)
    return [text(row.student.name), *ids, text(cells.get("section", "")),
            kept if row.score is None else row.score]


def canvas_csv(rows: list[Row], roster: Roster, lab: Lab, heading: str) -> str:
    """Return the grades in the form that Canvas imports.

    Excel needs the byte order mark, which Canvas's own export has too.
    A roster with semicolons comes from a country where Excel needs those.
    """
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if roster.separator == ";"
                        else ",")
    writer.writerow([*CANVAS_COLUMNS, heading if heading[0].isalnum()
                     else text(heading)])
    writer.writerow(["    Points Possible", "", "", "", "", lab.max_score])
    by_id = {row.student.id: row for row in rows if row.student}
    writer.writerows(canvas_cells(by_id[student.id], roster, heading)
                     for student in roster.students)
    return "\ufeff" + file.getvalue()
