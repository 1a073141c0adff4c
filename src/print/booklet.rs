//! A booklet's options and limits, and its pages of puzzles and of answers.

use serde::Deserialize;

use super::{
    Entry, GlyphSource, Printable, cover,
    entry::grade_name,
    file,
    fonts::{
        Fonts,
        Typeface::{Sans, SansBold},
    },
    layout::{BoardLayout, MARGIN, MILLIMETRE, PADDING, paginate},
    page::{ACCENT, HAIRLINE, INK, Page, QUIET, TextStyle},
};
use crate::{base::message::Message, reasoning::Grade};

const MAX_PUZZLES: usize = 1000;
const MAX_TITLE: usize = 200;
const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
/// The sides of a cell: one that is pleasant to draw in, the least in which one can, and the
/// least in which an answer can be read.
const ROOMY: f32 = 7.0 * MILLIMETRE;
const CRAMPED: f32 = 4.0 * MILLIMETRE;
const LEGIBLE: f32 = 2.8 * MILLIMETRE;

#[derive(Clone, Copy, Debug, Deserialize, tsify::Tsify)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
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

pub(crate) struct Options<'a> {
    /// If it is empty, the genre's name.
    pub(crate) title: &'a str,
    pub(crate) paper: Paper,
    /// Without it, each page takes what suits it.
    pub(crate) per_page: Option<usize>,
    /// Puts a message into the booklet's language.
    pub(crate) words: &'a dyn Fn(Message) -> String,
    pub(crate) glyphs: &'a GlyphSource<'a>,
}

/// All about a booklet but its puzzles.
pub(crate) struct Booklet<'a> {
    title: String,
    options: Options<'a>,
}

/// Refuses a booklet with no puzzles, or with too many.
pub(crate) fn check_count(count: usize) -> Result<(), Message> {
    match count {
        0 => Err(message!("booklet.empty")),
        1..=MAX_PUZZLES => Ok(()),
        _ => Err(message!("booklet.too-many", limit = MAX_PUZZLES)),
    }
}

