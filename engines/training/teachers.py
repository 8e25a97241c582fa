"""Large networks that learn the labels first, so that the small ones can learn from their answers."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

from engines.aumf.network import channels_first, convolution, output_layer
from engines.aumf.second_look_network import WindowJudge, published_weights, standardised

PRETRAINED = "timm/convnext_tiny.in12k_ft_in1k"
WIDTHS, DEPTHS = (96, 192, 384, 768), (3, 3, 9, 3)
SKIPPED_BLOCKS = 0.1  # the share of pictures that go round each block in training
WINDOW_ENLARGEMENT = 5 / 3  # ImageNet weights expect larger things than a window holds


class _ChannelNorm(nn.LayerNorm):
    def forward(self, input: Tensor) -> Tensor:
        return super().forward(input.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)


class _Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.gamma = nn.Parameter(torch.full((width,), 1e-6))
        self.conv_dw = nn.Conv2d(width, width, 7, padding=3, groups=width)
        self.norm = nn.LayerNorm(width, 1e-6)
        self.mlp = nn.ModuleDict({"fc1": nn.Linear(width, 4 * width), "fc2": nn.Linear(4 * width, width)})

    def forward(self, features: Tensor) -> Tensor:
        mixed = self.norm(self.conv_dw(features).permute(0, 2, 3, 1))
        change = self.mlp["fc2"](nn.functional.gelu(self.mlp["fc1"](mixed))).permute(0, 3, 1, 2)
        scale = self.gamma[:, None, None]
        if self.training:
            scale = scale * nn.functional.dropout(features.new_ones(len(features), 1, 1, 1), SKIPPED_BLOCKS)
        return torch.addcmul(features, change, scale)


class ConvNext(nn.ModuleList):
    """The four levels of ConvNeXt-Tiny (Liu et al., 2022), at strides 4 to 32."""

    def __init__(self) -> None:
        shrinks = [(nn.Conv2d(3, WIDTHS[0], 4, 4), _ChannelNorm(WIDTHS[0], 1e-6))]
        shrinks += [(_ChannelNorm(a, 1e-6), nn.Conv2d(a, b, 2, 2)) for a, b in pairwise(WIDTHS)]  # type: ignore[misc]
        super().__init__(
            nn.Sequential(nn.Sequential(*shrink), nn.Sequential(*(_Block(width) for _ in range(depth))))
            for shrink, width, depth in zip(shrinks, WIDTHS, DEPTHS, strict=True)
        )

    def load_imagenet_weights(self) -> None:
        published = published_weights(PRETRAINED, first_kernel="stem.0.weight")

        def published_name(name: str) -> str:
            level, part, rest = name.split(".", 2)
            if part == "1":
                return f"stages.{level}.blocks.{rest}"
            return f"stem.{rest}" if level == "0" else f"stages.{level}.downsample.{rest}"

        self.load_state_dict({name: published[published_name(name)] for name in self.state_dict()})


class AumfTeacher(nn.Module):
    """Gives the compact network's maps, from a feature pyramid."""

    def __init__(self, width: int = 128) -> None:
        super().__init__()
        self.backbone = ConvNext()
        self.finest = convolution(WIDTHS[0], width, 2, 2)
        self.taps = nn.ModuleList(convolution(inputs, width, 1) for inputs in WIDTHS[1:])
        self.middle = convolution(width, width)
        self.head = nn.Sequential(convolution(width, width), convolution(width, width), output_layer(width, 5))

    def forward(self, pictures: Tensor) -> Tensor:
        levels = [standardised(channels_first(pictures, self))]
        for level in self.backbone:
            levels.append(level(levels[-1]))
        fine, middle, coarse = (tap(level) for tap, level in zip(self.taps, levels[2:], strict=True))
        middle = self.middle(middle + interpolate(coarse, scale_factor=2))
        return self.head(self.finest(levels[1]) + fine + interpolate(middle, scale_factor=2))


class SecondLookTeacher(WindowJudge):
    backbone: ConvNext

    def __init__(self) -> None:
        taps = zip(WIDTHS, (2, 8, 32, 64), (4, 8, 16, 32), strict=True)
        super().__init__(ConvNext(), list(taps), hidden=256, enlargement=WINDOW_ENLARGEMENT)
