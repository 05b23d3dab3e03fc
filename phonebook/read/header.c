#include "phonebook/read/header.h"

#include "phonebook/grammar/label.h"
#include "phonebook/grammar/number.h"
#include "text/fields.h"
#include "text/words.h"

/* Roles, and flags on them, that settle_names replaces once the whole header is seen. */
enum {
	bare_name = HEADER_UNKNOWN + 1,
	bare_contact,
	continental = 0x40, /* beside "Vorname" or "Prénom", "Name" or "Nom" is the surname */
	loosely = 0x80,     /* the heading has other words too */
};

static const char phone_words[] =
    "tel|phone|phones|phonenumber|phoneno|cellphone|homephone|workphone|mobilephone|*telephone*|"
    "mobile|cell|gsm|fax*|pager*|telex|landline|whatsapp|*telefon*|nrtel|kom|komork*|"
    "stacjonarn*|faks*|teleks|mobil|mobilfunk*|mobiltel|mobilnummer|handy|handyn*|"
    "natel|festnetz*|telefax|telnr|*rufnummer|funkruf|portable|fixe|cellulaire|telecopi*|"
    "radiomessagerie|teleavertisseur|bipeur";

/*
 * The headings of Outlook, Thunderbird and Google, and those that people type, in English, Polish,
 * German and French, without accents, as patterns of text/words.h.  The first entry that fits
 * counts.
 */
