"""What the models of requests share. A helper process imports this, so it loads no web framework."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Name = Annotated[str, Field(max_length=200)]


class Strict(BaseModel):
    """A key that is misspelt is refused, since passing over it could change a verdict."""

    model_config = ConfigDict(extra="forbid")
