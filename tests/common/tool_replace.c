/* tool_replace FILE: replaces the file by what comes on stdin. */
#include "cli/cli.h"
#include "cli/output.h"

int main(int argc, char **argv)
{
	cli_start("tool_replace");

	FILE *const stream = cli_output_open(argv[argc - 1]);

	for (int byte; (byte = getchar()) != EOF;)
		putc(byte, stream);
	cli_output_commit();
	return cli_finish();
}
