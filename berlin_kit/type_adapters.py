"""The one way to check JSON against a Python type."""

from functools import cache
from typing import Any


@cache
def adapter_for(kind: Any) -> Any:
    """Pydantic's `TypeAdapter`. The library is slow to load and an adapter slow to build, so each is done once."""
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
