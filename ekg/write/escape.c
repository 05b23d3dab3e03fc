#include "ekg/write/escape.h"

#include "text/utf8.h"

void escape_write(const char *text, enum escape_syntax syntax, FILE *stream)
{
	const bool xml = syntax == ESCAPE_XML;

	for (struct span rest = span_of(text); rest.length > 0;) {
		wchar_t character = 0;
		const size_t length = utf8_decode(rest, &character);
		const bool control = utf8_is_control(character);

		if (length == 0 || (xml && (control || character == 0xfffe || character == 0xffff)))
			fputs("\ufffd", stream);
		else if (xml && (character == '<' || character == '>' || character == '&'))
			fputs(character == '<'   ? "&lt;"
			      : character == '>' ? "&gt;"
			                         : "&amp;",
			      stream);
		else if (!xml && (character == '"' || character == '\\'))
			fprintf(stream, "\\%c", (char)character);
		else if (control && character <= 0xffff)
			fprintf(stream, "\\u%04x", (unsigned)character);
		else
			fwrite(rest.text, 1, length, stream);
		rest = span_after(rest, length > 0 ? length : 1);
	}
}

void escape_write_cell(const char *text, const char *guard, FILE *stream)
{
	struct span rest = span_of(text);
	const char *const quote = span_has(rest, '"') ? "\"" : "";

	fputs(quote, stream);
	if ((span_is_one_of(text[0], "=+-@") && rest.length > 1) || span_is(rest, "NA"))
		fputs(guard, stream);
	utf8_print_safely(span_take_until(&rest, "\""), stream);
	while (span_take(&rest, "\"")) {
		fputs("\"\"", stream);
		utf8_print_safely(span_take_until(&rest, "\""), stream);
	}
	fputs(quote, stream);
}
