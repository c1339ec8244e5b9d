# SPDX-License-Identifier: GPL-2.0-only
"""Archives made in memory from {path: contents}."""

import io
import stat
import tarfile
import zipfile


class Link(str):
    """Contents that make a symbolic link."""


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, contents in files.items():
            info = zipfile.ZipInfo(name)
            if isinstance(contents, Link):
                info.external_attr = (stat.S_IFLNK | 0o777) << 16
            archive.writestr(info, contents, zipfile.ZIP_DEFLATED, 1)
    return data.getvalue()


def tarred(files, mode="w:gz"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode) as archive:
        for name, contents in files.items():
            info = tarfile.TarInfo(name)
            if isinstance(contents, Link):
                info.type, info.linkname = tarfile.SYMTYPE, contents
                archive.addfile(info)
            else:
                info.size = len(contents)
                archive.addfile(info, io.BytesIO(contents))
    return data.getvalue()


def under(folder, files):
    return {folder + name: contents for name, contents in files.items()}


def write(top, files):
    for name, contents in files.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(contents, Link):
            (top / name).symlink_to(contents)
        else:
            (top / name).write_bytes(contents)
    return top
