"""Trains the network for a set time on one core, and resumes from its checkpoint if there is one."""

import argparse
import time
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from compose import Library
from examples import Example, make_example, make_survey
from extent import extent_loss
from muon import Muon
from network import CELL, KIND, QUALITY, REACH, THING, Network

BATCH = 20
KERNEL_RATE, OTHER_RATE = 0.005, 0.002
MISSED_WEIGHT = 2.5  # a missed pixel against an added one: a toy that is cut short is the worse fault
WARM_UP_STEPS, REPORT_EVERY_STEPS = 60, 100
SURVEYS_FROM = 0.7  # of the training's time
SURVEY_WEIGHTS = {"thing": 4, "reach": 0.5, "kind": 0.2}  # a survey is nearly all floor, so its mean loss is small
SURVEY_SIDE = 192
SIDE = 96  # pixels: the window of src/vision/segment/embedded-model.ts


def mask_losses(logits: Tensor, quality: Tensor, truth: Tensor) -> dict[str, Tensor]:
    cover, area = logits.sigmoid(), truth.sum((1, 2))
    overlap = (cover * truth).sum((1, 2))
    soft_iou = (overlap + 8) / (cover.sum((1, 2)) + area - overlap + 8)
    weights = 1 + (MISSED_WEIGHT - 1) * truth
    pixel_loss = functional.binary_cross_entropy_with_logits(logits, truth, weights, reduction="none").sum((1, 2))
    said, true = logits > 0, truth > 0.5
    iou = (said & true).sum((1, 2)) / (said | true).sum((1, 2)).clamp(min=1)
    under_mask = functional.avg_pool2d(said[:, None].float(), CELL)[:, 0]
    expected = (quality * under_mask).sum((1, 2)) / under_mask.sum((1, 2)).clamp(min=1e-3)
    quality_loss = functional.binary_cross_entropy_with_logits(expected, iou, reduction="none") * said.any((1, 2))
    return {
        "pixels": 0.8 * (pixel_loss / (area + 600)).mean(),
        "overlap": ((1 - soft_iou) * torch.where(area > 0, 1, 0.4)).mean(),
        "extent": 0.5 * (extent_loss(logits, truth) * (area > 0)).mean(),
        "quality": 0.15 * quality_loss.mean(),
    }


def cell_losses(cells: Tensor, truth: Tensor) -> dict[str, Tensor]:
    on_thing, weight = truth[..., 0], truth[..., 6]
    share = on_thing * weight / (on_thing * weight).sum().clamp(min=1)
    reach_error = (cells[:, REACH].permute(0, 2, 3, 1) - truth[..., 1:5]).abs().mean(-1)
    kind_error = functional.cross_entropy(cells[:, KIND], truth[..., 5].long(), reduction="none")
    return {
        "thing": 1.5 * functional.binary_cross_entropy_with_logits(cells[:, THING], on_thing, weight),
        "reach": 0.5 * (reach_error * share).sum(),
        "kind": 0.3 * (kind_error * share).sum(),
    }


def batch_losses(network: Network, examples: list[Example]) -> dict[str, Tensor]:
    inputs = torch.from_numpy(np.stack([example.inputs for example in examples])).permute(0, 3, 1, 2)
    masks = torch.from_numpy(np.stack([example.mask for example in examples]))
    cell_truth = torch.from_numpy(np.stack([example.cells for example in examples]))
    logits, cells = network(inputs)
    return (mask_losses(logits, cells[:, QUALITY], masks) if masks.any() else {}) | cell_losses(cells, cell_truth)


def train(folder: Path, minutes: float, start_from: Path | None) -> None:
    torch.manual_seed(0)
    network, library = Network(), Library(folder)
    if start_from:
        sample = np.stack([make_example(Random(seed), library, SIDE).inputs for seed in range(200)])
        network.adopt(start_from, torch.from_numpy(sample).permute(0, 3, 1, 2))
    for parameter in network.parameters():
        if parameter.dim() == 4:
            parameter.data = parameter.data.contiguous(memory_format=torch.channels_last)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.97), use_buffers=True)
    muon = Muon(parameter for parameter in network.layers.parameters() if parameter.dim() == 4)
    adam = torch.optim.Adam([p for p in network.parameters() if p not in muon.momenta], betas=(0.9, 0.99), fused=True)
    checkpoint, step, seconds_before = folder / "checkpoint.pt", 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        adam.load_state_dict(saved["adam"])
        step, seconds_before = saved["step"], saved["seconds"]
    dice, start = Random(step), time.monotonic() - seconds_before
    totals: dict[str, float] = {}
    progress = seconds_before / (60 * minutes)
    while progress < 1:
        step += 1
        pace = min(step / WARM_UP_STEPS, 1, 0.01 + 1.25 * (1 - progress))
        # Surveys would upset the normalisation's statistics, so they join in once those are frozen.
        network.train(progress < SURVEYS_FROM)
        losses = batch_losses(network, [make_example(dice, library, SIDE) for _ in range(BATCH)])
        if not network.training:
            surveys = [make_survey(dice, library, SURVEY_SIDE) for _ in range(BATCH // 5)]
            losses |= {
                f"survey-{name}": SURVEY_WEIGHTS[name] * loss for name, loss in batch_losses(network, surveys).items()
            }
        network.zero_grad()
        torch.autograd.backward(torch.stack(list(losses.values())).sum())
        adam.param_groups[0]["lr"] = OTHER_RATE * pace
        adam.step()
        muon.step(KERNEL_RATE * pace)
        if step % 5 == 0:
            average.update_parameters(network)
        totals = {name: totals.get(name, 0) + loss.item() / REPORT_EVERY_STEPS for name, loss in losses.items()}
        seconds = time.monotonic() - start
        progress = seconds / (60 * minutes)
        if step % REPORT_EVERY_STEPS == 0 or progress >= 1:
            print(step, f"{seconds:.0f}s", *(f"{name} {total:.3f}" for name, total in totals.items()), flush=True)
            state = {"network": network.state_dict(), "average": average.module.state_dict(), "adam": adam.state_dict()}
            torch.save(state | {"step": step, "seconds": seconds}, checkpoint)
            totals = {}
            library.refresh()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the rendered pictures, and takes the checkpoint")
    parser.add_argument("--minutes", type=float, default=80)
    parser.add_argument("--start-from", type=Path, help="weights to go on from, in place of random ones")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    train(options.folder, options.minutes, options.start_from)
