//! Grids as people type, draw or declare them, whose shape has to be worked out.

pub(super) mod array;
pub(crate) mod drawing;
mod numeric;
pub(super) mod one_line;
pub(super) mod plain;
