"""The AUMF network, and the engines that run it."""
