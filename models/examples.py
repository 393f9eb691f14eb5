"""Training examples: the sorts of window that the embedded network looks through, with taps and answers."""

import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from compose import HAND, PART, Canvas, Library, log_uniform
from decoys import Array
from network import CELL
from staging import Point, choose, cut_off, floor_tap, lay_among, placement, point_in

# These four must agree with src/vision/segment/embedded-input.ts.
TAP_PEAK_PX, TAP_HALO_PX = 3, 24
CONTRAST_FLOOR = 24  # levels: keeps a black window's noise from being stretched
REACH_OFFSET_PX = 4  # lets a cell just outside a tiny thing still give its box

# Each sort of window, and how often it comes up. Without the pieces and the decoys, the network learns that whatever
# sits in the middle of a window is a whole toy, and then believes its own first guess.
VIEWS = {"close": 34, "piece": 9, "first": 13, "wide": 33, "shadow": 2, "decoy": 7, "bare": 2}
SHADOW_LEVEL = 200  # of 255: floor that gets less light than this is in shadow
LARGEST_SIDE = 96
DISTANCES = np.hypot(*np.mgrid[-LARGEST_SIDE:LARGEST_SIDE, -LARGEST_SIDE:LARGEST_SIDE]).astype(np.float32)
TAP_FIELD = 1.5 * np.exp(-DISTANCES / TAP_PEAK_PX) + 1.5 * np.exp(-DISTANCES / TAP_HALO_PX)


@dataclass
class Example:
    inputs: Array  # row, column, channel
    mask: Array  # the share of each pixel that the tapped thing covers
    cells: Array  # row, column, then: on a thing?, four reaches, its kind, the cell's weight


def stage(canvas: Canvas, view: str) -> tuple[Array, int]:
    """Lays the thing to be outlined among others. Returns its coverage and its id."""
    dice, side = canvas.dice, canvas.side
    sprite, chosen = choose(dice, canvas.library)
    while view == "piece" and sprite.kinds[chosen - 1] == PART:
        sprite, chosen = choose(dice, canvas.library)
    own = sprite.ids == chosen
    left, top, width, height = sprite.box(chosen)
    anchor = (left + width / 2, top + height / 2)
    at = (side * dice.gauss(0.5, 0.05), side * dice.gauss(0.5, 0.05))
    is_part = sprite.kinds[chosen - 1] == PART
    if view == "close":
        size = side * dice.uniform(0.25 if is_part else 0.45, 0.85)
    elif view == "piece":
        size = max(width, height) * log_uniform(dice, 0.9, 2.3)
        anchor = point_in(dice, own, deep=dice.random() < 0.5) or anchor
    elif view == "first":
        size = side * log_uniform(dice, 0.12, 0.6 if is_part else 1)
        anchor = point_in(dice, own, deep=True) or anchor
    elif view == "shadow":
        size = side * dice.uniform(0.4, 1.2)
        anchor = point_in(dice, (sprite.ids == 0) & (sprite.light[..., 3] < SHADOW_LEVEL), deep=True) or anchor
    else:
        size = log_uniform(dice, 5.5, 28) if is_part else log_uniform(dice, 10, 72)
        at = (dice.uniform(16, side - 16), dice.uniform(16, side - 16))
    spot = placement(dice, anchor, at, min(2.5, size / max(width, height, 12)))
    others = dice.randint(0, 3 if size < 0.45 * side else 1)
    offset = lay_among(canvas, sprite, spot, size, others)
    in_front = (canvas.ids > offset + len(sprite.kinds)).astype(np.float32)
    return spot.warp(own.astype(np.float32), side) * (1 - in_front), chosen + offset


def mend(dice: Random, mask: Array, ids: Array, own: int, adds: list[Point], removes: list[Point]) -> Array:
    """Adds one more tap, and returns the mask that the taps now ask for."""
    near = cv2.dilate(mask, np.ones((21, 21), np.uint8)) > 0.5
    neighbour = point_in(dice, near & (ids > 0) & (ids != own) & (mask < 0.1), deep=True)
    choice = dice.random()
    if neighbour and choice < 0.35:
        adds.append(neighbour)
        return np.maximum(mask, ids == ids[neighbour[1], neighbour[0]])
    if choice < 0.6:
        removes += filter(None, [neighbour or point_in(dice, near & (mask < 0.1), deep=False)])
    else:
        adds += filter(None, [point_in(dice, mask > 0.5, deep=False)])
    return mask


