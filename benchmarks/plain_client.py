"""The thing to beat: a chat client on llama.cpp, with each sheet cached and one unchecked call a reply."""

import secrets

import xllamacpp

from benchmarks.to_gguf import write_gguf
from game.characters.drafter import MAX_TOKENS, TEMPERATURE
from game.characters.prompts import baseline_sheet
from runtime.download import fetch
from runtime.settings import CHAT_MODEL, cache_dir
from scripts_library.script import Script

SLOT_TOKENS = 4096


class PlainClient:
    def __init__(self, script: Script) -> None:
        weights = cache_dir() / "plain-client-q4_0.gguf"
        if not weights.exists():
            weights.parent.mkdir(parents=True, exist_ok=True)
            write_gguf(fetch(CHAT_MODEL, lambda done, total: None), weights)
        params = xllamacpp.CommonParams()
        params.model.path = str(weights)
        params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [secrets.token_urlsafe()]
        params.n_parallel = len(script.characters)  # a slot, and so a cache, for each
        params.n_ctx = SLOT_TOKENS * params.n_parallel
        params.cache_ram_mib, params.verbosity = 0, -1
        self.server = xllamacpp.Server(params)
        self.talks = {who.id: [{"role": "system", "content": baseline_sheet(script, who)}] for who in script.characters}
        for who, talk in self.talks.items():
            self._call(who, [*talk, {"role": "user", "content": "Hello."}], 1)

    def ask(self, who: str, text: str) -> str:
        talk = self.talks[who]
        talk.append({"role": "user", "content": text})
        talk.append({"role": "assistant", "content": self._call(who, talk, MAX_TOKENS)})
        return talk[-1]["content"]

    def _call(self, who: str, messages: list[dict[str, str]], max_tokens: int) -> str:
        request = {"messages": messages, "max_tokens": max_tokens, "temperature": TEMPERATURE, "seed": len(messages)}
        answer = self.server.handle_chat_completions(request | {"id_slot": list(self.talks).index(who)})
        return str(answer["choices"][0]["message"]["content"])
