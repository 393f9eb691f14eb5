"""Flat patterns that look like toys from close by: the network must learn to pass them over."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Ink = tuple[float, ...]

LEAST_MOTIF_PX = 9
MOTIF_TRIES = 8
CUBIC = cv2.INTER_CUBIC
FRACTION_BITS = 4  # of the corners that OpenCV draws


def round_motif(dice: Random, floor: Array) -> Array | None:
    """A square of the floor that frames one patch of colour, as a close look would frame a toy."""
    side = len(floor)
    soft = cv2.blur(cv2.cvtColor(floor, cv2.COLOR_RGBA2RGB), (3, 3))
    for _ in range(MOTIF_TRIES):
        seed, tolerance = (dice.randint(20, side - 20), dice.randint(20, side - 20)), [dice.randint(14, 36)] * 3
        flags = 4 | cv2.FLOODFILL_FIXED_RANGE | cv2.FLOODFILL_MASK_ONLY
        reached = np.zeros((side + 2, side + 2), np.uint8)
        left, top, width, height = cv2.floodFill(soft, reached, seed, (0, 0, 0), tolerance, tolerance, flags)[3]
        span = max(32, round(max(width, height) / dice.uniform(0.35, 0.8)))
        left, top = left + (width - span) // 2, top + (height - span) // 2
        if max(width, height) >= LEAST_MOTIF_PX and min(left, top) >= 0 and max(left, top) + span <= side:
            return floor[top : top + span, left : left + span]
    return None


def random_shape(dice: Random) -> Array:
    """The corners of a polygon, an oval or a flower, within the unit circle."""
    corners = dice.choice([3, 4, 4, 4, 6, 40, 40, 40])
    angles = np.linspace(0, 2 * math.pi, corners, endpoint=False) + math.pi / corners
    radii = 1 - dice.choice([0, 0, 0.15, 0.3]) * (1 + np.cos(dice.randint(2, 8) * angles)) * (corners > 6)
    shape: Array = np.column_stack([radii * np.cos(angles), radii * np.sin(angles) * dice.uniform(0.45, 1)])
    return shape


def ornament(dice: Random, inks: Sequence[Ink]) -> list[tuple[Array, Ink]]:
    parts = [(random_shape(dice), dice.choice(inks))]
    for _ in range(dice.choice([0, 1, 1, 2, 4])):
        shift = np.array([dice.gauss(0, 0.3), dice.gauss(0, 0.3)]) * dice.choice([0, 1, 1.5])
        parts.append((random_shape(dice) * dice.uniform(0.2, 0.8) + shift, dice.choice(inks)))
    return parts


def building(dice: Random, inks: Sequence[Ink]) -> list[tuple[Array, Ink]]:
    """A play-mat's house, lorry or shop. It may be enlarged about its top or one of its windows."""
    square = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
    tall, count, ridge = dice.uniform(0.3, 0.6), dice.randint(1, 4), dice.uniform(0, 0.9)
    top = np.array([[-1, -tall], [1, -tall], [ridge, -tall - 0.5], [-ridge, -tall - 0.5]])
    pane = square * [min(0.25, 0.5 / count), dice.uniform(0.12, 0.22)]
    windows = [pane + np.array([1.7 * (place + 0.5) / count - 0.85, 0]) for place in range(count)]
    parts = [(square * [0.9, tall], inks[1]), (top, inks[0]), *((window, inks[2]) for window in windows)]
    focus, zoom = dice.choice([(0, 1), (0, 1), (1, 1.1), (2, 3.5)])
    return [((shape - parts[focus][0].mean(0)) * zoom, ink) for shape, ink in parts]


def printed(dice: Random, floor: Array, centred: bool) -> Array:
    """The floor with one drawing printed on it several times. Its grain shows through the ink."""
    side = len(floor)
    radius = side * (dice.uniform(0.15, 0.42) if centred else dice.uniform(0.04, 0.22))
    inks: list[Ink] = [(*(dice.randint(20, 235) for _ in range(3)), 255) for _ in range(3)]
    inks += [tuple(0.35 * level for level in inks[0]), (215, 200, 165, 255)]
    parts = building(dice, inks) if dice.random() < 0.45 else ornament(dice, inks)
    line = dice.choice([dice.choice(inks), *[(*[dice.randint(25, 80)] * 3, 255)] * 2])
    line_px = dice.choice([0, 1, max(1, round(radius * dice.uniform(0.03, 0.12)))])
    turn = cv2.getRotationMatrix2D((0, 0), dice.uniform(0, 360), radius)[:, :2] * [1, dice.uniform(0.55, 1)]
    copies = dice.randint(0, 4) if centred else dice.randint(1, 6)
    places = [np.array([dice.uniform(-0.1, 1.1), dice.uniform(-0.1, 1.1)]) * side for _ in range(copies)]
    if centred:
        places = [
            *(place for place in places if math.dist(place, (side / 2, side / 2)) > 1.6 * radius),
            np.full(2, side / 2),
        ]
    ground = cv2.blur(floor, (5, 5))
    grain = cv2.subtract(floor, ground, dtype=cv2.CV_16S)
    for place in places:
        for shape, ink in parts:
            corners = [((shape @ turn + place) * 2**FRACTION_BITS).astype(np.int32)]
            cv2.fillPoly(ground, corners, ink, cv2.LINE_AA, FRACTION_BITS)
            if line_px:
                cv2.polylines(ground, corners, True, line, line_px, cv2.LINE_AA, FRACTION_BITS)
    return cv2.add(ground, grain, dtype=cv2.CV_8U)


