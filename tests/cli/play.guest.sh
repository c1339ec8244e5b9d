#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# play's hints, through the device.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh
# shellcheck source=tests/cli/terminal.sh
. tests/cli/terminal.sh

terminal_start
enter "tileshift play '$BOARD_C'"
await 'Slides: 0' && press h
shows 'the device gives a hint' 'Hint: slide 11 left /2 slides to go the fewest'
check 'the game has the device open' \
	test "$(</sys/module/tileshift/refcnt)" -eq 1
follow_hints
shows 'its hints lead to the goal' 'Solved in 2 slides'
press q
shows 'the game ends' 'ready>'

finish
