"""The `[view]` table of the settings file."""

from pydantic import Field, SecretStr

from streamer.settings import Settings

DEFAULT_PORT = 8420


class ViewSettings(Settings):
    enabled: bool = True
    host: str = Field(default="127.0.0.1", min_length=1)
    port: int | None = Field(default=None, ge=0, le=65535)  # None: the first free one from DEFAULT_PORT; 0: any
    token: SecretStr | None = Field(default=None, min_length=1)
