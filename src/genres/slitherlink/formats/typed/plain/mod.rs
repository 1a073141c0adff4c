//! Plain grids, as typed or as saved by a spreadsheet: finding the grid among the lines.
//!
//! A line is set aside as a title, a size or a footnote only if it cannot be a mistyped row.

mod foreign;
mod frame;
pub(super) mod layout;
pub(super) mod line;
mod prose;
mod size;

use self::{
    layout::{Layout, Lines, is_empty},
    prose::{is_caption, is_comment, is_like_row, is_mistyped_row, is_underline, row_within},
};
use crate::{
    Error,
    slitherlink::formats::{
        import::Import,
        readings::{is_proper, settle},
        table::{self, ENOUGH, has_letters},
        text::{self, excerpt},
        undecoded,
    },
};

/// Room for a grid of the greatest height with a rule and an empty line after every row.
const MAX_LINES: usize = 4 * ENOUGH;

pub(crate) fn read(text: &str) -> Result<Import, Error> {
    let all: Vec<&str> = text.trim_matches('\n').split('\n').take(MAX_LINES).collect();
    if all.len() == MAX_LINES {
        return Err(table::past_limit());
    }
    let lines: Vec<&str> = all.iter().copied().filter(|line| !is_comment(line, &all)).collect();
    // A shell hands on `\n` as two characters.
    let lines = match lines[..] {
        [line] => table::row(&mut line.split("\\n")),
        _ => lines,
    };
    let captions = usize::from(lines.len() > 1 && is_caption(lines[0], &lines));
    foreign::check(&lines)?;
    let (above, body, below) = find_grid(&lines[captions..])?;
    let title = above.iter().find(|line| has_letters(line));
    let footnote = below.iter().find(|line| !is_empty(line));
    let mut import = read_between(title.is_some(), body, footnote.is_some())?;
    if above.last().into_iter().chain(footnote).any(|line| undecoded::is_lost_row(line, &import)) {
        return Err(text::not_utf8());
    }
    import.warnings.extend(footnote.map(|line| text::ignored_from(line)));
    import = with_labelled_rows(import, above, body, footnote.copied())?;
    import.title =
        title.and_then(|line| text::title(line.trim_matches([',', ';', '"', '\t', '|'])));
    if below.first().is_some_and(|line| is_empty(line) && line.len() == body[0].len())
        && body.iter().all(|line| line.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit()))
        && !body[0].starts_with(' ')
    {
        import.warnings.push(message!("formats.spaces-dropped"));
    }
    Ok(import)
}

/// A row of the grid's width that holds nothing may only set it off from a title or a footnote.
fn read_between(has_title: bool, body: Lines, has_footnote: bool) -> Result<Import, Error> {
    let is_ruled = |line: &str| line.len() > 2 && line.chars().all(|c| frame::STROKES.contains(&c));
    let spacers = |lines: &mut dyn Iterator<Item = &&str>| {
        lines.take_while(|line| is_padding(line) && !is_empty(line)).count()
    };
    let top = if has_title { spacers(&mut body.iter()).max(is_ruled(body[0]).into()) } else { 0 };
    let bottom = if has_footnote { spacers(&mut body.iter().rev()) } else { 0 };
    let whole = read_body(body);
    if top + bottom == 0 || top + bottom >= body.len() {
        return whole;
    }
    let Ok(mut inner) = read_body(&body[top..body.len() - bottom]) else { return whole };
    if is_proper(&inner) {
        return Ok(inner);
    }
    inner.warnings.push(message!("formats.spacer-dropped"));
    settle([inner].into_iter().chain(whole.ok()).collect())
}

/// Takes in the first or the last row if it shares its line with words: `Puzzle: 32.3`.
fn with_labelled_rows(
    mut import: Import,
    above: Lines,
    body: Lines,
    footnote: Option<&str>,
) -> Result<Import, Error> {
    let title = above.iter().rfind(|line| !is_empty(line)).copied();
    let [first, last] = [title, footnote].map(|line| row_within(line?, body));
    let labelled = title.filter(|_| first.is_some()).or(footnote.filter(|_| last.is_some()));
    let Some(line) = labelled else {
        if let Some(line) = above.iter().rfind(|line| is_like_row(line, body)) {
            let found = excerpt(line.trim());
            if !is_proper(&import) {
                return Err(message!("formats.title-or-row", found = found).into());
            }
            import.warnings.push(message!("formats.title-assumed", found = found));
        }
        return Ok(import);
    };
    let mut longer = read_body(&[first.as_slice(), body, last.as_slice()].concat()).ok();
    if let Some(longer) = &mut longer {
        longer.warnings.push(message!("formats.row-in-title", found = excerpt(line.trim())));
    }
    settle([import].into_iter().chain(longer).collect())
}

fn read_body(body: Lines) -> Result<Import, Error> {
    let read = |lines: Lines| match lines {
        [line] => line::read(line),
        [header, line] => line::read_under(header, line),
        _ => size::read(lines),
    };
    let read = |lines: Lines| read(lines).or_else(|error| line::read_wrapped(lines).ok_or(error));
    read(body).or_else(|error| size::without_count(body).map_or(Err(error), read))
}

/// What a spreadsheet writes for an empty row.
fn is_padding(line: &str) -> bool {
    line.chars().all(|symbol| ",;\t\" ".contains(symbol))
}

/// Splits the lines into those above the grid, the grid's own, and those below it.
fn find_grid<'a>(lines: Lines<'a>) -> Result<(Lines<'a>, Lines<'a>, Lines<'a>), Error> {
    let is_data = |line: &&str| !is_empty(line) && !has_letters(line) && !layout::is_rule(line);
    let data: Vec<&str> = lines.iter().copied().filter(is_data).collect();
    let layout = Layout::of(&data);
    let width = data.last().map(|line| layout.cells(line).len());
    let is_row = |line: &&str| is_data(line) || is_mistyped_row(line, layout, width);
    let (Some(mut start), Some(mut end)) =
        (lines.iter().position(is_row), lines.iter().rposition(is_row))
    else {
        return Err(message!("formats.not-a-puzzle").into());
    };
    // A spreadsheet pads the empty rows among its titles, and a typist underlines them.
    let is_filler = |line: &&str| !is_row(line) || is_padding(line);
    let leading = lines[start..end].iter().take_while(|line| is_filler(line)).count();
    if let Some(last_title) = lines[start..start + leading].iter().rposition(|l| has_letters(l)) {
        start += last_title + 1;
    }
    if start > 0 && start < end && is_underline(lines[start], &lines[start + 1..=end]) {
        start += 1;
    }
    // Where spaces are the blanks, a line of as many spaces as the grid is wide is a row.
    let is_spaces = |line: &str| match layout {
        Layout::Columns => is_empty(line) && line.len() > 1,
        _ => layout::is_row_of_spaces(line, &data),
    };
    while start > 0 && is_spaces(lines[start - 1]) {
        start -= 1;
    }
    while lines.get(end + 1).is_some_and(|line| is_spaces(line)) {
        end += 1;
    }
    Ok((&lines[..start], &lines[start..=end], &lines[end + 1..]))
}
