#include "phonebook/letter.h"

#include "text/utf8.h"

#include <limits.h>
#include <wctype.h>

/*
 * The Polish alphabet.  The signs before it, and the few foreign letters that are no accented
 * form of another, stand where ICU's pl collation puts them.
 */
static const wchar_t alphabet[] = L" _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789"
                                  L"aąbɓcćdɖɗeęǝəɛfƒgɣhiıjkƙlłmnńɲŋoóɔpqĸrsśtŧuvʋwxyƴzźżʒþ";

/* How the other Latin letters, in lower case, and typographic signs are typed on any keyboard. */
static const wchar_t spellings[] =
    L" a=ªàáâãäåāăąǎǟǡǻȁȃȧᴀᴬᵃᶏḁẚạảấầẩẫậắằẳẵặ b=ƀƃɓʙᴃᴮᵇᵬᶀḃḅḇ c=çćĉċčƈȼɕᴄᶜḉ d=ðďđƌȡɖɗᴅᴆᴰᵈᵭᶁᶑḋḍḏḑḓ"
    L" e=èéêëēĕėęěȅȇȩɇɛᴇᴱᵉᶒᶓḕḗḙḛḝẹẻẽếềểễệ f=ƒᵮᶂᶠḟ g=ĝğġģǥǧǵɠɡɢʛᴳᵍᶃḡ h=ĥħȟɦɧʜʰᴴḣḥḧḩḫẖ"
    L" i=ìíîïĩīĭįǐȉȋɨɪᴵᵢᵻᶖḭḯỉị j=ĵǰȷɉɟʝʲᴊᴶ k=ķƙǩᴋᴷᵏᶄḱḳḵ l=ĺļľŀłƚȴɫɬɭʟˡᴌᴸᶅḷḹḻḽ m=ɱᴍᴹᵐᵯᶆḿṁṃ"
    L" n=ñńņňŋƞǹȵɲɳɴᴺᵰᶇṅṇṉṋ o=ºòóôõöøōŏőơǒǫǭǿȍȏȫȭȯȱᴏᴼᵒṍṏṑṓọỏốồổỗộớờởỡợ p=ƥᴘᴾᵖᵱᵽᶈṕṗ q=ĸʠ"
    L" r=ŕŗřȑȓɍɼɽɾʀʳᴿᵣᵲᵳᶉṙṛṝṟ s=śŝşšșȿʂˢᵴᶊṡṣṥṧṩẜẝ t=ţťŧƫƭțȶʈᴛᵀᵗᵵṫṭṯṱẗ v=ʋᴠᵛᵥᶌṽṿỽ w=ŵʷᴡᵂẁẃẅẇẉẘ"
    L" u=ùúûüũūŭůűųưǔǖǘǚǜȕȗʉᴜᵁᵘᵤᵾᶙṳṵṷṹṻụủứừửữự x=ˣᶍẋẍ y=ýÿŷƴȳɏʏʸẏẙỳỵỷỹỿ z=źżžƶȥɀʐʑᴢᵶᶎᶻẑẓẕ"
    L" ae=æǣǽᴁ db=ȸ dz=ǆǳʣʥ ff=ﬀ ffi=ﬃ ffl=ﬄ fi=ﬁ fl=ﬂ hv=ƕ ij=ĳ lj=ǉ ll=ỻ ls=ʪ lz=ʫ nj=ǌ oe=œɶ"
    L" oi=ƣ qp=ȹ ss=ß st=ﬅﬆ th=þᵺ ts=ʦ ue=ᵫ n=ŉ '=ʼˈ‘’‛ \"=“”‟ ,=‚ ,,=„ -=‐‑‒–― --=— !=¡ :=ː ^=ˆ"
    L" _=ˍ `=ˋ";

enum { acute = 0x301, breve = 0x306, dot = 0x307, diaeresis = 0x308, horn = 0x31b, ogonek = 0x328 };

