//! The search tree: a column for each depth, and a row for each dead end.

use sudoku_lab::search::{Need, Node, Timeline, Tree};

use super::{Lab, Look};
use crate::game::Panel;
use crate::input::{Framing, Gesture};
use crate::ui::board::numeral;
use crate::ui::{Colour, Face, Point, Rect, Spot, Style, Type, Ui, point};
use crate::wording::{abbreviated, words};

/// From one column and one row to the next, in points.
const WIDEST: Point = point(96.0, 52.0);
const USUAL: Point = point(46.0, 27.0);
/// Round the nodes, in columns and rows: before the root, and after the last.
const MARGINS: [Point; 2] = [point(0.3, 0.6), point(0.7, 0.7)];
const MOST_ZOOM: f32 = 2.5;

/// How the tree lies on its panel.
#[derive(Clone, Copy, Debug)]
struct Camera {
    /// The column and row at the top left corner.
    corner: Point,
    pitch: Point,
}

#[derive(Clone, Copy, Debug)]
enum Aim {
    /// At the newest guess, with this zoom.
    Follow(f32),
    Fit,
    Free(Camera),
}

/// Where a node is, in columns and rows, and where its parent is. The root is at 0, 0.
#[derive(Clone, Copy, Debug)]
struct Place {
    at: Point,
    from: Point,
}

pub(super) struct TreeChart {
    tree: Tree,
    places: Vec<Place>,
    /// The last column and row.
    extent: Point,
    /// The columns to leave room for, so that a small tree does not shrink as it grows.
    columns: f32,
    /// Every branch takes the cells in the same order, so a column can be named for its cell.
    is_in_order: bool,
    aim: Aim,
    /// Where the camera is looking, on its way to the node of the latest move.
    focus: (Point, Point),
}

impl TreeChart {
    pub fn new(timeline: &Timeline) -> Self {
        let snapshot = timeline.snapshot();
        let guesses = if snapshot.strategy().forces() {
            8
        } else {
            snapshot.grid().blanks().len()
        };
        Self {
            tree: Tree::new(timeline),
            places: Vec::new(),
            extent: Point::ZERO,
            columns: guesses as f32,
            is_in_order: snapshot.strategy().has_fixed_order(),
            aim: Aim::Follow(1.0),
            focus: (Point::ZERO, Point::ZERO),
        }
    }

    pub fn nodes(&self) -> &[Node] {
        self.tree.nodes()
    }

    pub fn standing(&self) -> impl Iterator<Item = &Node> {
        self.nodes().iter().filter(|it| it.erased.is_none())
    }

    /// The node that was last placed or erased.
    fn latest(&self) -> Option<usize> {
        let last_move = |&index: &usize| {
            self.nodes()[index]
                .erased
                .unwrap_or(self.nodes()[index].placed)
        };
        (0..self.nodes().len()).max_by_key(last_move)
    }

    pub fn follow(&mut self, timeline: &Timeline, fuel: u64) -> bool {
        let has_arrived = self.tree.follow(timeline, fuel);
        let (mut path, mut row) = (vec![Point::ZERO], 0.0);
        (self.places, self.extent) = (Vec::new(), Point::ZERO);
        for node in self.tree.nodes() {
            // A first child goes on in its parent's row.
            row += f32::from(u8::from(path.len() > node.depth + 1));
            path.truncate(node.depth + 1);
            let at = point(path.len() as f32, row);
            self.places.push(Place {
                at,
                from: path[node.depth],
            });
            self.extent = self
                .extent
                .max(at + point(node.folded.map_or(0.0, |_| 2.0), 0.0));
            path.push(at);
        }
        self.focus.1 = self
            .latest()
            .map_or(Point::ZERO, |index| self.places[index].at);
        has_arrived
    }

    pub fn glide(&mut self, pull: f32) {
        let (now, goal) = self.focus;
        self.focus.0 = if now.distance(goal) < 0.02 {
            goal
        } else {
            now.lerp(goal, pull)
        };
    }

    pub fn is_gliding(&self) -> bool {
        self.focus.0 != self.focus.1
    }

    pub fn framing(&self) -> Option<Framing> {
        match self.aim {
            Aim::Follow(_) => Some(Framing::Follow),
            Aim::Fit => Some(Framing::Fit),
            Aim::Free(_) => None,
        }
    }

    pub fn frame(&mut self, framing: Framing) {
        let zoom = match self.aim {
            Aim::Follow(zoom) => zoom,
            Aim::Free(camera) => camera.pitch.y / USUAL.y,
            Aim::Fit => 0.7,
        };
        self.aim = match framing {
            Framing::Fit => Aim::Fit,
            Framing::Follow => Aim::Follow(1.0),
            Framing::Closer => Aim::Follow((zoom * 1.4).min(MOST_ZOOM)),
            Framing::Further => Aim::Follow((zoom / 1.4).max(0.1)),
        };
    }

