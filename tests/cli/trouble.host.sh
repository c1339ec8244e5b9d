# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# Failed writes, tight limits, and names that are not fit to print.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

solve=(tileshift solve --engine user --tables none)

# limited OPTION VALUE COMMAND...: run it under that ulimit.
limited() (
	ulimit "$1" "$2" && exec "${@:3}"
)

test_replacing() {
	local picture=$tmp/out/c.svg

	mkdir "$tmp/out"
	echo precious >"$picture"
	chmod 640 "$picture"
	check_status '--svg past the limit on file size' 2 \
		limited -f 1 "${solve[@]}" --svg "$picture" "$BOARD_C"
	check_contains '  names the cause' 'c.svg: File too large' "$output"
	check_equal '  keeps the old file' precious "$(<"$picture")"
	limited -f 1 "${solve[@]}" --svg "$tmp/out/new.svg" "$BOARD_C" &>/dev/null
	check_equal '  and leaves no other' c.svg "$(ls -A "$tmp/out")"

	ln -s out/c.svg "$tmp/link"
	check '--svg through a link' "${solve[@]}" --svg "$tmp/link" "$BOARD_C"
	check_contains '  replaces the file behind it' '</svg>' "$(<"$picture")"
	check_equal '  which keeps its mode' 640 "$(stat -c %a "$picture")"
	(umask 027 && "${solve[@]}" --svg "$tmp/new.svg" "$BOARD_C" >/dev/null)
	check_equal 'a new file obeys umask' 640 "$(stat -c %a "$tmp/new.svg")"
	check_contains '--svg into a pipe' '</svg>' \
		"$("${solve[@]}" --svg /dev/stdout "$BOARD_C")"
}

test_memory() {
	local kib

	tileshift shuffle --size 3 --count 300 --seed 1 --slides 16 >"$tmp/boards"
	"${solve[@]}" "$tmp/boards" >"$tmp/expected"
	for kib in 40000 200000 1000000; do
		limited -v $kib "${solve[@]}" --jobs 256 "$tmp/boards" \
			>"$tmp/got" 2>"$tmp/said"
		check_equal "--jobs 256 under ulimit -v $kib" 0 $?
		check '  answers every board' cmp "$tmp/expected" "$tmp/got"
		check_contains '  with fewer jobs' 'going on with' "$(<"$tmp/said")"
	done
	check '--jobs leaves room for the tables' limited -v 200000 \
		tileshift solve --engine user --jobs 64 "$BOARD_C"
	check_status 'tables that cannot fit' 3 limited -v 40000 \
		tileshift solve --engine user --tables large "$BOARD_C"
	check_contains '  get advice that fits' 'smaller --tables' "$output"
}

test_advice() {
	# The file of boards takes the last descriptor.
	check_status 'no descriptor left for the device' 4 \
		limited -n 4 tileshift check "$tmp/boards" 3<&-
	check_contains '  blames the limit' 'ulimit -n' "$output"
	check_lacks '  and not the module' load "$output"
}

# safe NAME COMMAND...: it quotes $name, and only in a safe form.
safe() {
	output=$("${@:2}" 2>&1)
	check_contains "$1" 'é?[31m???????z' "$output"
	check_lacks '  and never raw' $'\e' "$output"
}

test_names() {
	# An escape sequence, a surrogate, a C1 control, a line end and a stray byte.
	local name=$tmp/$'é\e[31m\xed\xa0\x80\xc2\x9b\n\xffz'

	echo '1 1/2 0' >"$name.bad"
	echo "$BOARD_C" >"$name.good"
	safe 'a bad file' "${solve[@]}" "$name.bad"
	safe 'a bad file, in JSON' "${solve[@]}" --json "$name.bad"
	safe 'a good file' "${solve[@]}" "$name.good"
	safe 'format --json' tileshift format --json "$name.bad"
	safe 'escape --json' tileshift escape --json "$name.bad"
	safe '--svg' "${solve[@]}" --svg "$name/c.svg" "$BOARD_C"
	safe '--device' tileshift check --device "$name" "$BOARD_C"
	safe '--moves-file' tileshift verify --moves-file "$name" "$BOARD_C"
	safe 'verify' tileshift verify --moves LU --device "$name" "$BOARD_C"
	safe 'verify --json' tileshift verify --json --moves LU \
		--device "$name" "$BOARD_C"
	safe 'doctor' tileshift doctor --device "$name"
	safe 'a subcommand' tileshift "$name"
	safe "an option's value" tileshift solve --jobs "$name"
}

test_replacing
test_memory
test_advice
test_names
finish
