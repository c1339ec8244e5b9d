# SPDX-License-Identifier: GPL-2.0-only
"""Grading one submission for Gradescope, whose folder is the argument.

run_autograder has already written a results.json that says NOT GRADED, so to
fail here is to leave it alone.
"""

import json
import shutil
import sys
import time
from pathlib import Path

from .archives import list_folder
from .choose import choose
from .kit import Lab
from .record import Record
from .reports import explanation, note_lines
from .text import Refused, printable, save, save_text


def results(record: Record, notes: list[str], lab: Lab) -> dict[str, object]:
    failure = record.message if record.status == "unbuildable" else ""
    return {
        "score": record.score,
        "output": note_lines(notes) + failure,
        "extra_data": {key: value for key, value in record.keys.items()
                       if key not in ("tests", "message")},
        "tests": [{
            "name": test.name,
            "score": test.score,
            "max_score": test.max_score,
            "status": "passed" if test.result == "pass" else "failed",
            "output": explanation(test, lab, 1),
            "visibility": ("after_published" if test.name in lab.hidden
                           else "visible"),
        } for test in record.tests],
    }


def refusal(why: str) -> dict[str, object]:
    return {
        "score": 0,
        "output": f"Your upload was not graded: {printable(why)}.\n"
                  "Please submit the archive that \"make submit\" writes.",
        "extra_data": {"status": "refused"},
        "tests": [],
    }


def main(root: Path, seconds: str) -> int:
    start = time.monotonic()
    lab = Lab(root / "lab/kit")
    try:
        work = choose(list(list_folder(root / "submission")), lab)
    except Refused as error:
        answer = refusal(str(error))
    else:
        scratch = root / "results/grading"
        shutil.rmtree(scratch, ignore_errors=True)
        graded = lab.grade(work.files, scratch, ["--time-limit", seconds],
                           None)
        # Gradescope shows this to the instructor alone.
        print(graded.output)
        save(root / "results/record.json", graded.record.data)
        if graded.record.score is None:
            return 2
        answer = results(graded.record, work.notes, lab)
    save_text(root / "results/results.json", json.dumps({
        **answer, "output_format": "text", "stdout_visibility": "hidden",
        "execution_time": round(time.monotonic() - start)}, indent=2))
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2]))
