# SPDX-License-Identifier: GPL-2.0-only
"""Whose work a name at the top of a download stands for.

    Canvas      NAME[_LATE]_USER_ATTACHMENT_FILE
    Moodle      NAME_PARTICIPANT_assignsubmission_file[_FILE]
    Gradescope  submission_N, with the names in submission_metadata.yml

Any other name is the student's own name or id.
"""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Collection

from .archives import ARCHIVE
from .text import Problem, file_name

CANVAS = re.compile(
    r"(?:(?=(?:LATE_)?anon_)|(?P<name>.*?)_)"
    r"(?P<late>LATE_|late_)?(?P<id>\d+|anon_[^_]+)_"
    r"(?:(?P<attachment>\d+)_(?P<file>.+)|(?:text|link)\.html)", re.S)
MOODLE = re.compile(
    r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?",
    re.S)
GRADESCOPE_INDEX = "submission_metadata.yml"


@dataclass
class Handin:
    """What is known of a submission, apart from its files and its score."""

    # Its row in grades.csv and its folder in history/.
    name: str
    # Its name in records/, reports/ and logs/, which keeps a ".tar.gz".
    label: str
    system: str = "folder"
    # What a roster may know the student by.
    ids: list[str] = field(default_factory=list)
    person: str = ""
    late: bool = False
    # Partners on Gradescope have the same group.
    group: str = ""
    variant: str = ""
    # What was wrong with the uploads.  The student is told.
    notes: list[str] = field(default_factory=list)


def from_a_system(entry: str) -> bool:
    return bool(entry == GRADESCOPE_INDEX or MOODLE.fullmatch(entry)
                or CANVAS.fullmatch(entry))


def canvas_names(entries: Collection[str]) -> dict[str, "re.Match[str]"]:
    """Return the entries that Canvas named.

    Names that only look like Canvas's would make one student of a whole class.
    """
    found = {entry: match for entry in entries
             if (match := CANVAS.fullmatch(entry))}
    files = {(match["id"], match["attachment"], ARCHIVE.sub("", match["file"]))
             for match in found.values() if match["file"]}
    # lab_1_301_NAME.zip: one user, with nothing but folders and archives.
    if (len(files) > 1 and len({user for user, _, _ in files}) == 1
            and not any("." in file for _, _, file in files)):
        return {}
    # os_2026_1_NAME.zip: several files with one attachment's number.
    uses = Counter((user, attachment) for user, attachment, _ in files)
    return {entry: match for entry, match in found.items()
            if uses[match["id"], match["attachment"]] < 2}


def read_names(entries: Collection[str]) -> dict[str, tuple[Handin, str]]:
    """Return the owner of each entry, and the name that they gave it."""
    from_canvas = canvas_names(entries)
    owners = {}
    for entry in entries:
        if moodle := MOODLE.fullmatch(entry):
            name = file_name(f"{moodle['name']}_{moodle['id']}")
            owners[entry] = (
                Handin(name, name, "moodle", [f"Participant {moodle['id']}"],
                       moodle["name"]), moodle["file"] or "")
        elif canvas := from_canvas.get(entry):
            person = canvas["name"] or ""
            name = file_name(f"{person}_{canvas['id']}".lstrip("_"))
            owners[entry] = (
                Handin(name, name, "canvas", [canvas["id"]], person,
                       bool(canvas["late"])), canvas["file"] or "text.html")
        else:
            name = file_name(ARCHIVE.sub("", entry))
            owners[entry] = (
                Handin(name, file_name(entry), "folder", [name], name), entry)
    return owners


def yaml_text(value: str) -> str:
    if value.startswith("'"):
        return value[1:-1].replace("''", "'")
    if value.startswith('"'):
        return str(json.loads(re.sub(r"\\x", r"\\u00", value)))
    return value


def read_gradescope_index(data: bytes) -> dict[str, list[Handin]]:
    """Return the students of each folder.

    Python has no YAML in its library, and only this much of it is wanted:

        submission_1:
          :submitters:
          - :name: NAME
            :sid: '301'
            :email: ADDRESS
    """
    people: dict[str, list[dict[str, str]]] = {}
    folder, listing = "", False
    try:
        for line in data.decode("utf-8-sig").splitlines():
            if top := re.fullmatch(r"(\w\S*):", line):
                folder, listing = top[1], False
            elif line.startswith("  :"):
                listing = line == "  :submitters:"
            elif listing and (
                    key := re.fullmatch(r"  ([- ]) :(\w+): ?(.*)", line)):
                if key[1] == "-":
                    people.setdefault(folder, []).append({})
                people[folder][-1][key[2]] = yaml_text(key[3].strip())
    except (ValueError, KeyError) as error:
        raise Problem(f"{GRADESCOPE_INDEX} is damaged ({error}); "
                      "export the submissions again") from None
    return {folder: [gradescope_owner(folder, person) for person in group]
            for folder, group in people.items()}


def gradescope_owner(folder: str, person: dict[str, str]) -> Handin:
    """Name the work by email or id: each upload renumbers the folder."""
    ids = [person[key] for key in ("sid", "email") if person.get(key)]
    name = file_name(person.get("email") or person.get("sid") or folder)
    return Handin(name, name, "gradescope", ids, person.get("name", ""),
                  group=folder)
