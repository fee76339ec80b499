"""What all commands share: groups of options that arrive as one value, and failures that end in no traceback."""

import inspect
import os
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from itertools import takewhile
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand

from berlin_kit.cli.plain_values import skip_converter
from berlin_kit.cli.terminal import terminal
from berlin_kit.problems import Refused, unexpected
from berlin_kit.texts import Phrase

_repeated: list[str] = []


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Of an option that is given twice, the last counts, and a note says so."""
        flags = Counter(arg.partition("=")[0] for arg in takewhile(lambda arg: arg != "--", args))
        single = (
            each for each in self.get_params(ctx) if not each.multiple and not getattr(each, "is_flag", False)
        )
        _repeated[:] = [
            flag for each in single for flag in each.opts if flags[flag] > 1 and flag.startswith("--")
        ]
        skip_converter(self.get_params(ctx))
        return super().parse_args(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        """Typer's own would show `<bool>` beside each flag and `<list[str]>` beside an argument."""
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
        terminal.notes(Phrase("note.option-twice", option=flag) for flag in _repeated)
        grouped = {
            key: group(**{field.name: given.pop(field.name) for field in fields(group)})
            for key, group in groups.items()
        }
        _guarded(lambda: function(**given, **grouped))

    named = [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in parameters]
    run.__dict__["__signature__"] = inspect.Signature(named)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in named}
    summary, _, example = (inspect.getdoc(function) or "").partition("\n\nExample: ")
    app.command(name, cls=_Command, help=summary, epilog=f"Example: {example}")(run)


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
