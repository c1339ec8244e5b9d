# SPDX-License-Identifier: GPL-2.0-only
"""From a download to each student's listed files."""

import gzip
import io
import random
import subprocess
import tarfile
import tempfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

from instructor.choose import choose
from instructor.download import read_download
from instructor.text import Refused
from packing import Link, tarred, under, write, zipped
from tap import contains, equal, run

LAB = SimpleNamespace(
    skeleton={"driver/parity.c": b"TODO", "driver/parity_test.c": b"TODO"},
    supplied={"course/guest/parity.c", "driver/parity_table.c"})
WORK = {"driver/parity.c": b"code", "driver/parity_test.c": b"test"}


def download(files, as_zip=True):
    """The files are read later, so they stay until the suite ends."""
    top = Path(tempfile.mkdtemp(dir=scratch))
    if not as_zip:
        return read_download(write(top, files))
    return read_download(write(top, {"all.zip": zipped(files)}) / "all.zip")


def chosen(uploads):
    """Return the files and the notes, or None and the refusal."""
    submission = download(under("s1/", uploads), False)["s1"]
    try:
        work = choose(submission.uploads, LAB)
    except Refused as error:
        return None, str(error)
    return work.files, " ".join(work.notes)


def zstd(data):
    return subprocess.check_output(["zstd", "-1"], input=data)


def owners(files, as_zip=True):
    return {name: sorted(member.path for member in each.uploads)
            for name, each in download(dict.fromkeys(files, b""),
                                       as_zip).items()}


def names():
    canvas = ["ab_LATE_301_9001_file-1.c", "ab_LATE_301_9002_7_8_x.c",
              "c_d_302_text.html", "11_303_9003_a.zip", "anon_a1B2c_9004_a.c"]
    expected = {"ab_301": ["7_8_x.c", "file-1.c"], "c_d_302": ["text.html"],
                "11_303": ["a.zip"], "anon_a1B2c": ["a.c"]}
    equal("Canvas's zip", expected, owners(canvas))
    equal("unpacked", expected, owners(canvas, False))
    equal("and packed again on a Mac", expected, owners(
        [*under("submissions/", dict.fromkeys(canvas)), "__MACOSX/._x"]))
    equal("Moodle's, with folders and without",
          {"A B_12": ["d/x.c", "t.html"], "Ç D_13": ["x.c"], "E_14": ["x.c"]},
          owners(["A B_12_assignsubmission_file_/d/x.c",
                  "A B_12_assignsubmission_onlinetext_/t.html",
                  "Ç D_13_assignsubmission_file/x.c",
                  "E_14_assignsubmission_file_x.c"]))
    for rows in (["os_2026_1_a", "os_2026_1_b", "os_2026_2_c.d"],
                 ["lab_1_301_a", "lab_1_302_b"]):
        equal(f"{rows[0]} only looks like Canvas's", rows[:2],
              list(owners([row + ".tgz" for row in rows]))[:2])
    equal("a folder and an archive of one name are one student",
          {"s1": ["s1.tar.gz", "x.c"]}, owners(["s1/x.c", "s1.tar.gz"], False))
    bare = download({"s1": tarred(WORK), "s2": tarred(WORK)}, False)["s1"]
    equal("an archive needs no extension", (False, WORK),
          (bool(bare.refusal), choose(bare.uploads, LAB).files))
    equal("a class of one", ["s1"], list(owners(["s1/driver/x.c"], False)))
    equal("a zip of a folder of students", ["s1", "s2"],
          list(owners(["inbox/s1/x.c", "inbox/s2.zip"])))
    equal("a path out of the download is refused alone",
          {"_": True, "_.": True, "s1": False},
          {name: bool(each.refusal) for name, each in download(
              dict.fromkeys(["../x.c", "/x.c", "s1/x.c"], b"")).items()})


def gradescope_names():
    index = b"""---
submission_7:
  :submitters:
  - :name: 'O''Madeup: A'
    :sid: '007'
    :email: a@example.edu
  - :name: "Zo\\xEB"
    :sid:
    :email: b@example.edu
  :created_at: 2026-01-01 00:00:00 Z
  :history:
  - :name: nobody
    :submitters:
    - :name: nobody
"""
    found = download(under("assignment_1_export/", {
        "submission_metadata.yml": index, "submission_7/x.c": b"",
        "submission_8/x.c": b""}))
    equal("Gradescope's export gives each partner a row", [
        ("O'Madeup: A", ["007", "a@example.edu"]), ("Zoë", ["b@example.edu"]),
        ("submission_8", ["submission_8"])],
        [(each.handin.person, each.handin.ids) for each in found.values()])


