"""Talking to a person through a terminal, a pipe, or a console that knows only Big5."""

import errno
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import typer
from rich.console import Console, Group, RenderableType
from rich.text import Text

from burgundy.game.errors import BurgundyError, excerpt
from burgundy.game.plain_text import (
    UTF16_MARKS,
    check_decoded,
    decode,
    fold,
    printable,
    split_lines,
    without_comment,
)
from burgundy.phrases.languages import ENGLISH, find_language
from burgundy.words import LANGUAGES, Words, system_language

_WIDEST = 100
_LONGEST_PIPED_LINE = 64 * 1024
_ERASE_SCROLLBACK = "\x1b[3J"
_YES = ("y", "yes", "是", "好", "要")
_FILE_TROUBLES = {
    errno.ENOENT: "missing",
    errno.EISDIR: "folder",
    errno.EACCES: "denied",
    errno.EROFS: "denied",
    errno.ENOSPC: "full",
}


class Screen:
    """Shows text in one language and reads answers. Nothing shown is ever read as markup."""

    def __init__(self) -> None:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.interactive = bool(sys.stdin and sys.stdin.isatty())
        self._piped_lines = _piped_lines()
        self.words = Words()

    @property
    def width(self) -> int:
        """How many columns to draw in."""
        return min(self.console.width, _WIDEST)

    def speak(self, language: str) -> None:
        """Change the language, if the console can show it."""
        chosen = find_language(language)
        if chosen is None:
            known = ", ".join(LANGUAGES)
            raise BurgundyError("unknown_language", language=excerpt(language), known=known)
        try:
            chosen.name.encode(self.console.encoding)
        except UnicodeError:
            self.words = Words(ENGLISH.code)
            self.warn(self.say("no_chinese", encoding=self.console.encoding))
        else:
            self.words = Words(chosen.code)

    def say(self, key: str, /, **params: object) -> str:
        """A message of the terminal's own catalogue."""
        return self.words.say(f"terminal.{key}", **params)

    def show(self, *drawings: RenderableType) -> None:
        """Print drawings, one below the other."""
        self.console.print(Group(*drawings), width=self.width)

    def tell(self, sentence: str, style: str = "") -> None:
        """Print a sentence and let the terminal wrap it, so that paths and commands stay whole."""
        self.console.print(Text(printable(sentence), style), soft_wrap=True)

    def warn(self, sentence: str) -> None:
        """Print something that went wrong, or is about to."""
        self.tell(sentence, "bold red")

    def ask(self, prompt: str = ">") -> str:
        """One line of input, with no control codes. Raises `EOFError` when there is no more."""
        line = self._read_typed(prompt) if self.interactive else self._read_piped(prompt)
        return printable(line.replace("\t", " "))

    def confirm(self, question: str) -> bool:
        """Ask a question to which only a yes agrees."""
        return fold(self.ask(f"{question} [y/N]")) in _YES

    def wipe(self) -> None:
        """Clear the screen, what has scrolled off it, and the lines that the up arrow recalls."""
        if readline := sys.modules.get("readline"):
            readline.clear_history()
        self.console.clear()
        if self.console.is_terminal and not self.console.legacy_windows:
            self.console.file.write(_ERASE_SCROLLBACK)

    def describe(self, error: BurgundyError | OSError) -> str:
        """The sentence for a refusal, or for trouble with a file."""
        if isinstance(error, BurgundyError):
            return self.words.error(error)
        trouble = _FILE_TROUBLES.get(error.errno or 0)
        reason = self.say(f"file.{trouble}") if trouble else error.strerror or str(error)
        return self.say("file.trouble", path=error.filename, reason=reason)

    def _read_piped(self, prompt: str) -> str:
        line = next(self._piped_lines, None)
        if line is None:
            raise EOFError
        self.tell(f"{prompt} {line}")
        try:
            check_decoded(without_comment(fold(line)))
        except BurgundyError as error:
            self.warn(self.describe(error))
            return ""
        return line

    def _read_typed(self, prompt: str) -> str:
        with suppress(ImportError):
            import readline  # noqa: F401 (importing it gives `input` arrow keys and a history)
        try:
            return input(f"{prompt} ")
        except UnicodeError:
            return "?"


def _piped_lines() -> Iterator[str]:
    """Lines from a pipe or a file, each as soon as it comes, so that a program can answer."""
    while sys.stdin and (chunk := sys.stdin.buffer.readline(_LONGEST_PIPED_LINE)):
        if chunk.startswith(UTF16_MARKS):
            chunk += sys.stdin.buffer.read()
        yield from split_lines(decode(chunk).rstrip("\r\n"))


@contextmanager
def open_screen(language: str | None) -> Iterator[Screen]:
    """A screen for one command. Bad input ends it with one sentence on stderr, and status 1."""
    screen = Screen()
    try:
        screen.speak(language or system_language())
        yield screen
    except BrokenPipeError:
        raise
    except (BurgundyError, OSError) as error:
        typer.echo(printable(screen.describe(error)), err=True)
        raise typer.Exit(1) from None


def wait_for_compiler(screen: Screen, *, bots: bool = False, lab: bool = False) -> None:
    """Compile the engine, and what else is needed, saying so if that takes a while."""
    from burgundy.engine.native import notice
    from burgundy.game import warm_up as engine

    parts = [engine]
    if bots:
        from burgundy.ai import warm_up as ai

        parts.append(ai)
    if lab:
        from burgundy.lab import warm_up as for_programmers

        parts.append(for_programmers)
    slow = [part for part in parts if not part.is_compiled()]
    if slow:
        typer.echo(screen.say("compiling"), err=True)
        notice.leave_to_the_caller()
    for part in slow:
        part.warm_up()
