#include "phonebook/card/property.h"

/* Where the parameter that starts at `at` ends: at a semicolon, a colon or the end. */
static const char *end_of_parameter(const char *at, const char *end)
{
	for (; at < end && *at != ';' && *at != ':'; at++) {
		/* Version 2.1 has no quoting, so a label may hold a lone quote. */
		const char *const closing = *at == '"' && span_is_one_of(at[-1], "=, ")
		                                ? memchr(at + 1, '"', (size_t)(end - at - 1))
		                                : NULL;

		at = closing != NULL ? closing : at;
	}
	return at;
}

bool property_parse(struct property *property, struct span line)
{
	const char *const end = span_end(line);
	const struct span start = span_take_until(&line, ";:");
	const char *name = span_end(start), *at = line.text;

	while (name > start.text && name[-1] != '.')
		name--;
	while (at < end && *at == ';')
		at = end_of_parameter(at + 1, end);
	*property =
	    (struct property){span_trim(span_between(start.text, name - (name > start.text))),
	                      span_trim(span_between(name, span_end(start))),
	                      span_between(line.text, at), span_between(at + (at < end), end)};
	return at < end;
}

bool property_next(struct span *properties, struct property *property)
{
	if (properties->length == 0)
		return false;

	const struct span line =
	    span_between(properties->text, memchr(properties->text, '\n', properties->length));

	*properties = span_after(*properties, line.length + 1);
	property_parse(property, line);
	return true;
}

bool property_is_blank(struct span value)
{
	for (size_t i = 0; i < value.length; i++)
		if ((unsigned char)value.text[i] > ' ' && value.text[i] != ';')
			return false;
	return true;
}

struct span property_trim(struct span value)
{
	value = span_trim(value);
	while (value.length > 0 && span_end(value)[-1] == ';')
		value.length--;
	return value;
}

struct span property_find(struct span properties, const char *name)
{
	for (struct property property; property_next(&properties, &property);)
		if (span_is_listed(property.name, name) && !property_is_blank(property.value))
			return property.value;
	return span_of("");
}

bool property_next_parameter(struct span *parameters, struct parameter *parameter)
{
	if (!span_take(parameters, ";"))
		return false;

	const char *const end = end_of_parameter(parameters->text, span_end(*parameters));
	struct span value = span_between(parameters->text, end);
	const struct span start = span_trim(span_take_until(&value, "="));

	*parameters = span_between(end, span_end(*parameters));
	if (span_take(&value, "="))
		*parameter = (struct parameter){start, span_trim(value)};
	else
		*parameter = (struct parameter){span_of(""), start};
	return true;
}

struct span property_find_parameter(struct span parameters, const char *name)
{
	for (struct parameter parameter; property_next_parameter(&parameters, &parameter);) {
		if (span_is_listed(parameter.name, name)) {
			span_take(&parameter.value, "\"");
			return span_take_until(&parameter.value, "\"");
		}
	}
	return span_of("");
}

struct span property_take_part(struct span *value)
{
	struct span part = {value->text, 0};

	for (; part.length < value->length && part.text[part.length] != ';'; part.length++)
		if (part.text[part.length] == '\\' && part.length + 1 < value->length)
			part.length++;
	*value = span_after(*value, part.length + (part.length < value->length));
	return part;
}

struct span property_part(struct span value, size_t index)
{
	while (index-- > 0)
		property_take_part(&value);
	return property_take_part(&value);
}

void property_unescape(struct buffer *out, struct span value, bool is_list)
{
	if (!span_has(value, '\\') && !(is_list && span_has(value, ','))) {
		buffer_add(out, value);
		return;
	}

	char *end = buffer_reserve(out, value.length);

	for (size_t at = 0; at < value.length; at++) {
		const char next = (char)(at + 1 < value.length ? value.text[at + 1] : '\0');
		char byte = value.text[at];

		if (byte == '\\' && span_is_one_of(next, "\\,;:nN")) {
			byte = (char)(span_is_one_of(next, "nN") ? '\n' : next);
			at++;
		} else if (byte == ',' && is_list && next != ' ') {
			byte = ' ';
		}
		*end++ = byte;
	}
	out->length = (size_t)(end - out->bytes);
}

void property_escape(struct buffer *out, struct span text)
{
	while (text.length > 0) {
		buffer_add(out, span_take_until(&text, "\\,;\n"));
		if (text.length > 0) {
			buffer_add_byte(out, '\\');
			buffer_add_byte(out, (char)(text.text[0] == '\n' ? 'n' : text.text[0]));
			text = span_after(text, 1);
		}
	}
}

void property_add(struct buffer *properties, const struct property *property)
{
	if (property->group.length > 0) {
		buffer_add(properties, property->group);
		buffer_add_byte(properties, '.');
	}
	buffer_add(properties, property->name);
	buffer_add(properties, property->parameters);
	buffer_add_byte(properties, ':');
	buffer_add(properties, property->value);
	buffer_add_byte(properties, '\n');
}

void property_add_text(struct buffer *properties, const char *name, struct span parameters,
                       struct span text)
{
	buffer_add_string(properties, name);
	buffer_add(properties, parameters);
	/* A reader would take it for a URI. */
	if (strcmp(name, "TEL") == 0 && span_starts_with(text, "tel:"))
		buffer_add_string(properties, ";VALUE=text");
	buffer_add_byte(properties, ':');
	property_escape(properties, text);
	buffer_add_byte(properties, '\n');
}

size_t property_control_length(struct span text)
{
	const unsigned char *const bytes = (const unsigned char *)text.text;

	if (bytes[0] == 0xc2)
		return text.length > 1 && bytes[1] < 0xa0 ? 2 : 0;
	return (bytes[0] < ' ' && bytes[0] != '\t' && bytes[0] != '\n') || bytes[0] == 0x7f;
}

bool property_is_bound(struct span line, const char *name)
{
	line = span_trim(line);
	if (!span_take(&line, name))
		return false;
	line = span_trim(line);
	return span_take(&line, ":") && span_is_listed(span_trim(line), "VCARD");
}

const char *property_find_begin(struct span line)
{
	line = span_trim(line);
	if (line.length < strlen(PROPERTY_BEGIN))
		return NULL;
	line = span_after(line, line.length - strlen(PROPERTY_BEGIN));
	return span_starts_with(line, PROPERTY_BEGIN) ? line.text : NULL;
}
