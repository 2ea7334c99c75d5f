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
# Marks the matrices of an LSTM's two directions, stacked.
_BOTH_WAYS = ".both"
# PyTorch orders an LSTM's gates as input, forget, cell and output, and ONNX puts output second.
_ONNX_GATES = (0, 3, 1, 2)
_TORCH_GATES = (0, 2, 3, 1)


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
    _store_recurrent(model.graph, network, int8)
    return _quantised(model, int8) if int8 else bytes(model.SerializeToString())


def _quantised(model: onnx.ModelProto, layers: Collection[str]) -> bytes:
    prefixes = tuple(f"{layer}." for layer in layers)
    kept = [n.name for n in model.graph.node if not any(i.startswith(prefixes) for i in n.input)]
    logging.disable(logging.WARNING)  # the quantiser advises on its input through the root logger
    try:
        with tempfile.TemporaryDirectory() as folder:
            # Seven bits, because a processor without VNNI saturates on sums of eight-bit products.
            quantize_dynamic(
                model,
                path := Path(folder, "quantised.onnx"),
                op_types_to_quantize=["MatMul", "LSTM"],
                nodes_to_exclude=kept,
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
        both_ways = name.removesuffix("_reverse") + _BOTH_WAYS
        if f"{both_ways}_quantized" in stored:
            # The quantiser leaves an LSTM's matrices as directions by inputs by gates.
            scales = stored[f"{both_ways}_scale"][:, None]
            directions = stored[f"{both_ways}_quantized"] * scales
            return _with_gates(directions[int(name.endswith("_reverse"))].T, _TORCH_GATES)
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


def _store_recurrent(graph: onnx.GraphProto, network: nn.Module, layers: Collection[str]) -> None:
    """Give the two-way LSTM among `layers` its matrices as constants, which can be quantised."""
    for name in layers:
        if not isinstance(lstm := network.get_submodule(name), nn.LSTM):
            continue
        weights = {key: tensor.numpy() for key, tensor in lstm.state_dict().items()}
        for depth, node in enumerate(node for node in graph.node if node.op_type == "LSTM"):
            for place, key in enumerate((f"weight_ih_l{depth}", f"weight_hh_l{depth}"), 1):
                directions = [
                    _with_gates(weights[key + way], _ONNX_GATES) for way in ("", "_reverse")
                ]
                node.input[place] = f"{name}.{key}{_BOTH_WAYS}"
                graph.initializer.append(
                    numpy_helper.from_array(np.stack(directions), node.input[place])
                )
    _drop_unused(graph)


def _with_gates(matrix: np.ndarray, order: Sequence[int]) -> np.ndarray:
    return matrix.reshape(4, -1)[list(order)].reshape(matrix.shape)


def _drop_unused(graph: onnx.GraphProto) -> None:
    needed = {output.name for output in graph.output}
    for node in reversed(list(graph.node)):
        if needed.isdisjoint(node.output):
            graph.node.remove(node)
        else:
            needed.update(node.input)
    for tensor in [tensor for tensor in graph.initializer if tensor.name not in needed]:
        graph.initializer.remove(tensor)
