"""What an import adds, completes, skips and says, case by case."""

import os
from pathlib import Path

import pytest

from berlin_kit import Refused
from berlin_kit.decks import AllowedFolders, read
from berlin_kit.decks.importing import ImportOptions, Pasted, borrowed, imported, shortfall, swapped
from berlin_kit.decks.importing.photo_folders import photos_in
from berlin_kit.decks.importing.photo_names import is_tag
from berlin_kit.decks.source import limits
from berlin_kit.decks.source.archives import unpacked
from berlin_kit.decks.writing.deck_file import DeckFile
from berlin_kit.decks.writing.photos import safe_name
from tests.command import kit, link, save
from tests.decks.photos import encoded, photo, sight, zipped

DECK = Path("made/deck.yaml")


def version(tiles="", keys="language: en\n"):
    return DeckFile(save(DECK, f"{keys}tiles: [{tiles}]\n")).version()


def added(before, *sources, **options):
    """Each tile's id, texts and picture afterwards, and the keys of the notes."""
    result = imported(before, sources, ImportOptions(as_tiles=True, **options))
    DeckFile(DECK).save(before, result.edit)
    tiles = [
        ":".join(
            [
                each.id,
                "/".join(each.label.by_language.values()) if each.label else "",
                each.picture.path.stem if each.picture else "",
            ]
        )
        for each in read(DECK).partial_deck.tiles
    ]
    return tiles, [each.key.removeprefix("note.") for each in result.notes]


def code_of(work, *args, **more):
    with pytest.raises(Refused) as refused:
        work(*args, **more)
    return refused.value.problems[-1].code


@pytest.mark.parametrize(
    ("ours", "theirs", "tiles", "notes"),
    [
        ("Xy", "xY", ["xy:Xy:"], ["has-text"]),
        ("Qq", "Xy, xY", ["qq:Qq:", "xy:Xy:", "xy-2:xY:"], []),
        ("{label: Xy, emoji: owl}", "{label: xY, emoji: cat}", ["xy:Xy:1F989", "xy-2:xY:1F408"], []),
        ("{label: Xy, emoji: owl}", "{label: Xy, emoji: cat}", ["xy:Xy:1F989"], ["has-text"]),
        ("Xy", "{label: {en: xy, de: Yx}, emoji: cat}", ["xy:Xy/Yx:1F408"], ["completed"]),
        ("{label: {en: Xy, de: Eins}}", "{label: {en: Xy, de: Zwei}}", ["xy:Xy/Eins:", "xy-2:Xy/Zwei:"], []),
        (
            "{label: Xy, emoji: owl}",
            "{label: Xy, image: a.jpg}",
            ["xy:Xy:1F989", "xy-2:Xy 2:a"],
            ["another-photo"],
        ),
        ("{label: Xy, image: big.jpg}", "{label: Xy, image: a.jpg}", ["xy:Xy:big"], ["has-text"]),
        ("{label: Xy, image: gone.jpg}", "{label: Xy, image: a.jpg}", ["xy:Xy:"], ["has-text"]),
        ("{image: own.jpg}", "{image: a.jpg}", ["own::own"], ["has-photo"]),
        ("{image: own.jpg}", "{image: a.jpg, zoom: 2}", ["own::own", "a::a"], []),
        ("{id: xy, label: Qq}", "{id: xy, label: Xy}", ["xy:Qq:", "xy-2:Xy:"], []),
        ("Qq", "Cat", ["qq:Qq:", "cat:Cat:"], []),
    ],
)
def test_another_decks_tile_beside_ours(ours, theirs, tiles, notes):
    photo("made/big.jpg", 1, (400, 400)), photo("made/own.jpg", 1), photo("a.jpg", 1)
    assert added(version(ours), save("theirs.yaml", f"language: en\ntiles: [{theirs}]")) == (tiles, notes)


