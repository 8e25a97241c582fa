"""What works on this machine, and what a camera really sends."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import av

from engines import EngineError, InputError
from engines.detector import ENGINES, start_engine
from engines.engine import EngineOptions
from streamer.config import CameraSettings, Config
from streamer.pipeline.connection import Connector, SourceError, explained
from streamer.pipeline.frame import Frame

SHORTEST_SECONDS, LONGEST_SECONDS = 2.0, 12.0


@dataclass(frozen=True)
class Finding:
    subject: str
    works: bool
    text: str


def check_engines(config: Config) -> Iterator[Finding]:
    options = EngineOptions(1, config.model, config.saliency_model, config.saliency_preset)
    for name in ENGINES:
        try:
            start_engine(name, options).close()
        except (EngineError, InputError) as error:
            fix = getattr(error, "fix", None)
            yield Finding(name, False, f"{error}; to fix: {fix}" if fix else str(error))
        else:
            yield Finding(name, True, "works")


def check_camera(settings: CameraSettings) -> Finding:
    settings.url.check()
    try:
        return Finding(settings.name, True, _measure(settings))
    except SourceError as error:
        return Finding(settings.name, False, str(error))
    except av.FFmpegError as error:
        return Finding(settings.name, False, str(explained(error, settings.url.kind)))


def _measure(settings: CameraSettings) -> str:
    connector = Connector(settings)
    container, stream = connector.open()
    from_file, size, total = settings.url.kind == "file", None, 0
    times: list[float] = []
    keyframes: list[float] = []
    with container:
        codec, transport = stream.codec_context.name, connector.transport if "rtsp" in container.format.name else None
        for packet in container.demux(stream):
            if size is None and (frames := stream.codec_context.decode(packet)):
                size = Frame(frames[0], 0, 0).size
            if not packet.size or not (keyframes or packet.is_keyframe):
                continue
            # A camera's rate is measured by our clock, since many declare one that they do not reach.
            stamp = packet.pts if packet.dts is None else packet.dts
            in_file = (
                len(times) / float(stream.guessed_rate or 25) if stamp is None else float(stamp * packet.time_base)
            )
            times.append(in_file if from_file else time.monotonic())
            total += packet.size
            keyframes += times[-1:] * packet.is_keyframe
            enough = SHORTEST_SECONDS if len(keyframes) > 2 and not from_file else LONGEST_SECONDS
            if times[-1] - times[0] > enough:
                break
    if size is None or len(times) < 2 or times[-1] <= times[0]:
        raise SourceError("it opens, but no moving picture could be decoded")
    later = times if from_file else times[len(times) // 3 :]  # servers begin with a burst
    rate = (len(later) - 1) / max(later[-1] - later[0], 0.001)
    facts = [
        codec,
        f"{size[0]}x{size[1]}",
        f"{rate:.1f} frames a second",
        f"{total / len(times) * rate / 125:.0f} kbit/s",
    ]
    interval = median(b - a for a, b in pairwise(keyframes[-3:])) if len(keyframes) > 1 else None
    facts.append(f"a keyframe every {interval:.1f} s" if interval else f"one keyframe in {times[-1] - times[0]:.0f} s")
    if transport:
        facts.append(f"over {transport.upper()}")
    advice = []
    if not from_file and (not interval or interval > 4.5):
        advice.append("set a keyframe interval of 1 or 2 s, for quicker reconnects and less CPU")
    if rate < 8:
        advice.append("raise the frame rate to 10 or more, or fast vehicles can be missed")
    return "; ".join([", ".join(facts), *advice])
