# SPDX-License-Identifier: GPL-2.0-only
"""course/batch: from a download to the gradebook."""

import fcntl
import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Optional

from . import reports, sheets
from .archives import list_folder
from .download import Submission, read_download
from .history import History
from .kit import Lab, variants
from .marking import mark, say
from .matching import Matcher
from .roster import Roster, read_roster
from .similarity import Pair, Sample, alike_pairs, identical_pairs
from .summary import gradebook_warnings, summary
from .table import Row, make_rows
from .text import Problem, printable, save_text, some


def setting(name: str, default: str = "", form: str = "(?s).*") -> str:
    value = os.environ.get(name) or default
    if not re.fullmatch(form, value):
        raise Problem(f"{name} must be a number, not '{value}'")
    return value


def apply_corrections(submissions: dict[str, Submission], out: Path) -> None:
    """Grade OUT/corrections/NAME in place of what NAME uploaded."""
    for folder in sorted(out.glob("corrections/[!.]*")):
        if folder.name not in submissions or not folder.is_dir():
            say(f"{folder} is not used: it must be a folder with the name of "
                "one of these submissions, as in grades.csv")
            continue
        handin = submissions[folder.name].handin
        handin.notes.append("The instructor chose the files to grade.")
        submissions[folder.name] = Submission(handin,
                                              list(list_folder(folder)))


def pick_variants(lab: str, submissions: list[Submission],
                  roster: Optional[Roster]) -> None:
    """Give each the variant that "make handout STUDENT=id" gave them."""
    if not variants(lab):
        return
    if not roster:
        raise Problem(f"lab {lab} has variants, which go by the students' "
                      "ids; give the class list with ROSTER=")
    ids = [student.id for student in roster.students]
    variant_of = dict(zip(ids, variants(lab, ids)))
    matcher = Matcher(roster)
    for submission in submissions:
        if student := matcher.match(submission.handin).student:
            submission.handin.variant = variant_of[student.id]
        else:
            submission.refusal = ("it matches nobody on the roster, so its "
                                  "variant is not known")


def find_similar(rows: list[Row], labs: dict[str, Lab], scratch: Path,
                 warnings: list[str]) -> list[Pair]:
    """Return the pairs, and note each in its two rows."""
    latest = {row.name: row.latest for row in rows if row.latest}
    samples = [Sample(name, grading.files, lab.skeleton)
               for name, grading in latest.items()
               if (lab := labs.get(grading.handin.variant))]
    found = list(identical_pairs(samples))
    if skipped := [each.name for each in samples if each.too_repetitive]:
        warnings.append(f"Too repetitive to compare: {some(skipped)}.")
    try:
        found += alike_pairs([each for each in samples
                              if each.name not in skipped], scratch / "sim")
    except (OSError, subprocess.SubprocessError) as error:
        warnings.append("Only identical work is flagged, as sim_c, from "
                        f"similarity-tester, failed ({type(error).__name__}).")

    by_name = {row.name: row for row in rows if row.latest}
    pairs: dict[tuple[str, str], Pair] = {}
    for pair in found:
        group = latest[pair.first].handin.group
        partners = group and group == latest[pair.second].handin.group
        if not partners and (pair.first, pair.second) not in pairs:
            pairs[pair.first, pair.second] = pair
            by_name[pair.first].similar.append(pair.second)
            by_name[pair.second].similar.append(pair.first)
    return list(pairs.values())


def grade_class(name: str, source: Path, out: Path, scratch: Path) -> int:
    """Return how many submissions were left without a score."""
    at_once = setting("JOBS", str(len(os.sched_getaffinity(0))), "[1-9][0-9]*")
    seed = setting("SEED", "1", "0|[1-9][0-9]{0,8}")
    if source.resolve() in (out.resolve(), *out.resolve().parents):
        raise Problem(f"OUT cannot be inside {source}")
    roster = None
    if setting("ROSTER"):
        roster = read_roster(Path(setting("ROSTER")),
                             setting("ENCODING", "UTF-8"))
    by_name = read_download(source)
    if not by_name:
        raise Problem(f"{source} holds no submissions")
    apply_corrections(by_name, out)
    submissions = list(by_name.values())
    pick_variants(name, submissions, roster)

    labs = {variant: Lab.export(name, variant, scratch / f"kit-{variant}")
            for variant in sorted({each.handin.variant
                                   for each in submissions})}
    lab = next(iter(labs.values()))
    heading = roster and sheets.assignment_heading(
        roster, lab, setting("ASSIGNMENT"))

    out.mkdir(parents=True, exist_ok=True)
    with (out / ".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Problem(f"another run is writing to {out}") from None
        if not (out / ".gitignore").exists():
            save_text(out / ".gitignore", "# Students' grades\n*\n")
        history = History(out, name)
        say(f"Submissions: {len(submissions)}")
        lab.check_machine()
        mark(submissions, labs, history, scratch, int(at_once), seed)

        rows = make_rows(history, by_name, roster)
        warnings: list[str] = []
        pairs = find_similar(rows, labs, scratch, warnings)
        reports.write_latest(out, history, rows)
        save_text(out / "grades.csv", sheets.grades_csv(rows, lab))
        save_text(out / "changes.csv", sheets.changes_csv(rows))
        save_text(out / "similar.csv", sheets.similar_csv(pairs))
        if roster and heading:
            save_text(out / "canvas.csv",
                      sheets.canvas_csv(rows, roster, lab, heading))
            reports.write_returns(out, rows, lab)
            warnings += gradebook_warnings(rows, roster, lab, heading)
            warnings.append(f"Import {out}/canvas.csv into Canvas. The "
                            f"students' reports are in {out}/return.")
        elif (out / "canvas.csv").exists():
            warnings.append("canvas.csv and return/ are from an earlier run; "
                            "give ROSTER= to bring them up to date.")
        text = summary(rows, lab, pairs, history.reported(), warnings)
        save_text(out / "summary.txt", text)
        print(f"\n{text}", end="", flush=True)
        history.mark_reported()
    say(f"The grades are in {out}/grades.csv")
    return sum(row.present and row.score is None for row in rows)


def main(name: str, source: str, out: str) -> int:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda got, _: sys.exit(128 + got))
    try:
        with tempfile.TemporaryDirectory() as scratch:
            if count := grade_class(name, Path(source), Path(out),
                                    Path(scratch)):
                raise Problem(f"{count} got no score: see {out}/summary.txt.  "
                              "If an upload was refused, put the right files "
                              f"in {out}/corrections/NAME/.  Then run again.")
    except (Problem, OSError) as error:
        why = str(error)
        if isinstance(error, OSError) and error.filename:
            why = f"{error.filename}: {error.strerror}"
        for line in f"batch: {why}".splitlines():
            print(printable(line.expandtabs()), file=sys.stderr)
        return 2
    return 0
