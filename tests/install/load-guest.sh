# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# load and unload; runs in the guest.  doctor-guest.sh has the kernel's refusals.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

parameters=/sys/module/tileshift/parameters
insmod /tileshift.ko tables=none

check "load has nothing to do if the module is loaded" tileshift load
check_contains "  and says so" "loaded already" "$output"
check_status "load does not pretend to change a loaded module" 4 \
	tileshift load --timeout-ms 5
check_contains "  and says to unload it" "tileshift unload" "$output"

exec 3<>/dev/tileshift
check_status "unload fails while the device is open" 4 tileshift unload
check_contains "  and says so" "still open" "$output"
exec 3>&-
check_status "unload needs root" 4 su alice -c "tileshift unload"
check_contains "  and says to use sudo" "sudo tileshift unload" "$output"
check "unload works" tileshift unload
check "  and the device is gone" test ! -e /dev/tileshift
check "unload has nothing to do the second time" tileshift unload

check_status "load needs root" 4 su alice -c "tileshift load /tileshift.ko"
check_contains "  and says to use sudo" "sudo tileshift load" "$output"

mkfifo "$tmp/fifo"
: >"$tmp/empty"
head -c 4096 /tileshift.ko >"$tmp/cut.ko"
for file in "$tmp" "$tmp"/{fifo,empty,cut.ko} /bin/bash /dev/zero; do
	check_status "load refuses ${file#"$tmp"/}" 2 tileshift load "$file"
	check_contains "  by name" "$file is not the tileshift module" "$output"
done
check_status "load refuses a missing file" 2 tileshift load "$tmp/none.ko"
check_contains "  by name" "none.ko: No such file" "$output"
for arguments in "a b" "--tables huge" --timeout-ms={0,4294967296,-1,1s}; do
	# shellcheck disable=SC2086 # several words
	check_status "load refuses $arguments" 2 tileshift load $arguments
done

cp /tileshift.ko "$tmp"
chown alice "$tmp/tileshift.ko"
cd "$tmp" || exit
check_status "load passes over another user's ./tileshift.ko" 4 tileshift load
check "load takes that of the user who ran sudo" \
	env SUDO_UID=1000 tileshift load --tables none --timeout-ms 1234
check_equal "  and passes the parameters on" "none 1234" \
	"$(cat $parameters/tables) $(cat $parameters/timeout_ms)"
echo "$BOARD_C" >/dev/tileshift
check_contains "  and the device solves" "11L 12U" "$(cat /dev/tileshift)"
tileshift unload >/dev/null

mkdir -p /etc/modprobe.d
echo "options tileshift tables=none timeout_ms=77" >/etc/modprobe.d/test.conf
check "load takes a path" tileshift load --timeout-ms 88 /tileshift.ko
check_equal "  and its options override those in modprobe.d" "none 88" \
	"$(cat $parameters/tables) $(cat $parameters/timeout_ms)"
rm /etc/modprobe.d/test.conf
rmmod tileshift

# Start a load that lasts a while, and return once it is building its tables.
begin_loading() {
	insmod /tileshift.ko "tables=$1" 2>/dev/null &
	until grep -qs . /sys/module/tileshift/initstate; do sleep 0.05; done
}

begin_loading medium
loader=$!
check_status "doctor, while the tables are being built" 4 tileshift doctor
check_contains "  says so" "still loading" "$output"
check_lacks "  and not that it is loaded" "loaded: yes" "$output"
check_status "check, meanwhile" 4 tileshift check "$BOARD_B"
check_contains "  says so too" "still loading" "$output"
check_lacks "  and not to delete the device" "rm -f" "$output"
(cd / && exec tileshift load) >"$tmp/said" 2>&1 &
until [ -s "$tmp/said" ]; do sleep 0.05; done
kill "$loader"
wait $!
check_equal "load waits for a load that fails, and then does its own" \
	"0 small" "$? $(cat $parameters/tables)"
check_contains "  and says that it waited" waiting "$(<"$tmp/said")"
rmmod tileshift

begin_loading small
check "load waits for a load that succeeds" tileshift load
check "  and then the device is there" test -c /dev/tileshift
wait
rmmod tileshift

begin_loading small
check "unload waits too" tileshift unload
check "  and then the module is gone" test ! -e /sys/module/tileshift
finish
