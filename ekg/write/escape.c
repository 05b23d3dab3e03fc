#include "ekg/write/escape.h"

#include "text/utf8.h"

#include <string.h>

/* Writes a character in a way of its own and returns true, or returns false to have it copied. */
typedef bool escape_rule(wchar_t character, FILE *stream);

static const char replacement[] = "\ufffd";

static void escape(const char *text, escape_rule *rule, FILE *stream)
{
	for (struct span rest = {text, strlen(text)}; rest.length > 0;) {
		wchar_t character;
		size_t length = utf8_decode(rest, &character);

		if (length == 0) {
			fputs(replacement, stream);
			length = 1;
		} else if (!rule(character, stream)) {
			fwrite(rest.text, 1, length, stream);
		}
		rest = (struct span){rest.text + length, rest.length - length};
	}
}

static bool json_rule(wchar_t character, FILE *stream)
{
	if (character == '"' || character == '\\')
		fprintf(stream, "\\%c", (char)character);
	else if (character <= 0xffff && utf8_is_control(character))
		fprintf(stream, "\\u%04x", (unsigned)character);
	else
		return false;
	return true;
}

static bool xml_rule(wchar_t character, FILE *stream)
{
	if (character == '<' || character == '>' || character == '&')
		fputs(character == '<' ? "&lt;" : character == '>' ? "&gt;" : "&amp;", stream);
	else if (utf8_is_control(character) || character == 0xfffe || character == 0xffff)
		fputs(replacement, stream);
	else
		return false;
	return true;
}

void escape_json(const char *text, FILE *stream)
{
	escape(text, json_rule, stream);
}

void escape_xml(const char *text, FILE *stream)
{
	escape(text, xml_rule, stream);
}
