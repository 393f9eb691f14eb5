"""Writes SAM 2.1 tiny's image encoder for a 224 px window, as an ONNX graph with none of Meta's weights in it.

encoder.json says where each published tensor goes in the file of weights, which the installer makes from it.
Tokens are kept in Z order, so that each attention window and each 2 x 2 pool is a run of rows, and needs no shuffle.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from segmenter.published import REPOSITORY, REVISION
from segmenter.windows import SIDE

WEIGHTS_FILE = "encoder.weights"
BACKBONE, NECK = "vision_encoder.backbone", "vision_encoder.neck.convs"
# For each block: its heads, and the tokens in one attention window.
BLOCKS = [(1, 64), (2, 64), (2, 16), (4, 16), *[(4, 196)] * 6, (8, 196), (8, 49)]
STAGE_ENDS = (0, 2, 9, 11)
HEAD_WIDTH = 96
GRID, FULL_GRID, GRID_START = SIDE // 4, 256, 96  # the window is taken for the middle of a 1024 px picture
MEAN, DEVIATION = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32) * 255
ZERO_POINT = 128


def z_order(levels: int) -> np.ndarray[Any, Any]:
    """For each token in Z order, its place row by row, in a grid of 7 x 7 cells that are each halved so many times."""
    places = np.arange((7 << levels) ** 2).reshape([7, *[2] * levels] * 2)
    return places.transpose([axis + half * (levels + 1) for axis in range(levels + 1) for half in (0, 1)]).flatten()


class Graph:
    def __init__(self, shapes: dict[str, list[int]]) -> None:
        self.shapes = shapes
        self.nodes: list[onnx.NodeProto] = []
        self.tensors: list[TensorProto] = []
        self.recipe: list[dict[str, Any]] = []
        self.size = 0

    def op(self, kind: str, *inputs: Any, name: str = "", **attributes: Any) -> str:  # noqa: ANN401
        """Inputs that are not names are constants."""
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        self.nodes.append(helper.make_node(kind, names, [name or f"n{len(self.nodes)}"], **attributes))
        return str(self.nodes[-1].output[0])

    def constant(self, value: object) -> str:
        self.tensors.append(numpy_helper.from_array(np.asarray(value), f"c{len(self.tensors)}"))
        return str(self.tensors[-1].name)

    def external(self, shape: list[int], kind: int) -> str:
        length = int(np.prod(shape)) * (1 if kind == TensorProto.UINT8 else 4)
        tensor = TensorProto(
            name=f"w{len(self.tensors)}", dims=shape, data_type=kind, data_location=TensorProto.EXTERNAL
        )
        for key, value in {"location": WEIGHTS_FILE, "offset": self.size, "length": length}.items():
            tensor.external_data.add(key=key, value=str(value))
        self.tensors.append(tensor)
        self.size += length
        return str(tensor.name)

    def weight(self, name: str, shape: list[int] | None = None) -> str:
        self.recipe.append({"name": name, "offset": self.size, "bits": 32})
        return self.external(shape or self.shapes[name], TensorProto.FLOAT)

    def linear(self, tokens: str, name: str) -> str:
        outputs, inputs = self.shapes[f"{name}.weight"][:2]
        self.recipe.append({"name": f"{name}.weight", "offset": self.size, "bits": 8})
        matrix, scales = (
            self.external([inputs, outputs], TensorProto.UINT8),
            self.external([outputs], TensorProto.FLOAT),
        )
        rest = (scales, np.uint8(ZERO_POINT), self.weight(f"{name}.bias"))
        return self.op("DynamicQuantizeMatMul", tokens, matrix, *rest, domain="com.microsoft")

    def norm(self, tokens: str, name: str) -> str:
        return self.op(
            "LayerNormalization", tokens, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"), epsilon=1e-6
        )

    def pool(self, tokens: str, width: int) -> str:
        fours = self.op("Reshape", tokens, [-1, 4, width])
        return self.op("Max", *(self.op("Gather", fours, corner, axis=1) for corner in range(4)))

    def block(self, tokens: str, name: str, heads: int, window: int) -> str:
        width, pools = heads * HEAD_WIDTH, f"{name}.proj.weight" in self.shapes
        normed = self.norm(tokens, f"{name}.layer_norm1")
        if pools:
            tokens = self.pool(self.linear(normed, f"{name}.proj"), width)
        together = self.op("Reshape", self.linear(normed, f"{name}.attn.qkv"), [-1, 3, width])
        query, key, value = (self.op("Gather", together, index, axis=1) for index in range(3))

        def by_head(rows: str, count: int, order: list[int]) -> str:
            return self.op("Transpose", self.op("Reshape", rows, [-1, count, heads, HEAD_WIDTH]), perm=order)

        query = by_head(self.pool(query, width) if pools else query, window // 4 if pools else window, [0, 2, 1, 3])
        affinity = self.op("MatMul", query, by_head(key, window, [0, 2, 3, 1]))
        shares = self.op("Softmax", self.op("Mul", affinity, np.float32(HEAD_WIDTH**-0.5)), axis=-1)
        attended = self.op(
            "Transpose", self.op("MatMul", shares, by_head(value, window, [0, 2, 1, 3])), perm=[0, 2, 1, 3]
        )
        tokens = self.op("Add", tokens, self.linear(self.op("Reshape", attended, [-1, width]), f"{name}.attn.proj"))
        hidden = self.linear(self.norm(tokens, f"{name}.layer_norm2"), f"{name}.mlp.proj_in")
        return self.op("Add", tokens, self.linear(self.op("Gelu", hidden), f"{name}.mlp.proj_out"))

    def positions(self) -> str:
        """The position embedding, cut out of a whole picture's and not squeezed. The runtime works it out once."""
        enlarge = torch.nn.functional.interpolate(torch.eye(7)[None, None], (FULL_GRID, 7), mode="bicubic")
        rows = enlarge[0, 0, GRID_START : GRID_START + GRID].numpy()
        smooth = self.op("MatMul", self.op("MatMul", rows, self.weight(f"{BACKBONE}.pos_embed")), rows.T)
        return self.op("Add", smooth, self.op("Tile", self.weight(f"{BACKBONE}.pos_embed_window"), [1, 1, 7, 7]))

    def project(self, tokens: str, *names: str) -> str:
        """1 x 1 convolutions in a row, which the runtime multiplies into one."""
        matrix = bias = ""
        for name in names:
            own = self.op("Transpose", self.weight(f"{name}.weight", self.shapes[f"{name}.weight"][:2]))
            own_bias = self.weight(f"{name}.bias")
            bias = self.op("Add", self.op("MatMul", bias, own), own_bias) if bias else own_bias
            matrix = self.op("MatMul", matrix, own) if matrix else own
        return self.op("Add", self.op("MatMul", tokens, matrix), bias)

    def output(self, tokens: str, levels: int, width: int, name: str) -> onnx.ValueInfoProto:
        shape = [1, 7 << levels, 7 << levels, width]
        self.op("Reshape", self.op("Gather", tokens, np.argsort(z_order(levels)).astype(np.int32)), shape, name=name)
        return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)

    def encoder(self) -> onnx.GraphProto:
        levels = self.op("Transpose", self.op("Div", self.op("Sub", "colours", MEAN), DEVIATION), perm=[0, 3, 1, 2])
        patch = (self.weight(f"{BACKBONE}.patch_embed.projection.{part}") for part in ("weight", "bias"))
        grid = self.op("Add", self.op("Conv", levels, *patch, strides=[4, 4], pads=[3] * 4), self.positions())
        rows = self.op("Transpose", self.op("Reshape", grid, [HEAD_WIDTH, -1]))
        tokens, stages = self.op("Gather", rows, z_order(3).astype(np.int32)), []
        for index, (heads, window) in enumerate(BLOCKS):
            tokens = self.block(tokens, f"{BACKBONE}.blocks.{index}", heads, window)
            stages += [tokens] * (index in STAGE_ENDS)
        top_down = self.op("Gather", self.project(stages[3], f"{NECK}.0"), np.arange(196, dtype=np.int32) // 4)
        outputs = [
            self.output(self.op("Add", self.project(stages[2], f"{NECK}.1"), top_down), 1, 256, "coarse"),
            self.output(self.project(stages[1], f"{NECK}.2", "mask_decoder.conv_s1"), 2, 64, "middle"),
            self.output(self.project(stages[0], f"{NECK}.3", "mask_decoder.conv_s0"), 3, 32, "fine"),
        ]
        colours = helper.make_tensor_value_info("colours", TensorProto.FLOAT, [1, SIDE, SIDE, 3])
        return helper.make_graph(self.nodes, "encoder", [colours], outputs, self.tensors)


if __name__ == "__main__":
    with safe_open(hf_hub_download(REPOSITORY, "model.safetensors", revision=REVISION), "np") as published:
        graph = Graph({name: published.get_slice(name).get_shape() for name in published.keys()})  # noqa: SIM118
    opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
    model = helper.make_model(graph.encoder(), opset_imports=opsets, ir_version=10)
    folder = Path(__file__).parent
    (folder / "encoder.onnx").write_bytes(model.SerializeToString())
    (folder / "encoder.json").write_text(json.dumps({"bytes": graph.size, "tensors": graph.recipe}) + "\n")
