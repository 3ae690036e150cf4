//! The four frames that screens are made in: a page, a board with its panel, a sheet, and the
//! whole window. They alone know where things go in each form of window.

use super::parts::{Button, remarks};
use super::{
    CARD_RADIUS, CONTROL, Form, Icon, Part, Parts, Rect, Space, Type, Ui, View, Words, caption,
    each, first_fit, heading, label, places, scroll,
};
use crate::input::{Intent, Place};
use crate::session::{Mood, Notice};

const PAGE_WIDTH: f32 = 1040.0;
/// The least and the most for the panel beside a board.
const PANEL_WIDTH: [f32; 2] = [304.0, 380.0];
/// The most for a column under a board that is narrower still.
const PHONE_WIDTH: f32 = 414.0;
/// Beside and over a board, for its row and column numbers.
const NUMBERS: f32 = 12.0;
/// The height that a message of failure can claim.
const URGENT: f32 = 120.0;
/// How far a sheet rises as it opens.
const RISE: f32 = 16.0;

enum Shape<'a> {
    Page,
    Stage(View<'a>),
    /// With its width, and whether it takes all the height that there is.
    Sheet(f32, bool),
    Whole,
}

/// What a screen shows.
pub struct Frame<'a> {
    shape: Shape<'a>,
    pub title: Words<'a>,
    subtitle: Option<Words<'a>>,
    has_header: bool,
    has_back: bool,
    tools: Vec<View<'a>>,
    status: Option<View<'a>>,
    body: Option<View<'a>>,
    steady: Option<View<'a>>,
    pub news: Option<Notice>,
    pub remarks: Vec<Notice>,
    foot: Option<View<'a>>,
    overlay: Option<View<'a>>,
}

/// What the shell adds to a screen.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub place: Place,
    /// It is the place's own page, and not one that was opened from there.
    pub is_root: bool,
    pub notice: Option<&'a Notice>,
    /// How far a sheet has opened, from 0 to 1.
    pub opened: f32,
}

impl<'a> Frame<'a> {
    fn new(shape: Shape<'a>, title: impl Into<Words<'a>>) -> Self {
        Self {
            shape,
            title: title.into(),
            subtitle: None,
            has_header: true,
            has_back: true,
            tools: Vec::new(),
            status: None,
            body: None,
            steady: None,
            news: None,
            remarks: Vec::new(),
            foot: None,
            overlay: None,
        }
    }

    /// With the rail or the tabs.
    pub fn page(title: impl Into<Words<'a>>) -> Self {
        Self::new(Shape::Page, title)
    }

    /// The board is as large as it can be, and all else is in a panel beside it or under it.
    pub fn stage(title: impl Into<Words<'a>>, board: impl Part<'a>) -> Self {
        Self::new(Shape::Stage(board.view()), title)
    }

    /// A card over the screen beneath, as tall as its content.
    pub fn sheet(title: impl Into<Words<'a>>, width: f32) -> Self {
        Self::new(Shape::Sheet(width, false), title)
    }

    /// The same, for content that keeps changing its height.
    pub fn tall_sheet(title: impl Into<Words<'a>>, width: f32) -> Self {
        Self::new(Shape::Sheet(width, true), title)
    }

    /// With no way to the places, and narrow margins.
    pub fn whole(title: impl Into<Words<'a>>) -> Self {
        Self::new(Shape::Whole, title)
    }

    pub fn subtitle(self, subtitle: impl Into<Words<'a>>) -> Self {
        Self {
            subtitle: Some(subtitle.into()).filter(|it| !it.is_empty()),
            ..self
        }
    }

    pub fn header(self, has_header: bool) -> Self {
        Self { has_header, ..self }
    }

    pub fn back(self, has_back: bool) -> Self {
        Self { has_back, ..self }
    }

    /// Adds to the right of the header.
    pub fn tools(mut self, tools: impl Parts<'a>) -> Self {
        tools.add_to(&mut self.tools);
        self
    }

