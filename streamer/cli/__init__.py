"""The `plate-streamer` command."""
