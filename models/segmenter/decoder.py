"""SAM 2.1's mask decoder for one window, with heads of our own: the kind of thing, and its edge at full resolution."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import Sam2Model

from segmenter.published import REPOSITORY, REVISION
from segmenter.windows import SIDE

GRID, FULL_SIDE, WINDOW_START = SIDE // 16, 1024, 384  # the window is taken for the middle of a 1024 px picture
EDGE_WIDTH = 48
KINDS = 3
FEATURE_DROPOUT = 0.05  # each cached window is seen many times
WHOLE = 2  # of the three masks, the one that was published to give the most, and is tuned to give the whole toy
QUALITY_SLACK = 0.05  # the whole toy's mask is chosen unless another is expected to overlap the truth by this much more


class Answer(NamedTuple):
    """For each prompt, and all as logits."""

    mask: Tensor  # the chosen mask, for each of the window's pixels
    candidates: Tensor  # all three masks, at a quarter of the size
    quality: Tensor  # each one's expected IoU with the truth
    presence: Tensor  # whether the first tap is on anything
    kind: Tensor  # unit, part or terrain
    foreground: Tensor  # every thing in the window, at a quarter of the size


def choose(quality: Tensor) -> Tensor:
    favour = QUALITY_SLACK * (torch.arange(3) == WHOLE)
    return (quality.sigmoid() + favour).argmax(1)


class Decoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        published = Sam2Model.from_pretrained(REPOSITORY, revision=REVISION, attn_implementation="eager")
        self.sam, prompts = published.mask_decoder, published.prompt_encoder
        del self.sam.conv_s0, self.sam.conv_s1
        self.sam.iou_prediction_head.sigmoid_output = False
        self.register_buffer("frequencies", prompts.shared_embedding.positional_embedding.clone())
        self.labels = nn.Parameter(prompts.point_embed.weight[:2].detach().clone())
        self.padding = nn.Parameter(prompts.not_a_point_embed.weight.detach().clone())
        self.offset = nn.Parameter((published.no_memory_embedding + prompts.no_mask_embed.weight).detach().flatten())
        self.heads = nn.ModuleDict(
            {
                "verdict": nn.Sequential(nn.Linear(2 * 256 + 32, 128), nn.GELU(), nn.Linear(128, 1 + KINDS)),
                "colours": nn.Conv2d(3, EDGE_WIDTH, 6, stride=4, padding=1),
                "features": nn.Conv2d(32, EDGE_WIDTH, 1),
                "mask": nn.Conv2d(1, EDGE_WIDTH, 3, padding=1),
                "edge": nn.Sequential(
                    nn.ReLU(), nn.Conv2d(EDGE_WIDTH, EDGE_WIDTH, 1), nn.ReLU(), nn.Conv2d(EDGE_WIDTH, 16, 1)
                ),
            }
        )
        nn.init.zeros_(self.get_parameter("heads.edge.3.weight"))

    def positions(self, pixels: Tensor) -> Tensor:
        angles = 2 * torch.pi * (2 * (pixels + WINDOW_START + 0.5) / FULL_SIDE - 1) @ self.get_buffer("frequencies")
        return torch.cat([angles.sin(), angles.cos()], -1)

    def forward(self, colours: Tensor, coarse: Tensor, middle: Tensor, fine: Tensor, taps: Tensor) -> Answer:
        """Each tap is x, y, and 1 to add or 0 to remove. The other inputs have their channels last."""
        sam, count = self.sam, taps.shape[0]
        prompt = self.positions(taps[..., :2]) + torch.lerp(self.labels[0], self.labels[1], taps[..., 2:])
        fixed = torch.cat([sam.obj_score_token.weight, sam.iou_token.weight, sam.mask_tokens.weight])
        tokens = torch.cat([fixed.expand(count, -1, -1), prompt, self.padding.expand(count, -1, -1)], 1)
        centres = 16 * torch.arange(GRID) + 7.5
        grid = self.positions(torch.stack(torch.meshgrid(centres, centres, indexing="xy"), -1))
        image = (functional.dropout(coarse, FEATURE_DROPOUT, self.training) + self.offset).permute(0, 3, 1, 2)
        tokens, image = sam.transformer(tokens[:, None], image, grid.permute(2, 0, 1)[None], None)
        tokens, image = tokens[:, 0], image.reshape(count, GRID, GRID, -1).permute(0, 3, 1, 2)
        features = functional.gelu(sam.upscale_layer_norm(sam.upscale_conv1(image) + middle.permute(0, 3, 1, 2)))
        features = functional.gelu(sam.upscale_conv2(features) + fine.permute(0, 3, 1, 2))
        kernels = torch.stack([mlp(tokens[:, 2 + index]) for index, mlp in enumerate(sam.output_hypernetworks_mlps)], 1)
        masks = (kernels @ features.flatten(2)).unflatten(2, (4 * GRID, 4 * GRID))
        candidates = masks[:, 1:]
        quality = sam.iou_prediction_head(tokens[:, 1])[:, 1:]
        chosen = (candidates * (choose(quality)[:, None] == torch.arange(3))[..., None, None]).sum(1, keepdim=True)
        cover = chosen.detach().sigmoid()
        inside = (features * cover).sum((2, 3)) / (cover.sum((2, 3)) + 1)
        verdict = self.heads["verdict"](torch.cat([tokens[:, 0], tokens[:, 6], inside], 1))
        mask = self.sharpened(colours, features, chosen)
        return Answer(mask, candidates, quality, verdict[:, 0], verdict[:, 1:], masks[:, 0])

    def sharpened(self, colours: Tensor, features: Tensor, mask: Tensor) -> Tensor:
        """A barrel or a lance is thinner than a pixel of SAM's masks, so this draws the 4 x 4 pixels within each."""
        hidden = self.heads["colours"]((colours.permute(0, 3, 1, 2) - 115) / 58)
        hidden = hidden + self.heads["features"](features) + self.heads["mask"](2 * (mask / 4).tanh())
        detail = functional.pixel_shuffle(self.heads["edge"](hidden), 4)
        return (functional.interpolate(mask, scale_factor=4, mode="bilinear") + 2 * detail)[:, 0]
