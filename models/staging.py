"""Arranges sprites in a window and taps them, in the same way for both networks."""

import math
from random import Random

import cv2
import numpy as np

from compose import HAND, PART, Canvas, Library, Placement, Sprite, log_uniform
from decoys import Array

Point = tuple[int, int]

LONE_TOY_PASSED_OVER = 0.35  # parts and members of squads are harder, and so come more often
LEAST_SEEN_PX = 150  # of a sprite's pixels: less of a thing shows nothing to know it by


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
    degrees = dice.uniform(-180, 180) if dice.random() < 0.14 else dice.gauss(0, 6)
    return Placement(anchor, at, scale, degrees, dice.random() < 0.5)


def choose(dice: Random, library: Library) -> tuple[Sprite, int]:
    """A sprite, and the id of a thing in it that shows well."""
    while True:
        sprite = library.sprite(dice)
        chosen = dice.randint(1, len(sprite.kinds))
        is_hard = sprite.kinds[chosen - 1] == PART or len(sprite.kinds) > 1
        if not is_hard and dice.random() < LONE_TOY_PASSED_OVER:
            continue
        if sprite.kinds[chosen - 1] != HAND and np.count_nonzero(sprite.ids == chosen) >= LEAST_SEEN_PX:
            return sprite, chosen


def lay_among(canvas: Canvas, sprite: Sprite, spot: Placement, size_px: float, others: int) -> int:
    """Lays a sprite and some others, from the back to the front. Returns what was added to its ids.

    Mostly they stand clear of one another. In a clutter there are more, and they hide one another's edges.
    """
    dice = canvas.dice
    cluttered = dice.random() < 0.22
    spacing = dice.uniform(0.45, 0.75) if cluttered else 1
    middle = spot.at + spot.scale * (len(sprite.ids) / 2 - np.array(spot.anchor)) * [-1 if spot.mirrored else 1, 1]
    laid = [(sprite, spot, (float(middle[0]), float(middle[1])), 0.42 * len(sprite.ids) * spot.scale)]
    for _ in range(others + (9 if cluttered else 0)):
        other = canvas.library.sprite(dice)
        at = (dice.uniform(-0.1, 1.1) * canvas.side, dice.uniform(-0.1, 1.1) * canvas.side)
        scale = min(1.5, max(0.08, min(size_px / 100, 1.5 * spot.scale) * log_uniform(dice, 0.5, 1.7)))
        scale *= 0.7 if other.kinds[0] == PART else 1
        radius = 0.42 * len(other.ids) * scale
        if all(math.dist(at, place) > spacing * (radius + reach) for _, _, place, reach in laid):
            laid.append((other, placement(dice, (len(other.ids) / 2,) * 2, at, scale), at, radius))
    offsets = {id(own): canvas.lay(each, own) for each, own, _, _ in sorted(laid, key=lambda entry: entry[2][1])}
    return offsets[id(spot)]


def lay_aside(canvas: Canvas, count: int) -> None:
    """Lays things clear of the window's middle, so that a bare window does not give a decoy away."""
    dice = canvas.dice
    for _ in range(count):
        sprite, angle = canvas.library.sprite(dice), dice.uniform(0, 2 * math.pi)
        span = canvas.side * log_uniform(dice, 0.25, 0.8)
        reach = canvas.side * dice.uniform(0.15, 0.3) + span / 2
        at = (canvas.side / 2 + reach * math.cos(angle), canvas.side / 2 + reach * math.sin(angle))
        canvas.lay(sprite, placement(dice, (len(sprite.ids) / 2,) * 2, at, span / len(sprite.ids)))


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


def cut_off(dice: Random, picture: Array, *labels: Array) -> None:
    """Puts the picture's edge through the window: what lies beyond it is one flat colour."""
    band, turns, colour = dice.randint(3, len(picture) // 3), dice.randrange(4), cv2.mean(picture)[:3]
    np.rot90(picture, turns)[:band] = colour
    for label in labels:
        np.rot90(label, turns)[:band] = 0
