#include "phonebook/read/header.h"

#include "phonebook/letter.h"
#include "phonebook/read/number.h"
#include "phonebook/scan.h"
#include "text/fields.h"

/* Roles that stand only until the whole header is seen. */
enum { bare_name = HEADER_UNKNOWN + 1, bare_contact, loosely = 0x80 };

/* A longer cell is a sentence. */
enum { heading_bytes = 64 };

/* Headings are plain letters, without spaces.  The first entry that fits counts. */
static const struct meaning {
	uint8_t role;
	const char *whole; /* the heading is one of these, */
	const char *word;  /* or has one of these words, */
	const char *part;  /* or contains one of these */
} meanings[] = {
    {HEADER_OTHER, "note|notes|comment|comments|description|uwagi|notatki|komentarz|opis|",
     "type|label|typ|etykieta|rodzaj|yomi|prefix|suffix|id|pesel|nip|regon|iban|konto|konta|"
     "account|birthday|date|data|postal|zip|code|kod|box|carrier|operator|model|"
     "identyfikacyjny|ewidencyjny|",
     "phonetic|fonetyczn|"},
    {HEADER_PHONE,
     "callback|isdn|wywolaniezwrotne|contactnumber|contactno|numerkontaktowy|nrkontaktowy|"
     "homenumber|worknumber|businessnumber|othernumber|numerdomowy|numersluzbowy|numerprywatny|",
     "tel|kom|cell|gsm|fax|faks|pager|telex|teleks|landline|whatsapp|ext|extension|wew|",
     "phone|telefon|mobile|komork|stacjonarn|wewnetrzny|nrtel|"},
    {HEADER_MAYBE_PHONE,
     "number|numbers|numer|numery|nr|no|home|work|office|business|other|"
     "dom|praca|biuro|domowy|sluzbowy|prywatny|inny|",
     "", ""},
    {HEADER_ORDINAL, "lp|", "", ""},
    {CONTACT_EMAIL, "email|mail|emailvalue|emailaddress|primaryemail|adresemail|", "", ""},
    {CONTACT_NICKNAME, "nickname|nick|pseudonim|przydomek|", "", ""},
    {CONTACT_COMPANY,
     "company|companyname|organization|organisation|organizationname|firma|nazwafirmy|"
     "organizacja|instytucja|",
     "", ""},
    {CONTACT_MIDDLE_NAME, "middlename|additionalname|drugieimie|", "", ""},
    {CONTACT_SURNAME_FIRST,
     "nazwiskoiimie|nazwiskoimie|nazwiskoiimiona|surnameandname|surnamename|lastfirst|"
     "lastnamefirstname|",
     "", "nazwiskoiimi|nazwiskoimi|"},
    {CONTACT_FULL_NAME,
     "fullname|displayname|contactname|nameandsurname|namesurname|firstandlastname|"
     "imieinazwisko|imienazwisko|nazwawyswietlana|",
     "", "imieinazwisk|imionainazwisk|imienazwisk|fullname|"},
    {CONTACT_SURNAME, "surname|lastname|familyname|last|lname|nazwisko|nazwiska|", "",
     "nazwisko|surname|lastname|familyname|"},
    {CONTACT_NAME, "firstname|firstnames|givenname|givennames|forename|first|fname|imie|imiona|",
     "imie|", "firstname|givenname|"},
    {bare_name, "name|nazwa|", "name|nazwa|", ""},
    {bare_contact, "contact|kontakt|person|osoba|", "", ""},
};

struct heading {
	char words[heading_bytes + 1]; /* with a space after each */
	char joined[heading_bytes + 1];
};

static void spell_plainly(struct heading *heading, struct span cell)
{
	size_t words = 0, joined = 0;

	*heading = (struct heading){.words = ""};
	while (cell.length > 0) {
		const wchar_t letter = letter_take(&cell).plain;

		if (letter >= L'a' && letter <= L'z')
			heading->words[words++] = heading->joined[joined++] = (char)letter;
		else if (words > 0 && heading->words[words - 1] != ' ')
			heading->words[words++] = ' ';
	}
	if (words > 0 && heading->words[words - 1] != ' ')
		heading->words[words] = ' ';
}

static bool has_word(const char *words, const char *list)
{
	for (const char *space; (space = strchr(words, ' ')) != NULL; words = space + 1)
		if (scan_is_listed(scan_between(words, space), list))
			return true;
	return false;
}

static bool has_part(const char *joined, const char *list)
{
	for (const char *bar; (bar = strchr(list, '|')) != NULL; list = bar + 1)
		for (const char *at = joined; (at = strchr(at, *list)) != NULL; at++)
			if (strncmp(at, list, (size_t)(bar - list)) == 0)
				return true;
	return false;
}

static bool is_personal(unsigned role)
{
	return role <= CONTACT_SURNAME_FIRST || role == bare_name;
}

