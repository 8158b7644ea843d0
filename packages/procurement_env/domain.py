"""The four tasks, and the built-in agents."""

from auditgym.dice import Dice
from auditgym.domain import Domain, Play, Task
from auditgym.episode import Action, Observation
from auditgym.keys import TaskKey
from procurement_env.case import Case, make_case
from procurement_env.drafting.profiles import EXAMPLES
from procurement_env.episode import ReviewEpisode
from procurement_env.grading.findings import answer_and_evidence
from procurement_env.grading.scoring import WEIGHTS
from procurement_env.moves import ProcurementMove
from procurement_env.plugin import PLUGIN
from procurement_env.policy.playbook import load_playbook


class ProcurementDomain(Domain[Case]):
    plugin = PLUGIN
    version = "1"
    move_type = ProcurementMove
    unprompted = ("task_id", "step", "last_reward")
    tasks = {  # noqa: RUF012
        "easy": Task("plain_contract", 5, "Find 1 to 3 violations in a plainly drafted contract of 1,500 words."),
        "medium": Task(
            "hidden_terms", 10, "Find 3 to 7 violations in 3,000 words, with a computation and a red herring."
        ),
        "hard": Task(
            "contract_package", 15, "Find, quote and redline 5 to 9 violations across an MSA, an SOW and a DPA."
        ),
        "expert": Task(
            "amended_package", 15, "Review a long, amended package under a new playbook; it has 0 to 10 violations."
        ),
    }

    def __init__(self, **options: str) -> None:
        super().__init__(**options)
        self.playbook = load_playbook(options.get("policy"))

    def size(self, task_id: str, split: str) -> int | None:
        return int(task_id in EXAMPLES) if split == "examples" else None

    def generate(self, key: TaskKey, dice: Dice) -> Case:
        return make_case(key, self.playbook, dice)

    def episode_type(self, task_id: str) -> type[ReviewEpisode]:
        return ReviewEpisode

    def oracle(self, case: Case) -> list[Action]:
        answer, _ = answer_and_evidence(case)
        return [{"identified_violations": answer.pop("violations"), **answer, "final": True}]

    def reference(self, observation: Observation) -> Play:
        from procurement_env.reader.agent import reference  # compiles patterns that a server seldom needs

        return reference(observation)

    def random_action(self, observation: Observation, dice: Dice) -> Action:
        findings = [
            {
                "rule_id": line.split()[0],
                "severity": dice.pick(list(WEIGHTS)),
                "clause_reference": dice.pick(("missing", f"{dice.between(1, 15)}.{dice.between(1, 5)}")),
            }
            for line in dice.sample(observation["rules_to_check"], dice.between(0, 5))
        ]
        return {"identified_violations": findings, "final": dice.chance(0.5)}