def test_a_completed_tile_takes_the_photos_crop_and_credit_too():
    photo("a.jpg"), save("theirs.yaml", "tiles: [{label: Xy, image: a.jpg, zoom: 2, credit: Ana}]")
    added(version("Xy"), "theirs.yaml")
    (tile,) = read(DECK).deck.tiles
    assert (tile.fit, tile.crop.zoom, tile.credit) == ("cover", 2, "Ana")


def test_a_card_of_the_base_is_skipped_and_no_two_tiles_get_one_picture():
    before = version("{label: Nib, emoji: fountain pen}", "language: en\nextends: kids\n")
    assert added(before, Pasted("Cat\nFountain pen\nAbacus\nAbacus")) == (
        ["nib:Nib:1F58B", "fountain-pen:Fountain pen:", "abacus:Abacus:1F9EE"],
        ["has-text", "listed-twice"],
    )


@pytest.mark.parametrize(("count", "more"), [(10, []), (11, [1])])
def test_ten_skipped_cards_are_named_and_the_rest_counted(count, more):
    words = [f"Word {number}" for number in range(count)]
    result = imported(version(", ".join(words)), [Pasted("\n".join(words))], ImportOptions(as_tiles=True))
    assert (result.skipped, [each.facts["count"] for each in result.notes[10:]]) == (count, more)


@pytest.mark.parametrize(
    ("files", "tiles"),
    [
        ({"Xy.jpg": 1, "Qq.jpg": 1}, ["qq:Qq:Qq", "xy:Xy:Xy"]),
        ({"IMG_0001.jpg": 1, "Xy.jpg": 1, "Xy (1).jpg": 1}, ["xy:Xy:Xy"]),
        ({"a/Xy.jpg": 1, "b/Xy.jpg": 2, "c/xy.jpg": 3}, ["xy:Xy:Xy", "xy-2:Xy 2:Xy-2", "xy-3:xy 3:xy-3"]),
        (
            {"IMG_0010.jpg": 1, "IMG_9.jpg": 2, "IMG_20240101_120000.jpg": 3},
            ["img-9::IMG_9", "img-0010::IMG_0010", "photo-3::IMG_20240101_120000"],
        ),
        ({"a/Xy.jpg": 1, "b/Xy-edited.jpg": 2}, ["xy:Xy:Xy", "xy-2:Xy 2:Xy-edited"]),
    ],
)
def test_the_photos_of_a_folder(files, tiles):
    for name, seed in files.items():
        photo(f"in/{name}", seed)
    assert added(version(), "in")[0] == tiles


def test_a_photo_in_two_albums_is_one_tile_with_both_tags_in_its_best_size():
    photo("in/pets/Rex.jpg", 1), save("in/2023 trip/Rex.png", encoded(sight(1, (640, 640)), "PNG"))
    photo("in/zoo/Rex.jpg", 1, (200, 200))
    assert added(version(keys="language: en\nfit: contain\n"), "in")[1] == ["photos-twice"]
    (tile,) = read(DECK).deck.tiles
    assert (tile.tags, tile.picture.width_px, tile.fit) == (("2023 trip", "pets", "zoo"), 640, "contain")


