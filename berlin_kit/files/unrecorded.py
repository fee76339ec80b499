"""Recognises a file of ours that no record lists: version 0.1 kept none of what it printed."""

import re
from contextlib import suppress
from pathlib import Path

CREATOR = "berlin-kit"
_PAGE = re.compile(
    rb'<!doctype html>\s*<html lang="\w+">.*?<title>[^<]* \xc2\xb7 Conexi\xc3\xb3n Berlin</title>', re.DOTALL
)
_RESULTS = re.compile(
    rb"(\xef\xbb\xbf)?variant,players,bots,target_score,[\w,]+,seed,games,cut_off,moves,refused,[^\n]*_high\r?\n"
)


def looks_ours(path: Path) -> bool:
    with suppress(OSError):
        if path.suffix == ".pdf":
            return _is_our_pdf(path)
        with path.open("rb") as file:
            head = file.read(20_000).lstrip()
        if path.suffix == ".html":
            return bool(_PAGE.match(head))
        return path.name == "results.csv" and bool(_RESULTS.match(head))
    return False


def _is_our_pdf(path: Path) -> bool:
    """A program that saves one of ours again keeps its creator, but leaves a date, a note or a second version."""
    import pikepdf

    with (
        suppress(pikepdf.PdfError, pikepdf.PasswordError),
        path.open("rb") as file,
        pikepdf.open(file) as pdf,
    ):
        is_edited = "/ModDate" in pdf.docinfo or "/Prev" in pdf.trailer
        has_notes = any(len(page.obj.get("/Annots", [])) for page in pdf.pages)
        return str(pdf.docinfo.get("/Creator")) == CREATOR and not is_edited and not has_notes
    return False
