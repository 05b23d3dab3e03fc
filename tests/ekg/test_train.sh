#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check
# A few steps of training, on drawn signals.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

check 'training tells of its progress, and the loss falls' '
	trainer -n 30 -o weights.c 2>progress
	awk "{ print; loss[NR] = \$7 } END { exit NR != 3 || loss[3] > 0.8 * loss[1] }" progress'
check 'the weights say what made them' 'grep "Seed 1, 30 steps of 24 windows" weights.c'
check 'and have as many numbers as those of the detector' '
	count() { tail -n +5 "$1" | tr -cd , | wc -c; }
	(($(count weights.c) > 27000 && $(count weights.c) == $(count "$top/ekg/detect/weights.c")))'
check 'a seed gives its own weights, whatever the threads do' '
	for seed in 7 7 8; do trainer -s $seed -n 2 2>/dev/null | tail -n +5 | cksum; done >sums
	[[ $(uniq -c sums | awk "{ print \$1 }" | xargs) == "2 1" ]]'

mkdir -p data/{leads,ludb,qtdb,pure-noise}
for record in leads/{101,106} ludb/001 qtdb/sel30; do
	{ echo 'I II'; tool_synth | awk '{ print $1, -$1 / 2 }'; } | xz >"data/$record.txt.xz"
	{ echo 'span 1 50'; tool_synth --beats; } >"data/$record.ref"
done
for noise in em ma bw; do tool_synth -n 900 | xz >"data/pure-noise/$noise.txt.xz"; done

check 'a folder of records is read, but for those held out' '
	bash "$top/ekg/train/run.sh" trainer data unpacked -n 3 | grep "3 records and 3 noises"'
refuse 'a folder with none is refused' 2 'DATA=FOLDER' \
	'bash "$top/ekg/train/run.sh" trainer . unpacked'
refuse 'and so is a record whose beats go back in time' 1 'no later beat' \
	'echo 0.1 >>unpacked/leads/101.ref; trainer -n 1 unpacked/leads/101.txt'
