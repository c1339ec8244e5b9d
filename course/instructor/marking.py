# SPDX-License-Identifier: GPL-2.0-only
"""Running the grader over a class, several submissions at once."""

import sys
from concurrent.futures import Future, ThreadPoolExecutor, as_completed, wait
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from .choose import choose
from .download import Submission
from .history import Grading, History
from .kit import Graded, Lab
from .naming import Handin
from .text import Refused, printable


@dataclass
class Job:
    handin: Handin
    files: dict[str, bytes]
    # The last grading with a score, which the grader may find still holds.
    known: Optional[Grading]


def say(line: str) -> None:
    print(printable(line), file=sys.stderr, flush=True)


def take_in(submission: Submission, lab: Lab,
            history: History) -> Optional[Job]:
    """Return the job of grading it, or else record why there is none."""
    handin = submission.handin
    try:
        if submission.refusal:
            raise Refused(submission.refusal)
        work = choose(submission.uploads, lab)
    except Refused as refusal:
        handin.notes.append(f"Not graded: {refusal}.")
        history.add_if_new(handin, Graded(lab.no_score(str(refusal))), {})
        say(f"{handin.label}: Not graded: {refusal}")
        return None
    handin.notes += work.notes
    return Job(handin, work.files, history.last_scored(handin.name))


def store(job: Job, graded: Graded, history: History) -> str:
    """Keep a result, and return a line that tells of it."""
    record = graded.record
    line = f"Score: {record.outcome}"
    if record.score is None:
        line = "The grader failed, so there is no score."
        job.handin.notes.append(line)
    elif job.known and job.known.record is record:
        line += " (graded before)"
        graded = Graded(record, job.known.output, job.known.folder / "logs")
    history.add_if_new(job.handin, graded, job.files)
    return f"{job.handin.label}: {line}"


def mark(submissions: list[Submission], labs: dict[str, Lab], history: History,
         scratch: Path, at_once: int, seed: str) -> None:
    """Bring the history up to date.  `labs` has a kit for each variant."""
    jobs = [job for each in submissions
            if (job := take_in(each, labs[each.handin.variant], history))]
    futures: dict["Future[Graded]", Job] = {}
    with ThreadPoolExecutor(at_once) as pool:
        try:
            for index, job in enumerate(jobs):
                futures[pool.submit(
                    labs[job.handin.variant].grade, job.files,
                    scratch / str(index), ["--seed", seed],
                    job.known.record if job.known else None)] = job
            for count, future in enumerate(as_completed(futures), 1):
                line = store(futures[future], future.result(), history)
                say(f"[{count}/{len(jobs)}] {line}")
        finally:
            # After Ctrl-C or an error, start no more and end those running.
            running = {future for future in futures if not future.cancel()}
            while running:
                for lab in labs.values():
                    lab.stop()
                running = wait(running, timeout=5).not_done
