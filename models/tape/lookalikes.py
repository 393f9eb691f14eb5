"""Things about a home that are long, straight and rhythmic, and are no tape."""

import string
from collections.abc import Callable
from random import Random

import cv2
import numpy as np

from tape.canvas import ROWS, Canvas, glyphs

PHRASES = (
    "HAPPYBIRTHDAY",
    "HAPPY BIRTHDAY ",
    "MERRY CHRISTMAS ",
    "FRAGILE ",
    "with love ",
    "CAUTION ",
    string.ascii_uppercase,
)
KEY_ROWS = ("1234567890-=", "QWERTYUIOP[]", "ASDFGHJKL;'", "ZXCVBNM,./")
DISC = cv2.circle(np.zeros((33, 33), np.uint8), (16, 16), 15, 255, -1)
RING = cv2.circle(np.zeros((33, 33), np.uint8), (16, 16), 13, 255, 4)
CRESCENT = cv2.circle(DISC.copy(), (12, 13), 15, 0, -1)


def places(canvas: Canvas, dice: Random, pitch: float) -> list[float]:
    return [float(x) for x in np.arange(-dice.uniform(0, pitch), canvas.columns + pitch, pitch)]


def lettered_ribbon(canvas: Canvas, dice: Random, pitch: float, ink: float) -> None:
    phrase = dice.choice([*PHRASES, "".join(dice.choices(string.ascii_letters, k=23)), dice.choice(string.digits)])
    height, turns, first = dice.uniform(0.2, 0.7), dice.choice([0, 0, 0, 2, 2, 1, 3]), dice.randrange(30)
    wide = min(pitch * dice.uniform(0.4, 0.9), height * ROWS * dice.uniform(0.5, 1.6))
    for index, x in enumerate(places(canvas, dice, pitch)):
        glyph = np.ascontiguousarray(np.rot90(glyphs(canvas.font, phrase[(first + index) % len(phrase)]), turns))
        canvas.stamp(glyph, x, 0.5, wide * min(1.2, glyph.shape[1] / glyph.shape[0] / 0.8), height, ink)
    if dice.random() < 0.4:
        stitches(canvas, dice, pitch / dice.choice([1, 2, 3.3, 5, 10]), ink)


def stitches(canvas: Canvas, dice: Random, pitch: float, ink: float) -> None:
    inset, depth, share = dice.uniform(0, 0.12), dice.uniform(0.02, 0.25), dice.uniform(0.15, 0.7)
    for top in (inset, 1 - inset - depth):
        canvas.ticks(0, pitch, share * pitch, top, top + depth, ink)


def print_lines(canvas: Canvas, dice: Random, _pitch: float, ink: float) -> None:
    lines, stretch = dice.choice([1, 1, 2, 3, 5]), dice.uniform(0.5, 2)
    for line in range(lines):
        x = -20.0
        while x < canvas.columns:
            word = dice.choice([*PHRASES[1:6], "the", "and", "of a", "Toys", "long river", "1984", "Vol. 2", "3.50"])
            x = canvas.words(word, x, (line + 0.5) / lines, 0.6 / lines, stretch, ink) + dice.uniform(4, 60) / lines


def zip_or_track(canvas: Canvas, dice: Random, pitch: float, ink: float) -> None:
    reach, share, lap = dice.uniform(0.1, 0.5), dice.uniform(0.2, 0.6), dice.uniform(0, 0.1)
    canvas.ticks(0, pitch, share * pitch, 0.5 - reach, 0.5 + lap, ink)
    canvas.ticks(dice.choice([0, pitch / 2]), pitch, share * pitch, 0.5 - lap, 0.5 + reach, ink)
    if dice.random() < 0.5:
        rail, shade = dice.uniform(0.1, 0.3), dice.random()
        for top in (rail, 0.94 - rail):
            canvas.box(0, canvas.columns, top, top + 0.06, shade)


