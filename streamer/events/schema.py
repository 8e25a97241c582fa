"""The event's JSON Schema. `python -m streamer.events.schema > docs/event.schema.json` renews the published one."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from streamer.events.event import Event


class _WithoutNulls(GenerateJsonSchema):
    """A field that does not apply is left out, never null."""

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def event_schema() -> dict[str, Any]:
    return {"$schema": GenerateJsonSchema.schema_dialect, **Event.model_json_schema(schema_generator=_WithoutNulls)}


if __name__ == "__main__":
    print(json.dumps(event_schema(), indent=2))
