/* One known signal, saved in many layouts, must come back exactly, at the right rate. */
#include "ekg/read/text/daytime.h"
#include "tests/check_main.h"
#include "tests/ekg/capture.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { rows = 4000 };

static int sample_at(int row)
{
	return (row * 7919 + row * row % 613) % 3001 - 1500;
}

/* Prints a number, with a comma for its point if the code is a capital. */
static void print_number(FILE *text, char code, const char *format, double value)
{
	char number[64];

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral" /* the formats are the literals below */
	snprintf(number, sizeof number, format, value);
#pragma GCC diagnostic pop
	if (code < 'a' && strchr(number, '.') != NULL)
		*strchr(number, '.') = ',';
	fputs(number, text);
}

static void print_code(FILE *text, char code, int row, double hz)
{
	const int sample = sample_at(row);
	const double seconds = row / hz;
	const long day_ms = (lround(seconds * 1000) + 86398000) % 86400000;

	switch (code | ' ') {
	case 'v':
		fprintf(text, "%d", sample);
		break;
	case 'g': /* with its thousands grouped */
		print_number(text, code, abs(sample) < 1000 ? "%.0f" : "%.3f",
		             abs(sample) < 1000 ? sample : sample / 1000.0);
		break;
	case 'f':
		print_number(text, code, "%.3f", sample / 1000.0);
		break;
	case 'e':
		print_number(text, code, "%+.18e", sample);
		break;
	case 'x':
		fprintf(text, "%a", (double)sample);
		break;
	case 'o': /* another lead */
		fprintf(text, "%d", sample_at(row + 77) / 2);
		break;
	case 'i':
		fprintf(text, "%d", row);
		break;
	case 'j': /* Unix time in milliseconds, at 1000 Hz */
		fprintf(text, "%lld", 1700000000000 + (long long)row);
		break;
	case 'k':
		fprintf(text, "%d", 5234 + row);
		break;
	case 'w':
		fprintf(text, "%d", row % 16);
		break;
	case 'b':
		fprintf(text, "%d", row / 50 % 2);
		break;
	case 's':
		print_number(text, code, "%.3f", seconds);
		break;
	case 'l': /* seconds that go on from those of another file */
		print_number(text, code, "%.3f", rows / hz + seconds);
		break;
	case 'd':
		print_number(text, code, "%.3f", 60 + seconds);
		break;
	case 'm':
		fprintf(text, "%.0f", seconds * 1e3);
		break;
	case 't': /* milliseconds, with their thousands grouped */
		print_number(text, 'T', seconds < 1 ? "%.0f" : "%.3f",
		             seconds < 1 ? seconds * 1e3 : seconds);
		break;
	case 'h':
		fprintf(text, "%.8f", seconds / 60);
		break;
	case 'z':
		fprintf(text, "%.0f", floor(1.7e9 + seconds));
		break;
	case 'u':
		fprintf(text, "%.0f", seconds * 1e6 + 5e6 + sample % 20);
		break;
	case 'n':
		fprintf(text, "%lld", 599616000000000000 + llround(seconds * 1e9));
		break;
	default:
		fprintf(text, "%02ld:%02ld:", day_ms / 3600000, day_ms / 60000 % 60);
		print_number(text, code, "%06.3f", (double)(day_ms % 60000) / 1000);
	}
}

struct example {
	const char *header;
	const char *row; /* with codes such as $v for the sample; see print_code */
	double hz;
	const char *expected; /* the chosen signal, or part of the refusal; NULL for any */
	struct recording_request request;
	const char *footer;
	const char *warning; /* a part of it */
};

static void print_example(FILE *text, const struct example *example)
{
	fputs(example->header, text);
	for (int row = 0; row < rows; row++) {
		for (const char *at = example->row; *at != '\0'; at++) {
			if (*at == '$')
				print_code(text, *++at, row, example->hz);
			else
				fputc(*at, text);
		}
	}
	fputs(example->footer != NULL ? example->footer : "", text);
}

static const struct capture *read_example(const struct example *example)
{
	char *bytes;
	size_t length;
	FILE *const text = open_memstream(&bytes, &length);

	print_example(text, example);
	fclose(text);

	const struct capture *const capture =
	    capture_read("-", (struct span){bytes, length}, example->request);

	free(bytes);
	return capture;
}

#define ROW(header_, row_, hz_) .header = (header_), .row = (row_), .hz = (hz_)

