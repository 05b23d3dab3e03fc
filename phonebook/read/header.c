#include "phonebook/grammar/grammar.h"
#include "phonebook/letter.h"
#include "phonebook/read/table.h"
#include "text/fields.h"

#include <ctype.h>

/* Roles, and flags on them, that settle_names replaces once the whole header is seen. */
enum {
	bare_name = HEADER_UNKNOWN + 1,
	bare_contact,
	continental = 0x40, /* beside "Vorname" or "Prénom", "Name" or "Nom" is the surname */
	loosely = 0x80,     /* the heading has other words too */
};

/* A longer cell is a sentence. */
enum { heading_bytes = 64 };

/*
 * The headings of Outlook, Thunderbird and Google, and those that people type, in English, Polish,
 * German and French, without accents or spaces.  The first entry that fits counts.
 */
static const struct meaning {
	uint8_t role;
	const char *whole; /* the heading is one of these, */
	const char *words; /* or has one of these as whole words, where * stands for more letters */
} meanings[] = {
    {HEADER_OTHER,
     "note|notes|comment|comments|description|uwagi|notatki|komentarz|opis|notizen|bemerkung|remarques",
     "type|label|typ|etykieta|rodzaj|bezeichnung|libelle|yomi|phoneti*|fonetyczn*|prefix|suffix|id|"
     "pesel|nip|regon|iban|konto|konta|account|compte|birthday|date|data|postal|zip|code|kod|box|"
     "carrier|operator|model|identyfikacyjny|ewidencyjny|identification|organisationsnr|plz|"
     "postleitzahl|zipcode|regierungsnr|sozialversicherungsnr"},
    {HEADER_PHONE,
     "callback|isdn|rnis|ttytdd|wywolaniezwrotne|contactnumber|contactno|numerkontaktowy|"
     "nrkontaktowy|homenumber|worknumber|businessnumber|othernumber|numerdomowy|numersluzbowy|"
     "numerprywatny",
     "tel|phone|phones|phonenumber|phoneno|cellphone|homephone|workphone|mobilephone|*telephone*|"
     "mobile|cell|gsm|fax*|pager*|telex|landline|whatsapp|ext|extension|*telefon*|nrtel|kom|komork*|"
     "stacjonarn*|faks*|teleks|wew|wewnetrzny|mobil|mobilfunk*|mobiltel|mobilnummer|handy|handyn*|"
     "natel|festnetz*|telefax|telnr|*rufnummer|durchwahl|funkruf|portable|fixe|cellulaire|telecopi*|"
     "radiomessagerie|teleavertisseur|bipeur"},
    {HEADER_MAYBE_PHONE,
     "number|numbers|numer|numery|nr|no|home|work|office|business|other|dom|praca|biuro|domowy|"
     "sluzbowy|prywatny|inny|nummer|privat|dienstlich|geschaftlich|ruckmeldung|numero|domicile|"
     "travail|rappel",
     "*phone|phone*|mobil*|tel*|cell*"},
    {HEADER_ORDINAL, "lp|lfdnr", ""},
    {CONTACT_EMAIL,
     "email|mail|emailvalue|emailaddress|primaryemail|adresemail|podstawowyemail|emailwartosc|"
     "emailadresse|primareemailadresse|emailwert|courriel|adressedemessagerie|adressedecourrier|"
     "adresseemail|adresseemailprincipale|adresseelectroniqueprincipale|emailvaleur",
     ""},
    {CONTACT_NICKNAME, "nickname|nick|pseudonim|przydomek|spitzname|surnom", ""},
    {CONTACT_COMPANY,
     "company|companyname|organization|organisation|organizationname|firma|nazwafirmy|organizacja|"
     "organizacjanazwa|firmaorganizacja|instytucja|firmenname|unternehmen|organisationname|societe|"
     "entreprise|organisationnom|nazwaorganizacji|namederorganisation|organisationsname|"
     "nomdelorganisation|nomdelentreprise|nomdelasociete",
     ""},
    {CONTACT_MIDDLE_NAME,
     "middlename|additionalname|drugieimie|weiterevornamen|zweitervorname|deuxiemeprenom", ""},
    {CONTACT_SURNAME_FIRST,
     "surnameandname|surnamename|lastfirst|lastnamefirstname|namevorname|nachnamevorname|"
     "nameundvorname|nomprenom|nometprenom",
     "nazwiskoiimi*|nazwiskoimi*"},
    {CONTACT_FULL_NAME,
     "displayname|contactname|nameandsurname|namesurname|firstandlastname|nazwawyswietlana|"
     "wyswietlananazwa|anzeigename|vorundnachname|vornamenachname|vornamename|nomcomplet|"
     "nomaafficher|prenomnom|prenometnom",
     "fullname|imieinazwisk*|imionainazwisk*|imienazwisk*"},
    {CONTACT_SURNAME, "last|lname|nazwiska",
     "surname*|lastname*|familyname|nazwisko|nachname|familienname|nomdefamille"},
    {CONTACT_NAME, "forename|first|fname|imiona", "firstname*|givenname*|imie"},
    {CONTACT_NAME + continental, "", "vorname|vornamen|prenom|prenoms"},
    {bare_name, "", "name|nazwa|nom"},
    {bare_contact, "contact|kontakt|person|osoba", ""},
};

