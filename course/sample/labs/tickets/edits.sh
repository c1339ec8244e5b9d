# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

wrong count_ignored bad_buffer
wrong_count_ignored() {
	replace driver/tickets.c 'count < sizeof(ticket)' '!count'
}
reported count_ignored 'expected: EINVAL'
