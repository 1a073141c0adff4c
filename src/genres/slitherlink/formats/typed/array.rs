//! Array literals from Java, C, JSON, Python and the like. Each innermost bracket group is a row.

use super::{
    numeric, one_line,
    plain::{layout, line},
};
use crate::{
    Error,
    slitherlink::formats::{
        import::{Import, Reading},
        readings::{is_proper, settle},
        table::{self, ENOUGH, Row},
        text,
    },
};

const OPENERS: [char; 2] = ['[', '{'];
const CLOSERS: [char; 2] = [']', '}'];

pub(crate) fn read(text: &str) -> Reading {
    if !text.contains(OPENERS) {
        return None;
    }
    let code = without_comments(text);
    // Brackets in the title of a plain grid make no array.
    let mut after_brackets = code.rsplit(['[', '{', ']', '}']).next()?.lines().skip(1);
    let is_row =
        |line: &str| line.contains(|c: char| c.is_ascii_digit()) && !table::has_letters(line);
    let is_closed = code.matches(OPENERS).count() <= code.matches(CLOSERS).count();
    let is_list = code.contains([',', ';']) || code.contains("[[") || code.contains("[\"");
    if is_closed && (!is_list || after_brackets.any(is_row)) {
        return None;
    }
    Some(read_literal(value_of(&code)))
}

/// What follows a declaration, if there is one.
fn value_of(code: &str) -> &str {
    let value = code.split_once('=').map(|(_, value)| value);
    value.filter(|value| value.contains(OPENERS)).unwrap_or(code)
}

fn is_string(cell: &&str) -> bool {
    cell.trim_start().starts_with(['"', '\''])
}

/// Each array of rows in some code, as an array by itself.
pub(crate) fn literals(text: &str) -> Vec<String> {
    let code = without_comments(text);
    let (mut rest, mut literals) = (value_of(&code), Vec::new());
    while let Ok(literal) = Literal::parse(rest)
        && !literal.groups.is_empty()
    {
        let is_row = |cell: &&str| is_string(cell) && table::clue(cell).is_none();
        let is_rows = |group: &&str| cells(group).iter().all(is_row);
        if literal.groups.iter().all(is_rows) {
            literals.extend(literal.groups.iter().map(|group| format!("[{group}]")));
        } else if literal.is_nested {
            literals.push(format!("[[{}]]", literal.groups.join("],[")));
        }
        rest = literal.rest;
    }
    literals
}

fn without_comments(text: &str) -> String {
    let mut code = String::with_capacity(text.len());
    let mut parts = text.split("/*");
    code.extend(parts.next());
    code.extend(parts.map(|part| part.split_once("*/").map_or(part, |(_, after)| after)));
    let lines = code.lines().filter_map(|line| line.split("//").next()?.split('#').next());
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn read_literal(code: &str) -> Result<Import, Error> {
    text::check_nesting(code)?;
    let Literal { groups, is_nested, rest } = Literal::parse(code)?;
    let mut import = match groups[..] {
        [] => return Err(message!("formats.not-a-puzzle").into()),
        [flat] if flat.trim_start().starts_with('(') => return read_tuples(flat),
        [flat] if !is_nested && cells(flat).iter().all(is_string) => {
            let lines: Row =
                cells(flat).iter().map(|row| row.trim().trim_matches(['"', '\''])).collect();
            Import { format: message!("format.array"), ..layout::read(&lines)? }
        }
        [flat] if !is_nested => Import { format: message!("format.array"), ..read_flat(flat)? },
        _ => read_rows(&groups)?,
    };
    if rest.contains(OPENERS) {
        import.warnings.push(text::ignored_from(rest.trim_start_matches([';', ')', ','])));
    }
    Ok(import)
}

/// Matlab ends a row with a semicolon. Any other flat array may or may not have a row to a line.
fn read_flat(flat: &str) -> Result<Import, Error> {
    let lines = table::row(&mut flat.split([';', '\n']).filter(|line| !line.trim().is_empty()));
    let mut by_line = read_rows(&lines);
    if flat.contains(';') {
        return by_line;
    }
    if let Ok(import) = &mut by_line {
        import.warnings.push(message!("formats.array-flat"));
    }
    let joined = flat.replace('\n', " ");
    let joined = joined.trim().trim_end_matches(',');
    if lines.len() == 1 && one_line::cells(joined).len() >= one_line::FEWEST_CELLS {
        return line::read(joined);
    }
    if by_line.as_ref().is_ok_and(is_proper) {
        return by_line;
    }
    let boards: Vec<Import> = one_line::proper_cuts(&one_line::cells(joined)).collect();
    if boards.is_empty() { by_line } else { settle(boards) }
}

fn read_rows(groups: &[&str]) -> Result<Import, Error> {
    let rows: Vec<Row> = groups.iter().map(|group| cells(group)).collect();
    numeric::check_triples(&rows)?;
    numeric::import(&rows, "format.array")
}

/// Python's rows in round brackets, or its dictionary from places to clues.
fn read_tuples(tuples: &str) -> Result<Import, Error> {
    if tuples.contains(':') {
        return Err(message!("formats.triples").into());
    }
    let groups = tuples.split('(').skip(1).filter_map(|tuple| tuple.split(')').next());
    read_rows(&table::row(&mut groups.into_iter()))
}

/// The cells of a group, which may end in a spare comma. NumPy prints no commas, and 3 as `3.`.
fn cells(group: &str) -> Row<'_> {
    let group = group.trim();
    let mut cells = if group.contains([',', '"', '\'']) {
        table::row(&mut group.strip_suffix(',').unwrap_or(group).split(','))
    } else {
        table::words(group)
    };
    for cell in &mut cells {
        *cell = cell.trim().strip_suffix('.').filter(|whole| !whole.is_empty()).unwrap_or(cell);
    }
    cells
}

/// The first array in some code.
struct Literal<'a> {
    /// What its innermost brackets hold.
    groups: Vec<&'a str>,
    is_nested: bool,
    /// The code after it.
    rest: &'a str,
}

impl<'a> Literal<'a> {
    fn parse(code: &'a str) -> Result<Self, Error> {
        let (mut groups, mut is_nested) = (Vec::new(), false);
        let (mut depth, mut open, mut in_type) = (0_usize, None, false);
        for (at, bracket) in code.match_indices(['[', '{', ']', '}']) {
            let (before, after) = (&code[..at], &code[at + 1..]);
            if bracket.starts_with(OPENERS) {
                // The brackets of `new int[4][5]` belong to a type.
                let follows_type = before.ends_with(|c: char| c.is_ascii_alphabetic())
                    || (in_type && before.ends_with(']'));
                in_type = bracket == "[" && follows_type;
                open = (!in_type).then_some(at + 1);
                is_nested |= depth > 0;
                depth += 1;
                continue;
            }
            let closes_rows = open.is_none() && !in_type;
            let group = open.take().map(|start| &code[start..at]);
            groups.extend(group.filter(|group| depth > 1 || !group.trim().is_empty()));
            depth = depth.saturating_sub(1);
            if groups.len() >= ENOUGH {
                return Err(table::past_limit());
            }
            let goes_on = || after.trim_start_matches([',', ' ', '\t', '\n']).starts_with(OPENERS);
            if !groups.is_empty() && (closes_rows || (depth == 0 && !goes_on())) {
                return Ok(Self { groups, is_nested, rest: after });
            }
        }
        if depth > 0 {
            Err(message!("formats.array-open").into())
        } else {
            Ok(Self { groups, is_nested, rest: "" })
        }
    }
}
