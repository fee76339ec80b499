"""What a browser is shown. One `server`, one `guard` and one store of `assets` serve every page.

`deck` is the page of the preview and the editor; `table` is the screen and the phones. Starlette and Uvicorn are
loaded only when a server starts.
"""
