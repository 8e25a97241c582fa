"""Writes a trained model's files again, in its own folder or a new one."""

import filecmp
import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from engines.aumf.model import (
    AUMF_INT8,
    DESCRIPTION,
    RECIPE,
    SECOND_LOOK_INT8,
    WEIGHTS,
    Model,
    is_installed,
)
from engines.aumf.openvino_network import OpenVinoNetwork
from engines.errors import InputError
from engines.training.photo import Photo
from engines.training.recipe import Recipe

log = logging.getLogger(__name__)


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Make the folder, and turn a failure to write there into one line."""
    if is_installed(folder):
        raise InputError("the installed package is never written to: give --out DIR, a folder of your own")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise InputError(f"{error.filename or folder}: {error.strerror or error}") from None


def export_model(
    model: Model, out: Path | None = None, data: Path | None = None, plate_class: str | None = None
) -> list[Path]:
    """Make `out` a whole model folder. INT8 files that work are kept, unless `data` gives pictures for new ones."""
    out = out or model.folder
    with writing_to(out):
        from engines.training.export import export_int8, export_onnx
        from engines.training.weights import Networks

        networks = Networks.of(model)
        if (out / DESCRIPTION).exists() and not _same_weights(model.folder, out):
            raise InputError(f"{out} holds another model: give another --out")
        int8 = [AUMF_INT8, SECOND_LOOK_INT8] if model.has_second_look else [AUMF_INT8]
        photos = _photos(model, data, plate_class) if data or not _runs(model, int8) else None
        kept = [] if photos else [*int8, *(name.replace(".xml", ".bin") for name in int8)]
        if not out.samefile(model.folder):
            for name in (WEIGHTS, RECIPE, *kept):
                if (model.folder / name).exists():
                    shutil.copyfile(model.folder / name, out / name)
        paths = export_onnx(networks, out)
        if photos:
            export_int8(networks, out, photos)
        replace(model, folder=out).save()
    return [*paths, *(out / name for name in int8)]


def _same_weights(folder: Path, other: Path) -> bool:
    return (other / WEIGHTS).exists() and filecmp.cmp(folder / WEIGHTS, other / WEIGHTS, shallow=False)


def _runs(model: Model, names: list[str]) -> bool:
    try:
        for name in names:
            OpenVinoNetwork(model.file(name), threads=1)
    except InputError:
        return False
    return True


def _photos(model: Model, data: Path | None, plate_class: str | None) -> list[Photo]:
    """Pictures to measure INT8 ranges on: those given, or those that the model was trained on."""
    from engines.training.labels import Labels

    if data is None:
        recipe = Recipe.stored_in(model.folder)
        if recipe is None or not recipe.data.exists():
            raise InputError(
                f"the INT8 files of {model.folder} need labelled pictures to be made again: add --data DATA"
            )
        data, plate_class = recipe.data, recipe.plate_class
    labels = Labels(data, plate_class)
    log.info("quantising with pictures from %s", data)
    return labels.photos("train" if labels.count("train") else "all")