/*
 * The letters that have a place of their own, though they may be typed with a separate accent:
 * Polish, Cyrillic, and the Vietnamese ớ, which ICU takes for an ó with a horn.
 */
static const struct {
	wchar_t base, accent, whole;
} compositions[] = {
    {L'a', ogonek, L'ą'},    {L'c', acute, L'ć'},     {L'e', ogonek, L'ę'}, {L'n', acute, L'ń'},
    {L'o', acute, L'ó'},     {L's', acute, L'ś'},     {L'z', acute, L'ź'},  {L'z', dot, L'ż'},
    {L'o', horn, L'ơ'},      {L'ơ', acute, L'ớ'},     {L'и', breve, L'й'},  {L'у', breve, L'ў'},
    {L'е', diaeresis, L'ё'}, {L'і', diaeresis, L'ї'},
};

/* Describing a character takes a while, so that is done once. */
enum { remembered_characters = 0x10000 };
static struct letter remembered[remembered_characters];

static uint8_t place_of(wchar_t character)
{
	const wchar_t *const found = character == 0 ? NULL : wcschr(alphabet, character);

	return found == NULL ? 0 : (uint8_t)(found - alphabet + 1);
}

static void spell_in_ascii(struct letter *letter)
{
	const wchar_t *spelling = wcschr(spellings, letter->plain);

	if (spelling == NULL)
		return;
	while (spelling[-1] != L' ')
		spelling--;
	letter->plain = *spelling++;
	for (size_t i = 0; spelling[i] != L'='; i++)
		letter->more[i] = (char)spelling[i];
}

static struct letter describe(wchar_t character)
{
	/* By way of the capital, so that the Greek final sigma becomes the common one. */
	struct letter letter = {.plain = (wchar_t)towlower(towupper((wint_t)character))};
	const wchar_t lower = (wchar_t)towlower((wint_t)character);

	if (letter.plain >= 0x80)
		spell_in_ascii(&letter);
	/* The lower case of İ is a bare i, but it must count as an i with an accent. */
	if (character < 0x80 || lower >= 0x80)
		letter.place = place_of(lower);
	if (letter.place == 0) {
		letter.place = place_of(lower == L'ớ' ? L'ó' : letter.plain);
		letter.accented = letter.place != 0;
	}
	return letter;
}

struct letter letter_of(wchar_t character)
{
	if (character >= remembered_characters)
		return describe(character);
	if (remembered[character].plain == 0)
		remembered[character] = describe(character);
	return remembered[character];
}

static inline wchar_t take_character(struct span *text)
{
	wchar_t character = (unsigned char)text->text[0];
	const size_t size = character < 0x80 ? 1 : utf8_decode(*text, &character);

	*text = span_after(*text, size > 0 ? size : 1);
	return size > 0 ? character : 0xfffd;
}

/* Returns 0 where the two make no letter that has a place of its own. */
static wchar_t compose(wchar_t base, wchar_t accent)
{
	for (size_t i = 0; i < sizeof compositions / sizeof compositions[0]; i++)
		if (accent == compositions[i].accent &&
		    (wchar_t)towlower((wint_t)base) == compositions[i].base)
			return compositions[i].whole;
	return 0;
}

/* The accents are U+0300 to U+036F, and in UTF-8 start with CC or CD. */
static bool may_start_with_accent(struct span text)
{
	return text.length > 0 && (text.text[0] & 0xfe) == 0xcc;
}

/* Kept out of its caller, whose quick way then has no registers to save. */
__attribute__((noinline)) static struct letter take_with_accents(struct span *text)
{
	wchar_t character = take_character(text);
	struct letter letter = letter_of(character);

	for (struct span rest = *text; may_start_with_accent(rest); *text = rest) {
		const wchar_t accent = take_character(&rest);

		character = compose(character, accent);
		if (character != 0)
			letter = letter_of(character);
		else if (letter.place != 0 && accent < 0x370)
			letter.accented = true;
		else
			break;
	}
	return letter;
}