static const struct example readable[] = {
    {ROW("", "$v\n", 100), .expected = ""},
    {ROW("\xef\xbb\xbf", "$v\r\n", 100)},
    {ROW("", "$v\r", 100)},
    {ROW(
        "\1\377\2\3\4\5\6\7\1\377\2\3\4\5\6\7\1\377\2\3\4\5\6\7\1\377\2\3\4\5\6\7\1\377\2\3\4\5\6\7\1\377\2boot\n",
        "$v\n", 100)},
    {ROW("", "  $v \n\n", 100)},
    {ROW("", "$e\n", 100)},
    {ROW("", "$E\n", 100), .request.decimal_comma = true},
    {ROW("", "$x\n", 100)},
    {ROW("", "$f\n", 100)},
    {ROW("", "$F\n", 100)},
    {ROW("", "$v,0\n", 100)},
    {ROW("", "\"$F\"\n", 100)},
    {ROW("", "$G\n", 100)},
    {ROW("", "\"$G\"\n", 100)},
    {ROW("", "$g\n", 100)},
    {ROW("", "$v,\n", 100)},
    {ROW("", "$v;\n", 100)},
    {ROW("", "$v uV\n", 100)},
    {ROW("", "ECG: $v\n", 100)},
    {ROW("", "$v # note 7\n# 5\n% 6\n// 7\n", 100)},
    {ROW("My ECG, 3 May 2024\n\necg\n", "$v\n", 100), .footer = "End of 4000 samples\n"},
    {ROW("Sample Rate,250 Hz\n", "$v,$i\n", 250), .expected = "column 1 of 2"},
    {ROW("", "$v ", 100)},
    {ROW("", "$v,", 100)},
    {ROW("ECG,", "$f, ", 100), .footer = "\nDone\n"},
    {ROW("fs = 250\n[", "$F;", 250)},
    {ROW("", "\"$F\",", 100)},
    {ROW("Version,1.90\nSample Rate,512 hertz\n\nUnit,µV\n", "$f\n", 512)},
    {ROW("Messrate,511,562\u00a0Hertz\nEinheit,µV\n\n", "$F\n", 511.562)},
    {ROW("Fréquence d'échantillonnage;\"256,5 Hz\"\n", "$F\n", 256.5)},
    {ROW("# Sampling Rate (Hz):= 1000.00\n# Resolution:= 12\n", "$v\n", 1000)},
    {ROW("sample_rate: 1,000 Hz\n", "$v\n", 1000)},
    {ROW("ECG at 0.5 kHz\n", "$v\n", 500), .warning = "-r settles it"},
    {ROW("Rate;250;Hz\n", "$v\n", 250), .warning = "-r settles it"},
    {ROW("recorded at 200 samples/s\n", "$v\n", 200)},
    {ROW("Sampling interval: 4 ms\n", "$v\n", 250)},
    {ROW("Interval=\t0.002 s\nRR interval: 8 ms\n", "$v\n", 500)},
    {ROW("Notch: 60 Hz\nBand 0.5-150 Hz\n150 Hz low pass\nHeart rate: 72\nSamples: 4000\n", "$v\n",
         100)},
    {ROW("Filter 150 Hz, sampled at 360 Hz, baud rate 9600\n", "$v\n", 360)},
    {ROW("Sample Rate,512 hertz\n", "$v\n", 200), .request.rate_hz = 200},
    {ROW("", "$s,$v\n", 250), .expected = "column 2 of 2"},
    {ROW("", "$v,$m\n", 250), .expected = "column 1 of 2"},
    {ROW("", "$s,$v\n", 360)},
    {ROW("", "$S;$F\n", 128)},
    {ROW("", "$S $F\n", 128)},
    {ROW("", "$S\t$G\t\n", 128)},
    {ROW("", "$s | $v\n", 128)},
    {ROW("\"t\",\"x\"\n", "\"$S\",\"$F\"\n", 500)},
    {ROW("", "$u,$f\n", 250)},
    {ROW("", "$n,$v\n", 130)},
    {ROW("", "$c,$v\n", 250)},
    {ROW("", "2020-01-01 $C;$v\n", 250)},
    {ROW("", "2020-01-01 $c $v\n", 250)},
    {ROW("", "'[$c 01/01/2020]',$v\n", 250)},
    {ROW("", "$c -> $v\n", 125)},
    {ROW("", "$c;$F\n", 125)},
    {ROW("'sample interval','MLII'\n'0.00277778 sec','mV'\n", "$i,$v\n", 360)},
    {ROW("fs,ecg\n", "250,$v\n", 250)},
    {ROW("name,sample_rate,gain\nAB,250,200\necg\n", "$v\n", 250)},
    {ROW("Elapsed time  MLII  V5\n(seconds)  (mV)  (mV)\n", "$s  $v  $o\n", 360)},
    {ROW("Rhythm: SR 72\nRate: 72\nRate: 120 bpm\n", "$v\n", 100)},
    {ROW("Sample rate (kHz): 1\n", "$v\n", 1000)},
    {ROW("The sampling frequency is 128\n", "$v\n", 128)},
    {ROW("# 250 Hz, 4000 samples\n", "$v\n", 250), .warning = "-r settles it"},
    {ROW("Filter: 0.05 Hz - 150 Hz\n0,5 bis 200 Hz\n1–100.5 Hz\n0.5 Hz, 300 Hz\n", "$v\n", 100)},
    {ROW("Herzfrequenz: 120\nRate 130 /min\nStep: 0.005\nDelta 0.002 mV\n", "$v\n", 100)},
    {ROW("Patient 12 - 250 Hz\n", "$v\n", 250), .warning = "-r settles it"},
    {ROW("Częstotliwość,512 herców\n", "$v\n", 512), .warning = "-r settles it"},
    {ROW("2 msec/sample\n", "$v\n", 500)},
    {ROW("Sample interval: .5 ms\n", "$v\n", 2000)},
    {ROW("dt=.008\n", "$v\n", 125)},
    {ROW("Sample Freq.250\n", "$v\n", 250)},
    {ROW("Sampling rate: 4000 us\n", "$v\n", 250)},
    {ROW("Sampling rate: 250 S/s\n", "$v\n", 250)},
    {ROW("# fs=250\n", "$v\n", 250), .footer = "# fs=500\n", .warning = "4002: this says 500 Hz"},
    {ROW("# fs=250\n", "$v\n# fs=250, sample 7\n", 250)},
    {ROW("dt=0.004\n", "$v\n", 250)},
    {ROW("Time step: 4 ms\n", "$v\n", 250)},
    {ROW("Sample rate: 1 kS/s\n", "$v\n", 1000)},
    {ROW("Time (min),ECG\n", "$h,$v\n", 250)},
    {ROW("", "$z,$v\n", 250)},
    {ROW("", "Mar 05 $c,$v\n", 250)},
    {ROW("", "$F, ", 100)},
    {ROW("", "$S, $F\n", 250)},
    {ROW("", "\"$S\",\"$F\"\n", 250), .request.decimal_comma = true},
    {ROW("ECG, mV\n", "$F\n", 100)},
    {ROW("", "$v,,mean,7\n", 100)},
    {ROW(",0,1\n", "$i,$v,$b\n", 100)},
    {ROW("n,resp,ecg\n-,mV,uV\n", "$i,$o,$v\n", 100), .expected = "ecg, column 3 of 3"},
    {ROW("Messrate,512\u00a0Hertz\nFilter,1\u202fHz - 150\u202fHz\n", "$v\n", 512)},
    {ROW("ecg_id,ecg_value\n", "7,$v\n", 100)},
    {ROW("", "$c $F\n", 125)},
    {ROW("", "1/1/2020 $c -0500,$v\n", 125)},
    {ROW("", "a\t$F\n", 100)},
    {ROW("time (ms),ecg\n", "$i,$v\n", 1000)},
    {ROW("time,ecg\nms,uV\n", "$i,$v\n", 1000)},
    {ROW("time_ms,ecg\n", "$m,$v\n", 2000)},
    {ROW("time,ecg\n", "$i,$v\n", 100)},
    {ROW("", "$i,$v\n", 100)},
    {ROW(",0\n", "$i,$v\n", 100)},
    {ROW("\"resp\" \"ecg\"\n", "\"$i\" $o $v\n", 100), .expected = "ecg, column 3 of 3"},
    {ROW("fs: 250\ntime,ecg\n", "$s,$v\n", 250)},
    {ROW("time,ecg\n", "$s,$v\n", 400), .request.rate_hz = 400},
    {ROW("time,ecg\n", "0,$v\n", 400), .request.rate_hz = 400},
    {ROW("Export;;\n;;\nTIME;RESP;EKG\n;;\n", "$S;$o;$v\n;;\n", 250), .footer = ";;\nMean;1;2\n"},
    {ROW("'Elapsed time','MLII','V1'\n'seconds','mV','mV'\n", "$s,$f,$o\n", 360),
     .expected = "MLII, column 2 of 3"},
    {ROW("time (s) I (mV) II (mV)\n", "$s $o $v\n", 250), .request.column = "ii"},
    {ROW("# time,a,ecg\n", "$s $o $v\n", 250)},
    {ROW("ECG I,ECG II,ECG III\n", "$o,$v,$o\n", 100), .request.column = "II"},
    {ROW("", "$o,$v,$o\n", 100), .request.column = "2"},
    {ROW("ecg_rate,lead off,ch1 [mV],ch2\n", "$o,$b,$v,$o\n", 100)},
    {ROW("time,ecg,hr,marker\n", "$n,$v\n", 130)},
    {ROW("", "$v,$b,$b\n", 100)},
    {ROW("", "a,$s,N,$v\n", 250)},
    {ROW("stamp;sensor [ns];ecg [uV]\n", "$c;$n;$v\n", 130)},
    {ROW("# {\"io\": [0, 1, 1], \"column\": [\"n\", \"I1\", \"A2\"], \"sampling rate\": 1000}\n# End\n",
         "$w\t$b\t$v\t\n", 1000),
     .expected = "A2, column 3 of 3"},
    {ROW("# antialias 150 Hz\n# QRS interval 8 ms\n", "$v\n", 100)},
    {ROW("# pacing interval 8 ms\n", "$v\n", 100)},
    {ROW("Sampling rate (filtered): 250 Hz\n", "$v\n", 250)},
    {ROW("EEG sampling rate: 256 Hz\nSampling rate of the ECG: 128 Hz\n", "$v\n", 128)},
    {ROW("Delta_X\t0.002\t\nSamples\t1000\t\nX_Value\tVoltage\tComment\n", "\t$f\n", 500)},
    {ROW("time,ECG (pulse)\n", "$s,$v\n", 250), .expected = "ECG (pulse), column 2 of 2"},
    {ROW("Age,54\nSample rate,128\nlabel,ecg\n", "rest,$v\n", 128)},
    {ROW("dt:,0.004\n", "2024-03-05,$v\n", 250)},
    {ROW("5 min sampled at 128 Hz\n", "$v\n", 128)},
    {ROW("ECG and PPG sampled at 128 Hz\n", "$v\n", 128)},
    {ROW("16 bit sampled at 128 Hz\n", "$v\n", 128)},
    {ROW("Sample rate (ECG): 128\nSample rate of channel 2 unknown\n", "$v\n", 128)},
    {ROW("Samples/s: 128\nSampling time (s): 120\n", "$v\n", 128)},
    {ROW("Sampling time (s): 0.004\n", "$v\n", 250)},
    {ROW("Sampling: 128\n", "$v\n", 128)},
    {ROW("Data rate = 128\n", "$v\n", 128), .warning = "-r settles it"},
    {ROW("% Duration: 12 s\n", "$v $b $m\n", 250), .expected = "column 1 of 3"},
    {ROW("Heart rate=65 bpm\n", "$m;$b;$v\n", 250), .expected = "column 3 of 3"},
    {ROW("Samples:,4000\n", "$s,$v\n", 250), .expected = "column 2 of 2"},
    {ROW("# wobble 150 Hz\n# hiss 300 Hz\n", "$s,$v\n", 250)},
    {ROW("# 250 Hz sampling\n# wobble 150 Hz\n", "$v\n", 250)},
    {ROW("Częstotliwość próbkowania,512 herców\n", "$v\n", 512)},
    {ROW("Interval=\t0,004 s\r\nDateFormat=\t\r\nChannelTitle=\tBelt\tECG\r\nRange=\t10,000 V\t2,0 mV\r\n"
         "BottomValue=\t-5\t-2\r\n",
         "$S\t$o\t$F\t#* note 5\r\n", 250),
     .expected = "ECG, column 3 of 3"},
    {ROW("Interval=\t0.004 s\nChannelTitle=\tECG\tPulse\nRange=\t10.000 V\t10.000 V\n", "$f\t$o\n",
         250),
     .expected = "ECG, column 1 of 2"},
    {ROW("a.acq\n4 msec/sample\n2 channels\nRSP\nVolts\nECG\nmV\nmin\tCH1\tCH2\t\n\t4000\t4000\t\n",
         "$h\t$o\t$f\t\n", 250),
     .request.column = "CH2"},
    {ROW("a.acq\n4 msec/sample\n1 channels\nECG\nmV\nCH1,\n4000,\n", "$f,\n", 250)},
    {ROW("4 msec/sample\nsec,CH1,CH2,\n,4000 samples,4000 samples,\n", "$s,$o,$f,\n", 250),
     .request.column = "CH2"},
    {ROW("Timestamp\tA\tB\nms\tno_units\tno_units\n", "$m\t$o\t$v\n", 250), .request.column = "b"},
    {ROW("Time,A,B\ns,kPa,%\n", "$s,$o,$v\n", 250), .request.column = "b"},
    {ROW("resp,ecg\nbad,5\n", "$o,$v\n", 100), .expected = "ecg, column 2 of 2"},
    {ROW("Sample Rate 128 Hz\n", "$i $v\n", 128)},
    {ROW("Sample Rate|128 Hz\n", "$v\n", 128)},
    {ROW("Rest, seated\n", "$s,$v,$b\n", 250)},
    {ROW("time (ms)\tecg\n", "$t\t$v\n", 250)},
    {ROW("t,ppg\n", "$s,$v\n", 250), .request.column = "2",
     .warning = "'ppg' is not the name of an ECG"},
    {ROW("resp\n", "$v\n", 100), .warning = "'resp' is not the name"},
    {ROW("Heart rate monitor, pulse 72\n", "$v\n", 100)},
    {ROW("Sample interval: 1/250 s\n", "$v\n", 250)},
    {ROW("dt = 1 / 360\n", "$v\n", 360)},
    {ROW("Sampling period (s),1/128\n", "$v\n", 128)},
    {ROW("# 1/500 sec per sample\n", "$v\n", 500)},
    {ROW("Sample interval: 1000/256 ms\n", "$v\n", 256)},
    {ROW("Sample rate: 32768/64 Hz\n", "$v\n", 512)},
    {ROW("Sample rate: 250/s\n", "$v\n", 250)},
    {ROW("{\"samplingRate\": 250, \"imuRate\": 52}\n", "$v\n", 250)},
    {ROW("IMU rate: 52 Hz\nSample rate: 130 Hz\nMagnetometer sample rate: 100 Hz\n", "$v\n", 130)},
    {ROW("MPU6050 sample rate: 200 Hz\nPolar H10 ECG sample rate: 130 Hz\n", "$v\n", 130)},
    {ROW("IMU rate: 52 Hz\ntime,ecg\n", "$s,$v\n", 250)},
    {ROW("IMU rate: 100 Hz\n", "$v\n", 100)},
    {ROW("IMU rate: 52 Hz\n", "$v\n", 130), .request.rate_hz = 130},
    {ROW("Frecuencia de muestreo,512 hercios\n", "$v\n", 512)},
    {ROW("Частота дискретизации,512 герц\n", "$v\n", 512)},
    {ROW("Sampling rate [1/s]: 250\n", "$v\n", 250)},
    {ROW("Time between samples: 1/250 s\n", "$v\n", 250)},
    {ROW("Sample rate: 250 Hz nominal\n", "$v\n", 250)},
    {ROW("[IMU]\nSample rate=52\n[Device Settings]\nSample rate=130\n", "$v\n", 130)},
    {ROW("[IMU]\ngain=2\n\nSample rate=130\n", "$v\n", 130)},
    {ROW("[Polar]\nECG sample rate=130\n", "$v\n", 130)},
    {ROW("imu:\n  fs: 52\necg:\n  fs: 130\n", "$v\n", 130)},
    {ROW("imu:\n  gain: 2\nfs: 130\n", "$v\n", 130)},
    {ROW("# {\"acc\": {\"fs\": 52}, \"fs\": 130}\n", "$v\n", 130)},
    {ROW("# {\"20:16:02:AB\": {\"sampling rate\": 130}}\n", "$v\n", 130)},
    {ROW("IMU,sample rate,52\nECG,sample rate,130\n", "$v\n", 130)},
    {ROW("Sensor: IMU\nSample rate: 52\nSensor: ECG\nSample rate: 130\n", "$v\n", 130)},
    {ROW("Sensor: IMU\nECG sample rate: 130\n", "$v\n", 130)},
    {ROW("Signal: Lead II\nSample rate: 130\n", "$v\n", 130)},
    {ROW("Signal quality: good\nDevice: H10\nSample rate: 130\n", "$v\n", 130)},
    {ROW("Channel 1 sample rate: 130\n", "$v\n", 130)},
    {ROW("Channel 2 sample rate: 130\nChannel 1 sample rate: 130\n", "$v\n", 130)},
    {ROW("Sample rate per channel: 130\n", "$v\n", 130)},
    {ROW("Channels: 2 Sample rate: 130\n", "$v\n", 130)},
    {ROW("2024-03-14,Sample rate,130\n", "$v\n", 130)},
    {ROW("# {\"COM3\": {\"sampling rate\": 130}}\n", "$v\n", 130)},
    {ROW("sensor,sample rate\nECG,130\necg\n", "$v\n", 130)},
    {ROW("Name,Ann,Sample rate,130\n", "$v\n", 130)},
    {ROW("", "14MAR2024:$c,$v\n", 250)},
    {ROW("", "14/Mar/2024:$c $v\n", 250)},
    {ROW("fs=250\n", "at$m,$v\n", 250)},
    {ROW("SR: 250\n", "$v\n", 250)},
    {ROW("", "$s:$v\n", 250), .expected = "column 2 of 2"},
    {ROW("", "$m:$v\n", 250)},
    {ROW("", "$m: $v\r\n", 250)},
    {ROW("", "$s : $f\n", 250)},
    {ROW("", "$c:$f\n", 250)},
    {ROW("", "$m:$v,$b\n", 250)},
    {ROW("time:ecg\n", "$s:$v\n", 250), .expected = "ecg, column 2 of 2"},
    {ROW("", "ECG:$v\r\n", 100), .expected = "ECG, column 2 of 2"},
    {ROW("", "ecg=$v\n", 100)},
    {ROW("Starting\n", "Raw value:$f\n", 100)},
    {ROW("", "Resp:$o,ECG:$v\n", 100), .expected = "ECG, column 4 of 4"},
    {ROW("", "Resp: $o ECG: $v\n", 100)},
    {ROW("", "t:$m\tA0:$o\tA1:$v\n", 250), .request.column = "a1"},
    {ROW("", "$c -> ECG:$v\n", 250)},
    {ROW("", ">ecg:$m:$v\n", 250)},
    {ROW("", "Resp:$o\nECG:$v\nHR:70\n", 100)},
    {ROW("", ">a:$o\n>b:$v\n", 100), .request.column = "b"},
    {ROW("time,channel,value\n", "$s,ACC,$o\n$s,ECG,$v\n", 250)},
    {ROW("", "AA:BB:CC:11:22:33,$s,$v\n", 250), .expected = "column 3 of 3"},
    {ROW("timestamp,ecg\n", "14 Mar 2024 $c,$v\n", 250), .expected = "ecg, column 2 of 2"},
    {ROW("Zeit;EKG\n", "14. März 2024 $C;$F\n", 250), .expected = "EKG, column 2 of 2"},
    {ROW("t,ecg\n", "\"March 14, 2024 $c\",$v\n", 250), .expected = "ecg, column 2 of 2"},
    {ROW("", "Mar 14, 2024 $c,$v\n", 250)},
    {ROW("", "14-Mar-2024 $c\t$v\n", 250)},
    {ROW("", "14 Mar 2024 $c $v\n", 250)},
    {ROW("t,ecg\n", "Thu Mar 14 $c 2024,$v\n", 250), .expected = "ecg, column 2 of 2"},
    {ROW("t,ecg\n", "Thu Mar 14 2024 $c GMT+0100 (CET),$v\n", 250),
     .expected = "ecg, column 2 of 2"},
    {ROW("t,ecg\n", "2024-03-14T$c+01:00,$v\n", 250), .expected = "ecg, column 2 of 2"},
    {ROW("timestamp,ecg\n", "$j,$v\n", 1000)},
    {ROW("", "$j,$v\n", 1000)},
    {ROW("timestamp,ecg\n", "$k,$v\n", 1000)},
    {ROW("fs=250\ntimestamp,ecg\n", "$k,$v\n", 250)},
};

