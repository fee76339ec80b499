"""Options whose values need no converting are kept from Typer's converter, which takes a tenth of a second to load."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from typer.core import TyperGroup

from berlin_kit.texts import base_language


def skip_converter(parameters: Iterable[Any]) -> None:
    for parameter in parameters:
        vars(parameter)["process_value"] = partial(_processed, parameter)


def _processed(parameter: Any, ctx: Any, value: Any) -> Any:
    described = parameter.type_descriptor
    kind, parser = described.annotation, described.parameter_info.parser
    is_many = parameter.multiple or parameter.nargs == -1
    if (value is None or value == ()) and not parameter.required:
        plain: Any = () if is_many else None
    elif value is not None and value is parameter.default and not is_many:
        plain = value
    elif value and (parser is base_language or (parser is None and kind in (str, Path, list[str]))):
        plain = (parser or kind)(value)
    else:
        return type(parameter).process_value(parameter, ctx, value)
    return parameter.callback(ctx, parameter, plain) if parameter.callback else plain


class PlainGroup(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        skip_converter(self.get_params(ctx))
        return super().parse_args(ctx, args)
