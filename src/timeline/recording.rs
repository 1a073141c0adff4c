//! What a learner's program did, as one more solver. `www/code/python/recording.py` writes it.
//!
//! A step is five numbers: its verb, its depth, the place that it is about, the place that attacks
//! that one, and how many changes follow. Each change is a place and a mark. A place has its kind,
//! row and column in one byte each, and a negative number is none.

use std::{rc::Rc, task::Poll};

use crate::{
    Change, Kind, Mark, Place, Step,
    base::{
        figure::Figure,
        lab::{Chooser, Inspect, Steer},
        message::Message,
        solver::Solver,
        step::{Changes, Explain},
    },
};

/// Each verb's kind of step, its name, and the key of its sentence.
const VERBS: [(Kind, &str, &str); 12] = [
    (Kind::Guess, "put", "program.step.put"),
    (Kind::Guess, "put-attacked", "program.step.put-attacked"),
    (Kind::Conflict, "pass", "program.step.pass"),
    (Kind::Conflict, "pass-attacked", "program.step.pass-attacked"),
    (Kind::Retract, "lift", "program.step.lift"),
    (Kind::Solution, "solution", "program.step.solution"),
    (Kind::Deduce, "end", "program.step.end"),
    (Kind::Guess, "guess", "program.step.guess"),
    (Kind::Deduce, "deduce", "program.step.deduce"),
    (Kind::Conflict, "dead-end", "program.step.dead-end"),
    (Kind::Retract, "undo", "program.step.undo"),
    (Kind::Deduce, "case", "program.step.case"),
];

#[rustfmt::skip]
const MARKS: [Mark; 10] = {
    use Mark::*;
    [Unknown, Line, Cross, Inside, Outside, Empty, Queen, Attacked, Blocked, Star]
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recorded {
    verb: usize,
    at: Option<Place>,
    by: Option<Place>,
    changes: usize,
    first: (u16, u16),
}

impl Explain for Recorded {
    fn name(&self) -> &'static str {
        VERBS[self.verb].1
    }

    fn sentence(&self) -> Message {
        let named = |place: Option<Place>| {
            let (row, col) =
                if let Some(Place::Cell(row, col)) = place { (row, col) } else { (0, 0) };
            message!("program.square", row = row + self.first.0, column = col + self.first.1)
        };
        let (square, by) = (named(self.at), named(self.by));
        message!(VERBS[self.verb].2, square = square, by = by, count = self.changes)
    }

    fn code_line(&self) -> &'static str {
        ""
    }

    fn figures(&self) -> Vec<Figure> {
        let Some(at) = self.at else { return Vec::new() };
        match self.by {
            Some(from) => vec![Figure::Ray { from, to: at }, Figure::Clash { at }],
            None if matches!(self.name(), "pass" | "case") => vec![Figure::Clash { at }],
            None => Vec::new(),
        }
    }
}

/// The numbers come out of a sandbox, so the recording ends at the first that makes no sense.
#[derive(Clone)]
pub(crate) struct Recording {
    numbers: Rc<[i32]>,
    read: usize,
    size: (usize, usize),
    marks: Vec<Mark>,
    depth: u32,
    /// What the program calls the first row and the first column.
    first: (u16, u16),
}

impl Recording {
    pub(crate) fn new(
        numbers: &[i32],
        size: (usize, usize),
        marks: Vec<Mark>,
        first: (u8, u8),
    ) -> Self {
        let first = (first.0.into(), first.1.into());
        Self { numbers: numbers.into(), read: 0, size, marks, depth: 0, first }
    }

    fn place(&self, number: i32) -> Option<Place> {
        let [0, kind, row, col] = number.to_be_bytes() else { return None };
        let make = *[Place::Cell, Place::Horizontal, Place::Vertical].get(usize::from(kind))?;
        let place = make(row.into(), col.into());
        let is_within = usize::from(row) < self.size.0 + usize::from(kind == 1)
            && usize::from(col) < self.size.1 + usize::from(kind == 2);
        (is_within && place.slot(self.size.0, self.size.1) < self.marks.len()).then_some(place)
    }

    fn step(&mut self) -> Option<Step<Recorded>> {
        let (&[verb, depth, at, by, count], rest) =
            self.numbers[self.read..].split_first_chunk()?;
        let pairs = rest.get(..usize::try_from(count).ok()?.checked_mul(2)?)?;
        let verb = usize::try_from(verb).ok().filter(|&verb| verb < VERBS.len())?;
        let change = |pair: &[i32]| {
            let (at, to) = (self.place(pair[0])?, *MARKS.get(usize::try_from(pair[1]).ok()?)?);
            Some(Change { at, from: self.marks[at.slot(self.size.0, self.size.1)], to })
        };
        let changes: Changes = pairs.chunks_exact(2).map(change).collect::<Option<_>>()?;
        self.depth = u32::try_from(depth).ok().filter(|&depth| depth <= self.depth + 1)?;
        self.read += 5 + pairs.len();
        for change in &changes {
            self.marks[change.at.slot(self.size.0, self.size.1)] = change.to;
        }
        let (at, by) = (self.place(at), self.place(by));
        let reason = Recorded { verb, at, by, changes: changes.len(), first: self.first };
        let premises = by.into_iter().chain(at.filter(|_| changes.is_empty())).collect();
        Some(Step { kind: VERBS[verb].0, depth: self.depth, reason, premises, changes })
    }
}

impl Solver for Recording {
    type Reason = Recorded;

    fn size(&self) -> (usize, usize) {
        self.size
    }

    fn starting_marks(&self) -> Vec<Mark> {
        self.marks.clone()
    }

    fn poll(&mut self) -> Poll<Option<Step<Recorded>>> {
        Poll::Ready(self.step())
    }

    fn polls_per_slice(&self) -> u32 {
        2000
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + self.marks.len()
    }
}

/// Its guesses have been made.
impl Steer for Recording {
    fn poll_steered(&mut self, _choose: Chooser) -> Poll<Option<Step<Recorded>>> {
        self.poll()
    }
}

impl Inspect for Recording {}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(numbers: &[i32]) -> Vec<Step<Recorded>> {
        let mut recording = Recording::new(numbers, (2, 2), vec![Mark::Empty; 4], (1, 0));
        std::iter::from_fn(|| recording.next_step()).collect()
    }

    const PUT: [i32; 7] = [0, 1, 1, -1, 1, 1, Mark::Queen as i32];

    #[test]
    fn a_change_knows_the_mark_before_it() {
        let lifted = &steps(&[PUT, [4, 0, 1, -1, 1, 1, Mark::Empty as i32]].concat())[1];
        let change = Change { at: Place::Cell(0, 1), from: Mark::Queen, to: Mark::Empty };
        assert_eq!((lifted.kind, lifted.changes()), (Kind::Retract, &[change][..]));
        assert!(MARKS.iter().enumerate().all(|(code, &mark)| mark as usize == code));
    }

    #[test]
    fn it_ends_at_what_makes_no_sense() {
        for (at, number) in [(0, 12), (0, -1), (1, 3), (4, i32::MAX), (5, 2), (5, 1 << 16), (6, 10)]
        {
            let mut damaged = PUT;
            damaged[at] = number;
            assert_eq!(steps(&[PUT, damaged, PUT].concat()).len(), 1, "{damaged:?}");
        }
    }
}
