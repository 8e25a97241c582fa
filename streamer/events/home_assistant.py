"""Each camera as a Home Assistant device, through MQTT discovery."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256

from streamer.events.presence import CameraNow
from streamer.events.settings import Mqtt

type Messages = dict[str, str | bytes]

# The topic under the camera's, then the component, its key for that topic, and its own options.
_ENTITIES = {
    "plate": ("binary_sensor", "state_topic", {"name": "Plate present", "device_class": "occupancy"}),
    "crop": ("image", "image_topic", {"name": "Last plate", "content_type": "image/jpeg"}),
    "connected": (
        "binary_sensor",
        "state_topic",
        {"name": "Connectivity", "device_class": "connectivity", "entity_category": "diagnostic"},
    ),
}


def discovery(settings: Mqtt, camera: str) -> Messages:
    # An id may hold only ASCII; the digest tells apart names that differ in anything else.
    digest = sha256(settings.camera_topic(camera, "").encode()).hexdigest()[:8]
    device_id = f"plate_streamer_{re.sub(r'[^A-Za-z0-9]+', '_', camera)[:64]}_{digest}"
    return {
        f"{settings.discovery_prefix}/{component}/{device_id}_{leaf}/config": json.dumps(
            {
                **options,
                topic_key: settings.camera_topic(camera, leaf),
                "unique_id": f"{device_id}_{leaf}",
                "availability_topic": settings.status_topic,
                "device": {"identifiers": [device_id], "name": camera, "model": "plate-streamer"},
            }
        )
        for leaf, (component, topic_key, options) in _ENTITIES.items()
    }


def states(settings: Mqtt, camera: str, now: CameraNow) -> Messages:
    leaves: Mapping[str, str | bytes | None] = {
        "plate": "ON" if now.visits else "OFF",
        "crop": now.crop,
        "connected": "ON" if now.online else "OFF",
    }
    return {settings.camera_topic(camera, leaf): payload for leaf, payload in leaves.items() if payload}
