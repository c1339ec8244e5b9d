# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2034,SC2154 # shared with the callers
#
# The edits that a lab's edits.sh can make; see docs/labs/format.md.  They work
# on the current directory, and each stops the run if it no longer applies.
# In their texts, \n is a new line and \t a tab.

stale() {
	die "lab $lab_name no longer fits the source: $*"
}

# Set $text to the contents of a file.
slurp() {
	[ -f "$1" ] || stale "there is no $1"
	IFS= read -r -d '' text <"$1" || true
}

# unescape VARIABLE TEXT: set VARIABLE to TEXT, with \n, \t and \\ as in C.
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

# supply FROM TO: copy the file FROM, of the lab's directory, to TO in the tree.
supply() {
	[[ $# -eq 2 && -f $(lab_file "$1") ]] ||
		die "lab $lab_name: 'supply $*' must name a file in $lab_dir," \
			"and then its path in the handout"
	put "$(lab_file "$1")" "./$2"
}

# delete PATH...: take files or directories out of the tree.
delete() {
	local path

	for path; do
		[[ /$path/ != //* && /$path/ != */../* ]] ||
			die "lab $lab_name: 'delete $path' is outside the handout"
		[ -e "$path" ] || stale "there is no $path"
		rm -r -- "$path"
	done
}
