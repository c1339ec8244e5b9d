# SPDX-License-Identifier: GPL-2.0-only
"""Reading a class list: Canvas's gradebook export, or any CSV with ids."""

import csv
import io
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional

from .text import Problem

# Headings, without case, spaces or punctuation.  A student is known by every
# column of ids; the first that ID_HEADINGS names is their id.
LOGIN_HEADINGS = ("sisloginid", "username", "login", "loginid", "netid",
                  "email", "emailaddress")
ID_HEADINGS = ("id", "studentid", "sid", "studentnumber", "studentno",
               "idnumber", "userid", "sisuserid", *LOGIN_HEADINGS,
               "identifier")
NAME_HEADINGS = ("student", "name", "studentname", "fullname")
LAST_HEADINGS = ("lastname", "surname", "familyname")
FIRST_HEADINGS = ("firstname", "givenname")
SEPARATORS = ",;\t|"
MAX_BYTES = 32 << 20

# A row's line in the file, and its cells.
Line = tuple[int, list[str]]


@dataclass
class Student:
    id: str
    name: str
    ids: list[str]
    # The whole row, by each column's heading.
    cells: dict[str, str]


@dataclass
class Roster:
    headings: list[str]
    separator: str
    students: list[Student] = field(default_factory=list)
    # Canvas's row of "Points Possible", by heading.
    points: dict[str, str] = field(default_factory=dict)

    @property
    def is_canvas(self) -> bool:
        keys = list(map(squeeze, self.headings))
        return {"id", "section"}.issubset(keys) and (
            "sisloginid" in keys or keys[:2] == ["student", "id"])


def squeeze(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def clean(cell: str) -> str:
    """Take off what spreadsheets add: ="007", '007, and 301.0's ".0"."""
    cell = re.sub(r"\A(\d+)\.0\Z", r"\1", " ".join(cell.split()))
    return re.sub(r"""\A="(.*)"\Z|\A'(?=[\d=+@-])""", r"\1", cell)


def read_text(path: Path, encoding: str) -> str:
    advice = ('save it as "CSV UTF-8", or name its encoding, as in '
              "ENCODING=cp1252 or ENCODING=utf-16")
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Problem(f"{path} is over {MAX_BYTES >> 20} MiB: is it a roster?")
    try:
        text = data.decode(encoding)
    except LookupError:
        raise Problem(f"ENCODING={encoding} is not a known encoding") from None
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise Problem(f"{path} is not CSV text in {encoding}; {advice}")
    return text.lstrip("\ufeff")


def split(text: str, separator: str) -> list[Line]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator,
                        skipinitialspace=True)
    lines = [(reader.line_num, row) for row in reader]
    return [(number, row) for number, row in lines if "".join(row).strip()]


def columns(headings: list[str], wanted: tuple[str, ...]) -> list[int]:
    keys = list(map(squeeze, headings))
    return [keys.index(key) for key in wanted if key in keys]


def implied_headings(lines: list[Line]) -> Optional[list[str]]:
    """Guess two columns' headings: the ids have a digit in every row."""
    if lines and all(len(row) == 2 for _, row in lines):
        ids = [all(re.fullmatch(r"\S*\d\S*", clean(row[column]))
                   for _, row in lines) for column in (0, 1)]
        if ids.count(True) == 1:
            return ["id" if is_id else "name" for is_id in ids]
    return None


def find_table(path: Path, text: str) -> tuple[Roster, list[Line]]:
    """Return the headings, and the rows below them.  A title may be above."""
    tables = {separator: split(text, separator) for separator in SEPARATORS}
    found = [(-len(row), index, separator)
             for separator, lines in tables.items()
             for index, (_, row) in enumerate(lines[:30])
             if columns(row, ID_HEADINGS)]
    if found:
        _, index, separator = min(found)
        lines = tables[separator]
        headings = list(map(clean, lines[index][1]))
        return Roster(headings, separator), lines[index + 1:]
    for separator, lines in tables.items():
        if implied := implied_headings(lines):
            return Roster(implied, separator), lines
    raise Problem(f"{path} has no column of ids; head one with ID, "
                  "Student ID, Username or Email, and the names with Name")


def read_student(headings: list[str], row: list[str]) -> Student:
    def cells(wanted: tuple[str, ...]) -> list[str]:
        return [row[column] for column in columns(headings, wanted)]

    ids = cells(ID_HEADINGS)
    parts = cells(LAST_HEADINGS)[:1] + cells(FIRST_HEADINGS)[:1]
    names = cells(NAME_HEADINGS)
    name = names[0] if names and len(parts) < 2 else ", ".join(
        filter(None, parts))
    return Student(ids[0], name, list(filter(None, ids)),
                   dict(zip(headings, row)))


def fault(student: Student, row: list[str], roster: Roster) -> str:
    """Return why a row cannot be trusted, or nothing."""
    if any(row[len(roster.headings):]):
        return ("has more cells than there are headings; put quotes around "
                f"a name that holds '{roster.separator}'")
    if not squeeze(student.id):
        return "has no id; give it one, or delete it"
    if re.fullmatch(r"\d([.,]\d+)?[Ee]\+\d+|\d+[.,]0+|\d+(,\d{3})+",
                    student.id):
        return (f"has the id {student.id}, which a spreadsheet has taken for "
                "a number; format the column as text, and enter the ids again")
    return ""


def read_roster(path: Path, encoding: str) -> Roster:
    try:
        roster, lines = find_table(path, read_text(path, encoding))
    except csv.Error as error:
        raise Problem(f"{path} is not CSV: {error}") from None
    seen: dict[str, Student] = {}
    for number, raw in lines:
        row = list(map(clean, raw))
        row += [""] * (len(roster.headings) - len(row))
        if "pointspossible" in map(squeeze, row):
            roster.points = dict(zip(roster.headings, row))
            continue
        if row == roster.headings or all(
                re.fullmatch("(Muted|Manual Posting.*)?", cell, re.I)
                for cell in row):
            continue
        student = read_student(roster.headings, row)
        first = seen.setdefault(student.id.casefold(), student)
        why = fault(student, row, roster)
        if any("\n" in cell and roster.separator in cell for cell in raw):
            why = "ends a cell of several lines; is a quote left open above?"
        if first.name != student.name:
            why = why or f"gives {first.name}'s id, {first.id}, to another"
        if why:
            raise Problem(f"{path}: line {number} {why}")
    roster.students = list(seen.values())
    if not roster.students:
        raise Problem(f"{path} lists no students")
    return roster
