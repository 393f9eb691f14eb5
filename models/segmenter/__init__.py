"""Tunes SAM 2.1 tiny to outline whole toys. Run its modules from models/, as `python -m segmenter.tune`."""
