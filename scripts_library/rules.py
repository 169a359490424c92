"""What a move finds and unlocks. The engine plays by these rules, and the checker proves a case with them."""

from collections.abc import Iterable, Set

from fsm.machine import Machine
from scripts_library.script import Character, Clue, Fact, Script, plain_name

ASKED, ACCUSED, CLUE_SHOWN, SECRET_TOLD = "asked", "accused", "clue_shown", "secret_told"


def shown(clue_id: str) -> str:
    """With the four above, the engine facts that a machine's guard can name."""
    return f"shown:{clue_id}"


def findable(script: Script, place: str, learned: Set[str]) -> list[Clue]:
    here = (clue for clue in script.clues if plain_name(clue.place) == plain_name(place))
    return [clue for clue in here if clue.after is None or clue.after in learned]


def unlockable(character: Character, clues_shown: Set[str], states: Iterable[str]) -> list[Fact]:
    current = {None, *(state.lower() for state in states)}
    return [
        fact
        for fact in character.knows
        if fact.secret and (until := fact.secret.until) and set(until.shown) <= clues_shown and until.state in current
    ]


def machines_of(character: Character) -> tuple[Machine, ...]:
    return character.machines or (_composure(character.name),)


def _composure(name: str) -> Machine:
    states = [
        {"id": "calm", "shown_as": "composed", "acts": "calm"},
        {"id": "defensive", "shown_as": "bristling", "acts": "defensive, sharp"},
        {"id": "afraid", "shown_as": "on edge", "acts": "frightened, stumbling over words"},
        {"id": "warm", "shown_as": "at ease", "acts": "warm and confiding"},
        {"id": "shaken", "shown_as": "shaken", "acts": "shaken, very quiet"},
    ]
    transitions = [
        {"from": "*", "to": "shaken", "fact": SECRET_TOLD},
        {"from": "*", "to": "defensive", "fact": ACCUSED},
        {"from": "*", "to": "defensive", "when": f"Someone insults {name}."},
        {"from": "*", "to": "afraid", "when": f"Someone threatens {name}."},
        {"from": "*", "to": "warm", "when": f"Someone praises or comforts {name}."},
        {"from": ["defensive", "afraid", "shaken"], "to": "calm", "after": 6},
    ]
    return Machine.model_validate(
        {"name": "composure", "states": states, "initial": "calm", "transitions": transitions}
    )
