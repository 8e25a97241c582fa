"""The file that `calibrate` writes and the engine loads: plain arrays in a NumPy archive, never a pickle."""

import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np

from engines.errors import InputError
from engines.picture import Floats
from engines.saliency.presets import PRESETS, Preset, Weights
from engines.saliency.svm import FEATURES, Svm
from engines.saliency.tightening import STEPS, WINDOW_FEATURES, Regressor

FORMAT = 1
SHIPPED = Path(__file__).with_name("shipped.npz")
LARGEST_BYTES = 64 * 2**20
STORED_LEVELS = {"hidden": 63, "projection": 63, "vectors": 15}  # large matrices are bytes, scaled by column


@dataclass(frozen=True)
class Model:
    weights: tuple[Weights, Weights]  # day, night
    regressors: tuple[Regressor, ...]
    svms: Mapping[str, Svm]  # by preset

    def weights_for(self, preset: Preset) -> tuple[Weights, Weights]:
        return preset.weights or self.weights


def write_model(model: Model, path: Path) -> None:
    arrays: dict[str, Floats] = {"format": np.array(FORMAT), "weights": np.array(model.weights)}
    parts: dict[str, Svm | Regressor] = {**model.svms, **{f"step{i}": one for i, one in enumerate(model.regressors)}}
    for prefix, part in parts.items():
        for field in fields(part):
            name, values = f"{prefix}.{field.name}", np.asarray(getattr(part, field.name), np.float32)
            if field.name in STORED_LEVELS:
                arrays[f"{name}.scale"] = np.abs(values).max(axis=0) / STORED_LEVELS[field.name] + 1e-20
                values = np.rint(values / arrays[f"{name}.scale"]).astype(np.int8)
            arrays[name] = values
    try:
        with path.open("wb") as file:  # given a name, NumPy would add .npz to it
            np.savez_compressed(file, **arrays)  # type: ignore[arg-type]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def read_model(path: Path = SHIPPED) -> Model:
    try:
        arrays = _read_arrays(path)
        if arrays["format"] != FORMAT:
            raise InputError(f"{path}: format {arrays['format']}, but this version reads {FORMAT}: run calibrate again")
        day, night = ((float(i), float(c), float(t)) for i, c, t in arrays["weights"])
        regressors = tuple(_part(Regressor, f"step{index}", arrays) for index in range(len(STEPS)))
        model = Model((day, night), regressors, {name: _part(Svm, name, arrays) for name in PRESETS})
        _try_out(model)
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from None
    except zipfile.BadZipFile, zlib.error, EOFError, LookupError, MemoryError, TypeError, ValueError:
        raise InputError(f"{path}: not a file written by calibrate, or a damaged one") from None
    return model


def _read_arrays(path: Path) -> dict[str, Floats]:
    with zipfile.ZipFile(path) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > LARGEST_BYTES:
            raise InputError(f"{path}: holds over {LARGEST_BYTES // 2**20} MB, too much for a saliency model")
    with np.load(path, allow_pickle=False) as arrays:
        if not all(np.isfinite(values).all() for values in arrays.values()):
            raise ValueError
        return dict(arrays)


def _part[Part: (Svm, Regressor)](kind: type[Part], prefix: str, arrays: Mapping[str, Floats]) -> Part:
    names = (f"{prefix}.{field.name}" for field in fields(kind))
    return kind(*((arrays[name] * arrays.get(f"{name}.scale", 1)).astype(np.float32) for name in names))


def _try_out(model: Model) -> None:
    """Arrays of the wrong shape fail now, and not on the first car."""
    shapes = [regressor(np.zeros((1, WINDOW_FEATURES), np.uint8)).shape == (1, 5) for regressor in model.regressors]
    crop = np.zeros((1, FEATURES), np.uint8)
    shapes += [svm.confidence(crop, np.zeros(1)).shape == (1,) for svm in model.svms.values()]
    if not all(shapes):
        raise ValueError
