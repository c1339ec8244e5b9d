# SPDX-License-Identifier: GPL-2.0-only
"""Dividing a folder, or a learning system's zip, among the students."""

from dataclasses import dataclass, field
from pathlib import Path

from .archives import ARCHIVE, DAMAGE, Member, list_folder, list_zip
from .naming import (GRADESCOPE_INDEX, Handin, from_a_system,
                     read_gradescope_index, read_names)
from .text import Problem, Refused

MAX_INDEX_BYTES = 256 << 20


@dataclass
class Submission:
    handin: Handin
    uploads: list[Member] = field(default_factory=list)
    # Why it gets no score, if that is plain from its name alone.
    refusal: str = ""


def list_download(path: Path) -> list[Member]:
    if path.is_dir():
        members = list(list_folder(path))
    else:
        file = path.open("rb")
        try:
            members = list(list_zip(file))
        except DAMAGE:
            raise Problem(f"{path} is neither a folder nor a whole zip; "
                          "download it again, or unpack it") from None
    return [member for member in members
            if member.parts and not member.is_clutter]


def unwrap(members: list[Member], path: Path) -> list[Member]:
    """Leave out a folder that wraps the whole class, as Gradescope's does."""
    tops = {member.parts[0] for member in members}
    inside = [member.moved(*member.parts[1:])
              for member in members if member.parts[1:]]
    if len(tops) != 1 or not inside:
        return members
    # A single folder is one student's if it holds source files.  Outside a zip
    # it is taken as one student's unless the names in it say otherwise.
    if path.is_file() and not from_a_system(*tops) and not any(
            member.parts[0] == "driver" or member.parts[0].endswith(".c")
            for member in inside):
        return inside
    if any(from_a_system(member.parts[0]) for member in inside):
        return inside
    return members


def read_download(path: Path) -> dict[str, Submission]:
    """Return each student's uploads, by the name of their row."""
    entries: dict[str, list[Member]] = {}
    for member in unwrap(list_download(path), path):
        entries.setdefault(member.parts[0], []).append(member)

    partners = {}
    for index in entries.pop(GRADESCOPE_INDEX, []):
        try:
            partners = read_gradescope_index(index.read(MAX_INDEX_BYTES))
        except Refused as error:
            raise Problem(error) from None

    submissions: dict[str, Submission] = {}
    for entry, (owner, given) in read_names(sorted(entries)).items():
        members = entries[entry]
        is_folder = any(member.kind == "folder" or member.parts[1:]
                        for member in members)
        if is_folder:
            uploads = [member.moved(*member.parts[1:])
                       for member in members if member.parts[1:]]
        else:
            # A file named only after its student can only be an archive.
            if given == entry and "." not in entry and members[0].kind == "file":
                given += ".tar"
            uploads = [member.moved(given or entry) for member in members]
        for handin in partners.get(entry, [owner]):
            submission = submissions.setdefault(handin.name,
                                                Submission(handin))
            submission.uploads += uploads
            if entry in ("", ".."):
                submission.refusal = "its path leads out of the download"
            elif given == entry and not is_folder and (
                    members[0].kind != "file" or not ARCHIVE.search(entry)):
                submission.refusal = (f"{entry} is not a readable folder, "
                                      "zip or tar")
    return submissions
