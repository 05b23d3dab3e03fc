/* The differences are those of RFC 2426, section 5, and of RFC 6350, appendix A. */
#include "phonebook/read/upgrade.h"

#include "phonebook/read/decode.h"
#include "phonebook/read/parameters.h"

#include <ctype.h>

/* These hold one text, in which 3.0 escapes every comma and semicolon. */
static const char *const texts =
    "FN|NOTE|TITLE|ROLE|LABEL|MAILER|EMAIL|PRODID|SORT-STRING|" PROPERTY_NUMBERS;

/* In these a comma is meant as it stands. */
static const char *const lists = "CATEGORIES|NICKNAME";
static const char *const links = "URL|SOURCE|FBURL|IMPP";

/* These hold bytes, or a link to them. */
static const char *const media = "PHOTO|LOGO|SOUND|KEY";

static void add_upper(struct buffer *out, struct span text)
{
	for (size_t i = 0; i < text.length; i++)
		buffer_add_byte(out, (char)toupper((unsigned char)text.text[i]));
}

/* Escapes line breaks, and the `signs` that stand bare.  In 2.1 most backslashes do. */
static void add_escaped(struct buffer *out, struct span value, const char *signs)
{
	const char *const escapable = strchr(signs, '\\') != NULL ? ",;" : "\\,;";

	for (size_t at = 0; at < value.length; at++) {
		const char byte = value.text[at];
		const char next = (char)(at + 1 < value.length ? value.text[at + 1] : '\0');

		if (byte == '\\' && span_is_one_of(next, escapable)) {
			buffer_add(out, (struct span){value.text + at++, 2});
		} else if (byte == '\r' || byte == '\n') {
			buffer_add_string(out, "\\n");
			at += byte == '\r' && next == '\n';
		} else {
			buffer_add_string(out, span_is_one_of(byte, signs) ? "\\" : "");
			buffer_add_byte(out, byte);
		}
	}
}

static const char *signs_to_escape(struct span name, bool is_link, enum version version)
{
	if (version == VERSION_3_0 || is_link)
		return "";
	if (span_is_listed(name, texts))
		return version == VERSION_2_1 ? "\\,;" : ",;";
	if (version == VERSION_4_0)
		return "";
	return span_is_listed(name, lists) ? "\\;" : "\\,";
}

/* "tel:%2B48555" is +48555. */
static void add_dialled(struct upgrade *upgrade, struct span uri)
{
	struct buffer *const number = buffer_clear(&upgrade->reader->line);

	decode_hex(number, uri, '%');
	if (span_starts_with(buffer_span(number), "tel:"))
		buffer_add_string(&upgrade->parameters, ";VALUE=text");
	add_escaped(&upgrade->value, buffer_span(number), ",;");
}

/* "data:image/png;base64,AAAA" is ENCODING=b;TYPE=PNG:AAAA.  Takes the start off such a value. */
static bool take_data_uri(struct span *value, struct span *subtype)
{
	struct span rest = *value;

	if (!span_take(&rest, "data:"))
		return false;
	*subtype = span_take_until(&rest, ";,\\\": \r\n");
	span_take_until(subtype, "/");
	span_take(subtype, "/");
	span_take(&rest, "\\");
	if (!span_take(&rest, ";base64"))
		return false;
	span_take(&rest, "\\");
	if (!span_take(&rest, ",") || span_has(rest, ' ') || span_has(rest, '\t'))
		return false;
	*value = rest;
	return true;
}

/* "geo:52.2,21.0" and "52.2,21.0" are 52.2;21.0.  Returns false for a place that says more. */
static bool add_place(struct buffer *out, struct span value)
{
	span_take(&value, "geo:");

	const struct span latitude = span_take_until(&value, ",\\");

	span_take(&value, "\\");
	if (!span_take(&value, ",") || span_has(value, ',') || span_has(value, ';'))
		return false;
	add_escaped(out, latitude, "");
	buffer_add_byte(out, ';');
	add_escaped(out, value, "");
	return true;
}

/* Fills in the parameters and the value. */
static void respell(struct upgrade *upgrade, const struct property *property, enum version version)
{
	struct buffer *const parameters = &upgrade->parameters;
	const struct span raw = property->parameters;
	const struct span kind = property_find_parameter(raw, "VALUE");
	const bool is_binary = decode_encoding(raw) == ENCODING_BASE64;
	const bool is_media = span_is_listed(property->name, media) && !is_binary;
	struct span value = buffer_span(&upgrade->decoded), subtype;
	const bool is_dialled = span_is_listed(property->name, PROPERTY_NUMBERS) &&
	                        !span_is_listed(kind, "text") && span_take(&value, "tel:");
	const bool is_data = is_media && take_data_uri(&value, &subtype);
	const bool is_link = span_is_listed(property->name, links) ||
	                     span_is_listed(kind, "uri|URL") ||
	                     (is_media && version == VERSION_4_0 && kind.length == 0);

	parameters_add(parameters, raw, upgrade->reader, is_dialled || is_data);
	if (version == VERSION_4_0 && span_is(property_find_parameter(raw, "PREF"), "1"))
		buffer_add_string(parameters, ";TYPE=PREF");
	if (is_data) {
		buffer_add_string(parameters,
		                  subtype.length > 0 ? ";ENCODING=b;TYPE=" : ";ENCODING=b");
		add_upper(parameters, subtype);
	} else if (is_media && is_link && kind.length == 0) {
		buffer_add_string(parameters, ";VALUE=uri");
	}
	if (is_dialled) {
		add_dialled(upgrade, value);
	} else if (version == VERSION_3_0 || !span_is_listed(property->name, "GEO") ||
	           !add_place(&upgrade->value, value)) {
		const char *const signs =
		    signs_to_escape(property->name, is_link || is_binary, version);

		if (signs[0] == '\0' && !span_has(value, '\n') && !span_has(value, '\r'))
			buffer_add(&upgrade->value, value);
		else
			add_escaped(&upgrade->value, value, signs);
	}
}

/* As most are: of version 3.0, with no parameter, no URI and no line break. */
static bool is_spelled_well(const struct property *property, enum version version)
{
	return version == VERSION_3_0 && property->parameters.length == 0 &&
	       !span_has(property->value, ':') && !span_has(property->value, '\n');
}

struct property upgrade_property(struct upgrade *upgrade, struct property property,
                                 enum version version)
{
	struct reader *const reader = upgrade->reader;

	if (version == VERSION_2_1)
		property.value = span_trim(property.value);
	if (!is_spelled_well(&property, version)) {
		decode_value(buffer_clear(&upgrade->decoded), &property, reader);
		buffer_clear(&upgrade->parameters);
		buffer_clear(&upgrade->value);
		respell(upgrade, &property, version);
		property.parameters = buffer_span(&upgrade->parameters);
		property.value = buffer_span(&upgrade->value);
	}
	/* Apple knows its own names only as it spells them. */
	if (!span_starts_with(property.name, "X-")) {
		add_upper(buffer_clear(&upgrade->name), property.name);
		property.name = buffer_span(&upgrade->name);
	}
	reader_check_text(reader, property.parameters);
	reader_check_text(reader, property.value);
	return property;
}

void upgrade_free(struct upgrade *upgrade)
{
	buffer_free(&upgrade->name);
	buffer_free(&upgrade->parameters);
	buffer_free(&upgrade->value);
	buffer_free(&upgrade->decoded);
}
