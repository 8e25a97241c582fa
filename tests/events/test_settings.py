import pytest
from pydantic import ValidationError

from streamer.events.settings import Outputs, default_data_dir

URL = "https://example.org/hunter2"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"mqtt": {"url": "mqqt://me:hunter2@broker"}}, "must start with mqtt://"),
        ({"mqtt": {"url": "mqtt://broker/hunter2"}}, "set `topic` instead"),
        ({"mqtt": {"url": "mqtt://broker", "topic": "a/#"}}, "cannot hold"),
        ({"mqtt": {"url": "mqtts://broker", "ca_file": "missing.pem"}}, "there is no file"),
        ({"mqtt": {"url": "mqtt://me:hunter2@broker", "ca_file": __file__}}, "starts with mqtts://"),
        ({"redis": {"url": "redis://host/hunter2"}}, "database number"),
        ({"webhook": [{"url": "https://:hunter2"}]}, "no valid host"),
        ({"webhook": [{"url": URL}, {"url": URL, "name": "b"}]}, "needs a `name`"),
        ({"webhook": [{"url": URL, "name": "b"}] * 2}, "two webhooks are named 'b'"),
        ({"webhook": [{"url": URL, "headers": {"X-Key": "hunter2\r\nHost: x"}}]}, "line break"),
        ({"webhook": [{"url": URL, "headers": {"X-Key: hunter2": ""}}]}, "header's name"),
        ({"webhook": [{"url": URL, "headers": {"Content-Length": "3"}}]}, "cannot be given"),
        ({"webhook": [{"url": URL, "secret": ""}]}, "empty"),
        ({"retention": {"days": 0}}, "greater than 0"),
        ({"retention": {"max_gb": float("nan")}}, "greater than 0"),
    ],
)
def test_bad_settings_are_named_without_their_secrets(settings, message):
    with pytest.raises(ValidationError, match=message) as refusal:
        Outputs(**settings)
    assert "hunter2" not in str(refusal.value)


def test_good_settings_show_no_secret():
    outputs = Outputs(webhook={"url": URL, "headers": {"X-Key": "hunter2"}, "secret": "hunter2"})
    assert list(outputs.sinks()) == ["webhook:default"]
    assert "hunter2" not in repr(outputs) + outputs.model_dump_json()


def test_replays_have_a_folder_of_their_own():
    assert not default_data_dir(replay=True).is_relative_to(default_data_dir())
