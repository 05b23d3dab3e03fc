#include "life/format/input.h"

#include "life/format/syntax.h"

enum source_status input_next_line(struct input *input, struct error *error)
{
	if (!input->line_is_held)
		return source_line(input->source, MAX(input_most_line_bytes, input->row_bytes),
		                   &input->line, error);
	input->line_is_held = false;
	return SOURCE_OK;
}

static void note_rule(struct input *input, struct span rule, bool is_for_block)
{
	struct preamble *const preamble = &input->preamble;

	preamble->rule_length = MIN(rule.length, sizeof preamble->rule);
	preamble->rule_line = input->source->line;
	preamble->rule_is_for_block = is_for_block;
	memcpy(preamble->rule, rule.text, preamble->rule_length);
}

static void note_settings(struct preamble *preamble, struct span line, struct pattern *pattern)
{
	for (; line.length > 0; line = span_after(line, 1)) {
		struct span rest = line;

		if (span_take(&rest, "Pos") && syntax_take(&rest, "="))
			preamble->placed = syntax_take_number(&rest, &preamble->x) &&
			                   syntax_take(&rest, ",") &&
			                   syntax_take_number(&rest, &preamble->y);
		else if (span_take(&rest, "Gen") && syntax_take(&rest, "="))
			pattern_read_generation(pattern, rest);
	}
}

void input_note_remark(struct input *input, struct pattern *pattern)
{
	struct preamble *const preamble = &input->preamble;
	struct span line = span_trim(input->line);

	/* In RLE, "#R" gives a position, so the case matters. */
	if (line.length > 3 && memcmp(line.text, "#r", 2) == 0 && span_is_blank(line.text[2]))
		note_rule(input, span_after(line, 3), false);
	else if (syntax_take(&line, "#CXRLE"))
		note_settings(preamble, line, pattern);
	else if (syntax_take_remark(&line, "#P"))
		preamble->has_block |=
		    line.length == 0 ||
		    syntax_read_place(line, &preamble->block_x, &preamble->block_y);
	else if (syntax_take_remark(&line, "#R") && span_has(line, '/') &&
	         preamble->rule_length == 0)
		note_rule(input, line, true);
}

bool input_take_noted_rule(const struct input *input, struct pattern *pattern, struct error *error)
{
	const struct preamble *const preamble = &input->preamble;

	if (pattern_read_rule(pattern, (struct span){preamble->rule, preamble->rule_length}, error))
		return true;
	error->line = preamble->rule_line;
	return false;
}