    /// A line under the header.
    pub fn status(self, status: impl Part<'a>) -> Self {
        Self {
            status: Some(status.view()),
            ..self
        }
    }

    pub fn body(self, body: impl Part<'a>) -> Self {
        Self {
            body: Some(body.view()),
            ..self
        }
    }

    /// A body that scrolls if it must.
    pub fn scrolling(self, body: impl Part<'a>) -> Self {
        self.body(scroll(body))
    }

    /// The board leaves room for this, whatever the panel holds now, and so keeps its size.
    pub fn steady(self, panel: impl Part<'a>) -> Self {
        Self {
            steady: Some(panel.view()),
            ..self
        }
    }

    /// A message of the screen's own. One of the session's takes its place.
    pub fn news(self, news: Option<Notice>) -> Self {
        Self { news, ..self }
    }

    /// Words that stay, under any message.
    pub fn remarks(self, remarks: Vec<Notice>) -> Self {
        Self { remarks, ..self }
    }

    /// The main actions, which never scroll.
    pub fn foot(self, foot: impl Part<'a>) -> Self {
        Self {
            foot: Some(foot.view()),
            ..self
        }
    }

    /// Drawn over the whole window.
    pub fn overlay(self, overlay: Option<View<'a>>) -> Self {
        Self { overlay, ..self }
    }

    fn take_header(&mut self, form: Form, setting: Setting) -> Option<View<'a>> {
        let (title, tools) = (self.title.clone(), std::mem::take(&mut self.tools));
        let back = Button::glyph(Icon::Left, say!("control-back"), Intent::Back);
        let (before, after, is_large) = match self.shape {
            Shape::Sheet(..) => (
                None,
                vec![Button::glyph(
                    Icon::Close,
                    say!("control-close"),
                    Intent::Back,
                )],
                false,
            ),
            Shape::Page if setting.is_root => (
                None,
                places::shortcuts(form, setting.place),
                form != Form::Low,
            ),
            Shape::Stage(_) | Shape::Whole if setting.is_root => {
                (places::way_out(form), Vec::new(), form == Form::Wide)
            }
            Shape::Page => (Some(back), Vec::new(), form == Form::Wide),
            Shape::Stage(_) | Shape::Whole => (Some(back), Vec::new(), false),
        };
        let is_roomy = form == Form::Wide || matches!(self.shape, Shape::Sheet(..));
        let (lines, small) = (if is_roomy { 3 } else { 1 }, heading(title.clone()));
        let title = match is_large {
            true => first_fit(label(title).size(Type::Title).bold(), small.lines(lines)),
            false if is_roomy => small.lines(lines).view(),
            false => first_fit(small.lines(1), label(title).bold()),
        };
        let subtitle = self.subtitle.clone().map(|it| caption(it).lines(lines));
        let words = column![title, subtitle].gap(Space::None).grow();
        let tools = each(tools.into_iter().map(Part::unshrinking));
        let header = row![before.filter(|_| self.has_back), words, tools, after].gap(Space::Tight);
        self.has_header.then(|| header.at_least(CONTROL + 4.0))
    }
}

