"""A grey band to print on. Along it, places are pixels; across it, shares of its width."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Grey = NDArray[np.floating[Any]]

ROWS = 80
GLYPH_PX = 40
FONT_FOLDER = Path("/usr/share/fonts")
NOT_LETTERS = ("D050000L", "StandardSymbols", "Droid", "Emoji", "Math", "Z003")
UPRIGHT_SANS = ("Sans", "Gothic")


@cache
def fonts() -> list[str]:
    """Tapes are mostly printed in an upright grotesque, so those come several times."""
    files = sorted(str(path) for pattern in ("*.ttf", "*.otf") for path in FONT_FOLDER.rglob(pattern))
    usable = [name for name in files if not any(word in name for word in NOT_LETTERS)]
    upright = [name for name in usable if "Italic" not in name and "Oblique" not in name]
    plain = [name for name in upright if any(word in name for word in UPRIGHT_SANS) and "Mono" not in name]
    return usable[::3] + upright + 5 * plain


@cache
def loaded(font: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, GLYPH_PX)


@lru_cache(maxsize=40_000)
def glyphs(font: str, text: str) -> NDArray[np.uint8]:
    """The text's ink, as high as a digit."""
    _, top, _, bottom = loaded(font).getbbox("0")
    left, _, right, _ = loaded(font).getbbox(text)
    image = Image.new("L", (max(1, int(right - left)), int(bottom - top)))
    ImageDraw.Draw(image).text((-left, -top), text, 255, loaded(font))
    return np.asarray(image)


@dataclass
class Numeral:
    x: float
    across: float
    digit_size: tuple[float, float]  # one digit's pixels along the band, and its share of the width
    last_digit: int | None  # None where it is too odd to learn from, or would be read with the strip turned round


class Canvas:
    def __init__(self, dice: Random, columns: int, blank: float) -> None:
        self.pixels: Grey = np.full((ROWS, columns), blank, np.float32)
        self.columns, self.blank, self.font = columns, blank, dice.choice(fonts())
        self.numerals: list[Numeral] = []

    def rows(self, start: float, end: float) -> slice:
        low, high = sorted((start, end))
        return slice(max(0, round(low * ROWS)), max(0, round(low * ROWS) + 1, round(high * ROWS)))

    def box(self, left: float, right: float, top: float, bottom: float, shade: float) -> None:
        self.pixels[self.rows(top, bottom), max(0, round(left)) : max(0, round(right))] = shade

    def ticks(self, first: float, pitch: float, thickness: float, top: float, bottom: float, shade: float) -> None:
        """Lines across the band, with each pixel's exact share of them."""
        edges = np.arange(self.columns + 1, dtype=np.float32) - 0.5 - first + thickness / 2
        inked = np.floor(edges / pitch) * thickness + np.minimum(edges % pitch, thickness)
        band = self.pixels[self.rows(top, bottom)]
        band += (shade - band) * np.clip(np.diff(inked), 0, 1)

    def stamp(self, ink: NDArray[np.uint8], x: float, across: float, width: float, height: float, shade: float) -> None:
        """`ink`, stretched to `width` and `height` round a centre."""
        columns, rows = max(1, round(width)), max(1, round(height * ROWS))
        left, top = round(x + 0.5 - columns / 2), round(across * ROWS - rows / 2)
        band = self.pixels[max(0, top) : max(0, top + rows), max(0, left) : max(0, left + columns)]
        if band.size:
            cover = cv2.resize(ink, (columns, rows), interpolation=cv2.INTER_AREA)[max(0, -top) :, max(0, -left) :]
            band += (shade - band) * (cover[: band.shape[0], : band.shape[1]] * np.float32(1 / 255))

    def words(self, text: str, x: float, across: float, height: float, stretch: float, shade: float) -> float:
        """Prints from `x` onwards, and gives where the text ends. `stretch` is the pixels along for one row."""
        ink = glyphs(self.font, text)
        width = stretch * height * ROWS * ink.shape[1] / ink.shape[0]
        self.stamp(ink, x + width / 2, across, width, height, shade)
        return x + width
