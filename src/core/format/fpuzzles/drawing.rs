//! A setter's decoration, and the rules that the game lacks, as shapes.
//!
//! Their members are kept as they came, and drawn by way of the SudokuPad object that they stand for.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::json::is_empty;
use super::rules::{DECORATION, append, is_unknown, negative};
use crate::format::scl::{Area, Canvas, amount, is_light, is_note, items, text};
use crate::puzzle::{CellSet, Rules, Size};

/// The key under which the cells' colours are kept, by the cells' names.
pub const COLOURS: &str = "cellColours";
/// For a colour that is given by its number.
const PALETTE: [&str; 11] = [
    "#A8A8A8", "#000000", "#FFA0A0", "#FFDF61", "#FEFFAF", "#B0FFB0", "#61D060", "#D0D0FF",
    "#8180F0", "#FF08FF", "#FFD0D0",
];
/// For a rule that the game lacks, and that came with no decoration.
const GREY: &str = "#CFCFCF";

/// The members of `object` that only the setter's drawing holds.
pub fn members(object: &Value, rules: &Rules, lacks_rules: bool) -> Map<String, Value> {
    let (mut kept, area) = (Map::new(), Area::whole(rules.size()));
    // What is flagged as a constraint only shows one that another key states.
    let shows_a_known_rule = |item: &Value| {
        let cells = cells_of(item, area);
        let is_known = || {
            rules
                .stated()
                .iter()
                .any(|it| it.cells() == cells || (cells.len() < 3 && cells.is_subset(it.cells())))
        };
        (item["isNewConstraint"] == true || !is_empty(&item["fromConstraint"]))
            && (!lacks_rules || is_known())
    };
    for (key, value) in object.as_object().into_iter().flatten() {
        if DECORATION.contains(&key.as_str()) {
            let own =
                items(value).filter(|it| !shows_a_known_rule(it) && !is_note(it) && !is_light(it));
            kept.insert(key.clone(), own.cloned().collect());
        } else if key == "negative" {
            let lacking = items(value).filter(|it| *it != "foglight" && negative(it).is_none());
            kept.insert(key.clone(), lacking.cloned().collect());
        } else if is_unknown(key) {
            kept.insert(key.clone(), value.clone());
        }
    }
    let mut colours = Map::new();
    for cell in rules.size().cells() {
        let square = &object["grid"][cell.row()][cell.column()];
        let own = items(&square["cArray"])
            .chain([&square["c"]])
            .find(|it| !is_empty(it));
        colours.extend(own.map(|it| (format!("{cell:?}"), it.clone())));
    }
    kept.insert(COLOURS.into(), colours.into());
    kept.retain(|_, value| !is_empty(value));
    kept
}

/// Adds `item` to the list under `key`.
pub fn add(members: &mut Map<String, Value>, key: &str, item: Value) {
    if let Value::Array(items) = members.entry(key).or_insert(json!([])) {
        items.push(item);
    }
}

fn cells_of(item: &Value, area: Area) -> CellSet {
    let lines = items(&item["lines"]).map(|it| area.cells(it));
    area.cells(&item["cells"]) | area.cells(&json!([item["cell"]])) | lines.collect()
}

/// `[y, x]` for the mean of some cells' centres, on the board or off it.
fn centre<'a>(names: impl Iterator<Item = &'a Value>) -> Value {
    let centre = |name: &Value| {
        let (row, column) = name
            .as_str()?
            .strip_prefix(['R', 'r'])?
            .split_once(['C', 'c'])?;
        Some([amount(&row.into())? - 0.5, amount(&column.into())? - 0.5])
    };
    let centres: Vec<_> = names.filter_map(centre).collect();
    json!([0, 1].map(|axis| centres.iter().map(|it| it[axis]).sum::<f32>() / centres.len() as f32))
}

pub fn canvas(members: &Value, size: Size) -> Canvas {
    let (mut scl, area) = (BTreeMap::new(), Area::whole(size));
    let line = |line: &Value, colour: &Value, width: f32| {
        let way = Vec::from_iter(items(line).map(|it| centre([it].into_iter())));
        json!({ "wayPoints": way, "color": colour, "thickness": 32.0 * width })
    };
    let shade = |name: &Value, colour: &Value| json!({ "center": centre([name].into_iter()), "width": 1, "height": 1, "backgroundColor": colour });
    let colour = |value: &Value| {
        if value.is_string() {
            value.clone()
        } else {
            "#000000".into()
        }
    };
    for (name, own) in members[COLOURS].as_object().into_iter().flatten() {
        let numbered = text(own).parse().ok().and_then(|it: usize| PALETTE.get(it));
        append(
            &mut scl,
            "underlays",
            shade(
                &name.as_str().into(),
                &numbered.map_or(own.clone(), |&it| it.into()),
            ),
        );
    }
    for item in items(&members["line"]) {
        let width = amount(&item["width"]).unwrap_or(0.25);
        items(&item["lines"]).for_each(|it| {
            append(
                &mut scl,
                "lines",
                line(it, &colour(&item["outlineC"]), width),
            )
        });
    }
    for key in ["rectangle", "circle", "text"] {
        for item in items(&members[key]) {
            let [width, height] = ["width", "height"].map(|it| amount(&item[it]).unwrap_or(0.5));
            let size = amount(&item["size"]).unwrap_or(width.min(height).max(0.5));
            let figure = json!({
                "center": centre(items(&item["cells"])), "width": width, "height": height, "rounded": key == "circle",
                "backgroundColor": item["baseC"], "borderColor": item["outlineC"], "borderSize": 1, "angle": item["angle"],
                "text": item["value"], "textColor": colour(&item["fontC"]), "fontSize": 32.0 * size - 4.0,
            });
            append(&mut scl, "overlays", figure);
        }
    }
    items(&members["cage"]).for_each(|it| append(&mut scl, "cages", it.clone()));

    let decoration = DECORATION.iter().flat_map(|key| items(&members[key]));
    let decorated: CellSet = decoration.map(|it| cells_of(it, area)).collect();
    let lacking = members
        .as_object()
        .into_iter()
        .flatten()
        .filter(|it| is_unknown(it.0));
    for item in lacking.flat_map(|it| items(it.1)) {
        let cells = cells_of(item, area);
        if !cells.is_empty() && cells.is_subset(decorated) {
            continue;
        }
        items(&item["lines"]).for_each(|it| append(&mut scl, "lines", line(it, &GREY.into(), 0.3)));
        let names = items(&item["cells"]).chain(item.get("cell"));
        (names.clone().filter(|_| !cells.is_empty()))
            .for_each(|it| append(&mut scl, "underlays", shade(it, &GREY.into())));
        let first = item
            .get("cell")
            .or(names.chain(items(&item["lines"][0])).next());
        let mut place = centre(first.into_iter());
        // Clear of a digit.
        place[0] = json!(amount(&place[0]).map(|y| if cells.is_empty() { y } else { y - 0.33 }));
        append(
            &mut scl,
            "overlays",
            json!({ "center": place, "text": item["value"], "fontSize": 14 }),
        );
    }
    Canvas::of(&Value::from_iter(scl), area)
}
