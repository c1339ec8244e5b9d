# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $vm, $cache and $host
#
# Debian's packages, unpacked and never installed.  This works on any machine
# with apt, needs no root, and leaves the machine's own lists as they are.

# Every supported release and Ubuntu can check this release's signature, and
# its keyring then vouches for the others.
BASE_RELEASE=bookworm

# What use_release chose: apt's private state, and the options that select it.
apt_dir='' apt_options=()

private() {
	"$1" -qq "${apt_options[@]}" "${@:2}"
}

# Print this machine's Debian release, or nothing if it is not Debian.
host_release() {
	! grep -qsx ID=debian /etc/os-release ||
		sed -n 's/^VERSION_CODENAME=//p' /etc/os-release
}

# Print the release that 6.12 is taken from: this machine's own, if it can be.
stock_release() {
	host_release | grep -x trixie || echo $BASE_RELEASE
}

# Print what another apt should know of this machine's, such as its proxy.
apt_settings() {
	apt-config dump | grep -E '^Acquire::(.*Proxy|Check-)' || true
	echo 'Acquire::Retries "2";'
}

# Our keys are in the cache, which apt's own user may not be able to read.
run_mmdebstrap() {
	mmdebstrap --quiet --mode=chrootless --variant=extract \
		--aptopt="$(apt_settings)" --aptopt="APT::Sandbox::User $(id -un)" "$@"
}

# mmdebstrap knows where Debian is, and leaves that in the root that it makes.
fetch_keyring() {
	say "Fetching Debian's keys"
	run_mmdebstrap --include=debian-archive-keyring $BASE_RELEASE "$1/root"
	cp -L "$1/root/usr/share/keyrings/debian-archive-keyring.gpg" "$1/keys.gpg"
	sed 's/^deb \(\[.*\] \)\{0,1\}//' "$1/root/etc/apt/sources.list" >"$1/sources"
	rm -rf "$1/root"
}

# Print apt's sources for a release, or for a release and its backports.
sources() {
	local keys extra=updates

	keys=$(cached "$cache/debian-keys" fetch_keyring)
	[[ $1 != *-backports ]] || extra=backports
	sed "s|^|deb [signed-by=$keys/keys.gpg] |; s|-updates |-$extra |
		s| $BASE_RELEASE| ${1%-backports}|" "$keys/sources"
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

need_apt() {
	command -v apt-get >/dev/null ||
		die "Debian's kernels are fetched with apt, which this machine" \
			"lacks; docs/hosts.md gives the other ways"
}

# use_release RELEASE ARCH: make the functions below use that release.  For its
# own release, a machine keeps its own choice of mirror.
use_release() {
	need_apt
	apt_dir=$cache/apt/$1-$2
	writable "$apt_dir"
	mkdir -p "$apt_dir"/{lists,archives}/partial
	: >"$apt_dir/status"
	apt_options=(-o Dir::State::Lists="$apt_dir/lists"
		-o Dir::State::status="$apt_dir/status" -o Dir::Cache="$apt_dir"
		-o Acquire::Languages=none -o Acquire::Retries=2
		-o APT::Sandbox::User="$(id -un)" -o APT::Architectures="$host,$2")
	if [ "$1" != "$(host_release)" ]; then
		"$vm/need" mmdebstrap debian-archive-keyring
		sources "$1" >"$apt_dir/sources.list"
		apt_options+=(-o Dir::Etc::SourceList="$apt_dir/sources.list"
			-o Dir::Etc::SourceParts=- -o APT::Default-Release=)
	fi
	locked "$apt_dir.lock" update_lists
}

package_exists() {
	private apt-cache show "$1" 2>/dev/null | grep '^Filename:' >/dev/null
}

# Print the packages whose whole names match an expression, newest first.
packages_like() {
	private apt-cache pkgnames | grep -xE "$1" | sort -rV
}

# Print the names that a package depends on, alternatives included.
dependencies() {
	private apt-cache depends --important "$1" |
		sed -n 's/^ *|\{0,1\}Depends: <\{0,1\}\([^:>]*\).*/\1/p'
}

# unpack ROOT PACKAGE...: just these.  No package's scripts are run.
unpack() {
	local deb

	say "Downloading ${*:2}"
	mkdir -p "$1"
	(cd "$1" && private apt-get download "${@:2}")
	for deb in "$1"/*.deb; do
		dpkg-deb --fsys-tarfile "$deb" |
			tar -x -C "$1" --keep-directory-symlink --no-same-owner
		rm "$deb"
	done
}

# extract ROOT RELEASE ARCH PACKAGE...: these and all that they need, in a new
# ROOT with everything under usr/.
extract() {
	local root=$1 dir target link

	need_apt
	"$vm/need" mmdebstrap debian-archive-keyring
	say "Downloading Debian's ${*:4} for $3"
	sources "$2" |
		run_mmdebstrap --architectures="$3" --include="${*:4}" "$2" "$root" -
	rm -rf "${root:?}"/{dev,etc,tmp,var}
	for dir in bin sbin lib lib64; do
		mkdir -p "$root/usr/$dir"
		if [[ -d $root/$dir && ! -L $root/$dir ]]; then
			cp -alf "$root/$dir" "$root/usr"
			rm -r "${root:?}/$dir"
		fi
		ln -sfn "usr/$dir" "$root/$dir"
	done
	# A link that starts with / would lead out of the root.
	find "$root" -lname '/*' -printf '%l %p\n' | while read -r target link; do
		rm "$link"
		[ ! -e "$root$target" ] || ln -sr "$root$target" "$link"
	done
}
