# SPDX-License-Identifier: GPL-2.0-only
"""Running the course's shell scripts.

A kit is a handout made with --staff: the grader, with the hidden tests.
"""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Sequence, Union

from .record import Record, error_record
from .text import Problem

COURSE = Path(__file__).parent.parent


def run_script(*command: Union[str, Path], **settings: str) -> list[str]:
    """Return the lines that a script prints.  Its failure stops the run."""
    done = subprocess.run(command, env={**os.environ, **settings},
                          stdin=subprocess.DEVNULL, capture_output=True,
                          text=True, errors="replace")
    if done.returncode:
        raise Problem(done.stderr.strip() or f"{command[0]} failed")
    return done.stdout.splitlines()


def variants(lab: str, ids: Sequence[str] = ()) -> list[str]:
    """Return each id's variant; with no ids, those that the lab has."""
    return run_script(COURSE / "variant", lab, *ids)


@dataclass
class Graded:
    """One grading, before it is stored."""

    record: Record
    output: str = ""
    logs: Optional[Path] = None


class Lab:
    """A kit, and what it says about its lab."""

    def __init__(self, kit: Path) -> None:
        self.grader = kit / "course/grade"
        self.running: set["subprocess.Popen[bytes]"] = set()
        self.name = self.title = ""
        # The files to hand in, as they were handed out.
        self.skeleton: dict[str, bytes] = {}
        self.points: dict[str, int] = {}
        self.hidden: set[str] = set()
        for line in run_script(self.grader, "--list"):
            key, value = line.split(" ", 1)
            if key == "name":
                self.name = value
            elif key == "title":
                self.title = value
            elif key == "file":
                start = kit / "course/lab/start" / value
                self.skeleton[value] = start.read_bytes()
            elif key == "test":
                test, points, *hidden = value.split()
                self.points[test] = int(points)
                if hidden:
                    self.hidden.add(test)
        self.max_score = sum(self.points.values())
        # The handout's other source files.
        self.supplied = {str(path.relative_to(kit))
                         for top in ("course", "driver", "tests", "vm")
                         for path in (kit / top).rglob("*.[ch]")
                         }.difference(self.skeleton)

    @classmethod
    def export(cls, lab: str, variant: str, kit: Path) -> "Lab":
        run_script(COURSE / "handout", "--staff", lab, kit,
                   BUNDLE="", STUDENT="", VARIANT=variant)
        return cls(kit)

    def check_machine(self) -> None:
        """Stop now on a fault that would fail every submission.

        This may have to build the kernel, so what it prints is shown.
        """
        if subprocess.run([self.grader, "--check"]).returncode:
            raise Problem("this machine cannot grade, for the reason above")

    def no_score(self, message: str) -> Record:
        return error_record(self.name, self.max_score, message)

    def grade(self, files: dict[str, bytes], scratch: Path,
              options: Sequence[str], known: Optional[Record]) -> Graded:
        """Grade the files.  If `known` still holds, it comes back as it is."""
        record, logs = scratch / "record.json", scratch / "logs"
        (scratch / "files").mkdir(parents=True)
        for name, text in files.items():
            path = scratch / "files" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text)
        if known:
            record.write_bytes(known.data)

        with (scratch / "output").open("wb") as file:
            process = subprocess.Popen(
                [self.grader, *options, "--record", record, "--logs", logs,
                 scratch / "files"], stdin=subprocess.DEVNULL, stdout=file,
                stderr=subprocess.STDOUT)
        self.running.add(process)
        status = process.wait()
        self.running.discard(process)

        output = (scratch / "output").read_text(errors="replace")
        data = record.read_bytes() if record.is_file() else b""
        if known and data == known.data:
            if status in (0, 1) and output.endswith("(graded before)\n"):
                return Graded(known)
        elif data:
            return Graded(Record(data), output, logs)
        return Graded(self.no_score("the grader failed"), output, logs)

    def stop(self) -> None:
        for process in list(self.running):
            process.terminate()
