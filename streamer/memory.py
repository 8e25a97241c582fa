import ctypes
import platform


def return_free_memory() -> None:
    """glibc keeps what each thread's heap once held, so a process that runs for months seems to grow."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
