#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Made-up files, in which forms, titles, labels and notes combine at random.

. tests/cli/reader.sh

check 'of these files, none without a slip is misread in silence' \
	tests/reader/compare.py 1 4000 "$(command -v tileshift)"
meant=$(sed -n 's/ no slip: read as meant//p' <<<"$output")
check 'and at least 99 in 100 are read as meant' test "${meant:-0}" -ge 1980
finish
