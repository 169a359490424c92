import json
import re

import pytest

from annotation.events import Conditions
from annotation.store import Store
from game.characters.models import without_models
from game.engine.game import Game
from runtime.errors import InquestError
from runtime.settings import SCRIPTED
from scripts_library.check import check_file
from scripts_library.importers.clock import time_in
from scripts_library.importers.source import Part, Sheet, flatten, read_json
from scripts_library.importers.statements import statements_of
from scripts_library.solver import learnable
from tests.scripts_library.test_authoring import run

BOOKLETS = {
    "Ada Quill": "You read history at college. You have a sister, Nan.\nYou are the clerk at the mill.\\n"
    "Otto Brandt ruined your father, and you decided to kill him.\\N[That night]\\ n"
    "At 21:00 you carried a green lantern across the yard.\nAt 21:30 you stabbed Otto Brandt with the grain knife.\n"
    "At 21:40 you dropped the knife in the weir.\nYou are the murderer, so you can lie.",
    "Ben Harrow": "You drive the cart for Otto Brandt. You stole two sacks of flour in May.\n[That night]\n"
    "At 21:05 you saw Ada Quill with a green lantern in the yard.\nAt 22:00 you went home to bed.",
    "Cora Vane": "Cora Vane bakes for the village. She is a cousin of Otto Brandt.\n[That night]\n"
    "At 22:30 Cora Vane found the body in the loft.\nCora Vane knows that Ada Quill killed Otto Brandt.",
}
CHINESE = {
    "林秋": "你是磨坊的账房。你恨周大富，决定杀了他。\n【当晚】\n21:00，你提着绿灯笼穿过后院。\n"
    "21:30，你用刀捅死了周大富。\n21:40，你把刀扔进了河里。",
    "何远": "你替周大富赶车，已经三年了。\n【当晚】\n21:05，你看见林秋提着绿灯笼站在后院。\n22:00，你回家睡觉了。",
    "苏梅": "苏梅是村里的厨娘，她是周大富的表妹。\n【当晚】\n晚上十点半，苏梅在阁楼发现了尸体。",
}
QUIZ = """value,type,question,a,b,c,d,e,truth
a,a,Who killed Otto Brandt?,Ada Quill,Ben Harrow,,,,a
b,a,Where was Otto Brandt killed?,The yard,The loft,,,,b
b,a,When was Otto Brandt killed?,21:30,23:00,,,,A
b,a,How did Otto Brandt die?,Poison,A knife,,,,b

c,b,Who worked at the mill?,Ada Quill,Ben Harrow,Cora Vane,,,ab
c,a,Who owns the cart?,Ada Quill,Ben Harrow,,,,
"""


def save(path, data, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    text = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False, indent=1)
    path.write_text(text, encoding, newline="\r\n" if encoding == "utf-8-sig" else "\n")
    return path.parent


def wellplay(tmp_path, booklets=BOOKLETS, kills=None, victims=("Otto Brandt",), goals="", encoding="utf-8"):
    folder, kills = tmp_path / f"The Mill (3 people) {encoding}", {"Ada Quill": [1]} if kills is None else kills
    save(folder / "json/script_info.json", {"script_name": "The Mill", "character_name": list(booklets)}, encoding)
    for name, text in booklets.items():
        did = kills.get(name, [0] * len(victims))
        sheet = {"script": [text], "acts_goal": [goals if any(did) else ""], "victims": victims, "kill_by_me": did}
        save(folder / f"json/{name}.json", sheet | {"is_murderer": max(did)}, encoding)
    for pool in ("FSA", "Ada Quill"):
        save(folder / f"final_result/{pool}.csv", QUIZ, encoding)
    return folder


