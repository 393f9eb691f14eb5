"""Taps in a cached window, with the answer that each should get."""

import pickle
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor

from compose import HAND
from decoys import Array
from segmenter.windows import FEATURES, SIDE
from staging import Point, floor_tap, point_in

LEAST_TARGET_PX = 60  # a thing of fewer pixels is left for a closer look
EMPTY_SHARE = 0.16  # of first taps: on the floor, a shadow, a pattern or a hand
NEIGHBOURHOOD = np.ones((25, 25), np.uint8)


@dataclass
class Prompt:
    window: dict[str, Any]
    taps: list[tuple[int, int, int]]
    mask: Array
    kind: int  # or -1 for an empty tap


def load(path: Path) -> dict[str, Any]:
    window: dict[str, Any] = pickle.loads(path.read_bytes())
    return window


def empty_tap(dice: Random, window: dict[str, Any]) -> Point | None:
    ids = window["ids"]
    hands = np.isin(ids, [index for index, kind in enumerate(window["kinds"]) if kind == HAND])
    if hands.any() and dice.random() < 0.7:
        return point_in(dice, hands, deep=True)
    if window["on_magazines"]:
        return None  # a photographed cup that counted as floor would teach that real things are floor
    if not window["chosen"] and dice.random() < 0.7:
        x, y = round(dice.gauss(SIDE / 2, 8)), round(dice.gauss(SIDE / 2, 8))
        if not ids[y, x]:
            return x, y
    return floor_tap(dice, window["picture"], ids)


def first_tap(dice: Random, window: dict[str, Any], on_chosen: bool) -> Prompt:
    ids, kinds = window["ids"], window["kinds"]
    areas = np.bincount(ids.flatten(), minlength=len(kinds))
    inner = np.bincount(ids[24:-24, 24:-24].flatten(), minlength=len(kinds))
    things = [index for index in range(1, len(kinds)) if inner[index] >= LEAST_TARGET_PX and kinds[index] != HAND]
    is_decoy = on_chosen and not window["chosen"]
    is_empty = not things or is_decoy or (not on_chosen and dice.random() < 2 * EMPTY_SHARE)
    empty = empty_tap(dice, window) if is_empty else None
    if empty or not things:
        return Prompt(window, [(*(empty or (0, 0)), 1)], np.zeros_like(ids, bool), -1)
    own = (
        window["chosen"]
        if on_chosen and window["chosen"] in things
        else dice.choices(things, np.sqrt(areas[things]).tolist())[0]
    )
    tap = point_in(dice, ids == own, deep=dice.random() < 0.7)
    assert tap
    return Prompt(window, [(*tap, 1)], ids == own, kinds[own])


def correct(dice: Random, prompt: Prompt, predicted: Array) -> None:
    """Adds the tap that a player would: on the worst error, or on a neighbour that is truly part of the same toy."""
    ids = prompt.window["ids"]
    beside = (cv2.dilate(prompt.mask.astype(np.uint8), NEIGHBOURHOOD) > 0) & ~prompt.mask
    neighbour = point_in(dice, beside & (ids > 0), deep=True)
    if neighbour and dice.random() < 0.25:
        prompt.mask = prompt.mask | (ids == ids[neighbour[1], neighbour[0]])
        prompt.taps.append((*neighbour, 1))
        return
    errors = cv2.erode((predicted != prompt.mask).astype(np.uint8), np.ones((3, 3), np.uint8)) > 0
    tap = point_in(dice, errors, deep=True) or point_in(dice, beside | prompt.mask, deep=False)
    assert tap
    prompt.taps.append((*tap, int(prompt.mask[tap[1], tap[0]])))


def inputs_of(prompts: list[Prompt]) -> list[Tensor]:
    arrays = [np.stack([prompt.window[name] for prompt in prompts]) for name in ("picture", *FEATURES)]
    return [*(torch.from_numpy(array).float() for array in arrays), torch.tensor([p.taps for p in prompts]).float()]
