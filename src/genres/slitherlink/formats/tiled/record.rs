//! The record of a tiled puzzle: `{"tiling": "honeycomb", "size": [3, 3], "clues": [null, 5, …]}`.
//!
//! The tiling, size and variant pin the patch down. Its geometry is written too, for other programs.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{count_on, has_any, wrong_length};
use crate::{
    Error, Mark,
    slitherlink::{
        Puzzle,
        formats::{
            import::{Import, Reading},
            record,
            text::{self, excerpt},
        },
        geometry::{
            grid::{Cell, Edge},
            mesh::Mesh,
            tiled::Tiled,
            tiling::{Patch, Point, Tiling},
        },
        puzzle::Clue,
    },
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Tag {
    Edge,
}

/// The shade of 0, and of 1.
const SHADES: [Mark; 2] = [Mark::Outside, Mark::Inside];

/// A record, as it is written and read.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Written {
    #[serde(skip_serializing)]
    name: Option<Value>,
    #[serde(skip_serializing)]
    title: Option<Value>,
    tiling: String,
    size: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<u32>,
    clues: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<Vec<(Tag, u32)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crosses: Option<Vec<(Tag, u32)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shading: Option<Vec<Option<usize>>>,
    #[serde(skip_deserializing)]
    vertices: Vec<Point>,
    faces: Option<Vec<Vec<u32>>>,
    #[serde(skip_deserializing)]
    edges: Vec<[u32; 2]>,
}

fn corners(mesh: &Mesh) -> Vec<Vec<u32>> {
    mesh.cells().map(|cell| mesh.corners(cell).iter().map(|corner| corner.0).collect()).collect()
}

impl Written {
    pub(crate) fn new(puzzle: &Puzzle<Tiled>) -> Self {
        let mesh: &Mesh = &puzzle.grid;
        let Patch { tiling, width, height, variant } = mesh.patch;
        let clue = |clue: &Clue| match *clue {
            Clue::Blank => Value::Null,
            Clue::Hidden => "?".into(),
            Clue::Count(lines) => lines.into(),
        };
        let marked = |mark| {
            let edges = mesh.edges().filter(|&edge| puzzle.edges[edge] == mark);
            puzzle.edges.contains(&mark).then(|| edges.map(|edge| (Tag::Edge, edge.0)).collect())
        };
        let digit = |shade: &Mark| SHADES.iter().position(|known| known == shade);
        Self {
            tiling: tiling.name().into(),
            size: Some([width, height]),
            variant: (variant > 0).then_some(variant),
            clues: puzzle.clues.iter().map(clue).collect(),
            lines: marked(Mark::Line),
            crosses: marked(Mark::Cross),
            shading: has_any(&puzzle.shades).then(|| puzzle.shades.iter().map(digit).collect()),
            vertices: mesh.vertices().map(|vertex| mesh.point(vertex)).collect(),
            faces: Some(corners(mesh)),
            edges: mesh.edges().map(|edge| mesh.ends(edge).map(|end| end.0)).collect(),
            ..Self::default()
        }
    }

    fn parse(text: &str) -> Result<Self, Error> {
        text::check_nesting(text)?;
        serde_json::from_str(text).map_err(|error| {
            message!("tiling.record-field", line = error.line(), column = error.column()).into()
        })
    }

    fn mesh(&self) -> Result<Mesh, Error> {
        let tiling = Tiling::named(&self.tiling)?;
        let [width, height] = self.size.ok_or_else(|| message!("tiling.record-size"))?;
        let mesh = Mesh::new(Patch { tiling, width, height, variant: self.variant.unwrap_or(0) })?;
        if self.faces.as_ref().is_some_and(|faces| *faces != corners(&mesh)) {
            return Err(message!("tiling.record-faces", patch = mesh.patch.phrase()).into());
        }
        Ok(mesh)
    }

    fn puzzle(&self) -> Result<Puzzle<Tiled>, Error> {
        let mesh = self.mesh()?;
        if self.clues.len() != mesh.cell_count() {
            return Err(wrong_length(&mesh, "tiling.record-clues", self.clues.len()));
        }
        let clues = self.clues.iter().enumerate().map(|(face, clue)| read_clue(&mesh, face, clue));
        let mut puzzle =
            Puzzle::with_clues(Tiled::new(mesh.clone()), clues.collect::<Result<_, _>>()?);
        let fields = [(&self.lines, "lines", Mark::Line), (&self.crosses, "crosses", Mark::Cross)];
        for (edges, field, mark) in fields {
            for (&(_, edge), number) in edges.iter().flatten().zip(1_usize..) {
                let beyond = || message!("formats.record-edge", number = number, field = field);
                let own = puzzle.edges.get_mut(edge as usize).ok_or_else(beyond)?;
                if ![Mark::Unknown, mark].contains(&std::mem::replace(own, mark)) {
                    let edge = mesh.edge_phrase(Edge(edge));
                    return Err(message!("formats.record-both", edge = edge).into());
                }
            }
        }
        if let Some(digits) = &self.shading {
            let shade = |digit: &Option<usize>| {
                digit.map_or(Some(Mark::Unknown), |at| SHADES.get(at).copied())
            };
            let shades: Option<Vec<_>> = digits.iter().map(shade).collect();
            let shades = shades.filter(|shades| shades.len() == mesh.cell_count());
            puzzle.shades = shades.ok_or_else(|| message!("tiling.record-shading"))?;
        }
        Ok(puzzle)
    }
}

/// Data frames and spreadsheets write a 3 as `3.0` or `"3"`, and a blank as `""`.
fn read_clue(mesh: &Mesh, face: usize, clue: &Value) -> Result<Clue, Error> {
    let whole = clue.as_f64().filter(|&number| number as u64 as f64 == number);
    match whole.map(|number| number as u64).or_else(|| clue.as_str()?.parse().ok()) {
        Some(lines) => count_on(mesh, face, lines),
        None if clue.is_null() || clue == "" || clue == "." => Ok(Clue::Blank),
        None if clue == "?" => Ok(Clue::Hidden),
        None => {
            let (found, face) = (excerpt(&clue.to_string()), mesh.cell_phrase(Cell(face as u32)));
            Err(message!("tiling.clue-symbol", found = found, face = face).into())
        }
    }
}

pub(super) fn read(text: &str) -> Reading<Puzzle<Tiled>> {
    let text = record::find(text).filter(|text| record::other_tiling(text).is_some())?;
    Some(Written::parse(text).and_then(|written| {
        let title = record::name([&written.name, &written.title]);
        Ok(Import { title, ..Import::new(written.puzzle()?, "format.record") })
    }))
}
