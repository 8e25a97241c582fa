"""A model's networks in torch, and their weights as plain arrays."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self
from zipfile import BadZipFile

import numpy as np
import torch
from torch import nn

from engines.aumf.model import WEIGHTS, Model
from engines.aumf.network import PRESETS, Aumf
from engines.aumf.second_look_network import SecondLook
from engines.errors import InputError


@dataclass
class Networks:
    preset: str
    aumf: Aumf
    second_look: SecondLook | None

    @classmethod
    def untrained(cls, preset: str) -> Self:
        if preset not in PRESETS:
            raise InputError(f"unknown preset {preset!r}: use {' or '.join(PRESETS)}")
        return cls(preset, Aumf(PRESETS[preset]), SecondLook() if PRESETS[preset].compact else None)

    @classmethod
    def of(cls, model: Model) -> Self:
        networks = cls.untrained(model.preset)
        try:
            with np.load(model.folder / WEIGHTS) as arrays:
                networks.together().load_state_dict({name: torch.from_numpy(arrays[name]) for name in arrays})
        except OSError, ValueError, RuntimeError, BadZipFile:
            raise InputError(f"{model.folder / WEIGHTS} is missing or damaged") from None
        networks.together().eval()
        return networks

    def together(self) -> nn.ModuleDict:
        return nn.ModuleDict({"aumf": self.aumf} | ({"second_look": self.second_look} if self.second_look else {}))

    def save(self, folder: Path) -> None:
        # Kernels lose nothing in half precision; normalisation statistics can.
        state = {
            name: value.half() if value.ndim > 1 else value for name, value in self.together().state_dict().items()
        }
        np.savez_compressed(folder / WEIGHTS, **{name: value.cpu().numpy() for name, value in state.items()})
