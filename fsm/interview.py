"""Small questions about a profile, each shown with worked answers, so that a small model can manage them."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from runtime.chat.calls import complete
from runtime.text import one_line

Answer = TypeVar("Answer")

TEMPERATURES = (0.0, 0.7, 1.0)
_RULES = "You answer questions about a character from their profile. Answer in one short line, in the form shown."
_SAMPLE_NAME = "Osric"
_SAMPLE_PROFILE = (
    "Osric the ferryman is a drowsy old man. He turns surly if a passenger haggles over the fare, and if they then "
    "refuse to pay he is furious. A song always makes him merry."
)


class Topic(NamedTuple):
    question: str
    worked: tuple[tuple[dict[str, str], str], ...]
    """The question's blanks and its answer, for the sample profile."""


NAME = Topic("Who is this profile about? Give the name alone.", (({}, _SAMPLE_NAME),))
STATES = Topic(
    "List the {aspect} that {name} can be in, a word or two each, with the usual one first.",
    (({"aspect": "states"}, "drowsy, surly, furious, merry"),),
)
TRIGGER = Topic(
    "What event makes {name} {state}? Give the event alone, as one short sentence.",
    (
        ({"state": "surly"}, "Someone haggles with Osric over the fare."),
        ({"state": "merry"}, "Someone sings a song."),
        ({"state": "drowsy"}, "Osric is left in peace."),
    ),
)
SOURCE = Topic(
    "What must {name} already be, just before becoming {state}? Choose from: any, {choices}.",
    (
        ({"state": "furious", "choices": "drowsy, surly, merry"}, "surly"),
        ({"state": "merry", "choices": "drowsy, surly, furious"}, "any"),
    ),
)
LOOK = Topic(
    "What would an onlooker see when {name} is {state}? Give a few words.",
    (({"state": "surly"}, "scowling at the oars"), ({"state": "merry"}, "tapping a foot")),
)
VOICE = Topic(
    "How does {name} speak when {state}? Give a few words.",
    (({"state": "surly"}, "curt and grudging"), ({"state": "merry"}, "loud and teasing")),
)


class Interview:
    def __init__(self, model: BaseChatModel, profile: str) -> None:
        self.model = model
        self.profile = one_line(profile)

    def ask(self, topic: Topic, read: Callable[[str], Answer | None], **blanks: str) -> Answer | None:
        """Asks again, more freely, while `read` can make nothing of the reply."""
        messages: list[BaseMessage] = [SystemMessage(_RULES)]
        for index, (sample, answer) in enumerate(topic.worked):
            question = topic.question.format(name=_SAMPLE_NAME, **sample)
            messages += [HumanMessage(question if index else f"Profile: {_SAMPLE_PROFILE}\n{question}")]
            messages += [AIMessage(answer)]
        messages.append(HumanMessage(f"Profile: {self.profile}\n{topic.question.format(**blanks)}"))
        for seed, temperature in enumerate(TEMPERATURES):
            reply = complete(self.model, messages, max_tokens=48, temperature=temperature, seed=seed)
            is_about_sample = _SAMPLE_NAME in reply and _SAMPLE_NAME not in self.profile
            if not is_about_sample and (found := read(re.sub(r'[*`"“”]', "", reply))):
                return found
        return None