def studs_or_dots(canvas: Canvas, dice: Random, pitch: float, ink: float) -> None:
    rows, shape, size = dice.choice([1, 1, 2, 2, 3, 5]), dice.choice([DISC, RING, CRESCENT]), dice.uniform(0.3, 0.75)
    brick, has_glint = dice.choice([2, 4, 6, 1000]), dice.random() < 0.5
    for index, x in enumerate(places(canvas, dice, max(pitch, 10))):
        if index % brick == brick - 1:
            canvas.box(x - pitch / 2, x + pitch * brick, 0, 1, canvas.blank * dice.uniform(0.5, 1))
        for row in range(rows):
            canvas.stamp(shape, x, (row + 0.5) / rows, size * pitch, size / rows, ink)
            if has_glint:
                canvas.stamp(DISC, x - 0.1 * pitch, (row + 0.4) / rows, size * pitch / 2, size / rows / 2, 1)


def keys(canvas: Canvas, dice: Random, pitch: float, ink: float) -> None:
    canvas.ticks(0, pitch, pitch * dice.uniform(0.04, 0.2), 0, 1, ink * dice.random())
    row, is_piano = dice.choice(KEY_ROWS), dice.random() < 0.4
    for index in range(int(canvas.columns / pitch) + 1):
        if not is_piano:
            glyph = glyphs(canvas.font, row[index % len(row)])
            canvas.stamp(glyph, (index + 0.4) * pitch, 0.45, 0.25 * pitch, 0.3, ink)
        elif index % 7 not in (0, 3):
            canvas.box((index - 0.3) * pitch, (index + 0.3) * pitch, 0, 0.6, ink)
    if not is_piano:
        for top in (0, 0.92):
            canvas.box(0, canvas.columns, top, top + 0.08, ink * 0.5)


def combs(canvas: Canvas, dice: Random, pitch: float, ink: float) -> None:
    """Spiral bindings, fringes, grilles and checks."""
    for _ in range(dice.choice([1, 1, 2, 3])):
        top, own = dice.choice([0, 0, dice.random()]), pitch / dice.choice([1, 1, 2, 3, 4])
        bottom = dice.choice([1, top + dice.uniform(0.1, 0.6)])
        canvas.ticks(dice.uniform(0, own), own, own * dice.uniform(0.05, 0.6), top, bottom, ink)


def bar_code(canvas: Canvas, dice: Random, pitch: float, ink: float) -> None:
    x, depth = 0.0, dice.uniform(0.5, 1)
    while x < canvas.columns:
        wide = dice.uniform(0.03, 0.25) * pitch + 1
        canvas.box(x, x + wide, 0, depth, ink)
        x += wide + dice.uniform(0.03, 0.4) * pitch + 1


def page_edges(canvas: Canvas, dice: Random, pitch: float, ink: float) -> None:
    """Fine lines that run nearly along the band, and so beat slowly against the pixels."""
    across, along = np.ogrid[:ROWS, : canvas.columns]
    waves = np.sin(across * dice.uniform(0.3, 2) + along * 2 * np.pi / pitch * dice.choice([0, 0.2, 1, -1]))
    canvas.pixels += ((ink - canvas.blank) * dice.uniform(0.05, 0.5) * (1 + waves)).astype(np.float32)
    for top in (0, 0.9)[: dice.randrange(3)]:
        canvas.box(0, canvas.columns, top, top + 0.1, ink)


def blank(_canvas: Canvas, _dice: Random, _pitch: float, _ink: float) -> None:
    """Sticky tape, a skirting board, a plank."""


DRAWINGS: dict[Callable[[Canvas, Random, float, float], None], float] = {
    lettered_ribbon: 5,
    stitches: 0.7,
    print_lines: 1.5,
    zip_or_track: 1.5,
    studs_or_dots: 1.5,
    keys: 1.2,
    combs: 1.5,
    bar_code: 0.5,
    page_edges: 1,
    blank: 0.3,
}


def draw_lookalike(dice: Random, columns: int, pitch: float) -> Canvas:
    is_dark = dice.random() < 0.25
    canvas = Canvas(dice, columns, dice.uniform(0.08, 0.4) if is_dark else dice.uniform(0.5, 0.95))
    ink = dice.uniform(0.5, 1) if is_dark else canvas.blank * dice.uniform(0.03, 0.7)
    dice.choices(list(DRAWINGS), list(DRAWINGS.values()))[0](canvas, dice, pitch, ink)
    return canvas