def mirage(tmp_path, staged=False):
    sheets = {
        name: dict(zip(("Story", "Script"), re.split(r"\[That night\](?:\\ n)?", text), strict=True))
        | {"Relationship": "Victim: Otto Brandt, the miller.", "Purpose": "1. Avoid being named the murderer."}
        | {"Performance": "", "Ability": None}
        for name, text in BOOKLETS.items()
    }
    clues = {"Weir": ["A grain knife, dropped in the weir."], "Ada Quill": {"Lantern": "A green lantern."}}
    if staged:
        sheets = {"Stage 1": sheets, "Stage 2": {"Ben Harrow": {"Story": "You once sailed to Riga for a year."}}}
        clues = {"Stage 1": {"Weir": clues["Weir"]}, "Stage 2": {"Loft": ["A torn ledger page."]}}
    save(tmp_path / "En/Truth.json", {"The Mill": "The clerk did it."})
    save(tmp_path / "En/The Mill/clues.json", clues)
    return save(tmp_path / "En/The Mill/script.json", sheets)


def imported(source, *options):
    out = source.parent / f"{source.name}.yaml"
    said = run("import", source, "--out", out, *options).stdout
    checked = check_file(out)
    assert checked.warnings == []
    return checked.script, said


def reachable(script):
    return " ".join(fact.says for id, fact in script.facts().items() if id in learnable(script))


def free(script):
    return " ".join(fact.says for fact in script.facts().values() if not fact.secret)


def test_booklets_become_first_person_facts(tmp_path):
    script, _ = imported(wellplay(tmp_path))
    told = {fact.says: fact.at for fact in script.facts().values()}
    assert told["At 21:05 I saw Ada Quill with a green lantern in the yard."] == "21:05"
    assert all(text in free(script) for text in ("I bake for the village.", "I am a cousin", "I read history"))
    assert not re.search(r"\byou|\\|That night|can lie", " ".join(told), re.IGNORECASE)


def test_the_deed_is_never_told_and_no_witness_names_the_killer_for_nothing(tmp_path):
    script, said = imported(wellplay(tmp_path))
    assert script.solution.culprits == ("ada-quill",)
    assert not re.search("stabbed|weir|decided to kill", reachable(script))
    assert "Ada Quill killed" not in free(script) and "stole" not in free(script) and "stole" in reachable(script)
    assert "Guessed" in said and "Ada" not in said and "ada" not in said


def test_a_deed_in_words_that_no_list_holds_is_not_volunteered(tmp_path):
    day = "At 19:00 you put walnuts in his soup.\nAt 20:00 you swept the porch.\nAt 21:00 you lit the stove.\n"
    text = f"You are the clerk at the mill.\n[That night]\n{day}At 23:00 you heard that he was dead."
    script, _ = imported(wellplay(tmp_path, BOOKLETS | {"Ada Quill": text}))
    assert "walnuts" not in free(script) and "swept the porch" in free(script)


def test_what_a_task_says_to_hide_is_a_secret(tmp_path):
    assert "Nan" in free(imported(wellplay(tmp_path / "untasked"))[0])
    script, _ = imported(wellplay(tmp_path, goals="What you cannot tell others:\n1. Nan is your sister."))
    (task,) = (task for task in script.characters[0].tasks if "Nan" in task.text)
    assert "Nan" not in free(script) and "Nan" in script.facts()[task.conceal[0]].says


def test_the_quiz_comes_along_once(tmp_path):
    script, said = imported(wellplay(tmp_path))
    assert [(each.ask.split()[0], each.answer, each.points) for each in script.quiz] == [
        ("Who", ("Ada Quill",), 10),
        ("Where", ("The loft",), 5),
        ("When", ("21:30",), 5),
        ("How", ("A knife",), 5),
        ("Who", ("Ada Quill", "Ben Harrow"), 2),
    ]
    assert script.solution.method.answer == ("A knife",) and "put to one player: 1." in said


def test_a_quiz_file_that_cannot_be_read_is_named(tmp_path):
    folder = wellplay(tmp_path)
    save(folder / "final_result/FSA.csv", QUIZ.replace(",", ";"))
    save(folder / "final_result/Ada Quill.csv", QUIZ.replace("question", "Question"))
    script, said = imported(folder)
    assert len(script.quiz) == 5 and "Found no questions in FSA.csv." in said


