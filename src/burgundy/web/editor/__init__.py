"""Ask the coach: a position that someone lays out by tapping cards."""

from burgundy.web.editor.routes import router

__all__ = ["router"]
