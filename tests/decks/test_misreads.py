"""Ordinary files that are read rightly, or else not without a word."""

import datetime
import io
import json
from itertools import product
from pathlib import Path

import pytest
from PIL import Image

from berlin_kit import Refused, load_decks
from berlin_kit.artwork import Crop
from berlin_kit.decks import read
from berlin_kit.decks.source.encoding import decode
from berlin_kit.texts import Words
from tests.command import kit, save
from tests.decks.reading import deck_of, found_in
from tests.decks.test_sheets import ods, xlsx


def texts(content, name="a.csv"):
    deck = deck_of(content, name, "en")
    return [tile.shown() for tile in deck.tiles], [theme.shown() for theme in deck.themes]


def notes(content, name="a.csv"):
    return " ".join(map(Words().say, read(save(name, content), "en").notes))


@pytest.mark.parametrize(
    ("content", "tiles", "themes"),
    [
        ("label,notes\nCat,\nTile,photo\nOwl,\n", ["Cat", "Tile", "Owl"], []),
        ("label,notes\nTile,photo\nOwl,\n", ["Tile", "Owl"], []),
        ("label_en,label_es\nCat,Gato\nTag,Etiqueta\nTheme,Tema\n", ["Cat", "Tag", "Theme"], []),
        ("label\nName\nCat\nTheme\nLabel\n", ["Name", "Cat", "Theme", "Label"], []),
        ("label,emoji\nCat,cat\ntheme,tags\nSoft?,pets\n", ["Cat"], ["Soft?"]),
        ("label,emoji\nCat,cat\nlabel,emoji\nOwl,owl\n", ["Cat", "Owl"], []),
        ("theme\nSoft?\n\nlabel\nCat\n", ["Cat"], ["Soft?"]),
        ("Tiles,\nlabel,emoji\nCat,cat\n", ["Cat"], []),
        ("Name,Ana's party\nBy,Ben\n,\nlabel,emoji\nCat,cat\n", ["Cat"], []),
        ("Title,Emoji\nCat,🐈\n", ["Cat"], []),
        ("Title,label\nMr,Cat\n", ["Cat"], []),
        ("English;Deutsch\nbank;Bank\nbank;Ufer\n", ["bank", "bank"], []),
        ("theme,Spanish\nSoft?,¿Suave?\n", [], ["Soft?"]),
    ],
)
def test_each_row_is_read_as_what_it_is(content, tiles, themes):
    assert texts(content) == (tiles, themes)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("My deck\nlabel\nCat\n", 'A1 "My deck"'),
        ("label,emoji,\nCat,cat,What is cute?\n", 'C2 "What is cute?"'),
        ("label,tags\nCat,\n,pets\n", 'B3 "pets"'),
        ("label,focus,room\nCat,grammar,12\n", '"grammar" is not a value for focus'),
    ],
)
def test_a_cell_that_is_not_used_is_named(content, said):
    assert said in notes(content) and {code for code, *_ in found_in(content, "a.csv")[0]} <= {"no-picture"}


@pytest.mark.parametrize("content", ["Cat\nDog\nPizza\nTile\nCar\n", 'Foo,Bar\n"Red\ncar",fast\n'])
def test_a_list_with_no_header_is_told_so(content):
    assert found_in(content, "a.csv")[0] == [("sheet-no-header", 1, 1)]


def test_a_crop_in_a_spreadsheet():
    Image.new("RGB", (2000, 2000)).save("a.jpg")
    deck = deck_of("Name;Bild;Fokus;Zoom;Drehung\nA;a.jpg;0,5 0,9;1,5;90°\nB;a.jpg;unten;;\n", "a.csv")
    assert [tile.crop for tile in deck.tiles] == [Crop((0.5, 0.9), 1.5, 90), Crop((0.5, 1))]


@pytest.mark.parametrize("cells", ["1.5;90.0", "1,50;90,0", "1.5E+00;9E+01", "１.５;９０"])
def test_a_crops_numbers_as_spreadsheets_save_them(cells):
    (tile,) = deck_of(f"label;emoji;zoom;rotate\nA;cat;{cells}\n", "a.csv").tiles
    assert (tile.crop.zoom, tile.crop.rotate) == (1.5, 90)


