#include "life/board/rule.h"

#include "life/board/hensel.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

/* The cells that count as neighbours, with an octal digit for each row. */
enum { moore = 0757, hexagonal = 0653, von_neumann = 0252 };

/* The letter that ends a rule.  Each neighbourhood is spelled in preference to those after it. */
static const struct shape {
	const char *letter;
	unsigned neighbours;
} shapes[] = {{"", moore}, {"V", von_neumann}, {"H", hexagonal}};

enum { shape_count = sizeof shapes / sizeof shapes[0] };

static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* For a dead and a live cell, and each count of neighbours, a bit for each letter that gives life.
 */
struct terms {
	unsigned letters[2][9];
};

static unsigned every_letter(int count)
{
	return count % 8 == 0 ? 1 : (1U << strlen(hensel_letters(count))) - 1;
}

static void give_life(struct rule *rule, unsigned neighbourhood, bool lives)
{
	rule->table[neighbourhood / 64] |= (uint64_t)lives << neighbourhood % 64;
}

static int count_cells(unsigned cells)
{
	/* The counts of 0 to 7, two bits each.  Not every x86-64 has an instruction for it. */
	const unsigned counts = 0xe994;

	return (int)((counts >> 2 * (cells & 7) & 3) + (counts >> 2 * (cells >> 3 & 7) & 3) +
	             (counts >> 2 * (cells >> 6) & 3));
}

static struct rule from_counts(unsigned neighbours, const unsigned counts[2])
{
	struct rule rule = {0};

	for (unsigned cells = 0; cells < rule_neighbourhoods; cells++)
		give_life(&rule, cells,
		          counts[(cells & rule_centre) != 0] >> count_cells(cells & neighbours) &
		              1);
	return rule;
}

/* Whether the rule depends only on how many of those neighbours live. */
static bool find_counts(struct rule rule, unsigned neighbours, unsigned counts[2])
{
	counts[0] = counts[1] = 0;
	for (unsigned cells = 0; cells < rule_neighbourhoods; cells++)
		counts[(cells & rule_centre) != 0] |= (unsigned)rule_gives_life(&rule, cells)
		                                      << count_cells(cells & neighbours);
	return rule_equals(rule, from_counts(neighbours, counts));
}

struct rule rule_life_like(unsigned born, unsigned survives)
{
	return from_counts(moore, (unsigned[]){born, survives});
}

bool rule_is_life_like(struct rule rule, unsigned *born, unsigned *survives)
{
	unsigned counts[2];
	const bool is_life_like = find_counts(rule, moore, counts);

	*born = counts[0];
	*survives = counts[1];
	return is_life_like;
}

static struct rule from_terms(unsigned neighbours, const struct terms *terms)
{
	struct rule rule = {0};

	for (unsigned cells = 0; cells < rule_neighbourhoods; cells++) {
		const int count = count_cells(cells & neighbours);
		const unsigned letters = terms->letters[(cells & rule_centre) != 0][count];

		if (letters != 0)
			give_life(&rule, cells, letters >> hensel_place(cells & neighbours) & 1);
	}
	return rule;
}

/* Whether the rule is isotropic: the same when turned or mirrored. */
static bool find_terms(struct rule rule, struct terms *terms)
{
	*terms = (struct terms){0};
	for (unsigned cells = 0; cells < rule_neighbourhoods; cells++)
		if (rule_gives_life(&rule, cells))
			terms->letters[(cells & rule_centre) != 0][count_cells(cells & moore)] |=
			    1U << hensel_place(cells);
	return rule_equals(rule, from_terms(moore, terms));
}

/* Takes what follows a count, such as "-ai", and returns the letters that it means. */
static unsigned take_letters(const char **text, int count)
{
	const char *const known = hensel_letters(count);
	const bool minus = **text == '-';
	unsigned letters = 0;

	*text += minus;
	for (const char *at; **text != '\0' && (at = strchr(known, tolower((unsigned char)**text)));
	     ++*text)
		letters |= 1U << (at - known);
	return minus || letters == 0 ? every_letter(count) & ~letters : letters;
}

/* Takes one half of a rule.  Returns its B or S in upper case, or 0 if it has none. */
static int take_half(const char **text, unsigned neighbours, unsigned letters[9])
{
	const int first = toupper((unsigned char)**text);
	const int letter = first == 'B' || first == 'S' ? first : 0;

	*text += letter != 0;
	while (**text >= '0' && **text <= '0' + count_cells(neighbours)) {
		const int count = *(*text)++ - '0';

		letters[count] |=
		    neighbours == moore ? take_letters(text, count) : every_letter(count);
	}
	return letter;
}

static bool parse_halves(const char *text, const struct shape *shape, struct rule *rule)
{
	struct terms read = {0}, terms = {0};
	const int first = take_half(&text, shape->neighbours, read.letters[0]);
	const bool has_slash = *text == '/' || *text == '_';

	text += has_slash;

	const int second = take_half(&text, shape->neighbours, read.letters[1]);
	const bool born_first = first == 'B' || second == 'S';

	if (strcasecmp(text, shape->letter) != 0 || (first == 0 ? !has_slash : first == second))
		return false;
	memcpy(terms.letters[0], read.letters[!born_first], sizeof terms.letters[0]);
	memcpy(terms.letters[1], read.letters[born_first], sizeof terms.letters[1]);
	*rule = from_terms(shape->neighbours, &terms);
	return true;
}

