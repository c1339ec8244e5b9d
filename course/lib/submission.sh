# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # lab.sh sets $lab_files
#
# Taking the listed files, and nothing else, out of a directory or an archive.
# Links are not followed, and an archive is never unpacked: each wanted file is
# read from it by name, so the archive cannot choose where anything is written.

MAX_FILE_BYTES=$((256 * 1024))

# Print the names of the regular files in a submission.
list_submission() {
	if [ -d "$1" ]; then
		find -H "$1" -maxdepth 6 -name '.?*' ! -path "$1" -prune \
			-o -type f -printf '%P\n'
	else
		tar -tf "$1"
	fi | grep -vE '(^|/)(course/lab|build|__MACOSX)/' | sort || true
}

# read_member SUBMISSION NAME: stop one byte past the limit on size.
read_member() {
	if [ -d "$1" ]; then
		head -c $((MAX_FILE_BYTES + 1)) "$1/$2"
	else
		{ tar -xOf "$1" --no-wildcards -- "$2" 2>/dev/null || true; } |
			head -c $((MAX_FILE_BYTES + 1))
	fi
}

# Print which of the names on standard input is FILE: FILE itself, or the only
# one that ends in its path, or the only one with its last part.
match_name() {
	awk -v path="/$1" -v base="/${1##*/}" '
		function ends(s, t) { return substr(s, length(s) - length(t) + 1) == t }
		"/" $0 == path || $0 == "." path { exact = $0 }
		ends("/" $0, path) { deep = $0; deeps++ }
		ends("/" $0, base) { loose = $0; count++ }
		END { print exact ? exact : deeps == 1 ? deep : count == 1 ? loose : "" }'
}

# collect SUBMISSION DIRECTORY: copy the listed files there, with the skeleton's
# in place of any that cannot be had.  Sets $collected, a count, and $notes.
collect() {
	local names name file found=() lost=()

	[ -d "$1" ] || tar -tf "$1" >/dev/null 2>&1 ||
		die "$1 is neither a directory nor a whole tar archive"
	names=$(list_submission "$1")
	for file in "${lab_files[@]}"; do
		put "$course/lab/start/$file" "$2/$file"
		name=$(match_name "$file" <<<"$names")
		[ -z "$name" ] || read_member "$1" "$name" >"$work/member"
		if [[ -n $name && $(wc -c <"$work/member") -le $MAX_FILE_BYTES ]]; then
			cp "$work/member" "$2/$file"
			found+=("$file")
		else
			lost+=("$file")
		fi
	done
	collected=${#found[@]} notes=
	# shellcheck disable=SC2034 # for the caller
	((${#lost[@]} == 0)) ||
		notes="Missing, there twice, or over 256 KiB: ${lost[*]}"

	# The folder may hold just what "make submit" made.
	name=$(grep '\.tar\.gz$' <<<"$names") || true
	if [[ $collected -eq 0 && -d $1 && -f $1/$name ]]; then
		collect "$1/$name" "$2"
	fi
}
