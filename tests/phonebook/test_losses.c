/*
 * Nothing is lost in silence.  Seeded books are made of contacts that each have a surname and a
 * number of their own, and each must come out with both, or have a warning at one of its lines.
 */
#include "random/splitmix.h"
#include "tests/check_main.h"
#include "tests/phonebook/memory_book.h"

#include <stdio.h>

enum { most_contacts = 6, most_lines = 256, books = 4000 };

struct planted {
	char surname[16], number[16]; /* either may be empty */
	size_t first_line, last_line;
};

static struct {
	uint64_t seed;
	struct buffer text;
	size_t lines;
	struct planted contacts[most_contacts];
	size_t count;
	size_t header_line; /* a warning there covers the names of all its rows */
	bool warned[most_lines];
} made;

static bool one_in(unsigned count)
{
	return splitmix_next(&made.seed) % count == 0;
}

#define PICK(array) (array)[splitmix_next(&made.seed) % COUNT(array)]

static struct planted *plant(void)
{
	struct planted *const contact = &made.contacts[made.count++];

	*contact = (struct planted){.first_line = made.lines + 1};
	if (!one_in(8))
		snprintf(contact->surname, sizeof contact->surname, "Łoś%c", 'a' + (int)made.count);
	if (!one_in(4) || contact->surname[0] == '\0')
		snprintf(contact->number, sizeof contact->number, "555 10%d", (int)made.count);
	return contact;
}

/* In the pattern, $ stands for the surname, @ for the number, and a comma for the separator. */
static void add(const char *pattern, struct planted *contact, char separator)
{
	for (const char *at = pattern; *at != '\0'; at++) {
		if (*at == '$' || *at == '@')
			buffer_add_string(&made.text,
			                  *at == '$' ? contact->surname : contact->number);
		else
			buffer_add_byte(&made.text, (char)(*at == ',' ? separator : *at));
		made.lines += *at == '\n';
	}
	if (contact != NULL)
		contact->last_line = made.lines;
}

static void make_text(size_t count)
{
	static const char *const lines[] = {"Jan $ @\n",
	                                    "$: @\n",
	                                    "@ Jan $\n",
	                                    "\"$\" - tel. @\n",
	                                    "Anna\tMaria\t$\t@\n",
	                                    "\n# Praca\nJan $ @ # dom\n",
	                                    "Mobile $ @\r\n",
	                                    "1. Jan $ work @\n",
	                                    "- $ @\n"};

	while (made.count < count)
		add(PICK(lines), plant(), ',');
}

static void make_table(size_t count)
{
	/* Each header is followed by rows of its shape. */
	static const char *const tables[][5] = {
	    {"Name,Surname,Phone\n", "Jan,$,@\n", "# 2,$,@\n", "\"Jan\nAdam\",$,'@\n", "Jan $ @\n"},
	    {"", "Jan,$,@\n", "$,@\n", "Jan,$,@,Radom\n", "Name,$,@\n"},
	    {"Lp.,Nazwisko,Imię,Tel.\n", "1,$,Jan,@\n", "#2,$,,@\n", "3.,$,Imię,@\n",
	     ",$,Ewa,,@\n"},
	    {"Name,Phone 1 - Type,Phone 1 - Value,Phone 2 - Type,Notes\n", "$,Mobile,@,Home Fax,\n",
	     "Name $,Work,@,Pager,Surname\n", "$,Mobile,@,Fax,First Name\n", "$,,@,,\"a,\nb\"\n"},
	    {"Vorname,Name,Firma,Handy\n", "Ute,$,,@\n", ",,$,@\n", "Ute,$,Telefon AG,@\n",
	     ",$,,@\n"},
	    {"Prénom,Nom,Portable\n", "Lise,$,@\n", ",$,@\n", "Nom,$,@\n", "Lise,$,@,fixe\n"},
	    {"Nombre,Apellido,Teléfono\n", "Ana,$,@\n", ",$,@\n", "Ana,$,@,Madrid\n", "$,,@\n"},
	    {"Fornavn,Etternavn,Firma,Telefon\n", "Ola,$,,@\n", ",$,AS,@\n", ",,$,@\n", ",$,,@\n"},
	};
	static const char *const starts[] = {"", "", "Lista 2024/2025\n", ",,\n\n", "```csv\n"};
	static const char *const ends[] = {"", "", "```\n", ",,\n"};
	static const char separators[] = {',', ';', '|'};
	const char *const *const table = PICK(tables);
	const char separator = PICK(separators);

	add(PICK(starts), NULL, separator);
	made.header_line = table[0][0] != '\0' ? made.lines + 1 : 0;
	add(table[0], NULL, separator);
	while (made.count < count) {
		if (made.count > 0 && one_in(10))
			add(table[0], NULL, separator);
		add(table[1 + splitmix_next(&made.seed) % 4], plant(), separator);
	}
	add(PICK(ends), NULL, separator);
}

