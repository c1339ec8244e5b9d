# SPDX-License-Identifier: GPL-2.0-only
"""Errors, and making a student's text safe where it is shown or stored."""

import hashlib
import os
import re
from pathlib import Path
from typing import Sequence

MAX_NAME_BYTES = 200


class Problem(Exception):
    """Stops the whole run.  The message names the cause."""


class Refused(Exception):
    """Leaves one submission without a score.  The message names the cause."""


def printable(text: str) -> str:
    """Return one line with nothing that a terminal would obey."""
    return "".join(c if c.isprintable() else "?" for c in text)


def some(names: Sequence[str], most: int = 5) -> str:
    """Return the first few names, and a count of the rest."""
    shown = ", ".join(name[:150] for name in names[:most])
    rest = len(names) - most
    return f"{shown} and {rest} more" if rest > 0 else shown


def file_name(text: str) -> str:
    """Return a name for one visible file: the text itself, if it is one."""
    name = re.sub(r"^\.|[/\0]|^$", "_", text)
    raw = os.fsencode(name)
    if len(raw) <= MAX_NAME_BYTES:
        return name
    return f"{name[:40]}-{hashlib.sha256(raw).hexdigest()[:12]}"


def save(path: Path, data: bytes) -> None:
    """Write a file so that a kill leaves either the old one or the new."""
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".{path.name}.part")
    with part.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    part.replace(path)


def save_text(path: Path, text: str) -> None:
    save(path, text.encode(errors="replace"))
