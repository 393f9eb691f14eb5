"""The optimiser of the networks' kernels."""

from collections.abc import Iterable

import torch
from torch import Tensor
from torch.nn import functional

KERNEL_DECAY, MOMENTUM = 0.02, 0.93


class Muon:
    """Momentum, made orthogonal before each step. PyTorch's own takes no kernels, and works in slow bfloat16."""

    def __init__(self, kernels: Iterable[Tensor]) -> None:
        self.momenta = {kernel: torch.zeros_like(kernel) for kernel in kernels}

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for kernel, momentum in self.momenta.items():
            assert kernel.grad is not None
            momentum.lerp_(kernel.grad, 1 - MOMENTUM)
            rows_last = kernel.grad.lerp(momentum, MOMENTUM).permute(0, 2, 3, 1)
            update = functional.normalize(rows_last.flatten(), dim=0).view(len(kernel), -1)
            for _ in range(5):
                square = update @ update.T
                update = torch.addmm(
                    update, torch.addmm(square, square, square, beta=-4.775, alpha=2.0315), update, beta=3.4445
                )
            kernel.mul_(1 - rate * KERNEL_DECAY).sub_(update.view(rows_last.shape).permute(0, 3, 1, 2), alpha=rate)
