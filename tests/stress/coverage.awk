# SPDX-License-Identifier: GPL-2.0-only
#
# Sum up gcov's listings of driver/.  A header is listed once for each file that
# includes it, and its line counts as reached if any of them reached it.

BEGIN { FS = ":" }

$2 + 0 == 0 && $3 == "Source" {
	file = $4
	while (sub(/[^\/]+\/\.\.\//, "", file))
		;
}

file ~ /^driver\// && $2 + 0 > 0 && $1 !~ /-/ {
	line = file ":" $2 + 0
	owner[line] = file
	text[line] = substr($0, length($1 $2) + 3)
	reached[line] += $1 + 0
}

function row(name, hits, count) {
	return sprintf("%-34s %4d of %4d lines  %5.1f%%", name, hits, count,
		       100 * hits / count)
}

END {
	list = "sort -t: -k1,1 -k2,2n >" missed
	printf "" | list
	for (line in owner) {
		lines[owner[line]]++
		all_lines++
		if (reached[line]) {
			hits[owner[line]]++
			all_hits++
		} else {
			print line ":" text[line] | list
		}
	}
	close(list)
	if (!all_hits) {
		print "gcov found no counts for driver/" >"/dev/stderr"
		exit 1
	}
	for (file in lines)
		print row(file, hits[file], lines[file]) | "sort"
	close("sort")
	print row("all", all_hits, all_lines)
}
