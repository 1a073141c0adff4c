//! Tells of pockets, necks and rings that would close too soon.

use super::{cuts::Flood, survey::Survey};
use crate::{
    Mark,
    base::figure::Figure,
    reasoning::Board as _,
    slitherlink::{
        board::script::{Explainer, Script},
        geometry::{
            shape::Shape,
            spots::{Spot, Spots},
        },
        human::{
            argument::Justification,
            colours::{Evidence, Hop},
        },
    },
};

#[derive(Debug)]
struct Pocket {
    walls: Vec<Spot>,
    /// The open edges and the lines within them.
    edges: Vec<Spot>,
    /// A line within the walls, if there is one, and one beyond them.
    within: Option<Spot>,
    beyond: Spot,
}

#[derive(Debug)]
struct Neck {
    gaps: Vec<Spot>,
    crosses: Vec<Spot>,
    lines: [Spot; 2],
}

#[derive(Debug)]
struct Enclosure {
    alike: Vec<Spot>,
    /// For each of the two patches, a cell and the crosses that join the others to it.
    patches: [(Spot, Vec<Hop>); 2],
    /// The lines that are there already.
    ring: Vec<Spot>,
    witness: Spot,
}

impl<G: Shape> Survey<'_, G> {
    fn concluded(&self) -> Vec<Spot> {
        self.conclusions.iter().map(|&(edge, _)| edge).collect()
    }

    pub(super) fn explain_pocket(&self, start: Spot) -> Justification {
        let (board, mut flood) = (self.board, Flood::default());
        let walls = flood.walls(board, start);
        let nearest_line = |is_within: bool| {
            let lines = board.lines.iter().copied();
            let lines = lines.filter(|&line| flood.is_wet[board.ends(line)[0]] == is_within);
            lines.min_by_key(|&line| board.spots.distance(start, line))
        };
        let (within, beyond) = (nearest_line(true), nearest_line(false).unwrap_or(start));
        let grounds = walls.iter().copied().chain(within).chain([beyond]).collect();
        let key = if within.is_some() { "split-lines" } else { "pocket" };
        let reason = board.reason_about(key, within.unwrap_or(start), beyond);
        let pocket = Pocket { walls, edges: self.concluded(), within, beyond };
        Justification { reason, grounds, explainer: Box::new(pocket) }
    }

    pub(super) fn explain_neck(&self, lines: [Spot; 2]) -> Justification {
        let (mut evidence, gaps) = (Evidence::new(self.board, self.colours), self.concluded());
        self.join_patches(&mut evidence);
        let crosses = evidence.grounds.clone();
        lines.into_iter().for_each(|line| evidence.cite(line));
        let reason = self.board.reason_about("neck", gaps[0], gaps[1]);
        let explainer = Box::new(Neck { gaps, crosses, lines });
        Justification { reason, grounds: evidence.grounds, explainer }
    }

    pub(super) fn explain_enclosure(&self, ring: &[Spot]) -> Justification {
        let (board, alike) = (self.board, self.concluded());
        let mut evidence = Evidence::new(board, self.colours);
        let patches = self.join_patches(&mut evidence);
        let witness = board.objection(alike[0], ring).expect("the ring is no solution");
        let ring: Vec<_> =
            ring.iter().copied().filter(|&edge| board.marks[edge] == Mark::Line).collect();
        ring.iter().chain([&witness]).for_each(|&spot| evidence.cite(spot));
        let reason = board.reason("euler-count", alike[0]);
        let explainer = Box::new(Enclosure { alike, patches, ring, witness });
        Justification { reason, grounds: evidence.grounds, explainer }
    }

    /// The crosses that put the edges concluded between the same two patches.
    fn join_patches(&self, evidence: &mut Evidence<G>) -> [(Spot, Vec<Hop>); 2] {
        self.board.flanks(self.conclusions[0].0).map(|start| {
            let flanks = self.conclusions.iter().flat_map(|&(edge, _)| self.board.flanks(edge));
            let cells: Vec<_> = flanks.filter(|&at| self.patch(at) == self.patch(start)).collect();
            (start, evidence.join(start, &cells))
        })
    }
}

