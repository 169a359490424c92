"""Small questions about a character, each shown with worked answers, so that a small model can manage them."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from runtime.chat.calls import complete

Answer = TypeVar("Answer")

TEMPERATURES = (0.0, 0.5, 0.8)


class Topic(NamedTuple):
    task: str
    worked: dict[str, str]
    """Sample questions and their answers. They come first and never vary, so the model reads them only once."""


NAME = Topic(
    "Say who the text is about. Give the name alone.",
    {"Osric Thole, the ferryman, is a drowsy old man. He dotes on his niece Pia.": "Osric Thole"},
)
TRIGGER = Topic(
    "Name one event that would bring out the trait, in one short sentence.",
    {
        "stingy": "Someone asks him for money.",
        "curious": "Someone shows her a strange object.",
        "touchy": "Someone criticises him.",
    },
)
MANNER = Topic(
    "Say how a person in the given state looks and speaks, in a few words each.",
    {
        "frosty towards people": "Looks: stony-faced, arms folded\nSpeaks: curt and distant",
        "soldier": "Looks: standing straight in uniform\nSpeaks: clipped and formal",
        "warm towards people": "Looks: leaning in, open-handed\nSpeaks: kind and teasing",
        "exhausted": "Looks: slumped, eyes half shut\nSpeaks: slow and mumbling",
    },
)

_MOODS = {
    "Osric is a drowsy old ferryman.": "Usually: drowsy",
    "If a passenger haggles with him he turns surly and spits in the river.": (
        "When: a passenger haggles with him -> surly"
    ),
    "He is a former sergeant.": "Nothing",
    "She is shy in company, but grows eager whenever someone mentions horses.": (
        "Usually: shy\nWhen: someone mentions horses -> eager"
    ),
    "A song cheers him.": "When: someone sings a song -> cheerful",
    "Pia keeps the village bakery.": "Nothing",
    "She is stingy, brave and curious.": "Usually: stingy, brave, curious",
    "Thunder makes her nervous, and after a long day at the oven she is irritable and snaps at people.": (
        "When: there is thunder -> nervous\nWhen: she has a long day at the oven -> irritable"
    ),
    "Once he is surly, a refusal to pay leaves him livid.": "When: someone refuses to pay -> livid",
    "She loathes being hurried.": "When: someone hurries her -> annoyed",
    "The loss of his boat left him bitter.": "When: he loses his boat -> bitter",
}
_ROLES = {
    "Osric began life as a shepherd in the hills.": "Usually: shepherd",
    "When the army came to his village he enlisted as a soldier.": "When: the army comes to his village -> soldier",
    "He has grey eyes and likes plums.": "Nothing",
    "Pia is a baker, but if anyone gives the password she acts as a courier.": (
        "Usually: baker\nWhen: someone gives the password -> courier"
    ),
    "After the flood she turned smuggler.": "When: there is a flood -> smuggler",
    "Years later she was elected mayor.": "When: she is elected mayor -> mayor",
    "A lost wager made him a beggar, until a widow hired him as her ferryman.": (
        "When: he loses a wager -> beggar\nWhen: a widow hires him -> ferryman"
    ),
}
_POWERS = {
    "Osric is a strong rower.": "Usually: strong",
    "If he goes without food he becomes feeble and drops the oars.": "When: he goes without food -> feeble",
    "He lives in a hut by the weir.": "Nothing",
    "Pia is clumsy, but putting on her charm makes her nimble.": (
        "Usually: clumsy\nWhen: she puts on her charm -> nimble"
    ),
    "A hot meal revives him.": "When: he eats a hot meal -> revived",
    "Falling in the river leaves him helpless.": "When: he falls in the river -> helpless",
    "Smoke leaves her blind, and after training with the guild she is an expert.": (
        "When: there is smoke -> blind\nWhen: she trains with the guild -> expert"
    ),
}
_ASPECTS = {
    "personality": ("mood", _MOODS),
    "identity": ("role or allegiance", _ROLES),
    "ability": ("strength or skill", _POWERS),
}


def changes_of(aspect: str) -> Topic:
    noun, worked = _ASPECTS.get(aspect, (aspect, _POWERS))
    return Topic(
        f"Read one sentence about a character. Note their usual {noun}, and each event that changes their {noun}. "
        "Use the sentence's own words. If it gives neither, answer Nothing.",
        worked,
    )


def ask(model: BaseChatModel, topic: Topic, question: str, read: Callable[[str], Answer | None]) -> Answer | None:
    """Asks again, more freely, while `read` can make nothing of the reply."""
    messages: list[BaseMessage] = [SystemMessage(topic.task)]
    for sample, answer in topic.worked.items():
        messages += [HumanMessage(sample), AIMessage(answer)]
    messages.append(HumanMessage(question))
    for seed, temperature in enumerate(TEMPERATURES):
        reply = complete(model, messages, max_tokens=64, temperature=temperature, seed=seed)
        if (found := read(re.sub(r'[*`"“”]', "", reply))) is not None:
            return found
    return None
