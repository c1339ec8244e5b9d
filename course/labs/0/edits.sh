# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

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
