"""Small files at the edges of each rule of reading: what becomes of them, what is said, and what is underlined."""

import io

import xlsxwriter

from berlin_kit.decks import read
from berlin_kit.texts import Phrase
from tests.command import save
from tests.decks.photos import photo
from tests.stored import assert_as_stored

# A paragraph is a file. A tilde stands for an empty line in it.
SHEETS = """
Tiles
label,emoji
Car,car

Name,Ana's party
~
label,emoji
Car,car

Name
by Ana
~
label,emoji
Car,car

Name,tags
a
~
label,emoji
Car,car

Name,Mine
a
b
c
d
~
label,emoji,tags
Car,car

Car
Cat
Name
Dog

Our party
Name
Dog

label,emoji
Car,car
~
Theme
Cat,cat

label,emoji
Car,car
~
Theme
Who snores?

label
Car
~
Name
Cat

Name
Car
~
Name
Cat

label,emoji
Car,car
label,emoji
Cat,cat
theme,tags
Who snores?,night

label,emoji
Car,car
Name,Image

Title,emoji
Car,car
Cat,cat

Title,emoji
Pets,dog
Pets,cat

Title,label,emoji
Mr,Car,car

label,label,emoji,id,id,id
Car,Van,car,a,b,c

label,emojy,room,tagsets
Car,car,1,x

label,label_id,emoji_de,emoji
Car,1,Auto,car

Label (de-AT):,Theme [es],Emoji*
Auto,¿Quién ronca?,car

label,German,theme,German
Car,Auto,Who snores?,Wer schnarcht?

label,emoji,German,theme
Car,car,Wer schnarcht?,Who snores?

English,German
Car,Auto

label,label_de,German
Car,Auto,Wagen

label,English
Hund,dog
Katze,cat
Apfel,apple

label,English
Xq,dog
Zq,cat

label,English
Car,car
Van,Bus

label,Mine
Car,🚗
Cat,🐈
Dog,🐕

label,Mine
Car,⭐
Cat,⭐
Dog,⭐

label,Mine
Car,a.jpg
Cat,no

label,Mine
Car,file://a.jpg

label,emoji,Mine
Car,car,
Cat,,a.jpg

label,image,zoom,rotate,focus,credit
Car,a.jpg,150%,-90°,0.2; 0.7,Ana
Cat,b.jpg,"1,5x",450,top,

label,image,zoom
Car,a.jpg,9

label,emoji,zoom,credit
Car,car,9,5 EUR

label,credit
Car,Ana

label,image,credit
Car,a.jpg,yes

label,tags,theme
Car,old,Who snores?

tags,label,theme
old,Car,Who snores?

label,theme,tags
Car,Who snores?,old

theme,id,label
Who snores?,x,Car

id,label,tags,id,theme,tags
a,Car,old,b,Who snores?,night
c,Cat,,d,,

label,fit,theme,tags
Car,,Who snores?,
,cover,Who sings?,old

label,,tags
Car,stray,
,,old

label,emoji
Car,car,more

label,count
Car,1
Total,=SUM(B2)

label
Car
Total

label
Car
Total:

label
Car
~
Total

label,tags
Car,old
Total: 3,maths

label
Total: 3

sep=;
label;tags
"Hi" she said;a|b, a
"A ""B"" C"; "x;y"

label|tags
"Two
lines"|x

label,tags
Car,"old
Cat,new

label
#REF!
#1 fan
"""

