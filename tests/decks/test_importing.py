"""Whatever is brought in becomes the cards that its owner meant."""

import os
import tempfile
from pathlib import Path

import pytest
from openpyxl import Workbook
from PIL import Image

from berlin_kit import load_decks
from berlin_kit.decks import read
from berlin_kit.decks.from_list import listed_lines
from berlin_kit.decks.importing import ImportOptions, Pasted, borrowed, imported, shortfall, swapped
from berlin_kit.decks.importing.photo_names import label_of
from berlin_kit.decks.picture_search import search_pictures, sure_picture
from berlin_kit.decks.writing.deck_file import DeckFile
from tests.command import ROOT, kit, link, save
from tests.decks import photos

DECK = Path("made/deck.yaml")


def cards():
    deck = read(DECK).deck
    return [each.text and dict(each.text.by_language) for each in deck.entries]


def labels():
    return [each.label and each.shown() for each in read(DECK).deck.tiles]


def offered(deck, *sources, **options):
    return imported(DeckFile(save(DECK, deck)).version(), sources, ImportOptions(**options))


@pytest.mark.parametrize(
    "typed",
    [
        "Fox\tzorro\nKite\tcometa\tmore\nDrum\t\n",
        "•\tFox\n\to\tKite\n\t\t\uf0a7\tDrum",
        "•Fox\n- [x] Kite\n➢ **Drum**",
        "a) Fox\nb) Kite\nc) Drum",
        "A. Fox\nB. Kite\nC. Drum",
        "i. Fox\nii. Kite\niii. Drum",
        "1. Fox\n1. Kite\n1. Drum",
        "7) Fox\n9) Kite\n12) Drum",
        "1.Fox\n2.Kite\n3.Drum",
        "1 - Fox\n2 - Kite\n3 - Drum",
        "1. Fox\n  1.1 Kite\n  1.2 Drum",
        "Fox\n4. Kite\n5. Drum",
        "1\tFox\tzorro\n2\tKite\tcometa\n3\tDrum\ttambor",
        "\u200e[3/5/24, 10:15:02] Ana: \u2060- Fox\n3/5/24, 10:16 - Ben B.: Ki\xadte\n\u202aDrum\u202c",
        '#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n"a;b";Words;<i>Fox</i><br>;x\nc;Words;"Kite\n<img src=""k.jpg"">";y\nd;Words;{{c1::Drum::hint}};z',
        "<b>Fox</b>\tzorro\nKite&nbsp;\tcometa\nDrum[sound:d.mp3]\ttambor",
    ],
)
def test_a_list_gives_its_bare_words(typed):
    assert [line.text for line in listed_lines(typed)] == ["Fox", "Kite", "Drum"]


@pytest.mark.parametrize(
    "typed",
    [
        "18. Geburtstag\nOstern\nUrlaub",
        "Ostern\n1. Mai\nUrlaub\n3. Oktober",
        "50. Geburtstag",
        "J. Lennon\nK. Minogue\nP. McCartney",
        "1.5 litres\n1.6 litres\n3 - 0\n-5 degrees\n#1 fan",
        "a <b> c\nQ&A; more",
    ],
)
def test_what_only_looks_like_a_marker_stays(typed):
    assert [line.text for line in listed_lines(typed)] == typed.split("\n")


def test_in_a_list_of_pairs_o_is_a_word_and_photo_is_no_header():
    result = offered(
        "language: es\nthemes: [Uno]", Pasted("y\tand\no\tor\nfoto\tphoto\nsi\tif"), as_tiles=True
    )
    assert [each.wording() for each in result.edit.items("added")] == ["y", "o", "foto", "si"]
    assert result.columns == ("es", "")


