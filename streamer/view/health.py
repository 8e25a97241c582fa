"""Health and Prometheus metrics."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Literal

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from pydantic import BaseModel

from streamer.events.hub import EventHub
from streamer.histogram import BOUNDS, Histogram
from streamer.pipeline.monitor import Monitor, Status

PREFIX = "plate_streamer_"
CAMERA_COUNTERS = {
    "frames": ("frames", "Frames received."),
    "frames_analysed": ("analysed", "Frames analysed."),
    "frames_dropped": ("dropped", "Frames dropped to stay live."),
    "reconnects": ("reconnects", "Times the camera was connected to again."),
}


class Health(BaseModel):
    status: Literal["ok", "degraded", "failing"]


def problem(status: Status, hub: EventHub) -> str | None:
    return status.failure or hub.problem()


def health(status: Status, hub: EventHub) -> Health:
    return Health(status="failing" if problem(status, hub) else "degraded" if status.degraded else "ok")


def health_routes(monitor: Monitor, hub: EventHub) -> APIRouter:
    router = APIRouter(tags=["health"])
    registry = CollectorRegistry()
    registry.register(_Figures(monitor, hub))
    ProcessCollector(registry=registry)

    @router.head("/healthz", include_in_schema=False)
    @router.get("/healthz", responses={503: {"model": Health}})
    def healthz(response: Response) -> Health:
        """503 when a stage has died or the queue cannot be written. Needs no token, so it says nothing else."""
        now = health(monitor.status(), hub)
        response.status_code = 503 if now.status == "failing" else 200
        return now

    @router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
    def metrics() -> Response:
        """In Prometheus's text format."""
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    return router


class _Figures(Collector):
    """Reads the pipeline's own counts at each scrape, so that nothing is counted twice or while nobody asks."""

    def __init__(self, monitor: Monitor, hub: EventHub) -> None:
        self._monitor, self._hub = monitor, hub

    def collect(self) -> Iterator[Metric]:
        status = self._monitor.status()
        for name, (field, meaning) in CAMERA_COUNTERS.items():
            counter = CounterMetricFamily(PREFIX + name, meaning, labels=["camera"])
            for camera in status.cameras:
                counter.add_metric([camera.name], getattr(camera, field))
            yield counter
        up = {camera.name: float(camera.state == "live") for camera in status.cameras}
        yield _gauge("camera_up", "1 while the camera is live.", "camera", up)
        delays = {camera.name: camera.delay_ms / 1000 for camera in status.cameras}
        yield _gauge("frame_delay_seconds", "From a decoded frame to its result, lately.", "camera", delays)
        yield _gauge("sink_backlog", "Events that a sink has yet to deliver.", "sink", dict(self._hub.backlogs()))
        now = health(status, self._hub).status
        states = {state: float(state == now) for state in ("ok", "degraded", "failing")}
        yield _gauge("health", "1 for the status that /healthz gives.", "status", states)

        stages = HistogramMetricFamily(PREFIX + "stage_seconds", "Time in each stage.", labels=["stage"])
        for stage, times in status.stage_times.items():
            stages.add_metric([stage], _buckets(times), times.seconds)
        yield stages
        delay = self._hub.delay
        meaning = "From a frame to its event being stored."
        yield HistogramMetricFamily(PREFIX + "event_delay_seconds", meaning, _buckets(delay), delay.seconds)


def _gauge(name: str, meaning: str, label: str, values: dict[str, float]) -> Metric:
    gauge = GaugeMetricFamily(PREFIX + name, meaning, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], value)
    return gauge


def _buckets(histogram: Histogram) -> list[tuple[str, float]]:
    return list(zip([*map(str, BOUNDS), "+Inf"], accumulate(histogram.counts), strict=True))
