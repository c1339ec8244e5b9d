# SPDX-License-Identifier: GPL-2.0-only
"""Finding the student on the roster who handed a submission in."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Optional

from .naming import Handin
from .roster import Roster, Student, squeeze
from .text import some


@dataclass
class Match:
    student: Optional[Student]
    # Why there is no student, or why the instructor should look at the match.
    note: str = ""


def id_key(text: str) -> str:
    """Return an id without case, or the leading zeros a spreadsheet drops."""
    return text.lstrip("0") or "0" if text.isdecimal() else text.casefold()


def name_key(name: str) -> str:
    """Keep the letters and digits, without case or accents."""
    return squeeze(unicodedata.normalize("NFKD", name))


def name_keys(name: str) -> set[str]:
    """Return a key for each rotation: the family name may be first or last."""
    words = name.replace(",", " ").split()
    return {name_key("".join(words[cut:] + words[:cut]))
            for cut in range(len(words))} - {""}


class Matcher:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.ids: dict[str, list[Student]] = {}
        self.names: dict[str, list[Student]] = {}
        for student in roster.students:
            for key in set(map(id_key, student.ids)):
                self.ids.setdefault(key, []).append(student)
            for key in name_keys(student.name):
                self.names.setdefault(key, []).append(student)

    def with_ids(self, ids: list[str]) -> list[Student]:
        found = {student.id: student for each in ids
                 for student in self.ids.get(id_key(each), [])}
        exact = [student for student in found.values()
                 if set(student.ids).intersection(ids)]
        if len(found) > 1 and len(ids) == 1 and exact:
            return exact
        return list(found.values())

    def match(self, handin: Handin) -> Match:
        by_id = self.with_ids(handin.ids)
        if handin.system == "canvas" and self.roster.is_canvas:
            # Both came from Canvas, so its own id settles the matter.
            return one_of([each for each in by_id if each.id in handin.ids])

        by_name = self.names.get(name_key(handin.person), [])
        if by_id and by_name:
            both = [each for each in by_id if each in by_name]
            return one_of(both or by_id + by_name)
        if by_id:
            doubt = handin.system == "canvas" and by_id[0].name
            return one_of(by_id, "Matched by id, but the names differ."
                          if doubt else "")
        if by_name or handin.system != "folder":
            return one_of(by_name, "Matched by name, not by id.")
        words = [word for word in re.split(r"[-_\s]", handin.name)
                 if len(word) > 2]
        return one_of(self.with_ids(words), "Matched by an id in its name.")


def one_of(students: list[Student], note: str = "") -> Match:
    if len(students) == 1:
        return Match(students[0], note)
    if not students:
        return Match(None, "Matches nobody on the roster.")
    return Match(None, "Matches more than one on the roster: "
                 f"{some([student.id for student in students])}.")
