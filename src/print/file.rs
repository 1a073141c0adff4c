//! Pages and their fonts, as the bytes of a PDF.

use std::collections::BTreeSet;

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::{fonts::Fonts, page::Page};

pub(super) fn compressed(content: Content) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), 6)
}

pub(super) fn write(title: &str, pages: Vec<Page>, fonts: &Fonts) -> Vec<u8> {
    let (mut pdf, mut next_id) = (Pdf::new(), Ref::new(1));
    let (tree, mut page_ids) = (next_id.bump(), Vec::new());
    pdf.catalog(next_id.bump()).pages(tree);
    pdf.document_info(next_id.bump()).title(TextStr(title)).creator(TextStr("Gridtrace"));
    let used: BTreeSet<_> = pages.iter().flat_map(|page| page.fonts_used.clone()).collect();
    let named: Vec<(String, Ref)> = used
        .into_iter()
        .map(|font| (font.name(), fonts.write(font, &mut pdf, &mut next_id)))
        .collect();
    for Page { content, width, height, .. } in pages {
        let (id, contents) = (next_id.bump(), next_id.bump());
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        page.resources().fonts().pairs(named.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        page.finish();
        pdf.stream(contents, &compressed(content)).filter(Filter::FlateDecode);
        page_ids.push(id);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.finish()
}
