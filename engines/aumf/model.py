"""A trained model on disk: a folder with `model.json` and a file for each engine."""

import json
import shlex
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from engines.errors import InputError

FORMAT = 2
SHIPPED = Path(__file__).parent / "shipped"

DESCRIPTION = "model.json"
WEIGHTS = "weights.npz"  # for training
ONNX_FP32 = "aumf.onnx"
ONNX_FP16 = "aumf-fp16.onnx"  # for TensorRT
AUMF_INT8 = "aumf-int8.xml"  # for OpenVINO
SECOND_LOOK_INT8 = "second-look-int8.xml"
RECIPE = "training.json"  # how `train` made it
UNFINISHED = "unfinished-training"  # a folder of checkpoints, while `train` is at work


def is_installed(folder: Path) -> bool:
    """Whether a folder lies inside this package, where nothing may be written."""
    return folder.resolve().is_relative_to(SHIPPED.resolve().parents[1])


def how_to_restore(folder: Path) -> str:
    """The remedy for an engine's file that is missing or damaged."""
    if is_installed(folder):
        return "reinstall plate-streamer"
    return f"run `plate-streamer export --model {shlex.quote(str(folder))}`"


@dataclass(frozen=True)
class Model:
    folder: Path
    preset: str
    calibration: tuple[float, ...]  # the weight of each term of `Verdict.evidence`

    @property
    def has_second_look(self) -> bool:
        return self.preset == "compact"

    @classmethod
    def open(cls, folder: Path | None) -> Self:
        folder = folder or SHIPPED
        try:
            described = json.loads((folder / DESCRIPTION).read_bytes())
            if described["format"] <= FORMAT:
                absent = [0] if described["format"] == 1 else []
                first, second, bias, detail = map(float, described["calibration"] + absent)
                return cls(folder, described["preset"], (first, second, bias, detail))
        except OSError as error:
            if (folder / UNFINISHED).is_dir():
                raise InputError(f"{folder} is not fully trained: the same `train` command carries on") from None
            raise InputError(f"{folder} is not a model folder: {DESCRIPTION}: {error.strerror}") from None
        except ValueError, KeyError, TypeError:
            raise InputError(f"{folder / DESCRIPTION} is damaged") from None
        raise InputError(f"{folder} was written by a newer release: upgrade plate-streamer")

    def file(self, name: str) -> Path:
        if not (self.folder / name).is_file():
            raise InputError(f"{self.folder} has no {name}: {how_to_restore(self.folder)}")
        return self.folder / name

    def save(self) -> None:
        described = {"format": FORMAT, **asdict(self)}
        del described["folder"]
        (self.folder / DESCRIPTION).write_text(json.dumps(described, indent=2) + "\n")
