#include "board/rule.h"

#include <ctype.h>
#include <strings.h>

static const char *parse_counts(const char *text, uint16_t *counts)
{
	for (*counts = 0; *text >= '0' && *text <= '8'; text++)
		*counts |= (uint16_t)(1 << (*text - '0'));
	return text;
}

bool rule_parse(const char *text, struct rule *rule)
{
	const int first = toupper((unsigned char)text[0]);
	const bool lettered = first == 'B' || first == 'S';
	struct rule parsed;

	if (strcasecmp(text, "Life") == 0) {
		*rule = RULE_CONWAY;
		return true;
	}
	text = parse_counts(text + lettered, first == 'B' ? &parsed.born : &parsed.survives);
	if (*text == '/')
		text++;
	else if (!lettered)
		return false;
	if (lettered && toupper((unsigned char)*text++) != (first == 'B' ? 'S' : 'B'))
		return false;
	if (*parse_counts(text, first == 'B' ? &parsed.survives : &parsed.born) != '\0')
		return false;
	*rule = parsed;
	return true;
}

static char *spell_counts(char *text, char letter, uint16_t counts)
{
	*text++ = letter;
	for (int count = 0; count <= 8; count++)
		if ((counts >> count & 1) != 0)
			*text++ = (char)('0' + count);
	return text;
}

struct rule_text rule_spell(struct rule rule)
{
	struct rule_text spelled = {""};
	char *const slash = spell_counts(spelled.text, 'B', rule.born);

	*slash = '/';
	spell_counts(slash + 1, 'S', rule.survives);
	return spelled;
}
