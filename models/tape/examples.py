"""A tape or a lookalike, laid on a floor, photographed badly, and unrolled as src/vision/calibrate/tape/read does."""

import math
from dataclasses import dataclass
from functools import cache
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from compose import log_uniform, sample_photograph
from tape.canvas import ROWS, Canvas, Grey
from tape.lookalikes import DISC, draw_lookalike
from tape.network import BAND_ROWS, HEIGHT, NO_NUMERAL, STRIDE
from tape.tapes import CM_PER_INCH, Scale, draw_tape

COLUMNS = 256
FINE = ROWS / BAND_ROWS  # canvas pixels to one of the network's
SPARE = 24  # columns at each end, for the shear
UNLABELLED = -100
LEGIBLE_PX = 2.8, 5  # the least width and height of a digit that is worth learning from
FLOORS = ("brick.png", "gravel.png", "grass.png", "text.png", "coffee.png", "astronaut.png", "chelsea.png", "ihc.png")


@dataclass
class Example:
    pixels: Grey
    phases: Grey  # unit, cosine and sine, step; zero where that unit has no marks
    weights: Grey  # unit, step
    digits: NDArray[np.int64]  # row, step
    shear: float
    fits: bool  # both of the strip's edges are the tape's


@cache
def floor_photograph(name: str) -> Grey:
    return (cv2.cvtColor(sample_photograph(name), cv2.COLOR_RGBA2GRAY) / 255).astype(np.float32)


def floor_patch(dice: Random, rows: int, columns: int) -> Grey:
    photograph = floor_photograph(dice.choice(FLOORS))
    tall, wide = dice.randint(8, 150), dice.randint(30, 290)
    top, left = dice.randrange(photograph.shape[0] - tall), dice.randrange(photograph.shape[1] - wide)
    patch = photograph[top : top + tall, left : left + wide]
    patch = (patch - patch.mean()) * dice.uniform(0.1, 1) + dice.uniform(0.05, 0.9)
    return cv2.resize(patch, (columns, rows))


def smooth_noise(dice: Random, rows: int, knots: int, size: tuple[int, int]) -> Grey:
    return cv2.resize(np.array([[dice.gauss(0, 1) for _ in range(knots)] for _ in range(rows)], np.float32), size)


def photographed(dice: Random, scene: Grey, px_along: float, px_across: float) -> Grey:
    """`scene` through a camera that has so many pixels to each of its columns and rows."""
    rows, columns = scene.shape
    softness = log_uniform(dice, 0.3, 1)
    shake = dice.uniform(1, 1.8) if dice.random() < 0.15 else 1
    scene = cv2.GaussianBlur(scene, (0, 0), softness * shake / px_along, sigmaY=softness / px_across)
    # The pixels' grid lies askew, so that fine ticks alias as they really do.
    skew = dice.uniform(-0.5, 0.5)
    warp = np.array(
        [[px_along, skew * px_across, abs(min(0, skew)) * rows * px_across + dice.random()], [0, px_across, 0]]
    )
    size = (math.ceil(columns * px_along + abs(skew) * rows * px_across) + 1, math.ceil(rows * px_across))
    seen = cv2.warpAffine(scene, warp, size, borderMode=cv2.BORDER_REPLICATE) * log_uniform(dice, 0.35, 1.1)
    noise = np.empty_like(seen)
    cv2.randn(noise, 0, log_uniform(dice, 0.002, 0.022))
    seen += noise
    if dice.random() < 0.15:
        seen = cv2.medianBlur(seen, 3)
    if dice.random() < 0.4:
        seen += dice.uniform(0.3, 1.5) * (seen - cv2.GaussianBlur(seen, (0, 0), dice.uniform(0.8, 2)))
    _, saved = cv2.imencode(".jpg", np.clip(seen * 255, 0, 255).astype(np.uint8), [1, dice.randint(45, 97)])
    seen = cv2.imdecode(saved, cv2.IMREAD_GRAYSCALE).astype(np.float32)
    return cv2.warpAffine(seen, warp, (columns, rows), None, cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, 1)


def normalised(levels: Grey) -> Grey:
    """Each column against the mean and the spread of the band round it. Mirrors `normalise` in unroll.ts."""
    margin = (HEIGHT - BAND_ROWS) // 2
    band = levels[margin:-margin]
    mean, square = (cv2.blur(part.mean(0)[None], (65, 1), borderType=cv2.BORDER_REPLICATE) for part in (band, band**2))
    return np.clip((levels - mean) / (np.sqrt(np.maximum(square - mean**2, 0)) + 3), -4, 4)


