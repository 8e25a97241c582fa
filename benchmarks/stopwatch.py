"""The `plate-streamer` command, which at its end also prints how long each `plate.seen` took to reach the disk."""

import json
import time

from streamer.cli import main
from streamer.feed import Feed
from streamer.pipeline.visits import Visits

decoded, stored = {}, {}  # by visit
update, note_stored = Visits.update, Feed.note_stored


def timed_update(visits, frame, *arguments):
    update(visits, frame, *arguments)
    for track in visits.tracks:
        decoded.setdefault(track.visit, frame.decoded_at)


def timed_note_stored(feed, event):
    if event.type == "plate.seen":
        stored[event.visit] = (time.monotonic(), time.time() - event.time.timestamp(), event.stream_time)
    note_stored(feed, event)


if __name__ == "__main__":
    Visits.update, Feed.note_stored = timed_update, timed_note_stored
    try:
        main()
    finally:
        for visit, (at, from_packet, stream_time) in stored.items():
            delays = {"from_frame": at - decoded[visit], "from_packet": from_packet}
            print(json.dumps({"type": "delay", "stream_time": stream_time, **delays}))
