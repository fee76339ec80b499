"""Two changes that are each sound can make a broken deck together. Theirs is then a conflict."""

from collections import defaultdict
from dataclasses import replace

from berlin_kit.decks.deck import Deck
from berlin_kit.decks.sending.three_way import WHOLE, Resolution
from berlin_kit.decks.variants import load_rules
from berlin_kit.decks.writing.edit import ItemChange
from berlin_kit.decks.writing.values import TEXT, under
from berlin_kit.engine import PLAYERS
from berlin_kit.problems import Refused
from berlin_kit.texts import Phrase

_MOST_COMPARED = 50


def with_playable_rules(found: list[Resolution], ours: Deck, theirs: Deck) -> list[Resolution]:
    """For the deck's own keys. The path of a base means nothing on another computer, and is left out."""
    if not all(base.is_built_in for base in (*ours.bases, *theirs.bases)):
        found = [each for each in found if each.item.id != "extends"]
    taken = {
        each.item.id.removeprefix("rules.")
        for each in found
        if each.item.id.startswith("rules.") and each.is_change
    }
    rules = {name: value for name, value in ours.rules_with_bases.items() if name not in taken}
    rules |= {name: value for name, value in theirs.rules_with_bases.items() if name in taken}
    try:
        load_rules(None, {}, rules).for_players(PLAYERS[0])
    except Refused:
        return [
            _as_conflict(each) if each.item.id.removeprefix("rules.") in taken else each for each in found
        ]
    return found


def with_distinct_texts(found: list[Resolution], notes: list[Phrase]) -> list[Resolution]:
    """No deck may have one text twice. Their new card is then left out, and their rewording is a conflict."""
    having: dict[tuple[str, str], list[Resolution]] = defaultdict(list)
    for each in (each for each in found if each.ours):
        for text in under(TEXT, each.values or {}).items():
            having[text].append(each)

    def is_repeat(one: Resolution) -> bool:
        texts = under(TEXT, (one.settled_as_theirs(one.values) if one.ours else one.values) or {})
        if texts == under(TEXT, one.our_values or {}):
            return False
        rivals = (each for text in texts.items() for each in having[text][:_MOST_COMPARED] if each is not one)
        return any(
            all(
                texts.get(language, text) == text
                for language, text in under(TEXT, rival.values or {}).items()
            )
            for rival in rivals
        )

    result = []
    for each in found:
        if not ((each.is_change or each.conflicts) and is_repeat(each)):
            result.append(each)
        elif each.ours:  # to settle it their way, this card goes, and the other has the words
            result.append(Resolution(each.ours, each.theirs, each.our_values, (WHOLE,)))
        else:
            notes.append(Phrase("note.has-text", text=each.item.wording()))
    return result


def with_distinct_ids(found: list[Resolution]) -> list[Resolution]:
    """A card keeps its id if the one that they gave it is another's here."""
    taken = {each.ours.id for each in found if each.ours}
    result = []
    for each in found:
        id = (each.values or {}).get("id")
        if each.ours and each.values and id in taken and id != each.ours.id:
            own = {"id": each.ours.id} if "id" in each.ours.values else {}
            each = replace(
                each, values={name: value for name, value in each.values.items() if name != "id"} | own
            )
        result.append(each)
    return result


def _as_conflict(found: Resolution) -> Resolution:
    ours, theirs = found.ours, found.theirs
    names = tuple(ItemChange(ours, theirs).differences) if ours and theirs else (WHOLE,)
    return Resolution(ours, theirs, found.our_values, names)
