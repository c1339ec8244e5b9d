# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # lib.sh sets $tmp
#
# A real terminal for the tests of play: a shell in a tmux server of their own.

terminal() {
	LC_ALL=C.UTF-8 tmux -S "$tmp/tmux" -f /dev/null "$@"
}

terminal_start() {
	trap 'terminal kill-server; rm -rf "$tmp"' EXIT
	terminal new-session -d -x 80 -y 24 env PATH="$PATH" PS1='ready>' \
		HISTFILE= TERM=screen bash --norc --noediting
}

press() {
	terminal send-keys "$@"
}

# enter COMMAND: type it on a clean screen, so that old text cannot match.
enter() {
	press "printf '\\033[H\\033[J'; $1" Enter
}

# await PATTERN: wait until the screen matches, and leave it in $screen.  Lines
# are joined by "/", and all but words and numbers becomes single spaces.
await() {
	local deadline=$((SECONDS + 30))

	while ((SECONDS < deadline)); do
		screen=$(terminal capture-pane -p | tr '\n' / |
			LC_ALL=C tr -cs 'A-Za-z0-9:=/>' ' ')
		[[ ! $screen =~ $1 ]] || return 0
		sleep 0.05
	done
	return 1
}

# shows NAME PATTERN
shows() {
	if await "$2"; then
		pass "$1"
	else
		fail "$1" "expected: $2" "got:      $screen"
	fi
}

# Ask for hints and obey them, for a game in which no slide has been made.
follow_hints() {
	local slides=0 way

	while await "Slides: $slides/" && [[ $screen != *Solved* ]]; do
		press h
		await "Hint: slide [0-9]+ ([a-z]+)" || return
		way=${BASH_REMATCH[1]}
		press "${way^}"
		((++slides < 200)) || return
	done
}
