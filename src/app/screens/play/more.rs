//! The sheet that holds all other tools, and the rows of those that are at hand.

use sudoku_lab::puzzle::{Rule, Size};

use super::tips;
use crate::game::{HandTool, Notes, Round, Switch};
use crate::input::{Action, BenchMessage, Command, Intent, Mode, Move, Page, PlayMessage, Scope};
use crate::screens::{Plain, menu_group, shared};
use crate::session::Session;
use crate::ui::board::is_crowded;
use crate::ui::prelude::*;

struct Tool {
    icon: Icon,
    name: &'static str,
    action: Action,
    is_on: bool,
    is_enabled: bool,
}

impl Tool {
    fn new(icon: Icon, name: &'static str, action: impl Into<Action>, is_enabled: bool) -> Self {
        Self {
            icon,
            name,
            action: action.into(),
            is_on: false,
            is_enabled,
        }
    }

    fn of_mode(icon: Icon, name: &'static str, own: Mode, mode: Mode, round: &Round) -> Self {
        Self {
            is_on: own == mode,
            ..Self::new(icon, name, PlayMessage::ToggleMode(own), can_move(round))
        }
    }

    fn of(tool: HandTool, mode: Mode, round: &Round) -> Self {
        let makes = |icon, name, change, can| {
            Self::new(
                icon,
                name,
                PlayMessage::Move(change),
                can && can_move(round),
            )
        };
        match tool {
            HandTool::Centre => Self::of_mode(
                Icon::Centre,
                say!("play-centre-notes"),
                Mode::Notes(Notes::Centre),
                mode,
                round,
            ),
            HandTool::Colour => Self::of_mode(
                Icon::Palette,
                say!("play-colours"),
                Mode::Colour,
                mode,
                round,
            ),
            HandTool::Fill => makes(
                Icon::Candidates,
                say!("menu-fill-candidates"),
                Move::FillNotes,
                true,
            ),
            HandTool::Redo => Self::new(
                Icon::Redo,
                say!("play-redo"),
                PlayMessage::Redo,
                round.can_redo() && !round.paused,
            ),
            HandTool::Bookmark => makes(
                Icon::Bookmark,
                say!("menu-set-bookmark"),
                Move::SetBookmark,
                true,
            ),
            HandTool::Return => makes(
                Icon::BookmarkReturn,
                say!("menu-go-to-bookmark"),
                Move::ReturnToBookmark,
                round.has_bookmark(),
            ),
        }
    }

    fn entry<'a>(self) -> Item<'a> {
        Item::entry(self.icon, self.name, self.action)
            .on(self.is_on)
            .enabled(self.is_enabled)
    }
}

fn can_move(round: &Round) -> bool {
    !round.paused && !round.is_over()
}

fn zoom() -> Tool {
    Tool::new(
        Icon::Magnify,
        say!("control-magnify-the-board"),
        Command::Zoom,
        true,
    )
}

pub fn keep_at_hand(message: PlayMessage, session: &mut Session) {
    let used: &[HandTool] = match message {
        PlayMessage::Mode(mode) | PlayMessage::ToggleMode(mode) => match mode {
            Mode::Notes(Notes::Centre) => &[HandTool::Centre],
            Mode::Colour => &[HandTool::Colour],
            _ => &[],
        },
        PlayMessage::Move(Move::FillNotes) => &[HandTool::Fill],
        PlayMessage::Redo => &[HandTool::Redo],
        PlayMessage::Move(Move::SetBookmark) => &[HandTool::Bookmark, HandTool::Return],
        _ => &[],
    };
    let at_hand = &mut session.prefs.settings.at_hand;
    for tool in used {
        at_hand.extend((!at_hand.contains(tool)).then_some(tool));
    }
}

/// With their names where there is room for those.
fn tool_row<'a>(tools: Vec<Tool>, form: Form) -> Option<View<'a>> {
    let row = |make: fn(&Tool) -> Button<'a>| {
        let buttons = tools
            .iter()
            .map(|it| make(it).on(it.is_on).enabled(it.is_enabled).grow());
        row![each(buttons)].gap(Space::Tight)
    };
    let worded = match form {
        Form::Wide => row(|it| Button::tool(it.icon, it.name, it.action)),
        _ => row(|it| {
            Button::new(it.name, it.action)
                .icon(it.icon)
                .link(Hue::Grey)
        }),
    };
    (!tools.is_empty())
        .then(|| first_fit(worded, row(|it| Button::glyph(it.icon, it.name, it.action))))
}

/// The `usual` row, and then those of the tools that are at hand.
pub fn tool_rows<'a>(
    usual: Vec<Button<'a>>,
    mode: Mode,
    session: &Session,
    form: Form,
) -> Vec<View<'a>> {
    let round = session.round();
    let tools = session
        .prefs
        .settings
        .at_hand
        .iter()
        .map(|&it| Tool::of(it, mode, round));
    let needs_zoom = round.size() > Size::CLASSIC && is_crowded(round.rules(), form);
    let mut tools = Vec::from_iter(needs_zoom.then(zoom).into_iter().chain(tools));
    // In a small window another row would cost the board its size.
    let beside = if form != Form::Wide && tools.len() <= 2 {
        std::mem::take(&mut tools)
    } else {
        Vec::new()
    };
    let usual = match beside.is_empty() {
        true => vec![even(usual).gap(Space::Tight).grow()],
        false => each(usual.into_iter().map(|it| it.touchable().grow())),
    };
    let beside = beside.iter().map(|it| {
        Button::glyph(it.icon, it.name, it.action)
            .on(it.is_on)
            .enabled(it.is_enabled)
    });
    let first = row![usual, each(beside)].gap(Space::Tight).view();
    each([
        Some(first),
        tool_row(tools, form),
        bench(mode, session, form),
    ])
}

