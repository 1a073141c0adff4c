//! Traces the counts that a sink needs back to marks and clues, and tells them a corner at a time.

use super::{CornerCounts, Sink};
use crate::{
    Mark,
    base::figure::Figure,
    reasoning::{Board as _, Grade, mark_phrase},
    slitherlink::{
        board::{
            local::Site,
            ring::{Counts, Ring},
            script::{Explainer, Script},
            state::Board,
        },
        geometry::{
            spots::{SideSet, Spot, bits},
            tiled::Tiled,
        },
        human::argument::{Conclusions, Justification},
    },
};

/// What one node says of a corner.
#[derive(Debug)]
struct Fact {
    by: Spot,
    /// The corner: its face, its dot, and its position in the face.
    at: (Spot, Spot, usize),
    sides: [Spot; 2],
    counts: Counts,
    /// Whether it follows from the node's marks alone.
    is_plain: bool,
    marks: Vec<Spot>,
}

#[derive(Debug)]
struct Relay {
    /// Each rests only on those before it.
    facts: Vec<Fact>,
    sink: Spot,
    is_at_dot: bool,
    marks: Vec<Spot>,
    is_clash: bool,
}

struct Tracer<'a> {
    board: &'a Board<Tiled>,
    known: &'a CornerCounts,
    facts: Vec<Fact>,
}

fn is_within(counts: Counts, bound: Counts) -> bool {
    counts.and(bound) == counts
}

impl Tracer<'_> {
    /// The other node of a corner, and the corner's position there.
    fn across(&self, node: Spot, at: usize) -> (Spot, usize) {
        let corner = self.board.spots.corners(node)[at];
        let mut theirs = self.board.spots.corners(corner.partner).iter();
        (corner.partner, theirs.position(|it| it.number == corner.number).unwrap_or(0))
    }

    /// What the other node's marks alone allow in a corner.
    fn plain(&self, node: Spot, at: usize) -> Counts {
        match self.across(node, at) {
            (other, at) if self.board.sites[other] <= Site::Vertex => {
                Ring::at(self.board, other).narrowed().corners[at]
            }
            _ => Counts::ANY,
        }
    }

    /// The other node's latest narrowing of a corner, among the first `limit` in the log.
    fn logged(&self, node: Spot, at: usize, limit: usize) -> Option<usize> {
        let (log, corner) = (&self.known.log, self.board.spots.corners(node)[at].number);
        let index = |number: u32| (number as usize).checked_sub(1);
        let newest = index(self.known.corners[corner as usize].1);
        let mut entries = std::iter::successors(newest, |&entry| index(log[entry].earlier));
        entries.find(|&entry| entry < limit && log[entry].by != node)
    }

    /// Adds the facts that a node needs for a goal, as few and as plain as a greedy choice finds.
    /// Gives the marks that it needs, and whether it needs no fact.
    fn support(
        &mut self,
        node: Spot,
        only: Option<usize>,
        limit: usize,
        goal: &dyn Fn(&Ring) -> bool,
    ) -> (Vec<Spot>, bool) {
        let (board, mut ring) = (self.board, Ring::at(self.board, node));
        let usable = (0..board.spots.ring(node).len()).filter(|&at| only.is_none_or(|it| it == at));
        let mut corners: Vec<_> =
            usable.map(|at| (self.logged(node, at, limit), at, self.plain(node, at))).collect();
        corners.sort_unstable_by_key(|&(entry, ..)| std::cmp::Reverse(entry));
        for &(entry, at, plain) in &corners {
            ring.corners[at] = entry.map_or(plain, |entry| self.known.log[entry].counts.and(plain));
        }
        debug_assert!(goal(&ring.narrowed()));
        let mut weaken = |at: usize, counts: Counts| {
            let mut weaker = ring;
            weaker.corners[at] = counts;
            if is_within(ring.corners[at], counts) && goal(&weaker.narrowed()) {
                ring = weaker;
            }
        };
        corners.iter().for_each(|&(_, at, plain)| weaken(at, plain));
        for counts in [Counts::ANY, Counts::AT_MOST_ONE, Counts::AT_LEAST_ONE] {
            corners.iter().for_each(|&(_, at, _)| weaken(at, counts));
        }

        let mut marks = Vec::new();
        for side in bits(board.sides[node].lines() | board.sides[node].crosses()) {
            let without = Ring { may_be: ring.may_be.map(|sides| sides | 1 << side), ..ring };
            if goal(&without.narrowed()) {
                ring = without;
            } else {
                marks.push(board.spots.ring(node)[side]);
            }
        }
        corners.retain(|&(_, at, _)| ring.corners[at] != Counts::ANY);
        for &(entry, at, plain) in corners.iter().rev() {
            let counts = ring.corners[at];
            self.establish(node, at, counts, entry.filter(|_| !is_within(plain, counts)));
        }
        (marks, corners.is_empty())
    }

    /// Adds what a node is told of a corner, and before it all that this rests on.
    fn establish(&mut self, node: Spot, at: usize, counts: Counts, entry: Option<usize>) {
        let (board, (by, theirs)) = (self.board, self.across(node, at));
        let corner =
            if board.sites[by] == Site::Vertex { (node, by, at) } else { (by, node, theirs) };
        if self.facts.iter().any(|fact| fact.at == corner && is_within(fact.counts, counts)) {
            return;
        }
        let goal = |left: &Ring| is_within(left.corners[theirs], counts);
        // No corner has this position, so a plain fact is given none to rest on.
        let only = entry.is_none().then_some(usize::MAX);
        let (marks, is_plain) = self.support(by, only, entry.unwrap_or(0), &goal);
        let ring = board.spots.ring(node);
        let sides = [ring[(at + ring.len() - 1) % ring.len()], ring[at]];
        self.facts.push(Fact { by, at: corner, sides, counts, is_plain, marks });
    }
}

