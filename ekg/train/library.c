#include "library.h"

#include "chance.h"
#include "ekg/detect/ticks.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_BYTES = 1024, MOST_TICKS = 24 * 3600 * TICKS_PER_SECOND };

/* A long record has more to teach than a short one, but it is still only one patient. */
static const double length_exponent = 0.6;

/* Returns how many numbers the text begins with. */
static int parse_numbers(const char *text, double numbers[RECORD_MOST_LEADS])
{
	int count = 0;

	for (char *end; count < RECORD_MOST_LEADS; text = end, count++) {
		numbers[count] = strtod(text, &end);
		if (end == text || !isfinite(numbers[count]))
			break;
	}
	return count;
}

static bool read_samples(struct record *record, FILE *file, struct error *error)
{
	char text[LINE_BYTES];
	size_t room = 0;

	for (uint64_t line = 1; fgets(text, sizeof text, file) != NULL; line++) {
		double numbers[RECORD_MOST_LEADS];
		const int count = parse_numbers(text, numbers);

		if (count == 0 && line == 1)
			continue; /* the names of the leads */
		if (record->ticks == 0)
			record->leads = count;
		if (count == 0 || count != record->leads)
			return error_set(error, line, "each row needs one number for each lead");
		if (record->ticks == MOST_TICKS)
			return error_set(error, line, "a record may be a day long at most");
		if ((size_t)record->ticks == room) {
			room = 2 * room + 1024;

			float *const grown =
			    realloc(record->samples, room * (size_t)count * sizeof *grown);

			if (grown == NULL)
				return error_no_memory(error);
			record->samples = grown;
		}
		for (int lead = 0; lead < count; lead++)
			record->samples[record->ticks * count + lead] = (float)numbers[lead];
		record->ticks++;
	}
	return record->ticks >= RECORD_LEAST_TICKS ||
	       error_set(error, 0, "a record needs %d samples or more", RECORD_LEAST_TICKS);
}

static void mark_unknown(struct record *record, const double seconds[2], bool inside)
{
	for (int tick = 0; tick < record->ticks; tick++)
		if (inside == (tick >= seconds[0] * TICKS_PER_SECOND &&
		               tick <= seconds[1] * TICKS_PER_SECOND))
			record->unknown[tick] = true;
}

static bool read_beats(struct record *record, FILE *file, struct error *error)
{
	char text[LINE_BYTES];

	record->unknown = calloc((size_t)record->ticks, sizeof *record->unknown);
	record->beats = calloc((size_t)record->ticks, sizeof *record->beats);
	if (record->unknown == NULL || record->beats == NULL)
		return error_no_memory(error);
	for (uint64_t line = 1; fgets(text, sizeof text, file) != NULL; line++) {
		double numbers[RECORD_MOST_LEADS];
		const int beats = record->beat_count;

		if (strncmp(text, "span ", 5) == 0 && parse_numbers(text + 5, numbers) == 2)
			mark_unknown(record, numbers, false);
		else if (strncmp(text, "flutter ", 8) == 0 && parse_numbers(text + 8, numbers) == 2)
			mark_unknown(record, numbers, true);
		else if (parse_numbers(text, numbers) == 1 && beats < record->ticks &&
		         (beats == 0 || numbers[0] * TICKS_PER_SECOND > record->beats[beats - 1]))
			record->beats[record->beat_count++] = numbers[0] * TICKS_PER_SECOND;
		else
			return error_set(error, 0,
			                 "line %llu of its .ref is no later beat, span or flutter",
			                 (unsigned long long)line);
	}
	return true;
}

static bool read_file(const char *path, bool (*read)(struct record *, FILE *, struct error *),
                      struct record *record, struct error *error)
{
	FILE *const file = fopen(path, "r");

	if (file == NULL)
		return error_set(error, 0, "cannot open %s", path);

	const bool done = read(record, file, error) && (!ferror(file) || error_from_errno(error));

	fclose(file);
	return done;
}

bool library_add_heart(struct library *library, const char *path, struct error *error)
{
	const size_t length = strlen(path);
	char reference[PATH_MAX];

	if (length < 4 || length >= sizeof reference || strcmp(path + length - 4, ".txt") != 0)
		return error_set(error, 0, "the name of a record must end in .txt");
	if (library->hearts == LIBRARY_MOST_HEARTS)
		return error_set(error, 0, "there may be %d records at most", LIBRARY_MOST_HEARTS);
	snprintf(reference, sizeof reference, "%.*s.ref", (int)length - 4, path);

	const int index = library->hearts++;
	struct record *const record = &library->heart[index];

	if (!read_file(path, read_samples, record, error) ||
	    !read_file(reference, read_beats, record, error))
		return false;
	library->shares[index] = (index > 0 ? library->shares[index - 1] : 0) +
	                         pow((double)record->ticks * record->leads, length_exponent);
	return true;
}

bool library_add_noise(struct library *library, enum real_noise noise, const char *path,
                       struct error *error)
{
	if (library->noise[noise].ticks > 0)
		return error_set(error, 0, "each kind of noise may be given once");
	return read_file(path, read_samples, &library->noise[noise], error);
}

const struct record *library_choose(const struct library *library, uint64_t *chance)
{
	const double place = chance_between(chance, 0, 1) * library->shares[library->hearts - 1];
	int index = 0;

	while (index < library->hearts - 1 && library->shares[index] < place)
		index++;
	return &library->heart[index];
}

void library_clear(struct library *library)
{
	for (int i = 0; i < REAL_NOISES; i++)
		free(library->noise[i].samples);
	for (int i = 0; i < library->hearts; i++) {
		free(library->heart[i].samples);
		free(library->heart[i].beats);
		free(library->heart[i].unknown);
	}
	memset(library, 0, sizeof *library);
}
