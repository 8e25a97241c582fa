"""The real TensorRT on a real GPU: `pytest -m gpu`."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import engines
from engines import Look
from engines.aumf import cuda
from engines.aumf.tensorrt_library import installed_name
from engines.errors import EngineError
from engines.picture import ArrayPicture
from tests.tensorrt.agreement import assert_same_plates

pytestmark = [pytest.mark.gpu, pytest.mark.timeout(3600)]


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    """Only what is absent is a reason to skip. A build or a self-check that fails is a failure."""
    try:
        cuda.require_driver()
        installed_name()
        cuda.gpu_name()
    except EngineError as error:
        pytest.skip(str(error))
    cache = tmp_path_factory.mktemp("cache")

    def load():
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("XDG_CACHE_HOME", str(cache))
            return engines.load("tensorrt", threads=2)

    load().close()
    return load


@pytest.mark.parametrize("size", [384, 576, 768, 1152])
def test_it_finds_what_the_cpu_finds(real, cpu, picture, size):
    with real() as detector:
        assert_same_plates(detector.detect(picture, Look(size=size)), cpu.detect(picture, Look(size=size)))


def test_batches_of_mixed_shapes_from_several_threads(real, cpu, picture):
    def analyse(count):
        jobs = [detector.prepare(ArrayPicture(part), look) for part, look in cases[:count]]
        detector.infer(jobs)
        return [detector.decode(job) for job in jobs]

    cases = [(picture[:, 6 * index :], Look(size=(576, 576, 448, 1152)[index % 4])) for index in range(8)]
    expected = [cpu.detect(part, look) for part, look in cases]
    with real() as detector, ThreadPoolExecutor(4) as pool:
        for results in pool.map(analyse, [*range(1, 9)] * 4):
            for found, plates in zip(results, expected, strict=False):
                assert_same_plates(found, plates)


def test_a_second_start_uses_the_cache(real, caplog):
    real().close()
    assert "building" not in caplog.text
