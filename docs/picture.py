#!/usr/bin/env python3
"""Makes the README's picture from the real game: python3 docs/picture.py [ANDON] > docs/picture.svg

It needs tmux. It explores the bandits' cave, one seed after another, until a camp fire and a
sleeper are in view, and turns what the terminal shows into SVG.
"""

from __future__ import annotations

import html
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9.6, 19, 14
BACKGROUND, FOREGROUND = "#000000", "#d0d0d0"
SEEDS = range(1, 60)
LEAST_GROUND_SEEN = 250  # cells, so that the picture shows remembered ground too


@dataclass(frozen=True)
class Pen:
    colour: str = FOREGROUND
    background: str | None = None
    bold: bool = False
    reverse: bool = False


def palette(number: int) -> str:
    """The standard colours from 16 up, which are all that the painted theme uses."""
    if number >= 232:
        levels = [8 + 10 * (number - 232)] * 3
    else:
        steps = ((number - 16) // 36, (number - 16) // 6 % 6, (number - 16) % 6)
        levels = [55 + 40 * step if step else 0 for step in steps]
    return "#" + "".join(f"{level:02x}" for level in levels)


def take_colour(codes: list[int]) -> str:
    if codes.pop(0) == 5:
        return palette(codes.pop(0))
    return "#" + "".join(f"{codes.pop(0):02x}" for _ in range(3))


def restyled(pen: Pen, parameters: str) -> Pen:
    codes = [int(code or 0) for code in parameters.split(";")]
    while codes:
        code = codes.pop(0)
        if code == 0:
            pen = Pen()
        elif code in (1, 22):
            pen = replace(pen, bold=code == 1)
        elif code in (7, 27):
            pen = replace(pen, reverse=code == 7)
        elif code == 38:
            pen = replace(pen, colour=take_colour(codes))
        elif code == 48:
            pen = replace(pen, background=take_colour(codes))
        elif code == 49:
            pen = replace(pen, background=None)
        elif code == 39:
            pen = replace(pen, colour=FOREGROUND)
    return pen


def svg_run(text: str, column: int, row: int, pen: Pen) -> str:
    """One word, stretched to its cells, so that the columns line up in any font."""
    left, top = f"{MARGIN + column * CELL_WIDTH:.1f}", MARGIN + row * CELL_HEIGHT
    width = f"{len(text) * CELL_WIDTH:.1f}"
    fill = pen.colour if pen.reverse else pen.background
    box = f'<rect x="{left}" y="{top}" width="{width}" height="{CELL_HEIGHT}" fill="{fill}"/>'
    look = f'fill="{BACKGROUND if pen.reverse else pen.colour}"' + ' font-weight="bold"' * pen.bold
    place = f'x="{left}" y="{top + CELL_HEIGHT - 5}" textLength="{width}"'
    words = f"<text {place} {look}>{html.escape(text)}</text>"
    return box * bool(fill) + words * bool(text.strip())


def to_svg(screen: str) -> str:
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height}"'
        ' shape-rendering="crispEdges" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16">',
        f'<rect width="100%" height="100%" rx="6" fill="{BACKGROUND}"/>',
    ]
    pen = Pen()
    for row, line in enumerate(screen.splitlines()):
        column = 0
        for parameters, text in re.findall(r"\x1b\[([\d;]*)m|([^\x1b ]+| )", line):
            if not text:
                pen = restyled(pen, parameters)
            elif text.strip() or pen.background:
                parts.append(svg_run(text, column, row, pen))
            column += len(text)
    return "\n".join([*parts, "</svg>"])


class Game:
    """The game in a tmux server of its own."""

    def __init__(self, andon: str, folder: Path, seed: int) -> None:
        self.socket = str(folder / "socket")
        config = folder / "config.toml"
        config.write_text("tips = false\nanimations = false\ntheme = 'painted'\n")
        self.tmux(
            *("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS)),
            *("env", "TERM=xterm-256color", "COLORTERM=truecolor"),
            *(andon, "--name", "Jiro", "--class", "sohei", "--debug"),
            *("--seed", str(seed), "--user-dir", str(folder), "--config", str(config)),
        )

    def tmux(self, *words: str) -> str:
        command = ["tmux", "-f", "/dev/null", "-S", self.socket, *words]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def press(self, *keys: str) -> str:
        """Returns the screen, once it has stopped changing."""
        if keys:
            self.tmux("send-keys", *keys)
        before, screen = "", ""
        while screen != before or not screen.strip():
            time.sleep(0.2)
            before, screen = screen, self.tmux("capture-pane", "-p")
        return screen

    def settle(self, screen: str) -> str:
        while "Esc" in screen or "--more--" in screen:
            screen = self.press("Escape")
        return screen

    def find_camp(self) -> str | None:
        self.settle(self.press())
        self.settle(self.press("&", "g", *"cave", "Enter"))
        self.settle(self.press("s"))
        for _ in range(12):
            screen = self.settle(self.press("o"))
            ground = sum(glyph != " " for line in screen.splitlines()[3:-1] for glyph in line[:58])
            quiet, explored = "omething" not in screen, ground >= LEAST_GROUND_SEEN
            if re.search("(?s)asleep +hit.*campfire", screen) and quiet and explored:
                return self.tmux("capture-pane", "-p", "-e", "-N")
            if "Not while" in screen or "Another step" in screen:
                break
        return None


def main(andon: str = "build/andon") -> None:
    for seed in SEEDS:
        with tempfile.TemporaryDirectory() as folder:
            game = Game(str(Path(andon).resolve()), Path(folder), seed)
            try:
                screen = game.find_camp()
            finally:
                game.tmux("kill-server")
                time.sleep(0.5)  # the game saves as its terminal goes
        if screen:
            print(to_svg(screen))
            return
    sys.exit("No seed gave a camp in view.")


if __name__ == "__main__":
    main(*sys.argv[1:2])
