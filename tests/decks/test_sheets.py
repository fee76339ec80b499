"""Spreadsheets as Excel and LibreOffice save them."""

import datetime
import io
import zipfile

import pytest
import xlsxwriter
from PIL import Image

from berlin_kit.decks import read
from berlin_kit.texts import Words
from tests.command import save
from tests.decks.reading import deck_of, found_in, summary

TILES = [("owl", "Owl", "1F989", ("birds", "night")), ("1984", "1984", "1F4DA", ())]
THEMES = ["Loud, but nice?"]
ROWS = [["label", "emoji", "tags", "theme"], ["Owl", "owl", "birds, night", "Loud, but nice?"], [1984, "📚"]]


def xlsx(decorate=None, **sheets):
    with xlsxwriter.Workbook(
        content := io.BytesIO(), {"in_memory": True, "default_date_format": "yyyy-mm-dd"}
    ) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        if decorate:
            decorate(book, sheet)
    return content.getvalue()


def ods(rows, tail=""):
    def cell(value):
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows) + tail
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="One">{body}</table:table></office:spreadsheet></office:body></office:document-content>',
        )
    return content.getvalue()


FAR_ROWS = '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="99"/></table:table-row>'
SHEETS = {
    "comma.csv": 'label,emoji,tags,theme\nOwl,owl,"birds, night","Loud, but nice?"\n1984,📚\n',
    "spaced.csv": 'Label, Emoji, Tags, Theme\nOwl, owl, "birds, night", "Loud, but nice?"\n1984, 📚, , \n',
    "excel.csv": "\ufeffsep=;\r\nMy deck, v2;;;\r\n;;;\r\nLABEL;emoji;tags;theme\r\nOwl;owl;birds, night;Loud, but nice?\r\n;;;\r\n1984;📚;;\r\n",
    "tabs.tsv": "label\temoji\ttags\ttheme\nOwl\towl\tbirds; night\tLoud, but nice?\n1984\t📚".encode(
        "utf-16"
    ),
    "two-lines.csv": 'label,emoji,tags,theme\nOwl,owl,birds;night,"Loud,\nbut nice?"\nlabel,emoji,tags,theme\n1984,📚,,\n',
    "stacked.csv": 'label,emoji,tags\nOwl,owl,birds;night\n1984,📚,\n,,\nTheme,,\n"Loud, but nice?",,\n',
    "unicode.txt": "label\temoji\ttags\ttheme\r\nOwl\towl\tbirds; night\tLoud, but nice?\r\n1984\t📚".encode(
        "utf-16"
    ),
    "one.xlsx": xlsx(One=[["My deck"], [], *ROWS], Empty=[]),
    "two.xlsx": xlsx(Tiles=[row[:3] for row in ROWS], Themes=[row[3:] for row in ROWS]),
    "calc.ods": ods(ROWS, FAR_ROWS),
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_is_the_same_deck_however_it_was_saved(name):
    assert summary(deck_of(SHEETS[name], name)) == ("en", TILES, THEMES)
    assert found_in(SHEETS[name], name)[0] == []


@pytest.mark.parametrize(
    ("header", "asked", "language"),
    [
        ("Nombre,Imagen", "de", "es"),
        ("Name,Bild", None, "de"),
        ("Name,Emoji", "es", "es"),
        ("Name,Emoji", None, "en"),
        ("label_de,emoji", "es", "de"),
    ],
)
def test_the_language_of_a_sheet(header, asked, language):
    assert list(deck_of(f"{header}\nA,\n", "deck.csv", asked).tiles[0].label.by_language) == [language]


def test_a_column_for_each_language():
    deck = deck_of("Nombre,Label (EN),tema,theme_de\nBúho,Owl,¿Qué?,Was?\n", "deck.csv")
    assert deck.tiles[0].label.by_language == {"es": "Búho", "en": "Owl"}
    assert deck.themes[0].text.by_language == {"es": "¿Qué?", "de": "Was?"}


def test_a_single_column_keeps_its_commas_and_quotes():
    deck = deck_of('theme\nOne, two\n"Three, four"\n"Five" she said\n', "deck.csv")
    assert [theme.shown() for theme in deck.themes] == ["One, two", "Three, four", '"Five" she said']


def test_numbers_times_and_dates_are_as_they_look():
    def more(book, sheet):
        sheet.write_datetime(4, 0, datetime.time(12, 30), book.add_format({"num_format": "hh:mm"}))

    deck = deck_of(xlsx(more, One=[["theme"], [2.5], [True], [datetime.date(2026, 12, 25)]]), "deck.xlsx")
    assert [theme.shown() for theme in deck.themes] == ["2.5", "TRUE", "2026-12-25", "12:30"]


def test_the_designers_notes_are_named_once_and_are_no_problem():
    reading = read(
        save("deck.xlsx", xlsx(A=[["theme", "Who?"], ["One", "Ana"]], B=[["theme", "Who?"], ["Two", "Ben"]]))
    )
    assert (reading.problems, Words().say(reading.notes)) == ((), 'deck.xlsx: the column "Who?" is ignored.')


def paste_at(cell):
    def paste(book, sheet):
        Image.new("RGB", (9, 9)).save(png := io.BytesIO(), "PNG")
        sheet.insert_image(cell, "a.png", {"image_data": png})

    return paste


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("a.csv", "Owl,🦉\n", ("sheet-no-header", 1, 1)),
        ("a.csv", "label,emoji\nSalt, pepper,salt\n", ("sheet-extra-cells", 2, 3)),
        ("a.csv", 'label,emoji\n"Owl,owl\nFox,fox\n', ("sheet-open-quote", 2, 1)),
        ("a.csv", "theme,Theme\nA,B\n", ("duplicate-column", 1, 2)),
        ("a.csv", "theme,tasg\nA,B\n", ("unknown-column", 1, 2)),
        ("a.csv", "label,emoji\n#REF!,owl\n", ("sheet-formula-error", 2, 1)),
        ("a.csv", "Title\n\nlabel;emoji\nOwl;??\n", ("unknown-emoji", 4, 2)),
        ("a.csv", "label,emoji,fit\nOwl,owl,big\n", ("unknown-value", 2, 3)),
        (
            "a.xlsx",
            xlsx(lambda book, sheet: sheet.write_formula("D3", "=1/0", None, "#DIV/0!"), Notes=[], One=ROWS),
            ("sheet-formula-error", 3, 4),
        ),
        ("a.csv", "label,image\nCat,🐱\n", ("picture-missing", 2, 2)),
        ("a.xlsx", xlsx(paste_at("E3"), One=ROWS), ("picture-pasted", 3, 5)),
        ("a.xlsx", xlsx(One=ROWS)[:900], ("workbook-damaged", None, None)),
        (
            "a.xlsx",
            xlsx(lambda book, sheet: sheet.write("AX999999", "x"), One=ROWS),
            ("sheet-too-large", 999999, 50),
        ),
        (
            "a.ods",
            ods(ROWS, FAR_ROWS.replace('"99"', '"99" office:value-type="float" office:value="1"')),
            ("sheet-too-large", 1000003, 99),
        ),
    ],
    ids=lambda each: each[0] if isinstance(each, tuple) else "",
)
def test_a_mistake_is_placed_at_its_row_and_column(name, content, problem):
    assert found_in(content, name)[0] == [problem]


