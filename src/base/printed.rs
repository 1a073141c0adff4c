//! Places as the crate's users see them. Within it, those of a tiled board lie in one row.

use serde::{Deserialize, Serialize, Serializer};

use crate::{Beat, Change, Mark, Place};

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

/// Places, changes or beats as JSON has them, and whether their board is tiled.
pub(crate) struct Printed<'a, T: ?Sized>(pub(crate) &'a T, pub(crate) bool);

macro_rules! print_lists_of {
    ($($item:ty),*) => {$(
        impl Serialize for Printed<'_, [$item]> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.iter().map(|item| Printed(item, self.1)))
            }
        }
    )*};
}

print_lists_of!(Place, Change, Beat);

impl Serialize for Printed<'_, Place> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.1 {
            TiledPlace::of(*self.0).serialize(serializer)
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl Serialize for Printed<'_, Change> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Object<'a> {
            at: Printed<'a, Place>,
            from: Mark,
            to: Mark,
        }

        let Change { ref at, from, to } = *self.0;
        Object { at: Printed(at, self.1), from, to }.serialize(serializer)
    }
}

impl Serialize for Printed<'_, Beat> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Object<'a> {
            text: String,
            shows: Printed<'a, [Place]>,
        }

        Object { text: self.0.text(), shows: Printed(self.0.shows(), self.1) }.serialize(serializer)
    }
}
