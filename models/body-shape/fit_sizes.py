"""Trains the size model on the examples that render.ts wrote, and writes its weights."""

import argparse
from pathlib import Path

import numpy as np
import torch
from fit_shapes import BATCH, DECAY, HELD_OUT_SHARE, PEAK_RATE, write
from torch import Tensor, nn

# These two must agree with src/vision/reconstruct/size-model.ts.
INPUTS, SIZES = 134, 3
HIDDEN_UNITS, STEPS = (48, 24), 12_000
SMOOTHING = 0.03  # real toys are more varied than the generator's


def trained(rows: Tensor) -> nn.Sequential:
    torch.manual_seed(0)
    first, second = HIDDEN_UNITS
    model = nn.Sequential(
        nn.Linear(INPUTS, first), nn.SiLU(), nn.Linear(first, second), nn.SiLU(), nn.Linear(second, SIZES)
    )
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=3 * DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, PEAK_RATE, STEPS, pct_start=0.05)
    for _ in range(STEPS):
        batch = rows[torch.randint(len(rows), (BATCH,))]
        optimiser.zero_grad()
        loss = nn.functional.cross_entropy(model(batch[:, :INPUTS]), batch[:, INPUTS].long(), label_smoothing=SMOOTHING)
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
    return model


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("weights", type=Path)
    options = parser.parse_args()
    torch.set_num_threads(1)
    examples = torch.from_numpy(np.fromfile(options.examples, "<f4")).view(-1, INPUTS + 1)
    held_out = examples[: round(HELD_OUT_SHARE * len(examples))]
    fitted = trained(examples[len(held_out) :])
    right = fitted(held_out[:, :INPUTS]).argmax(1) == held_out[:, INPUTS]
    print(f"right for {right.float().mean():.1%} of held-out toys")
    write(fitted, options.weights)
