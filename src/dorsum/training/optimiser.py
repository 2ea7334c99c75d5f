"""The optimisers. Muon makes its updates orthogonal, which needs far fewer steps than Adam.

PyTorch's own Muon always works in bfloat16, which many processors emulate very slowly.
"""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

_MOMENTUM = 0.92
# The quintic that drives singular values towards 1 fastest (Jordan et al., 2024).
_A, _B, _C = 3.4445, -4.7750, 2.0315
# Three raise a singular value forty-fold. More would take a third of the time of a whole step.
_ITERATIONS = 3


def optimisers(network: nn.Module, name: str, rate: float) -> list[torch.optim.Optimizer]:
    """Return the optimisers that between them train every weight that is not frozen."""
    free = {key: weight for key, weight in network.named_parameters() if weight.requires_grad}
    if name == "adam":
        return [torch.optim.Adam(free.values(), rate)]
    if name == "rmsprop":
        return [torch.optim.RMSprop(free.values(), rate)]
    if name == "sgd":
        return [torch.optim.SGD(free.values(), rate, momentum=0.9)]
    matrices = [free.pop(key) for key in list(free) if free[key].ndim == 2 and "head" not in key]
    others = torch.optim.AdamW(free.values(), rate, weight_decay=0)
    return [Muon(matrices, rate, weight_decay=0.1), others]


def half_precision(device: torch.device) -> torch.autocast:
    """Return a context that computes in bfloat16 on a processor that has it: thrice as fast."""
    able = torch.cpu.get_capabilities()
    native = any(able.get(name) for name in ("avx512_bf16", "amx_bf16"))
    return torch.autocast("cpu", enabled=native and device.type == "cpu")


class Muon(torch.optim.Optimizer):
    """An optimiser for matrices, scaled to take the learning rates that AdamW takes."""

    def __init__(self, matrices: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                with half_precision(matrix.device):
                    update = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM))
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(update, alpha=group["lr"] * 0.2 * max(matrix.shape) ** 0.5)


def _orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    gram: Tensor = matrix @ matrix.T
    # This bounds the largest singular value more tightly than the matrix's own norm does.
    bound = float(gram.float().norm()) ** 0.5 + 1e-12
    rows: Tensor = matrix.to(gram.dtype) / bound
    gram = gram / bound**2
    for iteration in range(_ITERATIONS):
        if iteration:
            gram = rows @ rows.T
        rows = torch.addmm(rows, torch.addmm(gram, gram, gram, beta=_B, alpha=_C), rows, beta=_A)
    return rows
