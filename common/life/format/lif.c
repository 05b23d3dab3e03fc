/* Reads Life 1.05, which draws blocks of cells at given places, and Life 1.06, a list of cells. */
#include "life/format/readers.h"

/* Where the next row of a block starts. */
struct corner {
	int64_t x;
	int64_t y;
};

static bool has_version(struct span line, const char *version)
{
	return lines_take(&line, "#Life") && lines_take(&line, version);
}

bool lif_is_header(struct span line)
{
	return has_version(line, "1.05") || has_version(line, "1.06");
}

static bool parse_place(struct span line, struct corner *place, struct error *error)
{
	const bool has_x = lines_take_number(&line, &place->x);

	if (!lines_take(&line, ","))
		lines_take(&line, ";");
	if (!has_x || !lines_take_number(&line, &place->y) || span_trim(line).length > 0)
		return error_set(error, 0, "a place must be two whole numbers, such as -1 2");
	/* Still out of reach, but safe to count on from. */
	place->x = MIN(place->x, PLANE_REACH);
	place->y = MIN(place->y, PLANE_REACH + pattern_centre_row);
	return true;
}

static bool read_row(struct span row, struct corner *corner, struct pattern *pattern,
                     struct error *error)
{
	for (size_t at = 0; at < row.length; at++) {
		if (!span_is_one_of(row.text[at], ".*Oo"))
			return lines_refuse_cell(span_after(row, at), "a cell: use * and .", error);
		if (row.text[at] != '.' &&
		    !pattern_add(pattern, corner->x + (int64_t)at, corner->y, 1, error))
			return false;
	}
	corner->y++;
	return true;
}

/* As in Golly, an empty line is no row: a row of one dot stands for an empty one. */
static bool take_line(const struct reader *reader, bool is_list, struct corner *corner,
                      struct pattern *pattern, struct error *error)
{
	struct span line = span_trim(reader->line);

	if (lines_take_remark(&line, "#R"))
		return lines_read_rule(reader, line, pattern, error);
	if (span_is(line, "#N"))
		return lines_read_rule(reader, span_of("Life"), pattern, error);
	if (lines_take_remark(&line, "#P")) {
		*corner = (struct corner){0};
		return line.length == 0 || parse_place(line, corner, error);
	}
	if (lines_is_remark(line))
		return true;
	if (!is_list)
		return read_row(line, corner, pattern, error);
	return parse_place(line, corner, error) &&
	       pattern_add(pattern, corner->x, corner->y, 1, error);
}

bool lif_read(struct reader *reader, struct pattern *pattern, struct error *error)
{
	const bool is_list = has_version(reader->line, "1.06");
	struct corner corner = {0};
	enum source_status status;

	reader->line_is_held = false;
	if (!pattern_open(pattern, 0, 0, error))
		return false;
	while ((status = lines_next(reader, error)) == SOURCE_OK && !lif_is_header(reader->line))
		if (!take_line(reader, is_list, &corner, pattern, error))
			return false;
	reader->line_is_held = status == SOURCE_OK;
	return status != SOURCE_FAILED;
}