static const struct meaning {
	uint8_t role;
	const char *whole; /* the heading is one of these, */
	const char *words; /* or has one of these */
} meanings[] = {
    {HEADER_COUNTRY_CODE,
     "countrycode|phonecountry|phonecountrycode|mobilecountrycode|countrycallingcode|callingcode|"
     "countrydial*code|countryprefix|isd|isdcode|intcode|intlcode|intlprefix|internationalcode|"
     "internationalprefix|internationaldial*code|kodkraju|kierunkowykraju|landervorwahl|"
     "landesvorwahl|indicatifpays",
     ""},
    {HEADER_AREA_CODE,
     "areacode|dialcode|diallingcode|dialingcode|kierunkowy|numerkierunkowy|nrkierunkowy|vorwahl|indicatif",
     ""},
    {HEADER_NOTE,
     "note|notes|comment|comments|description|uwagi|notatki|komentarz|opis|notizen|bemerkung|remarques",
     ""},
    {HEADER_PREFIX, "nameprefix|salutation|anrede|civilite", ""},
    {HEADER_SUFFIX, "suffix|namesuffix|sufiks|suffixe", ""},
    {HEADER_TITLE,
     "title|jobtitle|organizationtitle|position|tytul|stanowisko|arbeitstitel|titre|fonction", ""},
    {HEADER_DEPARTMENT, "department|organizationdepartment|dzial|abteilung", ""},
    {HEADER_BIRTHDAY,
     "birthday|dateofbirth|birthdate|urodziny|dataurodzenia|geburtstag|datedenaissance", ""},
    {HEADER_BIRTH_YEAR, "birthyear|urodzinyrok|geburtsjahr|anneedenaissance", ""},
    {HEADER_BIRTH_MONTH, "birthmonth|urodzinymiesiac|geburtsmonat|moisdenaissance", ""},
    {HEADER_WEBSITE, "website|websitevalue|webpage|url|www|stronawww|webseite|siteweb", ""},
    {HEADER_LABEL, "", "type|label|typ|etykieta|rodzaj|bezeichnung|libelle"},
    {HEADER_OTHER, "",
     "yomi|phoneti*|fonetyczn*|prefix|suffix|id|"
     "pesel|nip|regon|iban|konto|konta|account|compte|birthday|date|data|postal|zip|code|kod|box|"
     "carrier|operator|model|identyfikacyjny|ewidencyjny|identification|organisationsnr|plz|"
     "postleitzahl|zipcode|postcode|regierungsnr|sozialversicherungsnr"},
    {HEADER_EXTENSION, "dw", "ext|extn|extension|wew|wewn|wewnetrzny|durchwahl"},
    {HEADER_PHONE,
     "callback|isdn|rnis|ttytdd|wywolaniezwrotne|contactnumber|contactno|numerkontaktowy|"
     "nrkontaktowy|homenumber|worknumber|businessnumber|othernumber|numerdomowy|numersluzbowy|"
     "numerprywatny",
     phone_words},
    {HEADER_MAYBE_PHONE,
     "number|numbers|numer|numery|nr|no|home|work|office|business|other|dom|praca|biuro|domowy|"
     "sluzbowy|prywatny|inny|nummer|privat|dienstlich|geschaftlich|ruckmeldung|numero|domicile|"
     "travail|rappel",
     "*phone|phone*|mobil*|tel*|cell*"},
    {HEADER_ORDINAL, "lp|lfdnr", ""},
    {DRAFT_EMAIL,
     "email|mail|emailvalue|emailaddress|primaryemail|adresemail|podstawowyemail|emailwartosc|"
     "emailadresse|primareemailadresse|emailwert|courriel|adressedemessagerie|adressedecourrier|"
     "adresseemail|adresseemailprincipale|adresseelectroniqueprincipale|emailvaleur",
     ""},
    {DRAFT_NICKNAME, "nickname|nick|pseudonim|przydomek|spitzname|surnom", ""},
    {DRAFT_COMPANY,
     "company|companyname|organization|organisation|organizationname|firma|nazwafirmy|organizacja|"
     "organizacjanazwa|firmaorganizacja|instytucja|firmenname|unternehmen|organisationname|societe|"
     "entreprise|organisationnom|nazwaorganizacji|namederorganisation|organisationsname|"
     "nomdelorganisation|nomdelentreprise|nomdelasociete",
     ""},
    {DRAFT_MIDDLE_NAME,
     "middlename|additionalname|drugieimie|weiterevornamen|zweitervorname|deuxiemeprenom", ""},
    {DRAFT_SURNAME_FIRST,
     "surnameandname|surnamename|lastfirst|lastnamefirstname|namevorname|nachnamevorname|"
     "nameundvorname|nomprenom|nometprenom",
     "nazwisko i imi*|nazwisko imi*"},
    {DRAFT_FULL_NAME,
     "displayname|contactname|nameandsurname|namesurname|firstandlastname|nazwawyswietlana|"
     "wyswietlananazwa|anzeigename|vorundnachname|vornamenachname|vornamename|nomcomplet|"
     "nomaafficher|prenomnom|prenometnom",
     "full name|imie i nazwisk*|imiona i nazwisk*|imie nazwisk*"},
    {DRAFT_SURNAME, "last|lname|nazwiska",
     "surname*|last name*|family name|nazwisko|nachname|familienname|nom de famille"},
    {DRAFT_NAME, "forename|first|fname|imiona", "first name*|given name*|imie"},
    {DRAFT_NAME + continental, "", "vorname|vornamen|prenom|prenoms"},
    {bare_name, "", "name|nazwa|nom"},
    {bare_contact, "contact|kontakt|person|osoba", ""},
    {HEADER_MAYBE_EMAIL, "", "e mail|courriel"},
};

static const char *const no_name =
    "no heading is known to mean a name; if a column holds names, head it Name, First Name, Last "
    "Name, Surname, Imię, Nazwisko, Vorname, Nachname, Prénom or Nom";
static const char *const no_surname =
    "no column is known to hold surnames; if one does, put Surname in its heading";
static const char *const twins = "two columns hold the same kind of name, and only the first "
                                 "counts; if tables stand side by side, put one under the other";

static bool is_personal(unsigned role)
{
	return role <= DRAFT_SURNAME_FIRST || role == bare_name;
}

static unsigned look_up(struct span cell)
{
	char room[label_most_bytes];

	/* An apostrophe marks a value, for a spreadsheet. */
	if (cell.length == 0 || cell.length > label_most_bytes || cell.text[0] == '\'')
		return HEADER_UNKNOWN;
	if (span_is(cell, "#"))
		return HEADER_ORDINAL;

	const struct span heading = label_spell(cell, room);

	for (size_t i = 0; i < sizeof meanings / sizeof meanings[0]; i++) {
		const unsigned role = meanings[i].role;

		if (words_are(heading, meanings[i].whole))
			return role;
		if (!words_have(heading, meanings[i].words))
			continue;
		if (role == HEADER_OTHER && words_have(heading, phone_words))
			return HEADER_ABOUT_PHONE;
		return is_personal(role & ~(unsigned)continental) &&
		               !words_are(heading, meanings[i].words)
		           ? role | loosely
		           : role;
	}
	return HEADER_UNKNOWN;
}

