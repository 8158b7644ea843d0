"""The page at `/web`. Nothing here imports Gradio before the first visit, and worker processes never do."""

from auditgym.playground.mounting import PLAYGROUND, mount

__all__ = ["PLAYGROUND", "mount"]
