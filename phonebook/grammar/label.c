#include "phonebook/grammar/label.h"

#include "phonebook/letter.h"
#include "text/words.h"

#include <ctype.h>
#include <sys/param.h>

/* No label beside a number is longer.  Looking further would make a long cell quadratic. */
static const size_t most_word_bytes = 16;

/* In English, Polish, German and French.  The last row has the words that say nothing more. */
static const struct {
	const char *type, *words;
} types[] = {
    {"CELL", "mob|mobil*|cell|cellphone|cellular|cellulaire|gsm|kom|komork*|handy*|natel|portable"},
    {"HOME",
     "home|homephone|personal|private|dom|domowy|prywatny|privat|privee|domicile|personnel"},
    {"WORK", "work|workphone|business|office|company|praca|biuro|sluzbowy|firmy|firma|dienstlich|"
             "geschaftlich|arbeit|buro|bureau|travail|professionnel|professionnelle|societe"},
    {"FAX", "fax*|faks*|telefax|telecopi*"},
    {"PAGER", "pager*|bipeur|funkruf"},
    {"CAR", "car|autotelefon|voiture"},
    {"ISDN", "isdn|rnis"},
    {"OTHER", "other|inny|weiteres|autre"},
    {"MAIN", "main|glowny|haupttelefon"},
    {"PREF", "primary|podstawowy|primare|principal|principale"},
    {NULL,
     "tel|ph|phone*|telephone*|telefon*|number*|numer*|nummer|nr|no|nrtel|telnr|*rufnummer|value|"
     "wartosc|wert|valeur|contact|kontakt*|e|mail|email|courriel|address|adres|adresse|de|"
     "messagerie|secondary|dodatkowy|with|country|area|code"},
};

struct span label_spell(struct span text, char room[label_most_bytes])
{
	size_t length = 0;

	while (text.length > 0 && length < label_most_bytes) {
		const unsigned char byte = (unsigned char)text.text[0];
		const wchar_t plain = letter_take(&text).plain;

		room[length++] = (char)(isupper(byte)                    ? byte
		                        : plain >= L'a' && plain <= L'z' ? plain
		                                                         : ' ');
	}
	return (struct span){room, length};
}

bool label_is_word(struct span word)
{
#define WORD(literal)                          \
	{                                      \
		(literal), sizeof(literal) - 1 \
	}
	static const struct span words[] = {
	    WORD("tel"),  WORD("phone"),       WORD("telephone"), WORD("telefon"),
	    WORD("mob"),  WORD("mobile"),      WORD("mobil"),     WORD("cell"),
	    WORD("kom"),  WORD("komórka"),     WORD("handy"),     WORD("portable"),
	    WORD("home"), WORD("dom"),         WORD("domowy"),    WORD("privat"),
	    WORD("work"), WORD("office"),      WORD("praca"),     WORD("służbowy"),
	    WORD("fax"),  WORD("faks"),        WORD("pager"),     WORD("landline"),
	    WORD("ph"),   WORD("cellphone"),   WORD("whatsapp"),  WORD("festnetz"),
	    WORD("fixe"), WORD("stacjonarny"), WORD("business"),  WORD("private"),
	    WORD("gsm"),  WORD("iphone"),      WORD("tel/fax"),   WORD("tél"),
	    WORD("büro"), WORD("arbeit")};
#undef WORD

	/* This runs for every line of a book, so the length and the first letter come first. */
#pragma GCC unroll 40
	for (size_t i = 0; i < sizeof words / sizeof words[0]; i++)
		if (word.length == words[i].length && (word.text[0] | 0x20) == words[i].text[0] &&
		    span_starts_with(word, words[i].text))
			return true;
	return false;
}

