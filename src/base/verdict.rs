//! How many solutions a puzzle has.

/// How many solutions a puzzle has, with up to two of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<S> {
    /// There is no solution.
    None,
    /// There is exactly this one.
    Unique(S),
    /// There is more than one, these two among them.
    Multiple(S, S),
}

impl<S> Verdict<S> {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique(_) => "unique",
            Self::Multiple(..) => "multiple",
        }
    }

    /// The first solution and the second, as far as there are any.
    pub(crate) fn solutions(&self) -> [Option<&S>; 2] {
        match self {
            Self::None => [None, None],
            Self::Unique(only) => [Some(only), None],
            Self::Multiple(first, second) => [Some(first), Some(second)],
        }
    }

    pub(crate) fn map<T>(self, change: impl Fn(S) -> T) -> Verdict<T> {
        match self {
            Self::None => Verdict::None,
            Self::Unique(only) => Verdict::Unique(change(only)),
            Self::Multiple(first, second) => Verdict::Multiple(change(first), change(second)),
        }
    }
}
