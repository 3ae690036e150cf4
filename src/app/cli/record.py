"""Runs a student's solver on a board that prints each write, for `sudoku-lab record`.

Its arguments are the solver's file, the function, the rows as JSON, the most moves, and the seconds
to wait for a write. The replay's first line has been printed already.
"""

from __future__ import annotations
import __future__

import ast
import builtins
import inspect
import json
import operator
import os
import random
import sys
import threading
import time
import traceback
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NoReturn

PATH, FUNCTION = sys.argv[1:3]
GIVENS: list[list[int]] = json.loads(sys.argv[3])
MOST_MOVES, PATIENCE = int(sys.argv[4]), float(sys.argv[5])
SIZE = len(GIVENS)
NAME = FUNCTION.rpartition(".")[2]
# The seconds between two looks at the solver, which is also how late a write may be printed.
TICK = 0.05
# A search comes to no board twice. One that looks ahead may, but not this often.
MOST_RETURNS = 1000
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)


def say(words: str) -> None:
    print("sudoku-lab:", words, file=sys.__stderr__, flush=True)


def place_in_solver(frames: traceback.StackSummary) -> str:
    own = [it for it in frames if it.filename == PATH]
    return f" at line {own[-1].lineno} of {os.path.basename(PATH)}" if own else ""


class Recorder:
    """Prints the moves, and ends the process when the solver will not."""

    def __init__(self) -> None:
        # All that the solver prints, by whatever means, goes to standard error.
        self.output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        self.lock = threading.RLock()
        self.lines: list[str] = []
        self.shown = [row.copy() for row in GIVENS]
        self.moves = self.erasures = 0
        self.has_copied = self.has_warned = False
        # The board's hash is the sum of a key for each digit on it.
        keys = random.Random(0)
        self.keys = [[keys.getrandbits(60) for _ in range(SIZE + 1)] for _ in range(SIZE * SIZE)]
        self.hash, self.landmark, self.landmark_at, self.returns = 0, 0, 0, 0

    def write(self, row: int, column: int, value: object) -> None:
        digit = value if type(value) is int and 0 <= value <= SIZE else self.digit_of(value)
        old = self.shown[row][column]
        if digit == old:
            self.has_copied |= GIVENS[row][column] != 0
            return
        self.shown[row][column] = digit
        self.lines.append(f"{row + 1} {column + 1} {digit}\n")
        self.erasures += old != 0
        self.moves += (old != 0) + (digit != 0)
        keys = self.keys[row * SIZE + column]
        self.hash += keys[digit] - keys[old]
        if digit:
            self.look_for_circles()
        if self.moves >= MOST_MOVES:
            self.stop(f"{NAME}() has not ended after {MOST_MOVES:,} moves, the most in a replay.")
        if len(self.lines) > 4096:
            self.flush()

    def digit_of(self, value: Any) -> int:
        try:
            digit = int(value) if isinstance(value, str) else operator.index(value)
        except (TypeError, ValueError):
            digit = -1
        if 0 <= digit <= SIZE:
            return digit
        if value not in (None, "", ".") and not self.has_warned:
            self.has_warned = True
            where = place_in_solver(traceback.extract_stack())
            say(f"{value!r} is written{where}. It is no digit, so it shows as an empty cell.")
        return 0

    def look_for_circles(self) -> None:
        """Brent's method: the board to compare with is taken anew at ever longer intervals."""
        if self.hash == self.landmark:
            self.returns += 1
            if self.returns > MOST_RETURNS:
                where = place_in_solver(traceback.extract_stack())
                self.stop(
                    f"{NAME}() never ends: it comes to the same board again and again{where}."
                )
        elif self.moves > 2 * self.landmark_at:
            self.landmark, self.landmark_at, self.returns = self.hash, self.moves, 0

    def flush(self) -> None:
        with self.lock:
            count = len(self.lines)
            text = "".join(self.lines[:count])
            del self.lines[:count]
            try:
                self.output.write(text.encode(errors="replace"))
                self.output.flush()
            except OSError:
                # Whoever was reading has all that it wants.
                os._exit(0)

    def watch(self, solver: int) -> None:
        """Runs on a thread of its own. The time that a slow reader takes does not count."""
        moves, idle = 0, 0.0
        while idle < PATIENCE:
            time.sleep(TICK)
            self.flush()
            moves, idle = self.moves, idle + TICK if self.moves == moves else 0.0
        where = place_in_solver(traceback.extract_stack(sys._current_frames()[solver]))
        self.stop(
            f"nothing was written on the board for {PATIENCE:g} s, so it was stopped{where}. "
            "It may never end, or work on a copy of the board; --patience waits longer."
        )

    def end(self, status: int) -> NoReturn:
        self.flush()
        sys.stderr.flush()
        os._exit(status)

    def stop(self, why: str, status: int = 1) -> NoReturn:
        with self.lock:
            self.lines.append(f"# stopped: {' '.join(why.split())}\n")
            say(why)
            self.end(status)

    def is_full(self) -> bool:
        return all(all(row) for row in self.shown)


