"""A trained model on disk: a folder with `model.json` and a file for each engine."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from engines.errors import InputError

FORMAT = 1
SHIPPED = Path(__file__).parent / "shipped"

DESCRIPTION = "model.json"
WEIGHTS = "weights.npz"  # for training
ONNX_FP32 = "aumf.onnx"
ONNX_FP16 = "aumf-fp16.onnx"  # for TensorRT
AUMF_INT8 = "aumf-int8.xml"  # for OpenVINO
SECOND_LOOK_INT8 = "second-look-int8.xml"


@dataclass(frozen=True)
class Model:
    folder: Path
    preset: str
    # A plate's logit is the AUMF network's times the first, plus the second look's times the second, plus the third.
    calibration: tuple[float, float, float]

    @property
    def has_second_look(self) -> bool:
        return self.preset == "compact"

    @classmethod
    def open(cls, folder: Path | None) -> Self:
        folder = folder or SHIPPED
        try:
            described = json.loads((folder / DESCRIPTION).read_bytes())
            if described["format"] <= FORMAT:
                return cls(folder, described["preset"], tuple(described["calibration"]))
        except OSError as error:
            raise InputError(f"{folder} is not a model folder: {DESCRIPTION}: {error.strerror}") from None
        except (ValueError, KeyError, TypeError):
            raise InputError(f"{folder / DESCRIPTION} is damaged") from None
        raise InputError(f"{folder} was written by a newer release: upgrade plate-streamer")

    def file(self, name: str) -> Path:
        if not (self.folder / name).is_file():
            raise InputError(f"{self.folder} has no {name}: run `plate-streamer export --model {self.folder}`")
        return self.folder / name

    def save(self) -> None:
        described = {"format": FORMAT, **asdict(self)}
        del described["folder"]
        (self.folder / DESCRIPTION).write_text(json.dumps(described, indent=2) + "\n")