def strip_edges(dice: Random) -> tuple[float, float]:
    """Where the strip's edges lie across the tape. A false edge takes in some floor, or leaves out a lane."""
    wrong = dice.choices([dice.gauss(0, 0.025), dice.uniform(0.1, 0.6), -dice.uniform(0.1, 0.6)], [7, 2, 1])[0]
    other = dice.uniform(0.08, 0.25) if dice.random() < 0.08 else dice.gauss(0, 0.025)
    return (wrong, 1 - other) if dice.random() < 0.5 else (other, 1 - wrong)


def spoil(dice: Random, canvas: Canvas, floor: Grey) -> NDArray[np.bool_]:
    """Adds sheen, glare, and things that lie on the tape. Gives the columns that still show it."""
    size, shown = (canvas.columns, ROWS), np.ones(canvas.columns, bool)
    if dice.random() < 0.15:
        canvas.pixels *= 0.5 + floor * dice.uniform(0.3, 1)
    canvas.pixels *= 1 + dice.uniform(0, 0.2) * smooth_noise(dice, dice.randint(1, 5), 3, size)
    if dice.random() < 0.2:
        glare = np.clip(smooth_noise(dice, dice.randint(1, 5), dice.randint(2, 6), size) * 0.5, 0, 0.8)
        canvas.pixels += (1.05 - canvas.pixels) * glare
    for _ in range(dice.choice([0, 0, 0, 1, 2])):
        x, wide, tall = dice.uniform(0, canvas.columns), log_uniform(dice, 6, 90), dice.uniform(0.2, 1.2)
        canvas.stamp(DISC, x, dice.random(), wide, tall, dice.random())
    if dice.random() < 0.25:
        left = dice.choice([0, dice.randrange(canvas.columns)])
        hidden = slice(left, left + dice.randint(20, canvas.columns // 2))
        canvas.pixels[:, hidden], shown[hidden] = floor[:, hidden], False
    return shown


def label(example: Example, scale: Scale, xs: Grey, shown: NDArray[np.bool_], edges: tuple[float, float]) -> None:
    low, high = sorted(scale.lane)
    in_strip = (min(high, edges[1] + 0.05) - max(low, edges[0] - 0.05)) / (high - low)
    unit, readings = int(scale.is_inch), (xs - scale.zero) / scale.pitch
    shown = shown & (readings > -0.3)
    if in_strip < 0.25 or abs(scale.pitch) < 2 * STRIDE * FINE:
        return
    turns = 2 * np.pi * (xs - scale.zero) / abs(scale.pitch)
    example.phases[unit] = np.stack([np.cos(turns), np.sin(turns)]) * shown
    example.weights[unit] = np.where((in_strip > 0.55) & (readings > -0.3) | ~shown & (readings > 0), 1, 0.1)


def label_numerals(
    example: Example, canvas: Canvas, shown: NDArray[np.bool_], xs: Grey, acrosses: Grey, zoom: tuple[float, float]
) -> None:
    """`xs` and `acrosses` say where on the canvas each cell lies. `zoom` is the camera's pixels to each of its own."""
    step_px, row_share = abs(xs[0, 1] - xs[0, 0]), abs(acrosses[1, 0] - acrosses[0, 0])
    for numeral in canvas.numerals:
        apart = np.maximum(np.abs(xs - numeral.x) / step_px, np.abs(acrosses - numeral.across) / row_share)
        example.digits[(apart < 1.8) & (example.digits == NO_NUMERAL)] = UNLABELLED
        along, across = (
            numeral.digit_size[0] * min(zoom[0], 1 / FINE),
            numeral.digit_size[1] * ROWS * min(zoom[1], 1 / FINE),
        )
        is_legible = min(along, across) >= LEGIBLE_PX[0] and max(along, across) >= LEGIBLE_PX[1]
        if numeral.last_digit is not None and is_legible and shown[min(max(0, int(numeral.x)), canvas.columns - 1)]:
            example.digits[apart < 0.9] = numeral.last_digit


def make_example(dice: Random) -> Example:
    columns, edges = round((COLUMNS + 2 * SPARE) * FINE), strip_edges(dice)
    # The second reading of a strip stretches it to 16 px a centimetre, so that pitch is the commonest.
    # The extremes show inches at that pitch, and centimetres at an inch's, so that the pitch never tells the unit.
    pitches = [dice.gauss(16, 0.7), log_uniform(dice, 9, 36), dice.uniform(5.5, 9), dice.uniform(32, 48)]
    px_per_cm = FINE * dice.choices(pitches, [4, 3.6, 0.7, 1.7])[0]
    width_cm = dice.choice([1.3, 1.6, 1.6, 1.9, 1.9, 1.9, 2.5, 2.5, 2.5, dice.uniform(1, 3.2), dice.uniform(2.5, 4)])
    if px_per_cm > 30 * FINE and dice.random() < 0.6:
        edges = (dice.uniform(0.4, 0.55), 1.0) if dice.random() < 0.5 else (0.0, dice.uniform(0.45, 0.6))
    kind = dice.choices(["tape", "lookalike", "floor"], [7.8, 1.8, 0.4])[0]
    scales: list[Scale] = []
    if kind == "tape":
        canvas, scales = draw_tape(dice, columns, px_per_cm, width_cm, dice.choice([1, 1, -1]))
    else:
        canvas = draw_lookalike(dice, columns, px_per_cm * dice.choice([1, 1, CM_PER_INCH, log_uniform(dice, 0.2, 4)]))
    scene = floor_patch(dice, 3 * ROWS, columns)
    shown = spoil(dice, canvas, scene[ROWS : 2 * ROWS])
    if kind != "floor":
        scene[2 * ROWS : 2 * ROWS + dice.randint(0, 10)] *= dice.uniform(0.4, 1)
        scene[ROWS : 2 * ROWS] = canvas.pixels
    span = edges[1] - edges[0]
    top, bottom = (round(ROWS * (1 + at)) for at in (edges[0] - 0.25 * span, edges[1] + 0.25 * span))
    top, bottom = max(0, top), min(3 * ROWS, bottom)

    is_inch_alone = len(scales) > 0 and all(scale.is_inch for scale in scales)
    seen_per_cm = log_uniform(dice, 7 if is_inch_alone else 9, 65)
    seen_across = seen_per_cm * width_cm * log_uniform(dice, 0.55, 1.6)
    zoom = min(1, seen_per_cm / px_per_cm), min(1, max(9, seen_across) / ROWS)
    seen = photographed(dice, scene[top:bottom], *zoom)

    # Perspective that the strip's taper missed changes the pitch along it, and slants the ticks.
    shear, bend = dice.gauss(0, dice.choice([0.05, 0.05, 0.25])), dice.gauss(0, dice.choice([0.01, 0.06]))
    along = np.linspace(-1, 1, COLUMNS, dtype=np.float32)
    xs = FINE * (SPARE + COLUMNS / 2 * (1 + along + bend * (along**2 - 1)))
    rows = np.arange(HEIGHT, dtype=np.float32)[:, None] - (HEIGHT - 1) / 2
    wander = dice.uniform(0, 0.03) * smooth_noise(dice, 1, 3, (COLUMNS, 1))
    ys = ROWS * (1 + (edges[0] + edges[1]) / 2 + span * rows / BAND_ROWS + wander) - 0.5 - top
    seen = cv2.GaussianBlur(seen, (0, 0), dice.uniform(0.5, 1))
    # A steel tape is cupped, so its ticks bow, and the lane that slopes away is the narrower.
    cupping = dice.gauss(0, dice.choice([0.02, 0.15])), dice.gauss(0, dice.choice([0.01, 0.06]))
    bow = np.minimum((2 * rows / BAND_ROWS) ** 2, 1)
    grid_xs = xs + np.float32(FINE) * (shear * rows + cupping[0] * BAND_ROWS / 2 * bow)
    ys += np.float32(cupping[1] * span * ROWS) * (1 - bow)
    levels = cv2.remap(seen, grid_xs, ys, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)

    steps = COLUMNS // STRIDE
    example = Example(
        normalised(levels),
        np.zeros((2, 2, steps), np.float32),
        np.ones((2, steps), np.float32),
        np.full((HEIGHT // STRIDE, steps), NO_NUMERAL),
        shear,
        max(abs(edges[0]), abs(edges[1] - 1)) < 0.08,
    )
    cells = (slice(None, None, STRIDE),) * 2
    label_numerals(example, canvas, shown, grid_xs[cells], (ys[cells] + 0.5 + top) / ROWS - 1, zoom)
    for scale in scales:
        label(example, scale, xs[::STRIDE], shown[np.clip(xs[::STRIDE].astype(int), 0, columns - 1)], edges)
    return example
