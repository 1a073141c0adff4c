//! The board together with every technique short of looking ahead, tried easiest first.
//!
//! More marks or clues never hide a conclusion, so what a tier can reach does not depend on the
//! order of the moves. That is why the generator's quick test and the watched solve agree.

use std::task::Poll;

use super::{
    Grade, argument::Argument, colours, colours::Colours, regions, regions::Regions,
    repertoire::Local,
};
use crate::{
    Kind, Mark, Step,
    slitherlink::{
        board::{reason::Reason, rules::Precedence, state::Board},
        geometry::{
            grid::Grid,
            shape::Shape,
            spots::{Spot, Spots},
        },
    },
};

/// The work of one slice, in units of about one edge marked.
pub(super) const FUEL_PER_SLICE: i64 = 20_000;

/// The last family of techniques to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    FirstPatterns,
    Corners,
    /// The last whose cost depends on what has changed and not on the size of the board.
    Colours,
    Regions,
}

/// The techniques short of what-ifs, as a hint asks for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Family {
    Basic,
    FirstPatterns,
    MorePatterns,
    Corners,
    Colours,
    /// Only when the colours have nothing to offer.
    Regions,
}

/// Where a run of deductions ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// Nothing more follows. The board may be solved.
    Rest,
    Conflict,
    /// It was cut short.
    Unfinished,
}

/// What each family of techniques finds.
enum Cause<L> {
    Local(L),
    Colour(colours::Sighting),
    Region(regions::Layout),
}

type Seen<G> = Cause<<<G as Shape>::Local as Local<G>>::Cause>;

pub(crate) type Found<C> = Poll<Option<Argument<C>>>;

pub(super) fn caused<C, D>(found: Found<C>, wrap: fn(C) -> D) -> Found<D> {
    found.map(|found| found.map(|argument| argument.map(wrap)))
}

#[derive(Clone, Debug)]
pub(crate) struct Deducer<G: Shape = Grid> {
    pub(crate) board: Board<G>,
    /// What is left of this slice. It may run below zero.
    pub(super) fuel: i64,
    local: G::Local,
    colours: Colours,
    regions: Regions,
}

impl<G: Shape> Deducer<G> {
    pub(super) fn new(board: Board<G>) -> Self {
        Self {
            fuel: 0,
            local: G::Local::new(&board),
            colours: Colours::new(&board),
            regions: Regions::new(&board),
            board,
        }
    }

    pub(super) fn add_clue(&mut self, cell: Spot, clue: u8) {
        self.board.set_clue(cell, Some(clue));
        self.local.notice_clue(&self.board, cell);
        self.colours.notice_clue(cell);
        self.regions.start_over();
    }

    /// Opens a level, to which [`Self::retract`] returns. The deducer must be at rest.
    pub(super) fn open_level(&mut self) {
        self.board.open_level();
        self.local.open_level();
        self.colours.open_level();
        self.regions.open_level();
    }

    pub(super) fn retract(&mut self) {
        self.board.retract();
        let length = self.board.trail.len();
        self.local.retract(length);
        self.colours.retract();
        self.regions.retract(length);
    }

    /// Deduces in silence, for as long as `may_go_on` allows given the moves made and the fuel.
    pub(super) fn run(&mut self, reach: Reach, may_go_on: &dyn Fn(u32, i64) -> bool) -> End {
        let mut moves = 0;
        loop {
            while let Some(finding) = self.board.find(Precedence::Oldest) {
                if finding.is_conflict() {
                    return End::Conflict;
                }
                self.board.apply(finding);
                (moves, self.fuel) = (moves + 1, self.fuel - 1);
                if moves % 16 == 0 && !may_go_on(moves, self.fuel) {
                    return End::Unfinished;
                }
            }
            match self.argue(reach) {
                Poll::Ready(None) => return End::Rest,
                Poll::Ready(Some(argument)) if !argument.apply(&mut self.board) => {
                    return End::Conflict;
                }
                Poll::Ready(_) => moves += 1,
                Poll::Pending => {}
            }
            if !may_go_on(moves, self.fuel) {
                return End::Unfinished;
            }
        }
    }

    /// Makes the easiest move, as near to `focus` as it can, and tells of it.
    pub(super) fn step_near(&mut self, focus: Spot) -> Poll<Option<Step<Reason>>> {
        self.board.focus = Some(focus);
        let step = self.step(Reach::Regions, Precedence::Newest);
        self.board.focus = None;
        step
    }

