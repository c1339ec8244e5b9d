# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # course/grade sets the results
#
# The record of one grading, in JSON; docs/labs/records.md gives its keys.

RECORD_VERSION=1

# Print a hash of all that a score depends on, but for the submission.
grader_hash() {
	(cd "$top" && find Kbuild course driver tests -type f -print0 | sort -z |
		grep -zvxFf <(printf '%s\n' "${lab_files[@]}") |
		xargs -0 sha256sum) | sha256sum | cut -d' ' -f1
}

# Set $identity to the keys that say whether an old record still holds.
identify() {
	identity=$(jq -n --argjson version $RECORD_VERSION --arg lab "$lab_name" \
		--argjson seed "$seed" --arg grader "$(grader_hash)" \
		--arg submission "$(hash_tree "$work/files")" \
		--argjson files "$collected" \
		--arg release "$(<"$kernel/build/include/config/kernel.release")" \
		--arg image "$(sha256sum <"$kernel/image" | cut -d' ' -f1)" '{
			$version, $lab, $seed, grader_sha256: $grader,
			submission_sha256: $submission, $files,
			kernel: { $release, sha256: $image }
		}')
}

record_holds() {
	jq -en --argjson identity "$identity" \
		'input | .status != "error" and . + $identity == .' "$1" \
		>/dev/null 2>&1
}

record_tests() {
	local name

	for name in "${chosen[@]}"; do
		jq -n --arg name "$name" --arg result "${result[$name]}" \
			--argjson score "${earned[$name]}" \
			--argjson max_score "${test_points[$name]}" \
			--arg detail "${detail[$name]}" \
			'{ $name, $result, $score, $max_score, $detail }'
	done
}

# write_record FILE STATUS MESSAGE: an error has no tests, and a null score.
write_record() {
	local known=${identity:-"{\"version\": $RECORD_VERSION}"}

	{ [ "$2" = error ] || record_tests; } | jq -s --argjson known "$known" \
		--arg status "$2" --arg message "$3" --arg lab "$lab_name" \
		--arg isolation "${isolation:-}" --argjson max_score "$total" '
		$known + {
			$lab, $status, $message, $isolation,
			score: (map(.score) | add), $max_score, tests: .
		}' >"$1.part"
	mv "$1.part" "$1"
}
