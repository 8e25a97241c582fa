"""Fits the saliency engine to labelled pictures. Needs scikit-learn, which detection does not."""
