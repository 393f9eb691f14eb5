"""A loss that both networks are trained with."""

from torch import Tensor


def extent_loss(logits: Tensor, truth: Tensor) -> Tensor:
    """Soft IoU of the rows, and of the columns, that a mask touches. A lance has few pixels, but decides a gap."""
    losses = []
    for axis in (-2, -1):
        cover, true = logits.amax(axis).sigmoid(), truth.amax(axis)
        overlap = (cover * true).sum(-1)
        losses.append(1 - (overlap + 1) / (cover.sum(-1) + true.sum(-1) - overlap + 1))
    return (losses[0] + losses[1]) / 2
