//! Messages, in the one place that each screen keeps for them.

use crate::input::Command;
use crate::session::{Mood, Notice};
use crate::ui::{
    CONTROL, Hue, ICON, Icon, Paint, Part, Press, RADIUS, Rect, Space, Type, Ui, View, canvas,
    each, text,
};

fn paint_of(mood: Mood) -> Paint {
    match mood {
        Mood::Plain => Paint::Text,
        Mood::Good => Paint::Ink(Hue::Good),
        Mood::Bad => Paint::Ink(Hue::Bad),
    }
}

fn wash_of(mood: Mood) -> Paint {
    Paint::Wash(match mood {
        Mood::Plain => Hue::Blue,
        Mood::Good => Hue::Good,
        Mood::Bad => Hue::Bad,
    })
}

/// A title over its text.
pub fn remark<'a>(notice: &Notice) -> View<'a> {
    sized(notice, Type::Body)
}

fn small<'a>(notice: &Notice) -> View<'a> {
    sized(notice, Type::Caption)
}

fn sized<'a>(notice: &Notice, size: Type) -> View<'a> {
    let some = |words: &String| (!words.is_empty()).then(|| text(words.clone()).size(size));
    let title = some(&notice.title).map(|it| it.bold().paint(paint_of(notice.mood)));
    column![title, some(&notice.text).map(|it| it.muted())]
        .gap(Space::Hair)
        .view()
}

fn run_in<'a>(notice: &Notice) -> View<'a> {
    text(notice.spoken())
        .size(Type::Caption)
        .paint(paint_of(notice.mood))
        .view()
}

/// `news`, on a wash of its mood, over any `standing` words. In too little room they get smaller,
/// and then only their start is shown, which leads to the rest.
pub fn remarks<'a>(
    ui: &Ui,
    news: Option<&'a Notice>,
    standing: &'a [Notice],
    width: f32,
) -> View<'a> {
    let version = |words: fn(&Notice) -> View<'a>, ends: Space, standing: &[Notice]| {
        let news = news.map(|it| {
            words(it)
                .pad(Space::Medium, ends)
                .fill(wash_of(it.mood), RADIUS)
        });
        column![news, each(standing.iter().map(words))]
            .gap(ends)
            .view()
    };
    let versions = [
        version(remark, Space::Small, standing),
        version(small, Space::Tight, standing),
        version(run_in, Space::Hair, standing),
    ];
    let news_alone = news.map(|_| version(run_in, Space::Hair, &[]));
    let natural = ui.height_of(&versions[0], width).natural;
    let slot = canvas(move |ui, rect| {
        let fitting =
            |it| Some((it, ui.height_of(it, rect.w).natural)).filter(|it| it.1 <= rect.h + 0.5);
        match (
            versions.iter().find_map(fitting),
            news_alone.as_ref().and_then(fitting),
        ) {
            (Some((version, h)), _) => ui.show(Rect { h, ..rect }, version),
            (None, Some((alone, h))) => {
                let mut rest = rect;
                ui.show(rest.cut_top(h, Space::Hair.points()), alone);
                if rest.h >= CONTROL {
                    ui.show(rest, &cut_short(None, standing));
                }
            }
            (None, None) => ui.show(rect, &cut_short(news, standing)),
        }
    });
    slot.high_between(natural.min(CONTROL), natural)
}

fn cut_short<'a>(news: Option<&'a Notice>, standing: &'a [Notice]) -> View<'a> {
    let all = Vec::from_iter(
        news.map_or(standing, std::slice::from_ref)
            .iter()
            .map(Notice::spoken),
    )
    .join("\n");
    let start = canvas(move |ui, mut rect| {
        let sign = rect.cut_right(ICON, Space::Tight.points());
        ui.icon(Icon::Right, sign.centre(), ICON, ui.theme.muted);
        let style = ui
            .style(Type::Caption)
            .coloured(ui.ink(paint_of(news.map_or(Mood::Plain, |it| it.mood))));
        let mut lines = ui.wrap(&all, style, rect.w);
        lines.truncate((rect.h / style.line_height()) as usize);
        ui.lines(
            rect.centred(rect.w, lines.len() as f32 * style.line_height()),
            &all,
            &lines,
            style,
        );
    });
    let start = match news {
        Some(news) => start
            .pad(Space::Small, Space::None)
            .fill(wash_of(news.mood), RADIUS),
        None => start,
    };
    start.press(Press::new(Command::ReadAll))
}
