"""`plate-streamer events`."""

import json
import logging
from contextlib import closing
from dataclasses import asdict
from typing import Annotated

from typer import Option

from streamer.cli.common import ConfigOption, DataDirOption, print_line

log = logging.getLogger(__name__)


def events(
    data_dir: DataDirOption = None,
    config: ConfigOption = None,
    after: Annotated[int | None, Option("--after", metavar="ID", min=0, help="Start after this event.")] = None,
    follow: Annotated[bool, Option("--follow", "-f", help="Keep printing events as they come.")] = False,
    consumer: Annotated[
        str | None, Option("--consumer", metavar="NAME", help="Resume where this name last stopped.")
    ] = None,
    camera: Annotated[str | None, Option("--camera", metavar="NAME", help="Only this camera's events.")] = None,
    types: Annotated[
        list[str] | None, Option("--type", metavar="TYPE", help="Only this type, such as plate.seen. Repeatable.")
    ] = None,
    since: Annotated[
        str | None, Option("--since", metavar="TIME", help="From this time: 2027-01-02T17:00, or 10m, 2h, 7d ago.")
    ] = None,
    until: Annotated[str | None, Option("--until", metavar="TIME", help="Before this time.")] = None,
    readers: Annotated[bool, Option("--readers", help="List the sinks and consumers, and their backlogs.")] = False,
    forget: Annotated[
        str | None, Option("--forget", metavar="READER", help="Drop a reader's place and its hold on old events.")
    ] = None,
) -> None:
    """Print the stored events as JSON Lines, oldest first."""
    from engines.errors import InputError
    from streamer.events import storage
    from streamer.events.consumer import Consumer
    from streamer.events.moments import parse_moment
    from streamer.events.queue import EventQueue
    from streamer.events.readers import Readers
    from streamer.events.settings import default_data_dir

    if data_dir is None:
        from streamer.config import Config

        data_dir = Config.load(config).data_dir
    folder = (data_dir or default_data_dir()).expanduser()
    start, end = (None if moment is None else parse_moment(moment) for moment in (since, until))
    if not (follow or consumer is not None or storage.has_queue(folder)):
        if data_dir and not folder.is_dir():
            raise InputError(f"there is no data folder {folder}")
        log.warning("no events have been stored in %s", folder)
        return
    if readers or forget is not None:
        with EventQueue(folder) as queue, closing(Readers(queue)) as known:
            if forget is not None:
                log.info("forgot %s", known.forget(forget))
            for reader in known.all() if readers else ():
                print_line(json.dumps(asdict(reader), ensure_ascii=False))
        return
    with Consumer(
        consumer, folder, follow=follow, after=after, camera=camera, types=types, since=start, until=end
    ) as stored:
        for event in stored:
            print_line(event.to_json())
