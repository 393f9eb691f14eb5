#!/usr/bin/env bash
# Lints and type-checks the training code. Where ruff and mypy are missing, it takes them from conda-forge.
set -euo pipefail
cd "$(dirname "$0")/.."

tools="$PWD/.cache/python-tools"
export PATH="$tools/bin:$PATH"

if ! command -v ruff >/dev/null || ! command -v mypy >/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo 'Checking models/ needs ruff, mypy and NumPy: run pip install ruff mypy numpy, or install micromamba.' >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$tools" --channel conda-forge python=3.12 ruff mypy numpy
fi

cd models
ruff check .
ruff format --check .
mypy
