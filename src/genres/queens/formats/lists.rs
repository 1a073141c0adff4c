//! Boards given by the column of each row's queen: `2 4 1 3`, with -1 for none yet.

use super::{
    numbers::{NO_QUEEN, Number, first_number, is_permutation, on_board, span, with_queens},
    setup::{Entry, Listing, Purpose, SMALLEST_SOLVED},
    symbols::{CLOSERS, OPENERS, commonest, tally, words},
};

struct List<'a> {
    columns: Vec<i64>,
    line: &'a str,
    is_bracketed: bool,
    /// Whether its first number is spaced otherwise than the rest.
    is_indented: bool,
}

/// Lists that each lie on a line.
pub(super) fn read_across(numbers: &[Number], purpose: Purpose) -> Listing {
    let is_joint = |gap: &str| {
        let joint = gap.trim_matches([' ', '\t', '"']);
        matches!(joint, "" | "," | ";" | "|" | "-" | "->" | "→" | "][" | "] [" | "), (")
            && !gap.is_empty()
    };
    let shortest = purpose.size().map_or(3, |size| size.clamp(2, 3));
    let mut lists = runs(numbers, is_joint, shortest);
    if lists.is_empty() && purpose.size().is_none_or(|size| size == 1) {
        // For one queen, a list is a number that stands alone.
        let is_alone = |number: &&Number| {
            number.value == 0
                && !number.line.contains(char::is_alphabetic)
                && number.line.trim_matches(|it: char| !it.is_numeric()) == "0"
        };
        let is_asked = purpose.size().is_some() || numbers.len() == 2 && numbers[1].value == 1;
        lists.extend(
            numbers
                .iter()
                .find(is_alone)
                .filter(|_| is_asked)
                .map(|it| List::of(std::slice::from_ref(it))),
        );
    }
    drop_line_numbers(&mut lists, purpose);
    if let ([only], Purpose::Answers(None)) = (&lists[..], purpose)
        && let [1, rest @ ..] = &only.columns[..]
        && !only.is_bracketed
        && !only.is_solution()
        && (List { columns: rest.to_vec(), ..*only }).is_solution()
    {
        return Listing::of(vec![Err(message!("queens.number-or-column"))]);
    }
    // A matrix has no number above 1, but for a slip.
    let is_columns = |list: &&List| {
        list.columns.iter().any(|&it| it > 1) || list.columns.iter().all(|&it| it == NO_QUEEN)
    };
    let is_same =
        lists.iter().all(|list| list.columns == lists[0].columns && list.columns.len() < 16);
    if !is_same && 2 * lists.iter().filter(is_columns).count() < lists.len() {
        lists.retain(|list| list.columns.len() > 3 && tally(&list.columns).len() > 2);
    }
    listing(lists, purpose)
}

/// Lists with a number on each line.
pub(super) fn read_down(numbers: &[Number], purpose: Purpose) -> Listing {
    let mut lists = runs(numbers, |gap| gap.trim_matches([' ', '\t']) == "\n", SMALLEST_SOLVED);
    lists.retain(|list| list.fits() && list.columns.iter().any(|&column| column > 1));
    listing(lists, purpose)
}

/// Columns below 10 may be run together, as in `15863724`.
pub(super) fn read_run_together(numbers: &[Number], purpose: Purpose) -> Listing {
    let shortest = purpose.size().map_or(SMALLEST_SOLVED, |size| size.clamp(2, SMALLEST_SOLVED));
    let list = |number: &Number<'_>| {
        let digits = number.digits.chars().map(|digit| digit.to_digit(10).map(i64::from));
        digits.collect::<Option<Vec<i64>>>().filter(|it| (shortest..=10).contains(&it.len()))
    };
    let found = numbers.iter().filter_map(|it| {
        Some(List { columns: list(it)?, line: it.line, is_bracketed: false, is_indented: false })
    });
    let mut lists: Vec<List> = found.filter(List::fits).collect();
    // A time or a total may look like one, but has other words beside it than the solutions have.
    let wording = |list: &List| list.line.replace(|it: char| !it.is_alphabetic(), "");
    let is_bare =
        |list: &List| list.line.trim().len() == list.columns.len() && is_permutation(&list.columns);
    let is_sure = |list: &&List| {
        list.is_solution()
            || is_bare(list) && (lists.len() > 1 || purpose.size() == Some(list.columns.len()))
    };
    let sure = tally(lists.iter().filter(is_sure).map(|list| (wording(list), list.columns.len())));
    lists.retain(|list| sure.contains_key(&(wording(list), list.columns.len())));
    listing(lists, purpose)
}

/// The stretches of numbers that one and the same joint holds together.
fn runs<'a>(
    numbers: &[Number<'a>],
    is_joint: impl Fn(&str) -> bool,
    shortest: usize,
) -> Vec<List<'a>> {
    let mut lists = Vec::new();
    let mut rest = numbers;
    while let [_, second, ..] = rest {
        let is_next = |next: &&Number| next.has_gap_of(second) && is_joint(next.before);
        let length = 1 + rest[1..].iter().take_while(is_next).count();
        if length >= shortest {
            lists.push(List::of(&rest[..length]));
        }
        rest = &rest[if length >= shortest.max(3) { length } else { 1 }..];
    }
    lists.retain(|list| !list.columns.contains(&i64::MAX));
    // All the solutions may be on one line, with nothing between them.
    if let [only] = &lists[..]
        && let size @ SMALLEST_SOLVED.. = span(&only.columns)
        && only.columns.chunks(size).all(|part| part.len() == size && is_permutation(part))
    {
        return only
            .columns
            .chunks(size)
            .map(|part| List { columns: part.to_vec(), ..*only })
            .collect();
    }
    lists
}

