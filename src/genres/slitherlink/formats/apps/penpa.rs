//! Penpa+ links, whose `p=` holds lines of text, deflated and then written in base64.
//!
//! Penpa+ numbers the squares of a sheet that reaches two squares beyond the board and its margins.
//! With N such squares, index k is a square, N + k the dot at its bottom right, 2N + k its bottom
//! side and 3N + k its right side.

use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::puzzlink;
use crate::{
    Error, Mark, Place,
    slitherlink::{
        Puzzle,
        formats::{
            import::{Import, Reading},
            table,
            text::{self, excerpt, number},
        },
        geometry::grid::{Cell, Edge, Grid, MAX_SIDE},
    },
};

const MAX_INFLATED_BYTES: usize = 16 << 20;
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// The layers that a Slitherlink has no use for: shading, symbols, small numbers, walls and so on.
const OTHER_LAYERS: [&str; 8] =
    ["zS:{\"", "zY:{\"", "z1:{\"", "zL:{\"", "zW:{\"", "zC:{\"", "zT:[[", "z3:[["];
const TAGS_LINE: usize = 17;
const CROSS_STYLE: &str = "98";

pub(crate) fn read(text: &str) -> Reading {
    let is_penpa = ["m=edit", "m=solve", "penpa"].iter().any(|sign| text.contains(sign));
    let (_, data) = ["&p=", "#p=", "?p="].iter().find_map(|key| text.split_once(key))?;
    // Penpa+ also passes puzz.link addresses on, which are for that format's reader.
    (is_penpa && !data.starts_with("http")).then(|| read_tagged(&inflate(data)?))
}

/// Tags are free words, so one that names no Slitherlink does not prove another genre.
fn read_tagged(text: &str) -> Result<Import, Error> {
    let tags = text.split('\n').nth(TAGS_LINE).and_then(|line| serde_json::from_str(line).ok());
    let tags: Vec<String> = tags.unwrap_or_default();
    let is_ours = |tag: &&String| tag.to_ascii_lowercase().contains("slither");
    let found = excerpt(&tags.join(", "));
    let doubt = match tags.iter().find(is_ours) {
        None if tags.is_empty() => None,
        None => Some(message!("formats.penpa-genre", found = found.as_str())),
        Some(tag) => puzzlink::check_type(tag).err().map(|_| message!("formats.variant-rules")),
    };
    match read_sheet(text) {
        Ok(mut import) => {
            import.warnings.splice(..0, doubt);
            Ok(import)
        }
        Err(_) if doubt.is_some() && !tags.iter().any(|tag| is_ours(&tag)) => {
            Err(message!("formats.other-type", name = found).into())
        }
        refusal => refusal,
    }
}

fn inflate(data: &str) -> Result<String, Error> {
    let data = text::percent_decoded(data);
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/');
    let mut digits: Vec<u8> = data.bytes().filter(|&b| b != b'\n').take_while(is_digit).collect();
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    let packed = BASE64.decode(digits).map_err(|_| message!("formats.penpa-cut"))?;
    match decompress_to_vec_with_limit(&packed, MAX_INFLATED_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(message!("formats.penpa-inflated", limit = MAX_INFLATED_BYTES >> 20).into())
        }
        Err(_) => Err(message!("formats.penpa-cut").into()),
    }
}

fn damaged() -> Error {
    message!("formats.penpa-damaged").into()
}

