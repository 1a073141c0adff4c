//! Ways of writing a puzzle that are not read, but whose lines would pass for titles or rows.

use super::layout::Lines;
use crate::{
    Error,
    slitherlink::formats::{table, text},
};

/// Refuses, by name, a text that is mostly such lines.
pub(super) fn check(lines: Lines) -> Result<(), Error> {
    let is_row = |line: &&&str| {
        !table::bare(line).is_empty()
            && !table::has_letters(line)
            && !is_place(line)
            && text::size_header(line).is_none()
    };
    let rows = lines.iter().filter(is_row).count();
    let most = |is_foreign: fn(&str) -> bool| {
        let found: Vec<_> = lines.iter().filter(|line| is_foreign(line)).collect();
        (found.len() > rows.max(1)).then(|| text::excerpt(found[0].trim()))
    };
    match (most(is_place), most(is_lettered_row)) {
        (Some(_), _) => Err(message!("formats.triples").into()),
        (_, Some(found)) => Err(message!("formats.letters", found = found).into()),
        _ => Ok(()),
    }
}

/// `0,2:3`, `(0, 2) = 3` or `r0c2=3`.
fn is_place(line: &str) -> bool {
    let gaps = line.trim().split(|symbol: char| symbol.is_ascii_digit());
    let gaps: Vec<&str> = gaps.skip(1).filter(|gap| !gap.is_empty()).take(4).collect();
    matches!(gaps[..], [first, second] | [first, second, "," | ";"]
        if first != second && first.len() < 4 && second.contains([':', '=', ')', '>']))
}

/// Clues among letters that make no word, as where a letter is a blank or a run of blanks.
fn is_lettered_row(line: &str) -> bool {
    let symbols = || line.chars().filter(|symbol| !" \t,;|\"".contains(*symbol));
    let is_word =
        |(one, next): (char, char)| one != next && table::is_letter(one) && table::is_letter(next);
    table::has_letters(line)
        && symbols().all(|it| it.is_ascii_alphabetic() || table::symbol_clue(it).is_some())
        && !symbols().zip(symbols().skip(1)).any(is_word)
}
