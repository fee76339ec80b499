"""What the desktop's icon runs: Home, which stops by itself, since it has no terminal to be closed with."""

import sys
from pathlib import Path

LONGEST_IDLE_S = 2 * 3600


def main(language: str, folder: str) -> None:
    from berlin_kit.cli.streams import prepare_streams
    from berlin_kit.web.app import App
    from berlin_kit.web.home import home_folder
    from berlin_kit.web.server import open_in_browser

    prepare_streams()
    place = Path(folder) if folder else home_folder()
    App().run_home(place, language or None, 0, lambda url, note: open_in_browser(url), LONGEST_IDLE_S)


if __name__ == "__main__":
    main(*sys.argv[1:])