/// With single spaces, and without the characters that show nothing.
fn tidy(text: &str) -> String {
    let is_invisible = |it| matches!(it, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
    text.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

impl<'a> Booklet<'a> {
    /// Refuses a title that cannot be set.
    pub(crate) fn new(genre: &str, options: Options<'a>) -> Result<Self, Message> {
        let mut title = tidy(options.title);
        if title.is_empty() {
            title = (options.words)(message!(format!("booklet.{genre}.title")));
        }
        if title.chars().count() > MAX_TITLE {
            return Err(message!("booklet.long-title", limit = MAX_TITLE));
        }
        match Fonts::new(options.glyphs, "").lacking(&title) {
            Some(characters) => Err(message!("booklet.cannot-set", characters = characters)),
            None => Ok(Self { title, options }),
        }
    }

    /// Gives the file, and warnings of what came out too small or had to be left out.
    pub(crate) fn write<G: Printable>(
        &self,
        entries: &[Entry<G>],
    ) -> Result<(Vec<u8>, Vec<Message>), Message> {
        check_count(entries.len())?;
        let Options { paper, per_page, words, glyphs, .. } = self.options;
        let (names, mut warnings) = self.names(entries);
        let fonts = Fonts::new(
            glyphs,
            &format!("{}{}{}", self.title, names.concat(), words(message!("booklet.rules"))),
        );
        let extents: Vec<_> = entries.iter().map(|entry| entry.puzzle.extent()).collect();
        let counts = per_page
            .filter(|count| PER_PAGE.contains(count))
            .map_or(vec![4, 2, 1], |count| vec![count]);
        let puzzles = paginate(&extents, paper.size(), &counts, ROOMY);
        let answers = paginate(&extents, paper.size(), &[12, 6, 2, 1], LEGIBLE);

        let mut pages = vec![Page::new(paper.size(), &fonts)];
        cover::draw(&mut pages[0], &self.title, entries, words);
        for (part, are_answers) in [(&puzzles, false), (&answers, true)] {
            let mut numbered = (1..).zip(entries);
            for boards in part {
                let mut page = Page::new(paper.size(), &fonts);
                self.draw_head_and_foot(&mut page, pages.len() + 1, are_answers);
                for (&at, (number, entry)) in boards.iter().zip(&mut numbered) {
                    entry.puzzle.draw(are_answers.then_some(&entry.solution), &mut page, at);
                    if are_answers {
                        page.text(
                            &number.to_string(),
                            at.x,
                            at.top() - 3.0,
                            TextStyle(SansBold, 10.0, INK),
                        );
                    } else {
                        self.draw_captions(&mut page, number, &names[number - 1], entry, at);
                    }
                }
                pages.push(page);
            }
        }
        let cramped = || puzzles.iter().flatten().map(|board| board.cell < CRAMPED);
        warnings.extend(cramped().position(|is| is).map(|first| {
            message!(
                "booklet.cramped",
                count = cramped().filter(|&is| is).count(),
                first = first + 1
            )
        }));
        Ok((file::write(&self.title, pages, &fonts), warnings))
    }

    /// Each puzzle's name, and a warning for each that cannot be set and so is left out.
    fn names<G: Printable>(&self, entries: &[Entry<G>]) -> (Vec<String>, Vec<Message>) {
        let (fonts, mut warnings) = (Fonts::new(self.options.glyphs, ""), Vec::new());
        let name = |(index, entry): (usize, &Entry<G>)| {
            let name: String = tidy(&entry.name).chars().take(MAX_TITLE).collect();
            let Some(characters) = fonts.lacking(&name) else { return name };
            warnings.push(message!(
                "booklet.name-left-out",
                number = index + 1,
                characters = characters
            ));
            String::new()
        };
        (entries.iter().enumerate().map(name).collect(), warnings)
    }

    fn draw_head_and_foot(&self, page: &mut Page, number: usize, has_answers: bool) {
        let (right, small) = (page.width - MARGIN, TextStyle(Sans, 8.5, QUIET));
        let part =
            if has_answers { message!("booklet.answers") } else { message!("booklet.puzzles") };
        page.text(
            &page.shortened(&self.title, right - MARGIN - 80.0, small),
            MARGIN,
            MARGIN,
            small,
        );
        page.text_ending_at(
            &(self.options.words)(part),
            right,
            MARGIN,
            TextStyle(SansBold, 8.5, ACCENT),
        );
        page.strokes([[MARGIN, MARGIN + 7.0, right, MARGIN + 7.0]], 0.5, HAIRLINE);
        page.text_centred(
            &number.to_string(),
            page.width / 2.0,
            page.height - MARGIN + 14.0,
            small,
        );
    }

    /// A frame, with the number and grade above it and the name below.
    fn draw_captions<G: Printable>(
        &self,
        page: &mut Page,
        number: usize,
        name: &str,
        entry: &Entry<G>,
        at: BoardLayout,
    ) {
        // Without a frame, the dots of two neighbours would run together.
        let ([cols, rows], padding) = (entry.puzzle.extent(), PADDING * at.cell);
        let (left, right) = (at.x - padding, at.x + at.cell * cols + padding);
        let (top, bottom) = (at.top(), at.y + at.cell * rows + padding);
        let level = [top, bottom].map(|y| [left, y, right, y]);
        page.strokes([level, [left, right].map(|x| [x, top, x, bottom])].concat(), 0.7, HAIRLINE);
        let style = TextStyle(Sans, 9.5, INK);
        let name = page.shortened(name, (right - left).max(200.0) - 14.0, style);
        page.text_centred(&name, left.midpoint(right), bottom + 12.0, style);

        let (baseline, words) = (top - 7.0, self.options.words);
        let (number, bold) = (number.to_string(), TextStyle(SansBold, 15.0, INK));
        page.text(&number, left, baseline, bold);
        let caption = entry.puzzle.caption().map(words).unwrap_or_default();
        page.text(&caption, left + page.width_of(&number, bold) + 9.0, baseline, style);
        // The grade is a word, then as many filled dots of four.
        let right = right.max(left + 110.0 + page.width_of(&caption, style));
        for grade in Grade::ALL {
            let dot = [right - 3.0 - 8.0 * f32::from(3 - grade as u8), baseline - 3.2];
            page.dots([dot], 5.5, if grade <= entry.grade { ACCENT } else { HAIRLINE });
        }
        page.text_ending_at(
            &words(grade_name(entry.grade)),
            right - 36.0,
            baseline,
            TextStyle(Sans, 9.0, QUIET),
        );
    }
}
