//! The paths that the lines make so far.
//!
//! Each line links two paths, which may be bare vertices, into one. The links form a stack, for
//! undoing, and a binary tree for each path, for listing its lines long after it has grown further.

use super::lattice::Site;

/// The index of the link that completed a path.
pub(super) type Path = u32;
const BARE: Path = 0;

#[derive(Clone, Copy, Default)]
struct Link {
    edge: u32,
    weight: u32,
    tips: [u32; 2],
    /// The path that ended at each tip before.
    parts: [Path; 2],
}

pub(super) struct Paths {
    links: Vec<Link>,
    /// For each vertex, the latest path that had a tip there.
    ending_at: Vec<Path>,
    waiting: Vec<Path>,
}

impl Paths {
    pub(super) fn new(sites: usize) -> Self {
        let mut links = Vec::with_capacity(sites / 4);
        links.push(Link::default());
        Self { links, ending_at: vec![BARE; sites], waiting: Vec::new() }
    }

    /// The path with a tip at `vertex`, and its other tip.
    #[inline(always)]
    pub(super) fn from(&self, vertex: Site) -> (Path, Site) {
        let path = self.ending_at[vertex];
        let [first, second] = self.links[path as usize].tips;
        (path, vertex ^ (first ^ second) as Site)
    }

    pub(super) fn weight(&self, path: Path) -> u32 {
        self.links[path as usize].weight
    }

    /// Joins two different paths, each given with the tip that stays one.
    #[inline(always)]
    pub(super) fn link(&mut self, edge: Site, weight: u8, sides: [(Path, Site); 2]) -> Path {
        let path = self.next();
        let [(first, first_tip), (second, second_tip)] = sides;
        self.links.push(Link {
            edge: edge as u32,
            weight: self.weight(first) + self.weight(second) + u32::from(weight),
            tips: [first_tip as u32, second_tip as u32],
            parts: [first, second],
        });
        self.ending_at[first_tip] = path;
        self.ending_at[second_tip] = path;
        path
    }

    /// The index that the next link will get.
    pub(super) fn next(&self) -> Path {
        self.links.len() as Path
    }

    /// Undoes every link from `first` on.
    pub(super) fn unlink_from(&mut self, first: Path) {
        for link in self.links.drain(first as usize..).rev() {
            self.ending_at[link.tips[0] as Site] = link.parts[0];
            self.ending_at[link.tips[1] as Site] = link.parts[1];
        }
    }

    /// Sets the lines of `path` in `drawn`. For a path with most of the links, this beats listing.
    pub(super) fn draw(&self, path: Path, drawn: &mut [bool]) {
        let mut is_part = vec![false; path as usize + 1];
        is_part[path as usize] = true;
        for part in (1..is_part.len()).rev() {
            let (link, belongs) = (&self.links[part], is_part[part]);
            is_part[link.parts[0] as usize] |= belongs;
            is_part[link.parts[1] as usize] |= belongs;
            drawn[link.edge as Site] = belongs;
        }
    }

    /// Appends the lines of `path`, except those linked before `oldest`.
    pub(super) fn list(&mut self, path: Path, oldest: Path, lines: &mut Vec<Site>) {
        self.waiting.push(path);
        while let Some(part) = self.waiting.pop() {
            if part >= oldest.max(BARE + 1) {
                let link = &self.links[part as usize];
                lines.push(link.edge as Site);
                self.waiting.extend_from_slice(&link.parts);
            }
        }
    }
}
