"""Trains the tape reader for a set time on one core, and writes its weights."""

import argparse
import time
from collections import deque
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from muon import Muon
from tape.examples import UNLABELLED, Example, make_example
from tape.network import NO_NUMERAL, Network

BATCH = 24
KERNEL_RATE, OTHER_RATE = 0.004, 0.002
WARM_UP_STEPS, REPORT_EVERY_STEPS = 60, 200


def batch_losses(network: Network, examples: list[Example]) -> dict[str, Tensor]:
    pixels, phases, weights, digits = (
        torch.from_numpy(np.stack([getattr(example, name) for example in examples]))
        for name in ("pixels", "phases", "weights", "digits")
    )
    marks, logits = network(pixels[:, None].contiguous(memory_format=torch.channels_last))
    # A squared error shrinks the phase's vector with its doubt, so its length is the confidence.
    errors = (marks[:, :4].unflatten(1, (2, 2)) - phases).square().sum(2)
    on_tape = phases.square().sum(2).amax(1)
    shears, fits = (
        torch.tensor([float(getattr(own, name)) for own in examples])[:, None] for name in ("shear", "fits")
    )
    fit_errors = functional.binary_cross_entropy_with_logits(marks[:, 5], fits.expand_as(on_tape), reduction="none")
    digit_errors = functional.cross_entropy(logits, digits, ignore_index=UNLABELLED, reduction="none")
    return {
        "phase": 2 * (weights * errors).mean(),
        "precision": 0.6 * (weights * (errors + 1e-3).sqrt()).mean(),
        "digit": 1.0 * digit_errors[(digits >= 0) & (digits < NO_NUMERAL)].mean(),
        "blank": 1.2 * digit_errors[digits == NO_NUMERAL].mean(),
        "shear": 0.5 * (on_tape * (marks[:, 4] - shears).abs()).mean(),
        "fits": 0.15 * (on_tape * fit_errors).mean(),
    }


def train(checkpoint: Path, minutes: float, weights: Path) -> None:
    """Goes on from the checkpoint's weights if there is one."""
    torch.manual_seed(0)
    network, first_step = Network().to(memory_format=torch.channels_last), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        first_step = saved["step"]
    hidden = torch.nn.ModuleList([network.stem[1:], network.context, network.numeral_layer])
    muon = Muon(own for own in hidden.parameters() if own.dim() == 4)
    adam = torch.optim.Adam([own for own in network.parameters() if own not in muon.momenta], betas=(0.9, 0.99))
    dice, start, step, progress = Random(first_step), time.process_time(), 0, 0.0
    totals: dict[str, float] = {}
    recent: deque[Example] = deque(maxlen=2000)
    while progress < 1:
        step += 1
        pace = min(step / WARM_UP_STEPS, 1, 0.01 + 1.1 * (1 - progress))
        # Drawing an example costs nearly as much as learning from it, so each is used about three times.
        recent.extend(make_example(dice) for _ in range(BATCH // 3 if recent else 40 * BATCH))
        losses = batch_losses(network.train(), dice.sample(recent, BATCH))
        network.zero_grad()
        torch.autograd.backward(torch.stack(list(losses.values())).sum())
        adam.param_groups[0]["lr"] = OTHER_RATE * pace
        adam.step()
        muon.step(KERNEL_RATE * pace)
        totals = {name: totals.get(name, 0) + loss.item() / REPORT_EVERY_STEPS for name, loss in losses.items()}
        progress = (time.process_time() - start) / (60 * minutes)
        if step % REPORT_EVERY_STEPS == 0 or progress >= 1:
            print(
                first_step + step, f"{progress:.0%}", *(f"{name} {own:.3f}" for name, own in totals.items()), flush=True
            )
            torch.save({"network": network.state_dict(), "step": first_step + step}, checkpoint)
            network.eval().export(weights)
            totals = {}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--out", type=Path, default=Path("tape-reader.bin"))
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    train(options.checkpoint, options.minutes, options.out)
