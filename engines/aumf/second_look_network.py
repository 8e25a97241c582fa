"""The network that judges one candidate from a window of the full-size picture, and tightens its box."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from engines import telemetry
from engines.aumf.network import Residual, channels_first, convolution
from engines.aumf.windows import WINDOW_SIZE

# MobileNetV4-Conv-Small (Qin et al., 2024), so that ImageNet weights fit it.
# A block is (first depthwise kernel, middle depthwise kernel, expansion); 0 leaves a depthwise step out.
STRIDE_16_BLOCKS = ((5, 5, 3), (0, 3, 2), (0, 3, 2), (0, 3, 2), (0, 3, 2), (3, 0, 4))
STRIDE_32_BLOCKS = ((3, 3, 6), (5, 5, 4), (0, 5, 4), (0, 5, 3), (0, 3, 4), (0, 3, 4))
PRETRAINED = "timm/mobilenetv4_conv_small.e2400_r224_in1k"


def stage(inputs: int, width: int, blocks: tuple[tuple[int, int, int], ...]) -> nn.Sequential:
    layers: list[nn.Module] = []
    for first_kernel, middle_kernel, expansion in blocks:
        shrinks, wide = not layers, inputs * expansion
        block = nn.Sequential()
        if first_kernel:
            block.append(convolution(inputs, inputs, first_kernel, groups=inputs, relu=False))
        block.append(convolution(inputs, wide, 1))
        if middle_kernel:
            block.append(convolution(wide, wide, middle_kernel, 2 if shrinks else 1, groups=wide))
        block.append(convolution(wide, width, 1, relu=False))
        layers.append(block if shrinks else Residual(block))
        inputs = width
    return nn.Sequential(*layers)


def standardised(pictures: Tensor) -> Tensor:
    """As ImageNet weights expect them."""
    return (pictures - 0.45) * (1 / 0.226)


def published_weights(name: str, first_kernel: str) -> dict[str, Tensor]:
    """A classifier from huggingface.co, turned from RGB to BGR."""
    telemetry.silence()
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    published = load_file(hf_hub_download(name, "model.safetensors"))
    return published | {first_kernel: published[first_kernel].flip(1)}


class WindowJudge(nn.Module):
    """uint8 BGR windows (N, H, W, 3) to (N, 5): the plate's logit, and each edge's move in candidate sizes.

    `taps` gives each level's channels, how many of them reach the head, and its stride.
    """

    def __init__(
        self, backbone: nn.ModuleList, taps: Sequence[tuple[int, int, int]], hidden: int, enlargement: float = 1
    ) -> None:
        super().__init__()
        self.backbone, self._enlargement = backbone, enlargement
        self._size = [round(side * enlargement) for side in reversed(WINDOW_SIZE)]
        # Edges need the fine levels, and the verdict the coarse one.
        self.taps = nn.ModuleList(convolution(inputs, kept, 1) for inputs, kept, _ in taps)
        tapped = sum(kept * self._size[0] * self._size[1] // stride**2 for _, kept, stride in taps)
        self.head = nn.Sequential(nn.Linear(tapped, hidden), nn.BatchNorm1d(hidden), nn.ReLU(), nn.Linear(hidden, 5))

    def forward(self, windows: Tensor) -> Tensor:
        features = standardised(channels_first(windows, self))
        if self._enlargement != 1:
            features = nn.functional.interpolate(features, self._size, mode="bilinear")
        tapped = []
        for level, tap in zip(self.backbone, self.taps, strict=True):
            features = level(features)
            tapped.append(tap(features).flatten(1))
        output = self.head(torch.cat(tapped, 1))
        return torch.cat([output[:, :1], 0.1 * output[:, 1:]], 1)


class SecondLook(WindowJudge):
    def __init__(self) -> None:
        stem = nn.Sequential(
            convolution(3, 32, 3, 2),
            convolution(32, 32, 3, 2),
            convolution(32, 32, 1),
            convolution(32, 96, 3, 2),
            convolution(96, 64, 1),
        )
        backbone = nn.ModuleList([stem, stage(64, 96, STRIDE_16_BLOCKS), stage(96, 128, STRIDE_32_BLOCKS)])
        super().__init__(backbone, [(64, 6, 8), (96, 16, 16), (128, 64, 32)], hidden=128)
        for layer in self.backbone.modules():
            # On such small maps, these few kernels' gradients would take a third of a CPU's training time.
            if isinstance(layer, nn.Conv2d) and layer.kernel_size[0] > 3:
                layer.requires_grad_(False)

    def load_imagenet_weights(self) -> None:
        published = published_weights(PRETRAINED, first_kernel="conv_stem.weight")
        steps = ("dw_start", "pw_exp", "dw_mid", "pw_proj")
        layers = [("conv_stem", "bn1")]
        layers += [(f"blocks.{s}.{b}.conv", f"blocks.{s}.{b}.bn1") for s in (0, 1) for b in (0, 1)]
        prefixes = [f"blocks.{s}.{b}.{step}" for s in (2, 3) for b in range(6) for step in steps]
        layers += [(f"{p}.conv", f"{p}.bn") for p in prefixes if f"{p}.conv.weight" in published]
        ours = [module for module in self.backbone.modules() if isinstance(module, nn.Conv2d | nn.BatchNorm2d)]
        for module, name in zip(ours, (name for pair in layers for name in pair), strict=True):
            module.load_state_dict({key: published[f"{name}.{key}"] for key in module.state_dict()})
