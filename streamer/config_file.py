"""Reads a settings file, and words what is wrong with one."""

import os
import re
import tomllib
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from engines.errors import InputError

type Place = Sequence[str | int]

LARGEST_FILE = 4 * 2**20
_VARIABLE = re.compile(r"\$(\$?)\{([A-Za-z_]\w*)\}")


def read_settings(path: Path) -> dict[str, Any]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LARGEST_FILE + 1)
        if len(text) > LARGEST_FILE:
            raise InputError(f"{path}: a settings file may hold at most {LARGEST_FILE // 2**20} MB")
        return _expanded(tomllib.loads(text), path, ())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeError:
        raise InputError(f"{path}: this is not UTF-8 text; save it with the encoding UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        hint = "; put text that holds a backslash in 'single quotes'" if re.search(r"\\|hex|scalar", str(error)) else ""
        raise InputError(f"{path}: not valid TOML: {error}{hint}") from None
    except RecursionError:
        raise InputError(f"{path}: its lists or tables are nested too deeply") from None


def _expanded(value: Any, path: Path, place: Place) -> Any:
    """With `${NAME}` read from the environment. It comes after parsing, so that a value can only ever be text."""

    def variable(found: re.Match[str]) -> str:
        escaped, name = found.groups()
        if not escaped and name not in os.environ:
            raise InputError(f"{path}: {_key(place)}: the environment variable {name} is not set")
        return found[0][1:] if escaped else os.environ[name]

    if isinstance(value, dict):
        return {key: _expanded(item, path, (*place, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_expanded(item, path, (*place, index)) for index, item in enumerate(value)]
    return _VARIABLE.sub(variable, value) if isinstance(value, str) else value


def validated[Table: BaseModel](table: type[Table], values: dict[str, Any], path: Path | None = None) -> Table:
    try:
        return table.model_validate(values, context={"folder": path.parent if path else Path()})
    except ValidationError as error:
        # A misspelt key is also reported as a missing one, which says less.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    place, text = fault["loc"], fault["msg"].removeprefix("Value error, ").replace("Input should be", "expected")
    if fault["type"] == "extra_forbidden":
        text = f"unknown setting; {_suggestion(table, place)}"
    elif fault["type"] == "missing":
        text = "this setting is required"
    elif fault["type"] in ("model_type", "dict_type"):
        text = "expected a table of named values"
    key = f"source {int(place[1]) + 1}" if not path and place[::2] == ("camera", "url") else _key(place)
    raise InputError(": ".join(str(part) for part in (path, key, text) if part))


def _key(place: Place) -> str:
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place).removeprefix(".")


def _suggestion(root: type[BaseModel], place: Place) -> str:
    *parents, key = (part for part in place if isinstance(part, str))
    table = root
    for parent in parents:
        table = next(_tables_in(table.model_fields[parent].annotation))
    if parents and key in root.model_fields:
        return "it belongs at the top of the file, above every [table]"
    for name, field in root.model_fields.items():
        if not parents and any(key in inner.model_fields for inner in _tables_in(field.annotation)):
            return f"it belongs in a table such as {name}"
    if close := get_close_matches(key.lower(), table.model_fields, 1):
        return f"did you mean {close[0]}?"
    return f"use one of {', '.join(table.model_fields)}"


def _tables_in(annotation: Any) -> Iterator[type[BaseModel]]:
    for inner in get_args(annotation):
        yield from _tables_in(inner)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
