// SPDX-License-Identifier: GPL-2.0-only
/*
 * Why the device cannot be used, in words.  Each cause has one function, which
 * prints a line that names it, and indented lines with the cure.  Those that
 * return bool print only if their cause applies, and return whether it does.
 */

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "diagnose.h"
#include "output.h"

#define cure(out, ...) print_line(out, "  " __VA_ARGS__)

static bool denied(int error)
{
	return error == EACCES || error == EPERM;
}

static bool contained(FILE *out, const struct machine *machine)
{
	if (!machine->container)
		return false;
	fputs("This is a container, which shares its host's kernel.\n", out);
	cure(out, "Load the module on the host and pass the device in:");
	cure(out, "  docker run --device " DEFAULT_DEVICE " ...");
	cure(out, "Or use a virtual machine, from the source tree: make demo");
	return true;
}

static bool modules_forbidden(FILE *out, const struct machine *machine)
{
	if (machine->modules_allowed)
		return false;
	fputs("This kernel neither loads nor unloads modules.\n", out);
	cure(out, "It is built without them, or kernel.modules_disabled is");
	cure(out, "set, which lasts until the next boot.");
	cure(out, "Use a virtual machine, from the source tree: make demo");
	return true;
}

static bool wsl2(FILE *out, const struct machine *machine)
{
	if (!machine->wsl2 || machine->headers)
		return false;
	fputs("This is WSL2, whose kernel has no package of headers.\n", out);
	cure(out, "Build Microsoft's source for %s with", machine->release);
	cure(out, "the configuration in /proc/config.gz, then:");
	cure(out, "  make module KDIR=/path/to/that/source");
	cure(out, "Or use a virtual machine, from the source tree: make demo");
	return true;
}

static bool no_headers(FILE *out, const struct machine *machine)
{
	const char *release = machine->release;

	if (machine->headers)
		return false;
	print_line(out, "There are no headers for the running kernel, %s.",
		   release);
	cure(out, "Building the module takes them:");
	cure(out, "  Debian, Ubuntu: sudo apt-get install linux-headers-%s",
	     release);
	cure(out, "  Fedora:         sudo dnf install kernel-devel-%s",
	     release);
	cure(out, "  Arch:           sudo pacman -S linux-headers");
	cure(out, "If those are no longer offered, upgrade and reboot first.");
	return true;
}

static void how_to_build(FILE *out)
{
	cure(out, "In the source tree:    make module");
	cure(out, "With the DKMS package: sudo dkms autoinstall");
}

static bool no_module(FILE *out, const struct machine *machine)
{
	const struct module_file *file = &machine->module;

	if (!file->error)
		return false;
	if (!file->path[0])
		print_line(out,
			   "No tileshift.ko was found for this kernel, %s.",
			   machine->release);
	else if (file->error == ENOEXEC)
		print_line(out, "%s is not the tileshift module.", file->path);
	else
		print_line(out, "%s: %s.", file->path, strerror(file->error));
	how_to_build(out);
	return true;
}

static bool other_kernel(FILE *out, const struct machine *machine)
{
	const struct module_file *file = &machine->module;

	if (file->error || !strcmp(file->release, machine->release))
		return false;
	fputs("The module is built for another kernel.\n", out);
	cure(out, "%s is for %s,", file->path, file->release);
	cure(out, "but %s is running.  Build it again.", machine->release);
	how_to_build(out);
	return true;
}

static void how_to_sign(FILE *out, const struct machine *machine)
{
	cure(out, "Make a key, sign the module and enrol the key:");
	cure(out, "  openssl req -new -x509 -newkey rsa:2048 -nodes \\");
	cure(out, "    -days 36500 -subj /CN=tileshift \\");
	cure(out, "    -keyout MOK.key -outform DER -out MOK.der");
	cure(out, "  sudo /lib/modules/%s/build/scripts/sign-file \\",
	     machine->release);
	cure(out, "    sha256 MOK.key MOK.der %s",
	     machine->module.error ? "tileshift.ko" : machine->module.path);
	cure(out, "  sudo mokutil --import MOK.der");
}

static void how_to_enrol(FILE *out)
{
	cure(out, "This one is signed, but its key must be enrolled too.");
	cure(out, "For the key that DKMS signs with on Debian:");
	cure(out, "  sudo mokutil --import /var/lib/dkms/mok.pub");
}

