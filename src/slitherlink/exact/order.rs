//! Which site to guess next: of those not decided, the one that was in a conflict most recently.
//!
//! This is the move-to-front rule of Ryan's Siege. Sites queue in an array, the most urgent last,
//! and a bit marks each entry that may be undecided, so that decided ones are skipped 64 at a time.

use super::lattice::Site;

#[derive(Default)]
pub(super) struct Order {
    queue: Vec<u32>,
    /// Each site's latest entry in the queue. Entry 0 stands for every site that was never queued.
    entry: Vec<u32>,
    offered: Vec<u64>,
    /// No word of `offered` after this one has a bit set.
    top: usize,
}

impl Order {
    pub(super) fn new(sites: usize) -> Self {
        Self { queue: vec![0], entry: vec![0; sites], offered: vec![0], top: 0 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.len() == 1
    }

    /// Makes `site` the most urgent, from the next time that it is offered.
    #[inline(always)]
    pub(super) fn promote(&mut self, site: Site) {
        let old = self.entry[site] as usize;
        self.offered[old / 64] &= !(1 << (old % 64));
        if self.queue.len() == self.offered.len() * 64 {
            self.offered.push(0);
        }
        self.entry[site] = self.queue.len() as u32;
        self.queue.push(site as u32);
    }

    /// Notes that `site` is undecided.
    #[inline(always)]
    pub(super) fn offer(&mut self, site: Site) {
        let entry = self.entry[site] as usize;
        self.offered[entry / 64] |= 1 << (entry % 64);
        self.top = self.top.max(entry / 64);
    }

    /// Takes the most urgent site on offer.
    pub(super) fn take(&mut self) -> Option<Site> {
        self.top = self.offered[..=self.top].iter().rposition(|&word| word != 0)?;
        let bit = self.offered[self.top].ilog2() as usize;
        self.offered[self.top] ^= 1 << bit;
        Some(self.queue[self.top * 64 + bit] as Site)
    }

    /// Drops outdated entries once they far outnumber the rest, and offers every site again.
    pub(super) fn tidy(&mut self) {
        if self.queue.len() < 4 * self.entry.len() {
            return;
        }
        let old = std::mem::replace(self, Self::new(self.entry.len()));
        for (entry, &site) in old.queue.iter().enumerate().skip(1) {
            if old.entry[site as Site] as usize == entry {
                self.promote(site as Site);
                self.offer(site as Site);
            }
        }
    }
}
