# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

plant() {
	replace driver/store.c '++last_version' 'last_version + 1'
}
