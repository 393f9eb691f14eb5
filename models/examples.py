"""Training examples: the sorts of window that the outliner looks through, with taps and answers."""

import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from compose import PART, SPRITE_SIDE, TERRAIN, Canvas, Library, Placement, log_uniform
from decoys import Array
from network import CELL

Point = tuple[int, int]

# These four must agree with src/vision/outline/window.ts.
TAP_PEAK_PX, TAP_HALO_PX = 3, 24
CONTRAST_FLOOR = 24  # levels: keeps a black window's noise from being stretched
REACH_OFFSET_PX = 4  # lets a cell just outside a tiny thing still give its box

# Each sort of window, and how often it comes up. Without the pieces and the decoys, the network learns that whatever
# sits in the middle of a window is a whole toy, and then believes its own first guess.
VIEWS = {"close": 42, "piece": 13, "first": 13, "wide": 18, "shadow": 3, "decoy": 9, "bare": 2}
SHADOW_LEVEL = 200  # of 255: floor that gets less light than this is in shadow
MIDDLE = (SPRITE_SIDE / 2, SPRITE_SIDE / 2)
LARGEST_SIDE = 96
DISTANCES = np.hypot(*np.mgrid[-LARGEST_SIDE:LARGEST_SIDE, -LARGEST_SIDE:LARGEST_SIDE]).astype(np.float32)
TAP_FIELD = 1.5 * np.exp(-DISTANCES / TAP_PEAK_PX) + 1.5 * np.exp(-DISTANCES / TAP_HALO_PX)


@dataclass
class Example:
    inputs: Array  # row, column, channel
    mask: Array  # the share of each pixel that the tapped thing covers
    cells: Array  # row, column, then: on a thing?, four reaches, its kind, the cell's weight


def point_in(dice: Random, region: Array, deep: bool) -> Point | None:
    if deep and region.any():
        depth = cv2.distanceTransform(region.astype(np.uint8), cv2.DIST_L1, 3)
        region = depth >= depth.max() * dice.uniform(0.3, 1)
    places = np.flatnonzero(region)
    if not len(places):
        return None
    row, column = divmod(int(places[dice.randrange(len(places))]), region.shape[1])
    return column, row


def placement(dice: Random, anchor: tuple[float, float], at: tuple[float, float], scale: float) -> Placement:
    degrees = dice.uniform(-180, 180) if dice.random() < 0.08 else dice.gauss(0, 6)
    return Placement(anchor, at, scale, degrees, dice.random() < 0.5)


def scatter(canvas: Canvas, count: int, scale: float, keep_clear: tuple[float, float], clear_px: float) -> None:
    dice, taken = canvas.dice, [(keep_clear, clear_px)]
    for _ in range(count):
        at, own = (dice.uniform(0, canvas.side), dice.uniform(0, canvas.side)), scale * log_uniform(dice, 0.5, 1.6)
        sprite = canvas.library.sprite(dice)
        own = max(0.08, own * (0.6 if sprite["kinds"][0, 0] == PART else 1))
        if all(math.dist(at, other) > radius + 48 * own for other, radius in taken):
            canvas.lay(sprite, placement(dice, MIDDLE, at, own))
            taken.append((at, 48 * own))


def stage(canvas: Canvas, view: str) -> tuple[Array, int]:
    """Lays the thing to be outlined among others. Returns its coverage and its id."""
    dice, side = canvas.dice, canvas.side
    sprite = canvas.library.sprite(dice)
    while view == "piece" and (sprite["kinds"][0, 0] == PART or sprite["kinds"][0, 1] == TERRAIN):
        sprite = canvas.library.sprite(dice)
    if view != "wide" and sprite["kinds"][0, 0] == PART and dice.random() < 0.25:
        sprite = canvas.library.sprite(dice)  # parts are the easiest to outline, and matter least
    ids = sprite["ids"][0]
    chosen = 1 if view == "piece" or dice.random() < 0.72 else dice.randint(1, max(1, int(ids.max())))
    own = (ids == chosen).astype(np.uint8)
    left, top, width, height = cv2.boundingRect(own)
    anchor = (left + width / 2, top + height / 2)
    at = (side * dice.gauss(0.5, 0.05), side * dice.gauss(0.5, 0.05))
    is_part = sprite["kinds"][0, chosen - 1] == PART
    if view == "close":
        size = side * dice.uniform(0.25 if is_part else 0.5, 0.85)
    elif view == "piece":
        size = max(width, height) * log_uniform(dice, 0.9, 2.3)
        anchor = point_in(dice, own, deep=dice.random() < 0.5) or anchor
    elif view == "first":
        size = side * log_uniform(dice, 0.12, 0.6 if is_part else 1)
        anchor = point_in(dice, own, deep=True) or anchor
    elif view == "shadow":
        size = side * dice.uniform(0.4, 1.2)
        anchor = point_in(dice, (ids == 0) & (sprite["light"][0, ..., 3] < SHADOW_LEVEL), deep=True) or anchor
    else:
        size = log_uniform(dice, 5.5, 28) if is_part else log_uniform(dice, 11, 64)
        at = (dice.uniform(8, side - 8), dice.uniform(8, side - 8))
    scale = min(2.5 if chosen == 1 else 1.6, size / max(width, height, 12))
    if dice.random() < 0.12:  # a crowd
        scatter(canvas, 6, min(scale, 0.8), at, 0.45 * size)
    else:
        scatter(canvas, dice.randint(0, 4 if size < 0.45 * side else 1), min(scale, 0.8), at, 0.7 * size)
    spot = placement(dice, anchor, at, scale)
    offset = canvas.lay(sprite, spot)
    return spot.warp(own.astype(np.float32), side), chosen + offset


def floor_tap(dice: Random, picture: Array, ids: Array) -> Point | None:
    """A tap that should give nothing: beside a thing, or on whatever in the floor's pattern stands out."""
    free = cv2.dilate(ids, np.ones((5, 5), np.uint8)) == 0
    if ids.any() and dice.random() < 0.4:
        return point_in(dice, free & (cv2.dilate(ids, np.ones((19, 19), np.uint8)) > 0), deep=False)
    soft = cv2.blur(picture, (5, 5))
    oddness = cv2.cvtColor(cv2.absdiff(soft, cv2.blur(picture, (41, 41))), cv2.COLOR_RGB2GRAY) * free
    margin = len(ids) // 4
    oddness[:margin] = oddness[-margin:] = oddness[:, :margin] = oddness[:, -margin:] = 0
    return point_in(dice, free & (oddness >= oddness.max() * dice.uniform(0, 1)), deep=False)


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


def cut_off(dice: Random, picture: Array, *labels: Array) -> None:
    """Puts the picture's edge through the window: what lies beyond it is one flat colour."""
    band, turns, colour = dice.randint(3, len(picture) // 3), dice.randrange(4), cv2.mean(picture)[:3]
    np.rot90(picture, turns)[:band] = colour
    for label in labels:
        np.rot90(label, turns)[:band] = 0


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
    elif view in ("wide", "bare") and dice.random() < (0.55 if view == "wide" else 0.2):
        mask = np.zeros_like(mask)
    elif tap is None or dice.random() < 0.03:
        mask = np.zeros_like(mask)
        adds += filter(None, [floor_tap(dice, picture, canvas.ids)])
    else:
        adds.append(tap)
        if dice.random() < 0.12:
            mask = mend(dice, mask, canvas.ids, own, adds, removes)
    return Example(inputs_of(picture, adds, removes), mask, cell_targets(canvas.ids, canvas.kinds))
