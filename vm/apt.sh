# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $cache
#
# Download Debian packages without installing them.  apt runs on lists of its
# own in the cache, so this needs no root and leaves the machine as it is.

# The state directory in use; see use_host and use_release.
apt_dir=
apt_options=()

private() {
	"$1" -qq "${apt_options[@]}" "${@:2}"
}

use_state() {
	apt_dir=$cache/apt/$1
	mkdir -p "$apt_dir"/{lists,archives}/partial
	: >"$apt_dir/status"
	apt_options=(-o Dir::State::Lists="$apt_dir/lists"
		-o Dir::State::status="$apt_dir/status" -o Dir::Cache="$apt_dir"
		-o Acquire::Languages=none -o Acquire::Retries=2
		-o APT::Sandbox::User="$(id -un)")
}

# Kernel packages leave the archive within weeks, so old lists will not do.
update_lists() {
	[ -z "$(find "$apt_dir" -name updated -mmin -60)" ] || return 0
	say "Reading Debian's package lists"
	if private apt-get update >"$apt_dir/update.log" 2>&1; then
		touch "$apt_dir/updated"
	else
		cat "$apt_dir/update.log" >&2
	fi
}

host_release() {
	sed -n 's/^VERSION_CODENAME=//p' /etc/os-release
}

# Use this machine's own sources.
use_host() {
	if ! grep -qx ID=debian /etc/os-release; then
		say "Debian's kernel packages are not to be had here.  Instead:"
		say "  KERNEL=IMAGE:HEADERS   boots a kernel that you have"
		say "  TILESHIFT_SOURCE=DIR   builds from a kernel source tree"
		die "see docs/virtual-machine.md"
	fi
	use_state host
	locked "$apt_dir.lock" update_lists
}

# use_release RELEASE ARCH: use another release, from this machine's mirror.
use_release() {
	local release=$1 arch=$2 mirror suite
	local keyring=/usr/share/keyrings/debian-archive-keyring.gpg

	use_host
	# shellcheck disable=SC2016 # apt's own variable
	mirror=$(private apt-get indextargets --format '$(REPO_URI)' \
		'Label: Debian' | sed -n 1p)
	[ -n "$mirror" ] || die "apt knows no Debian mirror"
	use_state "$release-$arch"
	for suite in "${release%-backports}" "$release"; do
		echo "deb [signed-by=$keyring] $mirror $suite main"
	done | uniq >"$apt_dir/sources.list"
	apt_options+=(-o Dir::Etc::SourceList="$apt_dir/sources.list"
		-o Dir::Etc::SourceParts=- -o APT::Architectures="amd64,$arch")
	locked "$apt_dir.lock" update_lists
}

package_exists() {
	private apt-cache show "$1" 2>/dev/null | grep '^Filename:' >/dev/null
}

# Print the names that a package depends on, alternatives included.
dependencies() {
	private apt-cache depends --important "$1" |
		sed -n 's/^ *|\{0,1\}Depends: <\{0,1\}\([^:>]*\).*/\1/p'
}

# download DIR PACKAGE...
download() {
	say "Downloading ${*:2}"
	(cd "$1" && private apt-get download "${@:2}")
}

# download_closure DIR PACKAGE...: the same, with all that they depend on.
download_closure() {
	say "Downloading ${*:2} and what they need"
	mkdir -p "$1/partial"
	private apt-get install -y --download-only --no-install-recommends \
		-o Dir::Cache::Archives="$1" -o Debug::NoLocking=1 "${@:2}"
}

# unpack_debs DIR ROOT: no package's scripts are run.
unpack_debs() {
	local deb dir

	for dir in bin sbin lib lib64; do
		mkdir -p "$2/usr/$dir"
		ln -sfn "usr/$dir" "$2/$dir"
	done
	for deb in "$1"/*.deb; do
		dpkg-deb --fsys-tarfile "$deb" |
			tar -x -C "$2" --keep-directory-symlink --no-same-owner
		rm "$deb"
	done
}