def choices():
    stale = {**WORK, "driver/parity.c": b"old"}
    for title, uploads, note in [
        ("tar.xz", {"a.tar.xz": tarred(WORK, "w:xz")}, ""),
        ("tar.bz2", {"a.tbz2": tarred(WORK, "w:bz2")}, ""),
        ("tar.zst", {"a.tar.zst": zstd(tarred(WORK, "w"))}, ""),
        ("a tar called zip", {"a.zip": tarred(WORK, "w")}, ""),
        ("the same twice", {**WORK, "a.zip": zipped(WORK)}, ""),
        ("the handout's others", {**WORK, "course/guest/parity.c": b"",
                                  "driver/parity_table.c": b""}, ""),
        ("a copy aside", {**WORK, "driver/parity_old.c": b"old"},
         "driver/parity.c was graded, and not driver/parity_old.c."),
        ("a spare that is damaged", {**WORK, "logs.gz": b"?"},
         "logs.gz is not a whole zip or tar."),
        ("new names",
         {"Parity (2).c.txt": b"code", "parity_test_2.c": b"test"},
         "Parity (2).c.txt was taken as driver/parity.c. "
         "parity_test_2.c was taken as driver/parity_test.c."),
    ]:
        equal(f"the files are found with {title}", (WORK, note),
              chosen(uploads))
    for title, uploads in [
        ("two folders", {**WORK, **under("old/", stale)}),
        ("a folder and an archive", {**WORK, "a.tgz": tarred(stale)}),
        ("an archive and a file", {"a.tgz": tarred(stale), "parity.c": b"x"}),
        ("the skeleton and a copy", {"driver/parity.c": b"TODO",
                                     "driver/parity2.c": b"code"}),
        ("two new names", {"parity_a.c": b"a", "parity_b.c": b"b"}),
    ]:
        contains(f"there is no guess between {title}",
                 "more than one file could be driver/parity.c",
                 chosen(uploads)[1])
    contains("an empty file is named", "parity.c is empty",
             chosen({"parity.c": b""})[1])
    contains("so is an upload with none of the files", "holds: a.pdf",
             chosen({"a.pdf": b""})[1])
    for note, contents in [("is a link", Link("parity_test.c")),
                           ("is over 256 KiB", bytes((256 << 10) + 1))]:
        files, notes = chosen({**WORK, "driver/parity.c": contents})
        equal(f"a file that {note} is left out, and named",
              (["driver/parity_test.c"], True), (list(files), note in notes))


def refusals():
    header = tarfile.TarInfo("name")
    header.type, header.size = tarfile.GNUTYPE_LONGNAME, 65 << 20
    squeezed = io.BytesIO()
    with zipfile.ZipFile(squeezed, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("parity.c", b"code")
    nested = WORK
    for _ in range(4):
        nested = {"a.zip": zipped(nested)}
    for why, contents in [
        ("leads out", tarred({**WORK, "/tmp/x": b""})),
        ("leads out", zipped({**WORK, "a\\..\\..\\x": b""})),
        ("holds a link", zipped({**WORK, "x": Link("y")})),
        ("64 MiB", gzip.compress(header.tobuf() + bytes(65 << 20), 1)),
        ("limit of 64 MiB", zstd(bytes(80 << 20))),
        ("is not a whole zip", zstd(tarred(WORK, "w"))[:-1]),
        ("archives inside each other", nested["a.zip"]),
        ("unusual kind of compression", squeezed.getvalue()),
        ("not a whole zip or tar", b""),
    ]:
        files, text = chosen({"a.zip": contents})
        equal(f"an archive is refused: {why}", (None, True),
              (files, why in text))


def damage():
    draw, outcomes = random.Random(1), set()
    for whole in (zipped(WORK), tarred(WORK), tarred(WORK, "w:xz")) * 50:
        data = bytearray(whole)
        data[draw.randrange(len(data))] ^= 1 << draw.randrange(8)
        files, notes = chosen({"a.zip": data})
        outcomes.add("right" if files == WORK else "said" if notes else "mute")
    equal("a flipped bit is harmless or is named", {"right", "said"}, outcomes)


with tempfile.TemporaryDirectory() as scratch:
    run(names, gradescope_names, choices, refusals, damage)
