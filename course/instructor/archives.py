# SPDX-License-Identifier: GPL-2.0-only
"""Listing what is in a folder, a zip or a tar, none of which is trusted.

Nothing is unpacked to disk, so no name in an archive chooses where to write.
"""

import bz2
import gzip
import io
import lzma
import re
import shutil
import stat
import struct
import subprocess
import tarfile
import tempfile
import zipfile
import zlib
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO, Callable, Iterable, Iterator, Literal, cast

from .text import Refused

# For one student, over all of their archives.
MAX_ENTRIES = 10_000
MAX_MIB = 64
MAX_NESTING = 3

# Canvas numbers a second upload as "lab.tar-1.gz", so the last part decides.
ARCHIVE = re.compile(r"(\.tar)?\.(zip|tar|t?gz|t?bz2|t?xz|t?zst|rar|7z)\Z", re.I)
CLUTTER = re.compile(r"\.(?!\.\Z).*|__MACOSX|Thumbs\.db|desktop\.ini", re.S)
DAMAGE = (OSError, EOFError, ValueError, RuntimeError, OverflowError,
          IndexError, struct.error, zlib.error, lzma.LZMAError,
          zipfile.BadZipFile, tarfile.TarError)

Kind = Literal["file", "folder", "link", "unlistable"]


class Unreadable(Refused):
    """An archive is damaged, or of a kind that cannot be opened here."""


@dataclass(frozen=True)
class Member:
    """A file, folder or link.  Devices and pipes count as links."""

    parts: tuple[str, ...]
    kind: Kind
    size: int
    open: Callable[[], IO[bytes]]

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    @property
    def climbs(self) -> bool:
        """Tell whether the path has "..", or is absolute (a part is "")."""
        return ".." in self.parts or "" in self.parts

    @property
    def is_clutter(self) -> bool:
        return any(CLUTTER.fullmatch(part) for part in self.parts)

    def moved(self, *parts: str) -> "Member":
        return replace(self, parts=parts)

    def read(self, most: int) -> bytes:
        try:
            with self.open() as file:
                return file.read(most)
        except DAMAGE as error:
            raise Unreadable(f"{self.path} cannot be read: {error}") from None


class Budget:
    """What one student's uploads may still cost."""

    def __init__(self) -> None:
        self.entries = MAX_ENTRIES
        self.bytes = MAX_MIB << 20

    def spend(self, where: str, entries: int = 0, size: int = 0) -> None:
        self.entries -= entries
        self.bytes -= max(size, 0)
        if self.entries < 0:
            raise Refused(f"{where} passes the limit of {MAX_ENTRIES} files")
        if self.bytes < 0:
            raise Refused(f"{where} passes the limit of {MAX_MIB} MiB")


def split_path(name: str) -> tuple[str, ...]:
    """Split at slashes, and at the backslashes that Windows zips may have."""
    parts = re.split(r"[/\\]+", name.rstrip("/\\"))
    return tuple(part for part in parts if part != ".")


def list_folder(top: Path) -> Iterator[Member]:
    """Yield all that is in a folder, following no link."""
    waiting = sorted(top.iterdir(), reverse=True)
    while waiting:
        path = waiting.pop()
        if CLUTTER.fullmatch(path.name):
            continue
        try:
            status = path.lstat()
            size = status.st_size
            kind: Kind = "file" if stat.S_ISREG(status.st_mode) else "link"
            if stat.S_ISDIR(status.st_mode):
                kind = "folder"
                waiting += sorted(path.iterdir(), reverse=True)
        except OSError:
            kind, size = "unlistable", 0
        yield Member(path.relative_to(top).parts, kind, size,
                     partial(open_file, path))


def open_file(path: Path) -> IO[bytes]:
    return path.open("rb")


def open_in_zip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    # zipfile unpacks the other methods with no bound on memory.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("its zip uses an unusual kind of compression")
    if info.flag_bits & 0x1:
        raise ValueError("its zip has a password")
    return archive.open(info)


def list_zip(file: IO[bytes]) -> Iterator[Member]:
    archive = zipfile.ZipFile(file)
    for info in archive.infolist():
        # Names are UTF-8, though many programs leave out the flag that says
        # so, and zipfile has then read them as code page 437.
        name = info.orig_filename
        if not info.flag_bits & 0x800:
            name = name.encode("cp437").decode(errors="surrogateescape")
        kind: Kind = "folder" if name.endswith(("/", "\\")) else "file"
        if stat.S_ISLNK(info.external_attr >> 16):
            kind = "link"
        yield Member(split_path(name), kind, info.file_size,
                     partial(open_in_zip, archive, info))


