# SPDX-License-Identifier: GPL-2.0-only
"""Usage: all.py GOAL EVERY [OPTION...]

Search breadth first from GOAL, sharing no code with the product, and check
solve --all on every EVERY-th board that it meets and on the furthest.
"""

import json
import subprocess
import sys

LISTED = 5


def slides_from(board, width):
    """Yield each slide's name, such as 5U, and the board after it."""
    gap = board.index(0)
    for way, cell in (("D", gap - width), ("R", gap - 1),
                      ("L", gap + 1), ("U", gap + width)):
        same_row = cell // width == gap // width
        if 0 <= cell < len(board) and (way in "UD" or same_row):
            after = list(board)
            after[gap], after[cell] = board[cell], 0
            yield f"{board[cell]}{way}", tuple(after)


def count_ways(goal, width):
    """Map each board to its distance and its number of shortest solutions."""
    ways, layer, distance = {}, {goal: 1}, 0
    while layer:
        ways.update((board, (distance, n)) for board, n in layer.items())
        further = {}
        for board, count in layer.items():
            for _, after in slides_from(board, width):
                if after not in ways:
                    further[after] = further.get(after, 0) + count
        layer, distance = further, distance + 1
    return ways


def text(board, width):
    return "/".join(" ".join(map(str, board[row:row + width]))
                    for row in range(0, len(board), width))


def replay(board, width, slides):
    for slide in slides:
        board = dict(slides_from(board, width))[slide]
    return board


def main(goal_text, every, *options):
    width = len(goal_text.split("/")[0].split())
    goal = tuple(map(int, goal_text.replace("/", " ").split()))
    ways = count_ways(goal, width)
    boards = list(ways)[::-int(every)]
    reports = subprocess.run(
        ["tileshift", "solve", f"--all={LISTED}", "--json",
         "--goal", goal_text, *options],
        input="".join(text(board, width) + "\n" for board in boards),
        stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()

    assert len(reports) == len(boards)
    for board, report in zip(boards, map(json.loads, reports)):
        distance, count = ways[board]
        listed = set(map(tuple, report["solutions"]))
        assert (report["count"], report["complete"]) == (count, True), report
        assert len(listed) == len(report["solutions"]), report
        assert len(listed) == min(count, LISTED), report
        for slides in listed:
            assert len(slides) == distance, report
            assert replay(board, width, slides) == goal, report
    print(len(boards), "boards agree")


main(*sys.argv[1:])
