//! The PDF's structure: pages, fonts and bookmarks.

use pdf_writer::{Finish, Name, Pdf, Rect, Ref, TextStr};

use super::Paper;
use super::canvas::{Canvas, Font};

pub struct Bookmark {
    pub page: Ref,
    pub text: String,
}

pub struct Document {
    pdf: Pdf,
    paper: Paper,
    next_id: Ref,
    page_tree: Ref,
    pages: Vec<Ref>,
}

impl Document {
    pub fn new(paper: Paper) -> Self {
        Self {
            pdf: Pdf::new(),
            paper,
            page_tree: Ref::new(1),
            next_id: Ref::new(2),
            pages: Vec::new(),
        }
    }

    /// Adds the page that `draw` draws, given its number from 1.
    pub fn add_page(&mut self, draw: impl FnOnce(&mut Canvas, usize)) -> Ref {
        let (width, height) = self.paper.size();
        let mut canvas = Canvas::new((width, height));
        draw(&mut canvas, self.pages.len() + 1);
        let (id, contents) = (self.next_id.bump(), self.next_id.bump());
        self.pdf.stream(contents, &canvas.finish());
        let mut page = self.pdf.page(id);
        page.parent(self.page_tree).contents(contents);
        page.media_box(Rect::new(0.0, 0.0, width, height));
        self.pages.push(id);
        id
    }

    pub fn finish(mut self, bookmarks: &[Bookmark]) -> Vec<u8> {
        let fonts = Font::ALL.map(|font| (font.name(), self.next_id.bump()));
        for (name, id) in fonts {
            let mut font = self.pdf.type1_font(id);
            font.base_font(name)
                .encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let mut tree = self.pdf.pages(self.page_tree);
        tree.count(self.pages.len() as i32)
            .kids(self.pages.iter().copied());
        tree.resources().fonts().pairs(fonts);
        tree.finish();

        let outline = self.add_outline(bookmarks);
        self.pdf
            .catalog(self.next_id.bump())
            .pages(self.page_tree)
            .outlines(outline);
        self.pdf
            .document_info(self.next_id.bump())
            .title(TextStr("Sudoku"))
            .producer(TextStr("Sudoku Lab"));
        self.pdf.finish()
    }

    fn add_outline(&mut self, bookmarks: &[Bookmark]) -> Ref {
        let root = self.next_id.bump();
        let ids: Vec<_> = bookmarks.iter().map(|_| self.next_id.bump()).collect();
        for (index, bookmark) in bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(ids[index]);
            item.parent(root).title(TextStr(&bookmark.text));
            if let Some(&previous) = ids[..index].last() {
                item.prev(previous);
            }
            if let Some(&next) = ids.get(index + 1) {
                item.next(next);
            }
            item.dest().page(bookmark.page).fit();
        }
        let mut outline = self.pdf.outline(root);
        if let (Some(&first), Some(&last)) = (ids.first(), ids.last()) {
            outline.first(first).last(last).count(ids.len() as i32);
        }
        root
    }
}