@pytest.mark.parametrize(
    "typed",
    [
        "Unidad 3\n\nel zorro\tfox\nla cometa\tkite\nel tambor\tdrum",
        '"el\nzorro"\tfox\r\nla cometa\t"kite"\r\n\x1b[32mel tambor\x1b[0m\tdrum',
        *(
            f"1. el zorro{sign}fox\n2. la cometa{sign}kite\n3. el tambor{sign}drum"
            for sign in (";", ",", " - ", " = ")
        ),
    ],
)
def test_pairs_are_read_however_they_are_written(typed):
    for second in "en", None:
        items = offered(
            "language: es\nthemes: [Uno]", Pasted(typed), as_tiles=True, second_language=second
        ).edit.items("added")
        assert [each.wording("es") for each in items] == ["el zorro", "la cometa", "el tambor"]
        assert items[1].wording("en") == ("kite" if second else "la cometa")


def added(typed, **options):
    return [each.entry for each in offered("{}", Pasted(typed), **options).edit.items("added") if each.entry]


@pytest.mark.parametrize("sign", [",", "\t", " - "])
def test_pairs_may_all_stand_on_one_line(sign):
    tiles = added(f"perro{sign}dog;gato{sign}cat;", as_tiles=True, second_language="en")
    assert [each.label.by_language for each in tiles] == [
        {"es": "perro", "en": "dog"},
        {"es": "gato", "en": "cat"},
    ]


@pytest.mark.parametrize(
    ("typed", "first", "second"),
    [
        ("el perro\tthe dog", "es", "en"),
        ("¿Qué flota?\tWhat floats?\n¿Qué arde?\tWhat burns?", "es", "en"),
        ("dog\tHund\ncat\tKatze", "en", "de"),
        ("xyz\tdog\nzyx\tcat", "en", "--card-lang"),
    ],
)
def test_the_suggested_second_language_is_never_that_of_the_first_parts(typed, first, second):
    said = " ".join(kit("new", "made", "--from", save("pairs.txt", typed)).stderr.split())
    assert read(DECK).deck.language == first and f"--second-lang {first}" not in said
    assert (second if second.startswith("-") else f"--second-lang {second}") in said


def test_a_picture_must_fit_the_translation_too():
    def pictures(typed, language):
        tiles = added(typed, as_tiles=True, language=language, second_language="en")
        return [each.picture for each in tiles]

    assert pictures("el banco\tthe bench\nla muñeca\twrist\nel banco rojo\tpew", "es") == [None] * 3
    assert pictures("el banco\tthe bank", "es") == [sure_picture("bank", "en")] != [None]
    assert pictures("das Schloss\tthe lock", "de") == [sure_picture("lock", "en")] != [None]


def test_a_heading_becomes_a_tag_but_a_theme_may_end_with_a_colon():
    tiles = added("Animals:\n1. Dog\n2. Cat\n\nFood:\nPizza", as_tiles=True)
    assert [(each.shown(), *each.tags) for each in tiles] == [
        ("Dog", "Animals"),
        ("Cat", "Animals"),
        ("Pizza", "Food"),
    ]
    typed = "Easy:\nWhat floats?\nThe worst gift of all is:\nWhat burns?"
    for themes in added(typed), load_decks(save("themes.txt", typed)).themes:
        assert [(each.shown(), *each.tags) for each in themes] == [
            (each, "Easy") for each in typed.split("\n")[1:]
        ]


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("1. The best thing to take\n   on a long\n   Sunday walk\n2. What burns?", 2),
        ("The best thing to take\n\ton a walk", 1),
        ("The best thing to take\n  What burns?", 2),
        ("- Fruit\n  apple\n  pear", 3),
        ("- What would a pirate bury?\n  what burns", 2),
    ],
)
def test_an_indented_line_continues_only_an_unfinished_sentence(typed, count):
    assert len(listed_lines(typed)) == count


