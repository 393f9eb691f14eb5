"""Writes a checkpoint's weights, and PyTorch's answer to a fixed input, to test the TensorFlow.js port against."""

import argparse
import json
from pathlib import Path

import torch

from network import INPUTS, Network

PROBE_WIDTH, PROBE_HEIGHT = 96, 64
PROBE_EVERY = 97  # values: a prime, so that the record visits every channel and sub-pixel


@torch.no_grad()
def export(checkpoint: Path, folder: Path) -> None:
    network = Network().eval()
    network.load_state_dict(torch.load(checkpoint)["average"])
    network.export(folder / "outliner.bin")
    places = torch.arange(PROBE_HEIGHT * PROBE_WIDTH * INPUTS, dtype=torch.float64)
    probe = (places.square() * 1e-6).sin().float().view(1, PROBE_HEIGHT, PROBE_WIDTH, INPUTS)
    mask, cells = network(probe.permute(0, 3, 1, 2))
    outputs = {"mask": mask.flatten(), "cells": cells.permute(0, 2, 3, 1).flatten()}
    record = {name: [round(value, 3) for value in values[::PROBE_EVERY].tolist()] for name, values in outputs.items()}
    probe_layout = {"width": PROBE_WIDTH, "height": PROBE_HEIGHT, "every": PROBE_EVERY}
    (folder / "probe.json").write_text(json.dumps(probe_layout | record) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    export(options.checkpoint, options.folder)
