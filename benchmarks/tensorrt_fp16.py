"""Whether the FP16 graph that TensorRT is given finds what FP32 finds, and stays far from FP16's limit. Needs no GPU.

The FP16 graph is evaluated node by node, with every weight and activation held as FP16. Sums within a convolution are
FP32 here; a GPU may keep them as FP16, so the largest that any order of adding could reach is measured too.
Exits non-zero if the graph fails.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx.reference import ReferenceEvaluator
from onnx.reference.op_run import OpRun
from torch import Tensor

from engines.aumf.engine import AumfEngine, Inferred, Prepared, sigmoid
from engines.aumf.model import ONNX_FP16, Model
from engines.aumf.openvino_network import openvino
from engines.boxes import Plate, iou
from engines.engine import EngineOptions, Look
from engines.picture import ArrayPicture, Floats, Pixels, read_picture
from engines.training.export import to_onnx
from engines.training.labels import read_labels
from engines.training.metrics import BoxScore, match
from engines.training.weights import Networks

FP16_LIMIT = float(np.finfo(np.float16).max)
LEAST_HEADROOM = 10
LEAST_AGREEMENT = 0.99
CONFIDENCE = 0.5


class Fp16Graph:
    def __init__(self, path: Path) -> None:
        self.largest_activation = self.largest_sum = 0.0
        graph = self

        # ONNX's reference versions of these take seconds a picture, or warn of overflows that they then discard.
        class Conv(OpRun):
            def _run(self, *arrays: Floats, strides: Any, pads: Any, group: int, **_: Any) -> tuple[Floats]:
                def convolve(features: Tensor, kernel: Tensor, bias: Tensor | None = None) -> Tensor:
                    return torch.conv2d(features, kernel, bias, strides, pads[:2], groups=group)

                tensors = [torch.tensor(array).float() for array in arrays]
                graph.largest_sum = max(graph.largest_sum, convolve(*map(torch.abs, tensors)).max().item())
                return (convolve(*tensors).half().numpy(),)

        class Resize(OpRun):
            def _run(self, features: Floats, _: None, scales: Floats, mode: str, **__: Any) -> tuple[Floats]:
                assert (mode, scales.tolist()) == ("nearest", [1, 1, 2, 2])
                return (features.repeat(2, 2).repeat(2, 3),)

        class Sigmoid(OpRun):
            def _run(self, logits: Floats) -> tuple[Floats]:
                return (sigmoid(logits.astype(np.float32)).astype(np.float16),)

        model = onnx.load(path)
        self._evaluator = ReferenceEvaluator(model, new_ops=[Conv, Resize, Sigmoid])
        # Other nodes only move, clip or damp these values.
        self._activations = [node.output[0] for node in model.graph.node if node.op_type in ("Conv", "Add")] + ["maps"]

    def __call__(self, pixels: Pixels) -> Floats:
        outputs: Any = self._evaluator.run(self._activations, {"pictures": pixels[None]})
        for output in outputs:
            largest = torch.tensor(output).float().abs().nan_to_num(np.inf).max().item()
            self.largest_activation = max(self.largest_activation, largest)
        return outputs[-1][0]


class EngineOf(AumfEngine):
    def __init__(self, model: Model, network: Callable[[Pixels], Floats]) -> None:
        super().__init__(EngineOptions(model=model.folder))
        self._network = network

    def infer(self, batch: Sequence[Prepared]) -> list[Inferred]:
        return [Inferred(prepared, self._network(prepared.pixels)) for prepared in batch]

    def plates(self, pixels: Pixels) -> list[Plate]:
        return self.decode(self.infer([self.prepare(ArrayPicture(pixels), Look())])[0])


def harsh_pictures() -> list[Pixels]:
    """Black, white, black-and-white noise, and chessboards in grey and in colour."""
    rows, columns = np.indices((320, 576))
    boards = [(rows // side + columns // side)[..., None] for side in (1, 2, 4, 8, 16, 64)]
    patterns = [rows[..., None] * 0 + level for level in (0, 1)] + boards
    coloured = [(pattern + np.array(shift)) % 2 for pattern in patterns for shift in ((0, 0, 0), (0, 1, 0))]
    return [
        (255 * bits).astype(np.uint8) for bits in (*coloured, np.random.default_rng(0).integers(0, 2, (320, 576, 3)))
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="labelled pictures with a val split")
    parser.add_argument("--model", type=Path, help="a model folder; the shipped one by default")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    model = Model.open(arguments.model)
    core = openvino.Core()
    graph = core.read_model(to_onnx(Networks.of(model).aumf, (64, 64), free_size=True))
    fp32 = core.compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1})
    fp16 = Fp16Graph(model.file(ONNX_FP16))
    both = (EngineOf(model, lambda pixels: fp32(pixels[None])[0][0]), EngineOf(model, fp16))

    photos, scores = read_labels(arguments.data, "val"), (BoxScore(), BoxScore())
    ious, unpaired = [], 0
    for photo in photos:
        pixels = read_picture(photo.path)
        found = [engine.plates(pixels) for engine in both]
        for score, plates in zip(scores, found, strict=True):
            score.add(plates, photo.boxes)
        exact, half = ([plate.box for plate in plates if plate.confidence >= CONFIDENCE] for plates in found)
        pairs = [
            iou(box, exact[claim]) for box, claim in zip(half, match(half, exact), strict=True) if claim is not None
        ]
        ious += pairs
        unpaired += len(exact) + len(half) - 2 * len(pairs)
    for pixels in harsh_pictures():
        fp16(pixels)

    exact_score, half_score = (score.figures(CONFIDENCE) for score in scores)
    print(f"| on {len(photos)} `val` pictures | |\n|---|---|")
    print(f"| plates that both find | {len(ious)} of {len(ious) + unpaired} |")
    print(f"| IoU of their boxes: mean, least | {np.mean(ious):.3f}, {min(ious):.3f} |")
    print(f"| AP: FP32, FP16 | {exact_score['ap']:.4f}, {half_score['ap']:.4f} |")
    print(f"| largest activation (FP16 ends at {FP16_LIMIT:,.0f}) | {fp16.largest_activation:,.0f} |")
    print(f"| largest possible partial sum in a convolution | {fp16.largest_sum:,.0f} |")
    if len(ious) < LEAST_AGREEMENT * (len(ious) + unpaired):
        sys.exit("FP16 and FP32 do not find the same plates")
    if max(fp16.largest_activation, fp16.largest_sum) * LEAST_HEADROOM > FP16_LIMIT:
        sys.exit("the network comes near FP16's limit")


if __name__ == "__main__":
    main()
