# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # tests/bench/run sets $work and $boards
#
# The two workers, "kernel" and "program".  Both stay up for all rounds with one
# tier, so that their turns are close together in time.

declare -A side_pid=() side_in=() side_out=()

# start_side SIDE TIER: leaves its line about the tables in $work/loads.
start_side() {
	local side=$1 tier=$2 in out line

	rm -f "$work/$side".{in,out}
	mkfifo "$work/$side".{in,out}
	if [ "$side" = kernel ]; then
		tests/vm/run --kernel uml --memory 1280 --timeout 7200 --no-load \
			--append ssl3=fd:8,null --add build/bench/worker:/worker \
			--add "$boards:/boards.tsv" \
			--add tests/bench/guest.sh:/guest.sh -- /guest.sh "$tier" \
			8<"$work/$side.in" >"$work/$side.out" &
	else
		build/bench/worker "$boards" "$tier" \
			<"$work/$side.in" >"$work/$side.out" &
	fi
	side_pid[$side]=$!
	exec {in}>"$work/$side.in" {out}<"$work/$side.out"
	side_in[$side]=$in side_out[$side]=$out

	read -ru "$out" line || die "the $side did not start"
	[[ $line =~ ^[0-9] ]] || die "$line"
	echo "$tier $side $line" >>"$work/loads"
}

# take_turn SIDE NAME ROUND HEURISTIC MAX_NODES: adds a line a board to
# $work/times.
take_turn() {
	local side=$1 line board=0

	echo "$4 $5" >&"${side_in[$side]}"
	while read -ru "${side_out[$side]}" line; do
		[ "$line" != end ] || return 0
		[[ $line =~ ^[0-9] ]] || die "$line"
		echo "$2 $side $3 $((++board)) $line"
	done >>"$work/times"
	die "the $side stopped in the middle of a round"
}

stop_side() {
	local in=${side_in[$1]} out=${side_out[$1]} pid=${side_pid[$1]}

	echo stop >&"$in"
	unset "side_pid[$1]"
	wait "$pid" || die "the $1 failed"
	exec {in}>&- {out}<&-
}

kill_sides() {
	((${#side_pid[@]} == 0)) || kill "${side_pid[@]}" 2>/dev/null
	wait
}
