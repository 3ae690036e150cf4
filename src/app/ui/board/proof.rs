//! Draws any step of reasoning: houses and sets tinted, candidates ringed, groups tied together,
//! links as arrows, removals struck.

use sudoku_lab::logic::Technique;
use sudoku_lab::logic::{Deduction, Link, Node};
use sudoku_lab::puzzle::{Candidate, CellSet, DigitSet, HouseKind, Position};

use super::notes::Places;
use super::{Board, Geometry};
use crate::ui::{
    Colour, Part, Point, Rect, Space, Theme, Tone, Ui, View, canvas, caption, flow, point,
};

/// More arrows, or more numbers, than this would bury the board.
const MOST_LINKS: usize = 24;
const MOST_NUMBERS: usize = 60;
/// Which of the theme's paints tint the almost locked sets, and fill a colouring's rings.
const SET_PAINTS: [usize; 7] = [2, 6, 4, 1, 7, 3, 8];
const COLOURS: [RingTone; 4] = [
    |it| ringed(it, it.paints[5]),
    |it| ringed(it, it.paints[1]),
    |it| ringed(it, it.paints[3]),
    |it| ringed(it, it.paints[7]),
];

impl<'a> Board<'a> {
    /// The givens, the digits placed since, and every candidate.
    pub fn of_position(position: &Position, theme: &Theme) -> Self {
        let mut board = Self::new(position.puzzle(), theme);
        board.write(position.digits(), theme.player);
        board
            .size()
            .cells()
            .iter()
            .for_each(|cell| board[cell].corner = position.candidates(cell));
        board
    }

    /// The same, with the step that is open in it.
    pub fn of_step_among_all(position: &Position, step: &'a Deduction, theme: &Theme) -> Self {
        let mut board = Self::of_position(position, theme);
        // A single is seen among the digits; other cells' candidates would only crowd it.
        if step.remove.is_empty() && step.links.is_empty() {
            let shown = step.place.iter().chain(&step.candidates);
            board
                .size()
                .cells()
                .iter()
                .for_each(|cell| board[cell].corner = DigitSet::EMPTY);
            shown.for_each(|shown| board[shown.cell].corner = position.candidates(shown.cell));
        }
        for house in &step.houses {
            if step.covers.contains(house) {
                board.outlined.push((house.cells(), theme.accent));
            } else {
                board.tint(house.cells(), theme.peer.mix(theme.same_digit, 0.5));
            }
        }
        // A forcing chain's cells are all over the board, so its numbers mark them instead. Beside
        // sets or colours, one more tint would pass for another of them.
        if step.technique != Technique::ForcingChain
            && step.groups.is_empty()
            && step.colours.is_empty()
        {
            board.tint(step.cells, theme.trying.fill);
        }
        for (&group, paint) in step.groups.iter().zip(SET_PAINTS.into_iter().cycle()) {
            board.tint(group, theme.paints[paint]);
        }
        for rule in &step.rules {
            board.outlined.push((rule.span(), theme.trying.ink));
        }
        board.cursor = step
            .place
            .iter()
            .chain(&step.remove)
            .map(|it| it.cell)
            .next();
        (board.numbered, board.regions_numbered) = (true, true);
        board.tint(
            step.place.iter().map(|placed| placed.cell).collect(),
            theme.good.fill,
        );
        board.proof = Some(step);
        board
    }
}

