/* Prints a synthetic ECG in whole microvolts, or the times of its beats. */
#include "cli/cli.h"
#include "cli/options.h"
#include "synth.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const struct cli_command command = {
    .usage = "tool_synth [options]",
    .summary = "Print a synthetic ECG, one sample a line, in microvolts.",
    .options =
        (const struct cli_option[]){
            {'r', "rate", "HZ", "the sample rate (100)"},
            {'s', "seconds", "S", "the length (60)"},
            {'p', "bpm", "BPM", "the heart rate, or 0 for no heart (72)"},
            {'y', "rhythm", "NAME", "a rhythm of synth.h, such as steady or bigeminy (sinus)"},
            {'n', "noise", "UV", "the strength of the noise (10)"},
            {'k', "kind", "NAME", "a noise of synth.h, such as pink (white)"},
            {'w', "wander", "UV", "the baseline wander (60)"},
            {'m', "hum", "UV", "the hum (0)"},
            {'f', "mains", "HZ", "its frequency (50)"},
            {'S', "seed", "N", "the seed (1)"},
            {'l', "label", NULL, "start with a comment that says what this is"},
            {'b', "beats", NULL, "print the true beat times instead"},
            {0},
        },
    .example = "tool_synth -r 250 -s 10 | ekg -r 250",
};

static int find_name(const char *const *names, int count, const char *name)
{
	for (int i = 0; i < count; i++)
		if (strcmp(names[i], name) == 0)
			return i;
	cli_usage_error("unknown name %s", name);
}

static void set_option(struct synth_recipe *recipe, int key, const char *value)
{
	switch (key) {
	case 'r':
		recipe->rate_hz = cli_real("-r", value, 1, 1e5);
		break;
	case 's':
		recipe->seconds = cli_real("-s", value, 0, 1e6);
		break;
	case 'p':
		recipe->bpm = cli_real("-p", value, 0, 250);
		break;
	case 'y':
		recipe->rhythm =
		    (enum synth_rhythm)find_name(synth_rhythm_names, SYNTH_RHYTHMS, value);
		break;
	case 'n':
		recipe->noise_uv = cli_real("-n", value, 0, 1e6);
		break;
	case 'k':
		recipe->noise = (enum synth_noise)find_name(synth_noise_names, SYNTH_NOISES, value);
		break;
	case 'w':
		recipe->wander_uv = cli_real("-w", value, 0, 1e6);
		break;
	case 'm':
		recipe->hum_uv = cli_real("-m", value, 0, 1e6);
		break;
	case 'f':
		recipe->hum_hz = cli_real("-f", value, 0, 1e4);
		break;
	default:
		recipe->seed = cli_number("-S", value, 0, UINT64_MAX);
	}
}

int main(int argc, char **argv)
{
	struct synth_recipe recipe = synth_resting();
	bool beats = false, label = false;

	cli_start("tool_synth");
	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;) {
		if (key == 'b')
			beats = true;
		else if (key == 'l')
			label = true;
		else
			set_option(&recipe, key, optarg);
	}

	struct synth_recording recording = synth_make(&recipe);

	if (label)
		printf("# A synthetic ECG, not that of a person: microvolts at %g Hz\n",
		       recipe.rate_hz);
	for (size_t i = 0; beats && i < recording.beat_count; i++)
		printf("%.4f\n", recording.beats[i].seconds);
	for (size_t i = 0; !beats && i < recording.sample_count; i++)
		printf("%ld\n", lround(recording.samples[i]));
	synth_free(&recording);
	return cli_finish();
}
