# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

plant() {
	replace driver/store.c '\twake_up_interruptible(&changed);' \
		'\tif (!waitqueue_active(&changed))\n\t\twake_up_interruptible(&changed);'
}
