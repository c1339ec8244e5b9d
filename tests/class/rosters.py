# SPDX-License-Identifier: GPL-2.0-only
"""Reading a class list, and finding a student on it."""

import tempfile
from pathlib import Path

from instructor.matching import Matcher
from instructor.naming import read_names
from instructor.roster import read_roster
from instructor.text import Problem
from tap import contains, equal, run

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"Madeup, Zoë",301,302,zm,A
"Madeup, Twin",302,0044,t1,A
"Madeup, Twin",303,0045,t2,A
"""
PLAIN = "Student ID,Name\ns01,Zoë Madeup\n301,Other Madeup\n"


def read(text, saved="utf-8", told="UTF-8"):
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(text.encode(saved))
        try:
            return read_roster(Path(file.name), told)
        except Problem as error:
            return str(error)


def students(*arguments):
    roster = read(*arguments)
    if isinstance(roster, str):
        return roster
    return [(each.id, each.name) for each in roster.students]


def forms():
    for title, *arguments in [
        ("commas", 'id,name\n007,"Madeup, Zoë"\n'),
        ("a byte order mark", '\ufeff"ID",NAME\r\n007,"Madeup, Zoë"\r\n'),
        ("semicolons", "sep=;\nName;Student ID;\nMadeup, Zoë;007;\n;;\n"),
        ("tabs and a title", "OS, fall\n\nid\tname\r007\tMadeup, Zoë\r"),
        ("two names", "First name,Surname,Email,ID number\nZoë,Madeup,z,007"),
        ("no headings", '"Madeup, Zoë",007\n'),
        ("guarded cells", 'id , name\n"=""007""", " Madeup,\xa0Zoë "\n'),
        ("ids as decimals", 'id,name\n007.0,"Madeup, Zoë"\n'),
        ("a row twice", 'id,name\n\'007,"Madeup, Zoë"\n' * 2),
        ("ENCODING=utf-16", "id\tname\n007\tMadeup, Zoë", "utf-16", "utf-16"),
    ]:
        equal(f"a roster with {title}", [("007", "Madeup, Zoë")],
              students(*arguments))


def faults():
    for message, *arguments in [
        ('save it as "CSV UTF-8"', PLAIN, "cp1252"),
        ("ENCODING=utf-16", "id,name\n1,A\n", "utf-16-le"),
        ("not a known encoding", PLAIN, "utf-8", "ansi-1"),
        ("no column of ids", "Nummer,Name\n1,A\n"),
        ("line 2 has more cells", "id,name\n1,Madeup, Zoë\n"),
        ("line 3 has no id", "id,name\n1,A\n,B\n"),
        ("line 3 has no id", "id,name\n1,A\n----\n"),
        ("line 3 gives A's id", "id,name\n1,A\n1,B\n"),
        ("taken for a number", "id,name\n1.2E+11,A\n"),
        ("quote left open", 'id,name\n1,"A\n2,B\n'),
        ("lists no students", "id,name\n"),
    ]:
        contains(f"a roster is refused: {message}", message,
                 students(*arguments))


def matches():
    for roster, entry, expected, note in [
        (CANVAS, "madeuptwin_302_1_a.c", "302", ""),
        (CANVAS, "madeupzoë_999_1_a.c", None, "nobody"),
        (CANVAS, "ZM.zip", "301", ""),
        (CANVAS, "44", "302", ""),
        (CANVAS, "302", None, "more than one"),
        (CANVAS, "Zoe Madeup_303_assignsubmission_file", "301", "by name"),
        (CANVAS, "Twin Madeup_9_assignsubmission_file", None, "more than one"),
        (PLAIN, "madeupzoë_999_1_a.c", "s01", "by name"),
        (PLAIN, "madeupzoë_301_1_a.c", None, "more than one"),
        (PLAIN, "stranger_301_1_a.c", "301", "names differ"),
        (PLAIN, "lab1-s01.tgz", "s01", "id in its name"),
        ("Identifier,Full name\nParticipant 9,A\n",
         "B_9_assignsubmission_file", "Participant 9", ""),
    ]:
        match = Matcher(read(roster)).match(read_names([entry])[entry][0])
        equal(f"{entry} is {expected or 'not matched'}", (expected, True),
              (match.student and match.student.id,
               note in match.note if note else not match.note))


run(forms, faults, matches)