recorder = Recorder()


class Watched(list):  # type: ignore[type-arg]
    """A list whose copies are plain lists."""

    def __reduce_ex__(self, _: object) -> tuple[Any, ...]:
        recorder.has_copied = True
        return list, (list(self),)


class Row(Watched):
    # Its place on the board, until another row takes that.
    place: int | None = None

    def __setitem__(self, index: Any, value: Any) -> None:
        list.__setitem__(self, index, value)
        if isinstance(index, slice):
            show([self])
        elif self.place is not None:
            recorder.write(self.place, index % SIZE, value)


class Board(Watched):
    def __setitem__(self, index: Any, value: Any) -> None:
        for row in self:
            row.place = None
        list.__setitem__(self, index, value)
        for place, row in enumerate(self):
            own = row if isinstance(row, Row) and row.place is None else Row(row)
            own.place = place if place < SIZE else None
            list.__setitem__(self, place, own)
        show(self)


def show(rows: Iterable[Any]) -> None:
    """Prints what has changed in whole rows, erasing before it writes."""
    changes = [
        (row.place, column, value)
        for row in rows
        if isinstance(row, Row) and row.place is not None
        for column, value in enumerate(row[:SIZE])
        if value != recorder.shown[row.place][column]
    ]
    recorder.has_copied |= len(changes) > 1
    for place, column, _ in changes:
        recorder.write(place, column, 0)
    for change in changes:
        recorder.write(*change)


def is_board(value: object) -> bool:
    rows = value if isinstance(value, list) and len(value) >= 4 else [None]
    return all(
        isinstance(row, list) and len(row) == len(rows) and all(type(it) is int for it in row)
        for row in rows
    )


def calls_in(node: ast.AST) -> list[tuple[str, ast.Call]]:
    calls = [it for it in ast.walk(node) if isinstance(it, ast.Call)]
    return [(getattr(it.func, "id", getattr(it.func, "attr", "")), it) for it in calls]


def uses(node: ast.AST) -> set[str]:
    """The functions that it calls, and the attributes that it reads."""
    attributes = {it.attr for it in ast.walk(node) if isinstance(it, ast.Attribute)}
    return attributes | {name for name, _ in calls_in(node)}


def calling(tree: ast.Module, names: set[str]) -> set[str]:
    """The names, and the file's functions that lead to any of them."""
    definitions = [it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)]
    for _ in definitions:
        names = names | {it.name for it in definitions if names & uses(it)}
    return names


def names_in(nodes: Iterable[ast.AST], context: type[ast.expr_context]) -> set[str]:
    found = [it for node in nodes for it in ast.walk(node) if isinstance(it, ast.Name)]
    return {it.id for it in found if isinstance(it.ctx, context)}


class Source:
    """The student's file, and where its solver looks for the board."""

    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.functions = [it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)]
        solvers = [it for it in self.functions if it.name == NAME]
        parameters = [it.arg for solver in solvers for it in solver.args.args if it.arg != "self"]
        passed = [it.args[0] for name, it in calls_in(tree) if name == NAME and it.args]
        is_place = any(isinstance(it, ast.Constant) for it in passed) or any(
            it.lower() in ("row", "r", "i", "x", "y", "pos", "index") for it in parameters[:1]
        )
        self.takes_board = not is_place and (bool(parameters) or not solvers)
        aliases = {getattr(it, "id", "") for it in passed} | set(parameters[:1])
        self.board_names = aliases if self.takes_board else {"board", "grid", "puzzle", "sudoku"}

    def boards(self, names: dict[str, Any]) -> list[str]:
        """The globals that hold the file's own puzzle."""

        def is_puzzle(rows: list[list[int]]) -> bool:
            return not self.takes_board and any(map(any, rows)) and not all(map(all, rows))

        return [
            name
            for name, value in names.items()
            if is_board(value) and (name in self.board_names or is_puzzle(value))
        ]

    def statements(self) -> Iterator[ast.stmt]:
        """Those to run. The part that solves and reports gives only what the functions need."""
        needed = names_in(self.functions, ast.Load)
        solving, is_script = calling(self.tree, {NAME}), False
        for outer in self.tree.body:
            is_main = isinstance(outer, ast.If) and "__name__" in names_in([outer.test], ast.Load)
            for it in getattr(outer, "body", []) if is_main else [outer]:
                is_definition = isinstance(it, DEFINITIONS)
                solves = not is_definition and solving & uses(it)
                is_script |= bool(solves) or is_main
                is_needed = isinstance(it, ASSIGNMENTS) and needed & names_in([it], ast.Store)
                if is_definition or not is_script or (is_needed and not solves):
                    yield it