fn read_sheet(text: &str) -> Result<Import, Error> {
    let line = |index| text.split('\n').nth(index).unwrap_or("");
    let setting = |index| line(0).split(',').nth(index).unwrap_or("");
    if setting(0) != "square" {
        return Err(message!("formats.penpa-grid", name = excerpt(setting(0))).into());
    }
    let (problem, answer) = (line(3), line(4));
    text::check_nesting(problem)?;
    let sheet = PointGrid::new(setting(1), setting(2), line(1))?;
    if sheet.lacks_cells(line(5)) {
        return Err(message!("formats.penpa-shape").into());
    }

    let mut puzzle = Puzzle::blank(sheet.grid);
    let mut has_extras = OTHER_LAYERS.iter().any(|l| problem.contains(l) || answer.contains(l));
    for entry in layer(problem, "zN:{").ok_or_else(damaged)?.split_terminator(']') {
        let (index, values) = entry.rsplit_once(":[").ok_or_else(damaged)?;
        let index = index.rsplit('"').nth(1).and_then(number).ok_or_else(damaged)?;
        let Some(cell) = sheet.cell(index) else {
            has_extras = true;
            continue;
        };
        let (row, col) = sheet.grid.cell_position(cell);
        let clue = table::bare(values.split(',').next().unwrap_or(""));
        let is_clue = clue.is_empty() || clue.starts_with(|c: char| c == '?' || c.is_ascii_digit());
        puzzle.clues[cell] =
            table::clue(clue).filter(|_| is_clue).ok_or_else(|| table::bad_clue(clue, row, col))?;
    }
    // A solving link keeps its embedded answer on the player's line, and that is no layer.
    for edges in [problem, answer].into_iter().filter_map(|line| layer(line, "zE:{")) {
        for (key, style) in edges.split(",\"").filter_map(|entry| entry.split_once(':')) {
            match sheet.edge(table::bare(key)) {
                Some(edge) if style == CROSS_STYLE => puzzle.edges[edge] = Mark::Cross,
                Some(edge) => puzzle.edges[edge] = Mark::Line,
                None => has_extras = true,
            }
        }
    }

    let mut import = Import::new(puzzle, "format.penpa");
    let title = setting(15).strip_prefix("Title:").unwrap_or("");
    import.title = text::title(&text::percent_decoded(title).replace("zZ", "z"));
    if has_extras {
        import.warnings.push(message!("formats.penpa-extras"));
    }
    if number(setting(4)).is_some_and(|angle| angle != 0) || [5, 6].map(setting).contains(&"-1") {
        import.warnings.push(message!("formats.penpa-turned"));
    }
    Ok(import)
}

/// What stands between the braces of a layer.
fn layer<'a>(line: &'a str, opening: &str) -> Option<&'a str> {
    Some(line.split_once(opening)?.1.split_once('}')?.0)
}

fn numbers(list: &str) -> impl Iterator<Item = Option<usize>> {
    list.trim_matches(['[', ']']).split(',').map(number)
}

/// Where the board lies on the sheet.
struct PointGrid {
    grid: Grid,
    stride: usize,
    squares: usize,
    top: usize,
    left: usize,
}

impl PointGrid {
    fn new(width: &str, height: &str, margins: &str) -> Result<Self, Error> {
        let (width, height) = number(width).zip(number(height)).ok_or_else(damaged)?;
        let mut margins = numbers(margins).map(|margin| margin.filter(|&size| size <= MAX_SIDE));
        let mut margin = || margins.next().flatten().ok_or_else(damaged);
        let (top, bottom, left, right) = (margin()?, margin()?, margin()?, margin()?);
        let grid =
            Grid::new(height.saturating_sub(top + bottom), width.saturating_sub(left + right))?;
        let stride = width + 4;
        Ok(Self { grid, stride, squares: stride * (height + 4), top: top + 2, left: left + 2 })
    }

    /// The row and column on the board of the square so far below and right of the indexed one.
    fn position(&self, index: usize, down: usize, right: usize) -> Option<(u16, u16)> {
        let square = index % self.squares;
        let row = (square / self.stride + down).checked_sub(self.top)?;
        let col = (square % self.stride + right).checked_sub(self.left)?;
        Some((row as u16, col as u16))
    }

    fn cell(&self, index: usize) -> Option<Cell> {
        let (row, col) = self.position(index, 0, 0).filter(|_| index < self.squares)?;
        self.grid.cell_at(Place::Cell(row, col))
    }

    /// A line is keyed by the dots at its ends, and a cross by the side that it lies on.
    fn edge(&self, key: &str) -> Option<Edge> {
        let mut indices = numbers(key);
        let first = indices.next()??;
        let length = indices.next().flatten().and_then(|second| second.checked_sub(first));
        let (place, down, right): (fn(u16, u16) -> Place, _, _) =
            match (first / self.squares, length) {
                (1, Some(1)) => (Place::Horizontal, 1, 1),
                (1, Some(length)) if length == self.stride => (Place::Vertical, 1, 1),
                (2, None) => (Place::Horizontal, 1, 0),
                (3, None) => (Place::Vertical, 0, 1),
                _ => return None,
            };
        let (row, col) = self.position(first, down, right)?;
        self.grid.edge_at(place(row, col))
    }

    /// Whether the list of cells, each given as the step from the last, covers only part of the board.
    fn lacks_cells(&self, steps: &str) -> bool {
        let (mut index, mut count) = (0_usize, 0);
        let all_on_board = numbers(steps).all(|step| {
            index = index.saturating_add(step.unwrap_or(usize::MAX));
            count += 1;
            self.cell(index).is_some()
        });
        all_on_board && count < self.grid.cell_count()
    }
}
