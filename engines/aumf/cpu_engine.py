"""The `cpu` engine: AUMF in INT8 on OpenVINO."""

from collections.abc import Sequence

from engines.aumf.engine import AumfEngine, Inferred, Prepared
from engines.aumf.model import AUMF_INT8
from engines.aumf.openvino_network import OpenVinoNetwork
from engines.engine import EngineOptions


class CpuEngine(AumfEngine):
    def __init__(self, options: EngineOptions) -> None:
        super().__init__(options)
        self._network = OpenVinoNetwork(self.model.file(AUMF_INT8), options.threads)

    def infer(self, batch: Sequence[Prepared]) -> list[Inferred]:
        return [Inferred(prepared, self._network(prepared.pixels)) for prepared in batch]
