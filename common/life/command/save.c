#include "life/command/save.h"

#include "cli/cli.h"
#include "cli/output.h"
#include "text/source.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_stdout(const struct run_options *options)
{
	return strcmp(options->out, "-") == 0;
}

/* Somebody who forgot OUT has named the input here, and must not lose it. */
static void guard_against_loss(const struct run_options *options)
{
	const size_t header_bytes = 128;
	struct stat status;
	struct source source;
	struct error error;

	if (stat(options->out, &status) == -1 || !S_ISREG(status.st_mode) || status.st_size == 0)
		return;
	if (!source_open(&source, options->out, &error))
		cli_abort(options->out, &error);

	const size_t length = source_fill(&source, header_bytes);
	const bool noted = writer_noted_seed((struct span){source.next, length});

	source_close(&source);
	if (!noted)
		cli_fail("%s: a random board would replace this file; to start from it, run "
		         "`%s %" PRIu64 " %s OUT`, or to replace it, add --force",
		         options->out, getprogname(), options->steps, options->out);
}

static void refuse_binary_on_terminal(const struct run_options *options, int descriptor)
{
	if (isatty(descriptor) && writer_is_image(options->format))
		cli_fail("a binary image is not written to a terminal; redirect it, name a file, "
		         "or use -F rle or -F cells");
}

void save_check(const struct run_options *options)
{
	if (is_stdout(options))
		refuse_binary_on_terminal(options, STDOUT_FILENO);
	else if (options->in == NULL && !options->force)
		guard_against_loss(options);
}

void save_open(struct save *save, const struct run_options *options, const uint64_t *seed)
{
	if (save->writer.stream != NULL)
		return;
	save->writer = (struct writer){cli_output_open(options->out), options->format,
	                               is_stdout(options) ? NULL : seed};
	refuse_binary_on_terminal(options, fileno(save->writer.stream));
}

bool save_needs_camera(const struct run_options *options, const struct world *world)
{
	return writer_is_image(options->format) ||
	       (options->format != WRITER_COUNT && world->plane == NULL &&
	        picture_is_scaled(options->scale));
}

static void put(struct save *save, const struct world *world)
{
	struct error error;

	if (!writer_put(&save->writer, world, &error))
		cli_abort(NULL, &error);
	/* The next program in a pipe should not have to wait for the next board. */
	fflush(save->writer.stream);
	cli_output_check();
	if (!save->has_warned && writer_overflows_golly(&save->writer, world)) {
		cli_warn("this RLE has places past 2^31, which Golly would wrap; macrocell (-F mc) "
		         "keeps them");
		save->has_warned = true;
	}
}

static int64_t scale_place(int64_t place, struct scale scale)
{
	return (place / scale.cells - (place % scale.cells < 0)) * scale.pixels;
}

/* A pattern on the plane stays one, and has no window. */
static void put_scaled_plane(struct save *save, const struct world *world, struct scale scale)
{
	const struct box live = world_bounds(world);
	struct world scaled = {
	    .memory = world->memory, .settings = world->settings, .generation = world->generation};
	struct error error;

	if (!box_holds(box_grown((struct box){0}, PLANE_REACH / scale.pixels), live))
		cli_fail("-z: live cells would lie past the limit of 2^62 cells from the origin");
	if ((!box_is_empty(live) && !picture_take(world, live, scale, &scaled.board, &error)) ||
	    !world_open(&scaled, scale_place(live.left, scale), scale_place(live.top, scale),
	                &error))
		cli_abort("-z", &error);
	put(save, &scaled);
	world_free(&scaled);
}

void save_world(struct save *save, const struct run_options *options, struct camera *camera,
                const struct world *world)
{
	if (save_needs_camera(options, world))
		put(save, &(struct world){.memory = world->memory,
		                          .board = *camera_shoot(camera, world),
		                          .settings = world->settings,
		                          .generation = world->generation});
	else if (options->format != WRITER_COUNT && picture_is_scaled(options->scale))
		put_scaled_plane(save, world, options->scale);
	else
		put(save, world);
}