impl Ui<'_> {
    pub fn frame(&mut self, mut frame: Frame, setting: Setting) {
        let (form, mut area) = (self.viewport.form(), self.viewport.bounds);
        let has_places = match frame.shape {
            Shape::Page => true,
            Shape::Stage(_) => form == Form::Wide && frame.has_back,
            Shape::Sheet(..) | Shape::Whole => false,
        };
        let bar = has_places.then(|| places::cut_bar(&mut area, form));
        self.entitle(&frame.title);
        let header = frame.take_header(form, setting);
        let news = setting.notice.or(frame.news.as_ref());
        let mut parts = Parted {
            header,
            status: frame.status,
            body: frame.body,
            news,
            is_urgent: form == Form::Wide
                && news.is_some_and(|it| {
                    it.mood == Mood::Bad && (it.lasting || setting.notice.is_some())
                }),
            remarks: &frame.remarks,
            foot: frame.foot,
            gap: if form == Form::Wide {
                Space::Medium
            } else {
                Space::Tight
            },
        };
        match frame.shape {
            Shape::Page => {
                let area = if form == Form::Wide {
                    area.pad(40.0, 20.0)
                } else {
                    area.pad(16.0, 6.0)
                };
                parts.gap = if form == Form::Wide {
                    Space::Large
                } else {
                    Space::Small
                };
                self.fill_in(area.narrowed(PAGE_WIDTH), parts);
            }
            Shape::Whole if form == Form::Wide => self.fill_in(area.pad(20.0, 14.0), parts),
            Shape::Whole => self.fill_in(area.pad(NUMBERS, 8.0), parts),
            Shape::Stage(board) if form == Form::Upright => {
                self.upright_stage(area, &board, frame.steady, parts)
            }
            Shape::Stage(board) => self.sideways_stage(area, &board, parts),
            Shape::Sheet(width, is_tall) => self.sheet(width, is_tall, setting.opened, parts),
        }
        if let Some(bar) = bar {
            self.places(bar, setting.place);
        }
        if let Some(overlay) = &frame.overlay {
            self.show(self.viewport.bounds, overlay);
        }
    }

    /// All but the header, from top to bottom.
    fn panel<'a>(&self, parts: Parted<'a>, width: f32) -> View<'a> {
        let slot = remarks(self, parts.news, parts.remarks, width);
        let natural = self.height_of(&slot, width).natural;
        let slot = match parts.body.as_ref().is_some_and(|it| it.grow > 0.0) {
            true => (parts.news.is_some() || !parts.remarks.is_empty()).then_some(slot),
            // The keys make way for a failure, but not for the news of an ordinary move.
            false if parts.is_urgent => Some(
                slot.high_between(URGENT.min(natural), natural)
                    .at_least(CONTROL)
                    .grow(),
            ),
            false => Some(slot.at_least(CONTROL).grow()),
        };
        column![parts.status, parts.body, slot, parts.foot]
            .gap(parts.gap)
            .view()
    }

    /// The header comes last, so that Tab starts with the content.
    fn fill_in(&mut self, mut area: Rect, mut parts: Parted) {
        let header = parts
            .header
            .take()
            .map(|it| (self.cut_for(&mut area, &it, parts.gap), it));
        self.show(area, &self.panel(parts, area.w));
        header.inspect(|(rect, view)| self.show(*rect, view));
    }

    fn cut_for(&self, area: &mut Rect, view: &View, gap: Space) -> Rect {
        area.cut_top(self.height_of(view, area.w).natural, gap.points())
    }

    fn sideways_stage(&mut self, area: Rect, board: &View, parts: Parted) {
        // A low window's panel is a phone's, and needs that width.
        let (margin, narrowest, height) = match self.viewport.form() {
            Form::Wide => (24.0, PANEL_WIDTH[0], 600.0),
            _ => (NUMBERS + 2.0, 336.0, 480.0),
        };
        let (area, widest) = (area.inset(margin), PANEL_WIDTH[1]);
        let side = area.h.min(area.w - narrowest - margin);
        let mut area = area.centred(
            area.w.min(side + margin + widest),
            side.max(area.h.min(height)),
        );
        self.show(area.cut_left(side, margin).centred(side, side), board);
        // A low window needs the margins' height too.
        self.fill_in(
            if self.viewport.form() == Form::Low {
                area.pad(0.0, -8.0)
            } else {
                area
            },
            parts,
        );
    }

    fn upright_stage(&mut self, area: Rect, board: &View, steady: Option<View>, mut parts: Parted) {
        let (mut area, gap) = (
            Rect {
                y: area.y + 4.0,
                h: area.h - 12.0,
                ..area.pad(NUMBERS, 0.0)
            },
            parts.gap,
        );
        let over = each([parts.header.take(), parts.status.take()]);
        let over = column![over].gap(Space::None).view();
        let has_slot = parts.body.as_ref().is_none_or(|it| it.grow == 0.0);
        let side_at = |width: f32| {
            let least = |view: &Option<View>| {
                view.as_ref()
                    .map_or(0.0, |it| self.height_of(it, width).least + gap.points())
            };
            let slot = if has_slot {
                CONTROL + gap.points()
            } else {
                0.0
            };
            // A message takes its room from the panel, and never from the board.
            let under = match steady {
                Some(_) => least(&steady),
                None => least(&parts.body) + least(&parts.foot) + slot,
            };
            width.min(area.h - self.height_of(&over, width).natural - NUMBERS - under - 4.0)
        };
        // The panel is as narrow as the board, and its words may then take more lines.
        let side = side_at(area.w.min(side_at(area.w).max(PHONE_WIDTH)));
        area = area.narrowed(side.max(PHONE_WIDTH));
        let header = self.cut_for(&mut area, &over, Space::Medium);
        self.show(
            area.cut_top(side, Space::Small.points()).narrowed(side),
            board,
        );
        self.fill_in(area, parts);
        self.show(header, &over);
    }

    fn sheet(&mut self, width: f32, is_tall: bool, opened: f32, mut parts: Parted) {
        let (bounds, form) = (self.viewport.bounds, self.viewport.form());
        let scrim = self.theme.scrim;
        self.fill(
            bounds,
            0.0,
            scrim.faded(opened * f32::from(scrim.0[3]) / 255.0),
        );
        let (padding, room) = match form {
            Form::Wide => (24.0, bounds.inset(24.0).narrowed(width)),
            Form::Low => (16.0, bounds.inset(6.0).narrowed(width)),
            Form::Upright => (
                16.0,
                Rect {
                    y: CONTROL,
                    h: bounds.h - CONTROL,
                    ..bounds.narrowed(width.max(PHONE_WIDTH + 16.0))
                },
            ),
        };
        parts.gap = Space::Medium;
        let (header, inner) = (parts.header.take(), room.w - 2.0 * padding);
        let panel = self.panel(parts, inner);
        let natural = |view| self.height_of(view, inner).natural;
        let wanted = header.as_ref().map_or(0.0, natural) + natural(&panel) + 2.0 * padding - 4.0;
        let height = if is_tall {
            room.h.min(620.0)
        } else {
            wanted.min(room.h)
        };
        let card = match form {
            Form::Upright if !is_tall => Rect {
                y: room.bottom() - height,
                h: height,
                ..room
            },
            Form::Upright => room,
            _ => room.centred(room.w, height),
        };
        self.scene.dialog = Some(card);
        let first = self.scene.shapes.len();
        // On a phone it stands on the window's edge, and its lower corners are out of sight.
        let below = if form == Form::Upright {
            CARD_RADIUS
        } else {
            0.0
        };
        self.fill(
            Rect {
                h: card.h + below,
                ..card
            },
            CARD_RADIUS,
            self.theme.card,
        );
        let mut area = Rect {
            y: card.y + padding - 8.0,
            h: card.h - 2.0 * padding + 8.0,
            ..card.pad(padding, 0.0)
        };
        let header = header.map(|it| (self.cut_for(&mut area, &it, Space::Tight), it));
        self.show(area, &panel);
        header.inspect(|(rect, view)| self.show(*rect, view));
        // Only the picture moves: the controls are in their places from the start.
        self.scene
            .lower(first, self.viewport.snap(RISE * (1.0 - opened).powi(2)));
    }
}

struct Parted<'a> {
    header: Option<View<'a>>,
    status: Option<View<'a>>,
    body: Option<View<'a>>,
    news: Option<&'a Notice>,
    is_urgent: bool,
    remarks: &'a [Notice],
    foot: Option<View<'a>>,
    gap: Space,
}
