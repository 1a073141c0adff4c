//! What a puzzle must offer to be solved by clause learning.

use super::{
    literal::{Literal, Variable},
    trail::Trail,
};

/// The rules of a puzzle. They propagate directly and explain themselves on demand, so that only
/// what is learned needs to be a clause.
pub(crate) trait Theory {
    /// Why a value is forced or a rule is broken: a few numbers, cheap to store.
    type Cause: Copy;

    /// Reasoning for when no guess is open, which needs no causes and no undoing. It runs before
    /// each value is propagated. False if it has paused, and is to be called again.
    fn deduce(&mut self, _trail: &mut Trail<Self::Cause>) -> Result<bool, Self::Cause> {
        Ok(true)
    }

    /// Draws the consequences of one value on the trail.
    fn propagate(
        &mut self,
        literal: Literal,
        trail: &mut Trail<Self::Cause>,
    ) -> Result<(), Self::Cause>;

    /// A costlier look for a conflict, made before a guess.
    fn inspect(&mut self, _trail: &mut Trail<Self::Cause>) -> Result<(), Self::Cause> {
        Ok(())
    }

    /// Appends the variables whose values a cause rests on. The one that it forced may be among
    /// them, and facts may be left out.
    fn explain(&mut self, cause: Self::Cause, trail: &Trail<Self::Cause>, out: &mut Vec<Variable>);

    /// Until conflicts say otherwise, the variables for which this is greatest are guessed first,
    /// and equals in their order. It is less than 16.
    fn urgency(&self, _variable: Variable) -> u8 {
        0
    }

    /// A guess is about to be made.
    fn open_level(&mut self) {}

    /// The levels after this one, of which there is at least one, are being undone.
    fn backtrack(&mut self, _level: u32) {}
}
