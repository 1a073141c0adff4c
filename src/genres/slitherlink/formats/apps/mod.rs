//! The links and files of other programs and sites, each of which has a sure sign.

pub(super) mod edge_blocks;
pub(super) mod janko;
pub(super) mod kanpen;
pub(super) mod loopy;
pub(super) mod loopy_save;
pub(super) mod pencilbox;
pub(super) mod penpa;
pub(super) mod puzzle_loop;
pub(crate) mod puzzlink;
pub(super) mod pzprv3;
