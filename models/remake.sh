#!/bin/sh
# Remakes the networks. PYTHON names the interpreter of environment.yml.
# A run that was stopped carries on from its checkpoints; delete the work folder to start afresh.
set -eu
cd "$(dirname "$0")"
python=${PYTHON:-python3}
work=${WORK:-../.cache/training}
held_out=$work/held-out

if [ ! -e "$work/rendered" ]; then
  rm -rf "$work/sprites.bin" "$work/backgrounds.bin" "$held_out"
  npx tsx data/render.ts "$work" 0 "${SPRITES:-4500}"
  npx tsx data/render.ts "$held_out" 1000000 160 held-out
  touch "$work/rendered"
fi

# The embedded network goes on from the shipped weights. Leave out --start-from, and double the minutes, to begin anew.
"$python" train.py "$work" --minutes "${MINUTES:-50}" --start-from outliner.bin
"$python" export.py "$work/checkpoint.pt" .

"$python" -m segmenter.encoder_graph
npm run -s models -- segmenter
weights=$(ls "${XDG_CACHE_HOME:-$HOME/.cache}"/toy-rangefinder/encoder-*.weights)
if [ ! -e "$work/encoded" ]; then
  "$python" -m segmenter.windows "$work" "$weights" 0 "${WINDOWS:-7000}"
  "$python" -m segmenter.windows "$held_out" "$weights" 1000000 300
  touch "$work/encoded"
fi
"$python" -m segmenter.tune "$work" --minutes "${MINUTES:-50}"
"$python" -m segmenter.validate "$work/decoder.pt" "$held_out"
"$python" -m segmenter.export "$work/decoder.pt"

"$python" -m tape.train "$work/tape.pt" --minutes "${MINUTES:-80}"
npx tsx known-answers.ts
npx biome format --write known-answers.json probe.json segmenter/encoder.json