static bool signature(FILE *out, const struct machine *machine)
{
	static const char *const reasons[] = {
		[SIGNING_SECURE_BOOT] = "Secure Boot is on",
		[SIGNING_LOCKDOWN] = "The kernel is in lockdown",
		[SIGNING_ENFORCED] = "module.sig_enforce is set",
	};

	if (machine->signing == SIGNING_OPTIONAL)
		return false;
	print_line(out, "%s, so only signed modules load.",
		   reasons[machine->signing]);
	if (machine->module.is_signed)
		how_to_enrol(out);
	else
		how_to_sign(out, machine);
	cure(out, "Then reboot, and choose \"Enroll MOK\" when asked.");
	if (machine->signing != SIGNING_SECURE_BOOT)
		cure(out, "Without Secure Boot, boot without %s instead.",
		     machine->signing == SIGNING_LOCKDOWN ? "lockdown=" :
							    "sig_enforce");
	return true;
}

static bool not_root(FILE *out, const char *subcommand)
{
	if (geteuid() == 0)
		return false;
	print_line(out, "Only root may %s a module.", subcommand);
	cure(out, "Run: sudo %s %s", program_invocation_name, subcommand);
	return true;
}

static void not_loaded(FILE *out, const struct machine *machine)
{
	fputs("The module is not loaded.\n", out);
	if (machine->modules_allowed)
		cure(out, "Run: sudo %s load", program_invocation_name);
}

static void no_permission(FILE *out, const struct machine *machine)
{
	print_line(out, "You have no permission to open %s.", machine->device);
	switch (machine->group_step) {
	case GROUP_NEEDS_RULE:
		cure(out, "Use sudo, or add the udev rule and its group, from");
		cure(out, "the source tree: sudo make install-udev");
		break;
	case GROUP_NEEDS_MEMBER:
		cure(out, "Use sudo, or join the group and log in again:");
		cure(out, "  sudo usermod -aG " MACHINE_GROUP " \"$USER\"");
		break;
	case GROUP_NEEDS_LOGIN:
		cure(out, "You joined the group after this login began.");
		cure(out, "Log in again, or run: newgrp " MACHINE_GROUP);
		break;
	}
	cure(out, "`sudo echo ... > %s` fails too, because your own",
	     machine->device);
	cure(out, "shell opens the file before sudo runs.  Instead:");
	cure(out, "  echo '1 2/0 3' | sudo tee %s", machine->device);
	cure(out, "  sudo cat %s", machine->device);
}

/* Is @error what comes of a missing node, or of another file in its place? */
static bool wrong_node(int error)
{
	return error == ENOENT || error == ENOTTY || error == EISDIR ||
	       error == ENODEV || error == ENXIO || error == ENOTDIR ||
	       error == ELOOP;
}

static void cannot_open(FILE *out, const struct machine *machine)
{
	int error = machine->device_error;

	if (error == ENOTTY)
		print_line(out, "%s is not the tileshift device.",
			   machine->device);
	else
		print_line(out, "%s: %s.", machine->device, strerror(error));

	if (denied(error)) {
		cure(out,
		     "Even root is refused on a nodev mount, or by the rules");
		cure(out, "of a container or a security module.");
	} else if (wrong_node(error) &&
		   strcmp(machine->device, DEFAULT_DEVICE)) {
		cure(out, "Check the path; the default is " DEFAULT_DEVICE ".");
	} else if (wrong_node(error)) {
		cure(out,
		     "`echo >` leaves a plain file there if the module is not");
		cure(out,
		     "loaded, and a chroot may have no such node.  Start afresh:");
		cure(out, "  sudo %s unload", program_invocation_name);
		cure(out, "  sudo rm -f " DEFAULT_DEVICE);
		cure(out, "  sudo %s load", program_invocation_name);
	}
}

static bool changing(FILE *out, const struct machine *machine)
{
	if (machine->state == MODULE_COMING) {
		fputs("The module is still loading.\n", out);
		cure(out, "The device appears once the tables are built.");
		cure(out, "To wait for that, run: %s load",
		     program_invocation_name);
	} else if (machine->state == MODULE_GOING) {
		fputs("The module is being unloaded.\n", out);
		cure(out, "To load it again, run: sudo %s load",
		     program_invocation_name);
	}
	return machine->state == MODULE_COMING ||
	       machine->state == MODULE_GOING;
}

