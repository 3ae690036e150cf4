//! `record`, on solvers as students write them. These need `python3`.

use std::fs;
use std::io::{BufRead, BufReader};

use crate::{Run, program, run, spawn};

const HELPERS: &str = "
def fits(b, r, c, d):
    box = [b[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9)]
    return d not in b[r] and d not in box and all(row[c] != d for row in b)

def empty(b):
    return next(((r, c) for r in range(9) for c in range(9) if b[r][c] == 0), None)
";
const SOLVE: &str = "
def solve(board):
    if not empty(board):
        return True
    r, c = empty(board)
    for d in range(1, 10):
        if fits(board, r, c, d):
            board[r][c] = d
            if solve(board):
                return True
            board[r][c] = 0
    return False
";
const TOTALS: &str = "steps=352 tries=0 conflicts=0 placements=200 backtracks=151\n";

fn record_on(puzzle: &str, code: &str, options: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.py");
    fs::write(&file, format!("{HELPERS}{code}")).unwrap();
    let recorded = run(
        &[&["record", file.to_str().unwrap()], options].concat(),
        puzzle,
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    recorded
}

fn record(code: &str) -> Run {
    record_on("", code, &["--patience", "2"])
}

fn summary(recorded: &Run) -> Run {
    run(&["trace", "--replay", "-", "--summary"], &recorded.stdout)
}

#[test]
#[ignore = "needs python3"]
fn ordinary_solvers_make_the_moves_of_the_plain_strategy() {
    let script = "
grid = [[int(it) for it in input().split()] for _ in range(9)]
print(grid)
def main():
    print(solve(grid))
main()
if __name__ == '__main__':
    raise SystemExit('run as a script')
";
    let global =
        SOLVE.replace("solve(board)", "solve()") + "board = [[0] * 9 for _ in range(9)]\nsolve()\n";
    for code in [
        SOLVE.to_owned(),
        SOLVE.to_owned() + script,
        SOLVE.to_owned() + "import sys\nname = sys.argv[1]\nprint(name, sys.stdin.read()[0])",
        SOLVE.to_owned() + "rows = open('no-such-puzzle.txt').read()\nprint(rows)",
        global.replace(
            "board):\n        return True",
            "board):\n        input('More?')",
        ),
        global
            .replace("board = [[0]", "if __name__ == '__main__':\n  board = [[0]")
            .replace("\nsolve()", "\n  solve()"),
        global.replace("[[0] * 9 for", "[input().split() for"),
        global
            .replace("solve()", "solve(0, 0)")
            .replace("def solve(0, 0)", "def solve(a, b)"),
        format!(
            "board = [[1] * 9] * 9\nblanks = [(r, c) for r in range(9) for c in range(9) if not board[r][c]]\ndef empty(b):\n    return next(((r, c) for r, c in blanks if not b[r][c]), None){SOLVE}"
        ),
        SOLVE.to_owned()
            + "solved = solve([])\nwith open(__file__ + '.txt', 'w') as answer:\n    answer.write(solved)",
        SOLVE
            .replace(
                "board[r][c] = d",
                "old = [it[:] for it in board]; board[r][c] = d",
            )
            .replace(
                "board[r][c] = 0",
                "for i in range(81): board[i // 9][i % 9] = old[i // 9][i % 9]",
            ),
        SOLVE.replace("return True", "return board"),
        SOLVE.replace(
            "    r, c =",
            "    print(board); import os; os.system('echo 1 1 1')\n    r, c =",
        ),
        SOLVE
            .replace("def solve(board)", "def solve(board, row, column)")
            .replace("if solve(board)", "if solve(board, r, c)"),
        SOLVE
            .replace("[c] = 0", "[c - 9] = 0")
            .replace("board):\n        return True", "board):\n        exit()"),
        SOLVE
            .replace(
                "board[r][c] = d",
                "old = copy.deepcopy(board); board[r][c] = d",
            )
            .replace("board[r][c] = 0", "board[:] = old")
            + "import copy",
    ] {
        let recorded = record(&code);
        assert_eq!(recorded.code, 0, "{code}\n{}", recorded.stderr);
        let traced = summary(&recorded);
        assert_eq!((traced.code, &*traced.stdout), (0, TOTALS), "{code}");
    }
}

#[test]
#[ignore = "needs python3"]
fn it_takes_any_puzzle_and_any_function() {
    let code = "class Solution:\n    def go(self, board):\n        print('hello')\n        board[0][1] = 2";
    let recorded = record_on("1...............", code, &["--function", "Solution.go"]);
    assert_eq!(
        (&*recorded.stdout, &*recorded.stderr),
        ("1...............\n1 2 2\n", "hello\n")
    );
    let missing = record(code);
    assert_eq!(missing.code, 2);
    assert!(
        missing
            .stderr
            .contains("--function: fits, empty, Solution.go")
    );
}

#[test]
#[ignore = "needs python3"]
fn a_solver_that_cannot_be_followed_is_told_why_and_keeps_its_moves() {
    let start = "def solve(board):\n    board[0][0] = 4\n";
    let copying = SOLVE.replace(
        "board[r][c] = d",
        "board = [it[:] for it in board]; board[r][c] = d",
    );
    for (code, why, moves) in [
        (
            format!("{start}    board[9][0] = 1"),
            "IndexError: list index out of range at line 10 of mine.py",
            1,
        ),
        (
            format!("{start}    while True: pass"),
            "stopped at line 10 of mine.py. It may never end",
            1,
        ),
        (
            format!("{start}    while True: board[0][1] = 5; board[0][1] = 0"),
            "never ends",
            1_000,
        ),
        (
            format!("{start}    input()"),
            "input() is called at line 10",
            1,
        ),
        (
            format!("{start}    return True"),
            "returned True, but its board has empty cells",
            1,
        ),
        (format!("{start}    )"), "SyntaxError", 0),
        (
            "def solve(board): solve(board)".to_owned(),
            "RecursionError",
            0,
        ),
        (copying.clone(), "It may work on a copy", 0),
        (
            copying.replace("return True", "return [[1] * 9] * 9"),
            "works on a copy of its board",
            0,
        ),
    ] {
        let recorded = record(&code);
        assert!(
            recorded.code == 1 && recorded.stderr.contains(why),
            "{recorded:?}"
        );
        let traced = run(&["trace", "--replay", "-"], &recorded.stdout);
        assert!(
            traced.code == 1 && traced.stderr.contains(why),
            "{traced:?}"
        );
        assert!(traced.stdout.matches("Place").count() >= moves);
    }
}

#[test]
#[ignore = "needs python3"]
fn the_usual_bugs_are_named() {
    for (right, wrong, said) in [
        ("board[r][c] = 0", "pass", "is never erased on the way back"),
        (
            "if fits(",
            "if d == 1 or fits(",
            "breaks a rule. Its box already has",
        ),
        ("range(1, 10)", "range(1, 9)", "gives up"),
        (
            "if solve(board):",
            "if solve(board) and False:",
            "It had found it",
        ),
        (
            "board[r][c] = 0",
            "board[r][c] = board[0][2] = 0",
            "The given 3 at row 1, col 3",
        ),
    ] {
        let traced = summary(&record(&format!("{HELPERS}{SOLVE}").replace(right, wrong)));
        assert!(
            traced.code == 1 && traced.stderr.contains(said),
            "{traced:?}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn a_move_is_printed_at_once_and_the_solver_ends_with_its_reader() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("slow.py");
    let code = "import time\ndef solve(board):\n    while True:\n        board[0][0] = 4 - board[0][0]\n        time.sleep(0.5)";
    fs::write(&file, code).unwrap();
    let mut child = spawn(&["record", file.to_str().unwrap()]);
    drop(child.stdin.take());
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.nth(1).unwrap().unwrap(), "1 1 4");
    drop(lines);
    assert!(child.wait().unwrap().success());
}

#[test]
#[ignore = "needs python3"]
fn no_other_file_of_the_folder_is_run() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.py"), format!("{HELPERS}{SOLVE}")).unwrap();
    fs::write(folder.path().join("random.py"), "raise SystemExit(9)").unwrap();
    let output = program()
        .args(["record", "mine.py"])
        .current_dir(&folder)
        .output();
    assert!(output.unwrap().status.success());
}

#[test]
fn a_missing_solver_is_bad_usage() {
    let refused = run(&["record", "no-such-solver.py"], "");
    assert_eq!((refused.code, &*refused.stdout), (2, ""));
    assert!(refused.stderr.contains("no-such-solver.py"));
}