static const char *const no_name =
    "no heading is known to mean a name; if a column holds names, head it Name, First Name, Last "
    "Name, Surname, Imię, Nazwisko, Vorname, Nachname, Prénom or Nom";
static const char *const no_surname =
    "no column is known to hold surnames; if one does, put Surname in its heading";
static const char *const twins = "two columns hold the same kind of name, and only the first "
                                 "counts; if tables stand side by side, put one under the other";

struct heading {
	char letters[heading_bytes];
	bool is_edge[heading_bytes]; /* a word starts or ends before that letter */
	size_t length;
};

static struct heading spell_plainly(struct span cell)
{
	struct heading heading = {.is_edge = {true}};

	for (bool after_small = false; cell.length > 0;) {
		const unsigned char byte = (unsigned char)cell.text[0];
		const wchar_t letter = letter_take(&cell).plain;
		const bool is_letter = letter >= L'a' && letter <= L'z';

		/* A capital starts a word too, as in "HomePhone". */
		heading.is_edge[heading.length] |= !is_letter || (after_small && isupper(byte));
		after_small = islower(byte);
		if (is_letter)
			heading.letters[heading.length++] = (char)letter;
	}
	heading.is_edge[heading.length] = true;
	return heading;
}

/* How many letters of the heading the first fitting item of the list covers, or 0. */
static size_t find_words(const struct heading *heading, struct span list)
{
	for (; list.length > 0; span_take(&list, "|")) {
		const bool any_start = span_take(&list, "*");
		const struct span item = span_take_until(&list, "*|");
		const bool any_end = span_take(&list, "*");

		for (size_t at = 0, end = item.length; end <= heading->length; at++, end++) {
			if ((!any_start && !heading->is_edge[at]) ||
			    !span_equals(item, (struct span){heading->letters + at, item.length}))
				continue;
			while (any_end && !heading->is_edge[end])
				end++;
			if (heading->is_edge[end])
				return end - at;
		}
	}
	return 0;
}

static bool is_personal(unsigned role)
{
	return role <= CONTACT_SURNAME_FIRST || role == bare_name;
}