LISTS = """
1. Who snores?
2. Who sings?
18. Geburtstag

18. Geburtstag
Who sings?

J. Lo fan
K. West fan

a. Who snores?
b. Who sings?

i) Who snores?
ii) Who sings?

1.1 Who snores?
1.2 Who sings?

1.5 metres tall
1.6 metres tall

1. Who snores?
- Who sings?
3. Who cooks?
- Who sleeps?
40. Geburtstag

7. Who snores?
3. Who sings?
9. Who cooks?

1: Who snores?
2 - Who sings?

o\tWho snores?
o\tWho sings?

o\tor
y\tand

- [x] *Who snores?*
• Who **really** sings?
-5 degrees
---
Who snores?

Night:
Who snores?
The one who is:
Who sings?
~
Best at:
Worst at:
~
Three word heading:
Who cooks?
~
Two words:
Who naps?
Close by:
Who snacks?
## Day
Who works?
A long heading above:
- Who rests?
Last:

- Who would be the first
  To leave the party
  at night?
  Who sings?
Who would be the last
  to come?
Who is late
  for lunch?
Who would be the best
  Cook of all
Who would be the worst
  - driver

[29.12.26, 17:01] Ana: Who snores?
12/29/26, 5:02 PM - Ben: 1. Who sings?

#separator:Pipe
#tags column:3
#deck column:1
Mine|Who <b>{{c1::snores::hint}}</b>?<br>And why&nbsp;so?|a b|back
Mine|red<div>blue</div>||
Mine|[sound:x.mp3]||only back

| label | tags |
|---|---|
| Car | old |

label;tags
Car;old

Name
Who snores?

Our list\t
label\ttags
Car\told

Dog\tHund
photo\tFoto

```yaml
themes: [Who snores?]
```
"""

YAML = """
themes:
  - Who is #1 here
  - Who is the #best
  - Who snores? #1
  - Who sings #loud # really
  - Who cooks # a comment
  - text: Who works
    tags: a #b
    id: room #2

themes:
  - Who snores?
    Who sings?
  - Who cooks
    Who works
  - Who is
    the best

themes:
  - Who snores?
    - Who sings?

themes:
  - "Who snores?
  - Who sings?"

themes:
  - &Co rules
  - &used Who snores?
name: *used

themes:
  - &Co

themes:
  - *starred

themes:
  - !wow

themes: &all [*all]

tiles:
  - &base {label: Car, emoji: car, tags: old}
  - {<<: *base, label: Cat, emoji: cat}

tiles:
  - {<<: Car, label: Cat, emoji: cat}

tiles:
  - {label: Salt, pepper, oil, emoji: car}

tiles:
  - label: Car
    emoji: car
    label: Cat
    emoji: cat

name: A
name: B
themes: [One]

themes: [One]
---
themes: [Two]

themes:
  - {{name}}

themes:
  - "C:\\qx"

themes:
\t- One

themes:
  * One
  * Two: x: y

themes: [One, Two
name: A

themes: [One, @two]

tiles:
  - {label: @home, tags: [a], emoji: car}

tiles:
  - label: Note: this

tiles:
  - label:Car
    emoji: car

tiles
  - label: Car

tiles:
  - Car
    emoji: car

themes:
  - One
 - Two
  - Three
  - Four

tiles:
  - label: Car
  - label: Cat
   - label: Dog
  - label: Yak

themes:
  - One\x07

- One

format: 2
themes: [One]

Target Score: 5

rules: {slots: 5, start_slot: 6}

rules: {slots: many, ties: Play On, allow_negative: no, speed: 1}

tiles:
  - {label: Car, emoji: car, image: a.jpg}
  - {id: empty}
  - {label: Cat, emoji: "??"}
  - {label: Dog, emoji: dogg}
themes:
  - {id: bare}

tiles:
  - {id: x, label: Car, emoji: car}
  - {id: x, label: Car, emoji: car}
  - {label: Van, emoji: car}
  - {label: Van}
themes: [One, One]

tiles:
  - {label: {en: Bank, de: Bank}, emoji: bank}
  - {label: {en: Bank, de: Ufer}, emoji: car}
  - {id: bank-2, image: A.JPG}
  - {image: b.jpg}
  - {emoji: 🐈}

fit: contain
tiles:
  - {label: A, image: a.jpg}
  - {label: B, image: b.jpg, focus: left}
  - {label: C, image: c.jpg, zoom: 2, fit: contain}
  - {label: D, emoji: car, zoom: 2}

tiles: [One, Two]

tiles: [One, Two, Three]

language: de
tiles:
  - {label: Boot, emoji: boot}
  - {label: Hund, emoji: dog}

extends: [kids, deck.yaml]

extends: kid

extends: kids
name: Sunny Sunday
themes: [Xq]

extends: kids
name: our big party
themes: [Xq]

look:
  colour: #a01
themes: [One]

look: {colour: rot, emblem: car, back: a.jpg, cover: a.jpg}
themes: [One]

look: &mine {colour: nothing}
themes: [One]

themes: [{text: {en: One, xx: Eins}}, {text: {de: Zwei}}]
"""