@pytest.mark.parametrize("header", ["#html:true\n", ""])
def test_ankis_lines_stay_apart_and_a_back_never_takes_the_place_of_a_front(header):
    notes, picture = [], "<img src=a.jpg>\tthe apple\n"
    lines = listed_lines(f"{header}der Hund\tthe dog<br>the hound\n{picture}Was<br>brennt?\tx", notes)
    assert [(each.text, *each.others) for each in lines] == [
        ("der Hund", "the dog / the hound"),
        ("Was brennt?", "x"),
    ]
    assert [each.key for each in notes] == ["note.no-front"]
    assert [each.text for each in listed_lines(header + picture)] == ["the apple"]


def test_a_total_whose_formula_was_never_worked_out_is_no_tile():
    book = Workbook()
    for row in ["label", "tags", "Count"], ["Dog", "", 1], ["Total", "", "=SUM(C2:C2)"]:
        book.active.append(row)
    book.save("a.xlsx")
    for name in "a.xlsx", save("a.csv", "label,tags,Count\nDog,,1\nTotal,,=SUM(C2:C2)\n"):
        assert [each.shown() for each in load_decks(name).tiles] == ["Dog"]


def test_another_decks_different_photo_of_the_same_name_is_added_once():
    for home, seed, size in ("made", 1, (320, 320)), ("other", 2, (320, 320)), ("small", 1, (160, 160)):
        photos.photo(f"{home}/Canoe.jpg", seed, size)
        save(f"{home}/deck.yaml", "tiles:\n  - {label: Canoe, image: Canoe.jpg}  # wet\n")
    for source in "other", "other", "small":
        kit("add", "made", source)
        assert labels() == ["Canoe", "Canoe 2"]


@pytest.mark.parametrize("word", ["Tür", "Möwe", "Bär", "país", "menú", "Öl", "ü"])
def test_a_few_letters_from_windows_are_not_taken_for_signs_from_dos(word):
    for text in f"themes: [{word}]", f"# c1.\ntiles:\n- {{id: t0, label: '{word} x'}}  # c2.\n":
        assert read(save(DECK, text.encode("cp1252"))).deck.entries[0].shown().startswith(word)


def test_one_line_of_words_is_split_but_a_theme_is_not():
    line = "fox, 1,5 litres; bat (animal, small), and kite."
    words = [
        [each.wording() for each in offered("{}", Pasted(line), as_tiles=as_tiles).edit.items("added")]
        for as_tiles in (True, False)
    ]
    assert words == [["fox", "1,5 litres", "bat (animal, small)", "kite"], [line]]


def test_a_paste_is_shown_before_it_is_saved_and_is_matched_in_the_language_that_is_shown():
    deck = "language: es\ntiles:\n  - label: {es: Perro, de: Hund}\n"
    result = offered(deck, Pasted("Hund\nKatze\nFeier\nMaße\nMasse"), as_tiles=True, language="de")
    assert DECK.read_text("utf-8") == deck and result.skipped == 1
    assert [(each.entry.label.by_language, bool(each.picture)) for each in result.edit.items("added")][
        :2
    ] == [({"de": "Katze"}, True), ({"de": "Feier"}, False)]
    assert [each.word for each in result.doubts] == ["Feier", "Maße", "Masse"] and len(
        result.doubts[0].suggestions()
    ) == 3
    DeckFile(DECK).change(lambda _: result.edit)
    assert cards()[1:] == [{"de": each} for each in ("Katze", "Feier", "Maße", "Masse")]


def test_pairs_find_their_first_language_and_complete_the_cards_that_are_there():
    pairs = save("pairs.txt", "el perro\tthe dog\nla llave\tthe key\nla luna\tthe moon\n")
    kit("new", "made", "--from", pairs, "--as", "tiles")
    assert cards()[0] == {"es": "el perro"}
    kit("add", "made", pairs, "--as", "tiles", "--second-lang", "en")
    assert cards() == [
        {"es": "el perro", "en": "the dog"},
        {"es": "la llave", "en": "the key"},
        {"es": "la luna", "en": "the moon"},
    ]
    save(DECK, "themes: [One]")
    assert (
        "--card-lang"
        in kit(
            "add", "made", save("fr.txt", "chien\tdog"), "--as", "tiles", "--second-lang", "en", status=1
        ).stderr
    )


