"""Which phones have been heard from lately."""

import time

_AWAY_S = 40  # a page that is open asks more often than this


class Presence:
    def __init__(self) -> None:
        self._heard_at: dict[str, float] = {}
        self._opened_at = time.monotonic()

    def heard_from(self, token: str) -> bool:
        """Returns whether that phone was away."""
        was_away = self.is_away(token)
        self._heard_at[token] = time.monotonic()
        return was_away

    def is_away(self, token: str | None) -> bool:
        return token is not None and time.monotonic() - self._heard_at.get(token, self._opened_at) > _AWAY_S
