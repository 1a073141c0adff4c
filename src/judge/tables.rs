//! Finding a board's rows among what a program printed.

use super::printed::without_colours;

/// An answer is near the start or the end of even the longest log.
const LINES_SEARCHED: usize = 1000;

/// The lines that may hold an answer, without colours or a prompt at their start.
pub(crate) fn lines(output: &str) -> Vec<String> {
    let text = without_colours(output);
    let count = text.lines().count();
    let is_searched =
        |&(at, _): &(usize, &str)| at < LINES_SEARCHED || at + LINES_SEARCHED >= count;
    let unprompted = |line: &str| {
        let rest = line
            .rsplit_once([':', '：', '?', '>'])
            .filter(|(prompt, _)| prompt.contains(char::is_alphabetic));
        let rest = rest.map(|(_, rest)| rest.strip_prefix(' ').unwrap_or(rest));
        rest.unwrap_or(line).trim_end().trim_start_matches('\u{feff}').to_string()
    };
    text.lines().enumerate().filter(is_searched).map(|(_, line)| unprompted(line)).collect()
}

/// Each table of that size in the lines, in reading order. Its rows may be lines or list items.
pub(crate) fn tables(
    lines: &[String],
    rows: usize,
    cols: usize,
    cell: impl Fn(char) -> Option<bool>,
) -> Vec<Vec<bool>> {
    let is_padding = |symbol: &char| symbol.is_whitespace() || ",;|\"'[](){}/".contains(*symbol);
    let cells = |line: &String| {
        let symbols = line.chars().filter(|symbol| !is_padding(symbol));
        let row: Option<Vec<bool>> = symbols.map(&cell).collect();
        row.filter(|row| row.len() == cols || row.len() == rows * cols)
    };
    let is_spacer = |line: &&String| line.chars().all(|it| is_padding(&it)) || line.contains("-+-");
    let read: Vec<Option<Vec<bool>>> =
        lines.iter().filter(|line| !is_spacer(line)).map(cells).collect();
    let mut tables = Vec::new();
    for run in read.split(Option::is_none) {
        let run: Vec<bool> = run.iter().flatten().flatten().copied().collect();
        tables.extend(run.chunks_exact(rows * cols).map(<[bool]>::to_vec));
        // A count just before the table may pass for one of its rows.
        if !run.len().is_multiple_of(rows * cols) {
            tables.extend(run.rchunks_exact(rows * cols).map(<[bool]>::to_vec));
        }
    }
    tables
}
