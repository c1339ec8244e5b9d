# SPDX-License-Identifier: GPL-2.0-only
"""Usage: term.py BATCH LAB ANSWERS SIZE

Grade a made-up class from one Canvas zip: kill the run halfway, resume it, and
regrade from a later download.  Each folder in ANSWERS is named SCORE-ANYTHING,
and holds the files that earn that score.
"""

import csv
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import made_up
from made_up import ANY, row_name
from tap import contains, equal, run


def read_tree(top):
    return {str(path.relative_to(top)): path.read_bytes()
            for path in sorted(top.rglob("*"))
            if path.is_file() and ".part" not in path.parts}


def read_csv(path, encoding="utf-8"):
    with path.open(encoding=encoding, newline="") as file:
        return list(csv.DictReader(file))


def processes(root):
    """Return {id: (seconds, bytes)} for a process and its descendants."""
    rows = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            rows[int(path.parent.name)] = (
                path.read_text().rpartition(") ")[2].split())
        except OSError:
            continue
    family = [root] if root in rows else []
    for parent in family:
        family += [pid for pid, row in rows.items() if int(row[1]) == parent]
    return {pid: (sum(map(int, rows[pid][11:15])) / os.sysconf("SC_CLK_TCK"),
                  int(rows[pid][21]) * os.sysconf("SC_PAGE_SIZE"))
            for pid in family}


def grade(title, kill_at=None):
    """Return the exit status and the output, and print what the run cost."""
    start, seconds, memory = time.monotonic(), 0, 0
    with (work / "output").open("w") as output:
        child = subprocess.Popen(
            [batch, lab, work / "submissions.zip", out], stdout=output,
            stderr=output, start_new_session=True,
            env={**os.environ, "ROSTER": work / "roster.csv",
                 "TMPDIR": work / "tmp"})
    try:
        # Until it is reaped, an ended process still shows its time.
        while True:
            ended = os.waitid(os.P_PID, child.pid,
                              os.WEXITED | os.WNOHANG | os.WNOWAIT)
            costs = processes(child.pid).values()
            seconds = max(seconds, sum(cost[0] for cost in costs))
            memory = max(memory, sum(cost[1] for cost in costs))
            if ended or kill_at and len([*out.glob("history/*/1")]) >= kill_at:
                break
            time.sleep(0.5 if size > 50 else 0.05)
    finally:
        os.killpg(child.pid, signal.SIGKILL)
    print(f"# {title}: {time.monotonic() - start:.0f} s, {seconds:.0f} s of "
          f"processor time, {memory >> 20} MiB at the peak")
    return child.wait(), (work / "output").read_text()


def check_sheets(students, listed):
    """`listed` are those on the roster."""
    rows = read_csv(out / "grades.csv")
    by_name = {row["name"].lstrip("'"): row for row in rows}
    equal("each student has one row", len(students), len(rows))
    expected, got = {}, {}
    for student in students:
        row = by_name[row_name(student) if student.uploads else student.id]
        score = "" if student.score is None else str(student.score)
        expected[student.id] = (
            row["score"] if score == ANY else score, True, True,
            "late" if student.late and student.uploads else "")
        report = out / f"reports/{row_name(student)}.txt"
        top = report.read_text().split("\n")[0] if student.uploads else ""
        got[student.id] = (row["score"], student.note in row["notes"],
                           student.note in top, row["late"])
    equal("with the score earned, and its note at the top of the report", {},
          {key: (expected[key], got[key]) for key in got
           if got[key] != expected[key]})
    canvas = read_csv(out / "canvas.csv", "utf-8-sig")
    equal("the gradebook has the same scores, in the lab's column",
          [("", str(most))] + [(each.id, got[each.id][0]) for each in listed],
          [(row["ID"], row[f"Lab {lab} (77)"]) for row in canvas])
    equal("and the names as text",
          ["'=1+1", *[*made_up.ODD_NAMES.values()][1:]],
          [row["Student"] for row in canvas[2:6]])
    equal("each on the roster has a report to return", len(listed),
          len(os.listdir(out / "return")))


def term():
    students = made_up.make_class(size, answers)
    listed = students[:5] + students[6:]
    (work / "tmp").mkdir()
    (work / "roster.csv").write_bytes(made_up.gradebook(listed, lab, most))
    (work / "submissions.zip").write_bytes(made_up.download(students))

    refused = sum(each.score is None for each in students) - 1
    status, _ = grade("until the kill", kill_at=(size + refused) // 2)
    equal("the first run is killed", -signal.SIGKILL, status)
    before = read_tree(out / "history")
    done = sum(name.endswith("record.json") for name in before) - refused

    status, output = grade("resumed")
    equal("the second tells of those with no score", 2, status)
    equal("and grades nothing twice", done, output.count("(graded before)"))
    check_sheets(students, listed)
    contains("it lists who handed in nothing",
             f"Handed in nothing (1):\n  {students[-1].name}", output)
    contains("and what matched nobody",
             f"canvas.csv (1):\n  {row_name(students[5])}:", output)
    print(*(f"# {line}" for line in
            output[output.rindex(f"Lab {lab}: "):].splitlines()), sep="\n")

    # Two hand in again, and one submission is no longer in the download.
    before.update(read_tree(out / "history"))
    del before[".reported.json"]
    best = max(answers, key=lambda answer: answer[1])[0]
    again = [min(students[:5], key=lambda each: each.score), students[-5]]
    students = [each._replace(uploads=made_up.plain(best), score=most, note="")
                if each in again else each for each in students]
    (work / "submissions.zip").write_bytes(
        made_up.download(students[:6] + students[7:]))
    status, output = grade("regraded")
    check_sheets(students, listed)
    equal("a regrade says which scores changed", sorted(
        [(row_name(each), "" if each.score is None else str(each.score),
          str(most)) for each in again]), sorted(
        (row["name"].lstrip("'"), row["old_score"], row["new_score"])
        for row in read_csv(out / "changes.csv")))
    contains("in its summary too", "since the last run (2)", output)
    after = read_tree(out / "history")
    equal("every earlier record, report, log and file is still there", [],
          [name for name in before if after.get(name) != before[name]])


batch, lab, size = sys.argv[1], sys.argv[2], int(sys.argv[4])
answers = [(read_tree(folder), int(folder.name.split("-")[0]))
           for folder in sorted(Path(sys.argv[3]).iterdir())]
most = max(score for _, score in answers)
with tempfile.TemporaryDirectory() as name:
    work = Path(name)
    # Under root, the compiler may run as nobody.
    work.chmod(0o711)
    out = Path(os.environ.get("KEEP") or work / "out")
    run(term)