struct letter letter_take(struct span *text)
{
	const unsigned char byte = (unsigned char)text->text[0];
	const struct span rest = span_after(*text, 1);

	if (byte >= 0x80 || remembered[byte].plain == 0 || may_start_with_accent(rest))
		return take_with_accents(text);
	*text = rest;
	return remembered[byte];
}

static wchar_t strip_greek(wchar_t plain)
{
	static const wchar_t accented[] = L"άέήίϊΐόύϋΰώῤῥ", bare[] = L"αεηιιιουυυωρρ";
	/* The polytonic letters have a row of 16 for each vowel, and one row of pairs. */
	static const wchar_t rows[] = L"αεηιουω-αηωαηιυω", pairs[] = L"αεηιουωω";
	const wchar_t *const found = wcschr(accented, plain);

	if (found != NULL)
		return bare[found - accented];
	if (plain < 0x1f00)
		return plain;
	return rows[plain / 16 % 16] == L'-' ? pairs[plain % 16 / 2] : rows[plain / 16 % 16];
}

/* Arabic, Persian, the scripts of India, Thai, Lao, Tibetan, Burmese, Khmer, and full width. */
const wchar_t letter_zeros[] = {0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6,  0xb66,  0xbe6,  0xc66,
                                0xce6, 0xd66, 0xe50, 0xed0, 0xf20, 0x1040, 0x17e0, 0xff10, 0};

static bool is_within(wchar_t character, wchar_t first, wchar_t last)
{
	return character >= first && character <= last;
}

bool letter_is_unseen(wchar_t character)
{
	return character == 0xad || is_within(character, 0x200c, 0x200d) || character == 0x202e ||
	       is_within(character, 0x2061, 0x2064) || is_within(character, 0xfe00, 0xfe0f);
}

static wchar_t simplify_other_script(wchar_t plain)
{
	/* Separate accents, and the vowel points of Hebrew and Arabic. */
	if (is_within(plain, 0x300, 0x36f) || is_within(plain, 0x5b0, 0x5bd) ||
	    is_within(plain, 0x64b, 0x652))
		return 0;
	if (is_within(plain, 0x390, 0x3ce) || is_within(plain, 0x1f00, 0x1fff))
		return strip_greek(plain);
	if (is_within(plain, L'！', L'～'))
		return letter_simplify(plain - L'！' + L'!');
	for (const wchar_t *zero = letter_zeros; *zero != 0 && plain >= *zero; zero++)
		if (plain < *zero + 10)
			return plain - *zero + L'0';
	return plain == L'ё' ? L'е' : plain == L'−' ? L'-' : plain;
}

wchar_t letter_simplify(wchar_t plain)
{
	if (plain >= 0x80 && letter_is_unseen(plain))
		return 0;
	if (plain >= 0x300)
		return simplify_other_script(plain);
	return plain == L'\'' || plain == L',' || plain == L'`' || plain == L'´' || plain == L'ʻ'
	           ? 0
	           : plain;
}

void letter_fold(struct buffer *plain, struct span text, bool all)
{
	char *end = buffer_reserve(plain, 2 * text.length + MB_LEN_MAX);

	while (text.length > 0) {
		const unsigned small = (unsigned char)text.text[0] | 0x20U;

		/* Most letters are of ASCII, and no accent follows them. */
		if (small - 'a' < 26 && !may_start_with_accent(span_after(text, 1))) {
			*end++ = (char)small;
			text = span_after(text, 1);
			continue;
		}

		const struct letter letter = letter_take(&text);
		wchar_t simple = letter_simplify(letter.plain);

		if (simple == 0 && !all)
			continue;
		simple = simple != 0 ? simple : letter.plain;
		*end = (char)simple;
		end += simple < 0x80 ? 1 : wcrtomb(end, simple, &(mbstate_t){0});
		for (size_t i = 0; i < sizeof letter.more && letter.more[i] != '\0'; i++)
			*end++ = letter.more[i];
	}
	plain->length = (size_t)(end - plain->bytes);
}
