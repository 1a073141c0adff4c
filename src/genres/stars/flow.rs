//! A flow of stars from the units of one kind, the sources, to those of another, the targets.
//!
//! Every star lies in one of each, so a solution is such a flow. Where there is none, the minimum cut
//! is a counting argument: M regions cannot lie within fewer than M rows, and the like.

use super::{lines::bits, puzzle::MAX_SIDE};

/// A number of stars for each unit of a kind.
pub(super) type Counts = [i8; MAX_SIDE];

/// Sources, and the targets that they could send more to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Reach {
    pub(super) sources: u32,
    pub(super) targets: u32,
}

/// It is mended, not built again, when capacities change.
#[derive(Clone, Debug, Default)]
pub(super) struct Flow {
    capacity: [Counts; MAX_SIDE],
    amount: [Counts; MAX_SIDE],
    /// For each source, the targets to which it could send more.
    spare: [u32; MAX_SIDE],
    /// For each target, the sources that send it something.
    senders: [u32; MAX_SIDE],
    sent: Counts,
    received: Counts,
}

impl Flow {
    pub(super) fn set_capacity(&mut self, source: usize, target: usize, capacity: i8) {
        self.capacity[source][target] = capacity;
        self.add(source, target, (capacity - self.amount[source][target]).min(0));
    }

    fn add(&mut self, source: usize, target: usize, more: i8) {
        self.amount[source][target] += more;
        self.sent[source] += more;
        self.received[target] += more;
        let amount = self.amount[source][target];
        let has_spare = u32::from(amount < self.capacity[source][target]);
        self.spare[source] = self.spare[source] & !(1 << target) | has_spare << target;
        self.senders[target] =
            self.senders[target] & !(1 << source) | u32::from(amount > 0) << source;
    }

    /// Makes every source send its supply, or gives the near side of a cut.
    pub(super) fn fill(&mut self, supply: &[i8], demand: &Counts) -> Result<(), Reach> {
        for (source, &supply) in supply.iter().enumerate() {
            while self.sent[source] < supply {
                self.push(source, demand)?;
            }
        }
        Ok(())
    }

    /// Sends one more from a source. In a full flow that fails, with the least set of sources round
    /// this one that uses up its targets.
    pub(super) fn push(&mut self, source: usize, demand: &Counts) -> Result<(), Reach> {
        let mut reach = Reach::default();
        if self.augment(source, demand, &mut reach) { Ok(()) } else { Err(reach) }
    }

    fn augment(&mut self, source: usize, demand: &Counts, reach: &mut Reach) -> bool {
        reach.sources |= 1 << source;
        let fresh = self.spare[source] & !reach.targets;
        reach.targets |= fresh;
        let free = bits(fresh).find(|&target| self.received[target] < demand[target]);
        let found = free.or_else(|| {
            bits(fresh).find(|&target| {
                let moved = bits(self.senders[target]).find(|&other| {
                    reach.sources >> other & 1 == 0 && self.augment(other, demand, reach)
                });
                moved.map(|other| self.add(other, target, -1)).is_some()
            })
        });
        found.map(|target| self.add(source, target, 1)).is_some()
    }
}