impl Ui<'_> {
    pub(super) fn proof_under_notes(&mut self, geometry: &Geometry, step: &Deduction) {
        for group in groups(step) {
            self.group(geometry, group);
        }
        for link in drawn_links(step) {
            self.arrow(geometry, link);
        }
        for (_, candidates, tone) in ring_groups(step) {
            for candidate in candidates {
                let (centre, radius) = spot(geometry, candidate);
                self.ring(centre, radius, tone(self.theme));
            }
        }
    }

    pub(super) fn proof_over_notes(&mut self, geometry: &Geometry, step: &Deduction) {
        for &candidate in &step.remove {
            let (centre, radius) = spot(geometry, candidate);
            let reach = point(0.68, -0.68) * radius;
            self.line(
                centre - reach,
                centre + reach,
                (radius / 7.0).max(1.0),
                self.theme.bad.ink,
            );
        }
    }

    /// Each group's letter, and each line's number beside the candidate that it decides.
    pub(super) fn proof_labels(&mut self, geometry: &Geometry, step: &Deduction) {
        for cell in step.groups.iter().copied().collect::<CellSet>() {
            let own = step
                .groups
                .iter()
                .zip('A'..)
                .filter(|(group, _)| group.contains(cell));
            let rect = geometry.cell(cell);
            self.badge(
                rect.at(0.5, 0.0),
                rect.w,
                own.map(|(_, letter)| letter).collect(),
            );
        }
        let (mut labelled, mut taken) = (Vec::new(), Vec::new());
        for (index, line) in step
            .consequences()
            .into_iter()
            .enumerate()
            .take(MOST_NUMBERS)
        {
            if let Some((candidate, _)) = line
                .claim
                .filter(|(candidate, _)| !labelled.contains(candidate))
            {
                labelled.push(candidate);
                let ((centre, radius), cell) =
                    (spot(geometry, candidate), geometry.cell(candidate.cell));
                // On the cell's edge, where no note can be.
                let places = cell.inset(-cell.w / 4.0).grid(3, 3, 0.0).map(Rect::centre);
                let places = places.filter(|it| it.distance(cell.centre()) > 1.0);
                let free =
                    places.filter(|&place| taken.iter().all(|&it| place.distance(it) > radius));
                if let Some(place) =
                    free.min_by(|a, b| a.distance(centre).total_cmp(&b.distance(centre)))
                {
                    taken.push(place);
                    let edge = centre.move_towards(place, radius);
                    self.line(edge, place, (radius / 6.0).max(1.0), self.theme.muted);
                    self.badge(place, cell.w, (index + 1).to_string());
                }
            }
        }
    }

    pub(super) fn group(&mut self, geometry: &Geometry, group: Node) {
        let spots: Vec<_> = group.candidates().map(|it| spot(geometry, it)).collect();
        for pair in spots.windows(2) {
            self.tie(pair[0].0, pair[1].0, pair[0].1);
        }
    }

    pub(super) fn ring(&mut self, centre: Point, radius: f32, tone: Tone) {
        self.disc(centre, radius, tone.fill);
        let ring = Rect::around(centre, radius * 2.0, radius * 2.0);
        self.outline(ring, radius, (radius / 7.0).max(1.0), tone.ink);
    }

    /// A band between two candidates of one group.
    fn tie(&mut self, from: Point, to: Point, radius: f32) {
        self.line(
            from,
            to,
            radius * 1.1,
            self.theme.card.mix(self.theme.accent, 0.3),
        );
    }

    /// Solid for a strong link and dashed for a weak one. It bows, so that links along one line
    /// do not hide each other or the notes between.
    pub(super) fn arrow(&mut self, geometry: &Geometry, link: &Link) {
        // Between groups, it takes the shortest way.
        let (mut from, radius) = spot(geometry, link.from);
        let mut to = spot(geometry, link.to).0;
        let [starts, ends] = link
            .ends()
            .map(|it| Vec::from_iter(it.candidates().map(|it| spot(geometry, it).0)));
        for (&start, &end) in starts
            .iter()
            .flat_map(|start| ends.iter().map(move |end| (start, end)))
        {
            if start.distance(end) < from.distance(to) {
                (from, to) = (start, end);
            }
        }
        let length = from.distance(to);
        if length < radius * 2.6 {
            return;
        }
        let bow = (to - from).perp() / length * (length * 0.14).min(radius * 3.0);
        let along = |t: f32| from.lerp(to, t) + bow * 2.0 * t * (1.0 - t);
        let (start, end) = (radius / length, 1.0 - radius / length);
        let pieces = ((length / radius * 1.6) as usize) | 1;
        let joint = |piece: usize| along(start + (end - start) * piece as f32 / pieces as f32);

        let (width, colour) = ((radius / 6.0).max(1.2), self.theme.accent);
        for piece in (0..pieces).step_by(if link.strong { 1 } else { 2 }) {
            self.line(joint(piece), joint(piece + 1), width, colour);
        }
        let (tip, back) = (
            joint(pieces),
            (joint(pieces - 1) - joint(pieces)).normalize_or_zero(),
        );
        for angle in [-0.45, 0.45] {
            self.line(
                tip,
                tip + Point::from_angle(angle).rotate(back) * radius * 0.85,
                width,
                colour,
            );
        }
    }
}