def test_a_merged_cell_belongs_to_each_row_and_a_hidden_row_is_read():
    def decorate(book, sheet):
        sheet.merge_range("B2:B3", "adult")
        sheet.merge_range("A4:A5", "Walrus")
        sheet.set_row(2, options={"hidden": True})

    deck = deck_of(xlsx(decorate, One=[["label", "tags"], ["Beer"], ["Wine"], [], [], ["Owl"]]), "a.xlsx")
    assert [(tile.shown(), tile.tags) for tile in deck.tiles] == [
        ("Beer", ("adult",)),
        ("Wine", ("adult",)),
        ("Walrus", ()),
        ("Owl", ()),
    ]


def test_a_number_reads_as_its_spreadsheet_shows_it():
    typed = {
        "50%": (0.5, "0%"),
        "12.50%": (0.125, "0.00%"),
        "$3.50": (3.5, '"$"#,##0.00'),
        "$1,234.57": (1234.565, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'),
        "(2.0)": (-2, "0.0;[Red]\\(0.0\\)"),
        "-4.10 €": (-4.1, "#,##0.00\\ [$€-407]"),
        "2.5 kg": (2.5, '0.0# "kg"'),
        "1.10": (1.1, "0.00"),
        "25. Dezember": (datetime.date(2026, 12, 25), "[$-407]d\\.\\ mmmm"),
        "Dec 2026": (datetime.date(2026, 12, 25), "mmm yyyy"),
        "2026-12-24": (datetime.date(2026, 12, 24), 14),
        "24:00": (1, "[h]:mm"),
        "007": (7, "000"),
        "1/2": (0.5, "# ?/?"),
        "5.00 €": (5, '#,##0.00\\ "€"'),
        "$9": (9, '"$"#,##0'),
        "1234567.891": (1234567.891, "General"),
        "12:30": (datetime.time(12, 30), "h:mm"),
    }

    def decorate(book, sheet):
        for row, (value, form) in enumerate(typed.values(), 1):
            sheet.write(row, 0, value, book.add_format({"num_format": form}))

    assert texts(xlsx(decorate, One=[["label"]]), "a.xlsx")[0] == list(typed)


def test_open_document_has_percentages_times_and_merged_cells_too():
    def row(kind, shown, more=""):
        return f"<table:table-row><table:table-cell office:value-type={kind}><text:p>{shown}</text:p></table:table-cell>{more}</table:table-row>"

    spanning = '<table:table-cell office:value-type="string" table:number-rows-spanned="2"><text:p>odd</text:p></table:table-cell>'
    tail = row('"percentage" office:value="0.5"', "50.00%", spanning) + row(
        '"time" office:time-value="PT24H00M00S"', "24:00:00", "<table:covered-table-cell/>"
    )
    assert [(tile.shown(), tile.tags) for tile in deck_of(ods([["label", "tags"]], tail), "a.ods").tiles] == [
        ("50.00%", ("odd",)),
        ("24:00", ("odd",)),
    ]


def test_only_a_picture_in_the_table_is_a_mistake_and_it_is_one():
    Image.new("RGB", (9, 9)).save(png := io.BytesIO(), "PNG")
    rows = [["label", "image"], ["Cat"], ["Owl"]]
    on_notes = xlsx(
        lambda book, sheet: sheet.insert_image("B2", "a.png", {"image_data": png}), One=rows, Notes=[["x"]]
    )
    far_off = xlsx(lambda book, sheet: sheet.insert_image("H2", "a.png", {"image_data": png}), One=rows)
    assert texts(on_notes, "a.xlsx") == texts(far_off, "a.xlsx") == (["Cat", "Owl"], [])
    in_cell = xlsx(lambda book, sheet: sheet.embed_image("B3", "a.png", {"image_data": png}), One=rows)
    assert found_in(in_cell, "a.xlsx")[0] == [("picture-pasted", 3, 2)]


def test_a_duplicate_names_the_other_worksheet():
    assert (
        "line 2 (One!A2)"
        in found_in(xlsx(One=[["theme"], ["Soft?"]], Two=[["theme"], ["Soft?"]]), "a.xlsx")[1]
    )


@pytest.mark.parametrize(
    ("words", "encoding", "end"),
    [
        (["Camión", "Piña", "Maíz"], "mac_roman", "\r"),
        (["Camión", "Piña"], "mac_roman", "\r\n"),
        (["Käse", "Tür", "Löwe"], "mac_roman", "\r\n"),
        (["Käse", "Tür", "Löwe"], "cp850", "\r\n"),
        (["Łódź", "Żółw", "Książka"], "cp1250", "\r\n"),
        (["Kočka", "Čaj", "Řeka"], "cp1250", "\r\n"),
    ],
)
def test_another_legacy_encoding_is_never_garbled_in_silence(words, encoding, end):
    assert "unsure-encoding" in [
        code for code, *_ in found_in(end.join(["theme", *words]).encode(encoding), "a.csv")[0]
    ]


@pytest.mark.parametrize(
    "words",
    [
        ["Camión", "¿Piña?", "Käse", "Straße"],
        ["Ana’s “best” day – ever…", "this—that"],
        ["Crème brûlée", "L’été"],
        ["Blåbær", "Smør"],
        ["Città", "Caffè"],
    ],
)
def test_windows_1252_is_read_without_a_doubt(words):
    content = "\r\n".join(["theme", *words]).encode("cp1252")
    assert texts(content)[1] == words and found_in(content, "a.csv")[0] == []


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("themes:\n - One\n  - Two\n  - Three\n  - Four\n", ("yaml-indentation", 2, 2)),
        ("themes:\n  - One\n  - Two\n   - Three\n  - Four\n", ("yaml-indentation", 4, 4)),
        (
            "tiles:\n   - {label: A, emoji: cat}\n  - {label: B, emoji: owl}\n  - {label: C, emoji: dog}\n",
            ("yaml-indentation", 2, 4),
        ),
        ("tiles:\n  - Cat: 🐱\n", ("label-as-key", 2, 5)),
    ],
)
def test_a_slip_is_blamed_where_it_is(content, problem):
    assert found_in(content)[0] == [problem]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("themes:\n  - What floats\n    What sinks\n", "rest of the entry above"),
        ("language: xx\nthemes: [Uno]", "not the code"),
        ("language: de\ntiles: [{label: Boot, emoji: Boot}]", "another language"),
        ("fit: &fit {tags: mine}\nrules: &rules [be kind]\nthemes: [One]", '"rules" has an anchor'),
        ("tiles: [{label: Cat, emoji: cat, zoom: 2}]", "zoom does nothing"),
    ],
)
def test_what_is_probably_a_slip_gets_a_note_and_still_passes(content, said):
    assert said in notes(content, "a.yaml") and read(save("a.yaml", content)).problems == ()


