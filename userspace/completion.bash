# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# bash completion for tileshift(1).  Subcommands and options are read from
# --help, so only the values of options are listed here.

# Print the values that an option takes; fail if a file may come next.
_tileshift_values() {
	case $1 in
	--engine) echo device user ;;
	--goal) echo last first snail ;;
	--heuristic) echo auto manhattan linear-conflict tables ;;
	--notation) echo slides tiles tile-moves gap-moves counted ;;
	--size) echo 3x3 4x4 5x5 ;;
	--tables) echo none small medium large ;;
	--to) echo line grid box princeton csv json hex svg ;;
	--column | --gap) ;;
	--count | --effort | --jobs | --max-* | --moves | --piece | --seed) ;;
	--slides | --timeout*) ;;
	*) return 1 ;;
	esac
}

_tileshift() {
	local program=${1/#\~\//$HOME/} word=$2 before=$3 words
	local subcommand=${COMP_WORDS[1]}

	# bash splits --option=value into three words.
	[ "$before" != = ] || before=${COMP_WORDS[COMP_CWORD - 2]}
	COMPREPLY=()
	if ((COMP_CWORD == 1)) || [ "$subcommand" = help ]; then
		words="--help $("$program" --help 2>/dev/null |
			sed -n 's/^  \([a-z]*\)  .*/\1/p')"
	elif words=$(_tileshift_values "$before"); then
		:
	elif [[ $word == -* ]]; then
		words=$("$program" "$subcommand" --help 2>/dev/null |
			sed -n 's/^  \(--[a-z-]*\).*/\1/p')
	else
		compopt -o default 2>/dev/null
		return 0
	fi
	# A goal may be a file too.
	[ "$before" != --goal ] || compopt -o default 2>/dev/null
	mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -F _tileshift tileshift
