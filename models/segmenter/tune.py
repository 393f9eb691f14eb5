"""Tunes the decoder on cached windows for a set time on one core, and resumes from its checkpoint if there is one."""

import argparse
import math
import time
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from extent import extent_loss
from segmenter.decoder import WHOLE, Answer, Decoder
from segmenter.prompts import Prompt, correct, first_tap, inputs_of, load

BATCH = 12
PUBLISHED_RATE, OWN_RATE = 2.5e-4, 2e-3  # for Meta's weights, and for our heads, which start from nothing
WARM_UP_STEPS, REPORT_EVERY_STEPS = 40, 100
THIN_SQUARE = np.ones((6, 6), np.uint8)  # pixels: what this does not fit into is thin
CORRECTION_SHARE = 0.12  # of batches: the last one again, with one more tap on each thing


def mask_loss(logits: Tensor, truth: Tensor, smoothing: float) -> Tensor:
    """Soft IoU, and cross-entropy for each pixel of the thing, so that small things count as much as large ones."""
    cover, area = logits.sigmoid(), truth.sum((-2, -1))
    overlap = (cover * truth).sum((-2, -1))
    soft_iou = (overlap + smoothing) / (cover.sum((-2, -1)) + area - overlap + smoothing)
    entropy = functional.binary_cross_entropy_with_logits(logits, truth.expand_as(logits), reduction="none")
    return 1 - soft_iou + 0.5 * entropy.sum((-2, -1)) / (area + 40 * smoothing)


def thin_loss(logits: Tensor, truth: Tensor) -> Tensor:
    """Cross-entropy on the parts of a thing that are too thin for the other losses to mind."""
    masks = truth.to(torch.uint8).numpy()
    thin = torch.from_numpy(np.stack([cv2.morphologyEx(mask, cv2.MORPH_TOPHAT, THIN_SQUARE) for mask in masks]))
    return (functional.softplus(-logits) * thin).sum((-2, -1)) / (thin.sum((-2, -1)) + 100)


def quality_of(said: Tensor, true: Tensor) -> Tensor:
    """The mean of the masks' IoU and their boxes'."""

    def iou(first: Tensor, second: Tensor) -> Tensor:
        return (first & second).sum((-2, -1)) / (first | second).sum((-2, -1)).clamp(min=1)

    def box(mask: Tensor) -> Tensor:
        return mask.any(-1, keepdim=True) & mask.any(-2, keepdim=True)

    return (iou(said, true) + iou(box(said), box(true))) / 2


def losses_of(answer: Answer, prompts: list[Prompt]) -> dict[str, Tensor]:
    """An empty tap trains presence alone, so the mask is always the best guess supposing that something is there."""
    kinds = torch.tensor([prompt.kind for prompt in prompts])
    present = kinds >= 0
    share = present / present.sum().clamp(min=1)
    truth = torch.from_numpy(np.stack([prompt.mask for prompt in prompts])).float()
    small = functional.avg_pool2d(truth[:, None], 4)
    each = mask_loss(answer.candidates, small, 1) + 0.3 * extent_loss(answer.candidates, (2 * small).clamp(max=1))
    true_quality = quality_of(answer.candidates > 0, small > 0.4)
    things = torch.from_numpy(np.stack([prompt.window["ids"] > 0 for prompt in prompts])).float()
    quality = functional.binary_cross_entropy_with_logits(answer.quality, true_quality, reduction="none")
    return {
        "candidates": (share * (0.25 * each.min(1).values + 0.4 * each[:, WHOLE])).sum(),
        "mask": 0.6 * (share * mask_loss(answer.mask, truth, 16)).sum(),
        "extent": (share * (0.5 * extent_loss(answer.mask, truth) + 0.12 * thin_loss(answer.mask, truth))).sum(),
        "foreground": 0.25 * mask_loss(answer.foreground, functional.avg_pool2d(things, 4), 4).mean(),
        "quality": 0.6 * (share * quality.mean(1)).sum(),
        "presence": 0.4 * functional.binary_cross_entropy_with_logits(answer.presence, present.float()),
        "kind": 0.1 * (share * functional.cross_entropy(answer.kind, kinds.clamp(min=0), reduction="none")).sum(),
    }


def fresh_prompts(dice: Random, paths: list[Path]) -> list[Prompt]:
    return [first_tap(dice, load(path), dice.random() < 0.55) for path in dice.sample(paths, BATCH)]


def tune(folder: Path, minutes: float) -> None:
    torch.manual_seed(0)
    decoder = Decoder()
    own = set(decoder.heads.parameters())
    groups = [
        {"params": [p for p in decoder.parameters() if p not in own]},
        {"params": list(decoder.heads.parameters())},
    ]
    adam = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    checkpoint, step, seconds_before = folder / "decoder.pt", 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        decoder.load_state_dict(saved["decoder"])
        adam.load_state_dict(saved["adam"])
        step, seconds_before = saved["step"], saved["seconds"]
    average = AveragedModel(decoder, multi_avg_fn=get_ema_multi_avg_fn(0.95))
    dice, start, progress = Random(step), time.monotonic() - seconds_before, 0.0
    paths = sorted(folder.glob("windows/*.pickle"))
    prompts, totals = fresh_prompts(dice, paths), dict[str, float]()
    while progress < 1:
        step += 1
        pace = min(step / WARM_UP_STEPS, 0.02 + 0.49 * (1 + math.cos(math.pi * progress)))
        adam.param_groups[0]["lr"], adam.param_groups[1]["lr"] = PUBLISHED_RATE * pace, OWN_RATE * pace
        answer = decoder(*inputs_of(prompts))
        losses = losses_of(answer, prompts)
        adam.zero_grad()
        torch.autograd.backward(torch.stack(list(losses.values())).sum())
        torch.nn.utils.clip_grad_norm_(decoder.parameters(), 2)
        adam.step()
        if step % 10 == 0:
            average.update_parameters(decoder)
        things = [(prompt, mask) for prompt, mask in zip(prompts, answer.mask > 0, strict=True) if prompt.kind >= 0]
        if things and dice.random() < CORRECTION_SHARE * min(2, len(prompts[0].taps)):
            for prompt, mask in things:
                correct(dice, prompt, mask.numpy())
            prompts = [prompt for prompt, _ in things]
        else:
            prompts = fresh_prompts(dice, paths)
        totals = {name: totals.get(name, 0) + loss.item() / REPORT_EVERY_STEPS for name, loss in losses.items()}
        seconds = time.monotonic() - start
        progress = seconds / (60 * minutes)
        if step % REPORT_EVERY_STEPS == 0 or progress >= 1:
            print(step, f"{seconds:.0f}s", *(f"{name} {total:.3f}" for name, total in totals.items()), flush=True)
            state = {"decoder": decoder.state_dict(), "average": average.module.state_dict(), "adam": adam.state_dict()}
            torch.save(state | {"step": step, "seconds": seconds}, checkpoint)
            totals, paths = {}, sorted(folder.glob("windows/*.pickle"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the windows, and takes the checkpoint")
    parser.add_argument("--minutes", type=float, default=45)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    tune(options.folder, options.minutes)
