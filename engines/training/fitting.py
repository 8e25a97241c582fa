"""The training loop: a time budget, averaged weights, and a checkpoint to resume from."""

import copy
import io
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch
from torch import Tensor, nn

from engines.errors import InputError

type Report = Callable[[float, float], None]  # the share done, and the recent loss

TAUGHT_SHARE = 0.75  # of the loss, where there is a teacher; the rest is the labels'
CHECKPOINT_SECONDS = 60
LONGEST_STEP_SECONDS = 10  # a suspended machine uses up no budget


class Orthogonalised(torch.optim.Optimizer):
    """Muon (Jordan et al., 2024). Torch's own takes no convolutions, and uses bfloat16, which many CPUs lack."""

    def __init__(self, parameters: Iterable[Tensor]) -> None:
        super().__init__(parameters, {"lr": 0.0})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"]:
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                update = weight.grad.lerp(momentum.lerp_(weight.grad, 0.08), 0.92).flatten(1)
                tall = update.shape[0] > update.shape[1]
                update = (update.T if tall else update) / (update.norm() + 1e-7)
                for _ in range(5):  # Newton-Schulz steps towards the nearest orthogonal matrix
                    gram = update @ update.T
                    update = update.addmm(gram.addmm(gram, gram, beta=-4.775, alpha=2.0315), update, beta=3.4445)
                step = (update.T if tall else update).reshape(weight.shape) * 0.2 * max(update.shape) ** 0.5
                weight.mul_(1 - 0.05 * group["lr"]).sub_(step, alpha=group["lr"])


def _optimisers(network: nn.Module, orthogonalised: bool) -> list[torch.optim.Optimizer]:
    def is_matrix(weight: Tensor) -> bool:
        return orthogonalised and weight.ndim == 4 and min(weight.shape[:2]) >= 16

    matrices = [weight for weight in network.parameters() if is_matrix(weight)]
    others = [weight for weight in network.parameters() if not is_matrix(weight)]
    adam = torch.optim.AdamW(others, weight_decay=0.02, foreach=True)
    return [adam, Orthogonalised(matrices)] if matrices else [adam]


def fit[Network: nn.Module](
    network: Network,
    loss_of: Callable[[Network], Tensor],
    *,
    seconds: float,
    rate: float,
    orthogonalised: bool,
    checkpoint: Path,
    report: Report,
    steps: int | None = None,
    freeze_statistics: bool = False,
) -> Network:
    """Train for `seconds`, or for `steps` if given, and return the averaged weights.

    `freeze_statistics` keeps the normalisation layers' means and variances, which a few pictures would skew.
    """
    device = next(network.parameters()).device.type
    half = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    average = copy.deepcopy(network)
    optimisers = _optimisers(network, orthogonalised)
    parts: list[Any] = [network, average, *optimisers]
    step, spent, recent_loss = 0, 0.0, 0.0
    if checkpoint.exists():
        try:
            step, spent, recent_loss, states = torch.load(checkpoint, map_location="cpu")
            for part, state in zip(parts, states, strict=True):
                part.load_state_dict(state)
        except OSError, EOFError, RuntimeError, ValueError, UnpicklingError:
            raise InputError(f"{checkpoint} is damaged: delete it to train that network again") from None

    def save() -> None:
        partial = checkpoint.with_suffix(".partial")
        buffer = io.BytesIO()  # so that a full disk is an OSError that names the file
        torch.save((step, spent, recent_loss, [part.state_dict() for part in parts]), buffer)
        partial.write_bytes(buffer.getbuffer())
        partial.replace(checkpoint)

    network.train()
    for module in network.modules():
        if freeze_statistics and isinstance(module, nn.BatchNorm1d | nn.BatchNorm2d):
            module.eval()
    saved = time.monotonic()
    try:
        while (done := step / steps if steps else spent / seconds) < 1:
            started = time.monotonic()
            with torch.autocast(device, torch.bfloat16, enabled=half):
                loss = loss_of(network)
            step += 1
            _descend(network, loss, optimisers, rate * min(step / 30, 0.1 + done / 0.03, 1, 0.01 + (1 - done) / 0.8))
            blend(average, network, max(0.003, 10 / (step + 9)))
            recent_loss += (loss.item() - recent_loss) * max(0.01, 1 / step)
            spent += min(time.monotonic() - started, LONGEST_STEP_SECONDS)
            report(done, recent_loss)
            if time.monotonic() - saved > CHECKPOINT_SECONDS:
                save()
                saved = time.monotonic()
    except KeyboardInterrupt:
        save()
        raise
    save()
    return average.eval()


def _descend(network: nn.Module, loss: Tensor, optimisers: list[torch.optim.Optimizer], rate: float) -> None:
    network.zero_grad()
    loss.backward()
    nn.utils.clip_grad_norm_(network.parameters(), 5.0)
    for optimiser in optimisers:
        optimiser.param_groups[0]["lr"] = rate
        optimiser.step()


@torch.no_grad()
def blend(network: nn.Module, other: nn.Module, share: float) -> None:
    """Move a network's weights a share of the way to another's."""
    own, others = ([*each.parameters(), *filter(torch.is_floating_point, each.buffers())] for each in (network, other))
    torch._foreach_lerp_(own, others, share)
