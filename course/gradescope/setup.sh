#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
#
# Gradescope runs this once, as root, to build the autograder's image.

set -euo pipefail
root=${AUTOGRADER:-/autograder}

mkdir -p "$root/lab"
tar -C "$root/lab" -xf "$root/source/lab.tar.gz"
(cd "$root/lab/kernel" && sha256sum --quiet -c SHA256SUMS)

# Hide the answers from the user "nobody", who runs the compiler in a container.
mkdir -p "$root/lab/cache"
chmod 755 "$root/lab"
chmod 700 "$root"/{source,lab/kit,lab/cache}

export TILESHIFT_CACHE=$root/lab/cache

# This fills the cache.  An image that cannot give full marks is not built.
"$root/lab/kit/course/grade" "$root/lab/kit/course/lab/reference"