def cell_targets(ids: Array, kinds: list[int]) -> Array:
    cell_ids = ids[CELL // 2 :: CELL, CELL // 2 :: CELL].copy()
    table = np.zeros((len(kinds), 7), np.float32)
    table[0, 6] = 1
    for index in filter(None, set(ids[::2, ::2].tobytes())):
        if kinds[index] == HAND:
            table[index, 6] = 1
            continue
        own = (ids == index).astype(np.uint8)
        left, top, width, height = cv2.boundingRect(own)
        area = cv2.countNonZero(own) / CELL**2
        if area < 4:
            cell_ids[(top + height // 2) // CELL, (left + width // 2) // CELL] = index
        weight = min(6, max(0.6, 10 / math.sqrt(area)))
        table[index] = (1, left, top, left + width, top + height, kinds[index], weight)
    cells: Array = table[cell_ids]
    rows, columns = (np.indices(cell_ids.shape) + 0.5) * CELL
    reaches = (np.dstack([columns, rows, columns, rows]) - cells[..., 1:5]) * [1, 1, -1, -1]
    cells[..., 1:5] = np.log(np.maximum(reaches + REACH_OFFSET_PX, 1) / (4 * CELL))
    return cells


def inputs_of(picture: Array, adds: list[Point], removes: list[Point]) -> Array:
    side, mean = len(picture), sum(cv2.mean(picture)[:3]) / 3
    fields = np.zeros((2, side, side), np.float32)
    for field, taps in zip(fields, (adds, removes), strict=True):
        for x, y in taps:
            np.maximum(field, TAP_FIELD[LARGEST_SIDE - y :, LARGEST_SIDE - x :][:side, :side], out=field)
    return cv2.merge([(picture.astype(np.float32) - mean) / (0.4 * mean + CONTRAST_FLOOR), *fields])


def middle_of(side: int) -> Array:
    half = side // 2
    middle: Array = DISTANCES[LARGEST_SIDE - half :, LARGEST_SIDE - half :][:side, :side] < side / 7
    return middle


def make_example(dice: Random, library: Library, side: int) -> Example:
    view = dice.choices(list(VIEWS), list(VIEWS.values()))[0]
    canvas = Canvas(dice, library, side, decoy=view == "decoy")
    mask, own = (np.zeros((side, side), np.float32), 0) if view in ("bare", "decoy") else stage(canvas, view)
    enlarged = view not in ("wide", "piece") and dice.random() < 0.45
    picture = canvas.photograph(dice.uniform(0.45, 0.95) if enlarged else 1)
    if dice.random() < 0.08:
        cut_off(dice, picture, mask, canvas.ids)
    adds: list[Point] = []
    removes: list[Point] = []
    tap = point_in(dice, mask > 0.5, deep=dice.random() < 0.7)
    if view == "piece" and dice.random() < 0.7:
        tap = point_in(dice, (mask > 0.5) & middle_of(side), deep=False) or tap
    if view in ("decoy", "shadow"):
        mask = np.zeros_like(mask)
        adds += filter(None, [point_in(dice, middle_of(side) & (canvas.ids == 0), deep=True)] * (dice.random() < 0.8))
    elif view in ("wide", "bare") and dice.random() < (0.6 if view == "wide" else 0.2):
        mask = np.zeros_like(mask)
    elif tap is None or dice.random() < 0.03:
        mask = np.zeros_like(mask)
        adds += filter(None, [floor_tap(dice, picture, canvas.ids)])
    else:
        adds.append(tap)
        if dice.random() < 0.12:
            mask = mend(dice, mask, canvas.ids, own, adds, removes)
    return Example(inputs_of(picture, adds, removes), mask, cell_targets(canvas.ids, canvas.kinds))


def make_survey(dice: Random, library: Library, side: int) -> Example:
    """A stretch of floor as finding scans it: no tap, a few things, and no edge of a window close by."""
    canvas = Canvas(dice, library, side, decoy=False)
    places: list[tuple[float, float]] = []
    for _ in range(dice.choice([0, 1, 3, 5, 8, 12])):
        sprite = library.sprite(dice)
        while sprite.kinds[0] != PART and len(sprite.kinds) < 3 and dice.random() < 0.5:  # the hard finds
            sprite = library.sprite(dice)
        size = log_uniform(dice, 6, 20) if sprite.kinds[0] == PART else log_uniform(dice, 13, 70)
        at = (dice.uniform(8, side - 8), dice.uniform(8, side - 8))
        if all(math.dist(at, other) > 38 for other in places):
            places.append(at)
            middle = (len(sprite.ids) / 2, len(sprite.ids) / 2)
            canvas.lay(sprite, placement(dice, middle, at, min(0.7, size / max(*sprite.box(1)[2:], 20))))
    inputs = inputs_of(canvas.photograph(1), [], [])
    return Example(inputs, np.zeros((side, side), np.float32), cell_targets(canvas.ids, canvas.kinds))
