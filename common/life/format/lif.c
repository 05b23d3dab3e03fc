#include "life/format/lif.h"

#include "life/format/syntax.h"

/* Where the next row of a block starts. */
struct corner {
	int64_t x;
	int64_t y;
};

static bool has_version(struct span line, const char *version)
{
	return syntax_take(&line, "#Life") && syntax_take(&line, version);
}

bool lif_is_header(struct span line)
{
	return has_version(line, "1.05") || has_version(line, "1.06");
}

/* A place that is out of reach stays so, but becomes safe to count on from. */
static struct corner corner_at(int64_t x, int64_t y)
{
	return (struct corner){MIN(x, PLANE_REACH), MIN(y, PLANE_REACH + world_centre_row)};
}

static bool parse_place(struct span line, struct corner *place, struct error *error)
{
	if (!syntax_read_place(line, &place->x, &place->y))
		return error_set(error, 0, "a place must be two whole numbers, such as -1 2");
	*place = corner_at(place->x, place->y);
	return true;
}

static bool read_row(struct span row, struct corner *corner, struct pattern *pattern,
                     struct error *error)
{
	for (size_t at = 0; at < row.length; at++) {
		if (!span_is_one_of(row.text[at], ".*Oo"))
			return syntax_refuse_cell(span_after(row, at), "a cell: use * and .",
			                          error);
		if (row.text[at] != '.' &&
		    !pattern_add(pattern, corner->x + (int64_t)at, corner->y, 1, error))
			return false;
	}
	corner->y++;
	return true;
}

/* As in Golly, an empty line is no row: a row of one dot stands for an empty one. */
static bool take_line(const struct input *input, bool is_list, struct corner *corner,
                      struct pattern *pattern, struct error *error)
{
	struct span line = span_trim(input->line);

	if (syntax_take_remark(&line, "#R"))
		return pattern_read_rule(pattern, line, error);
	if (span_is(line, "#N"))
		return pattern_read_rule(pattern, span_of("Life"), error);
	if (syntax_take_remark(&line, "#P")) {
		*corner = (struct corner){0};
		return line.length == 0 || parse_place(line, corner, error);
	}
	if (syntax_is_remark(line))
		return true;
	if (!is_list)
		return read_row(line, corner, pattern, error);
	return parse_place(line, corner, error) &&
	       pattern_add(pattern, corner->x, corner->y, 1, error);
}

bool lif_read(struct input *input, struct pattern *pattern, struct error *error)
{
	const bool is_list = has_version(input->line, "1.06");
	struct corner corner = {0};
	enum source_status status;

	input->line_is_held = !lif_is_header(input->line);
	if (!pattern_open(pattern, error))
		return false;
	if (input->line_is_held) {
		corner = corner_at(input->preamble.block_x, input->preamble.block_y);
		if (!input_take_noted_rule(input, pattern, error))
			return false;
	}
	while ((status = input_next_line(input, error)) == SOURCE_OK && !lif_is_header(input->line))
		if (!take_line(input, is_list, &corner, pattern, error))
			return false;
	input->line_is_held = status == SOURCE_OK;
	return status != SOURCE_FAILED;
}
