//! Finds the lines of data in a program's output, without its brackets, labels and chatter.

use super::{
    axes::unlabelled_lines,
    symbols::{is_separator, mark_of, words},
};

/// Lines that stand together. Each is a row of a board, or the numbers of a whole board.
pub(super) type Block<'a> = Vec<&'a str>;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// Whether a line has a word in it. One wrong letter in a row, or one word among numbers, is a slip.
fn is_prose(line: &str) -> bool {
    let is_foreign = |symbol: char| symbol.is_alphabetic() && mark_of(symbol).is_none();
    let mut runs = line.split(|symbol: char| !symbol.is_alphabetic());
    let numbers = words(line).filter(|word| word.parse::<i32>().is_ok()).count();
    let is_list = numbers > 2 && numbers + 1 >= words(line).count();
    !is_list && runs.any(|run| run.contains(is_foreign) && run.len() > 1)
}

pub(super) fn blocks(text: &str) -> Vec<Block<'_>> {
    // The brackets of `int board[4][4] =` belong to its type.
    let declared = text.split_once('=').filter(|(name, _)| !name.contains([',', '\n']));
    let code = declared.map_or(text, |(_, value)| value).trim();
    let mut blocks = in_brackets(code);
    let is_data =
        |line: &&str| line.trim().chars().count() > 1 && line.trim().parse::<u64>().is_err();
    // The brackets of "Solution (1)" hold no board.
    if !(code.starts_with(OPENERS) && code.ends_with(CLOSERS)
        || blocks.iter().flatten().any(is_data))
    {
        blocks = in_lines(text);
    }
    blocks.retain(|block| !block.is_empty());
    blocks
}

/// What the innermost brackets hold. An empty line or an outer bracket ends a block.
fn in_brackets(text: &str) -> Vec<Block<'_>> {
    let mut blocks = vec![Block::new()];
    let mut is_open = false;
    for part in text.split_inclusive(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)) {
        let group = part.strip_suffix(CLOSERS).filter(|_| is_open);
        is_open = part.ends_with(OPENERS);
        let is_gap = || part.split('\n').rev().skip(1).count() > 1 || is_prose(part);
        match group.filter(|group| !is_prose(group) && !group.trim().is_empty()) {
            Some(group) => match rows_of(group) {
                Some(rows) => blocks.extend([rows, Block::new()]),
                None => blocks.last_mut().expect("there is always one").push(group),
            },
            None if part.ends_with(CLOSERS) || is_gap() => blocks.push(Block::new()),
            None => {}
        }
    }
    blocks
}

/// The rows in a list such as `".Q", "Q."`. `None` if its items are single squares or numbers.
fn rows_of(group: &str) -> Option<Block<'_>> {
    let items: Block = match group.contains('"') {
        true => group.split('"').skip(1).step_by(2).collect(),
        false if group.contains(',') => group.split(',').map(str::trim).collect(),
        false => group.split_whitespace().collect(),
    };
    let is_row = |item: &&str| {
        let is_bits = item.starts_with('0') && item.bytes().all(|byte| byte.is_ascii_digit());
        item.chars().count() > 1 && (is_bits || item.parse::<f64>().is_err())
    };
    items.iter().any(is_row).then(|| items.into_iter().filter(|item| !item.is_empty()).collect())
}

/// An empty line, a heading or a ruled line ends a block.
fn in_lines(text: &str) -> Vec<Block<'_>> {
    let lines = unlabelled_lines(text);
    // A line of one symbol is a row only if no row has another symbol, or one has that one too.
    let is_mixed = |line: &&&str| is_squares(line) && sole_symbol(line).is_none();
    let is_rule_symbol = |symbol: char| {
        lines.iter().any(|line| !line.trim().is_empty() && sole_symbol(line) != Some(symbol))
            && !lines.iter().filter(is_mixed).any(|line| line.contains(symbol))
    };
    let rules: Vec<char> = ['-', '*', '#'].into_iter().filter(|&it| is_rule_symbol(it)).collect();
    // A line of a sheet's separators alone is a row only if empty squares are empty fields.
    let has_empty_fields = text.contains(['Q', 'q']) && !text.contains(['.', '_', '-', '0']);
    let mut blocks = vec![Block::new()];
    for &line in &lines {
        // Tabs are kept, since a sheet's empty squares leave nothing else.
        let data = without_label(line.trim_matches(' '));
        let is_border =
            data.contains("--") && data.contains(['+', '|']) && words(data).all(is_rule);
        let is_ruled = sole_symbol(data).is_some_and(|symbol| rules.contains(&symbol));
        let is_comment = data.starts_with(['#', '(']) && !is_squares(data);
        let is_void = data.trim().is_empty()
            || words(data).next().is_none() && !has_empty_fields && !data.contains('|');
        if is_void || is_prose(data) || is_ruled || is_comment {
            blocks.push(Block::new());
        } else if !is_border {
            let rows = data.split('/').filter(|row| !row.trim().is_empty());
            blocks.last_mut().expect("there is always one").extend(rows);
        }
    }
    drop_counts(&mut blocks);
    blocks
}

fn symbols_in(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&symbol| !is_separator(symbol) && symbol != '/')
}

/// Whether a line could be a row. `#1` numbers a board.
fn is_squares(line: &str) -> bool {
    symbols_in(line).all(|symbol| mark_of(symbol).is_some())
        && symbols_in(line).count() > 3
        && !(line.starts_with('#') && line.ends_with(['0', '1']))
        || line.contains(['Q', 'q']) && !is_prose(line)
}

fn sole_symbol(line: &str) -> Option<char> {
    symbols_in(line).next().filter(|&first| symbols_in(line).all(|symbol| symbol == first))
}

fn is_rule(word: &str) -> bool {
    word.chars().all(|symbol| "+-:".contains(symbol))
}

/// Takes `Solution 2:`, `2)` or `2.` off a line. Of `sum = 92`, nothing is left.
fn without_label(line: &str) -> &str {
    if let Some((_, value)) = line.rsplit_once([':', '=']) {
        let is_count = value.trim().len() < 7 && value.trim().parse::<u32>().is_ok();
        return if is_count { "" } else { value.trim() };
    }
    let rest = line.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let rest = rest.strip_prefix(") ").or(rest.strip_prefix(". ").filter(|r| !r.contains('.')));
    rest.filter(|_| line.starts_with(|symbol| ('1'..='9').contains(&symbol))).unwrap_or(line)
}

/// Programs print N, or how many solutions there are, on a line before or after them.
fn drop_counts(blocks: &mut [Block]) {
    let is_number = |line: &str| line.parse::<u32>().is_ok();
    let lines = || blocks.iter().flatten().copied();
    let Some(middle) = lines().nth(lines().count() / 2).filter(|_| lines().count() > 2) else {
        return;
    };
    let is_count =
        |line: &str| is_number(line) && !(is_number(middle) && middle.len() <= line.len() + 1);
    let mut filled = blocks.iter_mut().filter(|block| !block.is_empty());
    if let Some(first) = filled.next().filter(|block| is_count(block[0])) {
        first.remove(0);
    }
    if let Some(last) = blocks.iter_mut().rfind(|block| !block.is_empty()) {
        last.pop_if(|line| is_count(line));
    }
}
