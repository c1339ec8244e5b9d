# SPDX-License-Identifier: GPL-2.0-only
#
# The benchmark's tables.  The first file has lines of
#	TIER SIDE NANOSECONDS KIB PEAK_KIB
# and the second of
#	SEARCH SIDE ROUND BOARD LENGTH SOLVED NODES NANOSECONDS

function median(values, count,    i, j, value) {
	for (i = 2; i <= count; i++) {
		value = values[i]
		for (j = i; j > 1 && values[j - 1] > value; j--)
			values[j] = values[j - 1]
		values[j] = value
	}
	return (values[int((count + 1) / 2)] + values[int(count / 2) + 1]) / 2
}

function seconds(search, side,    round, values) {
	if (!((search, side, 1) in ns))
		return "-"
	for (round = 1; round <= rounds[search]; round++)
		values[round] = ns[search, side, round] / 1e9
	return sprintf("%.3f", median(values, rounds[search]))
}

# The machine's speed drifts, so a ratio is taken within each round.
function ratio(search, side,    round, values) {
	if (!((search, side, 1) in ns))
		return "-"
	for (round = 1; round <= rounds[search]; round++)
		values[round] = ns[search, "kernel", round] / ns[search, side, round]
	return sprintf("%.2f", median(values, rounds[search]))
}

function mib(kib) {
	return kib == "-" ? kib : sprintf("%.1f", kib / 1024)
}

NR == FNR {
	if (NR == 1)
		printf "%-8s %-8s %8s %8s %9s\n", "tables", "in the", "build s",
		       "MiB", "peak MiB"
	printf "%-8s %-8s %8.2f %8s %9s\n", $1, $2, $3 / 1e9, mib($4), mib($5)
	next
}

{
	if (!($1 in rounds))
		searches[++count] = $1
	rounds[$1] = $3
	ns[$1, $2, $3] += $8
}

# The search is repeatable, so every turn must agree with the first.
$2 != "peer" {
	if (!(($1, $4) in first)) {
		first[$1, $4] = $5 " " $7
		boards[$1]++
		solved[$1] += $6
		nodes[$1] += $7
	} else if (first[$1, $4] != $5 " " $7) {
		print "bench: the " $2 " differs on board " $4 " with " $1
		failed = 1
	}
}

END {
	format = "%-16s %9s %11s %9s %10s %7s %15s %12s\n"
	printf "\n" format, "search", "solved", "nodes", "kernel s", "program s",
	       "peer s", "kernel/program", "kernel/peer"
	for (i = 1; i <= count; i++) {
		name = searches[i]
		printf format, name, solved[name] "/" boards[name],
		       sprintf("%.0f", nodes[name]), seconds(name, "kernel"),
		       seconds(name, "program"), seconds(name, "peer"),
		       ratio(name, "program"), ratio(name, "peer")
	}
	exit failed
}
