import pytest

from runtime.chat.reasoning import without_reasoning


@pytest.mark.parametrize(
    ("reply", "speech"),
    [
        ("<think>I did it.</think>\n\nNo, sir.", "No, sir."),
        ("I did it.</think>No, sir.", "No, sir."),
        ("No, sir. <THINKING>I did it.", "No, sir."),
        ("No, <think>I did it.</think>sir.<think>Phew.</think>", "No, sir."),
        ("<think>I <think>did</think> it.</think>No, sir.", "No, sir."),
        ("[THINK]I did it.[/THINK]No, sir.", "No, sir."),
        ("<|channel|>analysis<|message|>I did it.<|end|><|channel|>final<|message|>No, sir.", "No, sir."),
        ("<think>I did it.", ""),
        ("I think 2 < 3 [sighs] <b>sir</b>.", "I think 2 < 3 [sighs] <b>sir</b>."),
    ],
)
def test_only_speech_is_kept(reply, speech):
    assert without_reasoning(reply) == speech