def test_problems_come_in_the_order_of_the_worksheets():
    book = xlsx(A=[["label"], [], ["Owl"]], B=[["label", "fit"], ["Fox", "big"]])
    assert [code for code, *_ in found_in(book, "a.xlsx")[0]] == ["no-picture", "unknown-value"]


def test_a_logo_above_the_header_is_no_pasted_picture():
    assert found_in(xlsx(paste_at("A1"), One=[[], [], *ROWS]), "a.xlsx")[0] == []


def cards_in(content):
    deck = read(save("deck.xlsx", content)).deck
    return [each.shown("en") for each in deck.tiles], [each.shown("en") for each in deck.themes]


@pytest.mark.parametrize(
    "other",
    [
        [["Item", "Qty", "Price"], ["Tiles", 31, 0.1], ["Box", 1, 2.5]],
        [["Name", "Email"], ["Ana", "ana@example.org"], ["Ben", "ben@example.org"]],
    ],
)
def test_a_worksheet_of_costs_or_of_playtesters_gives_no_tiles(other):
    assert cards_in(xlsx(Cards=ROWS, Other=other)) == (["Owl", "1984"], THEMES)


def test_a_class_list_gives_tiles_where_no_other_worksheet_does():
    pupils = [["Name", "Email"], ["Ana", "ana@example.org"]]
    assert cards_in(xlsx(Themes=[["theme"], ["Who sings?"]], Class=pupils)) == (["Ana"], ["Who sings?"])


def test_a_heading_that_is_merged_across_the_columns_is_no_tile_but_a_wide_label_is():
    def merged(_, sheet):
        sheet.merge_range("A2:C2", "BIRDS"), sheet.merge_range("A3:B3", "Owl")

    assert cards_in(xlsx(merged, Cards=[["label", "", "emoji"]])) == (["Owl"], [])


def test_questions_are_themes_on_a_worksheet_that_has_the_word_in_its_name_but_words_are_not():
    questions, words = (
        [["English", "Spanish"], ["Old?", "¿Viejo?"]],
        [["English", "Spanish"], ["Owl", "Búho"]],
    )
    assert cards_in(xlsx(**{"Theme cards": questions, "Tema 1": words})) == (["Owl"], ["Old?"])


@pytest.mark.parametrize(
    ("rows", "cards"),
    [
        ([["Mine", "Votes", "More"], ["Themes", 1, 2], ["Old", 4, 5]], ([], ["Old"])),
        ([["English", "German"], ["it", "es"]], (["it"], [])),
    ],
)
def test_figures_among_the_headers_and_words_that_are_codes_of_languages_do_no_harm(rows, cards):
    assert cards_in(xlsx(Cards=rows)) == cards


def test_a_second_row_of_headers_is_named():
    rows = [["Tile", "", "", "Theme"], ["EN", "ES", "Emoji", "EN"], ["Owl", "Búho", "owl", "Old"]]
    (problem,) = read(save("deck.xlsx", xlsx(Cards=rows))).problems
    assert (problem.code, problem.place.line) == ("two-header-rows", 2)
