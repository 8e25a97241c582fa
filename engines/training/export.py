"""From trained weights to the files that each engine runs."""

import copy
import io
import logging
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

import onnx
import torch
from torch import Tensor, nn

from engines import telemetry
from engines.aumf import model as files
from engines.aumf.exposure import brightened
from engines.aumf.windows import WINDOW_SIZE, window_around
from engines.picture import ArrayPicture, Pixels, padded_region, read_picture, whole
from engines.training.augment import relit
from engines.training.photo import Photo
from engines.training.weights import Networks

telemetry.silence()
import nncf  # noqa: E402
import openvino  # noqa: E402
from nncf.quantization.range_estimator import RangeEstimatorParametersSet  # noqa: E402

CALIBRATION_PICTURES = 128
CALIBRATION_SIZE = (384, 256)


class _FloatOutput(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, pictures: Tensor) -> Tensor:
        return self.network(pictures).float()


def to_onnx(network: nn.Module, size: tuple[int, int], free_size: bool, half: bool = False) -> bytes:
    network = copy.deepcopy(network).cpu().eval()
    free = {0: "batch", 1: "height", 2: "width"} if free_size else {0: "batch"}
    free_output = {0: "batch", 2: "rows", 3: "columns"} if free_size else {0: "batch"}
    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        # The tracing exporter writes opset 17 directly, which every supported TensorRT reads.
        torch.onnx.export(
            _FloatOutput(network.half() if half else network).eval(),
            (torch.zeros(1, size[1], size[0], 3, dtype=torch.uint8),),
            file,  # type: ignore[arg-type]
            dynamo=False,
            opset_version=17,
            input_names=["pictures"],
            output_names=["maps"],
            dynamic_axes={"pictures": free, "maps": free_output},
        )
    onnx.checker.check_model(file.getvalue())
    return file.getvalue()


def export_onnx(networks: Networks, folder: Path) -> list[Path]:
    paths = [folder / files.ONNX_FP32, folder / files.ONNX_FP16]
    for path, half in zip(paths, (False, True), strict=True):
        path.write_bytes(to_onnx(networks.aumf, (64, 64), free_size=True, half=half))
    return paths


def export_int8(networks: Networks, folder: Path, photos: Sequence[Photo]) -> list[Path]:
    """Quantise for OpenVINO, with ranges measured on `photos` in all kinds of light."""
    random = Random(0)
    pictures, windows = [], []
    for photo in random.choices(photos, k=min(CALIBRATION_PICTURES, 8 * len(photos))):
        picture = ArrayPicture(relit(read_picture(photo.path), (), random))
        pictures.append(picture.region(whole(picture), CALIBRATION_SIZE))
        elsewhere = [side * share for share in (0.4, 0.6) for side in picture.size]
        windows += [padded_region(picture, window_around(box), WINDOW_SIZE) for box in (*photo.boxes[:2], elsewhere)]
    paths = [_quantise(to_onnx(networks.aumf, (64, 64), free_size=True), pictures, folder / files.AUMF_INT8)]
    if networks.second_look:
        graph = to_onnx(networks.second_look, WINDOW_SIZE, free_size=False)
        paths.append(_quantise(graph, windows, folder / files.SECOND_LOOK_INT8))
    return paths


def _quantise(graph: bytes, samples: Sequence[Pixels], path: Path) -> Path:
    logging.getLogger("nncf").setLevel(logging.ERROR)  # its own setter also quietens handlers that others attached
    advanced = nncf.AdvancedQuantizationParameters(
        overflow_fix=nncf.OverflowFix.ENABLE,  # seven-bit weights, since CPUs without VNNI overflow on eight
        # Plates are rare, so the default, the mean of each picture's extremes, would clip the answer to them.
        activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
    )
    with redirect_stdout(io.StringIO()):  # NNCF's progress bars
        quantised = nncf.quantize(
            openvino.Core().read_model(graph),
            nncf.Dataset([brightened(sample)[None] for sample in samples]),
            subset_size=len(samples),
            preset=nncf.QuantizationPreset.MIXED,
            advanced_parameters=advanced,
        )
    openvino.save_model(quantised, path, compress_to_fp16=False)
    return path
