from berlin_kit import Rules
from berlin_kit.referee.lines import LineReader
from berlin_kit.table import Header, History, Named, ShowTheme
from berlin_kit.texts import Words
from tests.command import kit

LAY = "lay lipstick, car, pizza, guitar, elephant, rose, key\n"
# Ana, Ben and Cleo compare until Lipstick is in slot 4 under two stones of Ana's colour.
ROUND = f"""{LAY}lipstick > car
Ben ? lipstick
Cleo ? lipstick
pizza > guitar
elephant > rose
pizza > elephant
guitar > car
elephant > key
lipstick > elephant
guitar > elephant
key > rose
rose > car
pizza > lipstick
"""
REVEAL = "reveal Ana=lipstick, Ben=pizza, Cleo=car\n"
WIN = "points Ana=15, Ben=0, Cleo=0\n"
TRIO = ("--players", "Ana,Ben,Cleo", "--out", "night", "--no-print")
LABELS = [
    "Lipstick",
    "Car",
    "Carrot",
    "Pizza",
    "Guitar",
    "Elephant",
    "Rose",
    "Key",
    "La abuela",
    "Salt, pepper",
    "Theme park",
    "End",
]


def refereed(typed, *args, **how):
    return kit("referee", *TRIO, "--json", *args, typed=typed, **how)


def resumed(typed="", *args, **how):
    return kit("referee", "--resume", "night", "--no-print", "--json", *args, typed=typed, **how)


def table_after(typed="", players=("Ana", "Ben", "Cleo"), labels=LABELS, **options):
    tiles = tuple(Named(label.lower(), label) for label in labels)
    table = History.new(
        Header(
            "table",
            players,
            Rules(**options),
            "en",
            1,
            tiles,
            (Named("floats", "What floats?"), Named("bites", "Who bites?")),
        )
    )
    table = table.after(ShowTheme("What floats?", "drawn"))
    for line in typed.splitlines():
        table = table.after(LineReader(table, Words()).read(line))
    return table
