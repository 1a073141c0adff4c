//! The crosses that a hint has worked out so far, and the argument that they make for a move.

use crate::{
    Beat, Change, Mark, Place, Step,
    base::beat::BeatMark,
    slitherlink::{
        Reason,
        board::{local::Site, script::Script, state::Board},
        geometry::{
            shape::Shape,
            spots::{SideSet, Spot, SpotNames, Spots},
        },
        human::{Grade, Local},
    },
};

/// Where a mark on the board comes from.
#[derive(Clone, Copy)]
enum Origin {
    Player,
    /// A cross that this 0 or full dot makes plain.
    Obvious(Spot),
    /// One of the moves in [`Plan::proved`].
    Proved(usize),
}

/// A move that applies, with what it would take to explain.
pub(super) struct Candidate {
    pub(super) step: Step<Reason>,
    /// Those of its marks that a hint would give.
    gives: Vec<Change>,
    own_beats: usize,
    /// The proved moves that it rests on, however indirectly, in order.
    needs: Vec<usize>,
    /// Its own beats and theirs.
    pub(super) beats: usize,
}

impl Candidate {
    pub(super) fn has_line(&self) -> bool {
        self.gives.iter().any(|change| change.to == Mark::Line)
    }
}

/// A search is harder than any technique.
pub(super) fn tier_of<G: Shape>(step: &Step<Reason>) -> (bool, Grade) {
    G::Local::technique(step.reason()).map_or((true, Grade::Expert), |known| (false, known.tier))
}

/// A move, and the moves before it, as a hint tells them.
pub(super) struct Argued {
    pub(super) steps: Vec<Step<Reason>>,
    pub(super) beats: Vec<Beat>,
    /// The player's own marks and the clues.
    pub(super) premises: Vec<Place>,
    pub(super) changes: Vec<Change>,
}

pub(super) struct Plan<G: Shape> {
    /// The player's marks, and the crosses that have been added.
    pub(super) board: Board<G>,
    /// Whether only a move's lines are of interest, if it has any.
    is_for_line: bool,
    origins: Vec<Origin>,
    proved: Vec<Candidate>,
    /// Kept for its view of the board, to save copying that for each candidate.
    script: Script,
}

impl<G: Shape> Plan<G> {
    /// On the way to a line, the obvious crosses are taken as given.
    pub(super) fn new(mut board: Board<G>, is_for_line: bool) -> Self {
        let mut origins = vec![Origin::Player; board.sites.len()];
        let spots = board.spots.clone();
        for node in spots.cells().chain(spots.vertices()).filter(|_| is_for_line) {
            let (site, sides) = (board.sites[node], board.sides[node]);
            if site == Site::Zero || (site == Site::Vertex && sides.lines().count_ones() == 2) {
                for edge in board.edges_of(node, sides.unknown()) {
                    board.set(edge, Mark::Cross);
                    origins[edge] = Origin::Obvious(node);
                }
            }
        }
        let mut script = Script::new(spots.chart());
        script.in_view.clone_from(&board.marks);
        Self { board, is_for_line, origins, proved: Vec::new(), script }
    }

    fn origin(&self, place: Place) -> Origin {
        self.origins[self.board.spots.spot_at(place)]
    }

    pub(super) fn weigh(&mut self, step: Step<Reason>) -> Candidate {
        let mut gives = step.changes.to_vec();
        if self.is_for_line && gives.iter().any(|change| change.to == Mark::Line) {
            gives.retain(|change| change.to == Mark::Line);
        }
        self.script.want(&gives);
        step.tell(&mut self.script);
        let own_beats = self.script.beats.drain(..).count();

        let mut needs = Vec::new();
        for &premise in &step.premises {
            if let Origin::Proved(index) = self.origin(premise) {
                needs.push(index);
                needs.extend(&self.proved[index].needs);
            }
        }
        needs.sort_unstable();
        needs.dedup();
        let beats = own_beats + needs.iter().map(|&at| self.proved[at].own_beats).sum::<usize>();
        Candidate { step, gives, own_beats, needs, beats }
    }

    /// Marks those of a move's crosses that no earlier move has proved.
    pub(super) fn accept(&mut self, candidate: Candidate) {
        for change in &candidate.gives {
            let edge = self.board.spots.spot_at(change.at);
            if self.board.marks[edge] == Mark::Unknown {
                self.board.set(edge, change.to);
                self.origins[edge] = Origin::Proved(self.proved.len());
            }
        }
        self.proved.push(candidate);
    }

    /// What makes a cross obvious: a 0, or the two lines at a dot.
    fn cause(&self, place: Place) -> Option<Vec<Place>> {
        let Origin::Obvious(node) = self.origin(place) else { return None };
        let spots: Vec<_> = match self.board.sites[node] {
            Site::Zero => vec![node],
            _ => self.board.edges_of(node, self.board.sides[node].lines()).collect(),
        };
        Some(self.script.places(&spots))
    }

    pub(super) fn argue(&self, last: Candidate) -> Argued {
        let mut steps: Vec<_> = last.needs.iter().map(|&at| self.proved[at].step.clone()).collect();
        steps.push(last.step);
        let mut premises: Vec<_> = steps.iter().flat_map(|step| step.premises.to_vec()).collect();

        let mut script = Script::new(self.board.spots.chart());
        script.in_view.clone_from(&self.script.in_view);
        for (index, step) in steps.iter().enumerate() {
            let is_used = |change: &&Change| {
                let origin = self.origin(change.at);
                matches!(origin, Origin::Proved(at) if at == last.needs[index])
                    && premises.contains(&change.at)
            };
            match last.needs.get(index) {
                Some(_) => script.want(step.changes.iter().filter(is_used)),
                None => script.want(&last.gives),
            }
            let first = script.beats.len();
            step.tell(&mut script);
            for mark in real_marks(&script.beats[first..]) {
                script.in_view[script.chart.spot_at(mark.at)] = mark.to;
            }
        }

        let change = |mark: &BeatMark| Change { at: mark.at, from: Mark::Unknown, to: mark.to };
        let changes = real_marks(&script.beats).map(change).collect();
        for beat in &mut script.beats {
            for at in beat.shows.clone() {
                if let Some(cause) = self.cause(at) {
                    beat.marks.push(BeatMark { at, to: Mark::Cross, is_obvious: true });
                    beat.shows.extend(cause);
                }
            }
        }
        premises.retain(|&place| !matches!(self.origin(place), Origin::Proved(_)));
        premises = premises.into_iter().flat_map(|at| self.cause(at).unwrap_or(vec![at])).collect();
        premises.sort_unstable();
        premises.dedup();
        Argued { steps, beats: script.finish(), premises, changes }
    }
}

fn real_marks(beats: &[Beat]) -> impl Iterator<Item = &BeatMark> {
    beats.iter().filter(|beat| beat.depth == 0).flat_map(|beat| &beat.marks)
}