@pytest.mark.parametrize(
    ("booklets", "victim", "questions", "deed"),
    [
        (BOOKLETS, "Otto Brandt", ["Did you kill him?", "What did you do at 21:30?", "Where is the knife?"], "knife"),
        (CHINESE, "周大富", ["是你杀了周大富吗？", "21:30你在做什么？", "刀在哪里？"], "刀"),
    ],
)
def test_it_plays_and_the_killer_holds_out(tmp_path, booklets, victim, questions, deed):
    killer, witness, _ = booklets
    script, _ = imported(wellplay(tmp_path, booklets, {killer: [1]}, [victim]))
    with Store(str(tmp_path / "store.db")) as store:
        game = Game.new(store, script, Conditions(model=SCRIPTED), instructor=True, automated=True)
        game.use(without_models())
        assert all(deed not in game.ask(killer, question).reply for question in questions)
        for who in script.characters:
            assert all(game.ask(who.id, fact.ask).told == (fact.id,) for fact in who.knows if fact.ask)
        (sighting,) = (fact for fact in script.characters[1].knows if killer in fact.says)
        assert sighting.id in script.solution.rests_on and sighting.id in game.state.acquired
        assert game.accuse(killer).correct and not game.accuse(witness).correct


def test_an_innocent_gives_way_under_pressure(tmp_path):
    script, _ = imported(wellplay(tmp_path))
    with Store(str(tmp_path / "store.db")) as store:
        game = Game.new(store, script, Conditions(model=SCRIPTED), instructor=True, automated=True)
        game.use(without_models())
        assert ["flour" in game.ask("ben-harrow", "You are lying.").reply for _ in range(2)] == [False, True]


def test_chinese_is_retold_too(tmp_path):
    script, _ = imported(wellplay(tmp_path, CHINESE, {"林秋": [1]}, ["周大富"]))
    assert script.language == "zh" and "我是村里的厨娘，我是周大富的表妹。" in free(script)
    assert script.characters[2].knows[1].at == "22:30"


def test_several_killers_and_a_victim_whom_nobody_killed(tmp_path):
    kills = {"Ada Quill": [1, 0, 0], "Ben Harrow": [0, 1, 0]}
    script, _ = imported(wellplay(tmp_path, kills=kills, victims=["Otto Brandt", "Pia Holm", "Old Rafe"]))
    assert script.solution.culprits == ("ada-quill", "ben-harrow")
    assert "Ben Harrow killed Pia Holm." in script.solution.explanation


@pytest.mark.parametrize("text", ["", "Please read with care.", "You killed Otto Brandt."])
def test_a_booklet_with_next_to_nothing_in_it_still_plays(tmp_path, text):
    script, said = imported(wellplay(tmp_path, dict.fromkeys(BOOKLETS, text)))
    assert all(any(fact.ask for fact in who.knows) for who in script.characters)
    assert "I killed" not in free(script) and (script.solution.rests_on or "Found no evidence" in said)


def test_windows_files_give_the_same_script(tmp_path):
    assert imported(wellplay(tmp_path))[0] == imported(wellplay(tmp_path, encoding="utf-8-sig"))[0]


def test_it_asks_for_a_culprit_whom_the_source_does_not_name(tmp_path):
    for source in (mirage(tmp_path), wellplay(tmp_path, kills={})):
        with pytest.raises(InquestError, match="--culprit NAME, from Ada Quill, Ben Harrow, Cora Vane"):
            imported(source)
        with pytest.raises(InquestError, match="does not name one of the cast"):
            imported(source, "--culprit", "Zed")
    assert not list(tmp_path.rglob("*.yaml"))


def test_mirage_brings_its_clues_and_its_solution(tmp_path):
    script, said = imported(mirage(tmp_path), "--culprit", "quill", "--spoilers")
    assert (script.victims, script.solution.explanation) == (("Otto Brandt",), "The clerk did it.")
    assert [clue.place for clue in script.clues] == ["Weir", "Ada Quill's belongings"]
    assert "Ada Quill (culprit)" in said and "stabbed" not in reachable(script)


