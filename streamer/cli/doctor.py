"""`plate-streamer doctor`."""

from typing import Annotated

from typer import Argument, Exit

from streamer.cli import common


def doctor(
    source: Annotated[str | None, Argument(help="A camera to check, in place of those in the settings.")] = None,
    config_file: common.ConfigOption = None,
) -> None:
    """Check which engines work here, and what each camera sends."""
    from concurrent.futures import ThreadPoolExecutor

    from streamer.config import Config
    from streamer.diagnosis import check_camera, check_engines

    config = Config.load(config_file).overridden([] if source is None else [source])
    has_engine, cameras_work = False, True
    with ThreadPoolExecutor(16) as pool:
        cameras = pool.map(check_camera, config.camera)
        for finding in check_engines(config):
            common.print_line(f"engine {finding.subject}: {finding.text}")
            has_engine |= finding.works and finding.subject in config.engine
        for finding in cameras:
            common.print_line(f"camera {finding.subject}: {finding.text}")
            cameras_work &= finding.works
    raise Exit(0 if has_engine and cameras_work else 1)
