/* Rules.  One that is accepted must read back from its own spelling. */
#include "fuzz.h"
#include "life/board/rule.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char *const text = strndup((const char *)data, size);
	struct rule rule;
	struct rule again;
	struct error error;
	int states;

	if (text != NULL && rule_parse(text, &rule, &states, &error)) {
		const struct rule_text spelled = rule_spell(rule);

		if (!rule_parse(spelled.text, &again, &states, &error) || !rule_equals(rule, again))
			abort();
	}
	free(text);
	return 0;
}
