# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# The man pages and bash completion keep up with the command and the driver.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh
# shellcheck source=userspace/completion.bash
. userspace/completion.bash

page=$(sed 's/\\-/-/g' userspace/man/tileshift.1)

# section HEADING: that part of tileshift(1).
section() {
	sed -n "/^\.S[HS] $1\$/,/^\.S[HS]/p" <<<"$page"
}

options_in() {
	grep -o -- '--[a-z][a-z-]*' | sort -u | paste -sd" "
}

# What tileshift(1) says that a subcommand takes.
documented() {
	{
		echo --help
		section "$1"
		[[ $(section "$1") != *"all the common options"* ]] ||
			section "COMMON OPTIONS"
	} | options_in
}

# completions WORD...: what Tab offers for the last word.
completions() {
	local COMP_WORDS=(tileshift "$@") COMP_CWORD=$# COMPREPLY

	_tileshift tileshift "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
	printf '%s\n' "${COMPREPLY[@]}" | sort | paste -sd" "
}

subcommands=$(basename -s .c userspace/cmd/*.c | sort | paste -sd" ")
check_equal "tileshift(1) has every subcommand" "$subcommands" \
	"$(sed -n 's/^\.SS //p' <<<"$page" | sort | paste -sd" ")"
check_equal "completion has every subcommand" "$subcommands" \
	"$(completions '' | sed 's/--help *//; s/  */ /g; s/ $//')"

for name in $subcommands; do
	options=$(tileshift "$name" --help | grep '^  --' | cut -c-24 | options_in)
	check_equal "tileshift(1) has the options of $name" "$options" \
		"$(documented "$name")"
	check_equal "completion has the options of $name" "$options" \
		"$(completions "$name" - | options_in)"
done

# The command lists the values of an option when it refuses one.
for choice in solve\ --{engine,heuristic,notation,tables} "format --to"; do
	read -r name option <<<"$choice"
	values=$(tileshift "$name" "$option" '?' 2>&1 |
		sed 's/.* takes //; s/, not .*//; s/,\| or / /g' | xargs -n1 | sort)
	check_equal "completion has the values of $option" "${values//$'\n'/ }" \
		"$(completions "$name" "$option" '')"
	check_equal "tileshift(1) has them too" "$values" "$(
		sed -n "s/^\.BR $option \" //p" <<<"$page" | tr -s '"| ' '\n' | sort
	)"
done
check_equal "completion follows an equals sign" snail \
	"$(completions solve --goal = s)"
check_equal "completion leaves file names to bash" "" "$(completions solve R)"

for word in $(grep -oh 'TILESHIFT_IOC_[A-Z_]* [\\_]' driver/uapi/tileshift.h |
	cut -d' ' -f1) $(sed -n 's/^MODULE_PARM_DESC(\([a-z_]*\).*/\1/p' driver/*.c); do
	check "tileshift(4) has $word" grep -q "^\.B[IR] $word" \
		userspace/man/tileshift.4
done
check "the man pages are well formed" mandoc -T lint -W warning userspace/man/*
finish
