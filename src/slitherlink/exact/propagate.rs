//! Drawing the consequences of each value on the trail: clues, vertices, colours, paths, clauses.

use super::{
    lattice::{Kind, Literal, Site, UNKNOWN, YES, beyond, bits},
    paths::Path,
    rules::{completing, shared_marks},
    search::Search,
    trail::Reason,
};

/// Why propagation ended early.
pub(super) enum Stop {
    Conflict(Reason),
    /// This line closes this path.
    Loop(Site, Path),
}

impl Search {
    /// For use under a guess. The literal at which it stops stays unpropagated.
    #[inline(never)]
    pub(super) fn propagate(&mut self) -> Result<(), Stop> {
        while let Some(&literal) = self.trail.literals.get(self.propagated) {
            let site = literal.site();
            self.work += 1;
            if self.kinds[site] == Kind::Edge {
                let nodes = self.lattice.around(site);
                for_each_side!(|side| self.apply_rule(nodes[side])?);
            }
            self.spread_colours(site)?;
            self.visit_clauses(literal)?;
            if literal.is_yes() && self.kinds[site] == Kind::Edge {
                self.extend_path(site)?;
            }
            self.propagated += 1;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn spread_colours(&mut self, site: Site) -> Result<(), Stop> {
        if self.kinds[site] == Kind::Edge {
            let [first, second] = self.lattice.flanks(site);
            return self.compare_sides(first, site, second);
        }
        let edges = self.lattice.around(site);
        for_each_side!(|side| self.compare_sides(site, edges[side], beyond(site, edges[side]))?);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn visit_clauses(&mut self, literal: Literal) -> Result<(), Stop> {
        if !self.clauses.watches(literal.negated()) {
            return Ok(());
        }
        let outcome = self.clauses.propagate(literal.negated(), &mut self.trail);
        outcome.map_err(|clause| Stop::Conflict(Reason::Clause(clause)))
    }

    /// The lines and crosses round a vertex or cell, as the rules index them.
    #[inline(always)]
    pub(super) fn state(&self, node: Site) -> u8 {
        let [top, right, bottom, left] = self.lattice.around(node);
        let values = &self.trail.values;
        values[top] | values[right] << 1 | values[bottom] << 2 | values[left] << 3
    }

    #[inline(always)]
    fn apply_rule(&mut self, node: Site) -> Result<(), Stop> {
        let state = self.state(node);
        let patterns = self.patterns[node] & completing(state);
        let forced = shared_marks(patterns) ^ state;
        if forced == 0 {
            return Ok(());
        }
        if patterns == 0 {
            return Err(Stop::Conflict(Reason::Node(node as u32, state)));
        }
        let edges = self.lattice.around(node);
        for bit in bits(forced) {
            let reason = Reason::Node(node as u32, state | 1 << (bit ^ 4));
            self.trail.assign(Literal::new(edges[bit % 4], bit < 4), reason);
        }
        Ok(())
    }

    /// Any two of an edge and its two cells decide the third.
    #[inline(always)]
    fn compare_sides(&mut self, first: Site, edge: Site, second: Site) -> Result<(), Stop> {
        let values = &self.trail.values;
        let (first_value, edge_value) = (values[first], values[edge]);
        // The low half of the sum counts the yeses, and the high half the noes.
        let sum = first_value + edge_value + values[second];
        const TWO_KNOWN: u64 = 1 << 0x02 | 1 << 0x11 | 1 << 0x20;
        const ODD_ONE_OUT: u64 = 1 << 0x03 | 1 << 0x21;
        if (TWO_KNOWN | ODD_ONE_OUT) >> sum & 1 == 0 {
            return Ok(());
        }
        let reason = Reason::Sides(edge as u32);
        if ODD_ONE_OUT >> sum & 1 == 1 {
            return Err(Stop::Conflict(reason));
        }
        let other = if edge_value == UNKNOWN { edge } else { second };
        let open = if first_value == UNKNOWN { first } else { other };
        self.trail.assign(Literal::new(open, sum & YES == YES), reason);
        Ok(())
    }

    /// Links a new line, and crosses the edge that would close its path too soon.
    #[inline(always)]
    pub(super) fn extend_path(&mut self, line: Site) -> Result<(), Stop> {
        let [first, second] = self.lattice.ends(line);
        let sides = [self.paths.from(first), self.paths.from(second)];
        if sides[0].1 == second {
            return Err(Stop::Loop(line, sides[0].0));
        }
        let path = self.paths.link(line, self.weights[line], sides);
        if let Some(gap) = self.lattice.between(sides[0].1, sides[1].1)
            && self.trail.is_open(gap)
            && !self.completes(gap, path)
        {
            self.trail.assign(Literal::new(gap, false), Reason::Path(path));
        }
        Ok(())
    }

    /// Whether closing `path` meets every clue and holds every given line, if it exceeds no clue.
    pub(super) fn completes(&self, gap: Site, path: Path) -> bool {
        self.paths.weight(path) + u32::from(self.weights[gap]) == self.full_weight
    }
}