impl Explainer for Pocket {
    fn load(&self) -> u32 {
        6 + self.walls.len() as u32 / 2
    }

    fn tell(&self, script: &mut Script) {
        let wall = Figure::Trip { edges: script.places(&self.walls) };
        script.beat("beat.walled").show(&self.walls).draw(wall.clone());
        if let Some(within) = self.within {
            script
                .beat("beat.split-lines")
                .at(within)
                .show(&[self.beyond])
                .clash(within)
                .draw(wall);
        } else {
            script.gate(&self.edges);
            script.beat("beat.line-beyond").at(self.beyond).draw(wall.clone());
            script.beat("beat.pocket").draw(wall).conclude();
        }
    }
}

impl Explainer for Neck {
    fn load(&self) -> u32 {
        9 + self.crosses.len() as u32
    }

    fn tell(&self, script: &mut Script) {
        let wall = Figure::Trip { edges: script.places(&[&self.crosses[..], &self.gaps].concat()) };
        script.beat("beat.divide").show(&self.crosses).gate(&self.gaps).draw(wall.clone());
        script.beat("beat.two-gaps").at(self.gaps[0]).gate(&self.gaps).draw(wall.clone());
        script.card("card.divide");
        script.beat("beat.both-parts").show(&self.lines).draw(wall.clone());
        script.beat("beat.neck").show(&self.gaps).draw(wall).conclude();
        script.card("card.neck");
    }
}

impl Explainer for Enclosure {
    fn load(&self) -> u32 {
        let crosses = self.patches.iter().map(|(_, hops)| hops.len()).sum::<usize>();
        10 + (crosses + self.ring.len() / 12) as u32
    }

    fn tell(&self, script: &mut Script) {
        for (tone, (start, hops)) in (2..).zip(&self.patches) {
            let mut cells = vec![*start];
            cells.extend(hops.iter().flat_map(|hop| [hop.from, hop.to]));
            // The other edges may have the world beyond the rim on this side too.
            let is_outer = script.places(&cells).len() < cells.len();
            let flanks = self.alike.iter().flat_map(|&edge| script.chart.flanks(edge));
            let beyond = flanks.filter(|&cell| !script.chart.is_on_board(cell));
            cells.extend(beyond.filter(|_| is_outer));

            let crosses: Vec<_> = hops.iter().map(|hop| hop.via).collect();
            let shade =
                Figure::Shade { cells: cells.iter().map(|&at| script.point(at)).collect(), tone };
            match (is_outer, hops.is_empty()) {
                (true, _) => script.beat("beat.group-rim"),
                (_, true) => script.beat("beat.group-cell").at_cell(*start),
                _ => script.beat("beat.group").at_cell(*start),
            };
            script.arg("group", if tone == 2 { 'A' } else { 'B' }).show(&cells).show(&crosses);
            script.draw(Figure::Trip { edges: script.places(&crosses) }).draw(shade);
        }
        script.beat("beat.between-groups").arg("count", self.alike.len()).gate(&self.alike);
        script.beat("beat.groups-alike").gate(&self.alike);
        script.card("card.groups").arg("count", self.alike.len());
        let is_clue = suppose_ring(script, &self.alike, &self.ring, self.witness);
        script.card(if is_clue { "card.ring-fails" } else { "card.ring-leaves" }).at(self.witness);
        script.beat("beat.so-crosses").conclude();
    }
}

/// Draws the edges as lines, which with those of the ring close a loop that the witness rules out.
/// Says whether that is a clue.
pub(super) fn suppose_ring(
    script: &mut Script,
    edges: &[Spot],
    ring: &[Spot],
    witness: Spot,
) -> bool {
    script.beat("beat.if-ring").ghost(true).show(ring);
    for &edge in edges {
        script.mark(edge, Mark::Line);
    }
    let is_clue = script.clue(witness).is_some();
    script.beat(if is_clue { "beat.ring-fails" } else { "beat.ring-leaves" }).ghost(false);
    script.at(witness).clash(if is_clue { witness } else { edges[0] }).show(ring);
    is_clue
}
