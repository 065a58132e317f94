"""The game's things, put into words."""

from burgundy.words.catalogues import Phrasebook


class Words(Phrasebook):
    """Says everything in one language: `Words("zh-TW").say("pages.home.title")`."""

    def error(self, error: Exception) -> str:
        """The sentence for an error that carries a `code` and `params`."""
        key = f"error.{getattr(error, 'code', '')}"
        return self.say(key, **getattr(error, "params", {})) if self.has(key) else str(error)
