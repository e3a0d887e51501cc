//! Grids in the source of web pages and of papers.

use crate::support::EASY;
use crate::support::text::*;

const SMALL: &str = ".5.6..3.....4......12..4.4.36.....42";

/// Each row's cells, drawn by `blank` or by `given`, in which `@` is the digit.
fn cells(line: &str, given: &str, blank: &str) -> Vec<Vec<String>> {
    let cell = |c: char| if c == '.' { blank.into() } else { given.replace('@', &c.to_string()) };
    rows(line, ".", "").iter().map(|row| row.chars().map(cell).collect()).collect()
}

fn table(cells: &[Vec<String>]) -> String {
    let rows: String = cells.iter().map(|row| format!("<tr>{}</tr>\n", row.concat())).collect();
    format!("<table class=\"sudoku\" border=1>\n{rows}</table>\n")
}

fn plain_table(line: &str) -> String {
    table(&cells(line, "<td>@</td>", "<td></td>"))
}

fn tabular(line: &str, given: &str, blank: &str, end: &str) -> String {
    let row = |row: &Vec<String>| row.join(" & ") + end;
    let rows: String = cells(line, given, blank).iter().map(row).collect();
    format!("\\begin{{tabular}}{{|*{{3}}{{c|c|c|}}}}\\hline\n{rows}\\end{{tabular}}\n")
}

#[test]
fn an_html_table_is_read_however_its_cells_are_written() {
    for line in [EASY, FRAMED, SMALL] {
        let styles = [
            ("<td>@</td>", "<td>&nbsp;</td>"),
            ("<td>@", "<td>"),
            ("<td class=\"r1 c2\"><b>@</b></td>", "<td style=\"width:2em\"><br/></td>"),
            ("\n  <td\n    id=c12>\n    @\n  </td>", "\n  <td>0</td>"),
            ("<td><input value=\"@\" readonly></td>", "<td><input maxlength=\"1\"></td>"),
            ("<TD><INPUT SIZE=2 VALUE=@></TD>", "<TD><INPUT TYPE=hidden VALUE=4></TD>"),
            ("<td>@</td>", "<td data-value=\"4\"><!-- <b>4</b> --></td>"),
        ];
        for (given, blank) in styles {
            let text = table(&cells(line, given, blank));
            let only_rows = text.split_once('\n').unwrap().1.replace("</table>", "");
            assert_read(&[&text, &text.replace('\n', " "), &only_rows], &[line]);
        }
    }
}

#[test]
fn an_html_table_may_have_labels_and_a_page_around_it() {
    let mut labelled = cells(EASY, "<td>@</td>", "<td></td>");
    for (row, name) in labelled.iter_mut().zip('A'..) {
        row.insert(0, format!("<th>{name}</th>"));
    }
    labelled.insert(0, " 123456789".chars().map(|name| format!("<th>{name}</th>")).collect());
    let grid = plain_table(EASY);
    let texts = [
        table(&labelled),
        grid.replacen("<tr>", "<caption>Puzzle 12</caption><tbody><tr>", 1),
        format!("<html>\n<h1>Sudoku 12</h1>\n<p>{grid}<p>Good luck!</p>\n</html>"),
        format!("<table><tr><td>Menu</td><td>\n{grid}</td></tr></table>"),
        format!("<table><tr><td><pre>\n{}</pre></td></tr></table>", plain_rows()),
        format!("I could not make a <table> of it:\n{}", plain_rows()),
    ];
    assert_read(&texts, &[EASY]);
    let beside = format!("<table><tr><td>\n{grid}<td>\n{FRAMED}\n<td>\n{grid}</table>");
    assert_read(&[beside], &[EASY, FRAMED, EASY]);
    assert_read(&[(grid + &plain_table(SMALL)).replace('\n', "")], &[EASY, SMALL]);
}

#[test]
fn each_box_may_be_a_table_of_its_own() {
    for (line, height, width) in [(EASY, 3, 3), (FRAMED, 3, 3), (SMALL, 2, 3)] {
        let band = |rows: &[Vec<String>]| {
            let stack = |at: usize| {
                let part = rows.iter().map(|row| row[at * width..][..width].to_vec());
                format!("<td>{}</td>", table(&part.collect::<Vec<_>>()))
            };
            (0..height).map(stack).collect()
        };
        let bands =
            cells(line, "<td>@</td>", "<td></td>").chunks(height).map(band).collect::<Vec<_>>();
        assert_read(&[table(&bands)], &[line]);
    }
}

#[test]
fn a_flawed_html_table_is_refused() {
    let grid = plain_table(EASY);
    assert_refused(&[
        (grid.replacen("<td>1</td>", "", 1), "Row 2 has 8 cells; 9 are needed (line 3)"),
        (grid.replacen("<td></td><td></td>", "<td colspan=2></td>", 1), "Row 1 has 8 cells"),
        (grid.replacen("<td>9", "<td>19", 1), "19 at row 2, column 5"),
        (grid.rsplit_once("<tr>").unwrap().0.into(), "has 8 rows"),
        (table(&vec![vec!["<td>Monday</td>".into(); 5]; 5]), "No puzzle"),
    ]);
}

#[test]
fn a_latex_table_is_read_without_its_commands() {
    for line in [EASY, FRAMED, SMALL] {
        let texts = [
            tabular(line, "@", "", " \\\\ \\hline\n"),
            tabular(line, "\\textbf{@}", "~", " \\\\[2pt]\n\\cline{1-9}\n"),
            tabular(line, "$@$", "\\phantom{4}", " \\\\ % 1 & 2\n\\hhline{|=|=|=|}\n"),
            tabular(line, "\\textcolor{red}{@}", "\\cellcolor[gray]{0.9}\\;", "\\\\\n"),
            tabular(line, "@", "\\,", "\\\\\\hline ").replace('\n', " "),
        ];
        assert_read(&texts, &[line]);
    }
    let package = each(&rows(EASY, " ", "|"), "|@|.");
    assert_read(&[format!("\\begin{{sudoku}}\n{package}\\end{{sudoku}}")], &[EASY]);
    let grid = tabular(EASY, "@", "", "\\\\\n");
    assert_read(&[grid.clone() + &tabular(SMALL, "@", "", "\\\\\n")], &[EASY, SMALL]);
    assert_refused(&[(grid.replacen("1 & ", "", 1), "Row 2 has 8 cells; 9 are needed (line 3)")]);
}