bool diagnose_shortage(FILE *out, int error)
{
	switch (error) {
	case EMFILE:
		fputs("This process may open no more files.\n", out);
		cure(out, "Raise the limit that `ulimit -n` shows.");
		return true;
	case ENFILE:
		fputs("The whole system may open no more files.\n", out);
		cure(out,
		     "End some programs, or raise fs.file-max with sysctl.");
		return true;
	case ENOMEM:
		fputs("Memory ran out, or a limit such as `ulimit -v` was met.\n",
		      out);
		cure(out,
		     "For load and --engine user, smaller --tables need less.");
		return true;
	}
	return false;
}

/* Say why opening the device failed. */
static void unusable(FILE *out, const struct machine *machine)
{
	bool usual = !strcmp(machine->device, DEFAULT_DEVICE);
	int error = machine->device_error;

	if (!error || (usual && error != ENOTTY && changing(out, machine)))
		return;
	if (usual && machine->state == MODULE_ABSENT && error != ENOTTY)
		not_loaded(out, machine);
	else if (denied(error) && geteuid() != 0)
		no_permission(out, machine);
	else
		cannot_open(out, machine);
}

static bool cannot_build(FILE *out, const struct machine *machine)
{
	return wsl2(out, machine) || no_headers(out, machine);
}

/* With a module for this kernel at hand, nothing needs to be built. */
static bool module_fits(const struct machine *machine)
{
	return !machine->module.error &&
	       !strcmp(machine->module.release, machine->release);
}

/* The causes are printed in the order in which they must be cured. */
void diagnose_machine(FILE *out, const struct machine *machine)
{
	/* Without files or memory, the other checks may have gone wrong too. */
	if (diagnose_shortage(out, machine->device_error))
		return;
	if (machine->device_error != EACCES)
		contained(out, machine);
	if (machine->state == MODULE_ABSENT &&
	    !modules_forbidden(out, machine)) {
		if (!module_fits(machine))
			cannot_build(out, machine);
		no_module(out, machine);
		other_kernel(out, machine);
		signature(out, machine);
	}
	unusable(out, machine);
}

void diagnose_no_module(FILE *out, const struct machine *machine)
{
	no_module(out, machine);
	if (!machine->module.path[0] && !contained(out, machine))
		cannot_build(out, machine);
}

static bool not_allowed(FILE *out, const struct machine *machine,
			const char *subcommand)
{
	return contained(out, machine) || modules_forbidden(out, machine) ||
	       not_root(out, subcommand);
}

static bool load_refused(FILE *out, const struct machine *machine, int error)
{
	switch (error) {
	case EPERM: /* Lockdown gives this too. */
	case ENOSYS:
		return not_allowed(out, machine, "load") ||
		       signature(out, machine);
	case EKEYREJECTED:
	case ENOKEY:
		return signature(out, machine);
	case ENOMEM:
		fputs("There is too little free memory for the tables.\n", out);
		cure(out, "Choose smaller ones with --tables.");
		return true;
	case EINTR:
		fputs("A signal stopped the load, and nothing was loaded.\n",
		      out);
		cure(out, "Run it again.  Smaller --tables are built sooner.");
		return true;
	case EMFILE:
	case ENFILE:
		return diagnose_shortage(out, error);
	case EEXIST:
		fputs("The module is loaded already.\n", out);
		cure(out, "To change it, first run: sudo %s unload",
		     program_invocation_name);
		return true;
	}
	return false;
}

void diagnose_load(FILE *out, const struct machine *machine, int error)
{
	if (load_refused(out, machine, error))
		return;
	if (other_kernel(out, machine))
		cannot_build(out, machine);
	else
		fputs("The kernel's log says why: sudo dmesg | tail\n", out);
}

void diagnose_unload(FILE *out, const struct machine *machine, int error)
{
	if (error == EWOULDBLOCK) {
		fputs("The device is still open.\n", out);
		cure(out, "To see who has it: sudo fuser -v " DEFAULT_DEVICE);
	} else if (!denied(error) || !not_allowed(out, machine, "unload")) {
		fputs("The kernel's log may say why: sudo dmesg | tail\n", out);
	}
}

void diagnose_device(const char *path, int error)
{
	struct machine machine;

	if (diagnose_shortage(stderr, error))
		return;
	machine_inspect(&machine, path, NULL);
	machine.device_error = error;
	unusable(stderr, &machine);
	print_line(stderr, "For a closer look, run: %s doctor",
		   program_invocation_name);
	fputs("To do without the device, give a board and --engine user.\n",
	      stderr);
}
