"""Composes the segmenter's training windows, and caches the frozen encoder's features of each."""

import argparse
import pickle
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
import onnxruntime

from compose import PART, Canvas, Library, log_uniform
from decoys import Array
from staging import choose, cut_off, lay_among, lay_aside, placement, point_in

SIDE = 224  # pixels: one attention window of the encoder's third stage
FEATURES = ("coarse", "middle", "fine")
# The share of the window that the chosen thing spans, and how often: in a close look, in a first look at a small
# thing, and in one at a large thing, which may run out of the window.
SPANS = {(0.28, 0.62): 72, (0.1, 0.28): 16, (0.62, 1.4): 12}
LEAST_PICTURE_PX = {"part": 9, "other": 20}  # a thing's size in the photograph, before the window enlarges it


@dataclass
class Window:
    picture: Array
    ids: Array
    kinds: list[int]  # by id
    chosen: int  # the thing that the window is about, or 0 where it is about a pattern in the floor
    on_magazines: bool = False


def compose_window(dice: Random, library: Library) -> Window:
    decoy = dice.random() < 0.09
    canvas = Canvas(dice, library, SIDE, decoy)
    if decoy:
        lay_aside(canvas, dice.choice([0, 1, 1, 2, 3]))
        return Window(canvas.photograph(min(1, log_uniform(dice, 0.25, 1.8))), canvas.ids, canvas.kinds, 0)
    sprite, chosen = choose(dice, library)
    left, top, width, height = sprite.box(chosen)
    size = SIDE * log_uniform(dice, *dice.choices(list(SPANS), list(SPANS.values()))[0])
    is_part = sprite.kinds[chosen - 1] == PART
    scale = min(2.4, size * (0.7 if is_part else 1) / max(width, height))
    size = scale * max(width, height)
    tapped = point_in(dice, sprite.ids == chosen, deep=True)
    anchor = tapped if tapped and dice.random() < 0.4 else (left + width / 2, top + height / 2)
    spot = placement(dice, anchor, (SIDE * dice.gauss(0.5, 0.07), SIDE * dice.gauss(0.5, 0.07)), scale)
    offset = lay_among(canvas, sprite, spot, size, dice.choice([0, 0, 1, 2, 4, 6, 9]))
    least = min(1, max(0.2, LEAST_PICTURE_PX["part" if is_part else "other"] / size))
    picture = canvas.photograph(log_uniform(dice, least, 1) if dice.random() < 0.55 else 1)
    if dice.random() < 0.1:
        cut_off(dice, picture, canvas.ids)
    return Window(picture, canvas.ids, canvas.kinds, chosen + offset, canvas.on_magazines)


def cache(folder: Path, weights: Path, first: int, count: int) -> None:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    data = weights.read_bytes()
    options.add_external_initializers_from_files_in_memory([weights.name], [data], [len(data)])
    encoder = onnxruntime.InferenceSession((Path(__file__).parent / "encoder.onnx").read_bytes(), options)
    library = Library(folder)
    (folder / "windows").mkdir(exist_ok=True)
    for seed in range(first, first + count):
        if seed % 100 == 0:
            library.refresh()
        window = compose_window(Random(seed), library)
        features = encoder.run(FEATURES, {"colours": window.picture[None].astype(np.float32)})
        record = vars(window) | {
            name: value[0].astype(np.float16) for name, value in zip(FEATURES, features, strict=True)
        }
        unfinished = folder / "windows" / f"{seed}.part"
        unfinished.write_bytes(pickle.dumps(record))
        unfinished.rename(unfinished.with_suffix(".pickle"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the rendered pictures, and takes the windows")
    parser.add_argument("weights", type=Path, help="encoder.weights, as `rangefinder models` makes it")
    parser.add_argument("first", type=int, help="the first window's seed")
    parser.add_argument("count", type=int)
    arguments = parser.parse_args()
    cv2.setNumThreads(0)
    cache(arguments.folder, arguments.weights, arguments.first, arguments.count)
