"""Which of a Hub model's files are needed, and whether the Hub client's own cache holds them all."""

import json
import re
from pathlib import Path

_ESSENTIAL = re.compile(
    r"(\d+_\w+/)?(config\.json|model(-\d+-of-\d+)?\.safetensors)|chat_template\.(jinja|json)"
    r"|(model\.safetensors\.index|tokenizer|tokenizer_config|modules|sentence_bert_config)\.json"
)
_VOCABULARY = re.compile(r"tokenizer\.json|vocab\.(txt|json)|(tokenizer|spm|spiece|sentencepiece\.bpe)\.model")
_HELPFUL = re.compile(
    r"merges\.txt|(generation_config|special_tokens_map|added_tokens|config_sentence_transformers)\.json"
)


def is_wanted(file: str) -> bool:
    return any(kind.fullmatch(file) for kind in (_ESSENTIAL, _VOCABULARY, _HELPFUL))


def in_hub_cache(name: str) -> Path | None:
    from huggingface_hub import constants

    repository = Path(constants.HF_HUB_CACHE) / f"models--{name.replace('/', '--')}"
    try:
        revision = (repository / "refs" / "main").read_text("utf-8").strip()
        folder = repository / "snapshots" / revision
        needed = {"config.json", "tokenizer_config.json"}
        if (listing := repository / "trees" / f"{revision}.json").exists():
            needed |= set(filter(_ESSENTIAL.fullmatch, json.loads(listing.read_bytes())["files"]))
        if (index := folder / "model.safetensors.index.json").exists():
            needed |= set(json.loads(index.read_bytes())["weight_map"].values())
        else:
            needed.add("model.safetensors")
        if (modules := folder / "modules.json").exists():
            paths = (module["path"] for module in json.loads(modules.read_bytes()))
            needed |= {f"{path}/config.json" for path in paths if path and not path.endswith("Normalize")}
        has_vocabulary = any(_VOCABULARY.fullmatch(path.name) for path in folder.iterdir())
    except (OSError, ValueError, KeyError):
        return None
    return folder if has_vocabulary and all((folder / file).is_file() for file in needed) else None
