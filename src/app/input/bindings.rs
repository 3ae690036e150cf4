//! The one table of actions and their keys. It also feeds Help, Find and the tooltips.

use sudoku_lab::message;
use sudoku_lab::search::{Answer, Strategy, View};
use sudoku_lab::text::Message;

use super::table::Trigger;
use super::*;
use crate::game::{Direction, Notes, Panel, Solver, Switch};

const fn bind(chords: &'static [Chord], action: Action, help: Message) -> Binding {
    let trigger = Trigger::Chords(chords, action);
    Binding { trigger, help }
}

const fn key(character: char) -> Chord {
    Chord::of(Key::Char(character))
}

const fn ctrl(character: char) -> Chord {
    key(character).with_ctrl()
}

const fn shift(character: char) -> Chord {
    key(character).with_shift()
}

#[rustfmt::skip]
mod short {
    use super::*;

    pub const fn open(page: Page) -> Action { Action::Command(Command::Open(page)) }
    pub const fn visit(place: Place) -> Action { Action::Command(Command::Visit(place)) }
    pub const fn toggle(switch: Switch) -> Action { Action::Command(Command::Toggle(switch)) }
    pub const fn mode(mode: Mode) -> Action { Action::Play(PlayMessage::Mode(mode)) }
    pub const fn make(change: Move) -> Action { Action::Play(PlayMessage::Move(change)) }
    pub const fn bench(message: BenchMessage) -> Action { Action::Play(PlayMessage::Bench(message)) }
    pub const fn review(playback: Playback) -> Action { Action::Review(ReviewMessage::Playback(playback)) }
    pub const fn watch(playback: Playback) -> Action { Action::Solver(SolverMessage::Playback(playback)) }
    pub const fn search(strategy: Strategy) -> Action { Action::Solver(SolverMessage::Use(Solver::Search(strategy))) }
    pub const fn panels(message: PanelsMessage) -> Action { Action::Solver(SolverMessage::Panels(message)) }
    pub const fn frame(framing: Framing) -> Action { Action::Solver(SolverMessage::Frame(None, framing)) }
    pub const fn edit(key: EditorKey) -> Action { Action::Editor(EditorMessage::Key(key)) }
}
use short::*;

const ANY: Chord = key('*');
const SPACE: Chord = Chord::of(Key::Space);
const BACKSPACE: Chord = Chord::of(Key::Backspace);
const DELETE: Chord = Chord::of(Key::Delete);
const HOME: Chord = Chord::of(Key::Home);
const END: Chord = Chord::of(Key::End);
const LEFT: Chord = Chord::of(Key::Arrow(Direction::Left));
const RIGHT: Chord = Chord::of(Key::Arrow(Direction::Right));
const UP: Chord = Chord::of(Key::Arrow(Direction::Up));
const DOWN: Chord = Chord::of(Key::Arrow(Direction::Down));
const UNDO: &[Chord] = &[ctrl('z')];
const REDO: &[Chord] = &[ctrl('y'), ctrl('z').with_shift()];
/// A browser keeps it.
const NEW_GAME: &[Chord] = if cfg!(target_arch = "wasm32") {
    &[]
} else {
    &[ctrl('n')]
};
const HINT: &[Chord] = &[key('e'), key('j')];

