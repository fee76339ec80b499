"""Texts whose UTF-8 was once read as an older encoding, and saved so: `LÃ¡piz` for `Lápiz`."""

import re

# A first byte of UTF-8 and a following one, as Windows-1252 or Mac Roman shows them.
_SUSPECT = re.compile("[Â-ô][\x80-\xbf\u0152-\u0192\u02c6\u02dc\u2013-\u2122]|Ã |[√¬][^\x00-\x7f]|‚Ä|\uf8ffü")
# Letters of our languages that ftfy leaves as a Mac shows them.
_MISSED = {each.encode().decode("mac_roman"): each for each in "áúäÚÜ¿¡"}


def ungarbled(text: str) -> str:
    """As it was typed at first. Any other text is left alone."""
    if text.isascii() or not _SUSPECT.search(text):
        return text
    from ftfy import fix_encoding

    return re.sub("[√¬].", lambda found: _MISSED.get(found[0], found[0]), fix_encoding(text))
