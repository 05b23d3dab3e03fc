#include "phonebook/grammar/dial.h"

#include "phonebook/grammar/number.h"

/* The country codes of ITU-T E.164 are 1 and 7, these, and otherwise three digits long. */
static const char two_digit_codes[] = "20 27 30 31 32 33 34 36 39 40 41 43 44 45 46 47 48 49 51 52 "
                                      "53 54 55 56 57 58 60 61 62 63 64 65 66 81 82 84 86 90 91 92 "
                                      "93 94 95 98";

/* What is dialled for a +: in most countries, North America, Japan and Russia. */
static const char *const exit_codes[] = {"00", "011", "010", "810"};

/* What is dialled at home in place of the country code, where that is not just 0. */
static const struct {
	const char *codes, *prefixes;
} trunks[] = {
    {"1", "1"},    {"7", "8"},      {"36", "06"},
    {"39", "39"}, /* Italy has none, and its numbers keep their 0 */
    {"375", "80"}, {"380", "0|80"}, {"370|992|993|998", "8|0"},
};

static const char *const extension_words = "x|ext|extn|extension|w|wew|wewn|int|dw|poste|доб";

/* Before fewer digits than this, what could be a country code is more likely an area code. */
static const size_t long_national_keys = 8;

static size_t code_length(struct span keys)
{
	if (keys.length < 2 || span_is_one_of(keys.text[0], "17"))
		return keys.length > 0;

	const char start[] = {keys.text[0], keys.text[1], '\0'};

	return keys.length == 2 || strstr(two_digit_codes, start) != NULL ? 2 : 3;
}

bool dial_is_country_code(struct span digits)
{
	char padded[] = "0000";

	if (digits.length == 0 || digits.length >= strlen(padded))
		return false;
	memcpy(padded, digits.text, digits.length);
	return code_length(span_of(padded)) == digits.length;
}

static bool is_letter(char sign)
{
	return (unsigned)(sign | 0x20) - 'a' < 26 || sign == number_other_letter;
}

static struct span take_letters(struct span *text)
{
	const char *const start = text->text;

	for (struct span rest = *text; rest.length > 0 && is_letter(number_take_sign(&rest));)
		*text = rest;
	return span_between(start, text->text);
}

/* As in 1-800-TAXI.  Small letters make a remark. */
static bool are_keys(struct span word)
{
	for (size_t i = 0; i < word.length; i++)
		if (word.text[i] < 'A' || word.text[i] > 'Z')
			return false;
	return true;
}

struct parser {
	struct dial dial;
	size_t keys, extension; /* how many so far */
	bool is_paused, is_too_long;
};

static inline void press(struct parser *parser, char key)
{
	struct dial *const dial = &parser->dial;

	parser->is_too_long |= parser->keys + 1 == sizeof dial->keys ||
	                       parser->extension + 2 >= sizeof dial->extension;
	if (parser->is_too_long)
		return;
	if (parser->is_paused)
		dial->extension[parser->extension++] = ',';
	if (parser->extension > 0)
		dial->extension[parser->extension++] = key;
	else
		dial->keys[parser->keys++] = key;
	parser->is_paused = false;
}

static void take_word(struct parser *parser, struct span word)
{
	const bool is_extension = span_is_listed(word, extension_words);
	const bool is_keyed = !is_extension && parser->keys > 0 && are_keys(word);

	for (size_t i = 0; !is_extension && i < word.length; i++) {
		if (is_keyed)
			press(parser, word.text[i]);
		else
			parser->dial.remark =
			    31 * parser->dial.remark + (unsigned char)word.text[i];
	}
	parser->is_paused |= !is_keyed && parser->keys > 0;
}

/* The 0 of "+44 (0)20" is not dialled. */
static void find_code(struct dial *dial, bool has_plus)
{
	const size_t length = strlen(dial->keys);
	/* No number of North America starts with a 1, so 0011 is Australia's way out. */
	const size_t start = strncmp(dial->keys, "0011", 4) == 0 ? 4 : 2;

	if (strncmp(dial->keys, "00", 2) == 0 && length >= start + number_full_digits)
		memmove(dial->keys, dial->keys + start, length - start + 1);
	else if (!has_plus)
		return;
	dial->code = code_length(span_of(dial->keys));

	char *const national = dial->keys + dial->code;

	if (national[0] == '0' && strncmp(dial->keys, "39", 2) != 0)
		memmove(national, national + 1, strlen(national));
}

struct dial dial_parse(struct span number)
{
	struct parser parser = {.keys = 0};
	bool has_plus = false;

	while (number.length > 0) {
		struct span rest = number;
		const char sign = number_take_sign(&rest);

		if (is_letter(sign)) {
			take_word(&parser, take_letters(&number));
			continue;
		}
		number = rest;
		has_plus |= sign == '+' && parser.keys == 0;
		parser.is_paused |= (sign == ',' || sign == ';') && parser.keys > 0;
		if (span_is_digit(sign) || sign == '*' || sign == '#')
			press(&parser, sign);
	}
	if (parser.is_too_long)
		return (struct dial){.code = 0};
	find_code(&parser.dial, has_plus);
	return parser.dial;
}

static bool ends_with(struct span keys, struct span end)
{
	return keys.length >= end.length &&
	       span_equals(span_after(keys, keys.length - end.length), end);
}

static struct span without_zero(struct span keys)
{
	return span_after(keys, span_starts_with(keys, "0"));
}

