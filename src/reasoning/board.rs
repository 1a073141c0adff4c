//! What reasoning asks of a genre's board: marks on a trail, with a level for each open guess.

use std::fmt::Debug;

use super::{Reason, Wording};
use crate::{
    Change, Kind, Mark, Place, Step,
    base::{
        spot::Spot,
        step::{Changes, Premises},
    },
};

/// A step of any strategy on that board.
pub(crate) type StepOn<B> = Step<Reason<<B as Board>::Wording>>;

pub(crate) trait Board: Clone + Debug {
    type Wording: Wording;

    /// The two ways to decide a spot. The first is what a player is after, and is guessed first.
    const MARKS: [Mark; 2];

    /// By spot. Only an open one is [`Mark::Unknown`].
    fn marks(&self) -> &[Mark];

    /// The decided spots, oldest first.
    fn trail(&self) -> &[Spot];

    /// The length of the trail before each guess that is still open.
    fn levels(&self) -> &[usize];

    /// All that take a mark, in reading order.
    fn spots(&self) -> &[Spot];

    /// Decides an open spot.
    fn set(&mut self, spot: Spot, mark: Mark);

    fn place(&self, spot: Spot) -> Place;

    /// `None` for a place that is not on the board.
    fn spot_at(&self, place: Place) -> Option<Spot>;

    fn distance(&self, first: Spot, second: Spot) -> u16;

    /// What it takes to name these two spots later.
    fn wording(&self, at: Spot, about: Spot) -> Self::Wording;

    /// As for a [`Solver`](crate::base::solver::Solver).
    fn size(&self) -> (usize, usize);

    /// Likewise.
    fn starting_marks(&self) -> Vec<Mark>;

    fn opposite(mark: Mark) -> Mark {
        Self::MARKS[usize::from(mark == Self::MARKS[0])]
    }

    fn depth(&self) -> u32 {
        self.levels().len() as u32
    }

    fn open_spots(&self) -> impl Iterator<Item = Spot> {
        self.spots().iter().copied().filter(|&spot| self.marks()[spot] == Mark::Unknown)
    }

    /// The spots decided since the latest guess, which comes first.
    fn latest_level(&self) -> &[Spot] {
        &self.trail()[self.levels().last().map_or(self.trail().len(), |&start| start)..]
    }

    /// Makes those of a step's changes that are not yet made.
    fn make(&mut self, changes: &[Change]) {
        for change in changes {
            if let Some(spot) = self.spot_at(change.at)
                && self.marks()[spot] == Mark::Unknown
            {
                self.set(spot, change.to);
            }
        }
    }

    /// Gives every open spot the second mark.
    fn cross_rest(&mut self) {
        for spot in self.open_spots().collect::<Vec<_>>() {
            self.set(spot, Self::MARKS[1]);
        }
    }

    /// The changes that made the trail from that length on.
    fn changes_since(&self, length: usize) -> Changes {
        let to = |spot| self.marks()[spot];
        let change = |&spot| Change { at: self.place(spot), from: Mark::Unknown, to: to(spot) };
        self.trail()[length..].iter().map(change).collect()
    }

    /// The changes that would take the latest level back.
    fn retraction(&self) -> Changes {
        undoing(self.changes_since(self.trail().len() - self.latest_level().len()))
    }

    /// For one of the genre's own steps.
    fn reason(&self, key: &'static str, at: Spot) -> Reason<Self::Wording> {
        self.reason_about(key, at, at)
    }

    fn reason_about(&self, key: &'static str, at: Spot, about: Spot) -> Reason<Self::Wording> {
        Reason::new(key, at, about, self.wording(at, about))
    }

    /// A step at the board's depth that rests on nothing.
    fn bare_step(
        &self,
        kind: Kind,
        reason: Reason<Self::Wording>,
        changes: Changes,
    ) -> StepOn<Self> {
        Step { kind, depth: self.depth(), reason, premises: Premises::new(), changes }
    }
}

pub(super) fn undoing(mut changes: Changes) -> Changes {
    changes.reverse();
    changes.iter_mut().for_each(|change| std::mem::swap(&mut change.from, &mut change.to));
    changes
}
