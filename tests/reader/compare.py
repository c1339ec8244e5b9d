#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0-only
"""Usage: compare.py SEED COUNT COMMAND [OTHER]

Read COUNT made-up files with the tileshift at COMMAND, and count how they come
out.  Every second file has one slip.  Given the OTHER tileshift, such as the
last release, count how the two differ instead.  Each file of a kind that starts
with "!" is shown, and makes the exit status 1.
"""

import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from texts import make_text

# No made-up file has a board of this shape, so it can part their results.
FENCE = "9 8/7 6/5 4/3 2/1 0"
AT_ONCE = 5000


class Result:
    """What came of one text: its boards, and the errors between them."""

    def __init__(self, text, items):
        self.items = items
        self.boards = [item["board"] for item in items if "board" in item]
        self.failed = len(self.boards) < len(items)
        meant, got = Counter(text.boards), Counter(self.boards)
        self.wrong = got - meant
        self.whole = not meant - got
        self.lost = Counter(board for at, board in enumerate(text.boards)
                            if at != text.damaged) - got

        # It has the good boards and no other, and one error at most for a slip.
        self.right = not self.wrong and not self.lost and (
            len(items) - len(self.boards) <= (text.damaged >= 0))


def read_all(command, texts):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "fence").write_text(FENCE)
        names = []
        for at, text in enumerate(texts):
            Path(folder, f"f{at}").write_text(text.text)
            names += [f"f{at}", "fence"]
        done = subprocess.run(
            [Path(command).resolve(), "format", "--json", *names],
            cwd=folder, capture_output=True, check=False)
    results, items = [], []
    for item in map(json.loads, done.stdout.splitlines()):
        if item.get("board") == FENCE:
            results.append(Result(texts[len(results)], items))
            items = []
        else:
            items.append(item)
    if done.returncode not in (0, 2) or len(results) != len(texts):
        sys.exit(f"{command} ended early, with status {done.returncode}")
    return results


def outcome(text, new):
    """A slip can leave another valid file, so only the rest must be right."""
    if text.damaged < 0:
        if new.failed:
            return "no slip: refused"
        if new.boards == text.boards:
            return "no slip: read as meant"
        return "! no slip: misread in silence"
    how = "with an error" if new.failed else "in silence"
    if new.wrong:
        return f"a slip: a wrong board, {how}"
    if new.lost:
        return f"a slip: a good board lost, {how}"
    if not new.failed and not new.whole:
        return "a slip: its board passed over, in silence"
    return "a slip: reported, or harmless"


def difference(text, new, old):
    if new.items == old.items:
        return "the same"
    if (new.boards, new.failed) == (old.boards, old.failed):
        return "wording"
    was = "right" if old.right else "faulty too"
    if new.lost - old.lost:
        return f"! a good board is now lost; the other was {was}"
    if new.wrong - old.wrong:
        return f"! a wrong board is now given; the other was {was}"
    if old.failed and not new.failed:
        return "a former refusal" + ", less the damaged board" * (not new.whole)
    if old.whole and not old.wrong and new.failed:
        if not old.failed and text.damaged < 0:
            return "! a file without a slip is now refused"
        if not (old.failed and new.whole):
            return "a slip that was passed over is now reported"
    return "corrected"


def main(seed, count, *commands):
    rng, kinds = random.Random(int(seed)), Counter()
    for start in range(0, int(count), AT_ONCE):
        texts = [make_text(rng, at % 2)
                 for at in range(start, min(start + AT_ONCE, int(count)))]
        results = [read_all(command, texts) for command in commands]
        for text, *own in zip(texts, *results):
            kind = (difference if len(own) > 1 else outcome)(text, *own)
            kinds[kind] += 1
            if kind.startswith("!"):
                print(f"{kind} ({text.form}): {text.text!r}")
    for kind, number in sorted(kinds.items()):
        print(number, kind)
    return any(kind.startswith("!") for kind in kinds)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (4, 5) else __doc__)
