# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=sh
#
# What clients.suite runs in the guest.

# shellcheck source=tests/lib.sh
. /tests/lib.sh

# The guest has too little of the library for Python to find it unaided.
export PYTHONHOME=/usr

# example LANGUAGE COMMAND...: COMMAND runs the manual's block in LANGUAGE.
example() {
	sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" /docs/clients.md | sed '1d; $d' \
		>/tmp/example
	shift
	check_contains "the manual's example works in $1" "slides: 5U 8L" \
		"$("$@" /tmp/example 2>&1)"
}

# symptom TEXT PYTHON-CODE
symptom() {
	check_contains "Python's $2 fails as the manual says" "$1" \
		"$(python3 -S -c "import os, select; D = '/dev/tileshift'; $2" 2>&1)"
}

example python python3 -S
example sh bash
example sh dash
symptom "not seekable" "open(D, 'r+')"
symptom "Invalid argument" \
	"os.sendfile(os.open(D, os.O_WRONLY), os.open('/tmp/example', 0), 0, 9)"
symptom "not permitted" "select.epoll().register(os.open(D, 0))"
finish