pub(super) fn explain(
    board: &Board<Tiled>,
    known: &CornerCounts,
    &Sink { node, only }: &Sink,
    conclusions: &Conclusions,
) -> (Grade, Justification) {
    let is_forced = |left: &Ring, &(edge, mark): &(Spot, Mark)| {
        let side = board.spots.ring(node).iter().position(|&side| side == edge).unwrap_or(0);
        left.may_be[usize::from(mark != Mark::Line)] >> side & 1 == 0
    };
    let is_clash = conclusions.is_empty();
    let goal = |left: &Ring| {
        left.is_impossible() || (!is_clash && conclusions.iter().all(|it| is_forced(left, it)))
    };
    let mut tracer = Tracer { board, known, facts: Vec::new() };
    let limit = if only.is_some() { 0 } else { known.log.len() };
    let ((marks, _), facts) = (tracer.support(node, only, limit, &goal), tracer.facts);

    let is_at_dot = board.sites[node] == Site::Vertex;
    let (tier, name) = match facts.len() {
        _ if facts.iter().any(|fact| !fact.is_plain) => (Grade::Medium, "corner-relay"),
        _ if is_at_dot => (Grade::Medium, "corner-at-dot"),
        2.. => (Grade::Medium, "several-corners"),
        _ => (Grade::Easy, "one-corner"),
    };
    let edge = conclusions.first().map_or(node, |&(edge, _)| edge);
    let reason =
        board.reason_about(if is_clash { "corner-clash.counts" } else { name }, node, edge);
    let nodes = facts.iter().map(|fact| fact.by).chain([node]);
    let mut grounds: Vec<_> = nodes.filter(|&at| board.sites[at] != Site::Vertex).collect();
    grounds.extend(facts.iter().flat_map(|fact| &fact.marks).chain(&marks));
    grounds.sort_unstable();
    grounds.dedup();
    let explainer = Box::new(Relay { facts, sink: node, is_at_dot, marks, is_clash });
    (tier, Justification { reason, grounds, explainer })
}

impl Fact {
    fn tell(&self, script: &mut Script) {
        let (cell, dot, corner) = self.at;
        let is_by_dot = self.by == dot;
        script.beat(match (is_by_dot, self.is_plain, self.counts) {
            (true, true, Counts::EVEN) => "beat.two-left",
            (true, true, Counts::ONE) => "beat.line-one",
            (true, true, Counts::AT_MOST_ONE) => "beat.line-most",
            (true, ..) => "beat.dot-leaves",
            (false, true, Counts::AT_MOST_ONE) => "beat.one-line-left",
            (false, true, Counts::AT_LEAST_ONE) => "beat.one-cross-left",
            (false, ..) => "beat.clue-leaves",
        });
        let holds = match self.counts {
            Counts::ONE => "holds.one",
            Counts::AT_MOST_ONE => "holds.at-most-one",
            Counts::AT_LEAST_ONE => "holds.at-least-one",
            Counts::EVEN => "holds.even",
            Counts(1) => "holds.none",
            _ => "holds.two",
        };
        script.at(self.by).at(if is_by_dot { cell } else { dot }).arg("holds", message!(holds));
        let count =
            Figure::Count { cell: script.point(cell), corner: corner as u8, counts: self.counts.0 };
        script.draw(count).show(&self.sides).show(&self.marks);
    }
}

/// More facts than this share one card.
const MOST_FACT_CARDS: usize = 3;

impl Explainer for Relay {
    fn load(&self) -> u32 {
        2 + 3 * self.facts.len() as u32
    }

    fn tell(&self, script: &mut Script) {
        self.facts.iter().for_each(|fact| fact.tell(script));
        if self.facts.len() > MOST_FACT_CARDS {
            script.card("card.relay");
        }
        script.card_each();
        let key = |keys: [&'static str; 2]| keys[usize::from(self.is_at_dot)];
        if self.is_clash {
            script
                .beat(key(["beat.clue-cannot", "beat.dot-cannot"]))
                .at(self.sink)
                .show(&self.marks);
            let side = self.marks.first().copied().unwrap_or(script.chart.sides_of(self.sink)[0]);
            script.clash(if self.is_at_dot { side } else { self.sink });
            return;
        }
        let (count, first) = (script.wanted.len(), script.wanted.first().copied());
        let (edge, proved) = first.unwrap_or((self.sink, Mark::Cross));
        script.beat(key(["beat.clue-needs", "beat.dot-needs"])).at(self.sink).at(edge);
        script.arg("proved", mark_phrase(proved)).arg("count", count).show(&self.marks).conclude();
    }
}
