#!/usr/bin/env python3
"""Plays many games at once in one shared directory, ends them together and checks the logs.

It reports the time from each key to the first byte of its answer, and memory per player.
"""

import argparse
import fcntl
import os
import re
import resource
import selectors
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable
from pathlib import Path

PATIENCE = 120.0
# Back and forth, with a wait so that time passes even for a hero who is hemmed in.
KEYS = b"hl.lh"
FIELDS = set(
    "version points deathlev maxlvl hp maxhp deathdate birthdate role name death turns realtime "
    "starttime endtime conduct achieve flags seed honour mode".split()
)


class Player:
    def __init__(self, andon: Path, folder: Path, name: str) -> None:
        self.name = name
        self.output = b""
        self.asked: float | None = None
        self.terminal, theirs = os.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        flags = ["--server", "--name", name, "--class", "samurai", "--set", "tips=false"]
        flags += ["--user-dir", f"{folder}/private", "--shared-dir", f"{folder}/shared"]
        self.process = subprocess.Popen(
            [str(andon), *flags],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env={"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"},
            start_new_session=True,
        )
        os.close(theirs)

    def type(self, keys: bytes) -> None:
        self.output = b""
        os.write(self.terminal, keys)

    def kilobytes(self, field: str) -> int:
        rollup = Path(f"/proc/{self.process.pid}/smaps_rollup").read_text()
        return int(re.findall(rf"^{field}: +(\d+)", rollup, re.MULTILINE)[0])


class Crowd:
    def __init__(self, players: list[Player]) -> None:
        self.players = players
        self.latencies: list[float] = []
        self.unanswered = 0
        self.selector = selectors.DefaultSelector()
        for player in players:
            self.selector.register(player.terminal, selectors.EVENT_READ, player)

    def listen(self, seconds: float) -> None:
        for key, _ in self.selector.select(max(seconds, 0)):
            player: Player = key.data
            try:
                player.output += os.read(player.terminal, 65536)
            except OSError:
                sys.exit(f"{player.name}'s game ended early: {player.output[-300:]!r}")
            if player.asked is not None:
                self.latencies.append(time.monotonic() - player.asked)
                player.asked = None

    def wait_until(self, what: str, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not done():
            if time.monotonic() > deadline:
                sys.exit(f"waited in vain for {what}")
            self.listen(0.05)

    def wait_for_all(self, text: bytes) -> None:
        self.wait_until(repr(text), lambda: all(text in each.output for each in self.players))

    def type(self, keys: bytes) -> None:
        for player in self.players:
            player.asked = None
            player.type(keys)

    def rest(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.wait_until("a pause to end", lambda: time.monotonic() > end)

    def play(self, seconds: int, rate: int) -> None:
        """The players take turns, evenly spaced, whether or not the last key was answered."""
        count = len(self.players)
        began = time.monotonic()
        for number in range(seconds * rate * count):
            due = began + number / (rate * count)
            self.listen(0)
            while time.monotonic() < due:
                self.listen(due - time.monotonic())
            player = self.players[number % count]
            self.unanswered += player.asked is not None
            player.asked = time.monotonic()
            index = number // count % len(KEYS)
            player.type(KEYS[index : index + 1])
        self.rest(1 / rate)


def read_log(path: Path) -> list[dict[str, str]]:
    lines = path.read_text().splitlines() if path.exists() else []
    entries = [dict(field.split("=") for field in line.split("\t")) for line in lines]
    for entry in entries:
        if missing := FIELDS - entry.keys():
            sys.exit(f"a line of {path.name} lacks {sorted(missing)}")
    return entries


def report(crowd: Crowd) -> None:
    cuts = statistics.quantiles(crowd.latencies, n=100)
    print(
        f"Key latency: median {cuts[49] * 1000:.2f} ms, 99th percentile {cuts[98] * 1000:.2f} ms, "
        f"worst {max(crowd.latencies) * 1000:.1f} ms, over {len(crowd.latencies)} keys; "
        f"{crowd.unanswered} more drew nothing before the next"
    )
    for field in ("Pss", "Private_Dirty", "Rss"):
        mean = statistics.mean(player.kilobytes(field) for player in crowd.players)
        print(f"{field} per player: {mean / 1024:.1f} MB")


def run(andon: Path, folder: Path, crowd: Crowd, seconds: int, rate: int) -> None:
    crowd.wait_for_all(b"--more--")
    # Esc leaves a story, however long. It must come alone, or it would be read as Alt.
    for _ in range(4):
        crowd.type(b"\x1b")
        crowd.rest(0.5)
    crowd.play(seconds, rate)
    report(crowd)
    for _ in range(2):
        crowd.type(b"\x1b")
        crowd.rest(0.5)
    crowd.type(b"Qyes")
    crowd.rest(1)
    began = time.monotonic()
    crowd.type(b"\r")
    count = len(crowd.players)
    replays = folder / "private/replays"
    crowd.wait_until("every game to end", lambda: len(list(replays.glob("*.journal"))) == count)
    print(f"All {count} games were on record {time.monotonic() - began:.1f} s after the last key")

    entries = read_log(folder / "shared/xlogfile")
    if sorted(entry["name"] for entry in entries) != sorted(each.name for each in crowd.players):
        sys.exit(f"the xlogfile has {len(entries)} entries, not one for each of {count} games")
    scores = [str(andon), "--scores", "--shared-dir", f"{folder}/shared"]
    listed = subprocess.run(scores, check=True, capture_output=True, text=True).stdout
    turns = statistics.median(int(entry["turns"]) for entry in entries)
    print(
        f"{len(entries)} well-formed xlogfile entries, of a median {turns:.0f} turns; "
        f"--scores lists {listed.count('Player')}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("andon", type=Path, help="the built game")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--rate", type=int, default=5, help="moves a second, in each game")
    flags = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    players: list[Player] = []
    with tempfile.TemporaryDirectory() as folder:
        try:
            for number in range(flags.games):
                players.append(Player(flags.andon, Path(folder), f"Player{number}"))
            run(flags.andon, Path(folder), Crowd(players), flags.seconds, flags.rate)
        finally:
            for player in players:
                player.process.kill()
                player.process.wait()


if __name__ == "__main__":
    main()
