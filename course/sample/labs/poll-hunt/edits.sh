# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # the course's scripts set these

# shellcheck source=course/sample/labs/poll/extension.sh
. "$lab_dir/../poll/extension.sh"

reference() {
	add_poll
	supply hidden.c tests/lab/own.c
}

# Each directory in variants/ has another plant(), and the hidden.c for it.
plant() {
	replace driver/store.c '\tentry->version =' \
		'\tif (reading->board.width)\n\t\tentry->version ='
}

skeleton() {
	plant
	put "$course/labs/own.c" tests/lab/own.c
}
