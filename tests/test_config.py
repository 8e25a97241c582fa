import pytest

from engines import InputError
from streamer import Config
from tests import rig

GATE = '[[camera]]\nname = "Tor Süd"\nurl = "rtsp://admin:${PASSWORD}@gate.local/stream"\n'


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setenv("PASSWORD", 'hunter"2@')

    def load(text, encoding="utf-8"):
        (tmp_path / "my.toml").write_bytes(text.encode(encoding))
        return Config.load(tmp_path / "my.toml")

    return load


def test_the_shipped_file_names_the_sample():
    [camera] = Config.load(rig.ROOT / "config.toml").camera
    assert camera.url.place == rig.SAMPLES / "gate.mp4"


def test_the_environment_fills_in_a_password(load):
    assert load(GATE).camera[0].url.place.logins() == [("admin", 'hunter"2@')]


def test_a_file_from_notepad_gives_the_same_settings(load):
    clean = f'engine = "cpu"\n{GATE}light = "night"\n'
    assert load(clean.replace("\n", "\r\n\r\n").replace("cpu", "CPU").replace("night", "Night"), "utf-8-sig") == load(
        clean
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("confidense = 0.4", "confidense: unknown setting; did you mean confidence?"),
        ("[[cameras]]\nurl = '0'", "did you mean camera?"),
        ("[[camera]]\nuri = '0'", "camera[1].uri: unknown setting; did you mean url?"),
        (GATE + "engine = 'cpu'", "it belongs at the top of the file"),
        ("port = 80", "it belongs in a table such as view"),
        ("threads = 'many'", "threads: expected a valid integer"),
        ("threads = true", "threads: expected"),
        ("confidence = 50", "confidence: expected less than or equal to 1"),
        ("engine = 'gpu'", "unknown engine 'gpu'"),
        (GATE + "zones = { lane = [[100, 400], [900, 400], [900, 700]] }", "zones.lane: corners are fractions"),
        (GATE + "masks = { sign = [[0, 0], [1, 1]] }", "masks.sign: expected 3 to 256 corners"),
        (GATE + "zones = { lane = [[0, 0], [1, 1], [0, 1], [1, 0]] }", "in order around the outline"),
        (GATE + "zones = [[0, 0], [1, 1], [0, 1]]", "zones: expected a table"),
        (GATE + GATE, "two cameras are named 'Tor Süd'"),
        (GATE.replace("PASSWORD", "UNSET"), "camera[1].url: the environment variable UNSET is not set"),
        (GATE.replace("rtsp", "rtps"), "camera[1].url: the URL must start with rtsp://"),
        ('[[camera]]\nurl = "C:\\Users\\a.mp4"', "single quotes"),
        ("engine = cpu", "not valid TOML"),
    ],
)
def test_a_fault_names_the_file_the_key_and_the_fix(load, text, message):
    with pytest.raises(InputError, match=r"my\.toml: ") as refusal:
        load(text)
    assert message in str(refusal.value)
    assert "hunter" not in str(refusal.value)


def test_utf16_is_named_as_the_cause(load):
    with pytest.raises(InputError, match="save it with the encoding UTF-8"):
        load(GATE, "utf-16")


def test_unnamed_sources_get_distinct_names():
    sources = ["rtsp://a:secret@nvr/1", "rtsp://a:secret@nvr/2", "nvr-2.mp4", 0]
    names = [camera.name for camera in Config().overridden(sources).camera]
    assert names == ["nvr", "nvr-2", "nvr-2-2", "video0"]


def test_a_replay_stays_out_of_the_live_cameras_folder(load, tmp_path):
    config = load(f'data_dir = "plates"\n{GATE}')
    assert config.overridden(["rtsp://other/"]).data_dir == tmp_path / "plates"
    assert config.overridden(["clip.mp4"]).data_dir == tmp_path / "plates" / "replay"
    assert config.overridden(["clip.mp4"], data_dir=tmp_path).data_dir == tmp_path


@pytest.mark.parametrize("name", ["Tor\u00a0Süd", "درب\u200cها", "👩\u200d🔧 gate"])
def test_a_name_may_hold_the_spaces_and_joiners_that_people_type(name):
    assert Config(camera=[{"name": name, "url": "0"}]).camera[0].name == name
