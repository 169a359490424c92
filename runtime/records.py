"""What the records that users write as JSON, such as moves and judge cases, have in common."""

from typing import Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from runtime.text import clean

CLEANED = BeforeValidator(lambda value: clean(value) if isinstance(value, str) else value)


class UserRecord(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: Any) -> Any:
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data
