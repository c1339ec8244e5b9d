# SPDX-License-Identifier: GPL-2.0-only
"""Keeping every grading in OUT/history/NAME/1, 2, ...

A grading is complete before a rename gives it its number, and never changes
afterwards.  So a kill at any moment loses only the work in hand.  The rest of
OUT is written again from the history at the end of each run.
"""

import json
import shutil
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Optional

from .kit import Graded
from .naming import Handin, read_names
from .record import Record
from .text import Problem, save, save_text


@dataclass
class Grading:
    folder: Path
    handin: Handin
    record: Record

    @property
    def number(self) -> int:
        return int(self.folder.name)

    @property
    def output(self) -> str:
        return (self.folder / "output.txt").read_text(errors="replace")

    @property
    def files(self) -> dict[str, bytes]:
        top = self.folder / "files"
        return {str(path.relative_to(top)): path.read_bytes()
                for path in sorted(top.rglob("*")) if path.is_file()}


def read_record(path: Path) -> Record:
    try:
        return Record(path.read_bytes())
    except ValueError as error:
        raise Problem(f"{path} is not a record ({error}); "
                      "mend it or move it away") from None


def read_grading(folder: Path) -> Grading:
    try:
        keys = json.loads((folder / "handin.json").read_bytes())
        handin = Handin(**{each.name: keys[each.name]
                           for each in fields(Handin) if each.name in keys})
    except (ValueError, TypeError) as error:
        raise Problem(f"{folder}/handin.json is damaged: {error}") from None
    return Grading(folder, handin, read_record(folder / "record.json"))


class History:
    """The gradings in one OUT folder.  The caller holds its lock."""

    def __init__(self, out: Path, lab: str) -> None:
        self.out, self.lab = out, lab
        self.gradings: dict[str, list[Grading]] = {}
        folders = [folder for folder in out.glob("history/*/[1-9]*")
                   if folder.name.isdecimal()]
        for folder in sorted(folders, key=lambda each: int(each.name)):
            self.gradings.setdefault(folder.parent.name, []).append(
                read_grading(folder))
        self.adopt_records()

    def adopt_records(self) -> None:
        """Add to the history each record that is only in records/."""
        paths = {path.stem: path
                 for path in sorted(self.out.glob("records/*.json"))}
        known = {(each.handin.label, each.record.data)
                 for gradings in self.gradings.values() for each in gradings}
        owners = {each.handin.label: each.handin
                  for gradings in self.gradings.values() for each in gradings}
        for label, (handin, _) in read_names(paths).items():
            record = read_record(paths[label])
            if (label, record.data) in known:
                continue
            report = self.out / f"reports/{label}.txt"
            output = (report.read_text(errors="replace")
                      if report.is_file() else "")
            handin.label = label
            self.add(owners.get(label, handin),
                     Graded(record, output, self.out / "logs" / label), {})

    def of(self, name: str) -> list[Grading]:
        """Return a student's gradings for this lab, the oldest first."""
        return [each for each in self.gradings.get(name, [])
                if each.record.lab == self.lab]

    def last_scored(self, name: str) -> Optional[Grading]:
        return next((each for each in reversed(self.of(name))
                     if each.record.score is not None), None)

    def add(self, handin: Handin, graded: Graded,
            files: dict[str, bytes]) -> None:
        part = self.out / "history" / handin.name / ".part"
        shutil.rmtree(part, ignore_errors=True)
        save(part / "record.json", graded.record.data)
        save_text(part / "handin.json", json.dumps(asdict(handin), indent=2))
        save_text(part / "output.txt", graded.output)
        for name, text in files.items():
            save(part / "files" / name, text)
        if graded.logs and graded.logs.is_dir():
            shutil.copytree(graded.logs, part / "logs")
        gradings = self.gradings.setdefault(handin.name, [])
        number = gradings[-1].number + 1 if gradings else 1
        folder = part.rename(part.with_name(str(number)))
        gradings.append(Grading(folder, handin, graded.record))

    def add_if_new(self, handin: Handin, graded: Graded,
                   files: dict[str, bytes]) -> None:
        for last in self.of(handin.name)[-1:]:
            if last.handin == handin and last.record.same_as(graded.record):
                return
        self.add(handin, graded, files)

    def reported(self) -> dict[str, int]:
        """Return how far each history went when a run last reached its end."""
        path = self.out / "history/.reported.json"
        return dict(json.loads(path.read_bytes())) if path.is_file() else {}

    def mark_reported(self) -> None:
        save_text(self.out / "history/.reported.json", json.dumps(
            {name: each[-1].number for name, each in self.gradings.items()}))