fn bench<'a>(mode: Mode, session: &Session, form: Form) -> Option<View<'a>> {
    let round = session.round();
    let tools = vec![
        Tool::of_mode(
            Icon::Strike,
            say!("bench-strike"),
            Mode::Strike,
            mode,
            round,
        ),
        Tool::of_mode(Icon::Tint, say!("bench-tint"), Mode::Tint, mode, round),
        Tool::of_mode(Icon::Spline, say!("bench-link"), Mode::Link, mode, round),
        Tool::of_mode(
            Icon::Filter,
            say!("bench-filter"),
            Mode::Filter,
            mode,
            round,
        ),
        Tool::new(
            Icon::Steps,
            say!("bench-steps"),
            PlayMessage::Steps,
            can_move(round),
        ),
    ];
    session
        .prefs
        .is_on(Switch::Bench)
        .then(|| tool_row(tools, form))?
}

pub fn menu(mode: Mode) -> Plain {
    Plain::menu(Scope::Play, move |session, form| {
        let round = session.round();
        let tint = round
            .rules()
            .stated()
            .iter()
            .any(|it| matches!(it, Rule::Cage(_)));
        let groups = column![
            tint.then(|| shared::setting(Switch::TintCages, session)),
            (!round.is_over())
                .then(|| menu_group(say!("play-more-marks"), marks(mode, session, form))),
            menu_group(say!("menu-this-game"), this_game(mode, session)),
            menu_group(say!("menu-share"), sharing()),
        ];
        Frame::sheet(say!("play-more"), 680.0).scrolling(groups.gap(Space::Medium))
    })
}

fn marks<'a>(mode: Mode, session: &Session, form: Form) -> Vec<Item<'a>> {
    let (round, settings) = (session.round(), &session.prefs.settings);
    let usual =
        [HandTool::Centre, HandTool::Colour, HandTool::Fill].map(|it| Tool::of(it, mode, round));
    let bench = Tool::new(
        Icon::Tools,
        say!("play-expert-tools"),
        PlayMessage::Bench(BenchMessage::Toggle),
        can_move(round),
    );
    let others = [
        Some(Tool::new(
            Icon::SelectAll,
            say!("bench-select-all"),
            PlayMessage::SelectAll,
            can_move(round),
        )),
        Some(Tool {
            is_on: settings.bench,
            ..bench
        }),
        Some(Tool::new(
            Icon::Steps,
            say!("steps-title"),
            PlayMessage::Steps,
            can_move(round),
        )),
        is_crowded(round.rules(), form).then(zoom),
        (settings.bench || !settings.at_hand.is_empty()).then(|| {
            Tool::new(
                Icon::Archive,
                say!("play-put-tools-away"),
                PlayMessage::PutToolsAway,
                true,
            )
        }),
    ];
    usual
        .into_iter()
        .chain(others.into_iter().flatten())
        .map(Tool::entry)
        .collect()
}

fn this_game<'a>(mode: Mode, session: &Session) -> Vec<Item<'a>> {
    let round = session.round();
    let goes_back = |icon, name, change| {
        Tool::new(
            icon,
            name,
            PlayMessage::Move(change),
            can_move(round) && round.can_undo(),
        )
    };
    let moves =
        [HandTool::Redo, HandTool::Bookmark, HandTool::Return].map(|it| Tool::of(it, mode, round));
    let moves = moves.into_iter().chain([
        goes_back(
            Icon::Rewind,
            say!("menu-before-my-first-mistake"),
            Move::UndoMistakes,
        ),
        goes_back(Icon::Restart, say!("menu-restart"), Move::Restart),
    ]);
    // Something else stands in that button's place.
    let lacks_watch = round.is_over() || round.formality().is_some() || !round.drafts().is_empty();
    let others = [
        Some(Item::entry(Icon::Rules, say!("menu-rules"), Page::Rules)),
        lacks_watch
            .then(|| Item::entry(Icon::Lab, say!("play-watch-it-solve"), PlayMessage::Watch)),
        tips::due(session)
            .map(|_| Item::entry(Icon::Close, say!("tip-dismiss"), PlayMessage::DismissTips)),
    ];
    moves
        .filter(|_| !round.is_over())
        .map(Tool::entry)
        .chain(others.into_iter().flatten())
        .collect()
}

fn sharing<'a>() -> Vec<Item<'a>> {
    vec![
        Item::entry(Icon::Share, say!("play-share-link"), PlayMessage::Share),
        Item::entry(Icon::Copy, say!("menu-copy-position"), Intent::Copy),
        Item::entry(Icon::Download, say!("menu-copy-or-save-as"), Intent::Export),
        Item::entry(Icon::Print, say!("menu-print"), Intent::Print),
        Item::entry(Icon::Edit, say!("setter-open"), PlayMessage::Edit),
    ]
}
