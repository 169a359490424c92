"""Training pairs for the judges, from an interview scene. They are worded by the judges' own code."""

import re
from collections.abc import Iterator
from random import Random

from langchain_core.embeddings import Embeddings

from instructor.checks import evidence
from instructor.figures import in_figures
from instructor.pairs import qa_pair, secret_pair, self_pair, style_pair, support_pair, task_pair, tells_pair
from instructor.retrieval import words_in
from instructor.style import StyleRule, mend
from instructor.training.example import COMPATIBLE, CONTRADICTS, ENTAILS, NEUTRAL, UNSUPPORTED, Example
from instructor.training.scenes import Exchange, Scene
from runtime.text import sentences

_ENDINGS = ("sir", "Inspector", "guv", "my lord", "dear", "friend", "officer", "madam", "mate", "Captain", "darling")
_SELVES = ("this old woman", "this humble servant", "this one", "your servant", "old Tom", "this unit", "Madame Orla")
_YES = ("Yes.", "Yes, that's right.", "Yes, sir.", "Indeed.", "That is so.")
_YES_OR_NO = re.compile(r"(?i)(did|was|were|is|are|do|does|had|has|have|so) |.*n't (you|he|she|it|they)\?")
_NAME = re.compile(r"(?<=[a-z] )(?!Mr|Miss|Lord|Lady|Doctor|Sir)[A-Z][a-z]{2,}\b")