static const char *trunk_prefixes(struct span code)
{
	for (size_t i = 0; i < sizeof trunks / sizeof trunks[0]; i++)
		if (span_is_listed(code, trunks[i].codes))
			return trunks[i].prefixes;
	return "0";
}

struct span dial_without_trunk(struct span number, struct span code)
{
	/* These two also start numbers, and are a prefix only before ten more digits. */
	const bool is_long = number_measure(number).digits == strlen("12025550100");
	struct span rest = number;

	if (span_is(code, "39") ||
	    !((span_is(code, "1") && is_long && span_take(&rest, "1")) ||
	      (span_is(code, "7") && is_long && span_take(&rest, "8")) ||
	      (span_is(code, "36") && span_take(&rest, "06")) || span_take(&rest, "0")))
		return number;
	while (rest.length > 0 && span_is_one_of(rest.text[0], " -./"))
		rest = span_after(rest, 1);
	return rest;
}

/* Whether the keys are a way to begin a call to a number of that country. */
static bool leads_to(struct span keys, struct span code)
{
	if (keys.length == 0 || span_equals(keys, code) ||
	    span_is_listed(keys, trunk_prefixes(code)))
		return true;
	for (size_t i = 0; i < sizeof exit_codes / sizeof exit_codes[0]; i++) {
		struct span rest = keys;

		if (span_take(&rest, exit_codes[i]) && span_equals(rest, code))
			return true;
	}
	return false;
}

/* A number whose country is known. */
struct abroad {
	struct span code, national;
};

static struct abroad divide(struct span keys, size_t code)
{
	return (struct abroad){{keys.text, code}, span_after(keys, code)};
}

/* Whether the keys, which state no country, reach that number from somewhere. */
static bool reaches(struct span keys, struct abroad number)
{
	return number.national.length >= number_full_digits && ends_with(keys, number.national) &&
	       leads_to((struct span){keys.text, keys.length - number.national.length},
	                number.code);
}

/* Whether `longer` only adds a trunk prefix: a 0, or the 1 before a North American number. */
static bool adds_trunk(struct span longer, struct span keys)
{
	if (longer.length != keys.length + 1 || keys.length < number_full_digits ||
	    !ends_with(longer, keys))
		return false;
	return longer.text[0] == '0' ||
	       (longer.text[0] == '1' && keys.length == strlen("2025550100") &&
	        keys.text[0] >= '2' && keys.text[3] >= '2');
}

bool dial_is_same(const struct dial *one, const struct dial *other)
{
	const struct span keys = span_of(one->keys), others = span_of(other->keys);

	if (keys.length == 0 || strcmp(one->extension, other->extension) != 0)
		return false;
	if (one->code > 0 && other->code > 0)
		return span_equals(keys, others);
	if (one->code > 0)
		return reaches(others, divide(keys, one->code));
	if (other->code > 0)
		return reaches(keys, divide(others, other->code));
	return span_equals(keys, others) || adds_trunk(keys, others) || adds_trunk(others, keys);
}

/* One of them may lack the area code. */
static bool end_alike(struct span one, struct span other)
{
	return one.length > other.length
	           ? other.length >= number_full_digits && ends_with(one, other)
	           : one.length >= number_full_digits && ends_with(other, one);
}

/* Brazil dials a 0 and a carrier's two digits before a number, and Mexico dialled 044. */
static bool adds_carrier(struct span keys, struct abroad number)
{
	return span_is_listed(number.code, "52|55") && span_starts_with(keys, "0") &&
	       number.national.length >= long_national_keys &&
	       keys.length <= number.national.length + strlen("044") &&
	       ends_with(keys, number.national);
}

static bool may_reach(struct span keys, struct abroad number)
{
	const struct span local = without_zero(keys);

	return reaches(keys, number) || adds_carrier(keys, number) ||
	       (local.length >= number_full_digits && ends_with(number.national, local));
}

/* Whether the keys, with no +, hold a country code, and `other` may reach that number. */
static bool may_reach_reread(struct span keys, struct span other)
{
	for (size_t i = 0; i <= sizeof exit_codes / sizeof exit_codes[0]; i++) {
		struct span rest = keys;

		if ((i > 0 && !span_take(&rest, exit_codes[i - 1])) || span_starts_with(rest, "0"))
			continue;

		const struct abroad number = divide(rest, code_length(rest));

		if (number.national.length >= long_national_keys && may_reach(other, number))
			return true;
	}
	return false;
}

static bool starts_alike(struct span sought, struct span saved)
{
	sought = without_zero(sought);
	saved = without_zero(saved);
	return sought.length >= number_sure_digits && saved.length >= sought.length &&
	       memcmp(saved.text, sought.text, sought.length) == 0;
}

bool dial_may_be(const struct dial *sought, const struct dial *saved)
{
	const struct span keys = span_of(sought->keys), others = span_of(saved->keys);
	const struct abroad one = divide(keys, sought->code), other = divide(others, saved->code);

	if (keys.length == 0)
		return false;
	if (sought->code > 0 && strncmp(sought->keys, saved->keys, keys.length) == 0)
		return true;
	if (sought->code > 0 && saved->code > 0)
		return span_equals(one.code, other.code) && end_alike(one.national, other.national);
	if (starts_alike(one.national, other.national))
		return true;
	if (sought->code > 0)
		return may_reach(others, one);
	if (saved->code > 0)
		return may_reach(keys, other);
	return end_alike(without_zero(keys), without_zero(others)) ||
	       may_reach_reread(keys, others) || may_reach_reread(others, keys);
}
