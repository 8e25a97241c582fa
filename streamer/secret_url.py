"""A URL that cannot print its secrets."""

import re
from typing import Any, Self
from urllib.parse import quote, unquote

from pydantic_core import CoreSchema, core_schema

LONGEST_URL = 4096
HIDDEN = "***"

# The login runs to the last @, since people type passwords that hold @ # / : ? without encoding them.
_PARTS = re.compile(
    r"(?:(?P<scheme>[a-z][a-z0-9+.-]*)://)?(?:(?P<login>.*)@)?(?P<host>[^/?#]*)(?P<rest>.*)", re.I | re.S
)
_HOST = re.compile(r"(?P<name>\[[0-9a-f:.]+\]|[\w.-]+)(?::(?P<port>\d{1,5}))?", re.I | re.A)
_ADDRESS_THEN_PATH = re.compile(r"(?:[^/?#]*@)?(?P<host>[^/?#@]+)[/?].*", re.S)
_SETTING_IN_PATH = re.compile(r"[?&;/_][a-z]\w*=[^@]*$", re.I)
_LIKE_A_HOST = re.compile(r"[^:]*|.*[.\]]\w*:\d+|localhost:\d+", re.S)
_ENCODED = re.compile(r"(?:[\w.~!$&'()*+,;=:-]|%[0-9a-f]{2})*", re.I | re.A)


class SecretUrl:
    """Prints as scheme and host only: cameras and webhooks put secrets in the path and the query too."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_URL:
            raise ValueError(f"a URL may have at most {LONGEST_URL} characters")
        self._text = text = text.strip()
        parts = _PARTS.fullmatch(text[: _end_of_address(text)])
        assert parts
        self.scheme = (parts["scheme"] or "").lower()
        self._login = parts["login"]
        self._rest = text[parts.end("host") :]
        address = _HOST.fullmatch(parts["host"])
        self._address = parts["host"] if address and int(address["port"] or 0) < 2**16 else ""
        self.host = address["name"].strip("[]") if address and self._address else ""
        self.port = int(address["port"]) if address and self._address and address["port"] else None

    @property
    def path(self) -> str:
        """The path and query. Treat it as a secret."""
        return self._rest

    def logins(self) -> list[tuple[str, str]]:
        """The user and password, likeliest reading first: `%41` may be an encoded A or just what was typed."""
        if self._login is None:
            return []
        user, _, password = self._login.partition(":")
        typed, decoded = (user, password), (unquote(user), unquote(password))
        return list(dict.fromkeys([decoded, typed] if _ENCODED.fullmatch(password) else [typed, decoded]))

    def reveal(self, reading: int = 0, *, login: bool = True) -> str:
        """The whole URL, well formed, for the library that connects to it and for nothing else."""
        prefix = ""
        if login and (logins := self.logins()):
            prefix = ":".join(quote(part, safe="") for part in logins[reading % len(logins)]) + "@"
        return f"{self.scheme}://{prefix}{self._address}{self._rest}"

    def checked(self, *schemes: str) -> Self:
        if self.scheme not in schemes:
            raise ValueError(f"the URL must start with {' or '.join(f'{scheme}://' for scheme in schemes)}")
        if not self.host:
            raise ValueError("the URL has no valid host and port")
        if not self._text.isprintable():
            raise ValueError("the URL holds a line break or another control character")
        return self

    def __str__(self) -> str:
        login = f"{HIDDEN}@" if self._login is not None else ""
        rest = f"/{HIDDEN}" if self._rest.strip("/") else ""
        return f"{self.scheme}://{login}{self._address}{rest}" if self.scheme else HIDDEN

    def __repr__(self) -> str:
        return f"SecretUrl({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SecretUrl) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        def parse(value: object) -> SecretUrl:
            if not isinstance(value, str | SecretUrl):
                raise ValueError("a URL must be text in quotes")
            return value if isinstance(value, SecretUrl) else cls(value)

        return core_schema.no_info_plain_validator_function(
            parse, serialization=core_schema.to_string_ser_schema(when_used="always")
        )


def _end_of_address(text: str) -> int:
    """Where to stop looking for the login's @: one in `host/path?password=a@b` is not it."""
    start = text.find("://") + 3 if "://" in text else 0
    for at in (found.start() for found in re.finditer("@", text)):
        address = _ADDRESS_THEN_PATH.fullmatch(text, start, at)
        if not address or not _HOST.fullmatch(address["host"]):
            continue
        has_login = address.start("host") > start
        if _SETTING_IN_PATH.search(text, address.end("host"), at) or (
            not has_login and _LIKE_A_HOST.fullmatch(address["host"])
        ):
            return at
    return len(text)
