"""What both kinds of game at a prompt say to a line that changes nothing."""

from dataclasses import replace

from berlin_kit.problems import Place, Refused
from berlin_kit.referee.display import Display
from berlin_kit.referee.lines import Query
from berlin_kit.referee.prompt import Prompt
from berlin_kit.table import History


def answer(query: Query, history: History, display: Display) -> None:
    if query == "help":
        display.help()
    else:
        {"board": display.table, "scores": display.scores, "log": display.log}[query](history)


def refuse(refusal: Refused, line: str, prompt: Prompt, display: Display) -> None:
    """At the prompt, explains and lets the table try again. Piped, ends the run with the line's place."""
    if not prompt.at_terminal:
        place = Place(display.words("table.line", number=prompt.number), excerpt=line, span=(0, len(line)))
        raise Refused(*(replace(problem, place=problem.place or place) for problem in refusal.problems))
    prompt.drop_pasted()
    for problem in refusal.problems:
        display.refuse(problem)