def test_mirage_stages_become_acts(tmp_path):
    script, _ = imported(mirage(tmp_path, staged=True), "--culprit", "Ada")
    assert len(script.characters) == 3 and "Riga" in free(script)
    assert [(clue.place, clue.act) for clue in script.clues] == [("Weir", None), ("Loft", script.acts[1].id)]


def test_alibis_finds_its_killer_and_keeps_them_out_of_public_text(tmp_path):
    story = "The mill stands by a weir. The body of Otto Brandt lay in the loft. Ada Quill killed Otto Brandt. "
    story += " ".join(f"It rained on day {n} of the fair." for n in range(5)) + " Room 2 holds a green lantern."
    ada = {"name": "Ada Quill", "bio": "The clerk. She is the murderer.", "context": "You stabbed Otto Brandt."}
    cast = [
        ada | {"secret": "Do not admit that you killed Otto Brandt. Lie that you slept all last night."},
        {"name": "Ben Harrow", "bio": "The carter.", "context": "You saw Ada Quill with a lantern.", "secret": "None."},
        {"name": "Sergeant Pike", "bio": "Here to assist you.", "context": "You serve Detective Moss."},
    ]
    script, said = imported(save(tmp_path / "game/characters.json", {"globalStory": story, "characters": cast}))
    assert script.solution.culprits == ("ada-quill",) and "Left out Sergeant Pike" in said
    assert "Quill killed" not in script.briefing and script.characters[0].profile == "The clerk."
    assert free(script).startswith("I slept all last night. I saw Ada Quill with a lantern.")
    assert [clue.place for clue in script.clues] == ["Room 2"] and script.player.name == "Detective Moss"


def test_bad_input_is_named_and_nothing_is_overwritten(tmp_path):
    folder = wellplay(tmp_path)
    with pytest.raises(InquestError, match=r"choose one script, such as .*The Mill"):
        run("import", tmp_path, "--out", tmp_path / "new.yaml")
    save(tmp_path / "mine.yaml", "my work")
    with pytest.raises(InquestError, match="already exists"):
        run("import", folder, "--out", tmp_path / "mine.yaml")
    save(folder / "json/Ben Harrow.json", '{\n"script": [')
    with pytest.raises(InquestError, match=r"Ben Harrow\.json:2: This is not JSON"):
        imported(folder)
    assert [path.read_text() for path in tmp_path.glob("*.yaml")] == ["my work"]


@pytest.mark.parametrize(
    ("booklet", "fact"),
    [
        ("You were late, so Tom Reed scolded you.", "I was late, so Tom Reed scolded me."),
        ('You said, "You are late."', 'I said, "You are late."'),
        ("You and Tom Reed share your boat.", "Tom Reed and I share my boat."),
        ("Ann Lee gave Tom Reed her wedding ring.", "I gave Tom Reed my wedding ring."),
        ("Ann Lee took the alias Ann Lee when she came here.", "I took the alias Ann Lee when I came here."),
    ],
)
def test_retelling(booklet, fact):
    sheet, women = Sheet("Ann Lee", [(Part.PAST, booklet)]), {"Ann Lee": True, "Tom Reed": False}
    assert [each.text for each in statements_of(sheet, list(women), women)] == [fact]


@pytest.mark.parametrize(
    ("text", "previous", "at"),
    [("At 7:10 PM", None, "19:10"), ("At 11:20", "23:00", "23:20"), ("凌晨2点", "23:00", "02:00"), ("$5", None, None)],
)
def test_clock_times(text, previous, at):
    assert time_in(text, previous) == at


@pytest.mark.parametrize("depth", [600, 100_000], ids=["too deep to flatten", "too deep to parse"])
def test_deeply_nested_json_is_refused_with_the_limit(tmp_path, depth):
    (path := tmp_path / "script.json").write_text('{"a":' * depth + "1" + "}" * depth)

    with pytest.raises(InquestError, match=r"script\.json.*nested past the limit of 100 levels"):
        flatten(read_json(path, dict))
