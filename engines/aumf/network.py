"""The attention U-net with multilevel fusion (Yao et al., 2021), as published and in compact form."""

from dataclasses import dataclass
from itertools import pairwise

import torch
from torch import Tensor, nn


@dataclass(frozen=True)
class Architecture:
    widths: tuple[int, ...]  # channels of the five levels
    compact: bool  # strided and residual convolutions, and box edges beside the mask
    fusions: int  # the most fusion steps on one skip path
    gates: bool = True

    @property
    def stride(self) -> int:
        """Input pixels to one cell of the output."""
        return 8 if self.compact else 1


PRESETS = {
    "compact": Architecture((16, 32, 64, 96, 128), compact=True, fusions=1),
    "paper": Architecture((16, 32, 64, 128, 256), compact=False, fusions=4),
}


class StridedDepthwise(nn.Conv2d):
    """Opts out of mixed precision, in which a CPU takes thirty times as long over its gradient."""

    def forward(self, input: Tensor) -> Tensor:
        with torch.autocast("cpu", enabled=False):
            return super().forward(input.to(self.weight.dtype))


def convolution(
    inputs: int, outputs: int, kernel: int = 3, stride: int = 1, groups: int = 1, relu: bool = True
) -> nn.Sequential:
    layer = StridedDepthwise if groups > 1 and stride > 1 else nn.Conv2d
    return nn.Sequential(
        layer(inputs, outputs, kernel, stride, kernel // 2 * (kernel % 2), groups=groups, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True) if relu else nn.Identity(),
    )


def separable(inputs: int, outputs: int) -> nn.Sequential:
    depthwise = nn.Conv2d(inputs, inputs, 3, padding=1, groups=inputs, bias=False)
    return nn.Sequential(depthwise, convolution(inputs, outputs, 1))


def output_layer(inputs: int, maps: int) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, maps, 1)
    assert layer.bias is not None
    layer.bias.data[0] = -4.5  # plates are rare
    return layer


def channels_first(pictures: Tensor, network: nn.Module) -> Tensor:
    """uint8 NHWC to float NCHW in 0..1. TensorRT needs the cast to come before the transpose."""
    return pictures.to(next(network.parameters()).dtype).permute(0, 3, 1, 2) * (1 / 255)


class Residual(nn.Module):
    def __init__(self, body: nn.Module) -> None:
        super().__init__()
        self.body = body

    def forward(self, features: Tensor) -> Tensor:
        return features + self.body(features)


class AttentionGate(nn.Module):
    """Scales each cell of a skip path by how much the level below cares about it."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.skip = nn.Conv2d(width, width // 2, 1, bias=False)
        self.signal = nn.Conv2d(width, width // 2, 1)
        self.coefficient = nn.Conv2d(width // 2, 1, 1)

    def forward(self, skip: Tensor, signal: Tensor) -> Tensor:
        return skip * self.coefficient((self.skip(skip) + self.signal(signal)).relu()).sigmoid()


def encoder_level(inputs: int, width: int, first: bool, compact: bool) -> nn.Module:
    if compact:
        shrink = convolution(inputs, width, 4, 4) if first else convolution(inputs, width, 3, 2)
        return nn.Sequential(shrink, Residual(convolution(width, width)))
    pool = nn.Identity() if first else nn.MaxPool2d(2)
    return nn.Sequential(pool, convolution(inputs, width), convolution(width, width))


def enlarger(inputs: int, width: int, compact: bool) -> nn.Module:
    if compact:
        return nn.Sequential(convolution(inputs, width, 1), nn.Upsample(scale_factor=2))
    return nn.ConvTranspose2d(inputs, width, 2, 2)


class DecoderLevel(nn.Module):
    """One level's skip path (fusion, then the gate) and its step of the expanding path."""

    def __init__(self, width: int, below: int, fusions: int, architecture: Architecture) -> None:
        super().__init__()
        compact = architecture.compact
        self.fusion_enlargers = nn.ModuleList(enlarger(below, width, compact) for _ in range(fusions))
        self.fusions = nn.ModuleList(separable(width * (step + 2), width) for step in range(fusions))
        self.enlarger = enlarger(below, width, compact)
        self.gate = AttentionGate(width) if architecture.gates else None
        self.merge = convolution(2 * width, width, 1 if compact else 3)

    def forward(self, encoded: Tensor, path_below: list[Tensor], decoded: Tensor) -> tuple[list[Tensor], Tensor]:
        path = [encoded]
        for enlarge, fuse, below in zip(self.fusion_enlargers, self.fusions, path_below, strict=False):
            path.append(fuse(torch.cat([*path, enlarge(below)], 1)))
        signal = self.enlarger(decoded)
        skip = self.gate(path[-1], signal) if self.gate else path[-1]
        return path, self.merge(torch.cat([skip, signal], 1))


class Aumf(nn.Module):
    """uint8 BGR pictures (N, H, W, 3), with sides that are multiples of 64, to maps (N, C, H/stride, W/stride).

    Map 0 is the mask's logit. The compact form adds four: the offset of the plate's centre from the cell's,
    in cells, and the logarithms of its width and height in cells.
    """

    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        self.architecture = architecture
        widths, compact = architecture.widths, architecture.compact
        self.encoder = nn.ModuleList(
            encoder_level(inputs, width, level == 0, compact)
            for level, (inputs, width) in enumerate(pairwise((3, *widths)))
        )
        # The compact form leaves exact edges to the second look, so it need not expand to its finest level.
        finest = 1 if compact else 0
        self.decoder = nn.ModuleList(
            DecoderLevel(widths[level], widths[level + 1], min(architecture.fusions, 4 - level), architecture)
            for level in range(3, finest - 1, -1)
        )
        output = output_layer(widths[finest], 5 if compact else 1)
        self.head = nn.Sequential(convolution(widths[finest], widths[finest]), output)

    def forward(self, pictures: Tensor) -> Tensor:
        features = channels_first(pictures, self)
        levels = []
        for encode in self.encoder:
            features = encode(features)
            levels.append(features)
        path = [levels.pop()]
        for decode in self.decoder:
            path, features = decode(levels.pop(), path, features)
        return self.head(features)
