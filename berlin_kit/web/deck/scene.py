"""All that the page shows but the cards' faces, as one value, already in the page's language."""

from contextlib import suppress
from pathlib import Path

from berlin_kit.artwork import NO_LOOK, PICTURE_ENDINGS
from berlin_kit.decks import GAME, Deck, DeckEntry, Kit, Tile, built_in
from berlin_kit.decks.importing import Photo, photos_in, shortfall
from berlin_kit.decks.tags import own_languages
from berlin_kit.engine import PLAYERS, Rules
from berlin_kit.printing import back_card
from berlin_kit.problems import Place, Refused, has_errors
from berlin_kit.processes import collector_paused
from berlin_kit.resources import CONTENT
from berlin_kit.texts import Words, languages, printable
from berlin_kit.web.deck.asking import Asked
from berlin_kit.web.deck.downloads import file_names
from berlin_kit.web.deck.page_json import (
    DeckSceneJson,
    EditorJson,
    NamedJson,
    PileCardJson,
    PileJson,
    RemarkJson,
)
from berlin_kit.web.deck.report import is_mended_on_card, remarks_by_card, report
from berlin_kit.web.looks import look_json


def scene(asked: Asked) -> DeckSceneJson:
    deck, words = asked.deck, asked.words
    with deck.lock, collector_paused():
        draft, setup = asked.draft, asked.setup
        kit, listed = draft.kit, draft.problems
        if not deck.is_read_only and draft.is_current:
            cards = {each.place.entry for each in draft.cards.values() if each.place}
            listed = tuple(each for each in listed if not is_mended_on_card(each, cards))
        files = file_names(setup) if deck.is_read_only else {}
        size = Rules().for_players(PLAYERS[0]).tiles_in_play
        with suppress(Refused):
            size = (
                (draft.rules or Rules()).for_players(draft.choices.players.count or PLAYERS[0]).tiles_in_play
            )
        return DeckSceneJson(
            revision=deck.revision,
            name=_name(kit, deck.path),
            look=look_json(GAME, kit.look if kit else NO_LOOK, deck.drawer.assets),
            language=asked.language,
            languages=sorted({*languages(), asked.language, *_languages_in(kit)}),
            lowInk=setup.low_ink,
            bleed=setup.bleed_mm,
            backsPrinted=setup.backs != "none",
            css=deck.drawer.stylesheet(draft, setup),
            piles=_piles(asked, kit) if kit else {},
            renamed={old: key for old, key in deck.renamed.items() if key in draft.cards},
            isCurrent=draft.is_current,
            isBroken=has_errors(draft.problems),
            roundSize=size,
            report=report(listed, words),
            notes=asked.said(kit.notes if kit else ()),
            files=[NamedJson(name=name, title=words(title)) for name, title in files.items()],
            editor=None if deck.is_read_only else _editor(asked, deck.last_good),
        )


def _name(kit: Kit | None, path: Path) -> str:
    """A deck.yaml that states none goes by its folder, as on Home."""
    name = kit.own_name if kit else ""
    return printable(path.resolve().parent.name) if name == path.stem == "deck" and path.is_file() else name


def photos_beside(folder: Path, depth: float = 1) -> list[Photo]:
    """Not all the way down unless asked: the folder may be all of someone's documents."""
    with suppress(Refused):
        return [
            each for each in photos_in(folder, depth).photos if each.path.suffix.lower() in PICTURE_ENDINGS
        ]
    return []


def _piles(asked: Asked, kit: Kit) -> dict[str, PileJson]:
    draft, words, is_read_only = asked.draft, asked.words, asked.deck.is_read_only
    # The problems of a broken file have lines that the last good version does not share.
    remarks = remarks_by_card(
        draft.problems if draft.is_current else kit.warnings, words, can_mend=not is_read_only
    )
    written_in = kit.language if is_read_only else kit.own_decks[0].language

    def card(section: str, entry: DeckEntry, said: list[RemarkJson]) -> PileCardJson:
        texts, picture = (
            entry.text.by_language if entry.text else {},
            isinstance(entry, Tile) and entry.picture,
        )
        is_translated = bool(texts) and (kit.language != written_in or kit.language not in texts)
        return PileCardJson(
            key=f"{section}/{entry.id}",
            id=entry.id,
            label=entry.shown(kit.language),
            text=entry.printed(kit.language) if kit.language in texts else "",
            original=entry.printed(written_in) if is_translated else "",
            texts=list(texts.values()),
            tags=entry.tags,
            picture=None if not picture else "emoji" if picture.kind == "emoji" else "photo",
            code=picture.digest if picture and picture.kind == "emoji" else "",
            credit=(isinstance(entry, Tile) and entry.credit) or "",
            line=_line(entry.place, words) if is_read_only and entry.place else "",
            remarks=said,
        )

    return {
        section: PileJson(
            title=words(f"part.{section}"),
            count=words(f"count.{section}", count=len(entries)),
            back=asked.face(back_card(section, asked.setup, kit.look)),
            cards=[
                card(section, each, remarks.get(each.place.entry, []) if each.place else [])
                for each in entries
            ],
        )
        for section, entries in kit.sections.items()
    }


def _line(place: Place, words: Words) -> str:
    if place.file in built_in("decks"):  # its line is of no use to the designer
        return place.file
    return place.cell or words("preview.line", line=place.line)


def _languages_in(kit: Kit | None) -> set[str]:
    entries: list[DeckEntry] = [*kit.tiles, *kit.themes] if kit else []
    return {language for each in entries if each.text for language in each.text.by_language}


def _editor(asked: Asked, own: Deck | None) -> EditorJson:
    deck, words, original = asked.deck, asked.words, asked.deck.target.original
    players, lacking, refusal = deck.chosen.players.seats, 0, ""
    try:
        lacking = shortfall(own, players).tiles if own else 0
    except Refused as refused:
        refusal = refused.problems[0].worded(words)
    return EditorJson(
        isNew=deck.is_new,
        copyOf=None if not original else "built-in" if original.is_relative_to(CONTENT) else "sheet",
        earlierCopy=printable(str(deck.target.earlier_copy or "")),
        canEdit=deck.reading.partial_deck is not None and not original,
        canUndo=deck.sitting.can_undo,
        canRedo=deck.sitting.can_redo,
        deleted=sum(1 for _ in deck.deletions.gone(own)),
        folder=printable(str(deck.folder.resolve())),
        photosBeside=len(photos_beside(deck.folder)) if own and not own.entries else 0,
        builtIn=[NamedJson(name=name, title=words(f"editor.built-in.{name}")) for name in built_in("decks")],
        language=own.language if own and not deck.is_new else words.language,
        languages=sorted(own_languages(own)) if own else [],
        players=players,
        lackingTiles=lacking if own and own.tiles and not deck.choices.cards.top_up else 0,
        rulesRefusal=refusal,
    )