/* A MAP is the table in base 64, with only those cells in its index that the shape has. */
static bool parse_map(const char *text, const struct shape *shape, struct rule *rule)
{
	const unsigned used = shape->neighbours | rule_centre;
	const size_t digits = ((1U << count_cells(used)) + 5) / 6;

	if (strncasecmp(text, "MAP", 3) != 0)
		return false;
	text += 3;
	if (strspn(text, base64) != digits ||
	    (text[digits] != '\0' && strcmp(text + digits, "==") != 0))
		return false;
	*rule = (struct rule){0};
	for (unsigned cells = 0; cells < rule_neighbourhoods; cells++) {
		unsigned index = 0;

		for (int bit = 8; bit >= 0; bit--)
			if ((used >> bit & 1) != 0)
				index = index << 1 | (cells >> bit & 1);
		give_life(rule, cells,
		          (strchr(base64, text[index / 6]) - base64) >> (5 - index % 6) & 1);
	}
	return true;
}

static bool parse_two_states(const char *text, struct rule *rule)
{
	if (strcasecmp(text, "Life") == 0)
		text = "B3/S23";
	for (const struct shape *shape = shapes; shape < shapes + shape_count; shape++)
		if (parse_halves(text, shape, rule) || parse_map(text, shape, rule))
			return true;
	return false;
}

static bool ends_with(const char *text, const char *end)
{
	return strlen(text) >= strlen(end) &&
	       strcasecmp(text + strlen(text) - strlen(end), end) == 0;
}

static const char *tell_fault(const char *text)
{
	const int first = toupper((unsigned char)text[0]);
	const bool has_number = first != 0 && isdigit((unsigned char)text[1]);

	if (ends_with(text, "Investigator"))
		return "is an Investigator rule, which is not supported";
	if (first == 'R' && has_number)
		return "is a Larger than Life rule, which is not supported";
	if (first == 'W' && has_number)
		return "is one of Wolfram's rules for a row, which are not supported";
	if (strncasecmp(text, "MAP", 3) == 0)
		return "is not a MAP of 6, 22 or 86 digits in base 64";
	if (strchr(text, '/') != strrchr(text, '/'))
		return "is a Generations rule, which is not supported";
	if (isalpha(first) && !has_number && strchr(text, '/') == NULL)
		return "would need a rule table, which is not supported";
	return "is not like B36/S23, B2-a/S12, B2/S34H or B13/S012V";
}

bool rule_parse(const char *text, struct rule *rule, int *states, struct error *error)
{
	static const struct {
		const char *name;
		int states;
	} suffixes[] = {{"", 2}, {"History", 7}, {"Super", 26}};
	char name[256] = "";
	size_t length = 0;

	/* Golly ignores spaces.  What fills the buffer is longer than any rule. */
	for (const char *at = text; *at != '\0' && length < sizeof name - 1; at++)
		if (*at != ' ')
			name[length++] = *at;
	for (size_t i = 0; i < sizeof suffixes / sizeof suffixes[0]; i++) {
		char stem[sizeof name] = "";

		if (length == sizeof name - 1 || !ends_with(name, suffixes[i].name))
			continue;
		snprintf(stem, sizeof stem, "%.*s", (int)(length - strlen(suffixes[i].name)), name);
		if (parse_two_states(stem, rule)) {
			*states = suffixes[i].states;
			return true;
		}
	}
	return error_set(error, 0, "the rule %.200s %s", text, tell_fault(name));
}

/* Lists the letters or, where that is shorter, a minus and the others. */
static char *spell_letters(char *text, int count, unsigned letters)
{
	const unsigned others = every_letter(count) & ~letters;

	if (others == 0)
		return text;
	if (__builtin_popcount(others) + 1 < __builtin_popcount(letters)) {
		*text++ = '-';
		letters = others;
	}
	for (const char *letter = hensel_letters(count); letters != 0; letter++, letters >>= 1)
		if ((letters & 1) != 0)
			*text++ = *letter;
	return text;
}

static struct rule_text spell_terms(const struct terms *terms, const struct shape *shape)
{
	struct rule_text spelled = {""};
	char *text = spelled.text;

	for (int alive = 0; alive <= 1; alive++) {
		text = stpcpy(text, alive ? "/S" : "B");
		for (int count = 0; count <= 8; count++) {
			if (terms->letters[alive][count] != 0) {
				*text++ = (char)('0' + count);
				text = spell_letters(text, count, terms->letters[alive][count]);
			}
		}
	}
	*text = shape->letter[0];
	return spelled;
}

static struct rule_text spell_map(struct rule rule)
{
	struct rule_text spelled = {"MAP"};

	for (unsigned first = 0; first < rule_neighbourhoods; first += 6) {
		unsigned digit = 0;

		for (unsigned cells = first; cells < first + 6; cells++)
			digit = digit << 1 |
			        (cells < rule_neighbourhoods && rule_gives_life(&rule, cells));
		spelled.text[3 + first / 6] = base64[digit];
	}
	return spelled;
}

struct rule_text rule_spell(struct rule rule)
{
	struct terms terms;
	unsigned counts[2];

	for (const struct shape *shape = shapes; shape < shapes + shape_count; shape++) {
		if (!find_counts(rule, shape->neighbours, counts))
			continue;
		for (int alive = 0; alive <= 1; alive++)
			for (int count = 0; count <= 8; count++)
				terms.letters[alive][count] =
				    (counts[alive] >> count & 1) * every_letter(count);
		return spell_terms(&terms, shape);
	}
	return find_terms(rule, &terms) ? spell_terms(&terms, shapes) : spell_map(rule);
}