@pytest.mark.parametrize(
    "sheet",
    [
        "nombre,English\nzanahoria,carrot\nllave,key\n",
        "Label,English,Count\nzanahoria,carrot,1\nllave,key,1\nTotal,,2\n",
        "Español;English\nzanahoria;carrot\nllave;key\n;\nSumme\n",
    ],
)
def test_a_sheet_gives_one_deck_by_every_way_in(sheet):
    kit("new", "made", "--from", save("words.csv", sheet))
    by_new = read(DECK).deck
    save(DECK, "language: en\n"), kit("add", "made", "words.csv")
    assert cards() == [{"es": "zanahoria", "en": "carrot"}, {"es": "llave", "en": "key"}]
    assert (read(DECK).deck.tiles, by_new.language) == (by_new.tiles, "es") and all(
        each.picture for each in by_new.tiles
    )
    pasted = offered("language: en\n", Pasted(sheet.replace(",", "\t").replace(";", "\t")))
    assert tuple(each.entry for each in pasted.edit.items("added")) == by_new.tiles


def test_a_row_that_a_sheet_has_twice_is_skipped_as_in_a_list():
    sheet = save("words.csv", "Spanisch;Deutsch\nel perro;der Hund\nel gato;die Katze\nel perro;der Hund\n")
    assert '"el perro"' in kit("new", "made", "--from", sheet).stderr
    assert labels() == ["el perro", "el gato"]


def test_a_source_with_a_mistake_is_refused_for_that_and_not_for_its_warnings():
    sheet = save("words.csv", "label,image\nOwl,\nMud,gone.jpg\n")
    said = kit("new", "made", "--from", sheet, status=1).stderr
    assert "gone.jpg" in said and "no-picture" not in said


def test_a_column_whose_language_cannot_be_told_is_asked_about_and_a_word_total_stays():
    assert "--lang" in kit("validate", save("a.csv", "Label,English\nchien,dog\n"), status=1).stdout
    assert load_decks("a.csv", language="fr").tiles[0].label.by_language == {"fr": "chien", "en": "dog"}
    assert load_decks(save("a.csv", "Label\nHalf\nTotal\n")).tiles[-1].shown() == "Total"


@pytest.mark.parametrize(
    ("cell", "credit"),
    [("Photo: M. Ruiz", "Photo: M. Ruiz"), ("4.50", None), ("yes", None), ("12 EUR", None)],
)
def test_a_column_of_credits_is_read_unless_it_is_the_users_own(cell, credit):
    photos.photo("a.jpg")
    said = kit("new", "made", "--from", save("a.csv", f"label,image,credit\nGran,a.jpg,{cell}\n")).stderr
    assert read(DECK).deck.tiles[0].credit == credit and ("your own notes" in said) == (credit is None)


def test_a_word_that_only_resembles_a_pictures_name_gets_none_unasked():
    doubtful = {"en": ["paper", "pine", "army"], "es": ["dos", "tres"], "de": ["Baum", "Blume", "Flagge"]}
    assert not [word for each, words in doubtful.items() for word in words if sure_picture(word, each)]
    assert sure_picture("planet", "en") and sure_picture("gorra", "es") and sure_picture("Milch", "de")


def test_the_quick_search_is_sure_of_just_what_the_finder_is_sure_of():
    rows = [
        line.split("\t")
        for line in (ROOT / "benchmarks/nouns/tuning.tsv").read_text("utf-8").splitlines()[1:60]
    ]
    for word, language in (
        (cell, each) for row in rows for cell in row[:3] for each in ("es", "en", "de") if cell
    ):
        found = [each.picture for each in search_pictures(word, language)[:1] if each.is_sure]
        assert list(filter(None, [sure_picture(word, language)])) == found, (word, language)


