//! Saving everything to one file, and restoring from one.

use crate::input::{Command, Page};
use crate::screens::Plain;
use crate::ui::prelude::*;

pub fn backup() -> Plain {
    let sheet = Plain::sheet(|_, _| {
        let save = Button::new(say!("backup-save"), Command::BackUp)
            .icon(Icon::Download)
            .main();
        let restore = Button::new(say!("backup-restore"), Command::OpenFile).icon(Icon::Folder);
        let words = column![
            text(say!("backup-what")),
            text(say!("backup-how-it-merges")).muted()
        ];
        Frame::sheet(say!("backup-title"), 480.0)
            .scrolling(words)
            .foot(column![save, restore])
    });
    sheet.of(Page::Backup).main(Command::BackUp)
}
