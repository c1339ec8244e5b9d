# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2034,SC2154 # shared with the callers
#
# Finding a lab, and writing its source: the skeleton, the reference or another
# answer.  Students do not get this file.  See docs/labs/format.md.

# shellcheck source=course/lib/lab.sh
. "$course/lib/lab.sh"
# shellcheck source=course/lib/edit.sh
. "$course/lib/edit.sh"

declare -A wrong_loses
wrong_names=() right_names=() reports=() catcher=()

# A format 1 lab may define its own.
reference() {
	:
}

# wrong NAME TEST...: wrong_NAME() spoils the reference, losing just these.
wrong() {
	wrong_names+=("$1")
	wrong_loses[$1]=${*:2}
}

# right NAME: right_NAME() rewrites the reference, and still gets full marks.
right() {
	right_names+=("$1")
}

# reported NAME TEXT [FILE CODE]: the report on the wrong answer NAME says TEXT,
# and names the line of FILE that holds CODE.
reported() {
	[[ ($# -eq 2 || $# -eq 4) && -v wrong_loses[$1] ]] ||
		die "lab $lab_name: 'reported $*' needs the NAME of a wrong" \
			"answer above it, a TEXT, and perhaps a FILE and CODE"
	reports+=("$1" "$2" "${3:-}" "${4:-}")
}

# caught_by device|stress CASE TEXT: with plant(), CASE fails and says TEXT.
caught_by() {
	catcher=("$@")
}

list_labs() {
	find "$course/labs" ${COURSE:+"$COURSE/labs"} -mindepth 2 -maxdepth 2 \
		-name lab.sh -printf '%h\n' | sed 's|.*/||' | sort -uV
}

# find_lab NAME: set $lab_name, $lab_dir and $lab_variants.
find_lab() {
	local labs=$course/labs dir

	lab_name=$1
	if [ -n "${COURSE:-}" ]; then
		[ -d "$COURSE/labs" ] || die "COURSE=$COURSE has no labs directory"
		[ ! -f "$COURSE/labs/$1/lab.sh" ] || labs=$(realpath "$COURSE/labs")
	fi
	lab_dir=$labs/$1
	[[ $1 =~ ^[a-z0-9][a-z0-9_-]*$ && -f $lab_dir/lab.sh ]] ||
		die "there is no lab '$1'; choose LAB from: $(list_labs | xargs)"
	lab_variants=(base)
	for dir in "$lab_dir"/variants/*/; do
		[ -d "$dir" ] || continue
		[[ $dir =~ /([a-z0-9][a-z0-9_-]*)/$ && $dir != */base/ ]] ||
			die "$dir needs another name: in lower case, and not base"
		[[ ! -e $dir/lab.sh && ! -e $dir/hidden.sh ]] ||
			die "$dir cannot have its own lab.sh or hidden.sh"
		lab_variants+=("$(basename "$dir")")
	done
}

# Print the variant of the student with this id.  Handouts that are already
# given out depend on the result, so the method must never change.
variant_of() {
	local id hash

	read -r id <<<"${1//$'\r'/}"
	[ -n "$id" ] || die "a student's id is empty"
	hash=$(printf '%s\n' "$lab_name" "${id,,}" | sha256sum)
	echo "${lab_variants[0x${hash::7} % ${#lab_variants[@]}]}"
}

choose_variant() {
	lab_variant=${VARIANT:-base}
	if [ -n "${STUDENT:-}" ]; then
		[ -z "${VARIANT:-}" ] || die "give STUDENT or VARIANT, but not both"
		lab_variant=$(variant_of "$STUDENT")
	fi
	grep -qxF -- "$lab_variant" <(printf '%s\n' "${lab_variants[@]}") ||
		die "lab $lab_name has no variant '$lab_variant';" \
			"choose from: ${lab_variants[*]}"
}

say_variant() {
	((${#lab_variants[@]} > 1)) || return 0
	say "It is the variant $lab_variant${STUDENT:+, which $STUDENT gets}."
	[ -n "${STUDENT:-}${VARIANT:-}" ] || say "STUDENT=id picks a student's own."
}

# Print the path of one of the lab's files: the variant's, if it has its own.
lab_file() {
	if [ -f "$lab_dir/variants/$lab_variant/$1" ]; then
		echo "$lab_dir/variants/$lab_variant/$1"
	else
		echo "$lab_dir/$1"
	fi
}

# open_lab NAME: load a lab, with its edits and those of its variant.
open_lab() {
	local file

	find_lab "$1"
	choose_variant
	load_lab "$lab_dir"
	for file in "$lab_dir"/{,variants/"$lab_variant"/}edits.sh; do
		# shellcheck source=/dev/null
		[ ! -f "$file" ] || . "$file"
	done
	if ((lab_format == 1)); then
		declare -F skeleton >/dev/null ||
			die "$lab_dir/edits.sh must define skeleton() in format 1"
	elif declare -F skeleton >/dev/null; then
		die "$lab_dir: in format 2 the skeleton is a directory, not a function"
	fi
}

# The pattern databases are no part of any lab.  They would slow every build
# and load, and their search would give away the plain one.  A lab's Kbuild does
# not define CONFIG_TILESHIFT_TABLES, so the headers supply stubs.
without_tables() {
	rm -r driver/puzzle/tables driver/databases.c
	[[ $lab_dir -ef $course/labs/$lab_name ]] || without_calls_to_tables
}

# Remove the calls to those stubs too.  Other people's labs edit the driver by
# matching its text, and format 1 promises them a text without these calls.
without_calls_to_tables() {
	sed -i -e '/= ts_databases_init()/,/^$/d' -e '/databases/{
		s/goto .*/goto err_store;/p
		d
	}' driver/main.c
	sed -i -e 's/ts_databases()/NULL/' -e /databases.h/d driver/solve.c
	sed -i /tuned.h/d driver/puzzle/search.c
	replace driver/puzzle/search.c 'ts_tuned_applies(board, tables)' \
		'tables && board->width == 4 && board->height == 4'
	stub driver/puzzle/search.c ts_search_create \
		'return ts_ida_create(board, goal, heuristic);'
}

# add_core NAME: copy NAME.[ch] from driver/puzzle/, and all that they include.
add_core() {
	local file name

	[ ! -f "driver/puzzle/$1.h" ] || return 0
	for file in "$top/driver/puzzle/$1".[ch]; do
		put "$file" "${file#"$top"/}"
	done
	while read -r name; do
		add_core "$name"
	done < <(sed -n 's/^#include "\([a-z_]*\)\.h"$/\1/p' "driver/puzzle/$1".[ch])
}

# lay_over skeleton|reference: copy that directory of the lab into the tree.
lay_over() {
	local dir

	[ -d "$lab_dir/$1" ] || die "format 2 needs the directory $lab_dir/$1"
	for dir in "$lab_dir"/{,variants/"$lab_variant"/}"$1"; do
		[ -d "$dir" ] || continue
		[ "$1" = skeleton ] || check_handed_in "$dir"
		cp -RL --no-preserve=mode "$dir/." .
	done
}

# Only what is handed in reaches the grader, so a reference may hold no more.
check_handed_in() {
	local extra

	extra=$(find -L "$1" -type f -printf '%P\n' |
		grep -vxFf <(printf '%s\n' "${lab_files[@]}")) || return 0
	die "$1 has files that hand_in does not list: ${extra//$'\n'/ }"
}

# Format 1: a copy of driver/, which functions edit.
write_edited_driver() {
	cp -R "$top/driver" .
	grep -E '^(CFLAGS_driver/[a-z]*\.o|ccflags-y)' "$top/Kbuild" >>Kbuild
	without_tables
	reference
	${1:+"$1"}
}

# Format 2: the lab's own files.
write_own_driver() {
	local name

	put "$top/driver/uapi/tileshift.h" driver/uapi/tileshift.h
	# Join the two compat.h, the driver's and the labs', with one SPDX line.
	sed '1!s/.*SPDX.*//' "$top/driver/compat.h" "$course/labs/compat.h" \
		>driver/compat.h
	for name in "${lab_core[@]}"; do
		add_core "$name"
	done
	lay_over skeleton
	[ "$1" != skeleton ] || return 0
	lay_over reference
	${1:+"$1"}
}

# write_source TREE [skeleton|EDIT]: the skeleton; or else the reference, after
# the function EDIT if one is given.
write_source() (
	mkdir -p "$1/tests/device" "$1/tests/lab"
	cd "$1" || exit
	cp -R "$course/labs/testlib" tests/device/lib
	sed -n '1,/^obj-m/p' "$top/Kbuild" >Kbuild
	if ((lab_format == 1)); then
		write_edited_driver "${2:-}"
	else
		write_own_driver "${2:-}"
	fi
	find driver -name '*.c' | sort | sed 's/^\(.*\)c$/tileshift-y += \1o/' \
		>>Kbuild
)

# write_answer DIRECTORY [skeleton|EDIT]: just the files that a student hands in.
write_answer() {
	local tree file

	tree=$(mktemp -d "$work/source.XXXXXX")
	write_source "$tree" "${2:-}"
	for file in "${lab_files[@]}"; do
		[ -f "$tree/$file" ] || stale "there is no $file to hand in"
		put "$tree/$file" "$1/$file"
	done
}