def test_what_systems_and_our_own_prints_leave_in_a_folder_are_no_photos():
    for name in (
        "a.jpg",
        "no ending",
        "b.mov",
        ".c.jpg",
        "d.xmp",
        "@eaDir/e.jpg",
        "out/f.jpg",
        "out/.berlin-kit.json",
        "g/h.jpg",
        "g/i/j.jpg",
    ):
        save(name, "")
    found = photos_in(Path(), 1)
    assert ([each.name for each in found.photos], found.others) == (
        ["a.jpg", "h.jpg", "no ending"],
        [Path("b.mov")],
    )
    assert list(filter(is_tag, ["DCIM", "100APPLE", "Takeout-1", "Photos from 2020", "Pets 2020"])) == [
        "Pets 2020"
    ]


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("xa, 1,5 kg, xb (xc, xd), and xe.", ["xa", "1,5 kg", "xb (xc, xd)", "xe"]),
        ("xa - ya\nxb - yb", ["xa - ya", "xb - yb"]),
        ("xa - ya\nxb - yb\nxc - yc", ["xa", "xb", "xc"]),
        ("xa - 1\nxb - 2\nxc - 3", ["xa - 1", "xb - 2", "xc - 3"]),
        ("Unit\n\nxa\tya\nxb\tyb\nxc\tyc", ["xa", "xb", "xc"]),
        ("Unit\nxa\tya\nxb\tyb\nxc\tyc", ["xa", "xb", "xc"]),
        ("Unit\n\nxa\tya\nxb\tyb", ["xa", "xb"]),
        ("Unit\n\nxa\tya\n\nxb\tyb\n\nxc\tyc", ["xa", "xb", "xc"]),
        ("Unit\n\n- xa\n- xb\n- xc", ["xa", "xb", "xc"]),
        ("Who?\n\n- xa\n- xb\n- xc", ["Who?", "xa", "xb", "xc"]),
        ("xa\rxb\u2028xÃ¤", ["xa", "xb", "xä"]),
    ],
)
def test_the_shape_of_a_list(typed, labels):
    edit = imported(version("Qq"), [Pasted(typed)], ImportOptions(as_tiles=True)).edit
    assert [each.entry.shown() for each in edit.items("added")] == labels


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        (" \n", "empty-list"),
        ("x" * 1001, "text-too-long"),
        ("a\t" + "x" * 1001, "text-too-long"),
        ("K\ufffdse", "letter-lost"),
        ("xa\nxb\nxc", "too-many-entries"),
    ],
    ids=range(5),
)
def test_a_list_that_is_refused(typed, code, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 3)
    assert code_of(added, version("Qq"), Pasted(typed)) == code
    assert len(added(version("Qq"), Pasted("Qq\nxa\n" + "x" * 1000))[0]) == 3


@pytest.mark.parametrize(
    ("keys", "tiles", "theirs", "texts"),
    [
        ("language: en\n", "", "language: de\n", ("de", ["de"])),
        ("language: en\n", "Qq", "language: de\n", ("en", ["de"])),
        ("", "Qq", "language: de\n", ("en", ["en"])),
        ("language: es\n", "Qq", "", ("es", ["es"])),
    ],
)
def test_the_language_of_another_decks_texts(keys, tiles, theirs, texts):
    added(version(tiles, keys), save("theirs.yaml", f"{theirs}tiles: [Xy]"))
    deck = read(DECK).deck
    assert (deck.language, list(deck.tiles[-1].label.by_language)) == texts


def test_an_import_that_brings_only_trouble_fails_and_one_that_is_only_known_does_not():
    version("Xy"), save("bad.jpg", "no photo"), save("known.txt", "Xy")
    before = DECK.read_bytes()
    assert "nothing-to-add" in kit("add", DECK, "bad.jpg", status=1).stderr
    kit("add", DECK, "bad.jpg", "known.txt", "--as", "tiles")
    assert DECK.read_bytes() == before and os.listdir("made") == ["deck.yaml"]


@pytest.mark.parametrize(
    ("tiles", "lacking", "hand"), [(8, 9, None), (9, 8, 2), (15, 2, 5), (16, 1, 5), (17, 0, None)]
)
def test_what_two_players_lack(tiles, lacking, hand):
    deck = version(", ".join(f"T{number}" for number in range(tiles)), "themes: [One, Two]\n").outline.deck
    assert tuple(vars(shortfall(deck, 2)).values()) == (lacking, 4, hand)