/* What "(h)", "M:" and the like stand for; or else NULL. */
static const char *expand_initial(struct span word)
{
	static const char *const words[] = {"home", "work", "office", "mobile", "cell", "fax"};
	const char *const end = span_take(&word, "(") ? ")" : ":";

	for (size_t i = 0; word.length == 2 && i < sizeof words / sizeof words[0]; i++)
		if ((word.text[0] | 0x20) == words[i][0] && word.text[1] == *end)
			return words[i];
	return NULL;
}

bool label_is_written(struct span word)
{
	if (expand_initial(word) != NULL)
		return true;
	word.length -= word.length > 0 && span_end(word)[-1] == ':';

	const int closing = span_take(&word, "(") ? ')' : span_take(&word, "[") ? ']' : 0;

	if (closing != 0 && (word.length == 0 || word.text[--word.length] != closing))
		return false;
	while (word.length > 0 && span_is_one_of(span_end(word)[-1], ".:"))
		word.length--;
	return label_is_word(word);
}

struct span label_take_first(struct span *number)
{
	struct span start = {number->text, MIN(number->length, most_word_bytes)};

	if (start.length == 0 || span_is_digit(start.text[0]))
		return span_of("");

	struct span label = span_take_until(&start, " :");

	label.length += span_take(&start, ":");

	struct span rest = span_after(*number, label.length);

	if (!label_is_written(label) || (rest = span_trim(rest)).length == 0 ||
	    !span_is_one_of(rest.text[0], "0123456789+(*"))
		return span_of("");
	*number = rest;
	return label;
}

struct span label_take_last(struct span *number)
{
	struct span rest = *number;

	if (rest.length == 0 || span_is_digit(span_end(rest)[-1]))
		return span_of("");
	while (rest.length > 0 && span_end(rest)[-1] != ' ')
		if (number->length - --rest.length == most_word_bytes)
			return span_of("");

	const struct span label = span_after(*number, rest.length);

	if (!label_is_written(label))
		return span_of("");
	while (rest.length > 0 && span_is_one_of(span_end(rest)[-1], " -,"))
		rest.length--;
	if (rest.length == 0)
		return span_of("");
	*number = rest;
	return label;
}

const char *label_find_type(struct span spelled)
{
	size_t i = 0;

	while (types[i].type != NULL && !words_have(spelled, types[i].words))
		i++;
	return types[i].type;
}

static bool has_unknown_word(struct span spelled)
{
	for (; spelled.length > 0; span_take(&spelled, " ")) {
		const struct span word = span_take_until(&spelled, " ");
		bool is_known = word.length == 0;

		for (size_t i = 0; i < sizeof types / sizeof types[0] && !is_known; i++)
			is_known = words_have(word, types[i].words);
		if (!is_known)
			return true;
	}
	return false;
}

void label_add_own_type(struct buffer *parameters, struct span label)
{
	struct span rest = label;
	const bool is_quoted = span_take_until(&rest, ",;:").length < label.length;

	buffer_add_string(parameters, is_quoted ? ";TYPE=\"X-" : ";TYPE=X-");
	for (size_t i = 0; i < label.length; i++)
		buffer_add_byte(parameters, (char)(label.text[i] == '"'           ? '\''
		                                   : (uint8_t)label.text[i] < ' ' ? ' '
		                                                                  : label.text[i]));
	buffer_add_string(parameters, is_quoted ? "\"" : "");
}

static bool has_other_script(struct span label)
{
	while (label.length > 0)
		if (letter_take(&label).place == 0)
			return true;
	return false;
}

void label_add_types(struct buffer *parameters, struct span label)
{
	if (label.length == 0)
		return;
	if (expand_initial(label) != NULL)
		label = span_of(expand_initial(label));

	char room[label_most_bytes];
	const struct span spelled = label_spell(label, room);

	for (size_t i = 0; types[i].type != NULL; i++) {
		if (words_have(spelled, types[i].words)) {
			buffer_add_string(parameters, ";TYPE=");
			buffer_add_string(parameters, types[i].type);
		}
	}
	if (has_unknown_word(spelled) || has_other_script(label))
		label_add_own_type(parameters, label);
}
