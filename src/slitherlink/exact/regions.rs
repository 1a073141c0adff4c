//! Ruling out the parts of the board that the loop cannot reach.
//!
//! A loop lies within one block of the graph of uncrossed edges: it cannot pass a bridge or a cut
//! vertex, because it could not come back. Tarjan's depth-first search finds the blocks.

use super::{
    lattice::{Literal, NO, Site, YES, beyond},
    search::Search,
};

/// A vertex on the path of the depth-first search.
struct Visit {
    vertex: Site,
    /// How many of its edges have been tried.
    tried: usize,
    /// The earliest vertex that can be reached from below it.
    low: u32,
    /// Where the edge by which it was entered stands among the pending edges.
    entry: usize,
}

impl Search {
    /// Crosses every block that cannot hold the whole loop. Only for use with no guess open.
    /// False if that would cross a line.
    pub(super) fn cross_dead_blocks(&mut self) -> bool {
        let mut number = vec![0; self.lattice.len()];
        let (mut visits, mut pending, mut count) = (Vec::new(), Vec::new(), 0);
        self.work += number.len() as u64 / 2;
        for root in self.lattice.vertices() {
            if number[root] == 0 {
                count += 1;
                number[root] = count;
                visits.push(Visit { vertex: root, tried: 0, low: count, entry: 0 });
            }
            while let Some(visit) = visits.last_mut() {
                if let Some(&edge) = self.lattice.around(visit.vertex).get(visit.tried) {
                    visit.tried += 1;
                    let next = beyond(visit.vertex, edge);
                    if self.trail.values[edge] == NO || pending.get(visit.entry) == Some(&edge) {
                        continue;
                    }
                    if number[next] == 0 {
                        count += 1;
                        number[next] = count;
                        visits.push(Visit {
                            vertex: next,
                            tried: 0,
                            low: count,
                            entry: pending.len(),
                        });
                        pending.push(edge);
                    } else if number[next] < number[visit.vertex] {
                        visit.low = visit.low.min(number[next]);
                        pending.push(edge);
                    }
                    continue;
                }
                let Visit { low, entry, .. } = *visit;
                visits.pop();
                let Some(parent) = visits.last_mut() else { break };
                parent.low = parent.low.min(low);
                if low >= number[parent.vertex] {
                    if !self.judge_block(&pending[entry..]) {
                        return false;
                    }
                    pending.truncate(entry);
                }
            }
        }
        true
    }

    fn judge_block(&mut self, block: &[Site]) -> bool {
        let lines = block.iter().filter(|&&edge| self.trail.values[edge] == YES).count();
        let weight: u32 = block.iter().map(|&edge| u32::from(self.weights[edge])).sum();
        let holds_every_line = lines + 1 == self.paths.next() as usize;
        if block.len() > 1 && holds_every_line && weight >= self.full_weight {
            return true;
        }
        if lines == 0 {
            block.iter().for_each(|&edge| self.trail.assign_fact(Literal::new(edge, false)));
        }
        lines == 0
    }
}