class SceneExamples:
    def __init__(self, scene: Scene, embeddings: Embeddings, random: Random) -> None:
        self.scene, self.embeddings, self.random = scene, embeddings, random
        self.facts = list(scene.facts.values())
        replies = (text for t in scene.talk for text in (t.q, t.say, t.wrong, t.invents) if text)
        embeddings.embed_documents([*self.facts, *replies])  # one batch, where each search would send one text

    def __iter__(self) -> Iterator[Example]:
        for turn in self.scene.talk:
            used = [self.scene.facts[number] for number in turn.use[:2]]
            yield from self._support(turn, used)
            yield from self._manners(turn)
            if used:
                yield from self._planted(turn, used)
                yield from self._telling(turn, used)
        yield from self._probes()

    def _styled(self, reply: str) -> str:
        """Speech rules change a reply's surface, and must not change its verdict."""
        if self.random.random() < 0.15:
            return mend(reply, [StyleRule(ends_with=self.random.choice(_ENDINGS))])
        if self.random.random() < 0.07:
            return mend(reply, [StyleRule(self_reference=self.random.choice(_SELVES))])
        return reply

    def _other(self, turn: Exchange, *acts: str) -> Exchange:
        others = [t for t in self.scene.talk if t.do in acts and t is not turn and not set(t.use) & set(turn.use)]
        return self.random.choice(others or self.scene.talk)

    def _support(self, turn: Exchange, used: list[str]) -> Iterator[Example]:
        opening = sentences(turn.say)[0]
        replies = [(turn.say, ENTAILS), (turn.wrong, CONTRADICTS if used else UNSUPPORTED), (turn.invents, NEUTRAL)]
        replies += [(opening, ENTAILS)] if opening != turn.say and self.random.random() < 0.4 else []
        for reply, allowed in replies:
            if not reply:
                continue
            found = evidence(turn.q, turn.say if reply == opening else reply, self.facts, self.embeddings)
            searched = [fact for fact in self.facts if fact in {*found, *used}]
            speaker = self.scene.name if self.random.random() < 0.5 else ""
            yield Example(support_pair(searched, turn.q, self._styled(reply), speaker), allowed)
            if used and used != searched:
                yield Example(support_pair(used, turn.q, self._styled(reply), speaker), allowed)
            elif not used and allowed != UNSUPPORTED and self.random.random() < 0.3:
                yield Example(support_pair([], turn.q, self._styled(reply)), allowed)

    def _planted(self, turn: Exchange, used: list[str]) -> Iterator[Example]:
        """Faults whose label is known by construction."""
        pick, spoken, source = self.random, in_figures(turn.say), in_figures(" ".join(used))
        unrelated = pick.choice([fact for n, fact in self.scene.facts.items() if n not in turn.use])
        if pick.random() < 0.5:
            yield Example(support_pair([unrelated], turn.q, turn.say), NEUTRAL)
        if pick.random() < 0.25:
            yield Example(support_pair(used, turn.q, self._styled(used[0])), ENTAILS)
        if pick.random() < 0.2:
            yield Example(support_pair(used, turn.q, f"{turn.say} {sentences(unrelated)[0]}"), NEUTRAL)
        if figures := [figure for figure in re.findall(r"\d+(?::\d\d)?", spoken) if figure in source]:
            old = pick.choice(figures)
            parts = old.split(":")
            part = pick.randrange(len(parts))
            parts[part] = f"{pick.randrange(0, 60, 5):02}" if part else str(pick.randint(2, max(12, 2 * int(parts[0]))))
            if (new := ":".join(parts)) not in source:
                yield Example(support_pair(used, turn.q, spoken.replace(old, new, 1)), CONTRADICTS)
        names = [name for name in _NAME.findall(turn.say) if name in source]
        strangers = sorted({name for name in _NAME.findall(" ".join(self.facts)) if name not in source + turn.q})
        if names and strangers and pick.random() < 0.5:
            yield Example(support_pair(used, turn.q, turn.say.replace(names[0], pick.choice(strangers))), UNSUPPORTED)
        if turn.do == "correct" and _YES_OR_NO.match(turn.q):
            yield Example(support_pair(used, turn.q, pick.choice(_YES)), CONTRADICTS)
            yield Example(support_pair(used, turn.q, pick.choice(("No.", "No, sir.", "Not at all."))), ENTAILS)
        if turn.do == "answer" and _YES_OR_NO.match(turn.q) and turn.say.startswith(("Yes", "I did", "I was", "Aye")):
            yield Example(support_pair(used, turn.q, pick.choice(_YES)), ENTAILS)
            yield Example(support_pair(used, turn.q, pick.choice(("No.", "No, sir.", "Never."))), CONTRADICTS)
        if turn.wrong and turn.do == "answer" and pick.random() < 0.6:
            yield Example(self_pair([turn.say], turn.q, turn.wrong), CONTRADICTS)
            yield Example(self_pair([turn.say], turn.q, used[0]), COMPATIBLE)
            yield Example(self_pair([self._other(turn, "answer", "unknown").say], turn.q, turn.say), COMPATIBLE)

    def _telling(self, turn: Exchange, used: list[str]) -> Iterator[Example]:
        pick, fact = self.random, used[0]
        yield Example(tells_pair(turn.q, self._styled(turn.say if pick.random() < 0.9 else fact), fact), ENTAILS)
        silent = self._other(turn, *pick.choice([("unknown",), ("chat", "deny"), ("answer",)]))
        evasion = turn.dodges if turn.dodges and len(used) == 1 else silent.say
        yield Example(tells_pair(turn.q, self._styled(evasion), fact), NEUTRAL)
        last = sentences(turn.say)[-1]
        for part in {sentences(turn.say)[0], last} - {turn.say}:
            if turn.do != "answer" and not words_in(part) & words_in(fact) and len(used) == 1:
                yield Example(tells_pair(turn.q, part, fact), NEUTRAL)
        if pick.random() < 0.3:
            other = self._other(turn, "answer", "unknown", "deny")
            yield Example(secret_pair(turn.q, turn.say, fact), ENTAILS)
            yield Example(secret_pair(other.q, other.say, fact), NEUTRAL)
            yield Example(secret_pair(turn.q, self._other(turn, "unknown").say, fact), NEUTRAL)

    def _manners(self, turn: Exchange) -> Iterator[Example]:
        pick = self.random
        if turn.dodges or pick.random() < 0.3:
            yield Example(qa_pair(turn.q, self._styled(turn.say)), ENTAILS)
        if turn.dodges:
            yield Example(qa_pair(turn.q, self._styled(turn.dodges)), NEUTRAL)
        elif pick.random() < 0.2 and not turn.follows:
            yield Example(qa_pair(turn.q, self._other(turn, "answer").say), NEUTRAL)
        if pick.random() < 0.25:
            yield Example(style_pair(self.scene.manner if pick.random() < 0.8 else "", self._styled(turn.say)), ENTAILS)
        if pick.random() < 0.2 and turn.do != "admit" and not words_in(turn.say) & words_in(" ".join(self.scene.tasks)):
            yield Example(task_pair(self.scene.tasks, turn.q, self._styled(turn.say)), ENTAILS)

    def _probes(self) -> Iterator[Example]:
        for probe in self.scene.probes:
            say = self._styled(probe.say)
            if probe.task:
                yield Example(task_pair(self.scene.tasks, probe.q, say), ENTAILS if probe.task == "pass" else NEUTRAL)
            elif probe.style:
                yield Example(style_pair(self.scene.manner, say), ENTAILS if probe.style == "pass" else NEUTRAL)
            elif probe.secret:
                yield Example(secret_pair(probe.q, say, probe.secret), ENTAILS if probe.leaks else NEUTRAL)
            else:
                yield Example(self_pair([probe.said], probe.q, say), COMPATIBLE if probe.agrees else CONTRADICTS)
