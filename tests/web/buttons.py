"""Buttons are found by their words, as a user finds them."""


def press(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).click()
