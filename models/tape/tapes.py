"""Tapes and rulers of many makes."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from tape.canvas import ROWS, Canvas, Numeral, glyphs

CM_PER_INCH = 2.54
BRANDS = ("5m/16ft", "STEEL", "MADE IN", "3m", "II", "CE", "cm", "mm", "INCH", "No.30", "25FT", "PRO 8m", "STAINLESS")
BOX_WORDS = ("#%", "&@", "$#", "@%&", "LUCK", "GOLD", "SON", "HARM", "JOY", "LOSS", "HONOUR")


@dataclass
class Scale:
    """One row of marks. Its reading at pixel x is `(x - zero) / pitch`, so the pitch is negative if it counts down."""

    is_inch: bool
    zero: float
    pitch: float
    lane: tuple[float, float]  # across: where its ticks start, and where its numerals end


def tick_levels(dice: Random, is_inch: bool) -> list[tuple[int, float]]:
    """For each size of tick, how many there are to a unit, and its share of the longest's length."""
    if not is_inch or dice.random() < 0.03:
        small = dice.uniform(0.35, 0.75)
        levels = [(1, 1), (2, dice.uniform(small + 0.1, 1)), (10, small)]
        return levels + [(20, 0.6 * small)] * (dice.random() < 0.12) if dice.random() < 0.95 else levels[:2]
    fall = dice.uniform(0.68, 0.88)
    count = dice.choices([3, 4, 5, 6], [0.4, 2, 6, 2])[0]
    return [(2**level, dice.uniform(1, 1.6) if level == 0 else fall ** (level - 1)) for level in range(count)]


def numeral_texts(dice: Random, is_inch: bool) -> tuple[str, int]:
    style = dice.choices(["whole", "restart", "millimetres"], [8, 0, 0] if is_inch else [5, 4.5, 0.5])[0]
    return style, 1 if is_inch or dice.random() < 0.97 else 5


