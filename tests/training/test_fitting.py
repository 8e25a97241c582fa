"""Each preset learns a few drawn pictures, and then gives the same answers from torch, ONNX and INT8."""

import numpy as np
import pytest

pytest.importorskip("torch")

import torch
from torch.nn.functional import binary_cross_entropy_with_logits

import engines
from engines.aumf import model as files
from engines.aumf.candidates import candidates
from engines.aumf.engine import sigmoid
from engines.aumf.openvino_network import OpenVinoNetwork, openvino
from engines.aumf.windows import WINDOW_SIZE, window_around
from engines.boxes import iou
from engines.errors import InputError
from engines.picture import ArrayPicture, padded_region, read_picture
from engines.training import export
from engines.training.aumf_lessons import AumfLessons, plate_mask, target_maps
from engines.training.fitting import fit
from engines.training.labels import read_labels
from engines.training.recipe import Recipe
from engines.training.weights import Networks
from tests.training.command import run
from tests.training.drawn import HEIGHT, WIDTH, yolo_folder

OWN_SIZE = engines.Look(size=121)  # at which a drawn picture is not resized


def learn(network, loss_of, steps, rate, folder):
    """The last steps keep the normalisation statistics, which so small a batch gives only roughly."""
    folder.mkdir()
    common = {"seconds": 0, "report": lambda done, loss: None}
    network = fit(network, loss_of, steps=steps, rate=rate, orthogonalised=True, checkpoint=folder / "1.pt", **common)
    common |= {"orthogonalised": False, "freeze_statistics": True}
    return fit(network, loss_of, steps=steps // 2, rate=rate / 40, checkpoint=folder / "2.pt", **common)


def learn_pictures(network, photos, pictures, folder):
    labels = [[(box, True) for box in photo.boxes] for photo in photos]
    if network.architecture.compact:
        targets = [target_maps(boxes, (WIDTH, HEIGHT), network.architecture.stride) for boxes in labels]
    else:
        targets = [plate_mask(boxes, (WIDTH, HEIGHT)) for boxes in labels]
    batch = torch.from_numpy(pictures), torch.from_numpy(np.stack(targets))
    steps = 60 if network.architecture.compact else 44  # a mask is learnt sooner than boxes
    return learn(network, lambda network: AumfLessons.loss(network(batch[0]).float(), batch), steps, 0.02, folder)


def learn_windows(network, photos, pictures, folder):
    """Each plate's window, in its own picture and in the others."""
    cases = [
        (pixels, box, box in photo.boxes)
        for photo, pixels in zip(photos, pictures, strict=True)
        for other in photos
        for box in other.boxes
    ]
    windows = np.stack(
        [padded_region(ArrayPicture(pixels), window_around(box), WINDOW_SIZE) for pixels, box, _ in cases]
    )
    truth = torch.tensor([float(is_plate) for *_, is_plate in cases])

    def loss_of(network):
        output = network(torch.from_numpy(windows)).float()
        return binary_cross_entropy_with_logits(output[:, 0], truth) + 6 * output[:, 1:].abs().mean()

    return learn(network, loss_of, 16, 0.005, folder), windows


def through_onnx(path, pictures):
    return openvino.Core().compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(pictures)[0]


def best_box(maps):
    return candidates(maps, (0, 0, WIDTH, HEIGHT), 0)[0].box


@pytest.mark.parametrize("preset", ["compact", "paper"])
def test_a_preset_fits_drawn_pictures_and_its_exports_agree(tmp_path, monkeypatch, preset):
    torch.manual_seed(0)
    data, model = yolo_folder(tmp_path / "data", train=4, val=1), files.Model(tmp_path, preset, (1, 1, 0, 0))
    photos = read_labels(data, "train")[1:]
    pictures = np.stack([read_picture(photo.path) for photo in photos])
    networks = Networks.untrained(preset)
    networks.aumf = learn_pictures(networks.aumf, photos, pictures, tmp_path / "aumf")
    if networks.second_look:
        networks.second_look, windows = learn_windows(networks.second_look, photos, pictures, tmp_path / "second")
    networks.save(model.folder)
    model.save()
    Recipe.of(data).save(model.folder)
    with pytest.raises(InputError, match=f"run `plate-streamer export --model {tmp_path}`"):
        engines.load("cpu", model=tmp_path)
    monkeypatch.setattr(export, "CALIBRATION_SIZE", (WIDTH, HEIGHT))  # these networks know one size only
    run("export", "--model", tmp_path)

    networks = Networks.of(model)
    expected = networks.aumf(torch.from_numpy(pictures)).detach().numpy()
    np.testing.assert_allclose(through_onnx(tmp_path / files.ONNX_FP32, pictures), expected, atol=2e-3)
    np.testing.assert_allclose(through_onnx(tmp_path / files.ONNX_FP16, pictures), expected, atol=0.1, rtol=0.02)
    int8 = OpenVinoNetwork(tmp_path / files.AUMF_INT8, threads=1)
    for photo, pixels, maps in zip(photos, pictures, expected, strict=True):
        assert int8(pixels)[0].max() == pytest.approx(maps[0].max(), rel=0.2)
        assert np.abs(sigmoid(int8(pixels)[0]) - sigmoid(maps[0])).mean() < 0.02
        assert not photo.boxes or iou(best_box(int8(pixels)), best_box(maps)) > 0.85
    if networks.second_look:
        int8 = OpenVinoNetwork(tmp_path / files.SECOND_LOOK_INT8, threads=1)
        verdicts = networks.second_look(torch.from_numpy(windows)).detach().numpy()
        np.testing.assert_allclose(sigmoid(np.array([int8(window) for window in windows])), sigmoid(verdicts), atol=0.1)

    with engines.load("cpu", model=tmp_path) as detector:
        for photo, pixels in zip(photos, pictures, strict=True):
            plates = detector.detect(pixels, OWN_SIZE)
            assert len(plates) == len(photo.boxes)
            assert all(iou(plate.box, box) > 0.7 for plate, box in zip(plates, photo.boxes, strict=True))


def test_a_resumed_run_ends_where_an_unbroken_one_does(tmp_path):
    inputs = torch.randn(2, 16, 4, 4, generator=torch.Generator().manual_seed(0))

    def attempt(name, stop_at=2):
        def report(done, loss):
            reports.append(done)
            if done >= stop_at:
                raise KeyboardInterrupt

        torch.manual_seed(0)
        network = torch.nn.Sequential(torch.nn.Conv2d(16, 16, 1), torch.nn.BatchNorm2d(16))
        options = {"seconds": 0, "steps": 10, "rate": 0.1, "orthogonalised": True, "checkpoint": tmp_path / name}
        return fit(network, lambda network: network(inputs).float().exp().mean(), report=report, **options)

    reports = []
    with pytest.raises(KeyboardInterrupt):
        attempt("broken.pt", stop_at=0.5)
    resumed = attempt("broken.pt")
    assert reports == [step / 10 for step in range(10)]
    torch.testing.assert_close(resumed.state_dict(), attempt("unbroken.pt").state_dict())
