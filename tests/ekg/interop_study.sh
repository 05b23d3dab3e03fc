#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check and expect
# The bands against SciPy's Lomb periodogram, and the tables in pandas.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# Debian's Python has the packages, where another one on PATH may not.
python=$(PATH=/usr/bin:$PATH type -P python3)

# Makes a list whose intervals drift, sway and scatter, with early beats and a break.
cat >make_list.py <<'END'
import sys
import numpy

seed, mean, count = map(int, sys.argv[1:])
dice, drift, seconds = numpy.random.default_rng(seed), 0.0, 0.0
for row in range(count):
    drift = 0.97 * drift + dice.normal(0, 0.01)
    interval = mean * (1 + drift + 0.02 * numpy.sin(1.7 * seconds) + dice.normal(0, 0.01))
    interval *= {40: 0.6, 41: 1.4}.get(row % 90, 1)
    seconds += interval / 1000
    print("NA" if row == 250 else round(interval))
END

# Computes the bands from the table of -i, as the manual describes them, and on a finer grid.
cat >bands.py <<'END'
import json
import sys
import numpy
import pandas
from scipy.signal import lombscargle

said = json.load(open(sys.argv[2]))
for name, low, high, least in ("lf_ms2", 0.04, 0.15, 100), ("hf_ms2", 0.15, 0.4, 50):
    rest, powers, weights = pandas.read_table(sys.argv[1]).query("nn == 1"), [], []
    while len(rest):
        within = rest.time_s < rest.time_s.iloc[0] + 300
        times, ms, rest = rest.time_s[within].values, rest.rr_ms[within].values, rest[~within]
        if ms.sum() >= 1000 * least:
            edges = numpy.linspace(low, min(high, 500 / ms.mean()), 1001)
            lomb = lombscargle(times, ms - ms.mean(), numpy.pi * (edges[1:] + edges[:-1]))
            powers.append(2 * ms.mean() / 1000 * lomb.sum() * (edges[1] - edges[0]))
            weights.append(ms.sum())
    wanted = numpy.average(powers, weights=weights)
    print(name, said[name], wanted)
    assert abs(said[name] / wanted - 1) < 0.02
assert abs(said["lf_hf"] - said["lf_ms2"] / said["hf_ms2"]) < 0.002
END

for recipe in '1 850 160' '2 800 2000' '3 450 1500' '4 1500 700'; do
	check "the bands are within 2 % of SciPy's: $recipe" "
		$python make_list.py $recipe >list"'
		ekg --rr -i list >table
		ekg --rr -j list >figures
		$python bands.py table figures'
done

name='"night" 1.txt'
tool_synth -y runs -s 330 >"$name"
{ head -n 6000 "$name" && yes NaN | head -n 20000; } >gap.txt
expect 'pandas reads the windows as it reads their JSON, and the events' '6 slowest' '
	ekg --every 2:00 "$name" gap.txt >windows
	ekg --every 2:00 -j "$name" gap.txt >json
	ekg -e "$name" gap.txt >events
	$python - <<END
import pandas

windows, events = pandas.read_table("windows"), pandas.read_table("events")
pandas.testing.assert_frame_equal(windows, pandas.read_json("json", lines=True), check_dtype=False)
assert set(events.file) == set(windows.file) and (events.end_s > events.start_s).all()
print(len(windows), events.event.iloc[-2])
END'