def test_what_a_command_ignores_gets_a_note():
    save("mine/deck.yaml", "themes: [One]"), save("mine/quick.yaml", "rules: {slots: 5}")
    save("looks/tiles.html", ""), save("looks/custom.css", "")
    said = kit(
        "print",
        "mine",
        "--html",
        "--only",
        "board",
        "--templates",
        "looks",
        "--variant",
        "quick",
        "--variant",
        "family",
    ).stderr
    assert (
        "quick.yaml is a variant" in said
        and "such as tile.html" in said
        and "--variant is given more than once" in said
    )
    assert "custom.css" not in said


def test_a_player_whose_name_begins_like_a_comment_can_guess():
    typed = (
        "lay lipstick, car, pizza, guitar, elephant, rose, key\n# a comment? yes\nlipstick > car\n#2 ? car\n"
    )
    assert "#2 thinks Car is #1's" in kit("referee", "--players", "#1,#2", "--no-print", typed=typed).stdout


def test_unlabelled_photos_of_two_decks_are_different_tiles_unless_they_are_the_same_photo():
    for name, shade in ("a", 0), ("b", 99), ("c", 0):
        Image.new("L", (600, 600), shade).save(save(f"{name}/p.jpg", ""))
        save(f"{name}/deck.yaml", "tiles: [{id: photo-1, image: p.jpg}]")
    assert [tile.id for tile in load_decks("a", "b", "c").tiles] == ["photo-1", "photo-1-2"]


