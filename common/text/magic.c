#include "text/magic.h"

enum {
	most_magic_bytes = 8,
	tables = MAGIC_SAMPLES | MAGIC_CONTACTS,
	anything = MAGIC_CELLS | MAGIC_SAMPLES | MAGIC_CONTACTS | MAGIC_TEXT,
};

#define BYTES(literal) (literal), sizeof(literal) - 1

static const struct format {
	const char *magic;
	size_t length;
	const char *name;
	unsigned contents; /* those for which the remedy is of use */
	const char *remedy;
} formats[] = {
    {BYTES("\x1f\x8b"), "compressed with gzip", anything, "pipe it through zcat"},
    {BYTES("\3757zXZ"), "compressed with xz", anything, "pipe it through xzcat"},
    {BYTES("\x28\xb5\x2f\xfd"), "compressed with zstd", anything, "pipe it through zstdcat"},
    {BYTES("\xff\xfe"), "UTF-16 text", MAGIC_CONTACTS, "read it with -E utf-16"},
    {BYTES("\xfe\xff"), "UTF-16 text", MAGIC_CONTACTS, "read it with -E utf-16"},
    {BYTES("\xff\xfe"), "UTF-16 text", anything, "convert it with iconv -f UTF-16 -t UTF-8"},
    {BYTES("\xfe\xff"), "UTF-16 text", anything, "convert it with iconv -f UTF-16 -t UTF-8"},
    {BYTES("PK\3\4"), "a ZIP archive or a workbook", tables, "unpack it, or save it as CSV"},
    {BYTES("PK\3\4"), "a ZIP archive", anything, "unpack it"},
    {BYTES("\xd0\xcf\x11\xe0"), "a workbook", tables, "save it as CSV"},
    {BYTES("%PDF-"), "a PDF document", tables, "export the data as CSV"},
    {BYTES("<?xml"), "XML", tables, "export the data as CSV"},
    {BYTES("\x89PNG"), "a PNG image", MAGIC_CELLS,
     "convert it with pngtopam -mix -background=white"},
    {BYTES("\xff\xd8\xff"), "a JPEG image", MAGIC_CELLS, "convert it with jpegtopnm"},
    {BYTES("GIF8"), "a GIF image", MAGIC_CELLS, "convert it with giftopnm"},
    {BYTES("II*\0"), "a TIFF image", MAGIC_CELLS, "convert it with tifftopnm"},
    {BYTES("MM\0*"), "a TIFF image", MAGIC_CELLS, "convert it with tifftopnm"},
    {BYTES("P7\n"), "a PAM image", MAGIC_CELLS, "convert it with pamtopnm"},
    {BYTES("#MCell"), "an MCell pattern", MAGIC_CELLS, "convert it with Golly, saving as RLE"},
    {BYTES("GDF "), "a GDF recording", MAGIC_SAMPLES, "convert it to EDF"},
    {BYTES("ISHNE1.0"), "an ISHNE recording", MAGIC_SAMPLES, "convert it to EDF"},
    {BYTES("MATLAB 5"), "a MATLAB file", MAGIC_SAMPLES, "save it as text, or give its .hea file"},
    {BYTES("\x93NUMPY"), "a NumPy array", MAGIC_SAMPLES, "save it as text"},
    {BYTES("RIFF"), "a WAV file", MAGIC_SAMPLES, "save the samples as text"},
};

static bool starts_as(const struct source *source, const struct format *format)
{
	return (size_t)(source->end - source->next) >= format->length &&
	       memcmp(source->next, format->magic, format->length) == 0;
}

/* A phone book may well start with "GDF Suez". */
static bool could_be_typed(struct span magic)
{
	for (size_t i = 0; i < magic.length; i++)
		if ((unsigned char)magic.text[i] < '\t' || (unsigned char)magic.text[i] > '~')
			return false;
	return true;
}

bool magic_check(struct source *source, enum magic_content content, struct error *error)
{
	const char *useless = NULL;

	source_fill(source, most_magic_bytes);
	for (size_t i = 0; i < sizeof formats / sizeof formats[0]; i++) {
		const struct format *const format = &formats[i];

		if (!starts_as(source, format))
			continue;
		if (format->contents & content)
			return error_set(error, 0, "this is %s; %s", format->name, format->remedy);
		if (!could_be_typed((struct span){format->magic, format->length}))
			useless = format->name;
	}
	if (useless != NULL)
		return error_set(error, 0, "this is %s, which this program does not read", useless);
	return source_check(source, error);
}
