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
            readings::{is_proper, solutions},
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

/// Each layer is named by `z` and a character. These hold clues, edges, and what Undo needs.
const KNOWN_LAYERS: &str = "NERU8_";
/// The styles of an edge that are bold and unbroken. The others are dotted, thin or grey.
const LINE_STYLES: [&str; 6] = ["2", "3", "8", "9", "21", "30"];
/// The styles of a number that put it in a circle.
const CIRCLED_STYLES: [&str; 3] = ["6", "7", "11"];
const RULES_SETTING: usize = 18;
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
            let doubt = doubt.or_else(|| {
                let is_variant = tags.len() > 1 && !is_proper(&import);
                is_variant.then(|| message!("formats.penpa-tags", found = found.as_str()))
            });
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
    let mut has_extras = has_other_layers(problem) || has_other_layers(answer);
    for entry in layer(problem, "zN:{").ok_or_else(damaged)?.split_terminator(']') {
        let (index, values) = entry.rsplit_once(":[").ok_or_else(damaged)?;
        let index = index.rsplit('"').nth(1).and_then(number).ok_or_else(damaged)?;
        let Some(cell) = sheet.cell(index) else {
            has_extras = true;
            continue;
        };
        let (row, col) = sheet.grid.cell_position(cell);
        let mut values = values.split(',').map(table::bare);
        let clue = values.next().unwrap_or("");
        has_extras |= values.next().is_some_and(|style| CIRCLED_STYLES.contains(&style));
        let is_clue = clue.is_empty() || clue.starts_with(|c: char| c == '?' || c.is_ascii_digit());
        puzzle.clues[cell] =
            table::clue(clue).filter(|_| is_clue).ok_or_else(|| table::bad_clue(clue, row, col))?;
    }
    has_extras |= !sheet.draw_edges(problem, &mut puzzle);
    // A setter's lines that no loop can follow are a frame, or the borders of regions.
    if puzzle.has_marks()
        && solutions(&puzzle) == Some(0)
        && solutions(&puzzle.clues_only()) != Some(0)
    {
        (puzzle, has_extras) = (puzzle.clues_only(), true);
    }
    has_extras |= !sheet.draw_edges(answer, &mut puzzle);

    let mut import = Import::new(puzzle, "format.penpa");
    let words = |setting: &str| text::title(&text::percent_decoded(setting).replace("zZ", "z"));
    import.title = setting(15).strip_prefix("Title:").and_then(words);
    let rules = words(setting(RULES_SETTING));
    import.warnings.extend(rules.map(|rules| message!("formats.penpa-rules", found = rules)));
    if has_extras {
        import.warnings.push(message!("formats.penpa-extras"));
    }
    if number(setting(4)).is_some_and(|angle| angle != 0) || [5, 6].map(setting).contains(&"-1") {
        import.warnings.push(message!("formats.penpa-turned"));
    }
    Ok(import)
}

/// Whether anything is drawn that a Slitherlink has no use for: shading, symbols, cages and so on.
fn has_other_layers(line: &str) -> bool {
    let mut filled = line.match_indices(":{\"").chain(line.match_indices(":[["));
    filled.any(|(at, _)| !line[..at].ends_with(|name| KNOWN_LAYERS.contains(name)))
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

    /// Puts a layer's lines and crosses on the board, and tells whether it has nothing else.
    fn draw_edges(&self, line: &str, puzzle: &mut Puzzle) -> bool {
        let mut is_plain = true;
        // A solving link keeps its embedded answer on the player's line, and that is no layer.
        let entries = layer(line, "zE:{").unwrap_or("").split(",\"");
        for (key, style) in entries.filter_map(|entry| entry.split_once(':')) {
            match self.edge(table::bare(key)) {
                Some(edge) if style == CROSS_STYLE => puzzle.edges[edge] = Mark::Cross,
                Some(edge) if LINE_STYLES.contains(&style) => puzzle.edges[edge] = Mark::Line,
                _ => is_plain = false,
            }
        }
        is_plain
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
