"""What a user would write instead: cv2.VideoCapture feeding a one-class YOLO11n on OpenVINO, every frame.

Runs in an environment of its own, which `benchmarks.speed` makes. The weights are untrained, which changes no timing.
"""

import os
import statistics
import sys
import threading
import time

sys.modules["openvino_telemetry"] = None
os.environ.update(YOLO_OFFLINE="true", YOLO_VERBOSE="false")

import cv2  # noqa: E402
import openvino  # noqa: E402

INPUT = (640, 384)


def prepared(frame):
    scale = min(INPUT[0] / frame.shape[1], INPUT[1] / frame.shape[0])
    small = cv2.resize(frame, None, fx=scale, fy=scale)
    padded = cv2.copyMakeBorder(small, 0, INPUT[1] - small.shape[0], 0, INPUT[0] - small.shape[1], cv2.BORDER_CONSTANT)
    return cv2.dnn.blobFromImage(padded, 1 / 255, swapRB=True)


def detect(request, frame):
    [output] = request.infer([prepared(frame)])[0]
    found = output[:, output[4] > 0.5].T
    return cv2.dnn.NMSBoxes(found[:, :4].tolist(), found[:, 4].tolist(), 0.5, 0.45)


def build(folder, picture):
    os.environ["YOLO_CONFIG_DIR"] = folder
    import nncf
    import torch
    from ultralytics.nn.tasks import DetectionModel

    sample = prepared(cv2.imread(picture))
    network = DetectionModel("yolo11n.yaml", nc=1, verbose=False)
    for _ in range(200):  # gives the untrained layers realistic ranges, so that none is folded away
        with torch.no_grad():
            network.train()(torch.from_numpy(cv2.resize(sample[0].T, (96, 160)).T[None].copy()))
    network = network.eval().fuse(verbose=False)
    network.model[-1].export, network.model[-1].format = True, "onnx"
    torch.onnx.export(network, (torch.from_numpy(sample),), f"{folder}/peer.onnx", dynamo=False, opset_version=17)
    model = openvino.Core().read_model(f"{folder}/peer.onnx")
    openvino.save_model(model, f"{folder}/default.xml")
    openvino.save_model(nncf.quantize(model, nncf.Dataset([sample] * 4), subset_size=4), f"{folder}/int8.xml")


def compiled(model, **settings):
    return openvino.Core().compile_model(model, "CPU", settings)


def time_detect(model, picture):
    cv2.setNumThreads(0)
    request, frame = compiled(model, INFERENCE_NUM_THREADS=1).create_infer_request(), cv2.imread(picture)
    times = []
    for _ in range(200):
        started = time.perf_counter()
        detect(request, frame)
        times.append(time.perf_counter() - started)
    print(1000 * statistics.median(times))


def watch(model, threads, *sources):
    """Prints a line for each frame analysed. With `threads` 1, each camera uses one core, which costs least."""
    cores, lock = len(os.sched_getaffinity(0)), threading.Lock()
    network = compiled(
        model, NUM_STREAMS=min(len(sources), cores), INFERENCE_NUM_THREADS=min(len(sources) * int(threads), cores)
    )
    cv2.setNumThreads(int(threads))

    def run(number, source):
        request, capture = network.create_infer_request(), cv2.VideoCapture(source)
        while (frame := capture.read()[1]) is not None:
            detect(request, frame)
            with lock:
                print(number, flush=True)

    for numbered in enumerate(sources):
        threading.Thread(target=run, args=numbered).start()


if __name__ == "__main__":
    {"build": build, "detect": time_detect, "watch": watch}[sys.argv[1]](*sys.argv[2:])