    pub fn steer(
        &mut self,
        Gesture {
            size,
            at,
            shift,
            factor,
        }: Gesture,
    ) {
        let (camera, whole) = (self.camera(size), self.fitting(size).min(USUAL));
        let pitch = (camera.pitch * factor)
            .max(whole.min(camera.pitch))
            .min(point(WIDEST.x, USUAL.y) * MOST_ZOOM);
        let corner = camera.corner + at / camera.pitch - (at + shift) / pitch;
        self.aim = Aim::Free(self.kept_in_sight(Camera { corner, pitch }, size));
    }

    /// The pitch at which all of it fits.
    fn fitting(&self, size: Point) -> Point {
        let extent = self.extent.max(point(self.columns.min(12.0), 0.0));
        (size / (extent + MARGINS[0] + MARGINS[1])).min(WIDEST)
    }

    fn camera(&self, size: Point) -> Camera {
        let camera = match self.aim {
            Aim::Free(camera) => camera,
            Aim::Fit => Camera {
                corner: Point::ZERO,
                pitch: self.fitting(size),
            },
            Aim::Follow(zoom) => {
                let across = size.x / (self.columns + MARGINS[0].x + MARGINS[1].x);
                let least = if across < USUAL.x * 0.65 {
                    USUAL.x
                } else {
                    across
                };
                let usual = USUAL.y / self.node_share();
                let down = self.fitting(size).y.clamp(usual * 0.85, usual * 1.25);
                let pitch = point(least.min(WIDEST.x), down) * zoom;
                Camera {
                    corner: self.focus.0 - size * point(0.7, 0.8) / pitch,
                    pitch,
                }
            }
        };
        let mut camera = self.kept_in_sight(camera, size);
        if let Aim::Follow(_) = self.aim {
            // Rows that have nothing in the columns in sight would only be blank.
            let rows = self
                .places
                .iter()
                .filter(|it| it.at.x > camera.corner.x)
                .map(|it| it.from.y.max(it.at.y - 1.0));
            camera.corner.y = camera
                .corner
                .y
                .max(rows.fold(self.focus.0.y, f32::min) - MARGINS[0].y);
        }
        camera
    }

    /// How much of its row a node has, beside its cell's name.
    fn node_share(&self) -> f32 {
        if self.is_in_order { 1.0 } else { 0.7 }
    }

    fn kept_in_sight(&self, Camera { corner, pitch }: Camera, size: Point) -> Camera {
        let extent = self.extent.max(point(self.columns, 0.0));
        let furthest = extent + MARGINS[1] - size / pitch;
        let corner = if matches!(self.aim, Aim::Fit) {
            -MARGINS[0]
        } else {
            corner.min(furthest).max(-MARGINS[0])
        };
        Camera { corner, pitch }
    }
}

impl Lab {
    pub(super) fn draw_tree(&self, ui: &mut Ui, mut rect: Rect, look: Look) {
        let (chart, theme, pointed) = (&self.tree, ui.theme, ui.pointed());
        let is_pointed = |node: &Node| {
            pointed.is_some_and(|it| match it.step {
                Some(step) => step == node.placed,
                None => it.cell == Some(node.guess.cell) && node.erased.is_none(),
            })
        };
        let remark = match chart.nodes().iter().find(|it| is_pointed(it)) {
            Some(node) => describe(node),
            None => say!("lab-tree-remark", clicks = look.has_controls),
        };
        self.chart_heading(ui, &mut rect, Panel::Tree, &remark, look);
        let style = ui.caption().sized(Type::Fine.points());
        if rect.h > 100.0 {
            let axes = say!("lab-tree-axes");
            ui.label(rect.cut_bottom(14.0, 2.0), axes, style);
        }
        let headings = rect.cut_top(16.0, 0.0);
        let Camera { corner, pitch } = chart.camera(rect.size());
        let locate = |at: Point| rect.at(0.0, 0.0) + (at - corner) * pitch;
        let radius = (pitch.y * 0.41 * chart.node_share()).min(pitch.x * 0.36);
        self.column_headings(ui, headings, pitch.x, |column| locate(point(column, 0.0)).x);

        ui.surface(rect, Panel::Tree);
        ui.clipped(rect.pad(-6.0, 0.0), |ui| {
            let nodes = || chart.nodes().iter().zip(&chart.places);
            let faint = theme.card.mix(theme.bad.ink, 0.45);
            for stands in [false, true] {
                let (width, colour) = if stands {
                    (2.4, theme.good.ink)
                } else {
                    (1.2, faint)
                };
                for (_, place) in nodes().filter(|it| it.0.erased.is_none() == stands) {
                    edge(ui, locate(place.from), locate(place.at), width, colour);
                }
            }
            ui.disc(locate(Point::ZERO), (radius * 0.55).max(2.0), theme.text);
            let latest = chart.latest();
            for (index, (node, place)) in nodes().enumerate() {
                let area = Rect::around(locate(place.at), 2.0 * radius, 2.0 * radius);
                if !ui.shows(area.pad(-120.0, 0.0)) {
                    continue;
                }
                let is_leaf = chart
                    .nodes()
                    .get(index + 1)
                    .is_none_or(|it| it.depth <= node.depth);
                if is_pointed(node) {
                    ui.disc(area.centre(), radius + 4.0, theme.accent);
                }
                draw_node(
                    ui,
                    area,
                    rect.pad(-4.0, -40.0),
                    node,
                    is_leaf,
                    latest == Some(index),
                );
                let name = Rect::around(area.at(0.5, 1.0) + point(0.0, 6.0), pitch.x, 8.0);
                if !chart.is_in_order
                    && radius >= 7.0
                    && pitch.x >= 30.0
                    && rect.pad(-4.0, -40.0).encloses(name)
                {
                    let style = ui.caption().sized(9.0);
                    ui.stamp(
                        words(&Need::Cell(node.guess.cell).label()),
                        name.centre(),
                        style,
                        1.0,
                    );
                }
                let spot = Spot {
                    panel: Panel::Tree,
                    cell: Some(node.guess.cell),
                    step: Some(node.placed),
                };
                ui.spot(area.centred(pitch.x.min(40.0), pitch.y), spot);
            }
        });
    }

