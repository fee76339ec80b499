"""An SVG is printed as Chromium shows it, or gets a warning."""

import base64
import io

import pytest
from PIL import Image, ImageChops, ImageFilter

from berlin_kit.artwork import inspect_pictures
from tests import ruler
from tests.command import kit, save
from tests.decks.reading import found_in

STOPS = '<stop offset="0" stop-color="#e11"/><stop offset="1" stop-color="#11e"/>'
PLAIN = [
    '<path d="M10 10h80v80h-80zM30 30h40v40h-40z" fill="#e11" fill-rule="evenodd"/>',
    '<g fill="none" stroke="#063" stroke-width="9" stroke-linecap="round" transform="rotate(20 50 50) scale(.9)"><path d="M10 80C20 10 40 10 50 50s30 40 40-30"/></g>',
    '<ellipse cx="50" cy="50" rx="45" ry="20" style="fill:orange;stroke:black;stroke-width:4"/><polygon points="50,5 70,95 30,95" fill="blue" fill-opacity=".5"/>',
    '<g transform="matrix(1 .2 -.3 1 15 -10)"><rect x="20" y="20" width="60" height="50" fill="rgb(10, 160, 200)"/><line x1="0" y1="9" x2="90" y2="90" stroke="red" stroke-width="5"/></g>',
]
PAINTED = [
    f'<linearGradient id="a" x2="100" gradientUnits="userSpaceOnUse">{STOPS}</linearGradient><path d="M5 50H95" stroke="url(#a)" stroke-width="40"/>',
    f'<radialGradient id="a" gradientTransform="translate(0,5, 0,5), scale(0,4, 1)">{STOPS}</radialGradient><circle cx="50" cy="50" r="40" fill="url(#a)"/>',
    f'<linearGradient id="a" x2=".3" spreadMethod="reflect">{STOPS}</linearGradient><linearGradient id="b" href="#a" gradientTransform="rotate(40)"/><rect width="100" height="100" rx="20" fill="url(#b)"/>',
    '<clipPath id="c"><path clip-rule="evenodd" d="M0 0h100v100H0zM20 20h60v60H20z"/></clipPath><rect width="100" height="100" fill="green" clip-path="url(#c)"/>',
    ' style="background-color:#14e"><circle cx="50" cy="50" r="30" fill="pink"/>',
    '<style>.a{fill:teal}g>circle{fill:hsl(40,100%,50%)}</style><rect class="a" width="50%" height="100%"/><g opacity=".5"><circle cx="50" cy="50" r="30"/></g>',
    '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="currentColor"/></symbol><use href="#s" width="60" height="60" color="red"/><use href="#s" x="50" y="50" width="40" height="40"/>',
    '<path d="M10 50a40 25 30 1 1 80 0q-20 50-40 0t-40 0" fill="gold" stroke="black" stroke-width="4" stroke-dasharray="9 5"/>',
    '<mask id="m"><circle cx="50" cy="50" r="40" fill="white"/></mask><pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse"><rect width="10" height="20" fill="purple"/></pattern><rect width="100" height="100" fill="url(#p)" mask="url(#m)"/>',
    '<circle cx="50" cy="50" r="30" opacity="x" fill="red"/><rect width="auto" height="9"/><path d="M5 5L90 5 90 20 x"/>',
]


def drawing(body):
    body = body if body.startswith(" ") else f">{body}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"{body}</svg>'


def saved_deck():
    names = [save(f"{number}.svg", drawing(body)) for number, body in enumerate(PLAIN + PAINTED)]
    return names, save("deck.yaml", "tiles:\n" + "".join(f"  - image: {name}\n" for name in names))


def test_only_flat_shapes_stay_vectors():
    pictures = inspect_pictures(saved_deck()[0]).values()
    assert [picture.intricate for picture in pictures] == [False] * len(PLAIN) + [True] * len(PAINTED)


def test_each_drawing_is_printed_as_chromium_shows_it(browser):
    names, deck = saved_deck()
    assert "warning" not in kit("print", deck, "--only", "tiles", "--out", "out", "--low-ink").stderr
    sheet, side = ruler.picture("out/tiles.pdf"), 36.45
    with browser.new_page(viewport={"width": 292, "height": 292}) as page:
        for number, name in enumerate(names):
            url = f"data:image/svg+xml;base64,{base64.b64encode(name.read_bytes()).decode()}"
            page.set_content(f'<body style="margin:0"><img width="292" src="{url}">')
            shown = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            printed = ruler.patch(
                sheet, 15 + number % 4 * 45 + (45 - side) / 2, 13.5 + number // 4 * 45 + 2.7, side, side
            )
            blurred = (
                each.filter(ImageFilter.GaussianBlur(4)) for each in (shown, printed.resize(shown.size))
            )
            worst = ImageChops.difference(*blurred).crop((8, 8, 284, 284)).getextrema()
            assert max(high for _, high in worst) < 50, name.read_text("utf-8")


@pytest.mark.parametrize(
    "body",
    [
        '<foreignObject width="90" height="90"><p xmlns="http://www.w3.org/1999/xhtml">Hello</p></foreignObject>',
        '<rect width="50" height="50" style="transform: rotate(0.1turn)"/>',
        '<circle r="0"><animate attributeName="r" to="50" dur="1s"/></circle>',
        "<style>@media (min-width: 1px) { rect { fill: red } }</style><rect width='9' height='9'/>",
    ],
)
def test_what_cannot_be_painted_either_gets_a_warning(body):
    save("a.svg", drawing(body))
    assert found_in("tiles: [{image: a.svg}]")[0] == [("drawing-incomplete", 1, 17)]