static void make_cards(size_t count)
{
	static const char *const versions[] = {"VERSION:2.1\n", "VERSION:3.0\n", "VERSION:4.0\n"};
	static const char *const names[] = {"N:$;Jan;;;\n",
	                                    "N:$\nFN:Jan $\n",
	                                    "FN:Jan\n $\n",
	                                    "ORG:$;\n",
	                                    "N;QUOTED-PRINTABLE:=\n$;=\n Jan\n",
	                                    "N:Kot;Ewa\nORG:$\nX-ABShowAs:COMPANY\n",
	                                    "N;CHARSET=utf8:$;\n",
	                                    "NICKNAME:$\n"};
	static const char *const others[] = {"", "PHOTO;BASE64:\nAAAA\n\n", "NOTE:a\n b\n",
	                                     "NOTE;QUOTED-PRINTABLE:a=\nb\n"};
	static const char *const numbers[] = {"TEL:@\n", "item1.tel;x=\"a:b\":tel:@\n", "TEL @\n"};
	static const char *const ends[] = {"END:VCARD\n", "END:VCARD\r\n\r\n", "end:vcard\n", ""};

	while (made.count < count) {
		struct planted *const contact = plant();

		add("BEGIN:VCARD\n", contact, ',');
		add(PICK(versions), contact, ',');
		add(PICK(names), contact, ',');
		add(PICK(others), contact, ',');
		if (made.count < count && one_in(4))
			add(one_in(2)
			        ? "AGENT:\nBEGIN:VCARD\nN:$;\nTEL:@\nEND:VCARD\n"
			        : "VERSION:3.0\nAGENT:BEGIN:VCARD\\nFN:$\\nTEL:@\\nEND:VCARD\n",
			    plant(), ',');
		add(PICK(numbers), contact, ',');
		add(PICK(ends), contact, ',');
	}
}

static void note_warning(const char *path, const struct error *warning)
{
	(void)path;
	made.warned[warning->line % most_lines] = true;
}

static bool comes_out(const struct book *book, const char *surname, const char *number)
{
	for (size_t i = 0; i < book->count; i++) {
		const struct contact contact = book_get(book, i);

		if ((strstr(contact.name.text, surname) != NULL ||
		     strstr(contact.surname.text, surname) != NULL) &&
		    strstr(contact.numbers.text, number) != NULL)
			return true;
	}
	return false;
}

static bool is_warned_of(const struct book *book, const struct planted *contact)
{
	for (size_t line = contact->first_line; line <= contact->last_line; line++)
		if (made.warned[line])
			return true;
	return made.header_line > 0 && made.warned[made.header_line] &&
	       (contact->number[0] == '\0' || comes_out(book, "", contact->number));
}

START_TEST(every_contact_comes_out_or_is_warned_of)
{
	static void (*const makers[])(size_t) = {make_text, make_table, make_cards};
	size_t planted = 0, whole = 0;

	for (uint64_t seed = 0; seed < books; seed++) {
		struct reader reader = {.warn = note_warning};
		struct source source;

		memset(&made, 0, sizeof made);
		made.seed = seed;
		makers[_i](1 + (size_t)(seed % most_contacts));
		ck_assert(
		    source_from_memory(&source, made.text.bytes, made.text.length, &reader.error));
		ck_assert_msg(read_book(&reader, &source), "%s", reader.error.message);
		for (size_t i = 0; i < made.count; i++, planted++) {
			const struct planted *const contact = &made.contacts[i];

			if (comes_out(&reader.book, contact->surname, contact->number))
				whole++;
			else if (!is_warned_of(&reader.book, contact))
				ck_abort_msg("line %zu is lost from:\n%.*s", contact->first_line,
				             (int)made.text.length, made.text.bytes);
		}
		source_close(&source);
		reader_free(&reader);
		buffer_free(&made.text);
	}
	/* Warning of everything would not do. */
	ck_assert_uint_gt(whole, planted * 3 / 4);
}
END_TEST

void add_tests(TCase *tests)
{
	memory_book_start();
	tcase_add_loop_test(tests, every_contact_comes_out_or_is_warned_of, 0, 3);
}
