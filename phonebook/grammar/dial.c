#include "phonebook/grammar/grammar.h"

#include <ctype.h>

/* The country codes of ITU-T E.164 are 1 and 7, these, and otherwise three digits long. */
static const char two_digit_codes[] = "20 27 30 31 32 33 34 36 39 40 41 43 44 45 46 47 48 49 51 52 "
                                      "53 54 55 56 57 58 60 61 62 63 64 65 66 81 82 84 86 90 91 92 "
                                      "93 94 95 98";

/* Before fewer digits than this, what could be a country code is more likely an area code. */
static const size_t long_national_keys = 8;

static struct dial with_code(struct dial dial)
{
	const char start[] = {dial.keys[0], dial.keys[1], '\0'};
	const size_t length = strstr(two_digit_codes, start) != NULL ? 2 : 3;

	dial.code = strnlen(dial.keys, span_is_one_of(start[0], "17") ? 1 : length);
	dial.national = dial.code + (dial.keys[dial.code] == '0');
	return dial;
}

struct dial dial_parse(struct span number)
{
	struct dial dial = {.code = 0};
	const struct span start = span_take_until(&number, "0123456789*#");
	const bool is_international = span_take(&number, "00") || span_has(start, '+');
	bool paused = false;

	for (size_t i = 0, count = 0; i < number.length; i++) {
		const unsigned char byte = (unsigned char)number.text[i];

		if (count + 3 > sizeof dial.keys)
			return (struct dial){.code = 0};
		/* Capitals may be keys, as in 1-800-TAXI, but small letters make a remark. */
		if (count >= number_full_digits && (islower(byte) || byte == ',' || byte == ';')) {
			paused = true;
		} else if (isalnum(byte) || byte == '*' || byte == '#') {
			if (paused)
				dial.keys[count++] = 'x';
			dial.keys[count++] = (char)tolower(byte);
			paused = false;
		}
	}
	dial.national = dial.keys[0] == '0';
	return is_international ? with_code(dial) : dial;
}

/* A number with no + may still start with its country code. */
static struct dial reread(struct dial dial)
{
	const struct dial coded = with_code(dial);
	const bool is_long = strlen(coded.keys + coded.national) >= long_national_keys;

	return is_long && dial.keys[0] != '0' ? coded : dial;
}

static bool agree(struct dial one, struct dial other, bool wholly)
{
	const size_t length = strlen(one.keys + one.national);

	if (one.code > 0 && other.code > 0 && strncmp(one.keys, other.keys, one.code) != 0)
		return false;
	/* A short number is a service, which has neither a country code nor a trunk prefix. */
	if (length < number_sure_digits)
		return wholly && length > 0 && strcmp(one.keys, other.keys) == 0;
	return strncmp(one.keys + one.national, other.keys + other.national, length + wholly) == 0;
}

bool dial_matches(struct dial one, struct dial other, bool wholly)
{
	return agree(one, other, wholly) || agree(reread(one), other, wholly) ||
	       agree(one, reread(other), wholly);
}
