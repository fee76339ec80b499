"""The game for other places: a saved object for Tabletop Simulator, and a picture of each card for a print shop.

Both draw the printed cards through `printing`, and refuse a folder in which someone else's file is in the way.
"""

from berlin_kit.export.shop import ShopFiles, export_png
from berlin_kit.export.tabletop import TabletopFiles, export_tts

__all__ = ["ShopFiles", "TabletopFiles", "export_png", "export_tts"]
