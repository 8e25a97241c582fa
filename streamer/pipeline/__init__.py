"""From camera frames to visits: capture, preprocess, infer and postprocess."""
