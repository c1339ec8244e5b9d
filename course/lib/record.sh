# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # course/grade sets the results
#
# The record of one grading, in JSON; docs/labs/records.md gives its keys.
# Each key has a line of its own, so that grep and sed can read it back.

RECORD_VERSION=1

# Print a text as a JSON string.  Bytes that are not plain text become "?".
json_string() {
	printf '"%s"' "$(printf %s "$1" | tr -c '\11\12\40-\176' '?' |
		sed -z 's/[\\"]/\\&/g; s/\t/\\t/g; s/\n/\\n/g')"
}

# Print a hash of everything but the submission that a score depends on.
grader_hash() {
	(cd "$top" && find Kbuild course driver tests -type f -print0 | sort -z |
		grep -zvxFf <(printf '%s\n' "${lab_files[@]}") |
		xargs -0 sha256sum) | sha256sum | cut -d' ' -f1
}

# Set $identity to the record's lines that say what was graded, and with what.
identify() {
	identity=$(cat <<END
  "seed": $seed,
  "grader_sha256": "$(grader_hash)",
  "submission_sha256": "$(hash_tree "$work/files")",
  "files": $collected,
  "kernel": {
    "release": $(json_string "$(<"$kernel/build/include/config/kernel.release")"),
    "sha256": "$(sha256sum <"$kernel/image" | cut -d' ' -f1)"
  },
END
	)
}

# record_holds FILE: is it a score for all the tests, with the same $identity?
record_holds() {
	[[ -f $1 && $(<"$1") == *"$identity"*"\"max_score\": $total,"*'"tests"'* &&
		-n $(recorded_score "$1") ]]
}

recorded_score() {
	sed -n 's/^  "score": \([0-9]*\),$/\1/p' "$1"
}

record_tests() {
	local name comma=''

	for name in "${chosen[@]}"; do
		printf %s "$comma
    {
      \"name\": \"$name\",
      \"result\": \"${result[$name]}\",
      \"score\": ${earned[$name]},
      \"max_score\": ${test_points[$name]},
      \"detail\": $(json_string "${detail[$name]}")
    }"
		comma=,
	done
}

# write_record FILE STATUS MESSAGE [SCORE]: an error has no score and no tests.
write_record() {
	cat >"$1.part" <<END
{
  "version": $RECORD_VERSION,
  "lab": "$lab_name",
${identity:-}
  "time": "$(date -u +%FT%TZ)",
  "status": "$2",
  "message": $(json_string "$3"),
  "isolation": "${isolation:-}",
  "score": ${4:-null},
  "max_score": $total,
  "tests": [$([ "$2" = error ] || record_tests)
  ]
}
END
	mv "$1.part" "$1"
}
