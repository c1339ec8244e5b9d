# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=sh
#
# The device as people use it, run in the guest by each shell in turn: they
# differ in how they open it, cut a text into writes, and take an error.
#
# Usage: SHELL shells.sh NAME

# shellcheck source=tests/lib.sh
. /tests/lib.sh

shell=$1
device=/dev/tileshift

# reports NAME PART: a newly opened file's report holds PART.
reports() {
	check_contains "$shell: $1" "$2" "$(cat $device)"
}

# send FORMAT: through the shell's own printf.
send() {
	# shellcheck disable=SC2059
	printf "$1" >$device
}

echo '1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 ·' >$device
reports "board A" "inversions: 1
gap_row: 1
verdict: unsolvable"
echo '1 2 3 4 5 6 7 8 9 10 11 · 13 14 15 12' >$device
reports "board B" "slides: 12U
"
echo '1 2 3 4 5 6 7 8 9 10 · 11 13 14 15 12' >$device
reports "board C" "slides: 11L 12U
"
echo '1 2 3 4 5 6 7 8 9 10 12 · 13 14 15 11' >$device
reports "board D" "inversions: 4
gap_row: 2
verdict: unsolvable"

send '3\n1 2 3\n4 5 6\n0 7 8\n'
reports "printf sends a line a row" "slides: 7L 8L"
send '1 2\n0 3'
reports "the last line needs no end" "slides: 3L"
{
	echo 1 0
	echo 3 2
} >$device
reports "two commands share one text" "slides: 2U"
cat >$device <<END
# A comment
1, 2, 3
4, _, 5
END
reports "a here-document" "slides: 5L"
echo '1 2/3 4/0 5' | dd bs=1 of=$device 2>/dev/null
reports "a byte a write" "size: 2x3"

check_status "$shell: a refused write fails" 1 send '1 2 3\n4 4 5\n6 7 0\n'
reports "the first fault stays" "error: line 2: tile 4 appears twice"
check "$shell: a text that stops short fails no write" send '3\n1 2 3\n'
reports "but the report refuses it" "status: invalid"

echo '1 2/0 3' >$device
cat /no/such/file >$device 2>/dev/null
reports "a command that writes nothing leaves no board" "status: empty"
echo '1 2' >>$device
echo '0 3' >>$device
reports "each >> is a text of its own" "only one row"

echo '0 1/3 2' | tee $device >/dev/null
exec 3<>$device
echo '1 2/0 3' >&3
check_contains "$shell: exec 3<> has a board of its own" "slides: 3L" \
	"$(cat <&3)"
exec 3>&-
reports "and leaves the one from tee" "slides: 1L 2U"

while read -r key value; do
	[ "$key" != slides: ] || slides=$value
done <$device
check_equal "$shell: read takes the report a line at a time" "1L 2U" "$slides"

finish
