# SPDX-License-Identifier: GPL-2.0-only
"""A made-up class, as Canvas would hand it over, with every kind of mess.

Each mess turns a student's files, {path: contents}, into their uploads.
"""

import csv
import io
from collections import namedtuple

from packing import Link, tarred, under, zipped

# `score` is None for no score, and ANY for one that the lab decides.
Student = namedtuple("Student", "id name uploads score note late")
ANY = "any"


def loose(files, end=".c"):
    return {name.split("/")[-1].replace(".c", end): contents
            for name, contents in files.items()}


def spoiled(files):
    return {name: text + b"/* another */\n" for name, text in files.items()}


def plain(files):
    return {"lab.tar.gz": tarred(files)}


def from_a_mac(files):
    forks = {"__MACOSX/lab/driver/._" + name: b"\0" for name in loose(files)}
    return {"lab.zip": zipped({**under("lab/", files), **forks,
                               **under("lab/driver/._", loose(files))})}


def from_windows(files):
    return {"My Lab.ZIP": zipped({
        "OS\\lab\\" + name.replace("/", "\\"): text.replace(b"\n", b"\r\n")
        for name, text in files.items()})}


def whole_handout(files):
    return {"all.tgz": tarred(under("./lab/", {
        **files, **under("course/lab/start/", spoiled(files)),
        **under("build/tree/", spoiled(files)), **plain(files),
        "course/guest/main.c": b"", "kernel": Link("/srv/kernel")}))}


# What a student does, what then becomes of the score, and the note.
MESSES = [
    (plain, True, ""),
    (loose, True, ""),
    (from_a_mac, True, ""),
    (from_windows, True, ""),
    (whole_handout, True, ""),
    (lambda files: {"lab.tar-1.gz": tarred(files)}, True, ""),
    (lambda files: {"a.zip": zipped(under("b/c/", plain(files)))}, True, ""),
    (lambda files: loose(files, "-1.c"), True, "-1.c was taken as driver/"),
    (lambda files: loose(files, "_final.c"), True, "_final.c was taken as"),
]
ACCIDENTS = [
    (lambda files: plain(dict(list(files.items())[1:])), ANY, "is missing"),
    (lambda files: {"essay.pdf": b"%PDF"}, 0, "is missing"),
    (lambda files: plain(dict.fromkeys(files, b"not C\n")), 0, ""),
    (lambda files: {**loose(files), **loose(spoiled(files), "-1.c")},
     None, "more than one file could be"),
    (lambda files: {"lab.tar.gz": tarred(files)[:-40]},
     None, "not a whole zip or tar"),
    (lambda files: {"lab.zip": zipped({**files, "../../x.c": b""})},
     None, "leads out"),
    (lambda files: plain({**files, "notes": Link("../notes")}),
     None, "holds a link"),
    (lambda files: {"lab.zip": zipped({**files, "core": bytes(65 << 20)})},
     None, "limit of 64 MiB"),
    (lambda files: {"lab.zip": zipped(dict.fromkeys(map(str, range(10001)),
                                                    b""))},
     None, "limit of 10000 files"),
    (lambda files: {}, None, ""),
]
ODD_NAMES = {1: "=1+1", 2: 'O\'Madeup, "Q"', 3: "Mädeup, Zoë", 4: "学生, 四"}


def make_student(index, answers):
    """`answers` is a list of (files, score).  Accidents come last."""
    files, score = answers[index % len(answers)]
    mess, outcome, note = (ACCIDENTS[index] if index < 0
                           else MESSES[index % len(MESSES)])
    files = {name: text + b"/* student %d */\n" % index
             for name, text in files.items()}
    return Student(str(1000 + index),
                   ODD_NAMES.get(index, f"Madeup, No{1000 + index}"),
                   mess(files), score if outcome is True else outcome, note,
                   index % 7 == 0)


def make_class(size, answers):
    return [make_student(index, answers) for index in
            [*range(size - len(ACCIDENTS)), *range(-len(ACCIDENTS), 0)]]


def row_name(student):
    letters = "".join(filter(str.isalnum, student.name.lower()))
    return f"{letters}_{student.id}"


def download(students):
    files = {}
    for student in students:
        name = row_name(student)
        if student.late:
            name = name.replace("_", "_LATE_")
        for upload, contents in student.uploads.items():
            files[f"{name}_{9000 + len(files)}_{upload}"] = contents
    return zipped(files)


def gradebook(students, lab, points):
    file = io.StringIO()
    csv.writer(file).writerows([
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section",
         f"Lab {lab} quiz (76)", f"Lab {lab} (77)", "Current Score"],
        ["", "", "", "", "", "", "Manual Posting", ""],
        ["    Points Possible", "", "", "", "", "5.00", f"{points}.00",
         "(read only)"],
        *([student.name, student.id, f"5{student.id}", f"u{student.id}",
           "OS 1", "3.00", "", ""] for student in students)])
    return file.getvalue().encode("utf-8-sig")
