// SPDX-License-Identifier: GPL-2.0-only
/* tileshift doctor: find out why the device cannot be used. */

#include "command.h"
#include "system/diagnose.h"

static void print_facts(const struct machine *machine)
{
	static const char *const states[] = {
		[MODULE_ABSENT] = "no",
		[MODULE_COMING] = "not yet",
		[MODULE_LIVE] = "yes",
		[MODULE_GOING] = "being unloaded",
	};
	const char *module = machine->module.path;

	printf("kernel: %s\n", machine->release);
	printf("headers: %s\n", machine->headers ? "yes" : "no");
	print_line(stdout, "module: %s", *module ? module : "none found");
	printf("loaded: %s\n", states[machine->state]);
	print_line(stdout, "device: %s", machine->device);
	putchar('\n');
}

static int doctor_run(const struct options *options,
		      int argc __attribute__((unused)),
		      char **argv __attribute__((unused)))
{
	struct machine machine;

	machine_inspect(&machine, options->engine.device, NULL);
	print_facts(&machine);
	if (machine.device_error) {
		diagnose_machine(stdout, &machine);
		return EXIT_NO_DEVICE;
	}
	puts("The device answers, and you may use it.");
	return EXIT_OK;
}

const struct command doctor_command = {
	.name = "doctor",
	.summary = "Say why the device cannot be used, and what to do",
	.about =
		"Say why the device cannot be used, and what to do.  It changes nothing.  Run\n"
		"it as the user who has the trouble, without sudo.\n",
	.example = "  tileshift doctor\n",
	.common = TAKES_DEVICE,
	.run = doctor_run,
};