def stained(dice: Random, floor: Array) -> Array:
    """The floor with blotches and speckles, as on marble or a wargamer's mat."""
    side, random = len(floor), np.random.default_rng(dice.getrandbits(32))
    for _ in range(dice.randint(1, 3)):
        roughness, coarsest = dice.uniform(0.4, 0.9), dice.randint(3, 12)
        octaves = (
            roughness**octave
            * cv2.resize(
                random.standard_normal((coarsest << octave,) * 2, np.float32), (side, side), interpolation=CUBIC
            )
            for octave in range(4)
        )
        cover = np.clip((sum(octaves) - dice.uniform(0, 1.8)) * dice.choice([0.7, 2, 8]), 0, dice.uniform(0.3, 1))
        ink = np.array(cv2.mean(floor)) * dice.uniform(0.3, 1.4) + [dice.gauss(0, 18) for _ in range(4)]
        dyed = np.full_like(floor, np.clip(ink, 0, 255))
        floor = cv2.blendLinear(floor, dyed, 1 - cover, cover)
    return floor


def woven(dice: Random, floor: Array) -> Array:
    """A rug of bold, outlined motifs about the size of a toy: bands of a smooth field, each in its own yarn."""
    side, random = len(floor), np.random.default_rng(dice.getrandbits(32))
    knots, squash = dice.randint(3, 16), dice.uniform(1, 1.8)
    field = sum(
        dice.uniform(0.15, 0.5) ** octave
        * cv2.resize(
            random.standard_normal((round(knots * squash) << octave, knots << octave), np.float32),
            (side, side),
            interpolation=CUBIC,
        )
        for octave in range(3)
    )
    yarns = random.integers(15, 235, (5, 4)) * random.uniform(0.4, 1.05, (5, 1))
    edges = np.sort(random.normal(0, 0.9, dice.randint(2, 6)))
    rug = yarns[random.integers(0, len(yarns), len(edges) + 1)][np.digitize(field, edges)].astype(np.float32)
    pile = cv2.resize(random.standard_normal((dice.randint(side // 5, side),) * 2, np.float32), (side, side))
    rug = cv2.GaussianBlur(rug, (0, 0), dice.uniform(0.4, 1.5)) * (1 + dice.uniform(0.02, 0.12) * pile[..., None])
    picture: Array = np.clip(rug, 0, 255).astype(np.uint8)
    return picture


def littered(dice: Random, floor: Array) -> Array:
    """The floor under printed matter and drawn lines: panels, lettering, bold squares and curves, seen at a slant."""
    side = len(floor)
    page = floor.copy()

    def ink() -> Ink:
        return dice.choice([(20, 20, 20, 255), (235, 235, 235, 255), (*(dice.randint(10, 245) for _ in range(3)), 255)])

    def spot() -> tuple[int, int]:
        return dice.randint(-side // 4, side), dice.randint(0, side)

    for _ in range(dice.randint(1, 14)):
        (x, y), size, sort = spot(), dice.randint(side // 20, side // 2), dice.random()
        if sort < 0.3:
            cv2.rectangle(page, (x, y), (x + 2 * size, y + dice.randint(size // 3, 2 * size)), ink(), -1)
        elif sort < 0.6:
            words = "".join(dice.choices("ABEGKMORSabeghmnorst0248  ", k=12))
            cv2.putText(page, words, (x, y), dice.randrange(5), size / 90, ink(), 1 + size // 40, cv2.LINE_AA)
        elif sort < 0.72:
            cell = max(1, size // 8)
            bits = np.pad(np.pad(np.array(dice.choices([0, 1], k=16)).reshape(4, 4), 1), 1, constant_values=1)
            patch = page[y : y + 8 * cell, max(0, x) : max(0, x) + 8 * cell]
            patch[:] = (25 + 205 * np.kron(bits, np.ones((cell, cell))))[: patch.shape[0], : patch.shape[1], None]
        else:
            axes, start = (dice.randint(side // 4, 2 * side), dice.randint(side // 8, side)), dice.uniform(0, 360)
            cv2.ellipse(page, (x, y), axes, start, 0, 360, ink(), dice.randint(1, 1 + side // 60), cv2.LINE_AA)
    matrix = cv2.getRotationMatrix2D((side / 2, side / 2), dice.uniform(0, 360), 1)
    matrix[1] *= dice.uniform(0.5, 1)
    return cv2.warpAffine(page, matrix, (side, side), borderMode=cv2.BORDER_REFLECT)
