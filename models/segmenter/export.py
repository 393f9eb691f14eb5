"""Writes a checkpoint as decoder.onnx. Large matrices are stored in 8 bits, and the runtime widens them as it loads."""

import argparse
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from segmenter.decoder import GRID, Answer, Decoder
from segmenter.windows import FEATURES, SIDE

LEAST_PACKED_WEIGHTS = 8000


def pack(graph: onnx.GraphProto) -> None:
    for tensor in list(graph.initializer):
        weights = numpy_helper.to_array(tensor)
        if weights.ndim != 2 or weights.size < LEAST_PACKED_WEIGHTS or weights.dtype != np.float32:
            continue
        name, scales = tensor.name, np.abs(weights).max(0) / 127 + 1e-12
        tensor.CopyFrom(numpy_helper.from_array(np.round(weights / scales).astype(np.int8), f"{name}.steps"))
        graph.initializer.append(numpy_helper.from_array(scales, f"{name}.scales"))
        graph.node.insert(0, helper.make_node("Mul", [f"{name}.wide", f"{name}.scales"], [name]))
        graph.node.insert(0, helper.make_node("Cast", [f"{name}.steps"], [f"{name}.wide"], to=onnx.TensorProto.FLOAT))


def export(checkpoint: Path, path: Path) -> None:
    decoder = Decoder().eval()
    decoder.load_state_dict(torch.load(checkpoint)["average"])
    shapes = [(SIDE, SIDE, 3), (GRID, GRID, 256), (2 * GRID, 2 * GRID, 64), (4 * GRID, 4 * GRID, 32), (2, 3)]
    program = torch.onnx.export(
        decoder,
        tuple(torch.zeros(1, *shape) for shape in shapes),
        input_names=["colours", *FEATURES, "taps"],
        output_names=list(Answer._fields),
        dynamic_shapes=[None] * 4 + [{1: torch.export.Dim("count", min=1)}],
        opset_version=20,
        verbose=False,
    )
    assert program
    model = program.model_proto
    # The exporter notes where each node came from, with the paths of the machine that it ran on.
    graph = model.graph
    for part in (model, graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        part.ClearField("metadata_props")
    graph.ClearField("value_info")
    pack(graph)
    path.write_bytes(model.SerializeToString())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    export(parser.parse_args().checkpoint, Path(__file__).parent / "decoder.onnx")
