"""The baseline: the reader first, and a model only where the reader is unsure.

Set API_BASE_URL, MODEL_NAME and HF_TOKEN or OPENAI_API_KEY. GST_TASK picks a task; `--help` lists the flags.
"""

from gst_env.plugin import PLUGIN  # first, because the package brings the library with it

# isort: split
from auditgym.evaluation.baseline import run_baseline

if __name__ == "__main__":
    run_baseline(PLUGIN, agent="hybrid")
