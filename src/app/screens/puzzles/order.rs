//! Choosing the kind, the size and the level of a puzzle to deal.

use sudoku_lab::generate::Variant;
use sudoku_lab::logic::Level;
use sudoku_lab::puzzle::Size;

use super::samples::{sample, variants};
use crate::game::Kind;
use crate::input::{Action, Intent, OrderMessage};
use crate::screens::names::{level_title, what_it_takes};
use crate::session::Session;
use crate::ui::prelude::*;
use crate::wording::{level_word, paragraph, words};

/// The most for the side of a kind's picture, and the least for its place.
const SAMPLE: f32 = 84.0;
const KIND_WIDTH: f32 = 76.0;

type Send = fn(OrderMessage) -> Action;

#[derive(Clone, Copy, Debug)]
pub struct Order {
    /// One that the kind has.
    pub level: Level,
    size: Size,
    pub(super) variant: Variant,
    /// Choosing a kind adds it to those chosen, and does not replace them.
    pub(super) mixes: bool,
}

impl Order {
    pub fn new(kind: Kind, level: Level) -> Self {
        let variant = kind.variant.unwrap_or_default();
        Self {
            level: kind.nearest(level).unwrap_or(level),
            size: kind.size,
            variant,
            mixes: variant.kinds().count() > 1,
        }
    }

    pub(super) fn usual(session: &Session) -> Self {
        Self::new(session.usual_kind(), session.usual_level())
    }

    pub fn kind(&self) -> Kind {
        Kind::new(self.size, self.variant)
    }

    pub fn update(&mut self, message: OrderMessage) {
        match message {
            OrderMessage::Variant(variant) => self.choose(self.after_choosing(variant)),
            OrderMessage::Size(size) => {
                self.size = self
                    .variant
                    .sizes()
                    .find(|&it| it == size)
                    .unwrap_or(self.size)
            }
            OrderMessage::Level(level) => self.level = level,
            OrderMessage::ToggleMixing => self.mixes = !self.mixes,
            OrderMessage::ToggleFog => self.choose(self.variant.with_fog(!self.variant.has_fog())),
        }
        self.level = self.kind().nearest(self.level).unwrap_or(self.level);
    }

    /// The mix that choosing `variant` leads to.
    fn after_choosing(&self, variant: Variant) -> Variant {
        let mix = match variant.kinds().next().filter(|_| self.mixes) {
            Some(kind) if self.variant.has(kind) => self.variant.without(kind),
            Some(kind) => self.variant.with(kind),
            None => variant,
        };
        mix.with_fog(self.variant.has_fog() && mix.kinds().next().is_some())
    }

    fn choose(&mut self, variant: Variant) {
        let wanted = if variant == Variant::CLASSIC {
            Size::CLASSIC
        } else {
            self.size
        };
        let nearest = |size: &Size| (*size != wanted, size.get().abs_diff(Size::CLASSIC.get()));
        if let Some(size) = variant.sizes().min_by_key(nearest) {
            (self.variant, self.size) = (variant, size);
        }
    }

    /// Every kind, size and level.
    pub fn view<'a>(&self, send: Send) -> View<'a> {
        let kinds = each(variants().map(|it| self.kind_tile(it, send)));
        let kinds = grid(kinds.len().div_ceil(2), kinds)
            .each_at_least(KIND_WIDTH)
            .gap(Space::Hair);
        let size = |size: Size| {
            Choice::new(
                size.to_string(),
                send(OrderMessage::Size(size)),
                size == self.size,
            )
        };
        let takes = (self.kind() == Kind::default()).then(|| what_it_takes(self.level));
        let named =
            |name, choices: View<'a>| column![caption(name).bold(), choices].gap(Space::Tight);
        let mixing = switch(
            say!("new-game-mix-several-rules"),
            "",
            send(OrderMessage::ToggleMixing),
            self.mixes,
        );
        let fog = switch(
            say!("fog-name"),
            "",
            send(OrderMessage::ToggleFog),
            self.variant.has_fog(),
        );
        // Its place is kept, so that choosing a kind moves nothing.
        let fog = if self.variant == Variant::CLASSIC {
            row![].high(CONTROL).view()
        } else {
            fog
        };
        let order = column![
            kinds,
            even(vec![mixing, fog])
                .each_at_least(220.0)
                .gap(Space::Wide),
            named(
                say!("new-game-size"),
                segments(self.variant.sizes().map(size))
            ),
            named(say!("new-game-level"), self.levels(send)),
            // Last, as its length changes, and no control should move.
            text(statement(self.variant)),
            takes.map(|it| caption(format!("{} · {it}", level_title(self.level)))),
        ];
        order.gap(Space::Medium).view()
    }

    pub(super) fn levels<'a>(&self, send: Send) -> View<'a> {
        let level = |&level| {
            Choice::new(
                level_title(level),
                send(OrderMessage::Level(level)),
                level == self.level,
            )
        };
        segments(self.kind().levels().iter().map(level))
    }

    /// For classic, or for one kind.
    pub(super) fn kind_tile<'a>(&self, variant: Variant, send: Send) -> View<'a> {
        let chosen = (variant.kinds().next())
            .map_or(self.variant == Variant::CLASSIC, |it| self.variant.has(it));
        let name = |size| label(words(&variant.title())).size(size).bold().centred();
        let name = first_fit(name(Type::Caption), name(Type::Fine).lines(2));
        let picture = sample(variant).at_most_wide(SAMPLE);
        let face = column![column![picture].pad(Space::Tight, Space::None), name].gap(Space::Tight);
        let mut face = face.pad(Space::Hair, Space::Small);
        if chosen {
            face = face
                .fill(Paint::Wash(Hue::Blue), RADIUS)
                .border(Paint::Ink(Hue::Blue), 1.5);
        }
        let spoken = say!(
            "new-game-kind",
            kind = variant.title(),
            rule = statement(variant),
            chosen
        );
        // A mix that fits no size is not offered.
        let fits = self.after_choosing(variant).sizes().next().is_some();
        face.press(
            Press::new(send(OrderMessage::Variant(variant)))
                .named(spoken)
                .on(chosen)
                .enabled(fits),
        )
    }

    pub(super) fn button<'a>(&self) -> Button<'a> {
        let name = say!(
            "new-game-play",
            kind = self.kind().title(),
            level = level_word(self.level)
        );
        Button::new(name, Intent::Confirm).main()
    }

    pub(super) fn deal(&self, session: &mut Session) {
        session.deal(self.kind(), self.level);
    }
}

/// The rule of each kind in the mix.
fn statement(variant: Variant) -> String {
    match variant {
        Variant::CLASSIC => say!("new-game-classic-rule").to_owned(),
        _ => {
            let fog = variant
                .has_fog()
                .then(|| say!("fog-statement", is_usual = true));
            paragraph(&Vec::from_iter(
                variant
                    .kinds()
                    .map(|kind| words(&kind.statement()))
                    .chain(fog),
            ))
        }
    }
}
