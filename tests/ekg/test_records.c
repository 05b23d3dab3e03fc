/* WFDB, EDF, BDF and ATC, on records whose bytes are spelled out from the specifications. */
#include "ekg/read/edf.h"
#include "tests/check_main.h"
#include "tests/ekg/capture.h"

#include <stdio.h>
#include <string.h>

#define BYTES(text)                    \
	{                              \
		text, sizeof(text) - 1 \
	}

/* The rate and the samples, and any warnings; or the refusal. */
static void check_outcome(const struct capture *capture, const char *expected)
{
	char shown[4096];
	int length = snprintf(shown, sizeof shown, "%g Hz:", capture->recording.rate_hz);

	for (size_t i = 0; i < capture->count && i < 20; i++)
		length += snprintf(shown + length, sizeof shown - (size_t)length, " %g",
		                   capture->samples[i]);
	snprintf(shown + length, sizeof shown - (size_t)length, ".%s", capture->warnings);
	if (capture->read)
		ck_assert_str_eq(shown, expected);
	else
		ck_assert_msg(strstr(capture->error.message, expected), "%s",
		              capture->error.message);
}

static const struct {
	struct span bytes;
	const char *column;
	const char *expected;
} wfdb_cases[] = {
    {BYTES("r 1\nr.dat 16\n\0\xc8\0\x38\xff\0\x80"), NULL, "250 Hz: 1 -1 nan."},
    {BYTES(
         "# c\r\n\r\nr 1 3.6e2/10(5) 2 0:0:0\r\nr.dat 16 2(-1)/uV 16 7 1 4 0 lead II\r\n\0\1\0\3\0\5\0"),
     NULL, "360 Hz: 1 2."},
    {BYTES("r 1 100\nr.dat 16 1 12 10\n\0\14\0"), NULL, "100 Hz: 2."},
    {BYTES("r 1 100 0\nr.dat 212 1\n\0\x23\xf1\xff\0\x78\xff\5\0"), NULL,
     "100 Hz: 291 -1 nan 2047 5."},
    {BYTES("r 3 100\nr.dat 212 1\nr.dat 212 1\nr.dat 212 1\n\0\1\0\2\3\0\4\5\0\6"), "3",
     "100 Hz: 3 6."},
    {BYTES(
         "r 2 60\nr.dat 16 1 0 0 0 0 0 ABP\nr.dat 16x2 1 0 0 0 0 0 V\n\0\1\0\2\0\3\0\4\0\5\0\6\0"),
     NULL, "120 Hz: 2 3 5 6."},
    {BYTES("r 2 100\n~ 0 1 0 0 0 0 0 Resp\nr.dat 16 1 0 0 0 0 0 ECG\n\0\1\0\2\0"), NULL,
     "100 Hz: 1 2."},
    {BYTES("r 1 100\nr.dat 16:1+3 1\n\0abc\1\0\2\0\3\0"), NULL, "100 Hz: 2 3."},
    {BYTES("r 1 50\nr.dat 16x2:1 1\n\0\1\0\2\0\3\0\4\0"), NULL, "100 Hz: 2 3 4."},
    {BYTES("r 2 100 2\nr.dat 8 1 8 0 9 0 0 ABP\nr.dat 8 1 8 0 -5 -139 0 II\n\0\7\2\7\x7b"), "1",
     "100 Hz: 16 23.0: 'ABP' is not the name of an ECG, so the figures may be wrong\n"},
    {BYTES("r 2 100 2\nr.dat 8 1 8 0 9 0 0 ABP\nr.dat 8 1 8 0 -2 -128 0 II\n\0\7\2\7\x80"), NULL,
     "100 Hz: 0 -128."},
    {BYTES("r 1 100\nr.dat 8 1 8 7\n\0\1\xff"), NULL, "100 Hz: 1 0."},
    {BYTES("r 1 100\nr.dat 24 1\n\0\1\2\3\xff\xff\xff\0\0\x80\0\x80\xff"), NULL,
     "100 Hz: 197121 -1 nan -32768."},
    {BYTES("r 1 100\nr.dat 32 65536\n\0\0\0\1\2\0\0\xff\xff\0\0\0\x80"), NULL,
     "100 Hz: 513 -1 nan."},
    {BYTES("r 1 100\nr.dat 61 1\n\0\1\2\xff\xfe\x80\0"), NULL, "100 Hz: 258 -2 nan."},
    {BYTES("r 1 100 4\nr.dat 80 1 8 0 0 -128\n\0\x80\xff\1\0"), NULL, "100 Hz: 0 127 -127 nan."},
    {BYTES("r 1 100\nr.dat 160 1\n\0\1\x80\xff\x7f\0\0"), NULL, "100 Hz: 1 -1 nan."},
    {BYTES("r 2 100\nr.dat 16 1/mV Resp\nr.dat 16 1.0e+01(2)/mV 12 ECG lead II\n\0\1\0\14\0"), NULL,
     "100 Hz: 1."},
    {BYTES("r 1 100 3\nr.dat 16 1\n\0\1\0\2"), NULL,
     "100 Hz: 1.0: r.dat is truncated: it has 1 of the stated 3 samples\n"},
    {BYTES("r 1 100 1\nr.dat 16 1 16 0 1 -7\n\0\1\0"), NULL,
     "100 Hz: 1.0: r.dat does not match its checksum, and may be damaged\n"},
    {BYTES("r 1 100\nr.dat 310\n"), NULL, "format 310 is not supported"},
    {BYTES("r/2 1 100\na 5\nb 5\n"), NULL, "multi-segment"},
    {BYTES("r 2 100\nr.dat 16\nr.dat 212\n"), "1", "differ in format"},
    {BYTES("r 2 100\nr.dat 16\nr.dat 16\n"), "ECG",
     "no signal 'ECG'; choose with -c from signals 1, 2"},
    {BYTES("r 2 100\na.dat 16\na.dat 16\n"), NULL, "a.dat: No such file"},
    {BYTES("r 2 10\nr.dat 16\nr.dat 16\n"), NULL, "10 Hz, outside"},
    {BYTES("r 1 100 0\n~ 0 1 0 0 0 0 0 II\n"), NULL, "holds no readable samples"},
    {BYTES("r 2 100\nr.dat 16\n"), NULL, "ends where a signal line"},
    {BYTES("r 1 10\nr.dat 16\n"), NULL, "10 Hz, outside"},
    {BYTES("r 1 0\nr.dat 16\n"), NULL, "bad sampling frequency"},
    {BYTES("r 1\nr.dat 16x0\n"), NULL, "bad number of samples a frame"},
    {BYTES("r 1\nr.dat 16 2x5\n"), NULL, "bad gain"},
    {BYTES("r x\n"), NULL, "bad number of signals"},
    {BYTES("r 99999999999\n"), NULL, "limit of 1024 signals"},
};