FORMATS = [
    (-3.5, "0.00"),
    (-3.5, '0.0;[Red]"minus" 0'),
    (1234.5, "#,##0.0# [$€-407]"),
    (7, "000"),
    (0.125, "0.0%"),
    (-1.75, "# ?/?"),
    (0, "# ??/??"),
    (5551234, "000-0000"),
    (12, "General\\ \\m_)"),
    (45352, "[$-407]dddd, d. mmmm yyyy"),
    (45352, "ddd dd/mm/yy"),
    (45352, "mmm m"),
    (45352.5, "yyyy-mm-dd hh:mm"),
    (1.0423611111, "[h]:mm"),
    (1.0424189815, "[h]:mm:ss"),
    (True, "General"),
]


def unworded(fact):
    """By keys and facts, which stay when the wording is changed."""
    if isinstance(fact, Phrase):
        facts = ", ".join(
            f"{key}={unworded(each)}" for key, each in fact.facts.items() if key not in ("file", "known")
        )
        return f"{fact.key.removeprefix('problem.').removesuffix('.message')}({facts})"
    return " ".join(map(unworded, fact)) if isinstance(fact, list | tuple) else str(fact)


def told(name, content):
    reading = read(save(name, content))
    lines = [f"> {line}" for line in content.splitlines()] if isinstance(content, str) else [f"> {name}"]
    if reading.variant:
        lines.append(f"variant {dict(reading.variant.options)}")
    for card in reading.deck.entries if reading.deck else ():
        facts = [dict(card.text.by_language) if card.text else "", *card.tags, card.initials]
        if getattr(card, "picture", None):
            crop = card.crop
            facts += [
                card.picture.kind,
                card.fit,
                crop.focus,
                crop.zoom != 1 and crop.zoom,
                crop.rotate,
                card.credit,
            ]
        lines.append(" ".join(map(str, filter(None, [type(card).__name__, card.id, *facts]))))
    for each in reading.problems:
        place = each.place
        marked = place.excerpt[slice(*place.span)] if place.span else ""
        hint = each.hint if each.hint and not each.hint.key.startswith("problem.") else ""
        where = f"{each.severity.value} {place.line}:{place.column} «{marked}»"
        lines.append(f"{where} {unworded(each.message)} {unworded(hint)}")
    lines += map(unworded, reading.notes)
    return "\n".join(lines).replace("\x07", "^G")


def workbook():
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        tiles, themes, hidden, notes, words = map(
            book.add_worksheet, ("A", "Our themes", "Old", "Notes", "Tiles")
        )
        tiles.write_row(0, 0, ["label", "tags"]), tiles.merge_range(1, 1, 2, 1, "both")
        for row, (value, shown) in enumerate(FORMATS, 1):
            tiles.write(row, 0, value, book.add_format({"num_format": shown}))
        tiles.set_row(4, options={"hidden": True})
        themes.write_row(0, 0, ["1", "Who snores?"])
        hidden.write_column(0, 0, ["label", "Gone"]), hidden.hide()
        notes.write(0, 0, "Buy paper"), words.write_row(0, 0, ["Dog", "Hund"]), book.add_worksheet("Empty")
    return file.getvalue()


def test_each_file_is_read_as_ever():
    photo("a.jpg", size=(700, 700)), photo("b.jpg", size=(700, 700)), photo("c.jpg", size=(700, 700))
    files = [
        (name, text.replace("\n~\n", "\n\n") + "\n")
        for name, texts in (("deck.csv", SHEETS), ("deck.txt", LISTS), ("deck.yaml", YAML))
        for text in texts.strip().split("\n\n")
    ]
    assert_as_stored("readings", "\n\n".join(told(*each) for each in [*files, ("deck.xlsx", workbook())]))
