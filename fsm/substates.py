"""Finer labels that grow under the reserved state "other". It takes a capable chat model."""

from collections.abc import Sequence

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage

from fsm.machine import OTHER, Machine
from fsm.position import Step
from runtime.chat.calls import complete
from runtime.text import one_line

MAX_SUBSTATES = 12
MAX_LABEL_WORDS = 6
RECENT_ACTIONS = 6


def refine(machine: Machine, step: Step, actions: Sequence[str], model: BaseChatModel) -> Step:
    """In "other", picks the label that fits the latest actions, or adds one. Elsewhere it costs no call."""
    position = step.position
    if position.state != OTHER or (position.substate and not step.fired):
        return step
    character = machine.character or "The character"
    prompt = [
        "What has just happened:",
        *(f"- {one_line(action)}" for action in actions[-RECENT_ACTIONS:]),
        f"{character} is now none of these: {', '.join(id for id in machine.state_ids if id != OTHER)}.",
        *([f"Reuse one of these labels if it fits: {'; '.join(position.substates)}."] if position.substates else []),
        f"Name the state that {character} is in, in at most {MAX_LABEL_WORDS} words. Reply with the label alone.",
    ]
    reply = complete(model, [HumanMessage("\n".join(prompt))], max_tokens=24, temperature=0.0)
    label = one_line(reply.partition("\n")[0]).strip("\"'*. ").lower()
    if not 0 < len(label.split()) <= MAX_LABEL_WORDS or label in machine.state_ids:
        return step
    # The label used longest ago gives way.
    grown = (*(known for known in position.substates if known != label), label)[-MAX_SUBSTATES:]
    return step.model_copy(update={"position": position.model_copy(update={"substate": label, "substates": grown})})