START_TEST(reads_wfdb)
{
	check_outcome(capture_wfdb(wfdb_cases[_i].bytes,
	                           (struct recording_request){.column = wfdb_cases[_i].column}),
	              wfdb_cases[_i].expected);
}
END_TEST

/* Each record has one sample of breathing, two of ECG, and eight bytes of annotations. */
static const char edf_records[] = "\7\0\1\0\xff\xff+0.5\24\24\0\0"
                                  "\7\0\2\0\3\0+0.54\24\24\0";

enum { edf_header_bytes = 1024 };

/* Each case writes some text over the file, at an offset. */
static const struct {
	size_t offset;
	const char *patch;
	const char *expected;
} edf_cases[] = {
    {0, "", "100 Hz: 12 8 14 16."},
    {236, "-1", "100 Hz: 12 8 14 16."},
    {236, "1", "100 Hz: 12 8.0: the bytes after data record 1 are ignored\n"},
    {236, "3", "100 Hz: 12 8 14 16.0: it is truncated: it has 2 of the stated 3 data records\n"},
    {192, "EDF+D", "100 Hz: 12 8 nan nan 14 16."},
    {192, "EDF+D                                       2       0.08", "25 Hz, outside"},
    {244, "0,01", "200 Hz: 12 8 14 16."},
    {244, "0   ", "bad duration"},
    {0, "1", "not EDF"},
    {184, "768 ", "bad size"},
    {236, "x", "bad number of data records"},
    {252, "0", "bad number of signals"},
    {252, "9999", "limit of 1024"},
    {272, "EEG", "-c from signals 1 (Resp), 2 (EEG)"},
    {272, "Sound", "nothing here looks like an ECG"},
    {576, "70 ", "100 Hz: 48 52 46 44."}, /* a negative gain */
    {600, "-10", "bad physical range"},
    {648, "-10", "bad digital range"},
    {904, "99999999", "limit of 8388608 bytes"},
    {912, "-", "bad number of samples"},
};

static struct span make_edf(char *file)
{
	static const struct {
		int width;
		const char *values[3];
	} fields[] = {
	    {16, {"Resp", "ECG", "EDF Annotations"}},
	    {80, {"", "", ""}},
	    {8, {"", "uV", ""}},
	    {8, {"0", "-10", "-1"}},
	    {8, {"1", "30", "1"}},
	    {8, {"0", "-10", "-32768"}},
	    {8, {"1", "10", "32767"}},
	    {80, {"", "", ""}},
	    {8, {"1", "2", "4"}},
	    {32, {"", "", ""}},
	};
	int length = sprintf(file, "%-168s01.01.2012.00.00%-8d%-44s%-8d%-8s%-4d", "0",
	                     edf_header_bytes, "EDF+C", 2, "0.02", 3);

	for (int i = 0; i < 3 * COUNT(fields); i++)
		length += sprintf(file + length, "%-*s", fields[i / 3].width,
		                  fields[i / 3].values[i % 3]);
	memcpy(file + length, edf_records, sizeof edf_records);
	return (struct span){file, edf_header_bytes + sizeof edf_records - 1};
}

