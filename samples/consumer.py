"""Prints each plate that arrives: python samples/consumer.py rtsp://camera/stream"""

import sys

import streamer

with streamer.watch(sys.argv[1]) as events:
    for event in events:
        if event.type == "plate.seen":
            print(f"{event.time:%X} {event.camera}: a plate at {event.box}, see {events.data_dir}/{event.crop}")
