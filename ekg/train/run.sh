#!/bin/bash
# Unpacks the recordings that are not held out, and trains on them, for `make train`.
#   run.sh TRAINER DATA SCRATCH-FOLDER TRAINER-OPTION...
set -euo pipefail
export LC_ALL=C # the order of the records decides the weights

readonly trainer=$1 data=$2 scratch=$3 held_out=${0%/*}/held-out.txt
declare -a records=()
shift 3

if [[ ! -d $data/pure-noise ]]; then
	echo 'make train needs DATA=FOLDER, with the recordings that ekg/train/README.md lists' >&2
	exit 2
fi
mkdir -p "$scratch"/{leads,ludb,qtdb}
for noise in em ma bw; do
	xz -dc "$data/pure-noise/$noise.txt.xz" >"$scratch/$noise.txt"
done
for reference in "$data"/{leads,ludb,qtdb}/*.ref; do
	name=${reference#"$data/"}
	name=${name%.ref}
	grep -qxF "$name" "$held_out" && continue
	xz -dc "$data/$name.txt.xz" >"$scratch/$name.txt"
	cat "$reference" >"$scratch/$name.ref"
	records+=("$scratch/$name.txt")
done
"$trainer" -e "$scratch/em.txt" -m "$scratch/ma.txt" -w "$scratch/bw.txt" "$@" "${records[@]}"
