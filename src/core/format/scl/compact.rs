//! The compact form: JSON with short keys, few quotes and no empty objects.

/// Each short key, and what it stands for.
const KEYS: &str = "ce:cells cs:cellSize re:regions ca:cages v:value w:width h:height t:title \
    a:arrows l:lines o:overlays u:underlays ct:center wp:wayPoints r:rounded vd:videos c:color \
    c1:borderColor c2:backgroundColor th:thickness hl:headLength fs:fontSize te:text d:duration d2:d";

/// The same as JSON, unless a string is left open. Whether the rest is sound is for serde to say.
pub fn to_json(compact: &str) -> Option<String> {
    let (mut json, mut rest) = (String::new(), compact.trim());
    let mut is_colour = false;
    while let Some(first) = rest.chars().next() {
        if "[]{},:".contains(first) {
            rest = rest[1..].trim_start();
            json.push(first);
            if "[,".contains(first) && rest.starts_with([',', ']']) {
                json += "{}";
            }
            continue;
        }
        let is_quoted = first == '\'' || first == '"';
        let (word, after) = match is_quoted {
            true => quoted(&rest[1..], first)?,
            false => {
                let (word, after) =
                    rest.split_at(rest.find([',', ':', ']', '}']).unwrap_or(rest.len()));
                (word.trim_end().to_owned(), after)
            }
        };
        rest = after.trim_start();
        let is_hex = word.len() == 6 && word.bytes().all(|it| it.is_ascii_hexdigit());
        json += &match &*word {
            _ if rest.starts_with(':') => {
                let mut keys = KEYS.split(' ').filter_map(|it| it.split_once(':'));
                let key = keys.find(|it| it.0 == word).map_or(&*word, |it| it.1);
                let endings = ["olor", "C", "fill", "troke"];
                is_colour = endings.iter().any(|it| key.ends_with(it));
                format!("\"{key}\"")
            }
            _ if is_hex && is_colour => format!("\"#{word}\""),
            _ if is_quoted || is_hex => format!("\"{word}\""),
            "t" => "true".into(),
            "f" => "false".into(),
            "#0" => "\"#000000\"".into(),
            "#F" => "\"#FFFFFF\"".into(),
            // A solution would lose figures as a number.
            _ if word.len() > 15 && word.bytes().all(|it| it.is_ascii_digit()) => {
                format!("\"{word}\"")
            }
            _ => word,
        };
    }
    Some(json)
}

/// The inside of a JSON string for the text up to the closing `quote`, and what follows that.
fn quoted(text: &str, quote: char) -> Option<(String, &str)> {
    let (mut inside, mut rest) = (String::new(), text.chars());
    loop {
        match rest.next()? {
            '\\' => match rest.next()? {
                '\'' => inside.push('\''),
                escaped => inside.extend(['\\', escaped]),
            },
            character if character == quote => return Some((inside, rest.as_str())),
            '"' => inside += "\\\"",
            character => inside.push(character),
        }
    }
}
