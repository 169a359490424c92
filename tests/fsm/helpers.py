from fsm.machine import Machine
from fsm.stepping import Action, step

ACCUSED, THREATENED, COMFORTED = (f"Someone {verb} Edith Marlow." for verb in ("accuses", "threatens", "comforts"))


class Scores:
    """Holds a guard that the narration quotes, or as surely as it is told to."""

    def __init__(self, scores=None):
        self.scores = scores or {}
        self.batches = []

    def ask(self, questions):
        self.batches.append(list(questions))
        return [self.scores.get(guard, 0.98 if guard in narration else 0.02) for narration, guard in questions]


def composure(*transitions, **keys):
    usual = [
        {"from": "calm", "to": "uneasy", "when": ACCUSED},
        {"from": ["calm", "uneasy"], "to": "shaken", "when": THREATENED},
        {"from": "*", "to": "calm", "when": COMFORTED},
    ]
    base = {"name": "composure", "character": "Edith Marlow", "states": ["calm", "uneasy", "shaken"], "initial": "calm"}
    return Machine.model_validate(base | {"transitions": transitions or usual} | keys)


def walk(machine, *actions, scores=None, **options):
    steps = []
    for action in actions:
        positions = {machine.name: steps[-1].position} if steps else {}
        action = Action(action) if isinstance(action, str) else action
        steps.append(step([machine], positions, action, Scores(scores), **options)[machine.name])
    return steps


def states(*args, **options):
    return [taken.state for taken in walk(*args, **options)]