static void patch(char *file, size_t offset, const char *text)
{
	for (; *text != '\0'; text++)
		file[offset++] = *text;
}

START_TEST(reads_edf)
{
	char file[edf_header_bytes + sizeof edf_records];
	const struct span bytes = make_edf(file);

	patch(file, edf_cases[_i].offset, edf_cases[_i].patch);
	check_outcome(capture_read("r.edf", bytes, (struct recording_request){0}),
	              edf_cases[_i].expected);
}
END_TEST

START_TEST(checks_edf_times_and_a_cut_header)
{
	const struct recording_request request = {0};
	char file[edf_header_bytes + sizeof edf_records];
	const struct span bytes = make_edf(file);

	check_outcome(capture_read("r.edf", (struct span){file, 1000}, request),
	              "header is truncated");
	patch(file, 192, "EDF+D");
	patch(file, edf_header_bytes + 6, "+.51\0251\24\24");
	check_outcome(capture_read("r.edf", bytes, request), "100 Hz: 12 8 nan 14 16.");
	patch(file, edf_header_bytes + 20, "+0.40");
	check_outcome(capture_read("r.edf", bytes, request), "overlaps");
	patch(file, edf_header_bytes + 20, "+1e30");
	check_outcome(capture_read("r.edf", bytes, request), "limit of 7 days");
	patch(file, edf_header_bytes + 20, "x");
	check_outcome(capture_read("r.edf", bytes, request), "no start time");
	patch(file, 288, "XYZ");
	check_outcome(capture_read("r.edf", bytes, request), "needs an annotations signal");
}
END_TEST

START_TEST(reads_bdf)
{
	static const char records[] = "\7\0\0\1\0\1\xff\xff\xff+0.5\24\24\0\0\0\0\0\0"
	                              "\7\0\0\0\0\x80\3\0\0+0.54\0250.02\24\24";
	char file[edf_header_bytes + sizeof records];

	make_edf(file);
	memcpy(file + edf_header_bytes, records, sizeof records);
	patch(file, 0, "\377BIOSEMI");
	patch(file, 192, _i == 0 ? "24BIT" : "BDF+D");
	patch(file, 288, "BDF");
	check_outcome(capture_read("r.edf", (struct span){file, sizeof file - 1},
	                           (struct recording_request){0}),
	              _i == 0 ? "100 Hz: 131084 8 -1.67772e+07 16."
	                      : "100 Hz: 131084 8 nan nan -1.67772e+07 16.");
}
END_TEST

START_TEST(tells_edf_from_padded_text)
{
	char file[edf_header_bytes + sizeof edf_records];
	const struct span bytes = make_edf(file);
	struct source source;
	struct error error;

	if (_i == 1)
		patch(file, 8, "12\n");
	ck_assert(source_from_memory(&source, bytes.text, bytes.length, &error));
	ck_assert_int_eq(edf_format.matches(&source, "-"), _i == 0);
	source_close(&source);
}
END_TEST

/* A signature and a version; then chunks with a tag, a length, data and a checksum. */
#define ATC "ALIVE\0\0\0\4\0\0\0info\1\0\0\0x...."
#define AT_300_HZ "fmt \10\0\0\0\1\x2c\1\xf4\1\0\0\0...."

static const struct {
	struct span bytes;
	const char *column;
	const char *expected;
} atc_cases[] = {
    {BYTES(ATC AT_300_HZ "ecg \4\0\0\0\2\1\xfd\xff....avg \2\0\0\0\7\0...."), NULL,
     "300 Hz: 129 -1.5."},
    {BYTES(ATC "ecg \2\0\0\0\2\0....ecg4\2\0\0\0\4\0...." AT_300_HZ), "avr", "300 Hz: 2."},
    {BYTES(ATC AT_300_HZ "ecg \10\0\0\0\2\0\4"), NULL, "300 Hz: 1.0: it is truncated\n"},
    {BYTES(ATC AT_300_HZ), NULL, "holds no ECG"},
    {BYTES(ATC "fmt \10\0\0\0\2\x2c\1\xf4\1\0\0\0....ecg \2\0\0\0\2\0...."), NULL,
     "bad format block"},
    {BYTES("ALIVE\0\0\0"), NULL, "bad format block"},
};

START_TEST(reads_atc)
{
	check_outcome(capture_read("-", atc_cases[_i].bytes,
	                           (struct recording_request){.column = atc_cases[_i].column}),
	              atc_cases[_i].expected);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, reads_wfdb, 0, COUNT(wfdb_cases));
	tcase_add_loop_test(tests, reads_edf, 0, COUNT(edf_cases));
	tcase_add_test(tests, checks_edf_times_and_a_cut_header);
	tcase_add_loop_test(tests, reads_atc, 0, COUNT(atc_cases));
	tcase_add_loop_test(tests, reads_bdf, 0, 2);
	tcase_add_loop_test(tests, tells_edf_from_padded_text, 0, 2);
}