def load(source: Source) -> dict[str, Any]:
    """Runs the file on the recorded puzzle, less what would solve, report or ask for input."""
    asking = calling(source.tree, {"input", "stdin", "argv"})
    module = types.ModuleType("solver")
    module.__file__, sys.modules["solver"] = PATH, module
    names, flags, has_skipped = vars(module), 0, False
    for statement in source.statements():
        is_definition = isinstance(statement, DEFINITIONS)
        has_skipped |= statement not in source.tree.body
        code = compile(ast.Module([statement], []), PATH, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        try:
            if is_definition or not asking & uses(statement):
                exec(code, names)  # noqa: S102
            else:
                has_skipped = True
        except OSError as error:
            has_skipped = True
            say(f"line {statement.lineno} of {os.path.basename(PATH)} is left out: {error}")
        except (Exception, SystemExit):
            # It may lack what a skipped statement would have made.
            if is_definition or not has_skipped:
                raise
        # Tables that the next statements make from the board must be this puzzle's.
        assigned = names_in([statement] if isinstance(statement, ASSIGNMENTS) else [], ast.Store)
        for name in [*source.boards(names), *(assigned & source.board_names - names.keys())]:
            names[name] = [row.copy() for row in GIVENS]
    return names


def find(names: dict[str, Any], tree: ast.Module) -> Callable[..., object]:
    owner = names.get(FUNCTION.rpartition(".")[0])
    found = getattr(owner(), NAME, None) if inspect.isclass(owner) else names.get(FUNCTION)
    if callable(found):
        return found  # type: ignore[no-any-return]
    bodies = [("", tree.body)]
    bodies += [(f"{it.name}.", it.body) for it in tree.body if isinstance(it, ast.ClassDef)]
    others = [at + it.name for at, body in bodies for it in body if isinstance(it, ast.FunctionDef)]
    advice = f"name one with --function: {', '.join(others)}" if others else "it has none at all"
    recorder.stop(f"{os.path.basename(PATH)} has no function {FUNCTION}; {advice}.", 2)


def call(solve: Callable[..., object], names: dict[str, Any], source: Source) -> object:
    """Further parameters, as in `solve(board, row, column)`, start at 0."""
    board = Board()
    board[:] = GIVENS
    names.update(dict.fromkeys(source.boards(names), board))
    parameters = inspect.signature(solve).parameters.values()
    needed = [it for it in parameters if it.default is it.empty and it.kind < it.VAR_POSITIONAL]
    arguments: list[object] = [0] * len(needed)
    if source.takes_board:
        arguments[:1] = [board]
    result = solve(*arguments)
    show(board)
    return result


def refuse_input(_: object = "") -> NoReturn:
    if recorder.is_full():
        recorder.end(0)
    where = place_in_solver(traceback.extract_stack())
    recorder.stop(f"input() is called{where}, but nothing can be typed while it is recorded.")


def fail(error: BaseException) -> NoReturn:
    frames = traceback.extract_tb(error.__traceback__)
    own = [it for it in frames if it.filename != "<string>"]
    print(*traceback.format_list(own[-5:]), sep="", end="", file=sys.stderr)
    words = traceback.format_exception_only(type(error), error)
    print(*words[:-1], sep="", end="", file=sys.stderr)
    where = place_in_solver(frames)
    if isinstance(error, SyntaxError) and error.filename == PATH:
        where = f" at line {error.lineno} of {os.path.basename(PATH)}"
    recorder.stop(f"{words[-1].strip()}{where}.")


def conclude(result: object) -> NoReturn:
    advice = (
        "Its board is a list of rows of numbers, with 0 for a blank, and only writes to that "
        "can be seen, as in board[row][column] = 5."
    )
    if inspect.isgenerator(result):
        recorder.stop(f"{NAME}() is a generator, so calling it does nothing. Record its caller.")
    if not recorder.is_full() and not recorder.has_warned:
        if is_board(result) and result != recorder.shown:
            recorder.stop(f"{NAME}() works on a copy of its board, and returns that. {advice}")
        if recorder.moves == 0 and result is not False:
            recorder.stop(f"{NAME}() wrote nothing on its board. It may work on a copy. {advice}")
        if result is True:
            claim = f"{NAME}() returned True, but its board has empty cells."
            recorder.stop(f"{claim} It returns too soon, or works on a copy. {advice}")
    if recorder.has_copied and recorder.erasures == 0:
        say(f"{NAME}() seems to search on a copy of its board. {advice}")
    recorder.end(0)


def main() -> None:
    sys.argv = [PATH]
    sys.path.insert(0, os.path.dirname(os.path.abspath(PATH)))
    builtins.input = refuse_input
    threading.Thread(target=recorder.watch, args=[threading.get_ident()], daemon=True).start()
    result = None
    try:
        with open(PATH, "rb") as file:
            source = Source(ast.parse(file.read(), PATH))
        names = load(source)
        result = call(find(names, source.tree), names, source)
    except KeyboardInterrupt:
        recorder.stop("it was interrupted.")
    except BaseException as error:  # noqa: BLE001
        # Some solvers leave the recursion with exit() once the board is full.
        if not (isinstance(error, SystemExit) and recorder.is_full()):
            fail(error)
    conclude(result)


main()
