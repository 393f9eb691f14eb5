"""The tape reader. src/vision/calibrate/tape/read/network.ts runs the same layers, in the same order."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

HEIGHT, BAND_ROWS = 40, 32  # the strip's rows, and those of them between its edges
STRIDE = 4  # columns to each step of the output
NO_NUMERAL, DIGIT_CLASSES = 10, 11
WIDTH = 96
DILATIONS = (1, 2, 4, 8, 16)


def layer(inputs: int, outputs: int, size: tuple[int, int], stride: int = 1, dilation: int = 1) -> nn.Sequential:
    """A layer that is as high as its input takes all rows into one."""
    padding = (size[0] // 2 if size[0] == size[1] else 0, dilation * (size[1] // 2))
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding, (1, dilation), bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Network(nn.Module):
    """The phase of the centimetres and of the inches along a strip, and the last digit of any numeral in each cell."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            layer(1, 24, (5, 5), 2),
            layer(24, 24, (3, 3)),
            layer(24, 48, (3, 3), 2),
            layer(48, 48, (3, 3)),
            layer(48, WIDTH, (HEIGHT // STRIDE, 1)),
        )
        self.context = nn.ModuleList(layer(WIDTH, WIDTH, (1, 3), dilation=dilation) for dilation in DILATIONS)
        # It sees little more than one numeral, so each is read by itself and not guessed from the count.
        self.numeral_layer = layer(48, 48, (3, 3), dilation=2)
        self.numeral_head = nn.Conv2d(48, DIGIT_CLASSES, 1)
        self.mark_head = nn.Conv2d(WIDTH, 6, 1)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """The marks' six values are each unit's cosine and sine, the ticks' shear, and the logit that the edges fit."""
        cells = self.stem[:-1](pixels)
        features = self.stem[-1](cells)
        for block in self.context:
            features = features + block(features)
        return self.mark_head(features)[:, :, 0], self.numeral_head(cells + self.numeral_layer(cells))

    @torch.no_grad()
    def export(self, path: Path) -> None:
        """Writes each layer's kernel (row, column, input, output), then its bias, as little-endian float16."""
        fused = [
            nn.utils.fuse_conv_bn_eval(block[0], block[1]) for block in (*self.stem, *self.context, self.numeral_layer)
        ]
        values = [
            part.flatten()
            for convolution in (*fused, self.numeral_head, self.mark_head)
            for part in (convolution.weight.permute(2, 3, 1, 0), convolution.bias)
        ]
        path.write_bytes(np.asarray(torch.cat(values), dtype="<f2").tobytes())