    /// The cell at each depth or, where that differs from branch to branch, the depth.
    fn column_headings(&self, ui: &mut Ui, row: Rect, pitch: f32, locate: impl Fn(f32) -> f32) {
        let cells = self.givens.start.givens().blanks();
        let style = ui.caption().sized(if pitch < 40.0 { 10.0 } else { 11.0 });
        let widest = if self.givens.start.size().get() > 9 {
            44.0
        } else {
            27.0
        };
        for (depth, cell) in cells
            .iter()
            .enumerate()
            .step_by((widest / pitch).ceil().max(1.0) as usize)
        {
            let centre = point(locate(depth as f32 + 1.0), row.centre().y);
            if row.pad(widest / 2.0 - 6.0, 0.0).contains(centre) {
                let name = if self.tree.is_in_order {
                    words(&Need::Cell(cell).label())
                } else {
                    (depth + 1).to_string()
                };
                ui.stamp(name, centre, style, 1.0);
            }
        }
    }
}

fn describe(node: &Node) -> String {
    let (digit, cell, placed) = (node.guess.digit, node.guess.cell, node.placed);
    match node.erased {
        None => say!("lab-node-standing", digit, cell, placed),
        Some(erased) => say!("lab-node-erased", digit, cell, placed, erased),
    }
}

/// It leaves and arrives level.
fn edge(ui: &mut Ui, from: Point, to: Point, width: f32, colour: Colour) {
    let span = to - from;
    if !ui.shows(Rect::new(from.x, from.y, span.x, span.y).inset(-2.0)) {
        return;
    }
    let pieces = if span.y == 0.0 || span.x < 14.0 {
        1
    } else {
        14
    };
    let along = |piece: u8| {
        let t = f32::from(piece) / f32::from(pieces);
        from + span * point(t * (1.8 - 2.4 * t + 1.6 * t * t), t * t * (3.0 - 2.0 * t))
    };
    (0..pieces).for_each(|piece| ui.line(along(piece), along(piece + 1), width, colour));
}

/// No word is cut at the sides of `window`.
fn draw_node(ui: &mut Ui, area: Rect, window: Rect, node: &Node, is_leaf: bool, is_latest: bool) {
    let (theme, radius) = (ui.theme, area.w / 2.0);
    let tone = if node.erased.is_some() {
        theme.bad
    } else {
        theme.good
    };
    let after = area.at(1.0, 0.5);
    let style = Style::new(Face::Semibold, (radius * 1.15).round(), tone.ink);
    if let Some(size) = node.folded {
        let (tip, reach) = (area.centre(), (radius * 3.0).max(6.0));
        let [top, foot] = [-radius, radius].map(|down| tip + point(reach, down));
        ui.quad([tip, top, foot, foot], theme.card.mix(tone.ink, 0.3));
        let (text, style) = (
            say!("lab-folded", count = abbreviated(size)),
            Style {
                face: Face::Regular,
                ..style
            },
        );
        let room = Rect::new(top.x + 5.0, area.y, ui.width(&text, style) + 1.0, area.h);
        if radius >= 7.0 && window.encloses(room) {
            ui.label(room, &text, style);
        }
    } else if is_leaf && node.erased.is_some() && radius >= 4.0 {
        let (centre, arm) = (after + point(radius * 0.75, 0.0), radius * 0.3);
        for slant in [point(arm, arm), point(arm, -arm)] {
            ui.line(centre - slant, centre + slant, 1.4, tone.ink);
        }
    }
    if radius < 7.0 {
        return ui.disc(area.centre(), radius.clamp(1.0, 4.0), tone.ink);
    }
    ui.fill(area, radius, tone.fill);
    if is_latest || node.erased.is_none() {
        ui.outline(area, radius, if is_latest { 2.5 } else { 1.2 }, tone.ink);
    }
    if window.encloses(area) {
        ui.stamp(numeral(node.guess.digit), area.centre(), style, 1.0);
    }
}
