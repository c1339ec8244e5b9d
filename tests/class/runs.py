# SPDX-License-Identifier: GPL-2.0-only
"""Whole runs of the batch and of the autograder, around the mock grader."""

import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from instructor.kit import COURSE
from instructor.similarity import Sample, alike_pairs, identical_pairs
from packing import under, write
from tap import contains, equal, run

HERE = Path(__file__).parent


def answer(text):
    return {"driver/main.c": b"int a;", "driver/file.c": text.encode()}


def fresh(**students):
    os.chdir(tempfile.mkdtemp(dir=scratch))
    for name, text in students.items():
        write(Path("inbox", name), answer(text))


def start(lab="1", **settings):
    return subprocess.Popen(
        [sys.executable, COURSE / "batch", lab, "inbox", "out"], text=True,
        env={**os.environ, **settings}, stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT)


def batch(lab="1", **settings):
    child = start(lab, **settings)
    output = child.communicate()[0]
    return child.returncode, output


def column(heading, name="grades"):
    with open(f"out/{name}.csv", encoding="utf-8-sig", newline="") as file:
        return [row[heading] for row in csv.DictReader(file)]


def first_release():
    """first-release/ is part of an OUT that release e0dcc1a wrote."""
    old = HERE / "first-release"
    fresh()
    shutil.copytree(old, "out")
    write(Path("inbox/s002"), answer("passes shown"))
    status, output = batch("0")
    equal("an old folder opens, and each record keeps its row",
          (0, ["'007", "damaged", "s001", "s002"], ["0", "", "10", "4"]),
          (status, column("name"), column("score")))
    contains("a regrade is compared with the old record",
             "s002: 8/10 to 4/10 (new work, grader, kernel)", output)
    for path, kept in [
        ("records/s001.json", "records/s001.json"),
        ("reports/007.txt", "reports/007.txt"),
        ("records/s002.tar.gz.json", "history/s002/1/record.json"),
        ("reports/s002.tar.gz.txt", "history/s002/1/output.txt"),
        ("logs/s002.tar.gz/fault.log", "history/s002/1/logs/fault.log"),
    ]:
        equal(f"{path} is kept whole", (old / path).read_bytes(),
              Path("out", kept).read_bytes())
    equal("grades.csv is written as it was, with new columns last", True,
          Path("out/grades.csv").read_bytes().startswith(
              b'"name","status","score","max_score","shown","secret",'
              b'"submission_sha256","'))
    Path("out/records/new.json").write_text('{"version": 2}')
    contains("a later version is refused", "its version is 2", batch("0")[1])


def failures():
    fresh(s1="passes shown")
    equal("a fault of the machine stops the run at once",
          (2, False), (batch(MOCK_FAULT="machine")[0],
                       Path("out/history").exists()))
    batch()
    status, _ = batch(MOCK_FAULT="grader")
    equal("a failed grader gives no score, and shows the earlier one",
          (2, [""], ["4"]), (status, column("score"), column("earlier_score")))
    contains("which comes back", "4/10 (graded before)", batch()[1])

    child = start(MOCK_SECONDS="1", SEED="2")
    child.stdout.readline()
    contains("two runs cannot share a folder", "another run", batch()[1])
    time.sleep(0.1)
    child.send_signal(signal.SIGTERM)
    child.communicate()
    batch("2")
    status, output = batch()
    equal("neither that, nor another lab, spoils the history",
          (0, ["", "4"], False), (status, column("new_score", "changes"),
                                  "changed since" in output))


