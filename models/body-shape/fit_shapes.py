"""Trains the body-shape model on the examples that render.ts wrote, and writes its weights."""

import argparse
import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

# These two must agree with src/vision/reconstruct/.
INPUTS, HEIGHTS = 136, 17
HIDDEN_UNITS = (64, 48)
STEPS, BATCH, PEAK_RATE, DECAY = 16_000, 256, 0.006, 0.1
LEAST_ERROR = 0.03  # radii: the error left where a tangent is upright, which is the outline's own
HELD_OUT_SHARE = 0.08


def loss_of(model: nn.Module, rows: Tensor) -> Tensor:
    """The Laplace negative log-likelihood."""
    inputs, levers, targets = torch.split(rows, [INPUTS, HEIGHTS, HEIGHTS], 1)
    heights, log_errors = torch.chunk(model(inputs), 2, 1)
    expected = ((levers * log_errors.exp()).square() + LEAST_ERROR**2).sqrt()
    return ((levers * heights - targets).abs() / expected + expected.log()).mean()


def trained(rows: Tensor) -> nn.Sequential:
    torch.manual_seed(0)
    layers = [nn.Linear(*widths) for widths in pairwise((INPUTS, *HIDDEN_UNITS, 2 * HEIGHTS))]
    model = nn.Sequential(*[step for layer in layers for step in (layer, nn.SiLU())][:-1])
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, PEAK_RATE, STEPS, pct_start=0.05)
    for _ in range(STEPS):
        optimiser.zero_grad()
        torch.autograd.backward(loss_of(model, rows[torch.randint(len(rows), (BATCH,))]))
        optimiser.step()
        schedule.step()
    return model


def write(model: nn.Sequential, path: Path) -> None:
    layers = [
        {
            "weights": layer.weight.double().round(decimals=3).tolist(),
            "biases": layer.bias.double().round(decimals=3).tolist(),
        }
        for layer in model
        if isinstance(layer, nn.Linear)
    ]
    path.write_text(json.dumps(layers, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("weights", type=Path)
    options = parser.parse_args()
    torch.set_num_threads(1)
    examples = torch.from_numpy(np.fromfile(options.examples, "<f4")).view(-1, INPUTS + 2 * HEIGHTS)
    held_out = round(HELD_OUT_SHARE * len(examples))
    fitted = trained(examples[held_out:])
    print(
        f"loss {loss_of(fitted, examples[held_out:]):.3f}, on held-out toys {loss_of(fitted, examples[:held_out]):.3f}"
    )
    write(fitted, options.weights)