/// Takes off a first number that counts the lines, gives N, or is the unused slot 0 of an array.
fn drop_line_numbers(lists: &mut [List], purpose: Purpose) {
    let is_lone = lists.len() == 1;
    for length in tally(lists.iter().map(|list| list.columns.len())).into_keys() {
        let mut alike: Vec<&mut List> =
            lists.iter_mut().filter(|it| it.columns.len() == length).collect();
        let firsts = || alike.iter().map(|list| list.columns[0]);
        let start = alike[0].columns[0];
        let is_spare = firsts().zip(start..).all(|(first, count)| first == count && start >= 0)
            || firsts().all(|first| first == start && (start <= 0 || start + 1 == length as i64));
        if !is_spare || length < 3 || purpose.size() == Some(length) {
            continue;
        }
        let score = |from: usize| {
            let rest =
                alike.iter().map(|list| List { columns: list.columns[from..].to_vec(), ..**list });
            rest.fold((0, 0), |(right, fit), list| {
                (right + usize::from(list.is_solution()), fit + usize::from(list.fits()))
            })
        };
        let is_shorter = match (purpose.size() == Some(length - 1), alike.len()) {
            (true, 1) => start < 2 && score(0).0 == 0,
            (true, _) => true,
            (false, 1) if is_lone || start + 1 != length as i64 => {
                start == 1
                    && alike[0].is_indented
                    && score(0).0 == 0
                    && is_permutation(&alike[0].columns[1..])
            }
            (false, _) => score(1) > score(0),
        };
        if is_shorter {
            alike.iter_mut().for_each(|list| _ = list.columns.remove(0));
        }
    }
}

fn listing(lists: Vec<List>, purpose: Purpose) -> Listing {
    let usual = commonest(lists.iter().filter(|list| list.fits()).map(|list| list.columns.len()));
    let sized = lists.iter().filter_map(|list| Some((list.size(purpose.size().or(usual))?, list)));
    let sized: Vec<(usize, &List)> = sized.collect();
    let first = first_number(sized.iter().map(|(size, list)| (*size, &list.columns[..])));
    let boards = sized.iter().map(|(size, list)| list.board(*size, first.unwrap_or(0)));
    let mut listing = Listing::of(boards.collect());
    if first.is_none() && listing.boards.iter().flatten().any(|it| !it.marks.is_empty()) {
        listing.warnings.push(message!("queens.counted-from-zero"));
    }
    listing
}

impl<'a> List<'a> {
    fn of(run: &[Number<'a>]) -> Self {
        let (first, last) = (&run[0], &run[run.len() - 1]);
        let is_bracketed = first.before.trim_end().ends_with(OPENERS)
            && last.after.trim_start().starts_with(CLOSERS);
        let is_indented = run.len() > 2 && run[2..].iter().all(|it| it.before != run[1].before);
        Self {
            columns: run.iter().map(|it| it.value).collect(),
            line: first.line,
            is_bracketed,
            is_indented,
        }
    }

    fn fits(&self) -> bool {
        span(&self.columns) <= self.columns.len() && self.columns.iter().all(|&it| it >= NO_QUEEN)
    }

    fn is_solution(&self) -> bool {
        let (size, first) = (self.columns.len(), i64::from(!self.columns.contains(&0)));
        size >= SMALLEST_SOLVED && self.board(size, first).is_ok_and(|it| it.is_solution())
    }

    /// The one word or empty field on its line, if that is otherwise `size` − 1 numbers.
    fn slip(&self, size: usize) -> Option<&'a str> {
        if self.columns.len() >= size || span(&self.columns) > size || self.is_bracketed {
            return None;
        }
        let fields: Vec<&str> = match self.line.contains([',', ';']) {
            true => self.line.split([',', ';']).map(str::trim).take(size + 1).collect(),
            false => words(self.line).take(size + 1).collect(),
        };
        let mut others = fields.iter().filter(|field| field.parse::<i64>().is_err());
        let is_label = |field: &str| field.contains(' ') || field.ends_with([':', '=', '.', ')']);
        others
            .next()
            .copied()
            .filter(|it| fields.len() == size && others.next().is_none() && !is_label(it))
    }

    /// The size of its board. `None` if, beside boards of the `usual` size, it is only some figures.
    fn size(&self, usual: Option<usize>) -> Option<usize> {
        let length = self.columns.len();
        let is_bare = self.is_bracketed || !self.line.contains(char::is_alphabetic);
        let Some(usual) = usual else { return is_bare.then_some(length) };
        let reach = span(&self.columns);
        let is_no_total = || {
            length > 2 || self.columns != [0, 0] && self.line.trim_end().ends_with(char::is_numeric)
        };
        let is_short = length < usual
            && reach <= usual
            && (self.is_bracketed || length + 1 == usual && length > 3);
        if self.slip(usual).is_some() {
            Some(usual)
        } else if self.fits() {
            (length >= SMALLEST_SOLVED || is_bare || length == usual && is_no_total())
                .then_some(length)
        } else if is_short {
            Some(usual)
        } else {
            (length == usual
                && length >= SMALLEST_SOLVED
                && (reach <= 2 * usual || self.is_bracketed))
                .then_some(length)
        }
    }

    fn board(&self, size: usize, first: i64) -> Entry {
        if let Some(word) = self.slip(size) {
            let found: String = word.escape_debug().take(24).collect();
            return Err(message!("queens.not-a-column", found = found));
        }
        let placed = self.columns.iter().enumerate().filter(|(_, column)| **column != NO_QUEEN);
        with_queens(
            size,
            placed.map(|(row, &column)| Ok((row, on_board(column, row, first, size)?))),
        )
    }
}