def test_an_oversized_flow_file_is_refused_without_being_parsed(monkeypatch):
    monkeypatch.delattr("yaml.parse")
    tiles = [{"label": {"en": f"a, [{n}", "es": "}"}, "tags": ["x", "y"]} for n in range(50_002)]
    with pytest.raises(Refused, match="more than 50000 entries"):
        load_decks(save("a.yaml", json.dumps({"tiles": tiles})))


def test_a_text_file_is_a_list_unless_it_is_plainly_something_else():
    listed = '1. Pregunta: ¿qué?\n\n- "Hi" #1\n•\tNo\n1984 again\n3)\tTabbed\nNo\n'
    assert texts(listed, "a.txt") == ([], ["Pregunta: ¿qué?", '"Hi" #1', "No", "1984 again", "Tabbed"])
    assert texts("label\temoji\nCat\tcat\n", "a.txt") == texts("tiles:\n  - Cat\n", "a.txt") == (["Cat"], [])


def test_rules_come_from_the_first_deck_that_has_some_and_then_from_the_options():
    (
        save("a.yaml", "themes: [One]\nrules: {target_score: 3, slots: 5}"),
        save("b.yaml", "themes: [Two]\nrules: {target_score: 9}"),
    )
    game = kit(
        "referee",
        "a.yaml",
        "b.yaml",
        "--players",
        "2",
        "--slots",
        "9",
        "--no-print",
        "--json",
        typed="points 1=3, 2=0",
    ).json
    assert (game["winners"], len(game["board"])) == (["Player 1"], 9)


def test_a_thousand_with_its_comma_is_not_read_as_one():
    assert "1,000" in found_in('rules: {target_score: "1,000"}\nthemes: [Heavy]\n')[1]


@pytest.mark.parametrize("header", ["Photos", "File name", "Foto del alumno"])
def test_a_column_of_picture_files_is_the_images_whatever_it_is_called(header):
    Image.new("RGB", (600, 600)).save("oma.jpg")
    assert deck_of(f"Label,{header}\nOma,oma.jpg\n", "a.csv").tiles[0].picture.path.name == "oma.jpg"


def test_one_odd_crop_is_an_error_and_a_column_of_remarks_is_the_users_own():
    rows = "label,emoji,rotate,zoom\nA,ant,-90,150%\nB,bee,450°,2x\n"
    assert [(each.crop.rotate, each.crop.zoom) for each in deck_of(rows, "a.csv").tiles] == [
        (270, 1.5),
        (90, 2),
    ]
    assert found_in(rows + "C,cat,45,\n", "a.csv")[0] == [("unknown-value", 4, 3)]
    assert (
        deck_of("label,emoji,focus\nA,ant,grammar\nB,bee,top\nC,cat,spelling\n", "a.csv").tiles[1].crop.focus
        is None
    )


@pytest.mark.parametrize(
    ("rows", "of_tile", "of_theme"),
    [
        ("theme,tags,label\nOne,x,Ant\n", (), ("x",)),
        ("label,tags,theme\nAnt,x,One\n", ("x",), ()),
        ("label,theme,tags\nAnt,One,x\n", (), ("x",)),
        ("label,theme,tags\nAnt,One,x\nBee,,y\n", ("x",), ()),
        ("tags,theme,label\nx,One,Ant\n", (), ("x",)),
    ],
)
def test_a_column_of_tags_belongs_to_the_list_that_it_stands_and_goes_on_with(rows, of_tile, of_theme):
    deck = deck_of(rows, "a.csv")
    assert (deck.tiles[0].tags, deck.themes[0].tags) == (of_tile, of_theme)