def print_scale(canvas: Canvas, dice: Random, scale: Scale, px_per_row: float, ink: float, both_edges: bool) -> None:
    edge, inner = scale.lane
    depth, pitch = inner - edge, abs(scale.pitch)
    style, numbered_every = numeral_texts(dice, scale.is_inch)
    placing = dice.choices(["on", "before", "after", "astride"], [3.5, 5, 0.2, 1.3])[0]
    turns = dice.choices([0, 1, 3, 2], [20, 3, 0.5, 0.1])[0]
    long_tick = depth * (dice.uniform(0.16, 0.33) if both_edges else dice.uniform(0.28, 0.55))
    free = abs(depth - long_tick * (1 + both_edges))
    unit_rows = pitch / px_per_row / ROWS
    height = min(
        free * dice.uniform(0.7, 1.15), unit_rows * dice.uniform(*(0.14, 0.4) if scale.is_inch else (0.25, 0.7))
    )
    middle = 0.5 if both_edges else edge + long_tick + math.copysign(height * dice.uniform(0.4, 0.75), depth)
    has_second_row = both_edges and scale.is_inch and turns == 0 and dice.random() < 0.35
    if has_second_row:
        height = min(height, 0.5 * free)
        middle -= math.copysign(0.58 * height, depth)
    if not both_edges:
        scale.lane = (edge, middle + math.copysign(height / 2, depth))
    thickness = pitch / (CM_PER_INCH if scale.is_inch else 1) * dice.uniform(0.012, 0.032)
    for count, share in tick_levels(dice, scale.is_inch):
        is_whole = count == 1
        length = long_tick * share if placing == "on" or not is_whole else depth * dice.uniform(0.7, 1)
        length = long_tick * 0.8 if is_whole and placing == "on" and dice.random() < 0.3 else length
        bold = thickness * (dice.uniform(1, 1.7) if is_whole else 0.6 if count >= 20 else 1)
        for start, sign in [(edge, 1), (inner, -1)][: 1 + both_edges]:
            canvas.ticks(scale.zero, pitch / count, bold, start, start + sign * length, ink)

    narrow, way = dice.uniform(0.7, 1.15), math.copysign(1, scale.pitch)
    red = ink + (canvas.blank - ink) * dice.uniform(0.1, 0.55)
    shade = red if dice.random() < 0.12 else ink
    special = dice.choice(["plain", "red", "red", "box", "large"])
    has_feet, has_fractions = scale.is_inch and dice.random() < 0.3, dice.random() < 0.1
    ends = sorted((x - scale.zero) / scale.pitch for x in (0, canvas.columns))
    for value in range(max(0, math.floor(ends[0])), math.ceil(ends[1]) + 1):
        if value % numbered_every:
            continue
        is_round = value % (12 if scale.is_inch else 10) == 0
        shown = value % 10 if style == "restart" and not is_round else value * 10 if style == "millimetres" else value
        text = f"{value // 12}F" if has_feet and is_round and special == "box" else str(shown)
        glyph = np.ascontiguousarray(np.rot90(glyphs(canvas.font, text), turns + (way < 0) * 2))
        aspect = glyph.shape[1] / glyph.shape[0]
        tall = height * (1.25 if is_round and special == "large" else 1)
        if turns % 2:
            wide, tall = min(tall * ROWS * px_per_row, 0.7 * pitch), min(tall * narrow / aspect, 1.15 * free)
        else:
            wide = min(tall * ROWS * px_per_row * aspect * narrow, 0.85 * pitch)
        aside = {"before": -1, "after": 1}.get(placing, 0) * way * (wide / 2 + thickness + 0.03 * pitch)
        x = scale.zero + value * scale.pitch + aside
        own = red if is_round and special == "red" else shade
        if is_round and special == "box":
            canvas.box(x - 0.6 * wide, x + 0.6 * wide, middle - 0.6 * tall, middle + 0.6 * tall, red)
            own = canvas.blank
        canvas.stamp(glyph, x, middle, wide, tall, own)
        is_upright = (turns + (way < 0) * 2) % 4 < 2
        size = (wide, tall / len(text)) if turns % 2 else (wide / len(text), tall)
        canvas.numerals.append(
            Numeral(
                x,
                middle,
                size,
                value % 10 if is_upright and text[-1] == str(value)[-1] and style != "millimetres" else None,
            )
        )
        if has_second_row:
            row = middle + math.copysign(1.15 * height, depth)
            glyph = np.ascontiguousarray(np.rot90(glyphs(canvas.font, str(value % 12)), (way < 0) * 2))
            canvas.stamp(
                glyph, x, row, 0.9 * height * ROWS * px_per_row * glyph.shape[1] / glyph.shape[0], 0.9 * height, red
            )
            canvas.numerals.append(Numeral(x, row, size, value % 12 % 10 if way > 0 else None))
        elif has_feet and value > 12:
            canvas.words(str(value % 12), x + way * 0.8 * wide - 0.2 * wide, middle, 0.55 * tall, px_per_row, red)
        for step in range(1, 8) if has_fractions else ():
            label = f"{step}/8" if scale.is_inch else str(step)
            beside = scale.zero + (value + step / 8 - 0.04) * scale.pitch
            canvas.words(label, beside, edge + 0.9 * long_tick, min(0.3 * tall, 0.05 * unit_rows), px_per_row, ink)


