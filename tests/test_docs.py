"""The manual's links, settings, and those of its examples that need no camera, server or labelled pictures."""

import re
import shlex
import subprocess
import sys

import pytest
from typer.main import get_command

from streamer.cli import app
from streamer.config import Config
from tests import rig

PAGES = [rig.ROOT / "README.md", rig.ROOT / "samples/README.md", *sorted((rig.ROOT / "docs").glob("*.md"))]
NEEDS_MORE = ("--loop", "--model", "--saliency-model")


def blocks(language, pages=PAGES):
    return [code for page in pages for code in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.S)]


COMMANDS = sorted({line for code in blocks("sh") for line in code.splitlines() if line.startswith("plate-streamer ")})


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "samples").symlink_to(rig.SAMPLES)
    return tmp_path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("line", COMMANDS)
def test_commands_parse_and_those_on_the_samples_run(line, folder):
    name, *arguments = shlex.split(line, comments=True)[1:]
    get_command(app).commands[name].make_context(name, list(arguments))
    if "samples" in line and not set(arguments) & set(NEEDS_MORE):
        done = rig.run_cli(name, *arguments, cwd=folder)
        assert done.returncode == 0, done.stderr
        assert rig.json_lines(done.stdout)


@pytest.mark.parametrize("code", [code for code in blocks("python") if "samples/" in code], ids=len)
def test_python_examples(code, folder):
    assert subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, check=True).stdout


@pytest.mark.parametrize("text", blocks("toml"), ids=len)
def test_settings(text, tmp_path, monkeypatch):
    for name in re.findall(r"\$\{(\w+)\}", text):
        monkeypatch.setenv(name, "sesame")
    (tmp_path / "config.toml").write_text(text)
    assert Config.load(tmp_path / "config.toml").model_fields_set
