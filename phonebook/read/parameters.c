#include "phonebook/read/parameters.h"

#include "phonebook/card/property.h"
#include "phonebook/grammar/label.h"
#include "phonebook/read/decode.h"

#include <ctype.h>

/* Whether it is a list of values that are each in quotes, or have none. */
static bool is_well_quoted(struct span value)
{
	do {
		const bool is_quoted = span_take(&value, "\"");

		span_take_until(&value, is_quoted ? "\"" : "\",;:");
		if (is_quoted && !span_take(&value, "\""))
			return false;
	} while (span_take(&value, ","));
	return value.length == 0;
}

/* Version 4.0 may have TYPE="voice,cell", which in 3.0 would be one type. */
static struct span unquote_types(struct span value)
{
	struct span rest = value;

	if (!span_take(&rest, "\"") || span_starts_with(rest, "X-"))
		return value;

	/* An apostrophe may stand for a lone quote, for which add_parameter has put these. */
	const struct span types = span_take_until(&rest, "\"';: \t");

	return span_is(rest, "\"") ? types : value;
}

static void add_parameter(struct buffer *out, struct span name, struct span value)
{
	const bool needs_quotes = !is_well_quoted(value);

	buffer_add_byte(out, ';');
	for (size_t i = 0; i < name.length; i++)
		buffer_add_byte(out,
		                (char)(isalnum((unsigned char)name.text[i]) || name.text[i] == '_'
		                           ? name.text[i]
		                           : '-'));
	buffer_add_string(out, needs_quotes ? "=\"" : "=");
	for (size_t i = 0; i < value.length; i++) {
		const char byte = value.text[i];
		const size_t control = property_control_length(span_after(value, i));

		/* Were a control character only dropped, what is left could name an encoding. */
		buffer_add_byte(out, (char)(byte == '\n' || byte == '\r'  ? ' '
		                            : control > 0                 ? '?'
		                            : byte == '"' && needs_quotes ? '\''
		                                                          : byte));
		i += control > 1;
	}
	buffer_add_string(out, needs_quotes ? "\"" : "");
}

static void add_custom_label(struct buffer *out, struct span text)
{
	struct buffer label = {0};
	const struct span last = {span_end(text) - 1, 1};

	text.length -= span_is(last, ")");
	while (span_take(&text, "CHARSET=") || span_take(&text, "ENCODING=")) {
		span_take_until(&text, ",");
		span_take(&text, ",");
	}
	decode_hex(&label, text, '=');
	label_add_own_type(out, span_trim(buffer_span(&label)));
	buffer_free(&label);
}

static void add_one(struct buffer *out, struct parameter parameter, bool drops_kind)
{
	const bool is_bare = parameter.name.length == 0;

	if (is_bare && parameter.value.length == 0)
		return;
	if (span_is_listed(parameter.name, "VALUE") ||
	    (is_bare && span_is_listed(parameter.value, "INLINE|URL"))) {
		if (!drops_kind && !span_is_listed(parameter.value, "INLINE"))
			add_parameter(out, is_bare ? span_of("VALUE") : parameter.name,
			              span_is_listed(parameter.value, "URL") ? span_of("uri")
			                                                     : parameter.value);
	} else if (is_bare || span_is_listed(parameter.name, "TYPE")) {
		add_parameter(out, is_bare ? span_of("TYPE") : parameter.name,
		              unquote_types(parameter.value));
	} else {
		add_parameter(out, parameter.name, parameter.value);
	}
}

static bool is_ascii(struct span text)
{
	while (text.length > 0 && (unsigned char)text.text[0] < 0x80)
		text = span_after(text, 1);
	return text.length == 0;
}

void parameters_add(struct buffer *out, struct span parameters, struct reader *reader,
                    bool drops_kind)
{
	const struct span charset = property_find_parameter(parameters, "CHARSET");
	const bool is_binary = decode_encoding(parameters) == ENCODING_BASE64;
	struct buffer value = {0};

	for (struct parameter parameter; property_next_parameter(&parameters, &parameter);) {
		const enum encoding encoding = decode_encoding_of(parameter);
		struct span custom =
		    parameter.name.length > 0
		        ? span_between(parameter.name.text, span_end(parameter.value))
		        : parameter.value;

		if (span_take(&custom, PARAMETERS_CUSTOM)) {
			add_custom_label(out, custom);
		} else if (encoding == ENCODING_BASE64 && is_binary) {
			buffer_add_string(out, ";ENCODING=b");
		} else if (encoding == ENCODING_UNKNOWN &&
		           (is_binary || !span_is_listed(parameter.name, "CHARSET"))) {
			/* A label is in the character set of the value. */
			if (!is_binary && !is_ascii(parameter.value)) {
				decode_plain(buffer_clear(&value), parameter.value, charset,
				             reader);
				parameter.value = buffer_span(&value);
			}
			add_one(out, parameter, drops_kind);
		}
	}
	buffer_free(&value);
}
