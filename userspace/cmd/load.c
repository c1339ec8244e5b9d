// SPDX-License-Identifier: GPL-2.0-only
/* tileshift load: put the module into the running kernel. */

#include <sys/stat.h>

#include "command.h"
#include "system/diagnose.h"

static u64 timeout_ms;

static bool load_option(int letter __attribute__((unused)), const char *value)
{
	return option_number("--timeout-ms", value, 1, UINT_MAX, &timeout_ms);
}

static int insert(const struct module_file *file, const char *tables)
{
	char parameters[64] = "";
	int length = 0;

	if (tables)
		length = snprintf(parameters, sizeof(parameters), "tables=%s ",
				  tables);
	if (timeout_ms)
		snprintf(parameters + length, sizeof(parameters) - length,
			 "timeout_ms=%u", (unsigned int)timeout_ms);
	return module_load(file, parameters);
}

/*
 * Check that the device has its node.  `echo > /dev/tileshift` before the load
 * leaves a plain file there, which the kernel does not replace.
 */
static int check_node(struct machine *machine)
{
	struct stat node;

	if (stat(DEFAULT_DEVICE, &node) || S_ISCHR(node.st_mode))
		return EXIT_OK;
	fflush(stdout);
	machine_inspect(machine, DEFAULT_DEVICE, NULL);
	diagnose_machine(stderr, machine);
	return EXIT_NO_DEVICE;
}

static int loaded_already(struct machine *machine)
{
	puts("The module is loaded already.");
	return check_node(machine);
}

static int load_run(const struct options *options, int argc, char **argv)
{
	const char *path = argc ? argv[0] : NULL;
	/*
	 * With no file or setting asked for, any loaded module is good enough.
	 */
	bool any_will_do = !path && !options->tables && !timeout_ms;
	struct machine machine;
	int error;

	if (argc > 1 || (path && !*path)) {
		complain("load takes the path of one module, or none");
		return EXIT_BAD_INPUT;
	}
	module_settle();
	machine_inspect(&machine, DEFAULT_DEVICE, path);
	if (machine.state == MODULE_LIVE && any_will_do)
		return loaded_already(&machine);
	if (machine.module.error) {
		complain("there is no module to load");
		diagnose_no_module(stderr, &machine);
		return path ? EXIT_BAD_INPUT : EXIT_NO_DEVICE;
	}

	error = -insert(&machine.module, options->tables);
	/* Another loader got in first, and the kernel has waited for it. */
	if (error == EEXIST && any_will_do)
		return loaded_already(&machine);
	if (error) {
		complain("cannot load %s: %s", machine.module.path,
			 strerror(error));
		diagnose_load(stderr, &machine, error);
		return EXIT_NO_DEVICE;
	}
	print_line(stdout, "Loaded %s.", machine.module.path);
	return check_node(&machine);
}

static const struct option load_options[] = {
	{ "timeout-ms", required_argument, NULL, 't' },
	{},
};

const struct command load_command = {
	.name = "load",
	.summary = "Load the module into the running kernel",
	.operands = "[MODULE]",
	.about =
		"Load the module into the running kernel, as root.  Without a path, it takes\n"
		"the tileshift.ko of the source tree that this program was built in, else the\n"
		"installed module, else ./tileshift.ko.\n",
	.help = "  --timeout-ms N        the time limit of searches that ask for none\n",
	.example = "  sudo tileshift load --tables medium --timeout-ms 30000\n",
	.common = TAKES_TABLES,
	.options = load_options,
	.option = load_option,
	.run = load_run,
};