START_TEST(reads_every_sample)
{
	const struct example *const example = &readable[_i];
	const struct capture *const capture = read_example(example);
	const double scale = strstr(example->row, "$f") || strstr(example->row, "$F") ? 1000 : 1;

	ck_assert_msg(capture->read, "%s: %s", example->row, capture->error.message);
	ck_assert_double_eq_tol(capture->recording.rate_hz, example->hz, 1e-6);
	ck_assert_uint_eq(capture->count, rows);
	for (int row = 0; row < rows; row++)
		if (!(fabs(capture->samples[row] * scale - sample_at(row)) < 1e-9))
			ck_abort_msg("row %d is %g", row, capture->samples[row]);
	if (example->warning != NULL)
		ck_assert_msg(strstr(capture->warnings, example->warning), "%s", capture->warnings);
	else if (example->footer == NULL)
		ck_assert_str_eq(capture->warnings, "");
	if (example->expected != NULL)
		ck_assert_str_eq(capture->recording.signal, example->expected);
}
END_TEST

static const struct example refused[] = {
    {ROW("", "$v,$o\n", 100),
     .expected = "tells which is the ECG, so -r may be needed; choose with -c from columns 1, 2"},
    {ROW("t,a,b\n", "$s,$v,$o\n", 100),
     .expected = "the ECG; choose with -c from columns 2 (a), 3 (b)"},
    {ROW("", "$v,$w\n", 100), .request.column = "3", .expected = "there is no column '3'"},
    {ROW("ECG I,ECG II\n", "$v,$o\n", 100), .request.column = "ecg", .expected = "more than one"},
    {ROW("", "a,$v\n", 100), .request.column = "1", .expected = "holds no samples"},
    {ROW("time,ppg\n", "$s,$v\n", 100), .expected = "nothing here looks like an ECG"},
    {ROW("Sample Rate,250 Hz\n", "$v,$o\n", 250), .expected = "no heartbeat tells"},
    {ROW("t,hr,ecg\n", "$s,70,($v)\n", 100),
     .expected = "column 3 (ecg) holds no readable samples"},
    {ROW("", "<$v>\n", 100), .expected = "has no plain number"},
    {ROW("# IMU rate: 52 Hz\n", "$v\n", 100), .expected = "52 Hz, but does not say that it is"},
    {ROW("ACC sample rate: 200 Hz\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("MPU6050 sample rate: 200\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("gyroSampleRate=208\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("Sample rate (PPG): 64 Hz\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("Sample rate: 208 Hz (gyroscope)\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("208 Hz gyroscope\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("Barometer sample interval: 8 ms\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("# original sample rate: 500 Hz\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("Sample rate: 208 Hz IMU\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("IMU,sample rate,208\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("IMU\trate\t208\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("[IMU]\ngain=2\nfs=208\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("# imu:\n#   gain: 2\n#   fs: 208\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("# {\"imu\": {\"gain\": {}, \"fs\": 208}}\n", "$v\n", 100),
     .expected = "does not say that it is"},
    {ROW("Sensor: IMU\nSample rate: 208\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("# sensor_type=MPU-6050\n# range=2\n# fs=208\n", "$v\n", 100),
     .expected = "does not say that it is"},
    {ROW("Signal,PPG\nSample rate,208 Hz\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("sensor,sample rate\nIMU,208\necg\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("Channel 2 sample rate: 208\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("ch2_fs=208\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("Sample rate channel 2: 208 Hz\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("[Channel 2]\nfs=208\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("MPU 6050 sample rate: 208\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("MPU6050,sample rate,208\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("511,Messrate,562 Hertz\n", "$v\n", 100), .expected = "does not say that it is"},
    {ROW("Channel 1 rate: 208 Hz\nChannel 2 rate: 130 Hz\n", "$v\n", 100),
     .expected = "may be 130 Hz, or 208 Hz"},
    {ROW("", "at$m,$v\n", 125), .expected = "column 1 seems to be a time, but 'at"},
    {ROW("Sample interval: 4\n", "$v\n", 250), .expected = "give the sample rate with -r"},
    {ROW("", "$v\n", 128), .footer = "# Sample rate: 128 Hz\n",
     .expected = "says 128 Hz, but no rate"},
    {ROW("{\"fs\": 250, \"ecg\": [", "$v, ", 250), .footer = "0]}", .expected = "this is JSON"},
    {ROW("\xef\xbb\xbf{\n \"ecg\": [\n", "  $v,\n", 250), .footer = "0]}\n",
     .expected = "this is JSON"},
    {ROW("", "{\"t\": $m, \"ecg\": $v}\n", 250), .expected = "this is JSON"},
    {ROW("[", "{\"ecg\":$v},", 250), .expected = "this is JSON"},
    {ROW("[", "[$m, $v], ", 250), .expected = "this is JSON"},
    {ROW("date,frequency,signal\n\"2020-01-01 10:00:00\",300,\"", "$v,", 300), .footer = "0\"\n",
     .expected = "Withings; take it out, and give its frequency, as in: sed -n 2p"},
    {ROW("Sample rate: 25 Hz\n", "$v\n", 25), .expected = "from line 1 is 25 Hz, outside"},
    {ROW("fs=250\nfs=500\n", "$v\n", 25), .expected = "may be 500 Hz, or 250 Hz as in line 1"},
    {ROW("Rate: 125\n", "$c,$v\n", 250), .expected = "125 Hz here, but 250 Hz by the times"},
    {ROW("fs=500\n", "$s,$v\n", 250), .expected = "500 Hz here, but 250 Hz by the times"},
    {ROW("time (s),ecg\n", "$i,$v\n", 1), .expected = "from column 1 (time (s)) is 1 Hz, outside"},
    {ROW("time,ecg\n", "-$s,$v\n", 250), .expected = "do not rise"},
    {ROW("", "$v ", 100), .footer = "\n1 2 3\n", .expected = "a second line of samples"},
    {ROW("time,ecg\n", "$m,$F\n", 250), .expected = "too few names for 3 columns"},
    {ROW("", "word\n", 100), .expected = "no samples"},
    {ROW("", "# $v\n", 100), .expected = "no samples"},
    {ROW("", "$v\1\2\n", 100), .expected = "not UTF-8 text"},
    {ROW("t,ecg\n", "$s,$v\n", 100), .footer = "1e9,1\n1.1e9,1\n", .expected = "limit of 7 days"},
};

START_TEST(names_the_cause)
{
	const struct capture *const capture = read_example(&refused[_i]);

	ck_assert(!capture->read);
	ck_assert_msg(strstr(capture->error.message, refused[_i].expected), "%s",
	              capture->error.message);
}
END_TEST

struct small_example {
	const char *text;
	const char *samples;
	const char *warning;
};

static const struct small_example small[] = {
    {"1\nNaN\n\n3\n-\n#N/A\n\"\"\n4", "1 nan 3 nan nan nan 4 ", ""},
    {"ecg\n\"\"\n1\n", "nan 1 ", ""},
    {"ecg,b\n,\n1,5\n,\n,\n3,4\n", "1 nan nan 3 ", ""},
    {"b,ecg\n-,-\n5,1\n-,-\n4,3\n", "1 nan 3 ", ""},
    {"ecg,b\n,\n,\n,\n1,5\n", "nan nan nan 1 ", ""},
    {"t,ecg\n0,1\n.01,5\n.02,2\n.03,4\n.04,1\n.05,1\n9,14\n", "1 5 2 4 1 1 ", "8: the last row"},
    {"12:59:59.98 PM,1\n12:59:59.99 PM,5\n1:00:00.00 PM,2\n1:00:00.01 PM,4\n", "1 5 2 4 ", ""},
    {"11:59:59.98 pm,1\n11:59:59.99 pm,5\n12:00:00.00 am,2\n12:00:00.01 am,4\n", "1 5 2 4 ", ""},
    {"-0,3\n-0,4\n1,2\n-0,5\n", "-0.3 -0.4 1.2 -0.5 ", ""},
    {"t,ecg\n0,x\n.01,5\n.02,2\n.03,4\n", "nan 5 2 4 ", "2: '0,x'"},
    {"ecg\n#VALUE!\n1\n2\n", "nan 1 2 ", "2: '#VALUE!'"},
    {"ECG: 1\nECG: 5\nBPM: 70\nECG: 2\n", "1 5 2 ", ""},
    {"ecg,1\necg,5\nhr,70\necg,2\n", "1 5 2 ", ""},
    {"ecg,b\n1,9,,7\n5,2\n3,1\n4,4\n", "1 5 3 4 ", ""},
    {"2024\nRest\nLead II\n1\n2\n", "1 2 ", "1: text follows"},
    {"ecg\tb\n#NUM!\t3\t\n1\t9\t\n5\t2\t\n", "nan 1 5 ", "2: '#NUM!"},
    {"t,ecg\nat 0,7\n.01,5\n.02,2\n.03,4\n", "5 2 4 ", "2: 'at 0,7'"},
    {"t\tecg\n0\t2.125\n.01\t2,5\n.02\t1.250\n.03\t0.5\n", "2.125 2.5 1.25 0.5 ", ""},
    {"2,54\n2,61\n3,12\n2,48\n", "2.54 2.61 3.12 2.48 ",
     "1: '2,54' is taken for one number; -c or"},
    {"ECG, mV\n2,54\n2,61\n3,12\n2,48\n", "2.54 2.61 3.12 2.48 ", "is taken for one number"},
    {"off,value\n0,54\n0,61\n1,12\n0,48\n", "54 61 12 48 ", ""},
    {"nan\n1\n", "nan 1 ", ""},
    {"1\n2\n3x\n4\n5\n", "1 2 nan 4 5 ", "3: '3x' is not a sample"},
    {"1\n2\n3\n4,5\n6\n7\n8\n9\n1\n2\n", "1 2 3 nan 6 7 8 9 1 2 ", "--decimal-comma needed"},
    {"1\n1\nx\nx\nx\nx\nx\nx\nx\n2\n", "1 1 nan nan nan nan nan nan nan 2 ", "0: 2 more"},
    {"1\n2\n1e999\n1.2.3\n--1\n1e\n3\n4\n5\n", "1 2 nan nan nan nan 3 4 5 ", "6: '1e'"},
    {".5\n5.\n+5\n\u22125\n-0.25\n12345678\n0.123456789\n0x10\n1e-30\n",
     "0.5 5 5 -5 -0.25 12345678 0.123456789 16 1e-30 ", ""},
    {"ecg,b\n1,9\n,3\n,\n5,2\n,\n", "1 nan nan 5 ", ""},
    {"ecg\tb\n1\t9\n\t\n5\t2\n", "1 nan 5 ", ""},
    {"ecg,b\n1,9\n3,1\n4\n5,2,7\n6,4\n2,2\n1,1\n", "1 3 nan nan 6 2 1 ", "5: '5,2,7'"},
    {"t,ecg\n0,\n0.01,5\n0.02,\n0.03,7\n", "nan 5 nan 7 ", ""},
    {"[1, 2, x, , 5, 6]", "1 2 nan nan 5 6 ", "1: 'x'"},
    {"a;ecg\nx;1 234,5\nx;1.234,5\nx;1'234,5\n", "1234.5 1234.5 1234.5 ", ""},
};

START_TEST(keeps_gaps_in_place)
{
	const struct small_example *const example = &small[_i];
	const struct capture *const capture =
	    capture_read("-", (struct span){example->text, strlen(example->text)},
	                 (struct recording_request){0});
	char shown[256] = "";

	ck_assert_msg(capture->read, "%s", capture->error.message);
	for (size_t i = 0; i < capture->count; i++)
		snprintf(shown + strlen(shown), sizeof shown - strlen(shown), "%.9g ",
		         capture->samples[i]);
	ck_assert_str_eq(shown, example->samples);
	ck_assert_msg(*example->warning ? strstr(capture->warnings, example->warning) != NULL
	                                : *capture->warnings == '\0',
	              "%s", capture->warnings);
}
END_TEST

START_TEST(waits_for_a_last_column_that_starts_empty)
{
	static const char *const headers[] = {"", "t,x,ecg\n", "t,temp,value\n", "", ""};
	static const char *const between[] = {",", ",7,", ",7,", "\t", ";"};
	char *bytes;
	size_t length;
	FILE *const text = open_memstream(&bytes, &length);

	fputs(headers[_i], text);
	for (int row = 0; row < rows; row++) {
		fprintf(text, "%s%.2f%s", _i == 4 ? "0:" : "", row / 100.0, between[_i]);
		if (row >= 1000)
			fprintf(text, "%d", sample_at(row));
		fputc('\n', text);
	}
	fclose(text);

	const struct capture *const capture =
	    capture_read("-", (struct span){bytes, length}, (struct recording_request){0});

	free(bytes);
	ck_assert_uint_eq(capture->count, rows);
	ck_assert_double_nan(capture->samples[999]);
	ck_assert_double_eq(capture->samples[1000], sample_at(1000));
}
END_TEST

/* As a spreadsheet saves them.  Read as minutes and seconds, they would give 6000 Hz. */
START_TEST(takes_a_dated_time_of_two_parts_for_hours_and_minutes)
{
	ck_assert_double_eq(daytime_parse(span_of("3/14/2024 10:05")), 36300);
	ck_assert_double_eq(daytime_parse(span_of("3/14/2024 10:05 PM")), 79500);
	ck_assert_double_eq(daytime_parse(span_of("10:05")), 605);
}
END_TEST

START_TEST(takes_nearly_even_milliseconds_for_time)
{
	const struct capture *const capture =
	    read_example(&(struct example){ROW("time,ecg\n", "$m,$v\n", 950)});

	ck_assert_double_eq_tol((double)capture->count / capture->recording.rate_hz, rows / 950.0,
	                        0.01);
}
END_TEST

START_TEST(reads_either_mark_after_a_flat_start)
{
	char header[2 * 1000 + 1] = "";

	for (size_t i = 0; i + 1 < sizeof header; i++)
		header[i] = "0\n"[i % 2];

	const struct capture *const capture =
	    read_example(&(struct example){ROW(header, _i == 0 ? "$F\n" : "$f\n", 100)});

	ck_assert_str_eq(capture->warnings, "");
	ck_assert_double_eq(capture->samples[1000], sample_at(0) / 1000.0);
}
END_TEST

START_TEST(takes_a_drifting_signal_for_no_time)
{
	char text[8 * rows] = "";
	size_t length = 0;

	for (int row = 0; row < rows; row++)
		length +=
		    (size_t)sprintf(text + length, "%d\n", 3 * row + (row % 50 == 9 ? 900 : 0));
	ck_assert_uint_eq(
	    capture_read("-", (struct span){text, length}, (struct recording_request){0})->count,
	    rows);
}
END_TEST

/* Two files of `rows` samples each, one after the other. */
static const struct {
	struct example first, second;
	double gap_seconds;
	const char *message; /* part of the refusal, if the gap is negative, or else of a warning */
} joined[] = {
    {{ROW("Sample Rate,250\n", "$v\n", 250)},
     {ROW("Sample Rate,250\n", "$v\n", 250)},
     1,
     "4002: a second header"},
    {{ROW("fs=250\n", "$v\n", 250)}, {ROW("fs = 250.0\n", "$v\n", 250)}, 1, "a second header"},
    {{ROW("\xef\xbb\xbf"
          "ecg\r\n",
          "$v\r\n", 100)},
     {ROW("\xef\xbb\xbf"
          "ecg\r\n",
          "$v\r\n", 100)},
     1,
     "a second header"},
    {{ROW("# A title\n", "$v\n", 100)}, {ROW("# A title\n", "$v\n", 100)}, 1, "a second header"},
    {{ROW("fs=250\nn,ecg\n", "$i,$v\n", 250)},
     {ROW("fs=250\nn,ecg\n", "$i,$v\n", 250)},
     1,
     "a second header"},
    {{ROW("time,ecg\n", "$s,$v\n", 250)},
     {ROW("time,ecg\n", "$s,$v\n", 250)},
     1,
     "4003: the time goes back"},
    {{ROW("", "$s,$v\n", 250)}, {ROW("", "$s,$v\n", 250)}, 1, "4001: the time goes back"},
    {{ROW("time,ecg\n", "$s,$v\n", 250)}, {ROW("time,ecg\n", "$l,$v\n", 250)}, 0, ""},
    {{ROW("Interval=\t0.004 s\nChannelTitle=\tECG\n", "$s\t$v\n", 250)},
     {ROW("Interval=\t0.004 s\nChannelTitle=\tECG\n", "$l\t$v\n", 250)},
     1,
     "a second header"},
    {{ROW("fs=250\ntime,ecg\n", "$s,$v\n", 250)},
     {ROW("fs=250\ntime,ecg\n", "$d,$v\n", 250)},
     44,
     "a second header"},
    {{ROW("fs=250\n", "$v\n", 250), .request.rate_hz = 250},
     {ROW("fs=500\n", "$v\n", 500)},
     1,
     "says 500 Hz, but all"},
    {{ROW("Sample Rate,250\n", "$v\n", 250)},
     {ROW("Sample Rate,256\n", "$v\n", 256)},
     -1,
     "changes here from 250 to 256 Hz"},
    {{ROW("# fs=250\n", "$v\n", 250)}, {ROW("# fs=500\n", "$v\n", 500)}, -1, "from 250 to 500 Hz"},
    {{ROW("ECG at 250 Hz\n", "$v\n", 250)},
     {ROW("ECG at 500 Hz\n", "$v\n", 500)},
     -1,
     "from 250 to 500 Hz"},
    {{ROW("fs=250\n", "ECG:$v\n", 250)},
     {ROW("fs=500\n", "ECG:$v\n", 500)},
     -1,
     "from 250 to 500 Hz"},
    {{ROW("fs,ecg\n", "250,$v\n", 250)},
     {ROW("fs,ecg\n", "500,$v\n", 500)},
     -1,
     "from 250 to 500 Hz"},
    {{ROW("", "$v\n", 100)},
     {ROW("Interval=\t0.005 s\n", "$v\n", 200)},
     -1,
     "says 200 Hz, but no rate"},
    {{ROW("", "$s,$v\n", 250)}, {ROW("", "$s,$v\n", 500)}, -1, "no longer 250 Hz"},
    {{ROW("", "$s,$v\n", 250)}, {ROW("", "$d,$v\n", 500)}, -1, "no longer 250 Hz"},
    {{ROW("", "$s,$v\n", 250)}, {ROW("", "$d,$v\n", 125)}, -1, "no longer 250 Hz"},
};

START_TEST(breaks_at_a_join_or_refuses)
{
	char *bytes;
	size_t length;
	FILE *const text = open_memstream(&bytes, &length);

	print_example(text, &joined[_i].first);
	print_example(text, &joined[_i].second);
	fclose(text);

	const struct capture *const capture =
	    capture_read("-", (struct span){bytes, length}, joined[_i].first.request);
	const char *const said = capture->read ? capture->warnings : capture->error.message;
	const int gap = (int)(joined[_i].gap_seconds * joined[_i].first.hz);

	free(bytes);
	ck_assert_msg(capture->read == (gap >= 0), "%s", said);
	ck_assert_msg(*joined[_i].message ? strstr(said, joined[_i].message) != NULL
	                                  : *said == '\0',
	              "%s", said);
	if (gap < 0)
		return;
	ck_assert_uint_eq(capture->count, 2 * (size_t)rows + (size_t)gap);
	for (int row = 0; row < rows; row++)
		if (capture->samples[row] != sample_at(row) ||
		    capture->samples[rows + gap + row] != sample_at(row))
			ck_abort_msg("row %d has moved", row);
}
END_TEST

START_TEST(takes_a_long_run_of_another_tag_for_a_gap)
{
	char footer[1000] = "";

	for (int i = 0; i <= 100; i++)
		strlcat(footer, i < 100 ? "off:1\n" : "ECG:7\n", sizeof footer);

	const struct capture *const capture =
	    read_example(&(struct example){ROW("", "ECG:$v\n", 100), .footer = footer});

	ck_assert_uint_eq(capture->count, rows + 101);
	ck_assert_double_eq(capture->samples[rows + 100], 7);
}
END_TEST

START_TEST(keeps_late_missing_samples_in_place)
{
	const struct capture *const capture = read_example(&(struct example){
	    ROW("", "$v\n", 100), .footer = "NaN\nNaN\nNA\n-\n%5\n//5\nnone such\n7\n"});

	ck_assert_uint_eq(capture->count, rows + 6);
	ck_assert_double_nan(capture->samples[rows + 1]);
	ck_assert_double_eq(capture->samples[rows + 5], 7);
	ck_assert_ptr_nonnull(strstr(capture->warnings, "4007: 'none such'"));
}
END_TEST

START_TEST(gives_a_gap_of_days_as_a_count)
{
	const struct capture *const capture = read_example(&(struct example){
	    ROW("t,ecg\n", "$s,$v\n", 250), .footer = "500000,1\n500000.004,2\n500000.008,1\n"});

	ck_assert_uint_eq(capture->count, 500000 * 250 + 3);
	ck_assert_uint_lt(capture->reads, 10);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, reads_either_mark_after_a_flat_start, 0, 2);
	tcase_add_loop_test(tests, breaks_at_a_join_or_refuses, 0, COUNT(joined));
	tcase_add_test(tests, takes_a_long_run_of_another_tag_for_a_gap);
	tcase_add_test(tests, keeps_late_missing_samples_in_place);
	tcase_add_test(tests, gives_a_gap_of_days_as_a_count);
	tcase_add_test(tests, takes_a_dated_time_of_two_parts_for_hours_and_minutes);
	tcase_add_test(tests, takes_nearly_even_milliseconds_for_time);
	tcase_add_test(tests, takes_a_drifting_signal_for_no_time);
	tcase_add_loop_test(tests, waits_for_a_last_column_that_starts_empty, 0, 5);
	tcase_add_loop_test(tests, reads_every_sample, 0, COUNT(readable));
	tcase_add_loop_test(tests, names_the_cause, 0, COUNT(refused));
	tcase_add_loop_test(tests, keeps_gaps_in_place, 0, COUNT(small));
}
