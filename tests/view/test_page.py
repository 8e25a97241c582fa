"""The page in Chromium, in front of scripted cameras."""

import tomllib

import pytest
from playwright.sync_api import expect

from streamer.view.recording import Recording
from tests import rig
from tests.view.browser import RESTART_NOISE, expect_movement, grey_of
from tests.view.scripted import AWKWARD_NAMES, decoded, flat, shot_of


def config_of(page):
    return tomllib.loads(page.get_by_label("The line for the config").input_value())


def test_names_stay_text_and_lead_to_their_camera(start_view, open_page):
    view = start_view(AWKWARD_NAMES)
    view.arrive(AWKWARD_NAMES[2])
    page = open_page(view.url)
    expect(page.locator(".caption strong")).to_have_text(AWKWARD_NAMES)
    expect(page.locator("#visits .where")).to_have_text(AWKWARD_NAMES[2])
    for number, name in enumerate(AWKWARD_NAMES):
        page.locator(".tile").nth(number).press("Enter")
        expect(page.locator("#large-name")).to_have_text(name)
        expect(page.locator("#large canvas")).to_be_visible()
        assert view.get(page.locator("#snapshot").evaluate("link => link.href")).status_code == 200
    page.keyboard.press("Escape")
    expect(page.locator(".tile").last).to_be_focused()
    page.set_viewport_size({"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_an_old_frame_is_never_left_on_show(view, open_page):
    page = open_page(view.url)
    canvas, veil = page.locator("#large canvas"), page.locator("#large .veil")
    expect_movement(canvas)
    view.monitor.frozen = True
    expect(veil).to_contain_text("No picture")
    expect(canvas).to_be_hidden()
    view.monitor.change("gate", state="offline", reason="<b>refused</b>")
    view.monitor.failure = "infer has died"
    expect(veil).to_contain_text("Offline<b>refused</b>")
    expect(page.get_by_role("alert")).to_have_text("infer has died")
    view.monitor.frozen = False
    view.monitor.change("gate", state="live")
    expect_movement(canvas)
    expect(veil).to_be_hidden()


def test_visits_appear_page_back_filter_and_open(start_view, open_page):
    view = start_view(["gate", "yard"])
    view.monitor.frozen = True
    view.arrive("yard", count=2)
    view.arrive("gate", count=31)
    page = open_page(view.url)
    rows = page.locator("#visits button")
    expect(rows).to_have_count(30)
    visit = view.arrive("yard")
    expect(rows.first).to_contain_text(f"#{visit[:6]}yardIn view now")
    page.get_by_text("Show earlier visits").press("Enter")
    expect(rows).to_have_count(34)
    expect(rows.nth(31)).to_be_focused()
    expect(page.get_by_text("Show earlier visits")).to_be_hidden()

    page.get_by_label("Show the visits of").select_option("yard")
    expect(rows).to_have_count(3)
    rows.first.press("Enter")
    expect(page.get_by_alt_text("The plate")).to_have_js_property("naturalWidth", 40)
    view.arrive("gate")
    view.leave(visit, "yard")
    expect(page.get_by_alt_text("The plate")).to_have_js_property("naturalWidth", 80)
    expect(page.get_by_alt_text("The whole scene")).to_have_js_property("naturalWidth", 160)
    page.keyboard.press("Escape")
    expect(rows.first).to_be_focused()
    expect(rows.first).to_contain_text("2.5 s · 97%")
    expect(rows).to_have_count(3)


def test_a_zone_is_drawn_by_mouse_and_a_mask_by_keyboard(view, open_page):
    lane = [[0.1, 0.4], [0.9, 0.4], [0.9, 1.0]]
    view.monitor.picture = lambda _: flat(90, (90, 160))
    view.monitor.change("gate", frame_size=(90, 160), zones={"lane": lane})
    page = open_page(view.url)
    expect(page.locator("#large canvas")).to_be_visible()
    page.get_by_text("Draw a zone").click()
    picture = page.locator("#large canvas").bounding_box()
    assert picture["width"] / picture["height"] == pytest.approx(90 / 160, abs=0.01)

    def at(x, y):
        return picture["x"] + x * picture["width"], picture["y"] + y * picture["height"]

    for corner in [(0.25, 0.25), (0.75, 0.25), (0.5, 0.75)]:
        page.mouse.click(*at(*corner))
    page.mouse.down()
    page.mouse.move(*at(1.3, 0.9))
    page.mouse.up()
    page.get_by_label("Name", exact=True).fill('Tor "Süd".\\')
    drawn = [pytest.approx(corner, abs=0.01) for corner in ([0.25, 0.25], [0.75, 0.25], [1, 0.9])]
    assert config_of(page) == {"zones": {"lane": lane, 'Tor "Süd".\\': drawn}}

    page.get_by_text("Draw a mask").press("Enter")
    for key in ["Enter", "ArrowLeft", "Enter", "ArrowUp", "Enter", "Backspace", "Shift+ArrowUp", "Enter"]:
        page.keyboard.press(key)
    assert config_of(page) == {"masks": {"mask1": [[0.5, 0.5], [0.45, 0.5], [0.45, 0.445]]}}
    page.context.grant_permissions(["clipboard-read"])
    page.get_by_role("button", name="Copy").press("Enter")
    assert tomllib.loads(page.evaluate("navigator.clipboard.readText()")) == config_of(page)
    page.keyboard.press("Escape")
    expect(page.get_by_text("Draw a mask")).to_be_focused()


def test_the_switch_shows_what_the_engine_sees_and_a_hidden_tab_watches_nothing(view, open_page):
    view.monitor.picture = lambda _: flat(0)
    page = open_page(view.url)
    canvas = page.locator("#large canvas")
    expect(canvas).to_be_visible()
    assert grey_of(canvas) < 5
    page.get_by_role("switch").press("Space")
    rig.wait_until(lambda: grey_of(canvas) > 100)
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    rig.wait_until(lambda: not view.monitor.subscriptions)


def test_of_many_cameras_only_those_near_the_window_are_watched(start_view, open_page):
    view = start_view([f"camera {number}" for number in range(100)])
    view.monitor.frozen = True
    page = open_page(view.url)

    def watched():
        return {name for name, *_ in list(view.monitor.subscriptions)}

    rig.wait_until(lambda: "camera 0" in watched())
    assert "camera 99" not in watched()
    page.locator(".tile").last.focus()
    rig.wait_until(lambda: "camera 99" in watched() and "camera 0" not in watched())


def test_a_token_is_asked_for_once_and_again_when_it_changes(start_view, open_page):
    view = start_view(token="pä ss&#;")
    page = open_page(view.url, forgiven=f"401|{RESTART_NOISE}")
    page.get_by_label("Token").fill("pä ss&#;")
    page.keyboard.press("Enter")
    expect_movement(page.locator("#large canvas"))
    assert page.url == view.url + "/"
    view.close()
    start_view(port=view.port, token="another")
    expect(page.get_by_label("Token")).to_be_visible()


def test_a_recording_plays_in_the_browser(browser, tmp_path, monkeypatch):
    monkeypatch.setattr("streamer.view.recording.CLOSE_SECONDS", 60)
    recording = Recording(tmp_path / "out.mp4", live=False)
    for number in range(30):
        recording.add(shot_of(flat(8 * number), 5 + number / 10))
    recording.close()
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "out.mp4").as_uri())
        video = page.locator("video")
        expect(video).to_have_js_property("readyState", 4)
        assert video.evaluate("video => video.duration") == pytest.approx(3, abs=0.01)
        video.evaluate("video => video.controls = false")
        video.evaluate(
            "video => new Promise(done => { video.pause(); video.onseeked = done; video.currentTime = 2.55 })"
        )
        rig.wait_until(lambda: abs(decoded(video.screenshot())[5, 20].mean() - 200) < 6)
