//! Which vertices the lines join: a union-find that can roll back, and knows each path's two ends.
//!
//! It links by size and never compresses, so undoing a join restores two entries. Where given
//! lines branch, the ends mean nothing, but the vertex rule reports that before they are used.

use crate::slitherlink::geometry::spots::Spot;

/// The lines that hang together with some vertex. A bare vertex is a path of no lines.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Path {
    parent: Spot,
    pub(crate) lines: u32,
    pub(crate) ends: [Spot; 2],
}

#[derive(Clone, Copy, Debug)]
struct Join {
    absorbed: Spot,
    /// The surviving root as it was before.
    kept: Path,
}

#[derive(Clone, Debug)]
pub(crate) struct Paths {
    paths: Vec<Path>,
    joins: Vec<Join>,
}

impl Paths {
    pub(crate) fn new(spot_count: usize) -> Self {
        let bare = |spot| Path { parent: spot, lines: 0, ends: [spot; 2] };
        Self { paths: (0..spot_count as u32).map(Spot).map(bare).collect(), joins: Vec::new() }
    }

    pub(crate) fn through(&self, mut vertex: Spot) -> Path {
        while self.paths[vertex].parent != vertex {
            vertex = self.paths[vertex].parent;
        }
        self.paths[vertex]
    }

    /// The vertex, its parent, and so on up to the root: the way that [`Self::through`] goes.
    pub(crate) fn ancestry(&self, vertex: Spot) -> impl Iterator<Item = Spot> {
        let parent = |&child: &Spot| Some(self.paths[child].parent).filter(|&up| up != child);
        std::iter::successors(Some(vertex), parent)
    }

    /// Adds a line between two vertices. Gives the path that it is part of, or `None` for a loop.
    pub(crate) fn join(&mut self, vertices: [Spot; 2]) -> Option<Path> {
        let [first, second] = vertices.map(|vertex| self.through(vertex));
        let far = |path: Path, near| path.ends[usize::from(path.ends[0] == near)];
        let (kept, other) =
            if first.lines < second.lines { (second, first) } else { (first, second) };
        self.joins.push(Join { absorbed: other.parent, kept });
        if kept.parent == other.parent {
            self.paths[kept.parent].lines += 1;
            return None;
        }
        let ends = [far(first, vertices[0]), far(second, vertices[1])];
        self.paths[other.parent].parent = kept.parent;
        self.paths[kept.parent] = Path { lines: kept.lines + other.lines + 1, ends, ..kept };
        Some(self.paths[kept.parent])
    }

    /// Takes back the latest line.
    pub(crate) fn undo(&mut self) {
        if let Some(Join { absorbed, kept }) = self.joins.pop() {
            self.paths[absorbed].parent = absorbed;
            self.paths[kept.parent] = kept;
        }
    }

    pub(crate) fn footprint(&self) -> usize {
        size_of_val(&self.paths[..]) + size_of_val(&self.joins[..])
    }
}
