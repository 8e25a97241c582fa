"""The packages' one direction, and what must stay unloaded."""

import ast
import subprocess
import sys

from tests import rig


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
            yield from (name.split(".")[0] for name in names)


def importers_of(module, package):
    return [path.name for path in (rig.ROOT / package).rglob("*.py") if module in imported_by(path)]


def loaded_after(code):
    code += "\nimport sys; print(*(name for name, module in sys.modules.items() if module))"
    return set(subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split())


def test_engines_never_imports_streamer():
    assert importers_of("engines", "streamer")
    assert not importers_of("streamer", "engines")


def test_one_module_knows_ray():
    assert importers_of("ray", "streamer") + importers_of("ray", "engines") == ["cluster.py"]


def test_running_loads_neither_torch_nor_ray_nor_telemetry(one_car):
    loaded = loaded_after(f"import streamer; assert list(streamer.watch({str(one_car)!r}, view=dict(port=0)))")
    assert "openvino" in loaded
    assert not loaded & {"torch", "ray", "nncf", "sklearn", "openvino_telemetry"}


def test_help_loads_no_heavy_library():
    assert not loaded_after("import streamer.cli") & {"numpy", "cv2", "av", "pydantic", "openvino"}
