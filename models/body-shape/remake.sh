#!/bin/sh
# Remakes weights.json and sizes.json from nothing. PYTHON names the interpreter of ../environment.yml.
set -eu
cd "$(dirname "$0")"
work=${WORK:-../../.cache/training}

mkdir -p "$work"
npx tsx render.ts "$work" 5000
"${PYTHON:-python3}" fit_shapes.py "$work/body-shapes.bin" weights.json
"${PYTHON:-python3}" fit_sizes.py "$work/sizes.bin" sizes.json
