"""The page in Chromium, in front of the real command and real cameras."""

import json
import subprocess
from contextlib import contextmanager

import httpx
from playwright.sync_api import expect

from tests import rig
from tests.view.browser import RESTART_NOISE, expect_movement

CAR = ["-ss", "3.2", "-t", "4.4", "-i", rig.SAMPLES / "gate.mp4", "-vf", "fps=5,scale=960:540"]
PATTERN = ["-f", "lavfi", "-i", "testsrc2=size=160x90:rate=2:duration=10"]


def clip(path, source):
    encoding = ["-c:v", "libx264", "-preset", "ultrafast", "-g", "5", "-pix_fmt", "yuv420p", "-threads", "1"]
    subprocess.run([rig.program("ffmpeg"), "-v", "error", *source, *encoding, path], check=True)
    return path


def camera_table(name, url, *lines):
    return "\n".join(["[[camera]]", f"name = {json.dumps(name)}", f"url = {json.dumps(str(url))}", *lines, ""])


@contextmanager
def product(folder, port, config):
    (folder / "config.toml").write_text(config)
    options = ["--config", folder / "config.toml", "--data-dir", folder / "data", "--port", str(port), "--loop"]
    with subprocess.Popen([*rig.COMMAND, "run", "--engine", "cpu", "--threads", "1", *options], cwd=rig.ROOT) as run:
        try:
            rig.wait_until(lambda: run.poll() is not None or is_healthy(port))
            yield f"http://127.0.0.1:{port}"
        finally:
            run.terminate()
    assert run.returncode == 0


def is_healthy(port):
    try:
        return httpx.get(f"http://127.0.0.1:{port}/healthz", timeout=60, trust_env=False, verify=False).is_success
    except httpx.ConnectError:
        return False


def expect_new_visit(page):
    names = page.locator("#visits code")
    earlier = set(names.all_text_contents())
    rig.wait_until(lambda: set(names.all_text_contents()) - earlier)
    rig.wait_until(lambda: page.locator("#visits img").first.evaluate("image => image.naturalWidth"))


def test_setting_a_camera_up(tmp_path, rtsp, open_page):
    config, port = camera_table("<script>", rtsp.publish(clip(tmp_path / "car.mp4", CAR))), rig.free_port()
    with product(tmp_path, port, config) as url:
        page = open_page(url, forgiven=RESTART_NOISE)
        canvas = page.locator("#large canvas")
        expect(page.locator("#large-name")).to_have_text("<script>")
        expect_movement(canvas)
        expect_new_visit(page)

        rtsp.kill()
        expect(page.locator("#large .veil")).to_contain_text("refused")
        expect(canvas).to_be_hidden()
        rtsp.start()
        expect_movement(canvas)

        page.get_by_text("Draw a zone").click()
        page.get_by_label("Name", exact=True).fill("Einfahrt Süd")
        area = canvas.bounding_box()
        for x, y in [(0.05, 0.2), (0.95, 0.2), (0.95, 0.995), (0.05, 0.995)]:
            page.mouse.click(area["x"] + x * area["width"], area["y"] + y * area["height"])
        config += page.get_by_label("The line for the config").input_value()
        page.keyboard.press("Escape")
        first_visit = page.locator("#visits code").last.text_content()

    expect(page.get_by_role("alert")).to_contain_text("not answering")
    expect(canvas).to_be_hidden()
    with product(tmp_path, port, config):
        expect_movement(canvas)
        expect(page.get_by_role("alert")).to_be_hidden()
        expect(page.locator("#visits .where").first).to_have_text("<script> › Einfahrt Süd")
        expect(page.locator("#visits code").last).to_have_text(first_visit)


def test_twelve_cameras_all_move_and_visits_still_arrive(tmp_path, open_page):
    pattern = clip(tmp_path / "pattern.mp4", PATTERN)
    config = camera_table("gate", clip(tmp_path / "car.mp4", CAR))
    config += "".join(camera_table(f"camera {number}", pattern, "size = 128") for number in range(11))
    with product(tmp_path, rig.free_port(), config) as url:
        page = open_page(url)
        expect(page.locator("#summary")).to_have_text("12 cameras live")
        tiles = page.locator(".tile canvas").all()
        assert len(tiles) == 12
        for canvas in tiles:
            expect_movement(canvas)
        page.get_by_label("Show the visits of").select_option("gate")
        expect(page.locator("#visits .where").first).to_have_text("gate")
        expect_new_visit(page)
        page.close()
