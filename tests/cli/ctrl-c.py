# SPDX-License-Identifier: GPL-2.0-only
"""Usage: ctrl-c.py pipe|socket|file COMMAND...

Give COMMAND that kind of standard output, and do not read it.  Once it is full,
or for a file once it is not empty, send Ctrl-C's signal.  Print how the command
ended, and whether its last line is whole.  SIGNAL=SIGTERM sends that instead.
"""

import fcntl
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
import time

PATIENCE_SECONDS = 20


def make_output(kind: str) -> tuple[int, int]:
    """Return the descriptors for reading and for writing."""
    if kind == "pipe":
        ours, theirs = os.pipe()
        fcntl.fcntl(ours, fcntl.F_SETPIPE_SZ, 4096)
        return ours, theirs
    if kind == "socket":
        near, far = socket.socketpair()
        far.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return near.detach(), far.detach()
    with tempfile.NamedTemporaryFile() as file:
        return os.open(file.name, os.O_RDONLY), os.dup(file.fileno())


def asleep(pid: int) -> bool:
    """Is every thread waiting?"""
    for task in os.listdir(f"/proc/{pid}/task"):
        with open(f"/proc/{pid}/task/{task}/stat") as status:
            if ") S " not in status.read():
                return False
    return True


def main(kind: str, *command: str) -> None:
    ours, theirs = make_output(kind)
    # A suite runs in the background, where shells ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    child = subprocess.Popen(command, stdout=theirs)
    os.close(theirs)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while child.poll() is None and time.monotonic() < deadline:
        time.sleep(0.02)
        if kind == "file" and os.fstat(ours).st_size:
            break
        if select.select([ours], [], [], 0)[0] and asleep(child.pid):
            break

    child.send_signal(signal.Signals[os.environ.get("SIGNAL", "SIGINT")])
    try:
        status = child.wait(PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        child.kill()
        status = child.wait()
    with open(ours, "rb") as output:
        whole = output.read().endswith(b"\n")
    print(signal.Signals(-status).name if status < 0 else status,
          "whole" if whole else "cut")


main(*sys.argv[1:])
