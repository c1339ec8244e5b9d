# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2034,SC2154 # shared with the callers
#
# The words of edits.sh, which turn the real source into a lab.  They work on
# the current directory, and each stops the run if it no longer applies.
# In their texts, \n is a new line and \t a tab.

stale() {
	die "lab $lab_name no longer fits the source: $*"
}

# Set $text to the contents of a file.
slurp() {
	[ -f "$1" ] || stale "there is no $1"
	IFS= read -r -d '' text <"$1" || true
}

# unescape VARIABLE TEXT: as in C, \\ is one backslash.
unescape() {
	printf -v "$1" %b "$2"
}

# replace_all FILE OLD NEW
replace_all() {
	local text old new

	slurp "$1"
	unescape old "$2"
	unescape new "$3"
	[[ $text == *"$old"* ]] || stale "$1 lacks '$2'"
	printf %s "${text//"$old"/"$new"}" >"$1"
}

# replace FILE OLD NEW: OLD must occur exactly once.
replace() {
	local text old

	slurp "$1"
	unescape old "$2"
	[[ $text != *"$old"*"$old"* ]] || stale "$1 has '$2' more than once"
	replace_all "$@"
}

# drop FILE TEXT: delete the lines that hold TEXT.
drop() {
	grep -qF -- "$2" "$1" || stale "$1 lacks '$2'"
	grep -vF -- "$2" "$1" | cat -s >"$1.new"
	mv "$1.new" "$1"
}

# locate FILE FUNCTION: set $first, $open and $close to the lines where its
# comment begins and its braces are.  Kernel style puts those in column one.
locate() {
	read -r first open close < <(awk -v name="$2" '
		!found && /^$/ { first = NR }
		$0 ~ "^([a-z].*[ *])?" name "\\(" { found = 1 }
		found && !open && /;$/ { found = 0 }
		found && !open && /^{$/ { open = NR }
		open && /^}$/ { print first, open, NR; exit }
	' "$1") || stale "$1 defines no $2()"
}

# stub FILE FUNCTION BODY: BODY takes the place of the function's own.
stub() {
	local first open close body

	locate "$1" "$2"
	unescape body "$3"
	{
		head -n "$open" "$1"
		printf '%s\n' "$body" | sed 's/^./\t&/'
		tail -n "+$close" "$1"
	} >"$1.new"
	mv "$1.new" "$1"
}

# remove FILE FUNCTION...: delete functions, and the comments above them.
remove() {
	local first open close name

	for name in "${@:2}"; do
		locate "$1" "$name"
		sed -i "$first,${close}d" "$1"
	done
}

# within FILE FUNCTION OLD NEW: like replace, but only in that function.
within() {
	local first open close part=$1.$2

	locate "$1" "$2"
	sed -n "$open,${close}p" "$1" >"$part"
	replace "$part" "$3" "$4"
	sed -i -e "$((open - 1))r $part" -e "$open,${close}d" "$1"
	rm "$part"
}

# supply FILE PATH: add a file from the lab's directory to the tree.
supply() {
	[ -f "$lab_dir/$1" ] || stale "there is no $lab_dir/$1"
	put "$lab_dir/$1" "$2"
}

# The pattern databases are no part of any lab.  They would slow every build
# and load, and their search would give away the plain one.  A lab's Kbuild does
# not define CONFIG_TILESHIFT_TABLES, so the headers supply stubs.
without_tables() {
	rm -r driver/puzzle/tables driver/databases.c
	[[ $lab_dir -ef $course/labs/$lab_name ]] || without_calls_to_tables
}

# Format 1 promises other people's labs a text that does not call those stubs.
without_calls_to_tables() {
	sed -i -e '/= ts_databases_init()/,/^$/d' -e '/databases/{
		s/goto .*/goto err_store;/p
		d
	}' driver/main.c
	sed -i -e 's/ts_databases()/NULL/' -e /databases.h/d driver/solve.c
	sed -i /tuned.h/d driver/puzzle/search.c
	stub driver/puzzle/search.c ts_search_create \
		'return ts_ida_create(board, goal, heuristic);'
}

# What a lab's edits.sh may define; see docs/labs/format.md.
declare -A wrong_loses
wrong_names=() catcher=()

reference() {
	:
}

# wrong NAME TEST...: wrong_NAME() spoils the reference, losing just these.
wrong() {
	wrong_names+=("$1")
	wrong_loses[$1]=${*:2}
}

# caught_by device|stress CASE TEXT: with plant(), CASE fails and says TEXT.
caught_by() {
	catcher=("$@")
}

# Set $lab_name and $lab_dir, and load the lab with its edits.
open_lab() {
	local labs=$course/labs known

	lab_name=$1
	if [ -n "${COURSE:-}" ]; then
		[ -d "$COURSE/labs" ] || die "COURSE=$COURSE has no labs directory"
		[ ! -f "$COURSE/labs/$1/lab.sh" ] || labs=$(realpath "$COURSE/labs")
	fi
	lab_dir=$labs/$1
	if [[ ! $1 =~ ^[a-z0-9][a-z0-9_-]*$ || ! -f $lab_dir/lab.sh ]]; then
		known=$(list_labs | xargs)
		die "there is no lab '$1'; choose LAB from: $known"
	fi
	load_lab "$lab_dir"
	# shellcheck source=/dev/null
	. "$lab_dir/edits.sh"
}

list_labs() {
	find "$course/labs" ${COURSE:+"$COURSE/labs"} -mindepth 2 -maxdepth 2 \
		-name lab.sh -printf '%h\n' | sed 's|.*/||' | sort -u
}

# write_source TREE [EDIT]: the reference, after the function EDIT if given.
write_source() (
	mkdir -p "$1/tests/device" "$1/tests/lab"
	cp -R "$top/driver" "$1"
	cp -R "$course/labs/testlib" "$1/tests/device/lib"
	cd "$1" || exit
	{
		sed -n '1,/^obj-m/p' "$top/Kbuild"
		grep -E '^(CFLAGS_driver/[a-z]*\.o|ccflags-y)' "$top/Kbuild"
	} >Kbuild
	without_tables
	reference
	${2:+"$2"}
	find driver -name '*.c' | sort | sed 's/^\(.*\)c$/tileshift-y += \1o/' \
		>>Kbuild
)

# write_answer DIRECTORY [EDIT]: just the files that a student hands in.
write_answer() {
	local tree file

	tree=$(mktemp -d "$work/source.XXXXXX")
	write_source "$tree" "${2:-}"
	for file in "${lab_files[@]}"; do
		[ -f "$tree/$file" ] || stale "there is no $file to hand in"
		put "$tree/$file" "$1/$file"
	done
}
