//! The places of a tiled board, as the crate's users see them.

use serde::{Deserialize, Serialize};

use crate::Place;

/// A face or an edge of a tiled board, by its number from zero. In JSON: `["face", 7]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "(Tag, u16)", from = "(Tag, u16)")]
pub enum TiledPlace {
    /// Faces are in the order of the clues.
    Face(u16),
    /// Edges are numbered as they are first met, going clockwise round each face in turn.
    Edge(u16),
}

impl TiledPlace {
    pub(crate) fn in_one_row(self) -> Place {
        match self {
            Self::Face(number) => Place::Cell(0, number),
            Self::Edge(number) => Place::Horizontal(0, number),
        }
    }

    pub(crate) fn of(place: Place) -> Self {
        match place {
            Place::Cell(_, number) => Self::Face(number),
            Place::Horizontal(_, number) | Place::Vertical(_, number) => Self::Edge(number),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Tag {
    Face,
    Edge,
}

impl From<TiledPlace> for (Tag, u16) {
    fn from(place: TiledPlace) -> Self {
        match place {
            TiledPlace::Face(number) => (Tag::Face, number),
            TiledPlace::Edge(number) => (Tag::Edge, number),
        }
    }
}

impl From<(Tag, u16)> for TiledPlace {
    fn from((tag, number): (Tag, u16)) -> Self {
        match tag {
            Tag::Face => Self::Face(number),
            Tag::Edge => Self::Edge(number),
        }
    }
}