    /// Makes the easiest move and tells of it.
    pub(super) fn step(&mut self, reach: Reach, order: Precedence) -> Poll<Option<Step<Reason>>> {
        self.fuel -= 8;
        let Some(finding) = self.board.find(order) else {
            return self.argue(reach).map(|found| found.map(|argument| self.tell(&argument)));
        };
        // People take in a pattern round a 0 at a glance; counting would pick it apart.
        if !finding.is_conflict()
            && self.board.depth() == 0
            && self.board.sites[finding.at].clue() == Some(0)
            && let Some(argument) = self.local.round_zero(&self.board, finding.at)
            && argument.reaches_beyond(&self.board, finding.at)
        {
            self.board.review(finding.at);
            return Poll::Ready(Some(self.tell(&argument.map(Cause::Local))));
        }
        let mut step = self.board.step(finding);
        step.reason.code_line = Grade::Easy.name();
        Poll::Ready(Some(step))
    }

    /// The moves of one family that apply now, nearest to `focus` first, and none of them made.
    /// The board must break no rule, and for a family past the patterns no basic rule may apply.
    pub(super) fn moves(mut self, family: Family, focus: Spot, most: usize) -> Vec<Step<Reason>> {
        let (board, fuel) = (&mut self.board, &mut { i64::MAX });
        let spots = board.spots.clone();
        let mut found: Vec<_> = match family {
            Family::Basic => {
                let mut findings = board.findings();
                findings.sort_by_cached_key(|finding| spots.distance(focus, finding.at));
                let tell = |finding| self.tentatively(|deducer| deducer.board.step(finding));
                return findings.into_iter().take(most).map(tell).collect();
            }
            Family::FirstPatterns | Family::MorePatterns | Family::Corners => {
                let found = self.local.find_all(board, family).into_iter();
                found.map(|argument| argument.map(Cause::Local)).collect()
            }
            Family::Colours => {
                let found = self.colours.find_all(board).into_iter();
                found.map(|argument| argument.map(Cause::Colour)).collect()
            }
            Family::Regions => {
                self.colours.find_all(board);
                let Poll::Ready(found) = self.regions.find(board, &self.colours, fuel) else {
                    unreachable!("there is fuel without end")
                };
                Vec::from_iter(found.map(|argument| argument.map(Cause::Region)))
            }
        };
        found.sort_by_cached_key(|Argument { conclusions, .. }| {
            let open = conclusions.iter().filter(|&&(edge, _)| board.marks[edge] == Mark::Unknown);
            open.map(|&(edge, _)| spots.distance(focus, edge)).min()
        });
        let tell = |argument| self.tentatively(|deducer| deducer.tell(argument));
        found.iter().take(most).map(tell).collect()
    }

    fn tentatively(&mut self, make: impl FnOnce(&mut Self) -> Step<Reason>) -> Step<Reason> {
        self.board.open_level();
        let step = make(self);
        self.board.retract();
        Step { depth: 0, ..step }
    }

    /// The easiest argument beyond the basic rules. Even with no fuel, each call gets further.
    fn argue(&mut self, reach: Reach) -> Found<Seen<G>> {
        let (board, fuel) = (&mut self.board, &mut self.fuel);
        if board.closed.is_some() {
            return Poll::Ready(None);
        }
        let mut found = caused(self.local.find(board, reach, fuel), Cause::Local);
        let go_on = |found: &_, family| matches!(found, Poll::Ready(None)) && reach >= family;
        if go_on(&found, Reach::Colours) {
            found = caused(self.colours.find(board, fuel), Cause::Colour);
        }
        if go_on(&found, Reach::Regions) {
            found = caused(self.regions.find(board, &self.colours, fuel), Cause::Region);
        }
        found
    }

    fn tell(&mut self, argument: &Argument<Seen<G>>) -> Step<Reason> {
        let board = &self.board;
        let conclusions = &argument.conclusions;
        let (tier, mut explanation) = match &argument.cause {
            Cause::Local(seen) => self.local.explain(board, seen, conclusions),
            Cause::Colour(seen) => {
                (Grade::Hard, colours::explain(board, &self.colours, seen, conclusions))
            }
            Cause::Region(seen) => {
                (Grade::Hard, self.regions.explain(board, &self.colours, seen, conclusions))
            }
        };
        if tier == Grade::Hard {
            self.fuel -= board.edges.len() as i64 / 8;
        }
        explanation.reason.proved = conclusions.first().map_or(Mark::Cross, |&(_, mark)| mark);
        if let Some(edge) = argument.clash(board) {
            explanation = explanation.clashing(board, edge);
        }
        explanation.reason.code_line = tier.name();
        let ((reason, premises), length) = (explanation.finish(board), board.trail.len());
        let kind = if argument.apply(&mut self.board) { Kind::Deduce } else { Kind::Conflict };
        let changes = self.board.changes_since(length);
        Step { kind, depth: self.board.depth(), reason, premises, changes }
    }

    pub(super) fn footprint(&self) -> usize {
        let local = self.local.footprint();
        self.board.footprint() + local + self.colours.footprint() + self.regions.footprint()
    }
}
