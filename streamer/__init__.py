"""From cameras to licence-plate events."""
