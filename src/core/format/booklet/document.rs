//! The PDF's structure: pages, fonts and bookmarks.

use pdf_writer::writers::ExtGraphicsState;
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, TextStr};

use super::canvas::Page;
use super::content;
use super::embedding::Embedding;
use super::typesetter::Typesetter;

pub struct Document<'a> {
    pdf: Pdf,
    fonts: Embedding<'a>,
    next_id: Ref,
    page_tree: Ref,
    pages: Vec<Ref>,
    bookmarks: Vec<(Ref, String)>,
}

impl<'a> Document<'a> {
    pub fn new(setter: &'a Typesetter<'a>) -> Self {
        Self {
            pdf: Pdf::new(),
            fonts: Embedding::new(setter),
            page_tree: Ref::new(1),
            next_id: Ref::new(2),
            pages: Vec::new(),
            bookmarks: Vec::new(),
        }
    }

    pub fn add_page(&mut self, page: &Page, bookmarks: impl IntoIterator<Item = String>) {
        let (id, contents) = (self.next_id.bump(), self.next_id.bump());
        self.pdf
            .stream(contents, &content::write(page, &mut self.fonts));
        let bounds = Rect::new(0.0, 0.0, page.size.0, page.size.1);
        self.pdf
            .page(id)
            .parent(self.page_tree)
            .contents(contents)
            .media_box(bounds);
        self.pages.push(id);
        self.bookmarks
            .extend(bookmarks.into_iter().map(|text| (id, text)));
    }

    pub fn finish(mut self, title: &str, author: Option<&str>) -> Vec<u8> {
        let fonts = self.fonts.write(&mut self.pdf, &mut self.next_id);
        let mut tree = self.pdf.pages(self.page_tree);
        tree.count(self.pages.len() as i32)
            .kids(self.pages.iter().copied());
        let mut resources = tree.resources();
        (resources.fonts()).pairs(fonts.iter().map(|(name, id)| (Name(name), *id)));
        let mut states = resources.ext_g_states();
        for tenths in 0..10 {
            let state = states.insert(Name(&content::clearness_name(tenths)));
            (state.start::<ExtGraphicsState>()).non_stroking_alpha(f32::from(10 - tenths) / 10.0);
        }
        states.finish();
        resources.finish();
        tree.finish();

        let (outline, language) = (self.add_outline(), self.fonts.setter.catalogue.code());
        self.pdf
            .catalog(self.next_id.bump())
            .pages(self.page_tree)
            .outlines(outline)
            .lang(TextStr(language));
        let mut info = self.pdf.document_info(self.next_id.bump());
        info.title(TextStr(title)).producer(TextStr("Sudoku Lab"));
        if let Some(author) = author {
            info.author(TextStr(author));
        }
        info.finish();
        self.pdf.finish()
    }

    fn add_outline(&mut self) -> Ref {
        let root = self.next_id.bump();
        let ids: Vec<_> = self.bookmarks.iter().map(|_| self.next_id.bump()).collect();
        for (index, (page, text)) in self.bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(ids[index]);
            item.parent(root).title(TextStr(text));
            if let Some(&previous) = ids[..index].last() {
                item.prev(previous);
            }
            if let Some(&next) = ids.get(index + 1) {
                item.next(next);
            }
            item.dest().page(*page).fit();
        }
        let mut outline = self.pdf.outline(root);
        if let (Some(&first), Some(&last)) = (ids.first(), ids.last()) {
            outline.first(first).last(last).count(ids.len() as i32);
        }
        root
    }
}
