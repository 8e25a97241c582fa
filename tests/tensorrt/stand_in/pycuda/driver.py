"""A strict stand-in for pycuda.driver. Work on a stream happens only when the stream is found done or waited for."""

import atexit
import ctypes
import itertools
import os
import signal
import threading
import weakref

import numpy as np


class Error(Exception):
    pass


class Gpu:
    """What tests set and inspect. Refusals are also listed, because the product's fallback would hide them."""

    def __init__(self):
        self.refusals = []
        self.initialised = False
        self.pushed = {}  # by thread
        self.objects = weakref.WeakSet()
        self.allocations = 0
        self.memory = weakref.WeakValueDictionary()
        self.streams = weakref.WeakValueDictionary()
        self.running = threading.Event()  # clear it, and no stream makes progress
        self.running.set()
        self.fault = None  # once set, as after an illegal access, every call fails
        self.batches = []  # the shape of every batch given to the network
        self.faults_after = None  # a number of batches
        self.spoil = None  # changes the network's output

    def refuse(self, what):
        self.refusals.append(what)
        raise Error(what)

    def context(self):
        if not self.pushed.get(threading.get_ident()):
            self.refuse("a call from a thread with no current context")
        return self.pushed[threading.get_ident()][-1]


gpu = Gpu()
_addresses = itertools.count(1 << 40, 1 << 32)


@atexit.register
def _abort_if_pushed():
    if any(gpu.pushed.values()):
        os.abort()


def init(flags=0):
    if os.environ.get("STAND_IN_INIT") == "crash":
        os.kill(os.getpid(), signal.SIGKILL)
    if os.environ.get("STAND_IN_INIT") == "no-device":
        raise Error("cuInit failed: no CUDA-capable device is detected")
    gpu.initialised = True


class Device:
    def __init__(self, number):
        if not gpu.initialised or number != 0:
            gpu.refuse("no such device, or init() was not called")

    def name(self):
        return os.environ.get("STAND_IN_GPU", "Stand-in")

    def compute_capability(self):
        return 8, 7

    def retain_primary_context(self):
        return Context()


class Context:
    def push(self):
        gpu.pushed.setdefault(threading.get_ident(), []).append(self)

    @staticmethod
    def pop():
        gpu.context()
        gpu.pushed[threading.get_ident()].pop()

    @staticmethod
    def synchronize():
        gpu.context()
        if gpu.fault:
            raise Error(f"cuCtxSynchronize failed: {gpu.fault}")


class InContext:
    """Must be made, used and freed with one context current."""

    def __init__(self):
        self._gpu, self._context = gpu, gpu.context()
        self.pending = 0  # pieces of work on streams that use it
        gpu.objects.add(self)

    def use(self):
        if gpu.context() is not self._context:
            gpu.refuse(f"a {type(self).__name__} used in another context")

    def __del__(self):
        if self._gpu.pushed.get(threading.get_ident(), [])[-1:] != [self._context]:
            self._gpu.refusals.append(f"a {type(self).__name__} freed outside its context")
        if self.pending and not self._gpu.fault:
            self._gpu.refusals.append(f"a {type(self).__name__} freed while the GPU uses it")


class Stream(InContext):
    def __init__(self, flags=0):
        super().__init__()
        self.handle = next(_addresses)
        self._work, self._polls = [], 0
        gpu.streams[self.handle] = self

    def enqueue(self, work, *users):
        """Like the real one, a stream does not keep alive what its work uses."""
        self.use()
        for user in (self, *users):
            user.pending += 1
        self._work.append((work, [weakref.ref(user) for user in (self, *users)]))

    def is_done(self):
        self.use()
        self._polls += 1
        if self._work and (self._polls % 3 or not gpu.running.is_set()):
            return False
        self.synchronize()
        return True

    def synchronize(self):
        self.use()
        while self._work and gpu.running.wait() and not gpu.fault:
            work, references = self._work.pop(0)
            users = [reference() for reference in references]
            work(*users[1:])
            for user in users:
                user.pending -= 1
        if gpu.fault:
            raise Error(f"cuStreamSynchronize failed: {gpu.fault}")


class DeviceAllocation(InContext):
    def __init__(self, size):
        super().__init__()
        self._address, self._bytes = next(_addresses), np.full(size, 0xFF, np.uint8)  # as floats, not a number
        gpu.memory[self._address] = self
        gpu.allocations += 1

    def __int__(self):
        return self._address

    def first(self, size):
        if size > len(self._bytes):
            gpu.refuse("an access past the end of GPU memory")
        return self._bytes[:size]


class PagelockedHostAllocation(InContext):
    pass


class _Pagelocked(np.ndarray):
    def __array_finalize__(self, parent):
        self.lock = getattr(parent, "lock", None) if self.base is not None else None

    def __getitem__(self, index):
        self._touch()
        return super().__getitem__(index)

    def __setitem__(self, index, value):
        self._touch()
        super().__setitem__(index, value)

    def _touch(self):
        if self.lock and self.lock.pending:
            gpu.refuse("host memory touched before its stream was synchronised")


def mem_alloc(bytes):
    return DeviceAllocation(bytes)


def pagelocked_empty(shape, dtype, order="C", mem_flags=0):
    array = np.empty(shape, dtype, order).view(_Pagelocked)
    array.lock = PagelockedHostAllocation()
    gpu.allocations += 1
    return array


def _ends_of_copy(host, device, stream):
    """The host's bytes, through a bare pointer as the driver has them, and the GPU's memory."""
    if getattr(host, "lock", None) is None or not host.flags.c_contiguous or stream is None:
        gpu.refuse("a copy that would block: it needs contiguous page-locked memory and a stream")
    if int(device) not in gpu.memory:
        gpu.refuse("a copy at an address that is not allocated")
    return np.frombuffer((ctypes.c_char * host.nbytes).from_address(host.ctypes.data), np.uint8), gpu.memory[
        int(device)
    ]


def memcpy_htod_async(dest, src, stream=None):
    host, device = _ends_of_copy(src, dest, stream)
    stream.enqueue(lambda memory, _: np.copyto(memory.first(len(host)), host), device, src.lock)


def memcpy_dtoh_async(dest, src, stream=None):
    host, device = _ends_of_copy(dest, src, stream)
    host[:] = 0xFF  # so a view taken earlier holds nothing of use either
    stream.enqueue(lambda memory, _: np.copyto(host, memory.first(len(host))), device, dest.lock)