@pytest.mark.parametrize(
    "name",
    [
        *(
            "IMG_2041",
            "IMG_E2041",
            "IMG_2041 (1)",
            "IMG_2041 2",
            "DSC00012",
            "SAM_0018",
            "P1010001",
            "GOPR0042",
            "0007",
        ),
        *(
            "PXL_20240501_101502123.PORTRAIT",
            "20240501_101502",
            "IMG-20240501-WA0003",
            "FullSizeRender 2",
            "image (3)",
        ),
        *(
            "00000017-PHOTO-2024-05-01-10-15-02",
            "photo_2024-05-01_10-15-02",
            "signal-2024-05-01-101502",
            "Unbenannt",
        ),
        *(
            "WhatsApp Image 2024-05-01 at 10.15.02",
            "Imagen de WhatsApp 2024-05-01 a las 10.15.02_3f9a2b1c",
            "Sin título",
        ),
        *(
            "WhatsApp Bild 2024-05-01 um 10.15.02_ab12cd34",
            "Screenshot (12)",
            "Screen Shot 2024-05-01 at 10.15.02 AM",
        ),
        *(
            "Screenshot_20240501-101502_Chrome",
            "Captura de pantalla 2024-05-01 a la(s) 10.15.02 p. m.",
            "descarga (1)",
        ),
        *(
            "Bildschirmfoto 2024-05-01 um 10.15.02",
            "9B2E41C7-03AD-4F5E-8A11-6C0D7E2F9B34_1_105_c",
            "received_1015022024",
        ),
        *("438123_10160_99812_n", "Scan 3", "Copy of IMG_2041", "IMG_2041 - Kopie", "FB_IMG_1714558502"),
    ],
)
def test_a_name_that_a_machine_gave_is_no_label(name):
    assert label_of(f"{name}.jpg") == ""


@pytest.mark.parametrize(
    "name",
    [
        "Sam 18",
        "Sam 2019",
        "Sam 18th birthday",
        "1984",
        "007",
        "Photo booth 2",
        "Signal",
        "Foto de Ana",
        "Shot glass",
        "Room 101",
        "Face",
        "P 51 Mustang",
        "Oma 2024-05-01",
        "Screen",
    ],
)
def test_a_name_that_a_person_gave_is_a_label(name):
    assert label_of(f"{name}.jpg") == name


def test_a_photo_export_gives_each_photo_once_as_it_was_last_edited_and_without_its_place():
    for folder in "Takeout/Google Fotos/Fotos von 2024", "Takeout/Google Fotos/Urlaub":
        photos.photo(f"{folder}/Kanu.jpg"), save(f"{folder}/Kanu.jpg.json", "{}")
        photos.photo(f"{folder}/Kanu-bearbeitet.jpg", exif=photos.tagged())
    (
        photos.photo("Takeout/IMG_0007 Zelt.jpg", 1),
        photos.photo("Takeout/IMG_0007 Zelt (1).jpg", 1),
        photos.photo("Takeout/DSC00001.jpg", 1),
    )
    (
        photos.photo("Takeout/See.jpg", 2),
        save("Takeout/See.png", photos.encoded(photos.sight(2, (640, 640)), "PNG")),
    )
    photos.photo("Takeout/#recycle/Alt.jpg"), photos.photo("Takeout/@eaDir/See.jpg/THUMB.jpg")
    said = kit("new", "made", "--from", "Takeout").stderr
    assert [(each.shown(), each.tags) for each in read(DECK).deck.tiles] == [
        ("Zelt", ()),
        ("Kanu", ("Urlaub",)),
        ("See", ()),
    ]
    assert Path("made/photos/Kanu-bearbeitet.jpg").read_bytes() == photos.encoded(
        photos.sight("Kanu-bearbeitet.jpg")
    )
    assert "edited copy" in said and "twice" in said and "json" not in said
    assert "nothing to add" in kit("add", "made", "Takeout").stdout


