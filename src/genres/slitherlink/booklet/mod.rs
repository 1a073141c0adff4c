//! A booklet as one PDF: a cover with the rules, numbered and graded puzzles, and their answers.

mod cover;
mod entry;
mod layout;
mod leaf;
mod typeface;

use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};
use serde::Deserialize;

pub(crate) use self::entry::Entry;
use self::{
    entry::grade_name,
    layout::{MARGIN, MILLIMETRE, PADDING, Spot, paginate},
    leaf::{ACCENT, HAIRLINE, INK, Leaf, Lettering, QUIET},
    typeface::Typeface,
};
use crate::{base::message::Message, reasoning::Grade};

const MAX_PUZZLES: usize = 1000;
const MAX_TITLE: usize = 200;
pub(crate) const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
/// The sides of a cell: one that is pleasant to draw in, the least in which one can, and the
/// least in which an answer can be read.
const ROOMY: f32 = 7.0 * MILLIMETRE;
const CRAMPED: f32 = 4.0 * MILLIMETRE;
const LEGIBLE: f32 = 2.8 * MILLIMETRE;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[derive(tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (210.0 * MILLIMETRE, 297.0 * MILLIMETRE),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

/// All about a booklet but its puzzles.
pub(crate) struct Booklet<'a> {
    title: String,
    paper: Paper,
    per_page: Option<usize>,
    /// Puts a message into the booklet's language.
    words: &'a dyn Fn(Message) -> String,
}

/// Refuses a booklet with no puzzles, or with too many.
pub(crate) fn check_count(count: usize) -> Result<(), Message> {
    match count {
        0 => Err(message!("booklet.empty")),
        1..=MAX_PUZZLES => Ok(()),
        _ => Err(message!("booklet.too-many", limit = MAX_PUZZLES)),
    }
}

impl<'a> Booklet<'a> {
    /// Refuses a title that cannot be set. Without `per_page`, each page takes what suits it.
    pub(crate) fn new(
        title: &str,
        paper: Paper,
        per_page: Option<usize>,
        words: &'a dyn Fn(Message) -> String,
    ) -> Result<Self, Message> {
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        if title.chars().count() > MAX_TITLE {
            return Err(message!("booklet.long-title", limit = MAX_TITLE));
        }
        let mut lacking: Vec<char> =
            title.chars().filter(|&c| Typeface::Serif.glyph(c).is_none()).collect();
        lacking.sort_unstable();
        lacking.dedup();
        if !lacking.is_empty() {
            let name = |&c: &char| format!("{} (U+{:04X})", c.escape_debug(), u32::from(c));
            let names = lacking.iter().map(name).collect::<Vec<_>>().join(", ");
            return Err(message!("booklet.cannot-set", characters = names));
        }
        let title = if title.is_empty() { words(message!("booklet.title")) } else { title };
        Ok(Self {
            title,
            paper,
            per_page: per_page.filter(|count| PER_PAGE.contains(count)),
            words,
        })
    }

    /// Gives the file, and a warning if some puzzles came out too small to draw in.
    pub(crate) fn write(&self, entries: &[Entry]) -> Result<(Vec<u8>, Option<Message>), Message> {
        check_count(entries.len())?;
        let paper = self.paper.size();
        let extents: Vec<_> = entries.iter().map(|entry| entry.extent).collect();
        let counts = self.per_page.map_or(vec![4, 2, 1], |count| vec![count]);
        let puzzles = paginate(&extents, paper, &counts, ROOMY);
        let answers = paginate(&extents, paper, &[12, 6, 2, 1], LEGIBLE);

        let mut leaves = vec![Leaf::new(paper)];
        cover::draw(&mut leaves[0], &self.title, entries, self.words);
        for (pages, are_answers) in [(&puzzles, false), (&answers, true)] {
            let mut numbered = (1..).zip(entries);
            for spots in pages {
                let mut leaf = self.framed_leaf(leaves.len() + 1, are_answers);
                for (&spot, (number, entry)) in spots.iter().zip(&mut numbered) {
                    self.draw_entry(&mut leaf, number, entry, spot, are_answers);
                }
                leaves.push(leaf);
            }
        }
        let cramped = || puzzles.iter().flatten().map(|spot| spot.cell < CRAMPED);
        let warning = cramped().position(|is| is).map(|first| {
            message!(
                "booklet.cramped",
                count = cramped().filter(|&is| is).count(),
                first = first + 1
            )
        });
        Ok((self.bind(leaves), warning))
    }

    /// A page with its running head and its number.
    fn framed_leaf(&self, number: usize, has_answers: bool) -> Leaf {
        let mut leaf = Leaf::new(self.paper.size());
        let (right, small) = (leaf.width - MARGIN, Lettering(Typeface::Sans, 8.5, QUIET));
        let part =
            if has_answers { message!("booklet.answers") } else { message!("booklet.puzzles") };
        let lines = small.wrap(&self.title, right - MARGIN - 80.0);
        let head = [lines[0].as_str(), if lines.len() > 1 { " …" } else { "" }].concat();
        leaf.text(&head, MARGIN, MARGIN, small);
        let bold = Lettering(Typeface::SansBold, 8.5, ACCENT);
        leaf.text_ending_at(&(self.words)(part), right, MARGIN, bold);
        leaf.strokes([[MARGIN, MARGIN + 7.0, right, MARGIN + 7.0]], 0.5, HAIRLINE);
        leaf.text_centred(
            &number.to_string(),
            leaf.width / 2.0,
            leaf.height - MARGIN + 14.0,
            small,
        );
        leaf
    }

    fn draw_entry(
        &self,
        leaf: &mut Leaf,
        number: usize,
        entry: &Entry,
        spot: Spot,
        is_answer: bool,
    ) {
        let Spot { x, y, cell } = spot;
        (entry.draw)(leaf, spot, is_answer);
        if is_answer {
            return leaf.text(
                &number.to_string(),
                x,
                spot.top() - 3.0,
                Lettering(Typeface::SansBold, 10.0, INK),
            );
        }
        // Without a frame, the dots of two neighbours would run together.
        let ([cols, rows], padding) = (entry.extent, PADDING * cell);
        let (left, right) = (x - padding, x + cell * cols + padding);
        let (top, bottom) = (spot.top(), y + cell * rows + padding);
        let sides = [
            [left, top, right, top],
            [left, bottom, right, bottom],
            [left, top, left, bottom],
            [right, top, right, bottom],
        ];
        leaf.strokes(sides, 0.7, HAIRLINE);
        let baseline = top - 7.0;
        leaf.text(&number.to_string(), left, baseline, Lettering(Typeface::SansBold, 15.0, INK));
        // The grade is a word, then as many filled dots of four.
        let right = right.max(left + 110.0);
        for grade in Grade::ALL {
            let dot = (right - 3.0 - 8.0 * f32::from(3 - grade as u8), baseline - 3.2);
            leaf.dots([dot], 5.5, if grade <= entry.grade { ACCENT } else { HAIRLINE });
        }
        let name = (self.words)(grade_name(entry.grade));
        leaf.text_ending_at(&name, right - 36.0, baseline, Lettering(Typeface::Sans, 9.0, QUIET));
    }

    fn bind(&self, leaves: Vec<Leaf>) -> Vec<u8> {
        let (mut pdf, mut next_id) = (Pdf::new(), Ref::new(1));
        let (tree, mut fonts, mut pages) = (next_id.bump(), Vec::new(), Vec::new());
        pdf.catalog(next_id.bump()).pages(tree);
        pdf.document_info(next_id.bump()).title(TextStr(&self.title)).creator(TextStr("Gridtrace"));
        for typeface in Typeface::ALL {
            if leaves.iter().any(|leaf| leaf.typefaces.contains(&typeface)) {
                let id = next_id.bump();
                typeface.declare(&mut pdf, id, &mut next_id);
                fonts.push((Name(typeface.name().as_bytes()), id));
            }
        }
        for leaf in leaves {
            let (id, contents) = (next_id.bump(), next_id.bump());
            let mut page = pdf.page(id);
            page.parent(tree)
                .media_box(Rect::new(0.0, 0.0, leaf.width, leaf.height))
                .contents(contents);
            page.resources().fonts().pairs(fonts.iter().copied());
            page.finish();
            pdf.stream(contents, &leaf.compressed()).filter(Filter::FlateDecode);
            pages.push(id);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.finish()
    }
}
