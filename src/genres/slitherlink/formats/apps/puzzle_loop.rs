//! The tasks of puzzle-loop.com: the part of a Loopy game ID after the colon, with no size.

use super::loopy;
use crate::{
    Error,
    slitherlink::{
        formats::{
            import::{Import, Reading},
            table,
            text::{self, leading_number},
        },
        geometry::grid::Grid,
    },
};

pub(crate) fn read(text: &str) -> Reading {
    // In the source of the site's page, it is `var task = '…'`.
    let quoted = text.split("task").skip(1).take(16).find_map(|rest| {
        let value = rest.trim_start_matches([' ', '"']).strip_prefix(['=', ':'])?;
        value
            .trim_start_matches([' ', '"', '\''])
            .split(['"', '\'', '\n'])
            .next()
            .filter(|it| is_task(it))
    });
    if let Some(task) = quoted {
        let side = |name| {
            let after = text.split_once(name)?.1.trim_start_matches([' ', ':', '=', '"']);
            Some(leading_number(after)?.0)
        };
        return Some(read_task(task, side("puzzleWidth").zip(side("puzzleHeight"))));
    }
    let lines: Vec<&str> =
        text.lines().map(table::bare).filter(|line| !line.is_empty()).take(3).collect();
    match lines[..] {
        [task] if is_task(task) => Some(read_task(task, None)),
        [above, task] if is_task(task) && !is_task(above) => {
            let size = text::size_header(above).map(|(width, height, _)| (width, height));
            (size.is_some() || table::has_letters(above)).then(|| read_task(task, size))
        }
        _ => None,
    }
}

/// A run of blanks takes one letter, or `z` and more, so a word is no task. `x` alone is a blank.
fn is_task(text: &str) -> bool {
    let bytes = text.as_bytes();
    let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_lowercase) && pair[0] != b'z';
    bytes.iter().all(|byte| matches!(byte, b'0'..=b'4' | b'a'..=b'z'))
        && !bytes.windows(2).any(is_word)
        && text.matches(table::is_letter).count() > 1
        && bytes.iter().filter(|byte| byte.is_ascii_digit()).count() > 2
}

fn read_task(task: &str, size: Option<(usize, usize)>) -> Result<Import, Error> {
    let length = |byte: u8| if byte.is_ascii_digit() { 1 } else { usize::from(byte - b'a') + 1 };
    let count: usize = task.bytes().map(length).sum();
    let square = Some((count.isqrt(), count.isqrt())).filter(|(side, _)| side * side == count);
    let (width, height) =
        size.or(square).ok_or_else(|| message!("formats.task-size", count = count))?;
    Ok(Import::new(loopy::read_description(Grid::new(height, width)?, task)?, "format.puzzle-loop"))
}
