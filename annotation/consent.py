"""What a player is told before anything is kept."""

NOTICE_VERSION = 1
"""Stored with each answer. Raise it when the notice's meaning changes."""


def notice(location: str, remote_model: str | None) -> str:
    sent = (
        f"Your questions and the conversation go to the outside model {remote_model}, which writes the replies."
        if remote_model
        else "Nothing is sent anywhere."
    )
    return (
        "Inquest keeps your games: what you type, the replies, and your ratings, notes and post-game answers. "
        f"They are saved under a random id, with no name, in {location}\n\n"
        f"{sent}\n\n"
        "You can play either way, and change your answer with `inquest consent yes` or `inquest consent no`.\n\n"
        "May your games be included when this data is exported for research?"
    )
