# SPDX-License-Identifier: GPL-2.0-only
#
# Debian with all that the tests need, for x86-64 and arm64 alike.  Build it
# from the top of the tree; see docs/hosts.md.

FROM debian:12
# Root compiles others' code as the user nobody, who cannot read /root.
ENV TILESHIFT_CACHE=/var/cache/tileshift
COPY Makefile /tmp/tileshift/
COPY mk /tmp/tileshift/mk
COPY vm /tmp/tileshift/vm
RUN apt-get update && apt-get install -y --no-install-recommends make less
RUN make -C /tmp/tileshift test-needs && rm -r /tmp/tileshift
WORKDIR /tileshift
