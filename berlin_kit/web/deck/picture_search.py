"""The picture finder: built-in pictures for a word, each with the line that puts it on a tile."""

from berlin_kit.artwork import Rendition, find_emoji, palette
from berlin_kit.decks.picture_search import FoundPicture, near_names, search_pictures
from berlin_kit.printing import Assets
from berlin_kit.problems import did_you_mean
from berlin_kit.texts import Words, languages, spoken
from berlin_kit.web.deck.page_json import FinderJson, FoundJson

_MOST_PICTURES = 120
_LONGEST_WORD = 60


def pictures_for(word: str, words: Words, low_ink: bool, assets: Assets, language: str = "") -> FinderJson:
    """`language` is the word's, if it is not the page's."""
    word = word.strip()[:_LONGEST_WORD]
    found = search_pictures(word, spoken(language, words.language)) if word else []
    pictures = [picture_json(each, low_ink, assets) for each in found[:_MOST_PICTURES]]
    return {"pictures": pictures, "note": _note(word, len(found), words)}


def picture_json(found: FoundPicture, low_ink: bool, assets: Assets) -> FoundJson:
    rendition = Rendition(found.picture, 20, 20, "contain", palette.CREAM, low_ink)
    url = assets.url(rendition.name, rendition.content)
    return {"name": found.name, "url": url, "line": yaml_line(found), "code": found.picture.digest}


def yaml_line(found: FoundPicture) -> str:
    """By name, which any editor can show, unless that means another picture in some language, as `pie` does."""
    name, character = found.name, found.character
    if name.replace(" ", "").isalpha() and all(
        find_emoji(name, each) == found.picture for each in languages()
    ):
        return f"emoji: {name}"
    # A keycap begins with a character such as # or *, which means something to YAML.
    return f'emoji: "{character}"' if character[0].isascii() else f"emoji: {character}"


def _note(word: str, count: int, words: Words) -> str:
    if not word:
        return words("preview.finder.ask")
    if count > _MOST_PICTURES:
        return words("preview.finder.many", shown=_MOST_PICTURES, count=count)
    if count:
        return words("preview.finder.choose")
    guess = did_you_mean(near_names(word, words.language))
    return f"{words('preview.finder.nothing', word=word)} {words.say(guess) if guess else ''}".strip()
