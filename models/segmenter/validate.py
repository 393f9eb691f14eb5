"""Scores a checkpoint on cached windows that training never saw: its masks, and whether its confidence is honest."""

import argparse
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch

from decoys import Array
from segmenter.decoder import Decoder
from segmenter.prompts import correct, first_tap, inputs_of, load

WELL_BOXED = 0.7  # IoU of the boxes
QUALITY_BINS = (0, 0.5, 0.65, 0.8, 0.9, 1)
TAP_PRESENCE = 0.15  # as in src/vision/segment/settings.ts


def iou(first: Array, second: Array) -> float:
    return int((first & second).sum()) / max(1, int((first | second).sum()))


def boxed(mask: Array) -> Array:
    left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
    box = np.zeros_like(mask)
    box[top : top + height, left : left + width] = True
    return box


@torch.no_grad()
def validate(checkpoint: Path, folder: Path) -> None:
    decoder, dice = Decoder().eval(), Random(0)
    decoder.load_state_dict(torch.load(checkpoint)["average"])
    things, empties = [], []
    for path in sorted(folder.glob("windows/*.pickle")):
        for on_chosen in (True, False):
            prompt = first_tap(dice, load(path), on_chosen)
            if prompt.kind >= 0 and not on_chosen:
                continue
            answer = decoder(*inputs_of([prompt]))
            mask, present = answer.mask[0].numpy() > 0, answer.presence.sigmoid().item() >= TAP_PRESENCE
            if prompt.kind < 0:
                empties.append(present)
                continue
            row = [iou(mask, prompt.mask), iou(boxed(mask), boxed(prompt.mask)), answer.quality.sigmoid().max().item()]
            correct(dice, prompt, mask)
            things.append([*row, present, iou(decoder(*inputs_of([prompt])).mask[0].numpy() > 0, prompt.mask)])
    masks, boxes, quality, presence, corrected = np.array(things).T
    print(f"{len(masks)} things: mask IoU {masks.mean():.3f}, and {corrected.mean():.3f} after a corrective tap")
    print(f"well boxed {np.mean(boxes >= WELL_BOXED):.1%}, taken for floor {1 - presence.mean():.1%}")
    print(f"{len(empties)} empty taps: taken for things {np.mean(empties):.1%}")
    for index in np.unique(bins := np.digitize(quality, QUALITY_BINS)):
        own = bins == index
        print(f"expected IoU {quality[own].mean():.2f}, true {masks[own].mean():.2f}, for {own.sum()} things")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("folder", type=Path, help="holds the windows")
    options = parser.parse_args()
    torch.set_num_threads(1)
    validate(options.checkpoint, options.folder)
