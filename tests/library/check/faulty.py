"""The toy environment with one fault planted in each copy. As a module, other processes can load it."""

import os
import time

from auditgym.dice import Dice
from auditgym.grading import grade, part
from auditgym.values import decimal_text, minor_units
from petty_cash_env.domain import PettyCashDomain, PettyCashEpisode, payable


def due(case):
    return payable(case.amounts, case.limit)


def with_episode(**methods):
    episode = type("Faulty", (PettyCashEpisode,), methods)
    return type("Faulty", (PettyCashDomain,), {"episode_type": lambda self, task_id: episode})


def graded_by(accepts):
    def act(self, move):
        self.sent = move.total
        return PettyCashEpisode.act(self, move)

    def judge(self):
        return grade({"total": part(1, self.total is not None and accepts(self.sent, due(self.case)), "")}, {})

    return with_episode(act=act, grade=judge)


def showing(extra):
    return with_episode(view=lambda self: PettyCashEpisode.view(self) | extra(self))


WrongGrader = graded_by(lambda sent, right: minor_units(sent) == right + 1)
TakesAnySmallTotal = graded_by(lambda sent, right: minor_units(sent) <= right)
TakesEitherSign = graded_by(lambda sent, right: abs(minor_units(sent)) == right)
TakesOneSpelling = graded_by(lambda sent, right: sent == decimal_text(right))
HintTells = showing(lambda self: {"priority": "high" if self.case.amounts[0] > self.case.limit else "low"})
LengthTells = showing(
    lambda self: {"note": "Filed by the front desk. " * (4 + (self.case.amounts[0] > self.case.limit))}
)
ShowsTheKey = showing(lambda self: {"ticket": f"PC-{self.key.index}"})
AnswerInState = with_episode(state_fields=lambda self: {"gold": decimal_text(due(self.case))})
PaysForEveryQuestion = with_episode(
    act=lambda self, move: PettyCashEpisode.act(self, move) + 0.6 * (move.action_type == "ask_limit"),
    last_reward=lambda self, reward, result: reward + result["score"],
)
ChargesForAskingTwice = with_episode(
    grade=lambda self: grade({"total": part(1, self.total == due(self.case) and self.steps < 3, "")}, {})
)


class RewardsTheRightGuess(PettyCashDomain):
    """`pay` no longer ends the episode, and is paid at once if it is right."""

    def oracle(self, case):
        return super().oracle(case)[::-1]

    def episode_type(self, task_id):
        def act(episode, move):
            PettyCashEpisode.act(episode, move)
            episode.finished = False
            return 0.5 * (move.action_type == "pay" and episode.total == due(episode.case))

        return type("Faulty", (PettyCashEpisode,), {"act": act})


class HidesAVoucher(PettyCashDomain):
    def generate(self, key, dice):
        box = super().generate(key, dice)
        return box._replace(text=box.text.partition("\n")[2])


class UsesBuiltInHash(PettyCashDomain):
    def generate(self, key, dice):
        return super().generate(key, Dice(hash(key)))


class UsesTheTimeZone(PettyCashDomain):
    def generate(self, key, dice):
        return super().generate(key, Dice(*key, time.localtime(0).tm_hour))


class UsesTheLocale(PettyCashDomain):
    def generate(self, key, dice):
        return super().generate(key, Dice(*key, os.environ.get("LC_ALL")))


class RunsOut(PettyCashDomain):
    def generate(self, key, dice):
        return super().generate(key, Dice(key.split, key.index % 400))


class TestIsTrain(PettyCashDomain):
    def generate(self, key, dice):
        return super().generate(key._replace(split="train"), Dice(key.index))


class NeverBreaksTheRule(PettyCashDomain):
    def generate(self, key, dice):
        return super().generate(key, dice)._replace(limit=1000_00)
