//! The board together with every technique short of looking ahead, tried easiest first.
//!
//! More marks or clues never hide a conclusion, so what a tier can reach does not depend on the
//! order of the moves. That is why the generator's quick test and the watched solve agree.

use std::task::Poll;

use super::{
    argument::Argument, colours, colours::Colours, regions, regions::Regions, repertoire::Local,
};
use crate::{
    Kind, Mark, Place, Step, reasoning,
    reasoning::{Board as _, End, Grade, Scope, Technique},
    slitherlink::{
        board::{
            local::{Rule, local_rule},
            reason::Reason,
            rules::Precedence,
            state::Board,
        },
        geometry::{
            grid::Grid,
            shape::Shape,
            spots::{SideSet, Spot, SpotNames, Spots},
        },
    },
};

/// The kinds of technique, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Family {
    Basic,
    FirstPatterns,
    MorePatterns,
    Corners,
    /// The last whose cost depends on what has changed and not on the size of the board.
    Colours,
    Regions,
}

impl Family {
    /// The last to try, and which of the rules that are due comes first.
    fn of(scope: Scope) -> (Self, Precedence) {
        let by_tier = |tier, hard| [Self::FirstPatterns, Self::Corners, hard, hard][tier as usize];
        match scope {
            Scope::Near(_, tier) => (by_tier(tier, Self::Regions), Precedence::Newest),
            Scope::Supposing(tier) => (by_tier(tier, Self::Colours), Precedence::Oldest),
        }
    }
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

impl<G: Shape> reasoning::Deducer for Deducer<G> {
    type Board = Board<G>;

    const TECHNIQUES: &'static [Technique] = G::Local::TECHNIQUES;

    fn new(board: Board<G>) -> Self {
        Self {
            fuel: 0,
            local: G::Local::new(&board),
            colours: Colours::new(&board),
            regions: Regions::new(&board),
            board,
        }
    }

    fn board(&self) -> &Board<G> {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board<G> {
        &mut self.board
    }

    fn fuel(&mut self) -> &mut i64 {
        &mut self.fuel
    }

    fn open_level(&mut self) {
        self.board.open_level();
        self.local.open_level();
        self.colours.open_level();
        self.regions.open_level();
    }

    fn retract(&mut self) {
        self.board.retract();
        let length = self.board.trail.len();
        self.local.retract(length);
        self.colours.retract();
        self.regions.retract(length);
    }

    fn step(&mut self, scope: Scope) -> Poll<Option<Step<Reason>>> {
        if let Scope::Near(focus, _) = scope {
            if self.board.is_solved() {
                return Poll::Ready(self.board.cross_round_loop());
            }
            self.board.focus = Some(focus);
        }
        let step = self.easiest_step(Family::of(scope));
        self.board.focus = None;
        step
    }

    fn run(&mut self, scope: Scope, may_go_on: &dyn Fn(u32, i64) -> bool) -> End {
        self.run_up_to(Family::of(scope).0, may_go_on)
    }

    fn moves(&self, tier: Grade, focus: Spot, most: usize) -> Vec<Step<Reason>> {
        let mut fresh = Self::new(self.board.clone());
        let is_at_rest = || self.board.closed.is_none() && self.board.findings().is_empty();
        let families: &[_] = match tier {
            Grade::Easy => &[Family::Basic, Family::FirstPatterns],
            Grade::Medium if is_at_rest() => &[Family::MorePatterns, Family::Corners],
            Grade::Medium => &[Family::MorePatterns],
            Grade::Hard if is_at_rest() => &[Family::Regions],
            _ => &[],
        };
        families.iter().flat_map(|&family| fresh.moves_of(family, focus, most)).collect()
    }

    fn is_solved(&self) -> bool {
        self.board.is_full() && self.board.is_solved()
    }

    /// Carries the newest path on, where clues will soon judge it, or else towards its other end.
    fn spot_to_guess(&self) -> Spot {
        let board = &self.board;
        let Some(&line) = board.lines.last() else {
            let best = board.open_spots().min_by_key(|&edge| -board.clues_beside(edge));
            return best.expect("a board with no open edge is solved or broken");
        };
        let ends = board.paths.through(board.ends(line)[0]).ends;
        let ways_on = [ends, [ends[1], ends[0]]].into_iter().flat_map(|[end, far]| {
            board.edges_of(end, board.sides[end].unknown()).map(move |edge| (edge, far))
        });
        let promise = |&(edge, far): &(Spot, Spot)| {
            (-board.clues_beside(edge), board.spots.distance(edge, far))
        };
        ways_on.min_by_key(promise).expect("a path that cannot go on is a conflict").0
    }

    fn footprint(&self) -> usize {
        let local = self.local.footprint();
        self.board.footprint() + local + self.colours.footprint() + self.regions.footprint()
    }

    /// Nothing follows from an edge with no clue or mark near it.
    fn is_worth_supposing(&self, edge: Spot) -> bool {
        let sides = self.board.ends(edge).map(|end| self.board.sides[end]);
        let is_hemmed =
            sides.iter().any(|it| it.all().count_ones() < 4 || it.unknown() != it.all());
        is_hemmed || self.board.clues_beside(edge) > 0
    }

    /// An edge may be listed twice, but by then it is known to be harmless.
    fn spots_affected(&self) -> Vec<Spot> {
        let board = &self.board;
        let nodes = board.latest_level().iter().flat_map(|&edge| board.spots.nodes(edge));
        nodes.flat_map(|node| board.edges_of(node, board.sides[node].unknown())).collect()
    }

    /// Those round a clue or a dot that has all its lines.
    fn cross_obvious(board: &mut Board<G>) -> Vec<(Place, Vec<Place>)> {
        let mut crossed = Vec::new();
        for node in board.spots.vertices().chain(board.spots.cells()) {
            let (site, sides) = (board.sites[node], board.sides[node]);
            if !matches!(local_rule(site, sides), Some(Rule::ClueFull | Rule::VertexFull)) {
                continue;
            }
            let clue = site.clue().map(|_| node);
            let cause = board.places(board.edges_of(node, sides.lines()).chain(clue));
            for edge in board.edges_of(node, sides.unknown()) {
                board.set(edge, Mark::Cross);
                crossed.push((board.spots.place(edge), cause.to_vec()));
            }
        }
        crossed
    }
}

impl<G: Shape> Deducer<G> {
    pub(super) fn add_clue(&mut self, cell: Spot, clue: u8) {
        self.board.set_clue(cell, Some(clue));
        self.local.notice_clue(&self.board, cell);
        self.colours.notice_clue(cell);
        self.regions.start_over();
    }