/// What the marks of `step` mean. A single needs none.
pub fn proof_key<'a>(step: &Deduction) -> Option<View<'a>> {
    let entry = |name: &'static str, mark: View<'a>| {
        row![mark.square(18.0), caption(name)]
            .gap(Space::Tight)
            .view()
    };
    let mut entries = Vec::new();
    for (name, candidates, tone) in ring_groups(step) {
        let ring = canvas(move |ui, rect| ui.ring(rect.centre(), 7.0, tone(ui.theme)));
        entries.extend((!candidates.is_empty()).then(|| entry(name, ring)));
    }
    if groups(step).next().is_some() {
        let tie = canvas(|ui, rect| ui.tie(rect.at(0.0, 0.5), rect.at(1.0, 0.5), 7.0));
        entries.push(entry(say!("control-acts-as-one"), tie));
    }
    if !step.covers.is_empty() {
        let frame = canvas(|ui, rect| ui.outline(rect.pad(0.0, 3.0), 0.0, 2.0, ui.theme.accent));
        entries.push(entry(say!("control-cover-house"), frame));
    }
    if step.houses.iter().any(|it| it.kind() == HouseKind::Region) {
        let number = canvas(|ui, rect| ui.region_number(rect.centre(), 11.0, 1));
        entries.push(entry(say!("control-number-of-a-region"), number));
    }
    for (strong, name) in [
        (true, say!("control-if-false-true")),
        (false, say!("control-if-true-false")),
    ] {
        let line = canvas(move |ui, rect| {
            let dashes = rect
                .centred(rect.w, 2.0)
                .columns(3, if strong { 0.0 } else { 3.0 });
            dashes.for_each(|dash| ui.fill(dash, 0.0, ui.theme.accent));
        });
        entries.extend(
            drawn_links(step)
                .iter()
                .any(|it| it.strong == strong)
                .then(|| entry(name, line)),
        );
    }
    (!step.remove.is_empty() || entries.len() > 1).then(|| flow(entries))
}

fn drawn_links(step: &Deduction) -> &[Link] {
    if step.links.len() > MOST_LINKS {
        &[]
    } else {
        &step.links
    }
}

/// The ends of links that are several candidates.
fn groups(step: &Deduction) -> impl Iterator<Item = Node> {
    let ends = drawn_links(step).iter().flat_map(Link::ends);
    ends.filter(|end| end.single().is_none())
}

type RingTone = fn(&Theme) -> Tone;

fn ringed(theme: &Theme, fill: Colour) -> Tone {
    Tone {
        ink: theme.accent,
        fill,
    }
}

/// The kinds of ringed candidate: what each is called, which they are, and their colours.
fn ring_groups(step: &Deduction) -> Vec<(&'static str, Vec<Candidate>, RingTone)> {
    let claims: Vec<_> = step
        .consequences()
        .into_iter()
        .filter_map(|line| line.claim)
        .collect();
    let mut pattern = step.candidates.clone();
    if drawn_links(step).is_empty() && !claims.is_empty() {
        pattern = claims.iter().map(|&(candidate, _)| candidate).collect();
    }
    let is_open = |it: &Candidate| !step.place.contains(it) && !step.remove.contains(it);
    pattern.retain(|it| is_open(it) && !step.fins.contains(it) && step.colours.is_empty());
    let (held, others) = pattern.into_iter().partition(|&candidate| {
        claims.contains(&(candidate, true))
            || step
                .links
                .iter()
                // A strong link ends, and a weak one starts, at what would be true.
                .any(|link| {
                    link.ends()[usize::from(link.strong)]
                        .candidates()
                        .any(|it| it == candidate)
                })
    });
    let mut rings: Vec<(_, _, RingTone)> = vec![
        (
            if claims.is_empty() && !step.links.iter().any(|link| link.strong) {
                say!("control-the-pattern")
            } else {
                say!("control-would-be-false")
            },
            others,
            |it| ringed(it, it.card),
        ),
        (say!("control-would-be-true"), held, |it| {
            ringed(it, it.selected)
        }),
        (say!("control-fin"), step.fins.clone(), |it| {
            ringed(it, it.paints[6])
        }),
    ];
    let names = [say!("control-one-colour"), say!("control-its-opposite")];
    for (index, (colour, tone)) in step.colours.iter().zip(COLOURS).enumerate() {
        let open = colour.iter().copied().filter(is_open).collect();
        rings.push((names[index % 2], open, tone));
    }
    rings.push((say!("control-ruled-out"), step.remove.clone(), |it| it.bad));
    rings.push(
        (say!("control-goes-in-its-cell"), step.place.clone(), |it| {
            it.good
        }),
    );
    rings
}

/// The centre and radius of the ring round a candidate.
pub(super) fn spot(geometry: &Geometry, candidate: Candidate) -> (Point, f32) {
    let places = Places::of(geometry, candidate.cell);
    (places.centre(candidate.digit), places.radius())
}
