//! Entering the number or the digits of the rule that has just been drawn.

use sudoku_lab::puzzle::{Digit, Placement, RuleKind, Site, Takes};

use super::Editor;
use super::tool::{site_at, with_rule};
use crate::input::Tool;
use crate::session::{Notice, Session};

/// A quadruple's most digits.
const CORNER: usize = 4;

impl Editor {
    pub(super) fn takes_figures(&self) -> bool {
        matches!(self.tool.takes(), Takes::Number | Takes::OptionalNumber)
    }

    /// The rule that keys write on, with what it has so far.
    fn target(&self) -> Option<(RuleKind, Site)> {
        let (rules, kind) = (self.sketch.puzzle.rules(), self.tool.kind()?);
        let at_cursor = self.tool.site(&[self.sketch.cursor], rules.size());
        let site = match self.tool.takes() {
            _ if self.tool == Tool::CAGE => return Some((kind, site_at(rules, kind, &at_cursor)?)),
            Takes::Digits => at_cursor,
            _ => self.stroke.aim.clone()?,
        };
        Some((kind, site_at(rules, kind, &site).unwrap_or(site)))
    }

    /// A corner takes a digit again, until it is full. A cell loses one that it has.
    pub(super) fn list(&mut self, digit: Digit, session: &mut Session) {
        let Some((kind, mut site)) = self.target() else {
            return;
        };
        match site.digits.iter().position(|&it| it == digit) {
            _ if digit > self.sketch.puzzle.size().last_digit() => return,
            _ if kind.placement() == Placement::Corner && site.digits.len() == CORNER => {
                site.digits = vec![digit]
            }
            Some(at) if kind.placement() == Placement::Cell => _ = site.digits.remove(at),
            _ => site.digits.push(digit),
        }
        self.change_rules(session, |rules| with_rule(rules, kind, site));
    }

    pub(super) fn drop_figure(&mut self, began: Option<usize>, session: &mut Session) {
        if let Some((kind, site)) = self.target() {
            let (had_one, rest) = (site.value.is_some(), site.value.map(|it| it / 10));
            self.set_number(
                kind,
                site.with_value(rest.filter(|&it| it > 0)),
                began,
                session,
            );
            self.stroke.sum_began.take_if(|_| !had_one);
        }
    }

    pub(super) fn add_figure(&mut self, figure: u8, began: Option<usize>, session: &mut Session) {
        self.finish_stroke(session);
        let (Some((kind, site)), size) = (self.target(), self.sketch.puzzle.size()) else {
            return session.tell(Notice::info("", say!("editor-draw-it-first")));
        };
        let most = match kind.placement() {
            Placement::Slant => size.area(),
            Placement::Edge | Placement::Path => size.get(),
            _ => size.digits().sum() as usize,
        } as u16;
        // After as many figures as it can have, the next begins another.
        let begun = site
            .value
            .filter(|it| began.is_some() && it.checked_ilog10() < most.checked_ilog10());
        let number = begun.unwrap_or(0) * 10 + u16::from(figure);
        if number > most {
            self.stroke.sum_began = began;
            let text = say!("editor-sum-too-large", most);
            return session.tell(Notice::trouble(say!("editor-not-on-this-board"), text));
        }
        let number = Some(number).filter(|&it| it > 0 || kind == RuleKind::SANDWICH);
        self.set_number(kind, site.with_value(number), began, session);
    }

    /// All the figures of a number are one move.
    fn set_number(
        &mut self,
        kind: RuleKind,
        site: Site,
        began: Option<usize>,
        session: &mut Session,
    ) {
        let (began, aim) = (
            began.unwrap_or(self.draft.moves_made()),
            self.stroke.aim.take(),
        );
        self.change_rules(session, |rules| with_rule(rules, kind, site));
        self.draft.take_back_to(began);
        self.record(session);
        (self.stroke.sum_began, self.stroke.aim) = (Some(began), aim);
    }
}
