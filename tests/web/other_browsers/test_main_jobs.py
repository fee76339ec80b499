import os
import time
from pathlib import Path

from selenium.common import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from tests import ruler
from tests.web.deck.editing import photo


def until(driver, holds):
    return WebDriverWait(driver, 40, 0.05, [NoSuchElementException, StaleElementReferenceException]).until(
        lambda _: holds()
    )


def find(driver, selector):
    return driver.find_elements("css selector", selector)


def press(driver, text):
    def pressed():
        buttons = driver.find_elements("xpath", f'//button[normalize-space()="{text}" and not(@disabled)]')
        shown = [each for each in buttons if each.is_displayed()]
        return shown and not shown[-1].click()

    until(driver, pressed)


def says(driver, selector, text):
    until(driver, lambda: any(text in each.text for each in find(driver, selector)))


def resize(driver, width, height):
    if driver.name == "firefox":  # its window stops at 500 px
        size = {"width": width, "height": height}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
    else:
        driver.set_window_size(width, height)
    until(driver, lambda: driver.execute_script("return innerWidth") == width)


def keep_picture(driver, name):
    on_cards = "[...document.querySelectorAll('.proof')].flatMap(each => [...each.shadowRoot.querySelectorAll('img')])"
    until(
        driver,
        lambda: driver.execute_script(f"return {on_cards}.every(each => each.complete && each.naturalWidth)"),
    )
    assert driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")
    if folder := os.environ.get("SCREENSHOTS"):
        time.sleep(0.5)  # a picture is painted a moment after it has loaded
        driver.save_screenshot(Path(folder, f"{driver.name}-{name}.png"))


def test_photos_are_labelled_and_printed(serve, driver):
    photos = [photo(f"../camera/IMG_100{number}.jpg", number).resolve() for number in range(3)]
    driver.get(serve("edit", "party", "--lang", "en").url)
    resize(driver, 1200, 800)
    until(driver, lambda: find(driver, "#start button"))
    driver.execute_script(
        "HTMLInputElement.prototype.click = () => {}"
    )  # no driver can answer the system's dialog
    press(driver, "Choose photos")
    driver.execute_script("document.querySelector('input[type=file]').hidden = false")
    find(driver, "input[type=file]")[0].send_keys("\n".join(map(str, photos)))
    until(
        driver,
        lambda: (
            len(find(driver, "#tiles li")) == 3 and driver.switch_to.active_element.tag_name == "textarea"
        ),
    )
    for name in "Ana", "Ben", "Cleo":
        driver.switch_to.active_element.send_keys(f"{name}\ue007")
    press(driver, "Themes")
    driver.switch_to.active_element.send_keys("Who snores?")
    press(driver, "Add 1 theme")
    says(driver, "#next-step", "more tiles")
    keep_picture(driver, "editor")
    find(driver, ".cover")[0].click()
    press(driver, "Turn")
    keep_picture(driver, "crop")
    press(driver, "Done"), press(driver, "Name and look")
    until(driver, lambda: len(find(driver, ".samples .proof")) == 3)
    keep_picture(driver, "look")
    press(driver, "Done"), press(driver, "Print"), press(driver, "Make the PDF")
    says(driver, ".result", "The PDF is in your downloads")
    assert not ruler.absent("party/berlin-kit-out/kit.pdf", ["Ana", "Ben", "Cleo", "Who snores?"])
    assert "rotate: 90" in Path("party/deck.yaml").read_text("utf-8")


def test_a_phone_plays_a_round(serve, driver):
    server = serve("play", "kids", "--browser", "--bots", "2", "--pause", "0", "--lang", "en", "--seed", "1")
    driver.get(server.invitation)
    resize(driver, 360, 700)
    until(driver, lambda: len(find(driver, "form input")) == 1)
    find(driver, "form input")[0].send_keys("Ana\ue007")
    says(driver, "#prompt", "You are in")
    server.act(server.key, "start")
    until(driver, lambda: find(driver, ".spread .tile"))[0].click()
    keep_picture(driver, "hand")
    press(driver, "Play this tile")
    says(driver, "#prompt", "Your turn")
    while (view := server.view(server.key))["round"] == 1:
        if view["phase"] == "reveal":
            press(driver, "No stone")
        else:
            until(driver, lambda: not driver.execute_script("return document.getAnimations().length"))
            says(driver, "#prompt", "Your turn")
            for tile in next(slot for slot in view["board"][1:-1] if len(slot) > 1)[:2]:
                find(driver, f'.tile[data-tile="{tile}"]')[0].click()
            keep_picture(driver, "tower")
            press(driver, "Say it")
        server.call(f"/api/view?after={view['revision']}", server.key)
        until(driver, lambda: not find(driver, '.tile[aria-pressed="true"]'))
    until(driver, lambda: len(find(driver, ".owner:not(.secret)")) == 3)
    keep_picture(driver, "reveal")
