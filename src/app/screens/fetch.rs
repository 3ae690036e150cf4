//! Asking before a short link is fetched, and saying why it was not.

use sudoku_lab::format::ShortLink;

use super::{Plain, Receive, Reply, Screen};
use crate::input::{Command, Intent};
use crate::session::{Effect, Notice, Session};
use crate::ui::prelude::*;

pub fn offer(session: &Session) -> Box<dyn Screen> {
    let address = session.offered.as_ref().map(ShortLink::address);
    let sheet = Plain::sheet(move |_, _| {
        let fetch = Button::new(say!("fetch-do"), Command::Fetch).icon(Icon::Download);
        Frame::sheet(say!("fetch-title"), 480.0)
            .scrolling(column![
                text(say!("fetch-offer")),
                address.clone().map(caption)
            ])
            .foot(fetch.main())
    });
    Box::new(sheet.main(Command::Fetch))
}

/// `address` may still open in a browser.
pub fn unfetched(notice: Notice, address: Option<String>) -> Box<dyn Screen> {
    Box::new(Unfetched { notice, address })
}

struct Unfetched {
    notice: Notice,
    address: Option<String>,
}

impl Receive for Unfetched {}

impl Screen for Unfetched {
    fn view<'a>(&'a self, _session: &'a Session, _form: Form) -> Frame<'a> {
        let button = match self.address {
            Some(_) => Button::new(say!("fetch-copy"), Intent::Confirm).icon(Icon::Link),
            None => Button::new(say!("play-carry-on"), Intent::Confirm),
        };
        Frame::sheet(self.notice.title.as_str(), 480.0)
            .scrolling(text(self.notice.text.as_str()))
            .foot(button.main())
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        if let Some(address) = self.address.take_if(|_| intent != Intent::Back) {
            session.request(Effect::Copy(address));
        }
        Reply::Close
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        Some(self.notice.spoken())
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
