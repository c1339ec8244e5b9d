# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # run sets $work
#
# Fresh roots of other systems, and running commands in them.  They share this
# machine's kernel, so each is a simulation of such a host.

USER_ID=4242

# make_root NAME RELEASE VARIANT PACKAGE...: set $root, with one ordinary user.
make_root() {
	root=$work/$1
	say "Making a root of $2"
	unshare --mount mmdebstrap --quiet --mode=root --variant="$3" \
		--include="${*:4}" --aptopt="$(apt_settings)" "$2" "$root"
	printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d"
	chmod 755 "$root/usr/sbin/policy-rc.d"
	echo "127.0.0.1 localhost $HOSTNAME" >"$root/etc/hosts"
	chroot "$root" useradd --create-home --uid $USER_ID user
	[ ! -d "$root/etc/sudoers.d" ] ||
		echo 'user ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/user"
}

# give FILE NAME: copy a file or a tree into the user's home, as theirs.
give() {
	cp -aT "$1" "$root/home/user/$2"
	chown -hR $USER_ID:$USER_ID "$root/home/user/$2"
}

# The tree as a fresh clone would have it, uncommitted changes included.
give_source() {
	mkdir -p "$work/source"
	tar -c --exclude={./build,./.git,./tileshift.ko} . | tar -x -C "$work/source"
	give "$work/source" tileshift
}

# enter ID COMMAND: run it in $root, as that user.  The mounts end with it, and
# the kernel gives a chroot no user namespaces.  $offline takes the network away.
enter() {
	# shellcheck disable=SC2016 # the inner shell expands these
	unshare --mount ${offline:+--net} bash -ec '
		mount -t proc proc "$0/proc"
		mount -t tmpfs -o mode=755 dev "$0/dev"
		cp -a /dev/{null,zero,full,random,urandom,tty,fd,std*} "$0/dev"
		mkdir -m 1777 "$0"/dev/{pts,shm}
		mount -t devpts -o newinstance,ptmxmode=666 pts "$0/dev/pts"
		ln -s pts/ptmx "$0/dev/ptmx"
		home=$(awk -F: -v id="$1" "\$3 == id { print \$6 }" "$0/etc/passwd")
		exec timeout 5400 chroot --userspec="$1:$1" "$0" /usr/bin/env -i \
			HOME="$home" PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 \
			bash -ec "cd; $2"' "$root" "$@"
}

as_user() {
	enter $USER_ID "$1"
}

as_root() {
	enter 0 "$1"
}
