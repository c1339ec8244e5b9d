# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $course

# shellcheck source=course/labs/parity.sh
. "$course/labs/parity.sh"

# The real device and solver are the answers to labs 1 to 5, so small ones
# stand in for them.
reference() {
	delete driver/{file,ioctl,params,store,puzzle/ida}.[ch] \
		driver/{databases.h,puzzle/{parity.c,tuned.h}}
	supply main.c driver/main.c
	supply solve.c driver/solve.c

	remove driver/state.c ts_state_create ts_state_destroy ts_state_publish
	remove driver/puzzle/search.c ts_search_choose ts_search_create \
		ts_search_resume status ts_search_step
	sed -i -e '/"\(store\|ida\|tuned\).h"/d' -e '/Short enough/,/^$/d' \
		-e '/^[a-z].*ts_state_\(create\|destroy\|publish\)(/d' \
		driver/state.[ch] driver/puzzle/search.c
	remove driver/puzzle/env.h ts_yield ts_yield
	without_parity_in_tests
}

skeleton() {
	replace driver/report.c '\tif (!solvable)\n\t\treturn;\n' ''
	stub driver/report.c print_board \
		'/* TODO step 3: the lines board, size, inversions and gap_row. */'
	stub driver/report.c print_slides \
		'/* TODO step 4: the lines length and slides. */'
	remove driver/report.c print_fault
	replace driver/report.c '\tif (ret == -ENODATA)
\t\tseq_buf_printf(&out, "status: empty\\n");
\telse if (ret == -EINVAL)
\t\tprint_fault(&out, state);
\telse' '\t/* TODO step 5: -ENODATA is no board, and -EINVAL a refused one. */
\tif (ret > 0)'
}

wrong sides_swapped board_lines
wrong_sides_swapped() {
	replace driver/report.c 'board->width, board->height' \
		'board->height, board->width'
}

wrong leading_space slides
wrong_leading_space() {
	replace driver/report.c 'i ? " " : ""' '" "'
}

wrong crash_only_hidden first_crash
wrong_crash_only_hidden() {
	replace driver/report.c '\tif (!solvable)\n\t\treturn;\n' \
		'\tif (!state->search) {\n\t\tseq_buf_printf(out, "nodes: 0\\n");\n\t\treturn;\n\t}\n'
}

wrong too_much_taken_out first_crash fault
reported too_much_taken_out 'a search that ran has its nodes'
reported too_much_taken_out 'any other error goes to the caller'
wrong_too_much_taken_out() {
	drop driver/report.c '"nodes: %llu'
	replace driver/report.c '\t\treturn ret;' '\t\tret = -EINVAL;'
}
