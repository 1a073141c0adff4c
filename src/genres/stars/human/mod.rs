//! The techniques that a person uses, short of what-ifs, which `reasoning` adds.

mod catalogue;
mod counting;
mod deducer;
mod finders;
mod single;
#[cfg(test)]
mod tests;

pub(super) use self::{
    catalogue::{TECHNIQUES, example},
    counting::{Share, blocks_of, shares},
    deducer::{Deducer, with_obvious_crosses},
    finders::left_open,
};
