//! Variables, their values, and claims about them.

/// A theory numbers its variables as it likes, and may leave gaps.
pub(crate) type Variable = usize;

/// What is known of a variable. Four values, shifted by 0 to 3, pack into one byte.
pub(crate) type Value = u8;
pub(crate) const UNKNOWN: Value = 0;
pub(crate) const YES: Value = 0x01;
pub(crate) const NO: Value = 0x10;

/// The claim that a variable has one of its two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal(pub(super) u32);

impl Literal {
    #[inline(always)]
    pub(crate) fn new(variable: Variable, yes: bool) -> Self {
        Self((variable as u32) << 1 | u32::from(yes))
    }

    #[inline(always)]
    pub(crate) fn variable(self) -> Variable {
        (self.0 >> 1) as Variable
    }

    #[inline(always)]
    pub(crate) fn is_yes(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn value(self) -> Value {
        if self.is_yes() { YES } else { NO }
    }

    #[inline(always)]
    pub(crate) fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }
}
