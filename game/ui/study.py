"""A participant's way through a study: consent, each game and its questions, the guesses, and the debrief."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

from annotation.studies.progress import Stage
from annotation.studies.questions import SKIPPED, Question
from game.characters.models import Loader
from game.studies.visit import Step, Visit
from game.ui import keys
from game.ui.background import off_thread
from game.ui.confirm import Confirm
from game.ui.consent import ConsentScreen
from game.ui.course import play_through
from game.ui.fields import Options, Scale, Writing
from game.ui.frames import Page
from game.ui.question import QuestionScreen
from game.ui.reading import Reading
from game.ui.text import Words, heading, lines, muted, paragraphs, plain
from runtime.errors import InquestError

if TYPE_CHECKING:
    from game.ui.app import InquestApp


class Notice(Page[None]):
    def __init__(self, title: str, words: Content, *offered: Binding) -> None:
        super().__init__()
        self.banner, self.words, self.offered = heading(title), words, offered

    def body(self) -> ComposeResult:
        yield Reading(Words(self.banner, classes="banner"), Words(self.words))

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[*self.offered, keys.QUIT]]


def offer_to_withdraw(app: InquestApp, visit: Visit) -> None:
    def erased(_: object) -> None:
        app.workers.cancel_group(app, "sitting")
        app.supply.stop()
        app.game = app.withdraw = None
        app.push_screen(Notice("Withdrawn", plain("Your games and answers have been erased.")))

    question = "All your games and answers will be erased for good, and your code will stop working."
    confirm = Confirm("Withdraw?", question, "Erase it all", "Keep it", default=False)
    app.push_screen(confirm, lambda sure: app.attempt(visit.withdraw, erased) if sure else None)


async def take_part(app: InquestApp, code: str) -> None:
    visit = await off_thread(partial(Visit, app.store, code, _loader(app)))
    app.hidden, app.withdraw = visit.hidden, partial(offer_to_withdraw, app, visit)
    await app.push_screen(Notice(visit.title, muted("One moment.")))
    while (step := await off_thread(visit.step)).stage is not Stage.DONE:
        try:
            await _take(app, visit, step)
        except InquestError as error:
            if app.launch.report:
                app.launch.report(str(error))
            # Its own words may name the model, and so the condition. `inquest study preflight` gives them too.
            fault = "The study could not go on just now. Nothing is lost. If it happens again, tell the researcher."
            if not await app.push_screen_wait(Confirm("Something went wrong", fault, "Try again", "Quit")):
                return app.exit(return_code=1)
    await app.push_screen(Notice("Thank you", await off_thread(partial(_debrief, visit)), keys.WITHDRAW))
    return None


def _loader(app: InquestApp) -> Loader:
    """A server's reports tell only the place in its queue, so they need no disguise."""
    load = app.supply.source.load
    return (lambda spec, language, url, _: load(spec, language, url, app.supply.report)) if app.launch.hosted else load


async def _take(app: InquestApp, visit: Visit, step: Step) -> None:
    about = f"Case {step.number} of {visit.games}: {step.case}"
    if step.stage is Stage.CONSENT:
        agree = partial(visit.consent, of_age=True)
        await app.push_screen_wait(ConsentScreen(visit.title, visit.consent_text, step.choices, agree, study=True))
    elif step.stage is Stage.PLAY:
        await play_through(app, await app.supply.seat(visit.game))
    elif question := step.question:
        save = partial(_answer, visit, question)
        await app.push_screen_wait(QuestionScreen("About the case", about, question.ask, _field(question), save))
    else:
        guesses, ask = Options(await off_thread(visit.guesses)), "How do you think its suspects were set up?"
        await app.push_screen_wait(QuestionScreen("Your guess", about, ask, guesses, lambda got: visit.guess(got[0])))


def _field(question: Question) -> Widget:
    if question.kind == "written":
        return Writing("Your answer" if question.required else "Your answer, or Enter to skip")
    if question.kind == "scale":
        return Scale("Press 1 to 5", {1: question.low, 2: "", 3: "", 4: "", 5: question.high})
    labels = {option: option for option in question.options}
    if question.kind == "many":
        return Options(labels, most=max(2, len(labels)))
    return Options(labels if question.required else {SKIPPED: "Skip this question"} | labels)


def _answer(visit: Visit, question: Question, given: Any) -> None:
    visit.answer(question.id, given[0] if question.kind == "one" else given)


def _debrief(visit: Visit) -> Content:
    games, closing = visit.disclose()
    told = (
        lines(
            plain(game.case, "bold"),
            plain(game.description or game.condition),
            muted("You guessed right." if game.guess == game.condition else ""),
        )
        for game in games
    )
    return paragraphs(plain(closing), *told, muted("Keep your code: with it you can withdraw at any time."))
