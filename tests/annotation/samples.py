"""Events with their uninteresting fields filled in."""

from annotation.events import Conditions, Started, Turn

CONDITIONS = Conditions(model="scripted")
STARTED = Started(script={"id": "greyfell", "title": "Death at Greyfell Hall"}, conditions=CONDITIONS, instructor=True)
ODD_TEXT = '=1+1 🕵️ 管家 \x00 \x1b[31m [bold] {x} <|im_end|> <script> "a,b"\r\nc \\ud800 \x85\u2028'


def turn(question="Where were you?", character="marlow", **fields):
    usual = {
        "character_name": character.title(),
        "reply": "In the pantry, sir.",
        "source": "draft",
        "act": "answer",
        "instructor": True,
        "conditions": CONDITIONS,
        "model_calls": 1,
        "first_words_seconds": 0.5,
        "seconds": 1,
    }
    return Turn(question=question, character=character, **usual | fields)


def save(store, *events, automated=True):
    game = store.create_game(STARTED, automated=automated)
    for seq, event in enumerate(events, 1):
        store.append(game, seq, event)
    return game