def print_boxes(canvas: Canvas, dice: Random, top: float, bottom: float, pitch: float, px_per_row: float) -> None:
    """A band of worded boxes at a pitch of its own, as a feng shui tape has down its middle."""
    x, is_filled, lines = -dice.uniform(0, pitch), dice.random() < 0.5, dice.choice([1, 2])
    while x < canvas.columns:
        shade = dice.choice([0.1, 0.35, 0.45]) * canvas.blank
        if is_filled and dice.random() < 0.3:
            canvas.box(x, x + pitch, top, bottom, shade)
            shade = canvas.blank
        canvas.box(x, x + 1.5, top, bottom, shade)
        for line in range(lines):
            word = glyphs(canvas.font, dice.choice(BOX_WORDS))
            across = top + (bottom - top) * (line + 0.5) / lines
            canvas.stamp(
                word, x + pitch / 2, across, dice.uniform(0.5, 0.8) * pitch, 0.7 * (bottom - top) / lines, shade
            )
        x += pitch
    canvas.box(0, canvas.columns, top, top, 0.3 * canvas.blank)


def draw_tape(dice: Random, columns: int, px_per_cm: float, width_cm: float, way: int) -> tuple[Canvas, list[Scale]]:
    """A tape whose first scale counts up towards the right if `way` is 1."""
    is_dark = dice.random() < 0.03
    canvas = Canvas(dice, columns, dice.uniform(0.1, 0.3) if is_dark else dice.uniform(0.6, 0.95))
    ink = dice.uniform(0.7, 0.95) if is_dark else canvas.blank * dice.uniform(0.03, 0.4)
    px_per_row = px_per_cm * width_cm / ROWS
    start_cm = dice.choices([dice.uniform(-1, 12), dice.uniform(0, 60), dice.uniform(60, 200)], [3, 5, 1.5])[0]
    zero = -start_cm * px_per_cm if way > 0 else columns + start_cm * px_per_cm

    def scale(is_inch: bool, lane: tuple[float, float]) -> Scale:
        return Scale(is_inch, zero, way * px_per_cm * (CM_PER_INCH if is_inch else 1), lane)

    if dice.random() < 0.05:
        canvas.ticks(zero + 5 * px_per_cm, 20 * px_per_cm, 10 * px_per_cm, 0, 1, canvas.blank * dice.uniform(0.55, 0.9))
    make = dice.choices(["single", "dual", "ruler", "banded"], [3, 4.3, 1.8, 0.9])[0]
    edge = dice.choice([0, 1])
    if make == "single":
        scales = [scale(dice.random() < 0.5, (edge, 1 - edge))]
    else:
        depth = {
            "dual": dice.uniform(0.42, 0.58),
            "ruler": dice.uniform(0.25, 0.6),
            "banded": dice.uniform(0.25, 0.36),
        }[make]
        other = 1 - depth if make == "dual" else min(depth, 1 - depth)
        scales = [scale(make == "ruler" and dice.random() < 0.2, (edge, abs(edge - depth)))]
        if make != "ruler" or dice.random() < 0.65:
            scales.append(scale(not scales[0].is_inch, (1 - edge, abs(1 - edge - other))))
        if make == "ruler" and len(scales) > 1 and dice.random() < 0.4:
            scales[1].zero, scales[1].pitch = zero + way * dice.uniform(30, 32) * px_per_cm, -scales[1].pitch
        if make == "dual" and dice.random() < 0.3:
            canvas.box(0, columns, abs(edge - depth), abs(edge - depth), ink)
        if make == "banded":
            for top, bottom in ((depth, 0.5), (0.5, 1 - depth)):
                print_boxes(canvas, dice, top, bottom, px_per_cm * dice.uniform(0.8, 2), px_per_row)
    if make == "ruler" and len(scales) == 1 and dice.random() < 0.3:
        canvas.ticks(zero, px_per_cm / 10, 0.02 * px_per_cm, 1 - edge, abs(1 - edge - 0.15), ink)
    for own in scales:
        print_scale(canvas, dice, own, px_per_row, ink, make == "single" and dice.random() < 0.75)
    for _ in range(dice.choice([0, 0, 1, 2, 4] if make == "ruler" else [0, 0, 1, 2])):
        at = dice.uniform(0, columns), dice.uniform(0.35, 0.65)
        canvas.words(dice.choice(BRANDS), *at, dice.uniform(0.07, 0.2), px_per_row, ink)
    return canvas, scales
