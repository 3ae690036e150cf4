//! The JSON that a drawing is stored as, which must read back as it was written.

use serde_json::Value;

use super::area::amount;
use crate::message;
use crate::text::Message;

/// No drawing needs more, and a saved one lies deeper still.
const DEEPEST: usize = 32;

/// `source` in the one form that it is stored in.
pub fn settled(source: &Value) -> Result<Value, Message> {
    let mut source = source.clone();
    settle(&mut source, 0).ok_or_else(|| message!("link-damaged"))?;
    source.sort_all_objects();
    Ok(source)
}

fn settle(value: &mut Value, depth: usize) -> Option<()> {
    match value {
        _ if depth > DEEPEST => return None,
        Value::Array(items) => items.iter_mut().try_for_each(|it| settle(it, depth + 1))?,
        Value::Object(members) => members
            .values_mut()
            .try_for_each(|it| settle(it, depth + 1))?,
        // A long fraction may lose its last figure on the way.
        _ if value.is_f64() => {
            *value = amount(value)
                .map_or(0.0, |it| (f64::from(it) * 1e3).round() / 1e3)
                .into()
        }
        _ => {}
    }
    Some(())
}
