"""The examples in docs/events.md, run as they are printed, but for their ports."""

import json
import os
import re
import shlex
import subprocess
import sys
import tomllib
from datetime import UTC, datetime, timedelta

import pytest

from streamer.events.event import Event
from streamer.events.schema import event_schema
from streamer.events.settings import Outputs, default_data_dir
from tests import rig
from tests.events.drawn import draft, store
from tests.events.servers import redis_server

PAGE = (rig.ROOT / "docs/events.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.S)


@pytest.fixture
def folder():
    return default_data_dir()


@pytest.fixture
def check_example(start_hub, tmp_path):
    def check(telltale, ports=None, **outputs):
        (code,) = (block for block in blocks("python") if telltale in block)
        for printed, actual in (ports or {}).items():
            code = code.replace(str(printed), str(actual))
        hub, output = start_hub(**outputs), tmp_path / "printed"

        def reacts():
            assert example.poll() is None
            store(hub, draft(visit="late", time=datetime.now(UTC) - timedelta(hours=1)), draft(visit="fresh"))
            return "open for fresh" in output.read_text()

        environment = {**os.environ, "WEBHOOK_SECRET": "sesame"}
        with (
            output.open("w") as file,
            subprocess.Popen([sys.executable, "-uc", code], stdout=file, env=environment) as example,
        ):
            try:
                rig.wait_until(reacts)
            finally:
                example.kill()
        assert "late" not in output.read_text()

    return check


def test_the_published_schema_is_current():
    published = json.loads((rig.ROOT / "docs/event.schema.json").read_text())
    assert published == event_schema(), "run: python -m streamer.events.schema > docs/event.schema.json"


def test_the_sample_event_is_one():
    (sample,) = blocks("json")
    assert json.loads(Event.model_validate_json(sample).to_json()) == json.loads(sample)


def test_the_settings_are_valid():
    outputs = Outputs.model_validate(tomllib.loads("".join(blocks("toml"))))
    assert list(outputs.sinks()) == ["mqtt", "webhook:default", "redis"]


def test_the_commands(start_hub, tmp_path):
    store(start_hub(), draft(), draft("plate.gone"))
    runs = [rig.run_cli(*shlex.split(line)[1:], cwd=tmp_path) for line in "".join(blocks("sh")).splitlines()]
    assert [(run.returncode, len(rig.json_lines(run.stdout))) for run in runs] == [(0, 1), (0, 2), (0, 1), (0, 0)]


@pytest.mark.parametrize("name", ["barrier", "async-barrier"])
def test_the_python_consumers(check_example, name):
    check_example(f'Consumer("{name}"')


def test_the_mqtt_subscriber(check_example, broker):
    check_example("paho", {1883: broker.port}, mqtt={"url": f"mqtt://127.0.0.1:{broker.port}"})


def test_the_webhook_receiver(check_example):
    port = rig.free_port()
    check_example("HTTPServer", {9000: port}, webhook=[{"url": f"http://127.0.0.1:{port}", "secret": "sesame"}])


def test_the_redis_worker(check_example, stopped_later, tmp_path):
    pytest.importorskip("redis")
    server = stopped_later(redis_server(tmp_path)).start()
    check_example("xreadgroup", {6379: server.port}, redis={"url": f"redis://127.0.0.1:{server.port}"})