/// An earlier section's keys win over a later one's.
#[rustfmt::skip]
pub const SECTIONS: &[Section] = &[
    Section { title: message!("keys-on-a-board"), scopes: &[Scope::Play, Scope::Editor, Scope::Check, Scope::Lesson], bindings: &[
        Binding { trigger: Trigger::Arrows(ANY, |way| Touch::Move(way).into()), help: message!("keys-select-a-cell") },
        Binding { trigger: Trigger::Digits(ANY, |it| Touch::Digit(it).into()), help: message!("keys-enter-digit-g-on") },
        bind(&[shift('z')], Action::Command(Command::Zoom), message!("keys-magnify-board-use-wheel")),
    ] },
    Section { title: message!("keys-playing"), scopes: &[Scope::Play], bindings: &[
        bind(UNDO, Action::Play(PlayMessage::Undo), message!("keys-undo")),
        bind(REDO, Action::Play(PlayMessage::Redo), message!("keys-redo")),
        bind(&[BACKSPACE, DELETE, key('0')], make(Move::Erase), message!("keys-erase")),
        bind(HINT, Action::Play(PlayMessage::Hint), message!("keys-hint")),
        bind(&[key('h')], make(Move::Reveal), message!("keys-reveal-a-cell")),
        bind(&[SPACE], Action::Play(PlayMessage::Watch), message!("keys-watch-it-solve")),
        bind(&[key('p')], Action::Play(PlayMessage::Pause), message!("keys-pause")),
        bind(&[key('.')], make(Move::Finish), message!("keys-finish")),
        bind(&[shift('r')], make(Move::Restart), message!("keys-restart")),
        bind(&[key('b'), key('u')], make(Move::SetBookmark), message!("keys-bookmark-this-position")),
        bind(&[shift('b'), shift('u')], make(Move::ReturnToBookmark), message!("keys-return-to-the-bookmark")),
        bind(&[key('g'), key('y')], make(Move::UndoMistakes), message!("keys-go-back-before-my")),
        bind(&[key('w')], open(Page::Rules), message!("keys-rules-puzzle")),
        bind(&[shift('s')], Action::Play(PlayMessage::Share), message!("keys-share")),
        bind(&[shift('e'), shift('q')], Action::Command(Command::Review(None)), message!("review-keys-open")),
        bind(&[ctrl('s')], Action::Intent(Intent::Export), message!("keys-copy-save-any-format")),
        bind(&[], Action::Play(PlayMessage::Edit), message!("setter-open")),
    ] },
    Section { title: message!("keys-notes-and-colours"), scopes: &[Scope::Play], bindings: &[
        bind(&[key('z')], mode(Mode::Digit), message!("keys-digit-mode")),
        bind(&[key('x')], mode(Mode::Notes(Notes::Corner)), message!("keys-corner-notes")),
        bind(&[key('c'), key('q')], mode(Mode::Notes(Notes::Centre)), message!("keys-centre-notes")),
        bind(&[key('v')], mode(Mode::Colour), message!("keys-colours")),
        Binding { trigger: Trigger::Digits(ANY.with_shift(), |it| Touch::Note(Notes::Corner, it).into()), help: message!("keys-corner-note-any-mode") },
        Binding { trigger: Trigger::Digits(ANY.with_ctrl(), |it| Touch::Note(Notes::Centre, it).into()), help: message!("keys-centre-note-any-mode") },
        Binding { trigger: Trigger::Arrows(ANY.with_shift(), |way| Touch::Extend(way).into()), help: message!("keys-select-several-cells-drag") },
        Binding { trigger: Trigger::Arrows(ANY.with_ctrl(), |way| Touch::Extend(way).into()), help: message!("keys-same-ctrl-click") },
        bind(&[ctrl('a')], Action::Play(PlayMessage::SelectAll), message!("bench-select-all")),
        bind(&[key('=')], Action::Touch(Touch::SelectLike(None)), message!("bench-keys-select-like")),
        bind(&[key('f'), key('r')], make(Move::FillNotes), message!("keys-fill-in-all-candidates")),
        bind(&[key('i')], toggle(Switch::DigitFirst), message!("keys-digit-first-pick-then")),
    ] },
    Section { title: message!("bench-tools"), scopes: &[Scope::Play], bindings: &[
        bind(&[shift('t')], bench(BenchMessage::Toggle), message!("bench-keys-tools")),
        bind(&[shift('x')], mode(Mode::Strike), message!("bench-keys-strike")),
        bind(&[shift('v')], mode(Mode::Tint), message!("bench-keys-tint")),
        bind(&[shift('l')], mode(Mode::Link), message!("bench-keys-link")),
        bind(&[shift('k')], bench(BenchMessage::CheckChain), message!("bench-keys-check")),
        bind(&[shift('i')], mode(Mode::Filter), message!("bench-keys-filter")),
        bind(&[shift('p')], bench(BenchMessage::FilterPairs), message!("bench-keys-pairs")),
        bind(&[shift('h')], bench(BenchMessage::Shade), message!("bench-keys-shade")),
        bind(&[shift('j')], Action::Play(PlayMessage::Steps), message!("steps-title")),
    ] },
    Section { title: message!("menu-go-to"), scopes: &[Scope::Play, Scope::Place], bindings: &[
        bind(&[], visit(Place::Play), message!("place-play")),
        bind(&[key('n'), shift('d'), shift('w')], visit(Place::Puzzles), message!("keys-puzzles")),
        bind(&[], visit(Place::Learn), message!("place-learn")),
        bind(&[], visit(Place::Lab), message!("place-lab")),
        bind(&[], visit(Place::Make), message!("place-make")),
        bind(&[], visit(Place::You), message!("place-you")),
        bind(&[key('d')], Action::Command(Command::TodaysMedium), message!("keys-daily-puzzle")),
        bind(&[], open(Page::NewGame), message!("keys-all-kinds")),
        bind(&[], open(Page::Calendar), message!("keys-calendar")),
        bind(&[key('l')], open(Page::Packs), message!("keys-packs")),
        bind(&[shift('y')], open(Page::Techniques), message!("techniques-title")),
        bind(&[], open(Page::Replay), message!("replay-title")),
        bind(&[], open(Page::Challenges), message!("challenge-title")),
        bind(&[key('t')], open(Page::Editor), message!("keys-type-a-puzzle-in")),
        bind(&[shift('m')], open(Page::Booklet), message!("print-make-a-booklet")),
        bind(&[key('s')], open(Page::Statistics), message!("keys-statistics")),
        bind(&[shift('n')], open(Page::History), message!("history-title")),
        bind(&[key('o'), ctrl(',')], open(Page::Settings), message!("keys-settings")),
        bind(&[shift('o')], open(Page::Backup), message!("backup-title")),
    ] },
    Section { title: message!("keys-lessons"), scopes: &[Scope::Lesson], bindings: &[
        bind(HINT, Action::Lesson(LessonMessage::Hint), message!("keys-hint")),
        bind(&[shift('r'), ctrl('z')], Action::Lesson(LessonMessage::Again), message!("lesson-try-it-again")),
        bind(&[key('x')], Action::Lesson(LessonMessage::Strike), message!("course-keys-strike")),
        bind(&[key('f')], Action::Lesson(LessonMessage::Routine), message!("course-keys-routine")),
    ] },
    Section { title: message!("steps-title"), scopes: &[Scope::Steps], bindings: &[
        Binding { trigger: Trigger::Arrows(ANY, |way| Touch::Move(way).into()), help: message!("steps-keys-arrows") },
        bind(&[key('1')], Action::Steps(StepsMessage::Path(false)), message!("steps-open")),
        bind(&[key('2')], Action::Steps(StepsMessage::Path(true)), message!("steps-path")),
        bind(&[shift('z')], Action::Command(Command::Zoom), message!("keys-magnify-board-use-wheel")),
    ] },
    Section { title: message!("review-title"), scopes: &[Scope::Review], bindings: &[
        bind(&[SPACE, key('p')], review(Playback::Toggle), message!("keys-play-or-pause")),
        bind(&[RIGHT], review(Playback::Forward), message!("keys-step-forward")),
        bind(&[LEFT], review(Playback::Backward), message!("keys-step-back")),
        bind(&[HOME], review(Playback::ToStart), message!("keys-to-the-start")),
        bind(&[END], review(Playback::ToEnd), message!("keys-to-the-end")),
        bind(&[DOWN], Action::Review(ReviewMessage::LaterIncident), message!("review-next")),
        bind(&[UP], Action::Review(ReviewMessage::EarlierIncident), message!("review-previous")),
        bind(&[key('h')], Action::Review(ReviewMessage::TimeMap), message!("review-time-map")),
        bind(&[shift('s')], Action::Review(ReviewMessage::Share), message!("keys-share")),
    ] },
    Section { title: message!("keys-watching-the-solver"), scopes: &[Scope::Solver], bindings: &[
        bind(&[SPACE, key('p')], watch(Playback::Toggle), message!("keys-play-or-pause")),
        bind(&[RIGHT], watch(Playback::Forward), message!("keys-step-forward")),
        bind(&[LEFT], watch(Playback::Backward), message!("keys-step-back")),
        bind(&[HOME], watch(Playback::ToStart), message!("keys-to-the-start")),
        bind(&[END], watch(Playback::ToEnd), message!("keys-to-the-end")),
        bind(&[key('b')], Action::Solver(SolverMessage::NextBacktrack), message!("keys-to-the-next-backtrack")),
        bind(&[DOWN], Action::Solver(SolverMessage::StepOver), message!("lab-step-over")),
        bind(&[UP], Action::Solver(SolverMessage::StepOut), message!("lab-step-out")),
        bind(&[key('+'), key('=')], Action::Solver(SolverMessage::LongerDelay), message!("keys-longer-delay")),
        bind(&[key('-')], Action::Solver(SolverMessage::ShorterDelay), message!("keys-shorter-delay")),
        bind(&[key('f')], Action::Solver(SolverMessage::FinishSoon), message!("keys-finish-in-30-seconds")),
        bind(&[key('v')], Action::Solver(SolverMessage::View(View::Moves)), message!("keys-show-moves-only")),
        bind(&[key('t')], Action::Solver(SolverMessage::View(View::EveryTry)), message!("keys-show-every-try")),
        bind(&[key('h')], Action::Solver(SolverMessage::HeatMap), message!("keys-heat-map")),
        bind(&[key('1')], search(Strategy::Plain), message!("keys-plain")),
        bind(&[key('2')], search(Strategy::Bitmask), message!("keys-bitmask")),
        bind(&[key('3')], search(Strategy::Fewest), message!("keys-fewest-first")),
        bind(&[key('4')], search(Strategy::Singles), message!("keys-singles-first")),
        bind(&[key('5')], Action::Solver(SolverMessage::Use(Solver::Person)), message!("keys-like-a-person")),
        bind(&[key('6')], search(Strategy::Dlx), message!("lab-dancing-links")),
        bind(&[key('7')], Action::Solver(SolverMessage::Build), message!("build-title")),
        bind(&[key('r')], Action::Solver(SolverMessage::Race), message!("keys-race-the-strategies")),
        bind(&[key('g')], Action::Solver(SolverMessage::Guide), message!("menu-guide-to-backtracking")),
    ] },
    Section { title: message!("lab-keys"), scopes: &[Scope::Solver], bindings: &[
        bind(&[key('l')], panels(PanelsMessage::Toggle), message!("lab-keys-open")),
        bind(&[LEFT.with_shift()], Action::Solver(SolverMessage::ToCaller), message!("lab-to-caller")),
        bind(&[shift('b')], panels(PanelsMessage::Show(Panel::Board)), message!("lab-board")),
        bind(&[shift('c')], panels(PanelsMessage::Show(Panel::Code)), message!("lab-code")),
        bind(&[shift('s')], panels(PanelsMessage::Show(Panel::Stack)), message!("lab-call-stack")),
        bind(&[shift('t')], panels(PanelsMessage::Show(Panel::Tree)), message!("lab-search-tree")),
        bind(&[shift('f')], panels(PanelsMessage::Show(Panel::Flame)), message!("lab-flame-graph")),
        bind(&[shift('m')], panels(PanelsMessage::Show(Panel::Matrix)), message!("lab-keys-matrix")),
        bind(&[key('z')], frame(Framing::Closer), message!("lab-zoom-in")),
        bind(&[shift('z')], frame(Framing::Further), message!("lab-zoom-out")),
        bind(&[key('o')], frame(Framing::Follow), message!("lab-keys-follow")),
        bind(&[key('0')], frame(Framing::Fit), message!("lab-keys-fit")),
        bind(&[key('c')], panels(PanelsMessage::NextLanguage), message!("lab-keys-language")),
        bind(&[key('x')], Action::Solver(SolverMessage::CopyProgram), message!("lab-copy-program")),
        bind(&[key('d')], Action::Solver(SolverMessage::Findings), message!("replay-keys-findings")),
        bind(&[key('n')], Action::Solver(SolverMessage::Examples), message!("lab-examples")),
        bind(&[key('y')], Action::Solver(SolverMessage::Predict), message!("lab-predict")),
        bind(&[key('s')], panels(PanelsMessage::Present), message!("lab-present")),
        bind(&[key('e'), ctrl('s')], Action::Intent(Intent::Export), message!("lab-keys-export")),
    ] },
    Section { title: message!("lab-predict"), scopes: &[Scope::Quiz], bindings: &[
        Binding { trigger: Trigger::Digits(ANY, |it| Touch::Digit(it).into()), help: message!("lab-keys-answer") },
        bind(&[key('0')], Action::Quiz(QuizMessage::Answer(Answer::DeadEnd)), message!("quiz-no-digit")),
        bind(&[SPACE], Action::Quiz(QuizMessage::GoOn), message!("quiz-go-on")),
    ] },
    Section { title: message!("lab-keys-guide"), scopes: &[Scope::Guide], bindings: &[
        bind(&[key(',')], Action::Guide(GuideMessage::Playback(Playback::Backward)), message!("keys-step-back")),
        bind(&[key('.')], Action::Guide(GuideMessage::Playback(Playback::Forward)), message!("keys-step-forward")),
    ] },
    Section { title: message!("keys-typing-a-puzzle-in"), scopes: &[Scope::Editor], bindings: &[
        bind(UNDO, Action::Editor(EditorMessage::Undo), message!("keys-undo")),
        bind(REDO, Action::Editor(EditorMessage::Redo), message!("keys-redo")),
        bind(&[shift('r')], Action::Editor(EditorMessage::NewDraft), message!("drafts-new")),
        bind(&[key('.'), SPACE], edit(EditorKey::Skip), message!("keys-leave-cell-empty-add")),
        bind(&[key('0')], edit(EditorKey::Zero), message!("keys-leave-a-cell-empty")),
        bind(&[key('r')], Action::Editor(EditorMessage::Palette), message!("keys-size-and-rules")),
        Binding { trigger: Trigger::Arrows(ANY.with_shift(), |way| Touch::Extend(way).into()), help: message!("keys-draw-rule-enter-ends") },
        bind(&[BACKSPACE], edit(EditorKey::Erase), message!("keys-erase-what-was-just")),
        bind(&[DELETE], edit(EditorKey::Delete), message!("keys-erase-this-cell")),
        bind(&[key('i'), key('+')], edit(EditorKey::InsertCell), message!("keys-insert-blank-moving-rest")),
        bind(&[key('x'), key('-')], edit(EditorKey::RemoveCell), message!("keys-remove-cell-moving-rest")),
        bind(&[key('y')], Action::Editor(EditorMessage::AddOwn), message!("check-add-own")),
        bind(&[key('w')], Action::Editor(EditorMessage::Watch), message!("keys-watch-it-solve")),
        bind(&[key('l')], open(Page::Place(Place::Make)), message!("drafts-title")),
        bind(&[key('s')], Action::Editor(EditorMessage::Setter), message!("setter-title")),
        bind(&[key('p')], toggle(Switch::PossibleDigits), message!("setter-possible")),
        bind(&[key('u')], toggle(Switch::RedundantClues), message!("setter-redundant")),
        bind(&[key('h')], Action::Editor(EditorMessage::Suggest), message!("setter-suggest")),
        bind(&[shift('s')], Action::Editor(EditorMessage::Keep(true)), message!("setter-keep")),
        bind(&[ctrl('s')], Action::Intent(Intent::Export), message!("keys-copy-save-any-format")),
    ] },
    Section { title: message!("check-keys"), scopes: &[Scope::Check], bindings: &[
        bind(&[BACKSPACE, DELETE, key('0'), key('.')], Action::Check(CheckMessage::Erase), message!("keys-erase")),
        bind(UNDO, Action::Check(CheckMessage::Undo), message!("keys-undo")),
        bind(&[SPACE], Action::Check(CheckMessage::ToggleOwn), message!("check-keys-whose")),
        bind(HINT, Action::Check(CheckMessage::Stuck), message!("check-stuck")),
        bind(&[key('r')], Action::Check(CheckMessage::Frame), message!("check-frame")),
    ] },
    Section { title: message!("keys-anywhere"), scopes: &[], bindings: &[
        bind(&[ctrl('k')], open(Page::Find), message!("find-title")),
        bind(&[Chord::of(Key::Enter)], Action::Intent(Intent::Confirm), message!("keys-confirm-press-focused-button")),
        bind(&[Chord::of(Key::Escape)], Action::Intent(Intent::Back), message!("keys-back")),
        bind(&[key('[')], Action::Intent(Intent::Previous), message!("keys-previous-page")),
        bind(&[key(']')], Action::Intent(Intent::Next), message!("keys-next-page")),
        bind(NEW_GAME, Action::Command(Command::QuickGame), message!("keys-new-game")),
        bind(&[ctrl('c')], Action::Intent(Intent::Copy), message!("keys-copy-the-position")),
        bind(&[ctrl('v')], Action::Command(Command::Paste), message!("keys-paste-a-puzzle")),
        bind(&[ctrl('o')], Action::Command(Command::OpenFile), message!("keys-open-a-file")),
        bind(&[], Action::Command(Command::OpenPicture), message!("check-scan")),
        bind(&[ctrl('p')], Action::Intent(Intent::Print), message!("keys-print")),
        bind(&[key('k')], Action::Intent(Intent::CopyLink), message!("keys-copy-a-link")),
        bind(&[key('m')], toggle(Switch::Muted), message!("keys-mute")),
        bind(&[Chord::of(Key::Function(10))], Action::Intent(Intent::Menu), message!("play-more")),
        bind(&[Chord::of(Key::Function(11))], toggle(Switch::FullScreen), message!("keys-full-screen")),
        bind(&[Chord::of(Key::Function(1)), key('?')], open(Page::Help), message!("menu-help")),
    ] },
];
