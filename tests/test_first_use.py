import subprocess
import sys

RACE = """
import sys, threading, numpy
from engines.aumf.model import SECOND_LOOK_INT8, Model
from engines.aumf.openvino_network import OpenVinoNetwork

network, window = OpenVinoNetwork(Model.open(None).file(SECOND_LOOK_INT8), 1), numpy.zeros((96, 96, 3), "uint8")
model, idle = network._compiled(window.shape)
idle += [model.create_infer_request() for _ in range(6)]
together = threading.Barrier(6)
sys.setswitchinterval(1e-6)
for _ in range(6):
    threading.Thread(target=lambda: (together.wait(), network(window))).start()
"""


def test_threads_that_make_the_first_inference_together_do_not_deadlock():
    for _ in range(3):
        assert not subprocess.run([sys.executable, "-c", RACE], timeout=60, capture_output=True, check=True).stderr
