//! Where a puzzle from outside leads: one that is pasted, opened, linked to or named at the launch.

use sudoku_lab::format::Entry;

use super::{App, Layer};
use crate::game::{Daily, Link};
use crate::input::{Page, Place, PlayMessage};
use crate::screens::{self, Editor, Race, Watch};
use crate::session::{Arrival, Launch, Notice};

impl App {
    pub(super) fn launch(&mut self, launch: Launch) {
        let problems = self.session.notice.take();
        self.watches_next = launch.watch;
        match launch.import {
            Some(import) => {
                self.session.cancel();
                let arrival = self.session.receive(import);
                self.arrive(arrival);
            }
            None if self.session.wait().is_none() => self.arrive(Arrival::Playing),
            None => {}
        }
        if let Some(link) = launch.link {
            self.follow_link(&link, false);
        }
        if let Some(problems) = problems {
            self.session.tell(problems);
        }
    }

    pub(super) fn open(&mut self, name: Option<String>, bytes: Vec<u8>) {
        if self.top().screen.page() == Some(Page::Backup) {
            return self.session.read_backup(name, bytes);
        }
        self.session.dismiss_notice();
        let Some(fragment) = str::from_utf8(&bytes).ok().and_then(Link::find) else {
            return self.read(name, bytes);
        };
        let layer = self.over.last_mut().unwrap_or(&mut self.home);
        let entry = fragment.parse().map(|link: Link| link.entry());
        if !entry.is_ok_and(|entry| layer.screen.take_puzzle(&entry, &mut self.session)) {
            self.follow_link(fragment, false);
        }
        self.stale = true;
    }

    /// A friend's result may name a daily, and ends in a link to another site.
    fn read(&mut self, name: Option<String>, bytes: Vec<u8>) {
        let text = str::from_utf8(&bytes).unwrap_or_default();
        let Some(link) = Link::shared(text) else {
            return self.session.read(name, bytes);
        };
        match Daily::in_link(text).filter(|it| it.day <= self.session.time.today) {
            Some(daily) => {
                self.session.deal_daily(daily);
                self.over.clear();
                self.follow_round();
            }
            None => self.session.read(name, link.into()),
        }
    }

    pub(super) fn arrive(&mut self, arrival: Arrival) {
        self.stale = true;
        if let Arrival::Read(entry) = arrival {
            let layer = self.over.last_mut().unwrap_or(&mut self.home);
            return match layer.screen.take_puzzle(&entry, &mut self.session) {
                true => self.session.tell_of_reading(&[], &entry.warnings),
                false => self.play(*entry),
            };
        }
        match arrival {
            Arrival::Scanning => return,
            Arrival::Scanned(file, scan) => return self.push(screens::scanned(file, *scan)),
            Arrival::Failed(notice) => return self.session.tell(notice),
            Arrival::Offer => return self.push(screens::fetch_offer(&self.session)),
            Arrival::Unfetched(notice, address) => {
                return self.push(screens::unfetched(notice, address));
            }
            _ => {}
        }
        self.follow_round();
        self.over.clear();
        let watch = |entry: &Entry| Box::new(Watch::leading_to(entry.clone()));
        match (arrival, std::mem::take(&mut self.watches_next)) {
            (Arrival::Replay(replay), _) => {
                self.open_page(Page::Place(Place::Lab));
                self.push(Box::new(Watch::of_replay(replay)));
            }
            (Arrival::Flawed(entry), true) => self.push(watch(&entry)),
            (Arrival::Flawed(entry), false) => {
                self.edit(&entry);
                self.session.tell_of_reading(&[], &entry.warnings);
            }
            (Arrival::Pack(index), true) => {
                match self.session.library.packs()[index].puzzles[0].entry() {
                    Some(first) if !first.puzzle.rules().is_drawn() => self.push(watch(&first)),
                    _ => self.open_page(Page::Pack(index)),
                }
            }
            (Arrival::Pack(index), false) => self.open_page(Page::Pack(index)),
            (Arrival::Restored(notice), _) => {
                self.home = Layer::new(screens::home(&self.session));
                self.session.tell(notice);
            }
            (_, true) => self.deliver(PlayMessage::Watch.into()),
            (Arrival::Ambiguous(caveat), false) => self.push(screens::several_solutions(caveat)),
            (_, false) => {}
        }
    }

    /// Goes where the platform's answer leads, if it was still wanted.
    pub(super) fn end_wait(&mut self, arrival: Option<Arrival>) {
        if let Some(arrival) = arrival {
            self.show_wait(false);
            self.arrive(arrival);
        }
    }

    /// A puzzle that is unfinished is gone back to, not begun again.
    fn play(&mut self, entry: Entry) {
        let sitting = self.session.games.sitting();
        if self.session.return_or_bring(entry) {
            if self.session.games.sitting() == sitting && self.session.round().has_progress() {
                let text = say!("notice-already-playing-how");
                self.session
                    .tell(Notice::info(say!("notice-already-playing"), text));
            }
            self.arrive(Arrival::Playing);
        }
    }

    /// Opens the editor on a puzzle from elsewhere.
    fn edit(&mut self, entry: &Entry) {
        let editor = Editor::on(entry, &mut self.session);
        self.push(Box::new(editor));
    }

    /// Only the page's own address can say that it is embedded in another.
    pub(super) fn follow_link(&mut self, fragment: &str, is_address: bool) {
        let link: Link = match fragment.parse() {
            Ok(link) => link,
            Err(cause) => {
                let text = say!("notice-link-broken-your-game", cause);
                return self
                    .session
                    .tell(Notice::trouble(say!("notice-link-does-not-work"), text));
            }
        };
        self.over.clear();
        self.session.dismiss_notice();
        // No solver can be watched on rules that are only drawn.
        let Some(mut moment) = link.moment.filter(|_| !link.puzzle.rules().is_drawn()) else {
            // Reloading the page must lead back to the game, not restart it.
            match Daily::in_link(fragment).filter(|it| it.day <= self.session.time.today) {
                Some(daily) => self.session.deal_daily(daily),
                None => _ = self.session.return_or_bring(link.entry()),
            }
            return self.follow_round();
        };
        moment.is_embedded &= is_address;
        self.push(Box::new(Watch::leading_to(link.entry()).at(moment)));
        if moment.race {
            self.session.mark_watched(&link.puzzle);
            self.push(Box::new(Race::at(&link.puzzle, moment)));
        }
    }
}
