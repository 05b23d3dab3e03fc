#include "life/board/rule.h"

#include <ctype.h>
#include <strings.h>

/* Takes one half of a rule.  Returns its letter in upper case, or 0 if it has none. */
static int take_half(const char **text, uint16_t *counts)
{
	const int first = toupper((unsigned char)**text);
	const int letter = first == 'B' || first == 'S' ? first : 0;

	*text += letter != 0;
	for (*counts = 0; **text >= '0' && **text <= '8'; ++*text)
		*counts |= (uint16_t)(1 << (**text - '0'));
	return letter;
}

bool rule_parse(const char *text, struct rule *rule)
{
	uint16_t counts[2];

	if (strcasecmp(text, "Life") == 0) {
		*rule = RULE_CONWAY;
		return true;
	}

	const int first = take_half(&text, &counts[0]);
	const bool has_slash = *text == '/';

	text += has_slash;

	const int second = take_half(&text, &counts[1]);
	const bool born_first = first == 'B' || second == 'S';

	if (*text != '\0' || (first == 0 ? !has_slash : first == second))
		return false;
	*rule = (struct rule){counts[!born_first], counts[born_first]};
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
