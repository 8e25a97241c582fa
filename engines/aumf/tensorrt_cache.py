"""Built plans on disk. A plan suits only the graph, TensorRT version, GPU model and profiles it was built for."""

import hashlib
import logging
import uuid
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from engines.aumf.tensorrt_build import PROFILES, build_plan
from engines.aumf.tensorrt_library import Library

log = logging.getLogger(__name__)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class PlanCache:
    """A file is named for what it suits and for its own checksum, since a damaged plan can crash TensorRT."""

    def __init__(self, library: Library, gpu: str, graph: Path) -> None:
        self._library, self._gpu, self._graph = library, gpu, graph
        self.folder = user_cache_path("plate-streamer", appauthor=False) / "tensorrt"
        self._key = _digest(graph.read_bytes() + repr((library.name, library.version, gpu, PROFILES)).encode())

    def path_of(self, plan: bytes) -> Path:
        return self.folder / f"{self._key}-{_digest(plan)}.engine"

    def read(self) -> bytes | None:
        with suppress(OSError):
            for path in self._files():
                plan = path.read_bytes()
                if path == self.path_of(plan):
                    return plan
        return None

    def rebuild(self) -> bytes:
        log.warning("building a TensorRT engine for %s: this happens once, and can take minutes", self._gpu)
        plan = build_plan(self._library, self._graph)
        try:
            self._write(plan)
        except OSError as error:
            log.warning("the next start must build again: cannot write to %s: %s", self.folder, error.strerror)
        return plan

    def _write(self, plan: bytes) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        for old in self._files():
            old.unlink(missing_ok=True)
        partial = self.folder / f"{uuid.uuid4().hex}.partial"
        try:
            partial.write_bytes(plan)
            partial.replace(self.path_of(plan))
        finally:
            partial.unlink(missing_ok=True)

    def _files(self) -> list[Path]:
        return list(self.folder.glob(f"{self._key}-*.engine"))