    /// Deduces in silence, for as long as `may_go_on` allows given the moves made and the fuel.
    pub(super) fn run_up_to(&mut self, last: Family, may_go_on: &dyn Fn(u32, i64) -> bool) -> End {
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
            match self.argue(last) {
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

    fn easiest_step(&mut self, (last, order): (Family, Precedence)) -> Poll<Option<Step<Reason>>> {
        self.fuel -= 8;
        let Some(finding) = self.board.find(order) else {
            return self.argue(last).map(|found| found.map(|argument| self.tell(&argument)));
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
    fn moves_of(&mut self, family: Family, focus: Spot, most: usize) -> Vec<Step<Reason>> {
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
            Family::Colours | Family::Regions => {
                let colours = self.colours.find_all(board);
                let mut regions = regions::both_or_neither::find_all(board);
                if !colours.is_empty() {
                    regions.extend(self.regions.find_walls(board));
                } else if let Poll::Ready(found) = self.regions.find(board, &self.colours, fuel) {
                    regions.extend(found);
                }
                let colours = colours.into_iter().map(|argument| argument.map(Cause::Colour));
                colours.chain(regions.into_iter().map(|it| it.map(Cause::Region))).collect()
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
        Step { depth: self.board.depth(), ..step }
    }

    /// The easiest argument beyond the basic rules. Even with no fuel, each call gets further.
    fn argue(&mut self, last: Family) -> Found<Seen<G>> {
        let (board, fuel) = (&mut self.board, &mut self.fuel);
        if board.closed.is_some() {
            return Poll::Ready(None);
        }
        let mut found = caused(self.local.find(board, last, fuel), Cause::Local);
        let go_on = |found: &_, family| matches!(found, Poll::Ready(None)) && last >= family;
        if go_on(&found, Family::Colours) {
            found = caused(self.colours.find(board, fuel), Cause::Colour);
        }
        if go_on(&found, Family::Regions) {
            found = caused(self.regions.find(board, &self.colours, fuel), Cause::Region);
        }
        found
    }

    fn tell(&mut self, argument: &Argument<Seen<G>>) -> Step<Reason> {
        let board = &self.board;
        let conclusions = &argument.conclusions;
        let (tier, mut justification) = match &argument.cause {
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
        justification.reason.proved = conclusions.first().map_or(Mark::Cross, |&(_, mark)| mark);
        if let Some(edge) = argument.clash(board) {
            justification = justification.clashing(board, edge);
        }
        justification.reason.code_line = tier.name();
        let ((reason, premises), length) =
            (justification.finish(board, conclusions), board.trail.len());
        let kind = if argument.apply(&mut self.board) { Kind::Deduce } else { Kind::Conflict };
        let changes = self.board.changes_since(length);
        Step { kind, depth: self.board.depth(), reason, premises, changes }
    }
}
