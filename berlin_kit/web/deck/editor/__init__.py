"""The preview's page, made writable.

`target` decides which file is edited, and `edited_deck` keeps it, with its undo. `changes` and `uploads` turn a request
into a revision of the file. `scene` adds to the preview's what the editor needs; the other modules each serve one
of its panels.
"""

from berlin_kit.web.deck.editor.serving import serve_editor

__all__ = ["serve_editor"]
