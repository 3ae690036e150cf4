//! Ways that people and programs write a grid.

use sudoku_lab::{Cell, Grid, Size};

/// In `row`, `@` stands for a cell, `№` for the row's number from 1, `°` for it from 0, and `§`
/// for its letter. In `around`, `¶` stands for the rows. In `digit`, `@` stands for the digit.
#[derive(Clone, Copy)]
pub struct Layout {
    pub name: &'static str,
    row: &'static str,
    pub blank: &'static str,
    digit: &'static str,
    around: &'static str,
    between_rows: &'static str,
    between_bands: Option<&'static str>,
}

const fn layout(name: &'static str, row: &'static str, blank: &'static str) -> Layout {
    Layout {
        name,
        row,
        blank,
        digit: "@",
        around: "¶\n",
        between_rows: "\n",
        between_bands: None,
    }
}

impl Layout {
    const fn digit(self, digit: &'static str) -> Self {
        Self { digit, ..self }
    }

    const fn around(self, around: &'static str) -> Self {
        Self { around, ..self }
    }

    const fn rows(self, between_rows: &'static str) -> Self {
        Self {
            between_rows,
            ..self
        }
    }

    const fn bands(self, between_bands: &'static str) -> Self {
        Self {
            between_bands: Some(between_bands),
            ..self
        }
    }

    pub fn write(&self, grid: &Grid) -> String {
        self.write_cells(|cell| self.cell(grid, cell))
    }

    pub fn cell(&self, grid: &Grid, cell: Cell) -> String {
        grid[cell].map_or(self.blank.into(), |digit| {
            self.digit.replace('@', &digit.to_string())
        })
    }

    pub fn write_cells(&self, text_at: impl Fn(Cell) -> String) -> String {
        let (mut text, mut cells) = (String::new(), Size::CLASSIC.cells().iter());
        for row in 0..9 {
            text += match row {
                0 => "",
                3 | 6 => self.between_bands.unwrap_or(self.between_rows),
                _ => self.between_rows,
            };
            for character in self.row.chars() {
                match character {
                    '@' => text += &text_at(cells.next().unwrap()),
                    '№' => text.push(char::from(b'1' + row)),
                    '°' => text.push(char::from(b'0' + row)),
                    '§' => text.push(char::from(b'A' + row)),
                    _ => text.push(character),
                }
            }
        }
        self.around.replace('¶', &text)
    }
}

const RUN: &str = "@@@@@@@@@";
const SPACED: &str = "@ @ @ @ @ @ @ @ @";
const BOXES: &str = "@ @ @ | @ @ @ | @ @ @";
const FRAMED: &str = "| @ @ @ | @ @ @ | @ @ @ |";
const TABLE: &str = "| @ | @ | @ | @ | @ | @ | @ | @ | @ |";
const CSV: &str = "@,@,@,@,@,@,@,@,@";
const TSV: &str = "@\t@\t@\t@\t@\t@\t@\t@\t@";
const COMMAS: &str = "@, @, @, @, @, @, @, @, @";
const LIST: &str = "[@, @, @, @, @, @, @, @, @]";
const BRACES: &str = "  {@, @, @, @, @, @, @, @, @}";
const CELLS: &str = "<tr><td>@<td>@<td>@<td>@<td>@<td>@<td>@<td>@<td>@</tr>";

