"""Batches for the training loop, made on every core where a GPU would otherwise wait for them."""

import os
import sys
from collections.abc import Callable, Generator, Iterator
from random import Random

import cv2
import torch
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

type Batch = tuple[Tensor, ...]


def spare_cores() -> int:
    """Workers share the decoded pictures by forking, which is safe only on Linux."""
    return (os.process_cpu_count() or 1) - 1 if sys.platform == "linux" else 0


class _Endless(IterableDataset[Batch]):
    def __init__(self, make: Callable[[], Batch], random: Random) -> None:
        self._make, self._random = make, random

    def __iter__(self) -> Iterator[Batch]:
        if worker := get_worker_info():
            os.nice(5)  # the process that drives the GPU comes first
            self._random.seed(self._random.getrandbits(64) + worker.seed)  # or all would make the same batches
        while True:
            yield self._make()


def batches(make: Callable[[], Batch], random: Random, device: torch.device, workers: int) -> Generator[Batch]:
    """What `make` gives, on `device`. `random` is the one that it draws from."""
    if workers:
        cv2.setNumThreads(0)  # before the fork, which would leave a pool without its threads
    loader = DataLoader(
        _Endless(make, random),
        batch_size=None,
        num_workers=workers,
        multiprocessing_context="fork" if workers else None,
        pin_memory=device.type == "cuda",
    )
    for batch in loader:
        yield tuple(part.to(device, non_blocking=True) for part in batch)
