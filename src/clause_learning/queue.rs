//! What to guess next: of the open variables, the one that was in a conflict most recently, with
//! the value that it had last.
//!
//! This is the move-to-front rule of Ryan's Siege. Variables queue in an array, the most urgent
//! last, and a bit marks each entry that may be open, so that decided ones are skipped 64 at a time.

use super::literal::{Literal, Variable};

#[derive(Clone, Debug)]
pub(super) struct GuessQueue {
    queue: Vec<u32>,
    /// Each variable's latest entry in the queue. Entry 0 stands for all that were never queued.
    entry: Vec<u32>,
    offered: Vec<u64>,
    /// No word of `offered` after this one has a bit set.
    top: usize,
    phases: Vec<bool>,
    /// A bit for each entry that is about to be promoted.
    chosen: Vec<u64>,
}

impl GuessQueue {
    pub(super) fn new(variables: usize) -> Self {
        let (entry, phases) = (vec![0; variables], vec![false; variables]);
        Self { queue: vec![0], entry, offered: vec![0], top: 0, phases, chosen: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.len() == 1
    }

    /// Fills an empty queue and offers it all: the last in front, unless their urgency says otherwise.
    pub(super) fn fill(
        &mut self,
        variables: impl Iterator<Item = Variable>,
        urgency: impl Fn(Variable) -> u8,
    ) {
        let mut ranked: [Vec<u32>; 16] = Default::default();
        ranked[0].reserve(self.entry.len());
        variables.for_each(|it| ranked[usize::from(urgency(it))].push(it as u32));
        self.queue.reserve(self.entry.len());
        ranked.iter().for_each(|rank| self.queue.extend_from_slice(rank));
        for (entry, &variable) in self.queue.iter().enumerate().skip(1) {
            self.entry[variable as Variable] = entry as u32;
        }
        self.top = self.queue.len() / 64;
        self.offered = vec![u64::MAX; self.top];
        self.offered.push((1 << (self.queue.len() % 64)) - 1);
        self.offered[0] &= !1;
    }

    /// Promotes these variables, and keeps the order that they have among themselves.
    #[inline(always)]
    pub(super) fn promote_all(&mut self, variables: impl Iterator<Item = Variable>) {
        self.chosen.resize(self.offered.len(), 0);
        let mut lowest = self.chosen.len();
        for entry in variables.map(|variable| self.entry[variable] as usize) {
            self.chosen[entry / 64] |= 1 << (entry % 64);
            lowest = lowest.min(entry / 64);
        }
        for word in lowest..self.chosen.len() {
            let mut bits = std::mem::take(&mut self.chosen[word]);
            while bits != 0 {
                self.promote(self.queue[word * 64 + bits.trailing_zeros() as usize] as Variable);
                bits &= bits - 1;
            }
        }
    }

    /// Makes a variable the most urgent, from the next time that it is offered.
    #[inline(always)]
    fn promote(&mut self, variable: Variable) {
        let old = self.entry[variable] as usize;
        self.offered[old / 64] &= !(1 << (old % 64));
        if self.queue.len() == self.offered.len() * 64 {
            self.offered.push(0);
        }
        self.entry[variable] = self.queue.len() as u32;
        self.queue.push(variable as u32);
    }

    /// Notes that a variable is open.
    #[inline(always)]
    pub(super) fn offer(&mut self, variable: Variable) {
        let entry = self.entry[variable] as usize;
        self.offered[entry / 64] |= 1 << (entry % 64);
        self.top = self.top.max(entry / 64);
    }

    /// Makes this the value that a guess gives its variable.
    #[inline(always)]
    pub(super) fn prefer(&mut self, literal: Literal) {
        self.phases[literal.variable()] = literal.is_yes();
    }

    /// Takes the most urgent guess on offer.
    pub(super) fn take(&mut self) -> Option<Literal> {
        self.top = self.offered[..=self.top].iter().rposition(|&word| word != 0)?;
        let bit = self.offered[self.top].ilog2() as usize;
        self.offered[self.top] ^= 1 << bit;
        let variable = self.queue[self.top * 64 + bit] as Variable;
        Some(Literal::new(variable, self.phases[variable]))
    }

    /// Drops outdated entries once they far outnumber the rest, and offers every variable again.
    pub(super) fn tidy(&mut self) {
        if self.queue.len() < 4 * self.entry.len() {
            return;
        }
        let mut old = std::mem::replace(self, Self::new(self.entry.len()));
        std::mem::swap(&mut self.phases, &mut old.phases);
        for (entry, &variable) in old.queue.iter().enumerate().skip(1) {
            if old.entry[variable as Variable] as usize == entry {
                self.promote(variable as Variable);
                self.offer(variable as Variable);
            }
        }
    }
}
