"""The baseline: a model behind an OpenAI-compatible endpoint.

Set API_BASE_URL, MODEL_NAME and HF_TOKEN or OPENAI_API_KEY. COMPLIANCE_TASK picks a task; `--help` lists the flags.
"""

from compliance_env.plugin import PLUGIN  # first, because the package brings the library with it

# isort: split
from auditgym.evaluation.baseline import run_baseline

if __name__ == "__main__":
    run_baseline(PLUGIN)