def test_a_folder_that_cannot_be_opened_is_named_and_the_rest_goes_in(monkeypatch):
    photos.photo("all/Kanu.jpg"), photos.photo("all/Private/Diary.jpg")
    listing = Path.iterdir

    def refusing(path):
        if path.name == "Private":
            raise PermissionError(13, "Permission denied")
        return listing(path)

    monkeypatch.setattr(Path, "iterdir", refusing)
    assert "Private" in kit("new", "made", "--from", "all").stderr and labels() == ["Kanu"]


def test_a_list_among_the_photos_goes_in_and_is_not_called_skipped():
    photos.photo("lesson/Kanu.jpg"), save("lesson/words.csv", "label\nOwl\n"), save("lesson/plan.pdf", "%PDF")
    save(DECK, "language: en\ntiles: [Ant]\n")
    told = kit("add", "made", "lesson")
    assert labels() == ["Ant", "Owl", "Kanu"]
    assert "plan.pdf is not a picture, and is skipped." in told.stdout + told.stderr


def test_a_photo_fills_the_tile_of_its_name_in_any_language_and_outranks_a_built_in_picture():
    (
        photos.photo("lesson/el-perro.jpg"),
        photos.photo("lesson/Stapler.jpg"),
        save("lesson/words.csv", "nombre\nEl perro\nGato\n"),
    )
    save(DECK, "language: es\ntiles:\n  - label: {es: Grapadora, en: stapler}  # red\n")
    kit("add", "made", "lesson")
    assert [(each.shown(), each.picture.kind) for each in read(DECK).deck.tiles] == [
        ("Grapadora", "raster"),
        ("El perro", "raster"),
        ("Gato", "emoji"),
    ]


