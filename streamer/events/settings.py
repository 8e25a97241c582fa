"""The settings that say where events are kept and where they are sent."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import quote

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, PositiveFloat, SecretStr, field_validator, model_validator

from streamer.secret_url import SecretUrl
from streamer.settings import Settings, SettingsPath

LONGEST_NAME = 200
UNNAMED_WEBHOOK = "default"
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.A)
_HEADERS_OF_THE_BODY = ("content-length", "transfer-encoding")


def default_data_dir(replay: bool = False) -> Path:
    """Replays of files keep a queue of their own, so that nothing takes them for live events."""
    return user_data_path("plate-streamer", appauthor=False) / ("replay" if replay else "live")


def checked_name(name: str) -> str:
    # Python calls the no-break space unprintable, and the joiners that Persian and emoji need.
    visible = re.sub("[\u00a0\u200c\u200d\u202f\u3000]", " ", name)
    if not visible.strip() or len(name) > LONGEST_NAME or not visible.isprintable():
        raise ValueError(f"a name must have 1 to {LONGEST_NAME} printable characters")
    return name


def _checked_topic(topic: str) -> str:
    if re.search(r"[+#]|^\$", topic):
        raise ValueError("a topic cannot hold + or #, or start with $")
    return checked_name(topic.rstrip("/"))


def _existing_file(path: Path) -> Path:
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    return path


Name = Annotated[str, AfterValidator(checked_name)]
Topic = Annotated[str, AfterValidator(_checked_topic)]
PemFile = Annotated[SettingsPath, AfterValidator(_existing_file)]


class SinkSettings(Settings):
    url: SecretUrl
    ca_file: PemFile | None = None

    @model_validator(mode="after")
    def _trust_needs_tls(self) -> Self:
        if self.ca_file and self.url.scheme not in ("mqtts", "https", "rediss"):
            raise ValueError(f"ca_file needs a URL that starts with {self.url.scheme}s://")
        return self

    def login(self, refusals: int) -> tuple[str, str] | tuple[None, None]:
        """The user and password. Each refusal moves on to the other way to read a password that holds a %."""
        logins = self.url.logins()
        return logins[refusals % len(logins)] if logins else (None, None)


class Mqtt(SinkSettings):
    topic: Topic = "plate-streamer"
    home_assistant: bool = True
    discovery_prefix: Topic = "homeassistant"
    protocol: Literal["5", "3.1.1"] = "5"

    @field_validator("url")
    @classmethod
    def _names_a_broker(cls, url: SecretUrl) -> SecretUrl:
        if url.checked("mqtt", "mqtts").path.strip("/"):
            raise ValueError("the URL cannot have a path: set `topic` instead")
        return url

    @property
    def status_topic(self) -> str:
        return f"{self.topic}/status"

    def camera_topic(self, camera: str, leaf: str) -> str:
        """The name is percent-encoded, so that it is one level and holds no wildcard."""
        return f"{self.topic}/{quote(camera, safe='')}/{leaf}"


class Webhook(SinkSettings):
    name: Name | None = None
    headers: dict[str, SecretStr] = Field(default_factory=dict)
    secret: SecretStr | None = None
    include_crop: bool = False
    timeout: float = Field(default=10.0, gt=0, le=600)

    @field_validator("url")
    @classmethod
    def _is_http(cls, url: SecretUrl) -> SecretUrl:
        return url.checked("http", "https")

    @field_validator("headers")
    @classmethod
    def _can_be_sent(cls, headers: dict[str, SecretStr]) -> dict[str, SecretStr]:
        for name, value in headers.items():
            if not _HEADER_NAME.fullmatch(name):
                raise ValueError("a header's name may hold only letters, digits and marks such as - and _")
            if name.lower() in _HEADERS_OF_THE_BODY:
                raise ValueError(f"the header {name} is set for each event, and cannot be given")
            if not value.get_secret_value().strip().isprintable():
                raise ValueError(f"the header {name} holds a line break or another control character")
        return headers

    @field_validator("secret")
    @classmethod
    def _is_not_empty(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is not None and not secret.get_secret_value():
            raise ValueError("the secret is empty")
        return secret


class Redis(SinkSettings):
    stream: Name = "plate-streamer"
    max_length: int = Field(100_000, gt=0)
    include_crop: bool = False

    @field_validator("url")
    @classmethod
    def _names_a_database(cls, url: SecretUrl) -> SecretUrl:
        if not re.fullmatch(r"(/[0-9]*)?", url.checked("redis", "rediss").path):
            raise ValueError("the URL's path can only be a database number, as in redis://host:6379/0")
        return url


class Retention(Settings):
    days: PositiveFloat = 30.0
    max_gb: PositiveFloat | None = None


class Outputs(Settings):
    data_dir: SettingsPath | None = None
    mqtt: Mqtt | None = None
    webhook: list[Webhook] = Field(default_factory=list)
    redis: Redis | None = None
    retention: Retention = Field(default_factory=Retention)

    @field_validator("webhook", mode="before")
    @classmethod
    def _one_table_is_a_list_of_one(cls, webhooks: object) -> object:
        return [webhooks] if isinstance(webhooks, dict) else webhooks

    @field_validator("webhook")
    @classmethod
    def _can_be_told_apart(cls, webhooks: list[Webhook]) -> list[Webhook]:
        names = [webhook.name for webhook in webhooks]
        if len(names) > 1 and None in names:
            raise ValueError(
                "each of several webhooks needs a `name`; "
                f'call the one that had none "{UNNAMED_WEBHOOK}" to keep its backlog'
            )
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"two webhooks are named {repeated[0]!r}")
        return webhooks

    def sinks(self) -> dict[str, SinkSettings]:
        """Each configured sink, under the name that its cursor belongs to."""
        webhooks = {f"webhook:{webhook.name or UNNAMED_WEBHOOK}": webhook for webhook in self.webhook}
        named: dict[str, SinkSettings | None] = {"mqtt": self.mqtt, **webhooks, "redis": self.redis}
        return {name: sink for name, sink in named.items() if sink}
