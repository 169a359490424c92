"""The forms that a caller's inputs and outputs take: finding the speech in them, and asking in kind for a revision."""

import json
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, convert_to_messages
from langchain_core.prompt_values import PromptValue

from instructor.loop import Revision
from runtime.errors import InquestError

_INPUT_KEYS = ("messages", "input", "question")


def revision_turns(revision: Revision) -> list[dict[str, str]]:
    """What to add to a conversation to have its last reply written again."""
    note = (
        f"(Out of character: that reply has a fault. {revision.instructions} "
        "Give the reply again in character, changing only what is at fault. Do not mention this note.)"
    )
    return [{"role": "assistant", "content": revision.refused}, {"role": "user", "content": note}]


def is_json(text: str) -> bool:
    try:
        return isinstance(json.loads(text.strip().strip("`").removeprefix("json")), dict | list)
    except (ValueError, RecursionError):
        return False


def speech_in(output: Any) -> str:
    """Empty for a tool call, structured output, or anything else that is not a character's words."""
    if isinstance(output, dict) and output.get("role") == "assistant" and "content" in output:
        output = convert_to_messages([output])[0]
    if isinstance(output, AIMessage):
        return "" if output.tool_calls or output.invalid_tool_calls else str(output.text)
    return output if isinstance(output, str) else ""


def _input_key(given: dict[str, Any]) -> str:
    if keys := [key for key in _INPUT_KEYS if key in given] or (list(given) if len(given) == 1 else []):
        return keys[0]
    raise InquestError(f"The input does not show what was said. Fix: name that key one of {', '.join(_INPUT_KEYS)}.")


def messages_in(given: Any) -> list[BaseMessage]:
    if isinstance(given, dict):
        return [
            *messages_in(given.get("history") or given.get("chat_history") or ()),
            *messages_in(given[_input_key(given)]),
        ]
    return [HumanMessage(given)] if isinstance(given, str) else convert_to_messages(given)


def with_revision(given: Any, revision: Revision) -> Any:
    """The input with the request for a revision added, in the form that it came in."""
    turns = revision_turns(revision)
    if isinstance(given, dict):
        return given | {_input_key(given): with_revision(given[_input_key(given)], revision)}
    if isinstance(given, str):
        return f'{given}\n\nYou replied: "{revision.refused}"\n{turns[-1]["content"]}'
    earlier = given.to_messages() if isinstance(given, PromptValue) else list(given)
    if earlier and isinstance(earlier[-1], tuple):
        return [*earlier, *((turn["role"], turn["content"]) for turn in turns)]
    return [*earlier, *(turns if earlier and isinstance(earlier[-1], dict) else convert_to_messages(turns))]
