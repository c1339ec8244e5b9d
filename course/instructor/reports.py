# SPDX-License-Identifier: GPL-2.0-only
"""Each student's files in OUT: records/, reports/, logs/ and return/."""

import re
import shutil
import textwrap
from pathlib import Path

from .history import Grading, History
from .kit import Lab
from .record import Result
from .table import Row
from .text import file_name, printable, save, save_text


def note_lines(notes: list[str]) -> str:
    return "".join(f"Note: {printable(note)}\n" for note in notes)


def explanation(test: Result, lab: Lab, seed: int) -> str:
    """Return why a test failed, and how to run it if the student can."""
    if test.result == "pass":
        return ""
    if test.name in lab.hidden:
        return test.detail
    again = f"rerun:    make grade TEST={test.name}"
    return f"{test.detail}\n{again}" + (f" SEED={seed}" if seed != 1 else "")


def student_report(row: Row, lab: Lab) -> str:
    """Return what the student may see: no paths here, and no other student."""
    assert row.student
    head = (f"Lab {lab.name}: {lab.title}\n"
            + printable(f"For {row.student.name} ({row.student.id})") + "\n")
    if not row.latest:
        return f"{head}No submission was matched to you, so you have no " \
               "score yet.\n"
    record = row.latest.record
    head += note_lines(row.latest.handin.notes)
    if record.score is None:
        return f"{head}You have no score yet. Ask your instructor.\n"
    lines = [record.message] if record.status == "unbuildable" else []
    for test in record.tests if record.status == "graded" else []:
        word = {"pass": "ok"}.get(test.result, test.result.upper())
        lines.append(f"{word:5} {test.name:24} "
                     f"{test.score:2}/{test.max_score}")
        if why := explanation(test, lab, record.keys.get("seed", 1)):
            lines.append(textwrap.indent(why, " " * 6))
    lines += [f"Score: {record.outcome}",
              f"Your files' hash: {record.keys.get('submission_sha256')}"]
    return head + "\n" + "\n".join(lines) + "\n"


def staff_report(grading: Grading) -> str:
    """Return the notes, then what the grader printed."""
    output, label = grading.output, printable(grading.handin.label)
    if grading.handin.notes:
        # The grader's own line on missing files says less than the notes.
        output = re.sub(r"(?m)^Missing, .*\n", "", output)
    output = re.sub(r"(?m)^( +log: +).*/(?=[^/]*$)",
                    lambda match: f"{match[1]}logs/{label}/", output)
    return note_lines(grading.handin.notes) + output


def write_latest(out: Path, history: History, rows: list[Row]) -> None:
    """Make records/, reports/ and logs/ show each latest grading."""
    latest = {row.latest.handin.label: row.latest
              for row in rows if row.latest}
    labels = {grading.handin.label for gradings in history.gradings.values()
              for grading in gradings}
    for label in labels:
        record = out / f"records/{label}.json"
        report = out / f"reports/{label}.txt"
        logs = out / "logs" / label
        shutil.rmtree(logs, ignore_errors=True)
        if grading := latest.get(label):
            save(record, grading.record.data)
            save_text(report, staff_report(grading))
            if (grading.folder / "logs").is_dir():
                shutil.copytree(grading.folder / "logs", logs)
        else:
            record.unlink(missing_ok=True)
            report.unlink(missing_ok=True)


def write_returns(out: Path, rows: list[Row], lab: Lab) -> None:
    stale = set(out.glob("return/*.txt"))
    for row in rows:
        if row.student:
            name = re.sub(r"\W+", "_", row.student.name).strip("_")
            name = file_name(f"{name}_{row.student.id}".lstrip("_"))
            save_text(out / f"return/{name}.txt", student_report(row, lab))
            stale.discard(out / f"return/{name}.txt")
    for path in stale:
        path.unlink()