def test_a_small_lender_gives_what_it_has_and_a_swap_keeps_the_place():
    lender = save("lender.yaml", "tiles: [Xy, {label: Late, tags: adult}, Spare]\nthemes: [One]")
    loan = borrowed(before := version("Xy, Last"), lender, 2)
    assert [(each.entry.shown(), each.entry.tags[-1]) for each in loan.edit.items("added")] == [
        ("Spare", "borrowed"),
        ("Late", "borrowed"),
        ("One", "borrowed"),
    ]
    assert "13 tiles and 5 themes" in str(loan.warnings[0])
    swap = DeckFile(DECK).changed(before, swapped(before, "tiles", "xy", lender))
    assert list(swap.outline.items["tiles"]) == ["spare", "last"]
    assert code_of(swapped, before, "tiles", "xy", lender, passed_over={"spare", "late"}) == "nothing-to-swap"


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("a\\b/c?:d.PNG", "cd.PNG"),
        ("nul.tar.jpg", "photo-nul.tar.jpg"),
        ("run.bat", "run.bat.jpg"),
        ("...", "photo.jpg"),
        ("x" * 70 + ".jpg", "x" * 60 + ".jpg"),
    ],
)
def test_a_photos_name_in_the_deck(name, safe):
    assert "".join(safe_name(name)) == safe


def test_no_photo_is_copied_through_a_link_that_leads_out_of_the_decks_folder():
    before = version("Xy")
    Path("elsewhere").mkdir(), link("made/photos", Path("elsewhere").resolve())
    assert code_of(added, before, photo("a.jpg")) == "photos-folder-outside" and os.listdir("elsewhere") == []


def test_a_folder_whose_name_only_begins_alike_is_not_allowed(tmp_path):
    folders = AllowedFolders(tmp_path / "deck", [tmp_path / "shared"])
    names = "deck/a", "deck-private/a", "shared/b/a", "shared2/a", "desk/a"
    assert [name for name in names if folders.hold(tmp_path.resolve() / name)] == ["deck/a", "shared/b/a"]


def test_a_zip_is_unpacked_within_its_folder_with_no_file_over_another(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    members = {"/w/a.txt": "1", "C:\\w\\a.txt": "2", "w/./film.mov": "3", "w/sub/": "", ".hidden": "4"}
    folder = unpacked(zipped("a.zip", members))
    assert {each.name: each.read_text() for each in folder.iterdir()} == {
        "a.txt": "1",
        "a (1).txt": "2",
        "film.mov": "",
    }
    assert unpacked(Path("a.zip")) == folder != unpacked(zipped("a.zip", {"b.txt": "new"}))
    monkeypatch.setattr(limits, "ZIPPED_FILES", 3), monkeypatch.setattr(limits, "FILE_BYTES", 3)
    refused = members, {"d/" * 20 + "a.txt": ""}, {"a.YML": "four"}
    assert [code_of(unpacked, zipped("b.zip", each)) for each in refused] == [
        "zip-too-many-files",
        "zip-leads-outside",
        "file-too-large",
    ]


def test_a_list_of_pairs_goes_into_the_language_that_it_is_in_and_says_what_it_leaves_out():
    pairs = Pasted("der Hund\tel perro\ndie Katze\tel gato\nder Apfel\tla manzana")
    for keys in "language: en\n", "":
        added(version("Xy", keys), pairs, second_language="es")
        assert set(read(DECK).deck.tiles[1].label.by_language) == {"de", "es"}
    assert added(version("Xy"), pairs)[1][0] == "second-left-out"
    assert "second-left-out" not in added(version("Xy"), pairs, second_language="es")[1]


@pytest.mark.parametrize(
    ("name", "size", "count"),
    [("a.png", (320, 320), 1), ("a.jpeg", (640, 640), 1), ("a.png", (320, 300), 2), ("b.png", (320, 320), 2)],
)
def test_a_photo_in_another_format_or_size_is_added_once(name, size, count):
    (
        photo("in/a.jpg", 1),
        save(f"in/{name}", encoded(sight(1, size), "PNG" if name.endswith("png") else "JPEG")),
    )
    assert len(added(version(), "in")[0]) == count


def test_a_new_deck_is_named_after_its_list_unless_that_is_only_called_deck():
    for folder, source, name in ("one", "Animals.csv", "Animals"), ("two", "deck.csv", "two"):
        kit("new", folder, "--from", save(source, "label\nXy"))
        assert read(Path(folder, "deck.yaml")).deck.about.name.shown() == name
