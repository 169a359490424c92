"""Turns "I know" into "this old woman knows", with the grammar to match."""

import re

FIRST_PERSON = re.compile(r"\b(I|[Mm]e|[Mm]y|[Mm]yself|(?<!the )(?<!a )[Mm]ine)\b|我(?!们)")

_ADVERBS = r"(?:(?:\w+ly(?<!\brely)(?<!pply)(?<!reply)(?<!\bfly)|never|always|often|only|just|still|also|even|ever|"
_ADVERBS += (
    r"rather|quite|almost|seldom|sometimes|once|then|too|first|last|now|neither|hardly|alone|already|later|half),? )*"
)
# "Tom and I have" is plural, but not "Tom left, and I have" or "and I am".
_LONE_I = r"(?:(?<!\w and )\bI|\bI(?= am\b))"
_SUBJECT = re.compile(rf"{_LONE_I} {'(' + _ADVERBS + ')'}([a-z]+(?:['’]t)?)(?:( n?or | and )([a-z]+)\b)?")
_ASKING = re.compile(r"\b(am|have|haven['’]t|do|don['’]t|aren['’]t) I\b", re.IGNORECASE)
_INVERTED = re.compile(
    r"\b(is|has|does|did|was|had|can|could|would|should|shall|will|may|might|must|wo)(n?['’]t)? $", re.IGNORECASE
)
_NO_VERB = re.compile(
    r"my|your|his|her|its|our|their|s?he|it|we|you|they|th(is|at|ose|ese|en|ere)|so|if|when|what|no|nobody|nothing|"
    r"all|some\w*|every\w*|never|always|often|only|just|still|also|even|now|yet|\w+ly|\w+[^s]s"
)
_CONTRACTED = {"m": "is", "ve": "has", "ll": "will", "d": "would"}
_IRREGULAR = {
    "am": "is", "have": "has", "do": "does", "go": "goes", "don't": "doesn't", "haven't": "hasn't", "aren't": "isn't",
}  # fmt: skip
_UNCHANGED = frozenset(
    (
        "was were had did can cannot could would should shall will may might must ought ate awoke bade beat became "
        "began bent bit blew bore bought bound broke brought built burnt came caught chose clung crept cut dealt "
        "drank drew dreamt drove dug fed fell felt fled flew flung forbade forgave forgot fought found froze gave got "
        "grew heard held hid hit hung hurt kept knelt knew laid lay leant learnt led left lent let lit lost made "
        "meant met mistook overheard overslept paid put quit ran rang read rode rose said sang sank sat saw sent set "
        "shook shot shut slept slid smelt sold sought spent spilt split spoke sprang spun stole stood strode struck "
        "stuck swam swept swore swung taught thought threw told took tore understood went wept withdrew woke won wore "
        "wound wrote and or for to in at myself the a an not"
    ).split()
)
_PRESENT_IN_ED = frozenset({"need", "feed", "proceed", "succeed", "heed", "bleed", "breed"})


def in_third_person(text: str, name: str) -> str:
    if FIRST_PERSON.search(name):  # such as "我老头子": keep the name itself out of the rewriting
        return name.join(in_third_person(part, "\0").replace("\0", name) for part in text.split(name))
    text = re.sub(r"\bI['’]d(?= (?:\w+ly |never |just )?(?:been|seen|gone|done|had|better|\w+[^e]ed)\b)", "I had", text)
    text = re.sub(r"\bI['’](m|ve|ll|d)\b", lambda found: f"\1 {_CONTRACTED[found[1]]}", text)
    text = _ASKING.sub(_turn_question, text)
    text = _SUBJECT.sub(_turn_statement, text)
    text = re.sub(r"\bI myself\b|\bI\b|\b[Mm](?:e|yself)\b|我(?!们)", "\1", text)
    text = FIRST_PERSON.sub("\1's", text)
    opening = name[0].upper() + name[1:]
    text = re.sub(r"(^|[.!?]\s+)\x01", lambda found: found[1] + opening, text)
    return text.replace("\1", name)


def _turn_question(found: re.Match[str]) -> str:
    verb = _conjugate(found[1].lower())
    return f"{verb.capitalize() if found[1][0].isupper() else verb} \1"


def _turn_statement(found: re.Match[str]) -> str:
    if _INVERTED.search(found.string, 0, found.start()):
        return found[0]
    adverbs, verb, joint, second = found.groups("")
    changed = _conjugate(verb)
    shares_subject = second and changed != verb and not _NO_VERB.fullmatch(second)
    return f"\1 {adverbs}{changed}{joint}{_conjugate(second) if shares_subject else second}"


def _conjugate(verb: str) -> str:
    plain = verb.replace("’", "'")
    if plain in _IRREGULAR:
        return _IRREGULAR[plain]
    if verb in _UNCHANGED or plain.endswith("'t") or (verb.endswith("ed") and verb not in _PRESENT_IN_ED):
        return verb
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if re.search("(s|sh|ch|x|z)$", verb) else f"{verb}s"