def test_a_number_sign_that_plainly_belongs_to_the_text_stays_in_it_and_add_warns_of_the_others():
    lines = [
        "We are #1 at this  # yes",
        "Most likely to be #blessed",
        "What sinks #easy",
        "What floats? #3 in the poll",
    ]
    deck = deck_of("themes:\n" + "".join(f"  - {line}\n" for line in lines))
    assert [each.shown() for each in deck.themes] == [
        "We are #1 at this",
        lines[1],
        "What sinks",
        "What floats?",
    ]
    assert "#easy" in kit("add", save("mine.yaml", "themes: [One]"), "deck.yaml").stderr


@pytest.mark.parametrize(("encoding", "car"), [("cp1252", "🚗"), ("mac_roman", "car")])
def test_text_that_was_encoded_twice_is_put_right(encoding, car):
    garbled = (
        f"Categorías,Nombre,Emoji\nútiles,Lápiz,{car}\n".encode().decode(encoding, "ignore") + ",SÃO PAULO,\n"
    )
    tiles = deck_of(garbled, "a.csv").tiles
    assert [(each.shown(), each.tags) for each in tiles][1:] == [("SÃO PAULO", ())]
    assert (tiles[0].shown(), tiles[0].tags, tiles[0].picture.digest) == ("Lápiz", ("útiles",), "1F697")


def test_a_text_that_looks_like_a_failed_formula_survives_a_workbook():
    kit("new", "out", "--sheet", "--from", save("a.yaml", "tiles: ['#N/A', '=1+1']"))
    assert [tile.shown() for tile in read(Path("out/deck.xlsx")).deck.tiles] == ["#N/A", "=1+1"]


def test_hidden_rows_are_named():
    content = xlsx(
        lambda book, sheet: sheet.set_row(2, options={"hidden": True}), One=[["theme"], ["One"], ["Two"]]
    )
    assert found_in(content, "a.xlsx")[0] == [("hidden-rows", 3, 1)]


def test_a_tile_called_like_a_header_stays_a_tile_or_is_mentioned():
    assert texts("label,emoji\nAnt,ant\n\ntema,\nBee,bee\n", "a.csv")[0] == ["Ant", "tema", "Bee"]
    assert [note.key for note in read(save("a.csv", "label\nAnt\n\ntema\nBee\n")).notes] == [
        "note.further-list"
    ]


def test_a_worksheet_called_themes_needs_no_header():
    content = xlsx(
        lambda *_: None,
        Tiles=[["label"], ["Ant"]],
        **{"My themes": [[1, "What floats?"], [2, "Who snores?"]]},
    )
    assert texts(content, "a.xlsx") == (["Ant"], ["What floats?", "Who snores?"])


def test_a_slip_in_a_languages_code_is_put_right():
    deck = deck_of("language: sp\ntiles: [{label: {sp: Auto, ger: Wagen}}]")
    assert (deck.language, deck.tiles[0].shown("de")) == ("es", "Wagen")


def test_a_cut_out_that_is_zoomed_is_cropped():
    Image.new("RGBA", (900, 900)).save("a.png")
    assert [
        each.fit
        for each in deck_of("tiles: [{label: A, image: a.png, zoom: 2}, {label: B, image: a.png}]").tiles
    ] == ["cover", "contain"]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *product(
            ["cp1252"], ["Él come", "Äpfel", "Mamá", "Fuß", "¿Quien?", "CAFÉ", "Lápiz", "Garçon", "„Unser“"]
        ),
        *product(["mac_roman"], ["Café", "Sofá", "Fußball", "Pingüino"]),
        *product(["cp850"], ["Araña", "Café"]),
    ],
)
def test_a_file_with_a_single_accent_is_read_in_the_encoding_in_which_it_makes_sense(encoding, text):
    decoded = decode(f"themes:\n  - {text}\n  - What floats?\n".encode(encoding), "a.yaml")
    assert text in decoded.text
