#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# play, in a real terminal.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh
# shellcheck source=tests/cli/terminal.sh
. tests/cli/terminal.sh

check_status 'an unsolvable board is refused' 1 tileshift play "$BOARD_A"
check_contains 'with the reason' "is 2, the goal's is 1" "$output"
check_status 'so is one of odd width' 1 tileshift play '2 1 3/4 5 0'
check_contains 'by its own rule' 'number of inversions is 1' "$output"
check_status 'two boards are refused' 2 tileshift play \
	<<<"$BOARD_B"$'\n'"$BOARD_C"
check_status 'a pipe is no terminal' 2 tileshift play "$BOARD_C"
check_contains 'and that is said' 'needs a terminal' "$output"

vm/need tmux
terminal_start
rows='/[ /]*'
start="Slides: 0${rows}1 2 3 ${rows}4 6 ${rows}7 5 8 /"

enter "echo 1 2 3/4 0 6/7 5 8 | tileshift play --engine user --seed 1"
shows 'a board from a pipe is drawn' "$start"
press u
shows 'at first there is nothing to undo' 'Nothing to undo'
press Up
shows 'an arrow slides a tile' "Slides: 1${rows}1 2 3 ${rows}4 5 6 ${rows}7 8 /"
press Up
shows 'a slide at the edge does not count' 'Slides: 1/.*No tile can slide up'
press Right u u
shows 'undo goes back to the start' "$start"
press h
shows 'a hint names the slide' 'Hint: slide 5 up /2 slides to go the fewest'
press Down h
shows 'leaving the plan gets a new hint' 'Hint: slide 2 up /3 slides'
press R
shows 'retry brings back the same start' "$start"
press Up Left
shows 'the goal wins' 'Solved in 2 slides'
press n
new=$(tileshift shuffle --size 3x3 --slides 90 --seed 1)
new=$(sed "s/0 \| 0//; s,/, $rows,g" <<<"$new")
shows 'a new puzzle is made by legal slides' "Slides: 0$rows$new"
follow_hints
shows 'its hints lead to the goal' 'Solved in'
press r
shows 'retry now means the new puzzle' "Slides: 0$rows$new"

terminal resize-window -x 30 -y 8
shows 'a small window says what is needed' 'too small /Needs 48x10'
press n
terminal resize-window -x 80 -y 24
shows 'the game is kept until there is room' "Slides: 0$rows$new"
press q
await 'ready>'

enter 'tileshift play --size 16x16 --engine user'
shows 'a 16x16 fits 80x24' 'Slides: 0/.*Retry this board'
press h
shows 'and gets a hint' 'not proven shortest'
press q
await 'ready>'

enter 'tileshift play --size 2x2 --slides 12'
shows 'a new puzzle never starts solved' 'Slides: 0[ /0-9]*Arrows'
press q
await 'ready>'

enter "tileshift play --device $tmp/no"
await 'Slides: 0' && press h
shows 'without a device only the hint is missing' 'No hint.*engine user'
press q
await 'ready>'

enter 'TERM=dumb tileshift play; echo status=$?'
shows 'a terminal that cannot draw is refused' 'set TERM.*status=2'

# Unlike bash, dash leaves the terminal's modes as a dead or stopped job did.
enter 'PS1=ready\> exec dash -i'
await 'ready>'

state() {
	terminal display -p '#{alternate_on} #{cursor_flag} #{keypad_cursor_flag}'
	stty -g <"$(terminal display -p '#{pane_tty}')"
}

launch() {
	enter "sh -c 'ulimit -c 0; echo \$\$ >$tmp/pid; exec tileshift play'"
	await 'Slides: 0'
}

# restored HOW STATUS
restored() {
	await 'ready>' && press 'echo status=$?' Enter
	shows "$1 gives status $2" "status=$2/"
	check_equal "$1 restores the terminal" "$before" "$(state)"
}

before=$(state)
launch
check 'the game takes the terminal over' test "$before" != "$(state)"
press q
restored quitting 0
launch && press C-c
restored Ctrl-C 130
for signal in TERM HUP QUIT SEGV; do
	launch && kill -$signal "$(<"$tmp/pid")"
	restored SIG$signal $((128 + $(kill -l $signal)))
done

launch && press C-z
restored Ctrl-Z 148
enter fg
await 'Slides: 0' && press u
shows 'fg brings the game back' 'Nothing to undo'
press q
restored 'quitting after fg' 0

finish