#[rustfmt::skip]
pub const LAYOUTS: &[Layout] = &[
    // Rows and frames
    layout("dots", RUN, "."),
    layout("zeros", RUN, "0").around("Grid 07\n¶"),
    layout("dashes", RUN, "-"),
    layout("stars", SPACED, "*"),
    layout("underscores", BOXES, "_").bands("\n______|_______|______\n"),
    layout("crosses", RUN, "x"),
    layout("question marks", RUN, "?"),
    layout("hashes", RUN, "#"),
    layout("letter o", SPACED, "o"),
    layout("squares", SPACED, "□"),
    layout("threes", "@@@ @@@ @@@", "0").bands("\n\n"),
    layout("double spaced", SPACED, ".").rows("\n\n"),
    layout("dashes and rules", "@@@|@@@|@@@", "-").bands("\n---+---+---\n"),
    layout("dashes and bare rules", "@@@|@@@|@@@", "-").bands("\n-----------\n"),
    layout("spaced dashes and rules", BOXES, "-").bands("\n- - - - - - - - - - -\n"),
    layout("rules of nine", RUN, ".").around("---------\n¶\n---------\n").bands("\n---------\n"),
    layout("dash dividers", "@@@-@@@-@@@", "."),
    layout("dashes between cells", "@-@-@-@-@-@-@-@-@", "0"),
    layout("indented by tabs", "\t\t\t\t\t@ @ @ @ @ @ @ @ @", "."),
    layout("dotted frame", ": @ @ @ : @ @ @ : @ @ @ :", ".").around(".........................\n¶\n.........................\n"),
    layout("plus dividers", "@@@+@@@+@@@", "."),
    layout("exclamation marks", "@@@!@@@!@@@", ".").bands("\n---!---!---\n"),
    layout("star frame", "* @ @ @ * @ @ @ * @ @ @ *", ".").around("*************\n¶\n*************\n"),
    layout("HoDoKu", FRAMED, ".").around(".-------.-------.-------.\n¶\n'-------'-------'-------'\n").bands("\n:-------+-------+-------:\n"),
    layout("double lines", "║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║", " ").around("╔═══╤═══╗\n¶\n╚═══╧═══╝\n").rows("\n╟───┼───╢\n"),
    layout("double bars", "|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||", " ").bands("\n++===+===++\n"),
    layout("inner bars", "@|@|@|@|@|@|@|@|@", " "),
    layout("colons", "| @ : @ : @ | @ : @ : @ | @ : @ : @ |", " "),
    layout("cell boxes", "[@][@][@] [@][@][@] [@][@][@]", " ").bands("\n\n"),
    layout("box brackets", "[@ @ @] [@ @ @] [@ @ @]", "."),
    layout("terminal colours", BOXES, ".").digit("\x1b[1;32m@\x1b[0m"),
    layout("no-break spaces", "@\u{a0}@\u{a0}@ @ @ @ @ @ @", "·"),
    // Blanks that are spaces
    layout("spaces", RUN, " "),
    layout("wide spaces", SPACED, " "),
    layout("spaces in boxes", "@@@|@@@|@@@", " ").bands("\n---+---+---\n"),
    layout("spaces in a frame", FRAMED, " ").around("+-------+\n¶\n+-------+\n").bands("\n+-------+\n"),
    // Labels and surroundings
    layout("Norvig's labels", "§ | @ @ @ | @ @ @ | @ @ @", ".").around("    1 2 3   4 5 6   7 8 9\n¶\n"),
    layout("chess labels", "№ | @ @ @ | @ @ @ | @ @ @ | №", ".").around("    a b c   d e f   g h i\n¶\n    a b c   d e f   g h i\n"),
    layout("letters on both sides", "§ @ @ @ @ @ @ @ @ @ §", "."),
    layout("numbers all round", "№ @ @ @ @ @ @ @ @ @", "0").around("  1 2 3 4 5 6 7 8 9\n¶\n  1 2 3 4 5 6 7 8 9\n"),
    layout("labelled spaces", "§ | @ @ @ | @ @ @ | @ @ @ |", " ").around("    1 2 3   4 5 6   7 8 9\n¶\n"),
    layout("named rows", "Row №: @ @ @ @ @ @ @ @ @", "_"),
    layout("r1", "r№ @@@ @@@ @@@", "."),
    layout("numbered list", "№. @@@@@@@@@", "0"),
    layout("bullets", "- @@@@@@@@@", "0"),
    layout("remarks", "@@@@@@@@@  <- row №", "."),
    layout("comments", "@ @ @ @ @ @ @ @ @ # row №", "0").bands("\n# next 3 rows\n"),
    layout("quoted e-mail", "> > @ @ @ | @ @ @ | @ @ @", ".").around("On 3 May 2026 at 10:15, you wrote:\n> > Stuck :(\n¶\n>\nTry r4c5 = 7.\n"),
    layout("code fence", FRAMED, ".").around("Any ideas (it's no. 1,234)?\n```text\n¶\n```\nThanks!\n"),
    layout("BBCode", BOXES, ".").around("[code]¶[/code]\n"),
    layout("date and page", RUN, ".").around("2026-03-14\n¶\n\n12\n"),
    layout("number above", RUN, "0").around("17\n¶\n"),
    layout("size above", SPACED, "0").around("9 9\n¶\n"),
    layout("rating below", RUN, ".").around("Sudoku #1234 - 25.12.2026\n¶\nRating: 7.2/1.2/1.2, 26 clues\n"),
    layout("SadMan", RUN, ".").around("[Puzzle]\n¶\n"),
    // Tables
    layout("Markdown", TABLE, " ").around("|   |   |   |   |   |   |   |   |   |\n|---|---|---|---|---|---|---|---|---|\n¶\n"),
    layout("Markdown with heads", TABLE, "").digit("**@**").around("| c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n¶\n"),
    layout("Markdown with labels", "| **§** | @ | @ | @ | @ | @ | @ | @ | @ | @ |", " ").around("| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|-|-|-|-|-|-|-|-|-|-|\n¶\n"),
    layout("tight Markdown", "|@|@|@|@|@|@|@|@|@|", ""),
    layout("CSV", CSV, ""),
    layout("CSV with a title", CSV, "").around("\"Sudoku, no. 12\",,,,,,,,\n¶\n"),
    layout("CSV with a year", CSV, "").around("2024,,,,,,,,\n¶\n"),
    layout("quoted CSV", CSV, "\"\"").digit("\"@\"").around("A,B,C,D,E,F,G,H,I\n¶\n"),
    layout("CSV with a trailing comma", "@,@,@,@,@,@,@,@,@,", "0"),
    layout("CSV with margins", ",@,@,@,@,@,@,@,@,@,,", "0").around(",,,,,,,,,,,\n¶\n,,,,,,,,,,,\n"),
    layout("CSV with dividers", "@,@,@,,@,@,@,,@,@,@", "").bands("\n,,,,,,,,,,\n"),
    layout("semicolons", "@;@;@;@;@;@;@;@;@", "").digit("@,0").around("sep=;\n¶\n"),
    layout("tabs", TSV, "").around("Week 12\t\t\t\t\t\t\t\t\n¶\n"),
    layout("pandas CSV", "°,@,@,@,@,@,@,@,@,@", "").digit("@.0").around(",0,1,2,3,4,5,6,7,8\n¶\n"),
    layout("R CSV", "\"№\",@,@,@,@,@,@,@,@,@", "NA").around("\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\"\n¶\n"),
    layout("LaTeX", "@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\ \\hline", " ").around("\\begin{tabular}{|c|c|c|}\n\\hline\n¶\n\\end{tabular}\n"),
    layout("LaTeX sudoku", "|@|@|@|@|@|@|@|@|@|.", " ").around("\\begin{sudoku}\n¶\n\\end{sudoku}\n"),
    layout("HTML", CELLS, "&nbsp;").around("<!DOCTYPE html>\n<script>if (a<b) x = \"'\";</script>\n<h1>No. 5 & 6</h1><table\n  border=1>¶</table>\n"),
    layout("HTML inputs", CELLS, "<input>").digit("\n  <input value=\"@\" readonly>\n").around("<table>¶</table>\n"),
    layout("HTML pre", BOXES, ".").around("<pre>¶</pre>\n"),
    layout("XML rows", "  <row>@@@@@@@@@</row>", "0").around("<sudoku>\n¶\n</sudoku>\n"),
    // Programs' output
    layout("Python rows", LIST, "0"),
    layout("NumPy", " [@ @ @ @ @ @ @ @ @]", "0").around("[¶]\n"),
    layout("NumPy floats", "[@, @, @, @, @, @, @, @, @]", "nan").digit("@.").rows(",\n").around("array([¶], dtype=float32)\n"),
    layout("NumPy savetxt", SPACED, "0.000000000000000000e+00").digit("@.000000000000000000e+00"),
    layout("pandas", "°  @  @  @  @  @  @  @  @  @", "NaN").digit("@.0").around("   0  1  2  3  4  5  6  7  8\n¶\n\n[9 rows x 9 columns]\n"),
    layout("R", " [№,]   @   @   @   @   @   @   @   @   @", "NA").around("      [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n¶\n"),
    layout("MATLAB", "   @   @   @   @   @   @   @   @   @", "0").around("ans =\n\n¶\n\n"),
    layout("Julia", " @  @  @  @  @  @  @  @  @", "0").around("9×9 Matrix{Int64}:\n¶\n"),
    layout("minus ones", SPACED, "-1"),
    // Source code
    layout("Python", LIST, "None").rows(",  # 1 row\n").around("board = [\n¶,\n]\nprint(solve(board, 9))\n"),
    layout("Python prompt", "...   (@, @, @, @, @, @, @, @, @)", "0").rows(",\n").around(">>> b = (\n¶)\n"),
    layout("Python strings", LIST, "'.'").digit("'@'").rows(", ").around("[¶]"),
    layout("Python text", BOXES, ".").around("grid = parse(\"\"\"\n¶\n\"\"\")\n"),
    layout("assignments", "grid[°] = [@, @, @, @, @, @, @, @, @]", "0"),
    layout("C", BRACES, "0").rows(", /* 1 */\n").around("#define N 9\nint main() {\n  int grid[9][9] = {\n¶\n  };\n  for (int i = 0; i < 9; i++) { f(i); }\n}\n"),
    layout("Java", "new int[] {@,@,@,@,@,@,@,@,@}", "0").rows(",\n").around("int[][] board = new int[][]{¶};\n"),
    layout("Rust", "vec![@, @, @, @, @, @, @, @, @]", "None").digit("Some(@)").rows(",\n").around("let b: Vec<Vec<Option<u8>>> = vec![¶];\n"),
    layout("Go", BRACES, "0").rows(",\n").around("board := [9][9]int{\n¶,\n}\n"),
    layout("JavaScript holes", "[@,@,@,@,@,@,@,@,@,]", "").rows(",").around("const b = [¶];\n"),
    layout("PHP", "° => array(@, @, @, @, @, @, @, @, @)", "null").rows(",\n").around("$grid = array(\n¶);\n"),
    layout("Lisp", "(@ @ @ @ @ @ @ @ @)", "nil").around("(defparameter *board*\n  #2A(¶))\n"),
    layout("Scheme", "(@ @ @ @ @ @ @ @ @)", "0").around("(define board '(¶))\n"),
    layout("Prolog", "[@,@,@,@,@,@,@,@,@]", "_").rows(",\n").around("problem(1, [¶]).\n"),
    layout("MATLAB code", SPACED, "0").rows("; ").around("A = [¶];\n"),
    layout("MATLAB lines", SPACED, "NaN").around("A = [ ...\n¶];\n"),
    layout("R code", COMMAS, "NA").rows(",\n").around("m <- matrix(c(¶), nrow = 9, byrow = TRUE)\n"),
    layout("MiniZinc", COMMAS, "_").rows(" |\n").around("start = [| ¶ |];\n"),
    layout("flat list", COMMAS, "-1").rows(", ").around("[¶]\n"),
    layout("rows as strings", "  \"@@@@@@@@@\"", ".").rows(",\n").around("[\n¶\n]\n"),
    layout("strings with spaces", "'@@@@@@@@@'", " ").rows(", ").around("[¶]\n"),
    layout("joined strings", "  \"@@@@@@@@@\"", "0").rows(" +\n").around("String s =\n¶;\n"),
    layout("YAML", "  - [@, @, @, @, @, @, @, @, @]", "~").around("puzzle:\n¶\n"),
    layout("YAML blocks", "- - @\n  - @\n  - @\n  - @\n  - @\n  - @\n  - @\n  - @\n  - @", "0"),
    layout("JSON", LIST, "\"\"").digit("\"@\"").rows(",").around("{\"id\":12,\"size\":[9,9],\"data\":{\"grid\":[¶]},\"ok\":true}\n"),
    layout("pretty JSON", "[\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@\n]", "null").rows(",\n").around("{\n\"board\": [\n¶\n]\n}\n"),
    layout("JSON cells", LIST, "{\"value\":null}").digit("{\"value\":@,\"given\":true}").rows(",").around("[¶]\n"),
    layout("JSON text", RUN, ".").rows("\\n").around("{\"puzzle\": \"¶\"}\n"),
    // One line
    layout("line", RUN, "_").rows(""),
    layout("line of dashes", RUN, "-").rows(""),
    layout("line of spaces", RUN, " ").rows(""),
    layout("line of hashes", RUN, "#").rows(""),
    layout("line in bold", RUN, ".").rows("").around("**¶**\n"),
    layout("line in bands", RUN, ".").rows("").bands(" "),
    layout("line in nines", RUN, "0").rows(" "),
    layout("line in threes", "@@@ @@@ @@@", "0").rows(" "),
    layout("line with slashes", RUN, ".").rows("/").around("Puzzle 3: ¶\n"),
    layout("line with dashes", RUN, "0").rows("-"),
    layout("line with commas", CSV, "").rows(","),
    layout("line with spaces", SPACED, "0").rows(" "),
    layout("line in a sentence", RUN, "0").rows("").around("Try this one (from 2006): ¶.\n"),
    layout("line among fields", RUN, ".").rows("").around("id,name,puzzle\n123456789012,\"a, \"\"b\"\"\",¶,7.2\n"),
    layout("link", RUN, "0").rows("").around("See [this](https://example.org/play?x=1&bd=¶#top).\n"),
    layout("own link", RUN, ".").rows("").around("http://localhost:8000/#p=¶&step=40\n"),
    layout("a cell to a line", "@\n@\n@\n@\n@\n@\n@\n@\n@", "0"),
    layout("a band to a line", RUN, ".").rows("").bands("\n"),
];
