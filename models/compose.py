"""Lays rendered sprites on floors, and photographs the result badly."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from random import Random

import cv2
import numpy as np

from decoys import Array, littered, printed, round_motif, stained, woven

# The layouts that data/sprites.ts and data/backgrounds.ts write.
BACKGROUND_SIDE, MOST_ITEMS = 320, 15
UNIT, PART, TERRAIN, HAND = range(4)
PHOTOGRAPHS = ("brick.png", "grass.png", "gravel.png", "ihc.png", "text.png")
PRINTS = ("astronaut.png", "chelsea.png", "coffee.png", "rocket.jpg")
MAGAZINE_SHARE, WOVEN_SHARE = 0.1, 0.2  # of floors
LEVELS = np.arange(256, dtype=np.float32) / 255
# Shadows fade out towards a sprite's border, so that the border does not show.
FADE = np.linspace(0, 1, 9, dtype=np.float32)[:, None]
GRAIN = np.random.default_rng(0).standard_normal((512, 512, 4), np.float32)
GRAIN = 0.5 * GRAIN[..., :3] + 0.85 * GRAIN[..., 3:]


def log_uniform(dice: Random, least: float, most: float) -> float:
    return float(least * (most / least) ** dice.random())


def sample_photograph(name: str) -> Array:
    picture = cv2.imread(str(files("skimage") / "data" / name), cv2.IMREAD_COLOR_RGB)
    return cv2.cvtColor(np.asarray(picture), cv2.COLOR_RGB2RGBA)


@dataclass
class Sprite:
    kinds: list[int]  # of the items, whose ids count from 1
    light: Array  # each pixel's colour, and the light on the floor there
    ids: Array

    def box(self, item: int) -> tuple[int, int, int, int]:
        left, top, width, height = cv2.boundingRect((self.ids == item).astype(np.uint8))
        return left, top, width, height


class Library:
    """The rendered pictures. They may still be growing: `refresh` takes in the new ones."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.photographs, self.prints = ([sample_photograph(name) for name in names] for names in (PHOTOGRAPHS, PRINTS))
        self.sprites: list[Sprite] = []
        self.read_bytes = 0
        self.refresh()

    def refresh(self) -> None:
        data = np.asarray(np.memmap(self.folder / "sprites.bin", np.uint8, "r"))
        while self.read_bytes < len(data):
            side, start = 16 * int(data[self.read_bytes]), self.read_bytes + 1 + MOST_ITEMS
            if start + 5 * side**2 > len(data):
                break
            light, ids = np.split(data[start : start + 5 * side**2], [4 * side**2])
            kinds = data[self.read_bytes + 1 : start][: ids.max()].tolist()
            if kinds:
                self.sprites.append(Sprite(kinds, light.reshape(side, side, 4), ids.reshape(side, side)))
            self.read_bytes = start + 5 * side**2
        floors, size = np.asarray(np.memmap(self.folder / "backgrounds.bin", np.uint8, "r")), 4 * BACKGROUND_SIDE**2
        self.backgrounds = floors[: len(floors) // size * size].reshape(-1, BACKGROUND_SIDE, BACKGROUND_SIDE, 4)

    def sprite(self, dice: Random) -> Sprite:
        return dice.choice(self.sprites)

    def background(self, dice: Random) -> Array:
        background: Array = self.backgrounds[dice.randrange(len(self.backgrounds))]
        return background

    def floor(self, dice: Random, side: int, decoy: bool = False) -> Array:
        """A square of floor in linear light, with a pattern in its middle if `decoy`. Its fourth channel is spare."""
        tries = (round_motif(dice, self.background(dice)) for _ in range(5 if decoy and dice.random() < 0.5 else 0))
        motif = next((square for square in tries if square is not None), None)
        photograph = motif is None and dice.random() < 0.07
        source = dice.choice(self.photographs) if photograph else self.background(dice)
        span = int(min(*source.shape[:2], side * log_uniform(dice, 0.5, 3)))
        top, left = dice.randint(0, source.shape[0] - span), dice.randint(0, source.shape[1] - span)
        square = source[top : top + span, left : left + span] if motif is None else motif
        square = cv2.resize(cv2.pyrDown(square) if len(square) > 2.2 * side else square, (side, side))
        if motif is None and dice.random() < WOVEN_SHARE:
            square = woven(dice, square)
        elif motif is None and (decoy or dice.random() < 0.11):
            square = printed(dice, square, centred=decoy)
        elif motif is None and dice.random() < 0.25:
            square = dice.choice([stained, littered])(dice, square)
        light = cv2.LUT(cv2.flip(square, 1) if dice.random() < 0.5 else square, LEVELS ** dice.uniform(1.6, 2.5))
        return recoloured(dice, light, 0.8 if photograph else 0.2)

    def magazines(self, dice: Random, side: int) -> Array:
        """A square of overlapping pages with pictures on them, which a toy's base is easily mistaken for."""
        floor = cv2.resize(self.background(dice), (side, side))
        for _ in range(dice.randint(1, 4)):
            source = dice.choice(self.prints)
            span = dice.randint(110, min(source.shape[:2]))
            top, left = dice.randint(0, source.shape[0] - span), dice.randint(0, source.shape[1] - span)
            page = cv2.resize(source[top : top + span, left : left + span], (side, side))
            page = littered(dice, page[..., [*dice.sample(range(3), 3), 3]].copy())
            matrix = cv2.getRotationMatrix2D((side / 2, side / 2), dice.uniform(0, 360), dice.uniform(0.45, 1.2))
            matrix[1] *= dice.uniform(0.5, 1)
            matrix[:, 2] += [dice.gauss(0, side / 5), dice.gauss(side / 6, side / 5)]
            cv2.warpAffine(page, matrix, (side, side), floor, borderMode=cv2.BORDER_TRANSPARENT)
        return cv2.LUT(floor, LEVELS ** dice.uniform(1.4, 2.4) * log_uniform(dice, 0.35, 1))


def recoloured(dice: Random, light: Array, chance: float) -> Array:
    if dice.random() > chance:
        return light
    matrix = np.eye(4, dtype=np.float32)
    grey = dice.choice([0, 0, dice.random()])
    gains = np.array([[dice.uniform(0.6, 1.15)] for _ in range(3)])
    matrix[:3, :3] = gains * (np.eye(3)[dice.sample(range(3), 3)] * (1 - grey) + grey / 3)
    return cv2.transform(light, matrix)


@dataclass
class Placement:
    """Puts the sprite's point `anchor` at the canvas's point `at`."""

    anchor: tuple[float, float]
    at: tuple[float, float]
    scale: float
    degrees: float
    mirrored: bool

    def warp(self, picture: Array, side: int, smooth: bool = True) -> Array:
        shrink = next((step for step in (16, 8, 4, 2) if smooth and step * self.scale < 1.35), 1)
        for _ in range(shrink.bit_length() - 1):
            picture = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        matrix = cv2.getRotationMatrix2D((0, 0), self.degrees, self.scale * shrink)
        matrix[:, 0] *= -1 if self.mirrored else 1
        matrix[:, 2] = self.at - matrix[:, :2] @ ((np.array(self.anchor) + 0.5) / shrink - 0.5)
        return cv2.warpAffine(picture, matrix, (side, side), flags=cv2.INTER_LINEAR if smooth else cv2.INTER_NEAREST)


class Canvas:
    """A floor with things on it, in linear light, and which thing is where."""

    def __init__(self, dice: Random, library: Library, side: int, decoy: bool) -> None:
        self.dice, self.library, self.side = dice, library, side
        self.on_magazines = not decoy and dice.random() < MAGAZINE_SHARE
        self.light = library.magazines(dice, side) if self.on_magazines else library.floor(dice, side, decoy)
        self.ids: Array = np.zeros((side, side), np.uint8)
        self.kinds = [0]

    def lay(self, sprite: Sprite, placement: Placement) -> int:
        """Returns what was added to the sprite's ids."""
        dice = self.dice
        layer: Array = sprite.light.astype(np.float32)
        layer *= 1 / 255
        layer *= layer
        shadow = layer[..., 3]
        np.subtract(1, shadow, out=shadow)
        for edge_first in (shadow, shadow[::-1], shadow.T, shadow.T[::-1]):
            edge_first[: len(FADE)] *= FADE
        layer = placement.warp(layer, self.side)
        ids = placement.warp(sprite.ids, self.side, smooth=False)
        floor_light = np.maximum(1 - layer[..., 3], 1e-4) ** log_uniform(dice, 0.7, 1.7)
        layer = recoloured(dice, layer, 0.4) * log_uniform(dice, 0.55, 1.5)
        if dice.random() < 0.3:
            layer *= np.sqrt(layer) * 1.3
        if dice.random() < 0.22:  # real toys are printed and painted in more detail than ours
            pattern = self.library.floor(dice, self.side)
            layer *= np.minimum(pattern / np.float32(pattern[..., :3].mean() + 0.02), 2) * 0.6 + 0.4
        if len(self.kinds) == 1 and dice.random() < 0.15:
            self.camouflage(layer, ids)
        self.light = self.light * cv2.merge([floor_light] * 4) + layer
        offset = len(self.kinds) - 1
        self.ids = np.where(ids > 0, ids + offset, self.ids)
        self.kinds += sprite.kinds
        return offset

    def camouflage(self, layer: Array, ids: Array) -> None:
        """Dyes the floor nearly the colour of some piece of what is about to be laid on it."""
        places = np.flatnonzero(ids)
        if not len(places):
            return
        dye = (layer.reshape(-1, 4)[places[self.dice.randrange(len(places))]] + 0.02) / (
            np.array(cv2.mean(self.light)) + 0.01
        )
        self.light *= (dye * self.dice.uniform(0.9, 1.7)).astype(np.float32)

    def photograph(self, resolution: float) -> Array:
        """RGB bytes, as if taken at `resolution` times the canvas's and enlarged."""
        dice = self.dice
        side = max(8, round(self.side * resolution))
        light = cv2.cvtColor(self.light, cv2.COLOR_RGBA2RGB)
        light = cv2.GaussianBlur(light, (0, 0), log_uniform(dice, 0.3, 0.8) / resolution)
        light = cv2.resize(light, (side, side)) * self.illumination(side)
        if dice.random() < 0.7:  # a camera brightens a dark view, and its lens greys the blacks
            light = light * max(1, dice.uniform(0.06, 0.2) / (float(light.mean()) + 0.01)) + dice.uniform(0, 0.008)
        levels = cv2.sqrt(light) * 255
        if dice.random() < 0.25:  # a phone's own contrast
            levels = (levels - 110) * dice.uniform(1, 1.45) + 110
        if dice.random() < 0.3:
            sharpness = dice.uniform(0.2, 1)
            levels = cv2.addWeighted(levels, 1 + sharpness, cv2.GaussianBlur(levels, (5, 5), 1.2), -sharpness, 0)
        top, left = dice.randrange(512 - side), dice.randrange(512 - side)
        levels += GRAIN[top : top + side, left : left + side] * log_uniform(dice, 0.5, 6)
        picture = np.clip(levels, 0, 255).astype(np.uint8)
        if dice.random() < 0.05:
            picture = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        if dice.random() < (0.7 if resolution < 1 else 0.25):
            _, encoded = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, dice.randint(60, 95)])
            picture = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
        return cv2.resize(picture, (self.side, self.side))

    def illumination(self, side: int) -> Array:
        """Exposure, white balance, and the soft shadows of things out of view."""
        dice = self.dice
        exposure = log_uniform(dice, 0.15, 0.6) if dice.random() < 0.2 else log_uniform(dice, 0.6, 1.4)
        warmth = dice.uniform(0.1, 0.55) if dice.random() < 0.15 else dice.gauss(0.04, 0.08)
        knots, unevenness = dice.randint(2, 4), dice.choice([0.03, 0.1, 0.1, 0.4])
        patches = np.exp([dice.gauss(0, unevenness) for _ in range(knots * knots)]).reshape(knots, knots, 1)
        gains = exposure * patches * [1 + warmth, dice.uniform(0.95, 1.05), 1 - warmth]
        return cv2.resize(gains.astype(np.float32), (side, side))
