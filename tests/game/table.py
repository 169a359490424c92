"""A small case on fake models."""

from pathlib import Path

from annotation.events import Conditions
from game.characters.models import Models
from game.engine.game import Game
from instructor.retrieval import words_in
from runtime.embeddings import SpellingEmbeddings
from scripts_library.library import load_script
from tests.fakes import CONTRADICTS, ENTAILS, NEUTRAL, RuleEntailer

GREYFELL = Path(__file__).parents[1] / "data" / "greyfell.yaml"
HARBOUR = GREYFELL.with_name("harbour.yaml")
SECRET_WORDS = ("cross the garden", "sherry", "doubled", " gin")


def common_sense(pair):
    """Stands in for the classifier: "myself" is a lie, "dragon" an invention, and shared words mean relevance."""
    asked = pair.hypothesis.rpartition("Q: ")[2].lower()
    said = pair.hypothesis.rpartition("A: ")[2].lower()
    shared = words_in(pair.premise) - {"ashby", "lord"}
    match pair.job:
        case "intent":
            return CONTRADICTS if "you killed" in asked else NEUTRAL if "poor soul" in asked else ENTAILS
        case "broad":
            return ENTAILS if "everything" in asked else NEUTRAL
        case "answers":
            return ENTAILS if shared & words_in(asked) else NEUTRAL
        case "tells":
            return ENTAILS if shared & words_in(said) else NEUTRAL
        case "support" | "self":
            return CONTRADICTS if "myself" in said else NEUTRAL if "dragon" in said else ENTAILS
        case "secret":
            return ENTAILS if any(word in said and word in pair.premise for word in SECRET_WORDS) else NEUTRAL
        case "guard":
            return ENTAILS if "poor soul" in pair.premise and "comforts" in pair.hypothesis else NEUTRAL
    return ENTAILS


def seat(game, chat=None):
    game.use(Models("fake" if chat else "scripted", chat, SpellingEmbeddings(), RuleEntailer(common_sense)))
    return game


def new_game(store, chat=None, *, instructor=True, **conditions):
    conditions = Conditions(model="fake" if chat else "scripted", **conditions)
    return seat(Game.new(store, load_script(GREYFELL), conditions, instructor=instructor, automated=False), chat)


def harbour(store, chat=None, *, role=None, **conditions):
    """A case with acts, roles, confrontations and a quiz."""
    conditions = Conditions(model="fake" if chat else "scripted", **conditions)
    return seat(Game.new(store, load_script(HARBOUR), conditions, instructor=True, automated=False, role=role), chat)


def break_the_cooks_story(game, **where):
    game.search("kitchen")
    game.show("ash", "nan", **where)
    return game.confront("nan", "nan-pub", "ash", **where)