def gradebook():
    fresh(s1="passes shown" + " a;" * 50000, s2="", made="", up="")
    write(Path("inbox/s2/old"), answer("another"))
    Path("r.csv").write_text(
        "Student;ID;SIS Login ID;Section;Lab 1 quiz (6);Chars (7)\n"
        "Points Possible;;;;5,00;100,00\nA;1;s1;;;7,00\nB;2;s2;;;\n"
        "Made;3;up;;;\nD;4;007;;;EX\n")
    write(Path("out/corrections/s2"), answer("passes secret"))
    contains("a title that Canvas lacks is refused", "from: Lab 1 quiz (6)",
             batch(ROSTER="r.csv", ASSIGNMENT="Lab 9")[1])
    contains("and so is a guess", "ASSIGNMENT=", batch(ROSTER="r.csv")[1])
    write(Path("out"), {"return/Gone_9.txt": b""})
    status, output = batch(ROSTER="r.csv", ASSIGNMENT="chars")
    equal("an old roster's report is gone", 4, len(os.listdir("out/return")))
    contains("a replaced grade is listed", "(1):\n  A: 7,00 to 4", output)
    equal("a correction counts, two submissions do not, and EX stays",
          "\ufeffStudent;ID;SIS User ID;SIS Login ID;Section;Chars (7)\r\n"
          "    Points Possible;;;;;10\r\nA;1;;s1;;4\r\nB;2;;s2;;6\r\n"
          "Made;3;;up;;\r\nD;4;;'007;;EX\r\n",
          Path("out/canvas.csv").read_bytes().decode())
    contains("other points in Canvas are told of", "out of 100,00", output)
    contains("so is the same work", "identical: made, up", output)
    contains("and work that would stall sim_c", "to compare: s1.", output)
    equal("a student is not told to run a hidden test", (False, True),
          tuple("rerun" in Path(f"out/return/{name}.txt").read_text()
                for name in ("A_1", "B_2")))


def plain_roster():
    fresh(**{"007": "passes shown", "b_301_9001_lab": ""})
    Path("r.csv").write_text("Name,Student ID,Email\nA,007,a@x\nB,08,\n@C,=1,\n")
    batch(ROSTER="r.csv")
    equal("a plain roster's ids go where Canvas looks for them",
          ["A,,007,a@x,,4", "B,301,'08,'08,,0", "'@C,,'=1,'=1,,"],
          Path("out/canvas.csv").read_text().splitlines()[2:])


def variants():
    fresh(s1="passes shown in odd", s2="passes shown in odd", s3="")
    contains("variants need a roster", "ROSTER=", batch("hunt")[1])
    Path("r.csv").write_text("id,name\ns1,A\ns2,B\n")
    batch("hunt", ROSTER="r.csv")
    equal("each is graded on their own variant, and a stranger on none",
          (["odd", "even", ""], ["4", "0", ""]),
          (column("variant"), column("score")))


def gradescope():
    def results():
        subprocess.run([sys.executable, "-m", "instructor.gradescope",
                        os.getcwd(), "540"], stdout=subprocess.DEVNULL)
        return json.loads(Path("results/results.json").read_text())

    fresh()
    subprocess.run([COURSE / "handout", "--staff", "1", "lab/kit"])
    write(Path("submission"), {"file-1.c": b"int a;"})
    found = results()
    equal("Gradescope hides a hidden test, and gives no command for it",
          [("visible", True), ("after_published", False)],
          [(test["visibility"], "rerun" in test["output"])
           for test in found["tests"]])
    contains("it names a missing file", "main.c is missing", found["output"])
    contains("and passes the time limit on", "--time-limit 540",
             Path("results/grading/logs/shown.log").read_text())
    write(Path("submission"), under("a/", {"file.c": b"int b;"}))
    contains("it makes no guess", "more than one", results()["output"])


def similarity():
    source = (HERE / "../../driver/store.c").read_bytes()
    given = (HERE / "../../driver/file.c").read_bytes()
    other = (HERE / "../../driver/params.c").read_bytes()[-1200:]
    own = source[-1500:]
    samples = [Sample(name, {"a.c": text}, {"a.c": given}) for name, text in {
        "author": given + own,
        "copier": given + own,
        "renamer": (given + own.replace(b"state", b"s")).replace(b"\t", b"  "),
        "honest": given + other,
        "idle": given, "idle too": given,
        "brief": given + b"int a;\n", "brief too": given + b"int b;\n",
    }.items()]
    equal("the same work is flagged, but not the bare skeleton",
          [("author", "copier")],
          [(pair.first, pair.second) for pair in identical_pairs(samples)])
    fresh()
    equal("so is a disguised copy, but not a shared skeleton",
          [("author", "copier"), ("author", "renamer"), ("copier", "renamer")],
          [(pair.first, pair.second)
           for pair in alike_pairs(samples, Path("similar"))])


with tempfile.TemporaryDirectory() as scratch:
    run(first_release, failures, gradebook, plain_roster, variants,
        gradescope, similarity)
