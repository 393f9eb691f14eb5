"""The network. src/vision/image/network.ts runs the same layers, in the same order."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

INPUTS = 5  # red, green, blue, the taps that add and the taps that remove
WIDTHS = (16, 32, 64, 96, 128)  # at 1/2, 1/4, ... 1/32 of the input's size
DEPTHS = (0, 1, 1, 2, 1)  # residual layers after each halving
CELL = 4  # pixels along the side of a cell
ADOPTED_KERNEL_LENGTH = 2  # about what a kernel's row grows to in training
# Each cell's outputs.
THING, REACH, KIND, QUALITY, CELL_OUTPUTS = 0, slice(1, 5), slice(5, 8), 8, 9


class Layer(nn.Module):
    """A convolution with its batch normalisation, which `folded` merges into it."""

    def __init__(self, inputs: int, outputs: int, size: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(self.norm(self.convolution(features)), inplace=True)

    def folded(self) -> tuple[Tensor, Tensor]:
        mean, variance = self.norm.get_buffer("running_mean"), self.norm.get_buffer("running_var")
        gain = self.norm.weight / (variance + self.norm.eps).sqrt()
        return self.convolution.weight * gain[:, None, None, None], self.norm.bias - gain * mean


class Network(nn.Module):
    """A U-Net that gives the tapped thing's mask, and for each cell whatever thing it lies on."""

    def __init__(self) -> None:
        super().__init__()
        down = []
        for inputs, width, depth in zip((INPUTS, *WIDTHS), WIDTHS, DEPTHS, strict=False):
            down += [Layer(inputs, width, stride=2), *(Layer(width, width) for _ in range(depth))]
        up = []
        for level in reversed(range(len(WIDTHS) - 1)):
            up += [Layer(WIDTHS[level + 1], WIDTHS[level], size=1), Layer(WIDTHS[level], WIDTHS[level])]
        self.layers = nn.ModuleList([*down, *up, Layer(WIDTHS[1], WIDTHS[1], size=1)])
        self.cell_head = nn.Conv2d(WIDTHS[1], CELL_OUTPUTS, 1)
        self.mask_head = nn.Conv2d(WIDTHS[0], 4, 1)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        layers = iter(self.layers)
        skips = []
        for depth in DEPTHS:
            features = next(layers)(features)
            for _ in range(depth):
                features = features + next(layers)(features)
            skips.append(features)
        decoded = []
        for skip in reversed(skips[:-1]):
            coarse = functional.interpolate(next(layers)(features), scale_factor=2)
            features = next(layers)(coarse + skip)
            decoded.append(features)
        cells = self.cell_head(next(layers)(decoded[-2]))
        return functional.pixel_shuffle(self.mask_head(features), 2)[:, 0], cells

    @torch.no_grad()
    def export(self, path: Path) -> None:
        """Writes each layer's kernel (row, column, input, output), then its bias, as little-endian float16."""
        pairs = [layer.folded() for layer in self.layers if isinstance(layer, Layer)]
        pairs += [(head.weight, head.get_parameter("bias")) for head in (self.cell_head, self.mask_head)]
        values = [part.flatten() for kernel, bias in pairs for part in (kernel.permute(2, 3, 1, 0), bias)]
        path.write_bytes(np.asarray(torch.cat(values), dtype="<f2").tobytes())

    @torch.no_grad()
    def adopt(self, path: Path, inputs: Tensor) -> None:
        """Takes up weights that `export` wrote, and sets each normalisation to leave its layer's answer to `inputs`."""
        values = torch.from_numpy(np.fromfile(path, "<f2").astype(np.float32))
        layers = [layer for layer in self.layers if isinstance(layer, Layer)]
        biases = [layer.norm.bias for layer in layers] + [self.cell_head.bias, self.mask_head.bias]
        kernels = [layer.convolution.weight for layer in layers] + [self.cell_head.weight, self.mask_head.weight]
        for part in (
            part for kernel, bias in zip(kernels, biases, strict=True) for part in (kernel.permute(2, 3, 1, 0), bias)
        ):
            part.copy_(values[: part.numel()].view(part.shape))
            values = values[part.numel() :]

        def match(norm: nn.BatchNorm2d, features: tuple[Tensor]) -> None:
            variance, mean = torch.var_mean(features[0], (0, 2, 3), correction=0)
            norm.weight.copy_((variance + norm.eps).sqrt())
            norm.bias.add_(mean)

        hooks = [layer.norm.register_forward_pre_hook(match) for layer in layers]
        self(inputs)
        for hook in hooks:
            hook.remove()
        for layer in layers:
            # The normalisation hides a kernel's length, which still sets how fast the optimiser turns it.
            kernel = layer.convolution.weight
            kernel.mul_(ADOPTED_KERNEL_LENGTH / kernel.flatten(1).norm(dim=1).clamp(min=1e-6)[:, None, None, None])