static unsigned look_up(struct span cell)
{
	/* An apostrophe marks a value, for a spreadsheet. */
	if (cell.length == 0 || cell.length >= heading_bytes || cell.text[0] == '\'')
		return HEADER_UNKNOWN;
	if (span_is(cell, "#"))
		return HEADER_ORDINAL;

	const struct heading heading = spell_plainly(cell);
	const struct span letters = {heading.letters, heading.length};
	const struct span phone_words = span_of(meanings[1].words);

	for (size_t i = 0; heading.length > 0 && i < sizeof meanings / sizeof meanings[0]; i++) {
		const unsigned role = meanings[i].role;
		const size_t found = find_words(&heading, span_of(meanings[i].words));

		if (role == HEADER_OTHER && found > 0 && find_words(&heading, phone_words) > 0)
			return HEADER_ABOUT_PHONE;
		if (found == heading.length || span_is_listed(letters, meanings[i].whole))
			return role;
		if (found > 0)
			return is_personal(role & ~(unsigned)continental) ? role | loosely : role;
	}
	return HEADER_UNKNOWN;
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

/* Of the columns that have `role`, one gets the role `first` and the rest get `others`. */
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
static void settle_loose(struct header *header, unsigned role, bool has_better)
{
	recast(header, role | loosely, has_better || has(header, (int)role) ? HEADER_OTHER : role,
	       HEADER_OTHER);
}

static void settle_names(struct header *header, bool is_continental)
{
	settle_loose(header, CONTACT_SURNAME_FIRST, has_name(header));
	settle_loose(header, CONTACT_FULL_NAME, has_name(header));
	settle_loose(header, CONTACT_SURNAME, has_whole_name(header));
	settle_loose(header, CONTACT_NAME, has_whole_name(header));

	const bool name = has(header, CONTACT_NAME), surname = has(header, CONTACT_SURNAME);
	const bool means_surname = is_continental && !surname;
	const unsigned otherwise = surname && !name ? CONTACT_NAME : CONTACT_FULL_NAME;

	settle_loose(header, bare_name, has_name(header) && !means_surname);
	if (name && !surname && !has_whole_name(header) &&
	    (has(header, bare_name) ? !means_surname : has(header, HEADER_UNKNOWN)))
		header->doubt = no_surname;
	recast(header, bare_name, means_surname ? CONTACT_SURNAME : otherwise, HEADER_OTHER);
	recast(header, bare_contact, has_name(header) ? (int)HEADER_MAYBE_PHONE : CONTACT_FULL_NAME,
	       HEADER_MAYBE_PHONE);
	if (has_whole_name(header) && has(header, CONTACT_NAME) != has(header, CONTACT_SURNAME))
		recast(header, name ? CONTACT_NAME : CONTACT_SURNAME, HEADER_OTHER, HEADER_OTHER);
}

bool header_parse(struct header *header, struct span row, char separator)
{
	struct fields fields = {row, separator, false};
	bool is_continental = false, has_gap = false, has_number = false;
	size_t name_signs = 0, filled = 0;

	memset(&header->columns, 0, sizeof *header - sizeof header->roles);
	if (number_is_within(row, separator) && !number_has_date(row))
		return false;
	for (struct field field; fields_next(&fields, &field) && !header->is_too_wide;) {
		/* A remark does not change what the column is, in "Phone (with country code)". */
		struct span remark = field.span;
		unsigned role = look_up(span_take_until(&remark, "("));

		role = role == HEADER_PHONE || remark.length == 0 ? role : look_up(field.span);
		is_continental |= (role & continental) != 0;
		role &= ~(unsigned)continental;
		name_signs += is_personal(role) ? 2 : role >= loosely;
		filled += field.span.length > 0;
		has_number |= number_fills(field.span, 1);
		has_gap |= field.span.length > 0 && filled <= header->columns;
		if (is_personal(role) && has(header, (int)role))
			header->doubt = twins;
		header->roles[header->columns++] = (uint8_t)role;
		header->is_too_wide = header->columns == header_most_columns && !fields.done;
	}
	header->is_wordy = filled > 1 && !has_number;
	settle_names(header, is_continental);
	/* With no "Phone", the last "No." or "Home" holds the numbers, unless it may count rows. */
	header->has_phone = has(header, HEADER_PHONE);
	for (size_t i = header->columns; i-- > 0;) {
		if (header->roles[i] == HEADER_MAYBE_PHONE && !header->has_phone &&
		    (i > 0 || !has(header, HEADER_UNKNOWN)))
			header->roles[i] = HEADER_PHONE;
		header->has_phone |= header->roles[i] == HEADER_PHONE;
		header->known += header->roles[i] <= HEADER_MAYBE_PHONE;
	}
	/* A contact may hold labels such as "Mobile", but hardly the headings of a name as well. */
	header->is_unmistakable = name_signs >= 2 && header->known >= 3 && !has_gap && !has_number;
	if (!has_name(header) && (!has(header, CONTACT_COMPANY) || has(header, HEADER_UNKNOWN)))
		header->doubt = no_name;
	return (has_name(header) || has(header, CONTACT_COMPANY)) && header->known >= 2;
}
