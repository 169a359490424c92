"""A study from consent to debrief, played by simulated participants: programs, whose ratings mean nothing.

python -m benchmarks.rehearsal --db rehearsal.db --model scripted
"""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from uuid import uuid4

import click

from annotation.consent import Choices
from annotation.events import Rated, Surveyed
from annotation.store import Store
from annotation.studies.enrolment import invite
from annotation.studies.progress import Stage
from annotation.studies.questions import SCALE, Answer, Question
from annotation.studies.registry import OpenStudy, register
from annotation.studies.status import status_lines, status_of
from annotation.studies.template import filled
from game.characters.models import Loader, load_models
from game.engine.game import Game
from game.studies.freezing import check_study, freeze
from game.studies.preflight import fair_questions
from game.studies.visit import Visit
from runtime.errors import InquestError
from runtime.progress import StderrProgress
from runtime.settings import VOICE, keep_libraries_quiet

SIMULATED = "The participants are simulated. Their ratings, answers and guesses are drawn at random, and mean nothing."
COMPLAINTS = {
    "qa": "That did not answer what I asked.",
    "self": "They told me something different earlier.",
    "style": "That does not sound like them.",
    "grounding": "That detail seems to have been made up.",
}


class SimulatedParticipant:
    def __init__(self, visit: Visit, seed: int, turns: int) -> None:
        self.visit, self.chance, self.turns = visit, Random(seed), turns
        self.marker = f"marker{uuid4().hex}"

    def take_part(self) -> None:
        while (step := self.visit.step()).stage is not Stage.DONE:
            match step.stage:
                case Stage.CONSENT:
                    choices = Choices(self.chance.random() < 0.9, self.chance.random() < 0.7, ("Sim Ulated",))
                    self.visit.consent(choices, of_age=True)
                case Stage.PLAY:
                    self.play(self.visit.game())
                case Stage.QUESTIONS:
                    assert step.question
                    self.visit.answer(step.question.id, self.answer(step.question))
                case Stage.GUESS:
                    self.visit.guess(self.chance.choice(list(self.visit.guesses())))
        self.visit.disclose()

    def play(self, game: Game) -> None:
        game.pace = 0  # nobody is watching
        for who, question in self.chance.choices(fair_questions(game.script), k=self.turns):
            game.ask(who, question)
            game.rate(self.rating(max(game.state.turns)))
        game.note(f"I am Sim Ulated, a simulated participant. {self.marker}")
        game.accuse(self.chance.choice(game.script.characters).id)
        game.reveal()
        for who in sorted({turn.character for turn in game.state.turns.values()}):
            game.answer_survey(Surveyed(character=who, overall=self.chance.choice(SCALE), worked="Simulated."))
        game.finish()

    def rating(self, turn: int) -> Rated:
        helpfulness = self.chance.choice(SCALE)
        if helpfulness > 2:
            return Rated(turn=turn, rating="like", helpfulness=helpfulness)
        reason, comment = self.chance.choice(list(COMPLAINTS.items()))
        return Rated(turn=turn, rating="dislike", helpfulness=helpfulness, reasons=(reason,), comment=comment)

    def answer(self, question: Question) -> Answer:
        if question.kind == "written":
            return f"A simulated answer. {self.marker}"
        chosen = self.chance.choice(question.options or SCALE)
        return [chosen] if question.kind == "many" else chosen


def open_rehearsal(store: Store, template: str, scripts: tuple[str, ...], model: str) -> OpenStudy:
    with TemporaryDirectory() as folder:
        file = Path(folder) / "rehearsal.yaml"
        file.write_text(filled(template, "rehearsal", scripts, model) + "simulated: true\n", "utf-8")
        study = freeze(check_study(file), StderrProgress())
    register(store, study)
    return study


def rehearse(store: Store, study: OpenStudy, participants: int, turns: int, load: Loader = load_models) -> list[str]:
    """The lines of the result. The first participant withdraws once all have played."""
    people = []
    for number, code in enumerate(invite(store, study, participants), 1):
        click.echo(f"Simulated participant {number} of {participants}", err=True)
        people.append(SimulatedParticipant(Visit(store, code, load), number, turns))
        people[-1].take_part()
    before = occurrences(store, people[0].marker)
    erased = people[0].visit.withdraw()
    after = occurrences(store, people[0].marker)
    if after or not before:
        raise InquestError(f"The marker appears {before} times before the withdrawal, and {after} after it.")
    withdrawal = (
        f"One withdrew, and {erased.games} of the games went with them. A marker that they typed was in the bytes of "
        f"the store's files {before} times before, and {after} times after."
    )
    return [SIMULATED, "", *status_lines(status_of(store, study)), "", withdrawal]


def occurrences(store: Store, marker: str) -> int:
    path = Path(store.location)
    return sum(file.read_bytes().count(marker.encode()) for file in path.parent.glob(f"{path.name}*"))


@click.command(help=__doc__)
@click.option("--db", type=Path, required=True, help="A new SQLite file, which is kept for `inquest report`.")
@click.option("--model", default=VOICE, show_default=True)
@click.option("--template", type=click.Choice(["on-off", "paper"]), default="on-off", show_default=True)
@click.option("--script", "scripts", multiple=True, default=("good-seeing", "tuppenny-bridge"), show_default=True)
@click.option("--participants", type=click.IntRange(2), default=12, show_default=True)
@click.option("--turns", type=click.IntRange(1), default=4, show_default=True, help="In each game.")
def main(db: Path, model: str, template: str, scripts: tuple[str, ...], participants: int, turns: int) -> None:
    keep_libraries_quiet()
    if db.exists():
        raise click.ClickException(f"{db} exists, and simulated games must not mix with real ones. Name a new file.")
    try:
        with Store(str(db)) as store:
            click.echo("\n".join(rehearse(store, open_rehearsal(store, template, scripts, model), participants, turns)))
    except InquestError as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