def open_in_tar(archive: tarfile.TarFile, info: tarfile.TarInfo) -> IO[bytes]:
    return cast(IO[bytes], archive.extractfile(info))


def list_tar(data: bytes) -> Iterator[Member]:
    archive = tarfile.open(fileobj=io.BytesIO(data), mode="r:")
    for info in archive:
        kind: Kind = ("file" if info.isreg() else
                      "folder" if info.isdir() else "link")
        yield Member(split_path(info.name), kind, info.size,
                     partial(open_in_tar, archive, info))


def unzstd(data: bytes, most: int) -> bytes:
    """Unpack with the zstd program, as Python has no module before 3.14."""
    if not shutil.which("zstd"):
        raise Unreadable("a .zst archive needs the zstd program")
    with tempfile.TemporaryFile() as file:
        file.write(data)
        file.seek(0)
        with subprocess.Popen(["zstd", "-dqq"], stdin=file,
                              stdout=subprocess.PIPE) as zstd:
            data = cast(IO[bytes], zstd.stdout).read(most)
    if zstd.returncode and len(data) < most:
        raise ValueError("zstd failed")
    return data


def decompress(data: bytes, most: int) -> bytes:
    """Unpack up to `most` bytes.  tarfile would not bound a header's size."""
    if data.startswith(b"\x1f\x8b"):
        return gzip.open(io.BytesIO(data)).read(most)
    if data.startswith(b"BZh"):
        return bz2.open(io.BytesIO(data)).read(most)
    if data.startswith(b"\xfd7zXZ"):
        return lzma.open(io.BytesIO(data)).read(most)
    if data.startswith(b"\x28\xb5\x2f\xfd"):
        return unzstd(data, most)
    return data


def list_archive(archive: Member, budget: Budget) -> list[Member]:
    """Return its members, as if it were a folder, or refuse it."""
    where = archive.path
    if archive.size > budget.bytes:
        budget.spend(where, size=archive.size)
    data = archive.read(archive.size)
    members = []
    try:
        if data.startswith((b"PK\3\4", b"PK\5\6")):
            # zipfile reads the whole index at once, so count it first.
            Budget().spend(where, entries=data.count(b"PK\1\2"))
            listing = list_zip(io.BytesIO(data))
        else:
            data = decompress(data, budget.bytes + 1)
            if len(data) > budget.bytes:
                budget.spend(where, size=len(data))
            listing = list_tar(data)
        before = budget.bytes
        for member in listing:
            budget.spend(where, entries=1, size=member.size)
            check_member(where, member)
            members.append(member.moved(*archive.parts, *member.parts))
        # An archive costs its own size or its contents', whichever is more.
        budget.spend(where, size=len(data) - (before - budget.bytes))
    except DAMAGE:
        raise Unreadable(f"{where} is not a whole zip or tar") from None
    return members


def check_member(where: str, member: Member) -> None:
    if member.climbs:
        raise Refused(f"{where} has a path that leads out of it: "
                      f"{member.path[:150]}")
    # Every handout has one link, to the class's kernel.
    if (member.kind == "link" and not member.is_clutter
            and member.parts[-1:] != ("kernel",)):
        raise Refused(f"{where} holds a link: {member.path[:150]}")


def expand(members: Iterable[Member], budget: Budget, damaged: list[str],
           depth: int = 0) -> Iterator[Member]:
    """Yield the members, with each archive replaced by what it holds.

    The reason why an archive cannot be opened is added to `damaged`.
    """
    for member in members:
        if member.climbs:
            raise Refused(f"a path leads out of its folder: {member.path}")
        if member.kind == "folder" or member.is_clutter:
            continue
        if member.kind == "unlistable":
            damaged.append(f"{member.path} cannot be read")
        elif member.kind == "link" or not ARCHIVE.search(member.parts[-1]):
            yield member
        elif depth == MAX_NESTING:
            raise Refused(f"{member.path} passes the limit of {MAX_NESTING} "
                          "archives inside each other")
        else:
            try:
                inside = list_archive(member, budget)
            except Unreadable as error:
                damaged.append(str(error))
                continue
            yield from expand(inside, budget, damaged, depth + 1)