def test_a_friends_deck_comes_with_its_themes_its_comments_and_two_faces_of_one_photo(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    deck = "# Theirs\nname: Party\ntiles:\n  # left\n  - {label: Ana, image: us.jpg, zoom: 2}\n  - {label: Ben, image: us.jpg}\nthemes: [Two]\n"
    save("party/deck.yaml", deck), photos.photo("party/us.jpg"), photos.photo("party/spare.jpg")
    kit("new", "copy", "--from", "party")
    assert Path("copy/deck.yaml").read_text("utf-8") == deck and Path("copy/us.jpg").exists()
    save(DECK, "themes: [One]\n")
    assert (
        "spare.jpg"
        in kit(
            "add",
            "made",
            photos.zipped("p.zip", {each.name: each.read_bytes() for each in Path("party").iterdir()}),
        ).stderr
    )
    assert DECK.read_text("utf-8") == "themes: [One, Two]\n" + deck[
        deck.index("tiles") : deck.index("themes")
    ].replace("us.jpg", "photos/us.jpg")
    assert os.listdir("made/photos") == ["us.jpg"]


@pytest.mark.parametrize(
    ("name", "said"), [("a.apkg", "Plain Text"), ("a.docx", "plain text"), ("a.txt", "no words")]
)
def test_what_cannot_be_read_gets_the_way_to_what_can(name, said):
    assert (
        said in kit("new", "made", "--from", save(name, "\n"), status=1).stderr and not Path("made").exists()
    )


def test_a_top_up_borrows_just_what_is_lacking_and_what_suits_anyone():
    own = (
        "tiles:\n"
        + "".join(f"  - Own {number}\n" for number in range(19))
        + "  - the elephant\nthemes: [One]\n"
    )
    file = DeckFile(save(DECK, own))
    assert vars(shortfall(file.version().outline.deck)) == {"tiles": 12, "themes": 5, "smaller_hand": 3}
    assert "hands of 3" in kit("add", "made", "--top-up", "kids").stderr
    assert "nothing to add" in kit("add", "made", "--top-up", "classic").stdout
    kit("add", "made", "--top-up", "kids", "--players", "8")
    deck = read(DECK).deck
    assert [len(deck.tiles), len(deck.themes), sum("borrowed" in each.tags for each in deck.entries)] == [
        50,
        6,
        35,
    ]
    assert not {"Elephant", "Underpants"} & set(labels()) and vars(shortfall(deck, 8))["tiles"] == 0
    before = labels()
    file.change(lambda version: swapped(version, "tiles", deck.tiles[25].id, "classic"))
    assert [at for at, each in enumerate(labels()) if each != before[at]] == [25]
    save(DECK, "themes: [One]")
    assert [each.code for each in borrowed(file.version(), save("few.yaml", own)).warnings] == [
        "lender-too-small"
    ]


def photo(name, shade):
    Image.new("L", (600, 600), shade).save(save(name, ""), "JPEG")


def test_add_takes_every_kind_of_source_and_skips_what_the_deck_has():
    save("mine/deck.yaml", "language: es\ntiles: [{id: gato, label: Michi, emoji: gato}]\nthemes: [Uno]\n")
    (
        photo("may/pets/Rex.jpg", 0),
        photo("may/IMG_0001.jpg", 50),
        photo("may/scan", 99),
        photo("june/IMG_0001.jpg", 150),
        photo("june/copy.jpg", 0),
    )
    save("may/broken.png", "x"), save("may/film.mp4", "x"), save("mine/photos/Rex.jpg", "mine")
    sheet, listed = (
        save("more.csv", "nombre,emoji\nGato,gato\nMichi,gato\n"),
        save("words.txt", "- el perro\n- la nostalgia\n"),
    )
    said = kit("add", "mine", "may", "june", sheet, listed, "--as", "tiles").stderr
    assert all(
        each in said
        for each in ("broken.png", "film.mp4", '"copy.jpg" is skipped', '"Michi" is skipped', "la nostalgia")
    )
    tiles = read(Path("mine/deck.yaml")).deck.tiles
    assert [(tile.id, bool(tile.picture), tile.tags) for tile in tiles[1:]] == [
        ("img-0001", True, ()),
        ("rex", True, ("pets",)),
        ("scan", True, ()),
        ("img-0001-2", True, ()),
        ("gato-2", True, ()),
        ("el-perro", True, ()),
        ("la-nostalgia", False, ()),
    ]
    once = Path("mine/deck.yaml").read_bytes()
    kit("add", "mine", "may", "june", sheet)
    assert (
        Path("mine/deck.yaml").read_bytes() == once
        and Path("mine/photos/Rex.jpg").read_text("utf-8") == "mine"
    )


@pytest.mark.parametrize(
    ("deck", "code"),
    [
        ("classic", "not-editable"),
        ("a.csv", "not-editable"),
        ("broken.yaml", "unknown-key"),
        ("absent.yaml", "not-found"),
    ],
)
def test_add_refuses_what_it_must_not_change(deck, code):
    save("a.csv", "label\nCat\n"), save("broken.yaml", "tiles: [{lable: Cat}]"), photo("new/Cat.jpg", 0)
    assert f"[{code}]" in kit("add", deck, "new", status=1).stderr and not Path("photos").exists()


def test_new_follows_linked_folders_once_and_takes_a_list():
    photo("elsewhere/Gran.jpg", 0), photo("photos/Dog.jpg", 99)
    link("photos/linked", "../elsewhere"), link("photos/loop", ".")
    kit("new", "a", "--from", "photos")
    assert [tile.shown() for tile in read(Path("a/deck.yaml")).deck.tiles] == ["Dog", "Gran"]
    kit("new", "b", "--from", save("temas.txt", "1. ¿Qué: flota?\n"), "--lang", "es")
    assert read(Path("b/deck.yaml")).deck.themes[0].text.by_language == {"es": "¿Qué: flota?"}


@pytest.mark.parametrize(
    ("word", "language"), [("Tee", "de"), ("luz", "es"), ("letter", "en"), ("papá", "es"), ("Küche", "de")]
)
def test_a_broad_word_or_one_with_another_accent_gets_no_picture_unasked(word, language):
    assert not sure_picture(word, language) and not search_pictures(word, language)[0].is_sure


def test_an_accent_may_be_left_out_or_belong_to_a_plural():
    assert sure_picture("Stühle", "de") == sure_picture("Stuhl", "de") is not None
    assert sure_picture("limon", "es") == sure_picture("limón", "es") is not None


@pytest.mark.parametrize("sign", ["\t", " - ", ";"])
@pytest.mark.parametrize(
    ("first", "kept"), [("Unidad 3", []), ("Vocabulario\n", []), ("Gato", ["Gato"]), ("aula", ["aula"])]
)
def test_a_first_line_above_pairs_is_a_title_unless_it_reads_like_a_word(sign, first, kept):
    text = f"{first}\nperro{sign}dog\nluna{sign}moon\nllave{sign}key"
    result = offered("language: es", Pasted(text), as_tiles=True, second_language="en")
    assert [each.entry.shown("es") for each in result.edit.items("added")] == [
        *kept,
        "perro",
        "luna",
        "llave",
    ]


@pytest.mark.parametrize(("name", "header"), [("a.txt", ""), ("a.csv", "theme\n")])
def test_a_new_deck_of_themes_takes_their_language(name, header):
    kit("new", "made", "--from", save(name, f"{header}¿Qué flota?\nLo mejor del año\n¿Quién ronca más?"))
    assert read(DECK).deck.language == "es"


@pytest.mark.parametrize(
    "typed",
    [
        "| Deutsch | English |\n|---|:--|\n| Hund | dog |\n| Katze | cat |\n| Maus | mouse |",
        "| Word | Translation |\n|---|---|\n| **Hund** | dog |\n| Katze | cat |\n| Maus | mouse |",
        "Begriff\tDefinition\nHund\tdog\nKatze\tcat\nMaus\tmouse",
        "## Tiere\n- **Hund** → dog\n- Katze -> cat\n---\n## Mehr\n- Maus → **mouse**",
        "```\n#separator:comma\nHund,dog\nKatze,cat\nMaus,mouse\n```",
        "🐶 Hund\tdog\nKatze 🐱\tcat\nMaus\tmouse",
    ],
)
def test_pairs_as_chats_and_flashcards_give_them(typed):
    kit("new", "made", "--from", save("a.txt", typed), "--as", "tiles", "--second-lang", "en")
    assert cards() == [
        {"de": "Hund", "en": "dog"},
        {"de": "Katze", "en": "cat"},
        {"de": "Maus", "en": "mouse"},
    ]


@pytest.mark.parametrize(
    ("typed", "second", "expected"),
    [
        ("dog,\ncat,\nmouse.", None, ["dog", "cat", "mouse"]),
        ("dog, cat, fox\nowl, hen, ant", None, ["dog", "cat", "fox", "owl", "hen", "ant"]),
        ("Paris, Texas\nRed, white, blue", None, ["Paris, Texas", "Red, white, blue"]),
        ("dog - perro\ncat - gato\nfox\nowl - búho", "es", ["dog", "cat", "fox", "owl"]),
        ("I ❤️ Berlin\nf**k**ing\n5 €", None, ["I ❤️ Berlin", "f**k**ing", "5 €"]),
    ],
)
def test_words_over_several_lines(typed, second, expected):
    result = offered("language: en", Pasted(typed), as_tiles=True, second_language=second)
    assert [each.entry.shown("en") for each in result.edit.items("added")] == expected


def test_an_emoji_beside_a_word_is_its_picture():
    kit("new", "made", "--from", save("a.txt", "🐺 Rex\nGrandma 🧶"), "--as", "tiles")
    tiles = [(each.shown(), each.picture) for each in read(DECK).deck.tiles]
    assert tiles == [("Rex", sure_picture("🐺", "en")), ("Grandma", sure_picture("🧶", "en"))]


def test_the_languages_of_borrowed_cards_are_not_missed_on_the_decks_own():
    kit("add", save(DECK, "language: de\nthemes: [Was schwimmt?]"), "--top-up", "kids")
    assert not read(DECK).problems
