#!/bin/sh
# Remakes outliner.bin and probe.json from nothing. PYTHON names the interpreter of environment.yml.
# A run that was stopped carries on from its checkpoint; delete the work folder to start afresh.
set -eu
cd "$(dirname "$0")"
python=${PYTHON:-python3}
work=${WORK:-../.cache/training}

if [ ! -e "$work/rendered" ]; then
  rm -f "$work/sprites.bin" "$work/backgrounds.bin"
  npx tsx data/render.ts "$work" 0 "${SPRITES:-7000}"
  touch "$work/rendered"
fi
"$python" train.py "$work" --minutes "${MINUTES:-80}"
"$python" export.py "$work/checkpoint.pt" .
npx biome format --write probe.json