static uint8_t look_up(struct span cell)
{
	struct heading heading;

	/* An apostrophe marks a value, for a spreadsheet. */
	if (cell.length == 0 || cell.length >= heading_bytes || cell.text[0] == '\'')
		return HEADER_UNKNOWN;
	if (scan_is(cell, "#"))
		return HEADER_ORDINAL;
	spell_plainly(&heading, cell);
	for (size_t i = 0; i < sizeof meanings / sizeof meanings[0]; i++) {
		const struct meaning *const meaning = &meanings[i];

		if (scan_is_listed((struct span){heading.joined, strlen(heading.joined)},
		                   meaning->whole))
			return meaning->role;
		if (has_word(heading.words, meaning->word) ||
		    has_part(heading.joined, meaning->part))
			return is_personal(meaning->role) ? meaning->role | loosely : meaning->role;
	}
	return HEADER_UNKNOWN;
}

/* A remark does not change what the column is, in "Phone (with country code)". */
static uint8_t role_of(struct span cell)
{
	const char *const remark = memchr(cell.text, '(', cell.length);

	if (remark != NULL && look_up(scan_between(cell.text, remark)) == HEADER_PHONE)
		return HEADER_PHONE;
	return look_up(cell);
}

static bool has(const struct header *header, int role)
{
	return memchr(header->roles, role, header->columns) != NULL;
}

static bool has_whole_name(const struct header *header)
{
	return has(header, CONTACT_FULL_NAME) || has(header, CONTACT_SURNAME_FIRST);
}

static bool has_name(const struct header *header)
{
	return has_whole_name(header) || has(header, CONTACT_NAME) || has(header, CONTACT_SURNAME);
}

/* The first column with the role gets another, and any more get the third. */
static void recast(struct header *header, unsigned role, unsigned first, unsigned others)
{
	for (size_t i = 0; i < header->columns; i++) {
		if (header->roles[i] == role) {
			header->roles[i] = (uint8_t)first;
			first = others;
		}
	}
}

/* A heading such as "Imię ucznia" or "Assistant's Name" counts only for want of a better. */
static void settle_loose(struct header *header, unsigned role, bool is_wanted)
{
	recast(header, role | loosely, is_wanted ? role : HEADER_OTHER, HEADER_OTHER);
}

static void settle_names(struct header *header)
{
	settle_loose(header, CONTACT_SURNAME_FIRST, !has_name(header));
	settle_loose(header, CONTACT_FULL_NAME, !has_name(header));
	settle_loose(header, CONTACT_SURNAME,
	             !has_whole_name(header) && !has(header, CONTACT_SURNAME));
	settle_loose(header, CONTACT_NAME, !has_whole_name(header) && !has(header, CONTACT_NAME));
	settle_loose(header, bare_name, !has_name(header) && !has(header, bare_name));

	/* "Name" is the first name where there is only a surname beside it. */
	const bool name = has(header, CONTACT_NAME), surname = has(header, CONTACT_SURNAME);

	recast(header, bare_name, surname && !name ? CONTACT_NAME : CONTACT_FULL_NAME,
	       HEADER_OTHER);
	recast(header, bare_contact, has_name(header) ? HEADER_MAYBE_PHONE : CONTACT_FULL_NAME,
	       HEADER_MAYBE_PHONE);
	if (has_whole_name(header) && has(header, CONTACT_NAME) != surname) {
		recast(header, CONTACT_NAME, HEADER_OTHER, HEADER_OTHER);
		recast(header, CONTACT_SURNAME, HEADER_OTHER, HEADER_OTHER);
	}
}

/* With no sure column of numbers, the last likely one is that.  A first "Nr" may count rows. */
static void settle_phones(struct header *header)
{
	for (size_t i = header->columns; i-- > 0;)
		if (header->roles[i] == HEADER_MAYBE_PHONE && !has(header, HEADER_PHONE) &&
		    (i > 0 || !has(header, HEADER_UNKNOWN)))
			header->roles[i] = HEADER_PHONE;
}

bool header_parse(struct header *header, struct span row, char separator)
{
	struct fields fields = {row, separator, false};

	header->columns = header->known = 0;
	header->has_name = header->has_phone = header->lacks_surname = header->has_twins = false;
	for (struct field field; fields_next(&fields, &field);) {
		if (header->columns == header_most_columns ||
		    (number_is_within(field.span, separator) && !number_has_date(field.span)))
			return false;

		const uint8_t role = role_of(field.span);

		header->has_twins |= is_personal(role) && has(header, role);
		header->roles[header->columns++] = role;
	}
	settle_names(header);
	settle_phones(header);
	for (size_t i = 0; i < header->columns; i++)
		header->known += header->roles[i] <= HEADER_MAYBE_PHONE;
	header->has_name = has_name(header) || has(header, CONTACT_COMPANY);
	header->has_phone = has(header, HEADER_PHONE);
	header->lacks_surname = has(header, CONTACT_NAME) && !has(header, CONTACT_SURNAME) &&
	                        has(header, HEADER_UNKNOWN);
	return header->has_name && header->known >= 2;
}
