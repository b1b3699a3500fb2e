"""The Python half of `games` in host.ts. Rounds and scenes have the shapes of hosts/game.ts."""

import ast

from .blame import Unsupported
from .game_world import GameWorld
from .machine import machine_for
from .program import Json, Program
from .rewriting import Script, scorers_in
from .session import Session
from .shortcuts import Memory, Searches
from .starts import Start, starts_of


class Game:
    def __init__(self, start: Start, scripts: list[Script]) -> None:
        self.scripts = sorted(scripts, key=lambda one: start.file.distance_to(one.file))
        self.call = start.call
        self.memory = Memory()
        self.words = {word for script in scripts for word in script.words}
        self.notes: Json = {}

    def play(self, given: Json) -> Json:
        while True:
            session = Session(given, self.words, self.notes)
            with machine_for(session):
                GameWorld(self.scripts, session, Searches(session, self.memory)).play(self.call)
            if not session.must_repeat:
                return session.scene


class PlayableProgram(Program):
    def __init__(self, source: str, files: str, steps_to_start: int) -> None:
        super().__init__(source, files, steps_to_start)
        self.opened: list[Game] = []

    def games(self, lines: list[int]) -> list[Json]:
        """For each, the number by which to play it, and the file that starts it."""
        nodes = [node for file in self.files for node in ast.walk(file.tree)]
        functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        searches = {one.lineno: one.name for one in functions if one.lineno in lines}
        starts = starts_of(self.files, set(searches.values()))
        scorers = scorers_in(self.files, searches)
        scripts = [Script(file, searches, scorers) for file in self.files] if starts else []
        first = len(self.opened)
        self.opened += [Game(start, scripts) for start in starts]
        return [{"number": at, "file": one.file.name} for at, one in enumerate(starts, first)]

    def play(self, number: int, given: Json) -> Json:
        try:
            return self.opened[number].play(given)
        except Exception as error:
            # The program's own errors are in its scene, so this one came from looking at it.
            raise Unsupported(repr(error)) from None
