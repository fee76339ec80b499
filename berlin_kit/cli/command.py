"""What all commands share: groups of options that arrive as one value, and failures that end in no traceback."""

import inspect
import os
import sys
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand

from berlin_kit.cli.terminal import terminal
from berlin_kit.problems import Refused, unexpected


class _WithoutPythonTypes(TyperCommand):
    """Typer's help would show `<bool>` beside each flag and `<list[str]>` beside an argument."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        for parameter in self.get_params(ctx):
            if isinstance(parameter, TyperArgument) or getattr(parameter, "is_flag", False):
                vars(parameter)["display_type_rich"] = lambda ctx: None
        super().format_help(ctx, formatter)


def add_command(app: typer.Typer, name: str, function: Callable[..., None]) -> None:
    """A parameter whose type is a dataclass stands for all of its fields. The docstring ends with an example."""
    parameters: list[inspect.Parameter] = []
    groups = {}
    for parameter in inspect.signature(function).parameters.values():
        if isinstance(parameter.annotation, type) and is_dataclass(parameter.annotation):
            groups[parameter.name] = parameter.annotation
            parameters += inspect.signature(parameter.annotation).parameters.values()
        else:
            parameters.append(parameter)

    def run(**given: Any) -> None:
        terminal.begin(given.get("lang"), as_json=bool(given.get("as_json")))
        grouped = {
            key: group(**{field.name: given.pop(field.name) for field in fields(group)})
            for key, group in groups.items()
        }
        _guarded(lambda: function(**given, **grouped))

    named = [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in parameters]
    run.__dict__["__signature__"] = inspect.Signature(named)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in named}
    summary, _, example = (inspect.getdoc(function) or "").partition("\n\nExample: ")
    app.command(name, cls=_WithoutPythonTypes, help=summary, epilog=f"Example: {example}")(run)


def _guarded(work: Callable[[], None]) -> None:
    try:
        work()
        sys.stdout.flush()
    except Refused as refusal:
        terminal.refuse(refusal.problems)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        raise typer.Exit(130) from None
    except BrokenPipeError:  # whoever was reading has seen enough
        for stream in sys.stdout, sys.stderr:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise typer.Exit(1) from None
    except (typer.Exit, typer.BadParameter):
        raise
    except Exception as failure:
        if os.environ.get("BERLIN_KIT_DEBUG"):
            raise
        terminal.refuse([unexpected(failure)])
        raise typer.Exit(1) from None
