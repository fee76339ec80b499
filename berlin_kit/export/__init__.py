"""The game for other places: Tabletop Simulator, a print shop, and a zip of PDFs for someone else to print.

All draw the printed cards through `printing`, and refuse a folder in which someone else's file is in the way.
"""

from berlin_kit.export.pnp import PrintAndPlay, export_pnp
from berlin_kit.export.shop import ShopFiles, export_png
from berlin_kit.export.tabletop import TabletopFiles, export_tts

__all__ = ["PrintAndPlay", "ShopFiles", "TabletopFiles", "export_png", "export_pnp", "export_tts"]
