"""How often the search finds a right picture for an everyday noun. The lists are model-written and model-labelled.

The search was tuned on nouns/tuning.tsv alone. Name a list to see the nouns that it misses there.
"""

import csv
import sys
from pathlib import Path

from berlin_kit.artwork import find_emoji
from berlin_kit.decks.picture_search import search_pictures


def measured(name, language, *, show=False):
    """Of the nouns that have a picture: right in the first three, and sure. Of all that were sure: right."""
    with (Path(__file__).parent / "nouns" / f"{name}.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    pictured = found = sure = all_sure = sure_and_right = 0
    for row in rows:
        right = {find_emoji(each, language) for each in row["pictures"].split()}
        first = search_pictures(row[language], language)[:3]
        is_found, is_sure = any(each.picture in right for each in first), bool(first) and first[0].is_sure
        is_wrongly_sure = is_sure and first[0].picture not in right
        pictured += bool(right)
        found += is_found
        sure += bool(right) and is_sure
        all_sure += is_sure
        sure_and_right += is_sure and not is_wrongly_sure
        if show and ((right and not is_found) or is_wrongly_sure):
            print(f"  {row[language]}: {[each.name for each in first]}", "(sure)" if is_sure else "")
    return found / pictured, sure / pictured, sure_and_right / all_sure


def main():
    for name in sys.argv[1:] or ["tuning", "held-out"]:
        for language in "en", "es", "de":
            found, sure, right = measured(name, language, show=bool(sys.argv[1:]))
            print(
                f"{name} {language}: in the first three {found:.0%}, sure {sure:.0%}, sure and right {right:.1%}"
            )


if __name__ == "__main__":
    main()
