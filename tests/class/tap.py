# SPDX-License-Identifier: GPL-2.0-only
"""Checks that print TAP, as tests/lib.sh's do."""

import sys
import traceback

results = []


def equal(name, expected, got):
    results.append(expected == got)
    print(f"{'ok' if results[-1] else 'not ok'} - {name}", flush=True)
    if not results[-1]:
        print(f"# expected: {expected!r}\n# got:      {got!r}")


def contains(name, part, text):
    equal(name, part, part if part in text else text)


def run(*tests):
    """Call each function, print the plan, and exit."""
    for test in tests:
        try:
            test()
        except Exception:
            equal(f"{test.__name__} runs to its end", "",
                  traceback.format_exc())
    print(f"1..{len(results)}")
    sys.exit(not all(results))