static bool has(const struct header *header, int role)
{
	return memchr(header->roles, role, header->columns) != NULL;
}

static bool has_whole_name(const struct header *header)
{
	return has(header, DRAFT_FULL_NAME) || has(header, DRAFT_SURNAME_FIRST);
}

static bool has_name(const struct header *header)
{
	return has_whole_name(header) || has(header, DRAFT_NAME) || has(header, DRAFT_SURNAME);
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
	settle_loose(header, DRAFT_SURNAME_FIRST, has_name(header));
	settle_loose(header, DRAFT_FULL_NAME, has_name(header));
	settle_loose(header, DRAFT_SURNAME, has_whole_name(header));
	settle_loose(header, DRAFT_NAME, has_whole_name(header));

	const bool name = has(header, DRAFT_NAME), surname = has(header, DRAFT_SURNAME);
	const bool means_surname = is_continental && !surname;
	const unsigned otherwise = surname && !name ? DRAFT_NAME : DRAFT_FULL_NAME;

	settle_loose(header, bare_name, has_name(header) && !means_surname);
	if (name && !surname && !has_whole_name(header) &&
	    (has(header, bare_name) ? !means_surname : has(header, HEADER_UNKNOWN)))
		header->doubt = no_surname;
	recast(header, bare_name, means_surname ? DRAFT_SURNAME : otherwise, HEADER_OTHER);
	recast(header, bare_contact, has_name(header) ? (int)HEADER_MAYBE_PHONE : DRAFT_FULL_NAME,
	       HEADER_MAYBE_PHONE);
	if (has_whole_name(header) && has(header, DRAFT_NAME) != has(header, DRAFT_SURNAME))
		recast(header, name ? DRAFT_NAME : DRAFT_SURNAME, HEADER_OTHER, HEADER_OTHER);
}

/* With no "Phone", the last "No." or "Home" holds the numbers, unless it may count rows. */
static void settle_phones(struct header *header)
{
	header->has_phone = has(header, HEADER_PHONE);
	for (size_t i = header->columns; i-- > 0 && !header->has_phone;) {
		if (header->roles[i] == HEADER_MAYBE_PHONE &&
		    (i > 0 || !has(header, HEADER_UNKNOWN))) {
			header->roles[i] = HEADER_PHONE;
			header->has_phone = true;
		}
	}
	/* An office's list may have nothing but extensions. */
	if (!header->has_phone && has(header, HEADER_EXTENSION)) {
		recast(header, HEADER_EXTENSION, HEADER_PHONE, HEADER_PHONE);
		header->has_phone = true;
	}
	for (size_t i = 0; i < header->columns; i++)
		header->known += header->roles[i] <= HEADER_EXTENSION;
}

bool header_is_value(struct span cell)
{
	span_take(&cell, "'");
	return number_measure(cell).digits > 0;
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
		has_number |= header_is_value(field.span);
		has_gap |= field.span.length > 0 && filled <= header->columns;
		if (is_personal(role) && has(header, (int)role))
			header->doubt = twins;
		header->roles[header->columns++] = (uint8_t)role;
		header->is_too_wide = header->columns == header_most_columns && !fields.done;
	}
	header->is_wordy = filled > 1 && !has_number;
	settle_names(header, is_continental);
	settle_phones(header);
	/* A contact may hold labels such as "Mobile", but hardly the headings of a name as well. */
	header->is_unmistakable = name_signs >= 2 && header->known >= 3 && !has_gap && !has_number;
	if (!has_name(header) && (!has(header, DRAFT_COMPANY) || has(header, HEADER_UNKNOWN)))
		header->doubt = no_name;
	return (has_name(header) || has(header, DRAFT_COMPANY)) && header->known >= 2;
}
