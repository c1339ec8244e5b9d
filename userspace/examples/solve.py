#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0-only
"""Solve one board through write() and read():  solve.py '1 2 3/4 0 6/7 5 8'"""

import errno
import sys


def ask(board: str) -> dict[str, str]:
    """Send a board, and return the device's report."""
    # The device is a stream; a buffered read-write file would try to seek.
    with open("/dev/tileshift", "r+b", buffering=0) as device:
        try:
            device.write(board.encode() + b"\n")
        except OSError as error:
            # The report says why a text was refused.
            if error.errno not in (errno.EINVAL, errno.EFBIG):
                raise
        lines = device.readall().decode().splitlines()
    return dict(line.split(": ", 1) for line in lines)


def main() -> int:
    if len(sys.argv) != 2:
        print("usage: solve.py BOARD", file=sys.stderr)
        return 2
    try:
        report = ask(sys.argv[1])
    except OSError as error:
        print(f"solve.py: {error}", file=sys.stderr)
        return 4

    if report["status"] == "solved":
        print(report["length"], "slides:", *report["slides"].split())
        return 0
    if report["status"] == "unsolvable":
        print("unsolvable")
        return 1
    if "lower_bound" in report:
        print("at least", report["lower_bound"], "slides")
        return 3
    print("solve.py:", report.get("error", "no board"), file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main())
