"""Move a network between PyTorch and ONNX, in both directions."""

import io
import logging
import tempfile
import warnings
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from onnxruntime.quantization import quantize_dynamic
from torch import nn

# Marks a matrix stored as ONNX multiplies by it, which is the transpose of PyTorch's.
_TRANSPOSED = ".T"


def to_onnx(
    network: nn.Module,
    inputs: Mapping[str, torch.Tensor],
    outputs: Sequence[str],
    *,
    any_length: bool,
    int8: Collection[str] = (),
) -> bytes:
    """Return a network as ONNX, given examples of its `inputs`, with the `int8` layers quantised.

    Every tensor keeps its PyTorch name, which is what lets `load_onnx` find it again.
    """
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            tuple(inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={
                name: {1: f"{name}_frames"} for name in (*inputs, *outputs) if any_length
            },
            do_constant_folding=False,
            opset_version=20,
            dynamo=False,
        )
    model = onnx.load_from_string(buffer.getvalue())
    _store_transposed(model.graph)
    return _quantised(model, int8) if int8 else bytes(model.SerializeToString())


def _quantised(model: onnx.ModelProto, layers: Collection[str]) -> bytes:
    matrices = {f"{layer}.weight{_TRANSPOSED}" for layer in layers}
    logging.disable(logging.WARNING)  # the quantiser advises on its input through the root logger
    try:
        with tempfile.TemporaryDirectory() as folder:
            # Seven bits, because a processor without VNNI saturates on sums of eight-bit products.
            quantize_dynamic(
                model,
                path := Path(folder, "quantised.onnx"),
                op_types_to_quantize=["MatMul"],
                nodes_to_exclude=[n.name for n in model.graph.node if matrices.isdisjoint(n.input)],
                per_channel=True,
                reduce_range=True,
            )
            return path.read_bytes()
    finally:
        logging.disable(logging.NOTSET)


def load_onnx(network: nn.Module, path: Path) -> None:
    """Give `network` the weights in a file that `to_onnx` made from one of the same shape."""
    stored = {t.name: numpy_helper.to_array(t) for t in onnx.load(path).graph.initializer}

    def tensor(name: str) -> np.ndarray:
        matrix = name + _TRANSPOSED
        if f"{matrix}_quantized" in stored:
            return np.asarray(stored[f"{matrix}_quantized"] * stored[f"{matrix}_scale"]).T
        return stored[matrix].T if matrix in stored else stored[name]

    network.load_state_dict({name: torch.tensor(tensor(name)) for name in network.state_dict()})


def _store_transposed(graph: onnx.GraphProto) -> None:
    """Replace each transpose of a weight by its result: only constant matrices are quantised."""
    weights = {tensor.name: tensor for tensor in graph.initializer}
    renamed = {}
    for node in list(graph.node):
        if node.op_type == "Transpose" and (weight := weights.get(node.input[0])):
            name = renamed[node.output[0]] = weight.name + _TRANSPOSED
            weight.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(weight).T.copy(), name))
            graph.node.remove(node)
        else:
            node.input[:] = [renamed.get(name, name) for name in node.input]
