//! A link or a game id, taken apart.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

pub struct Link<'a> {
    /// With its escapes decoded.
    pub word: Cow<'a, str>,
    /// The line from where it starts, for the formats that have spaces in them.
    pub rest: &'a str,
    /// In lower case, and empty if it names none.
    pub host: String,
    /// Its path, without the first slash.
    pub page: &'a str,
    /// Those of its query and of its fragment. One without `=` is all key.
    pub parameters: Vec<(&'a str, Cow<'a, str>)>,
}

impl<'a> Link<'a> {
    /// The words of `text` that may be links or ids.
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> {
        let is_link = |word: &&str| {
            let is_packed = || {
                ["N4Ig", "sclN4", "ctcN4", "fpuzN4", "fpuzzlesN4", "SCv"]
                    .iter()
                    .any(|it| word.contains(it))
            };
            word.len() > 4 && (word.contains([':', '/', '?', '#', '%']) || is_packed())
        };
        let is_sign = |it| matches!(it, b':' | b'/' | b'?' | b'#' | b'%' | b'N' | b'S');
        let text = if text.bytes().any(is_sign) { text } else { "" };
        let words = text.split([' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']']);
        let rest = |word: &str| &text[word.as_ptr().addr() - text.as_ptr().addr()..];
        words.filter(is_link).map(move |it| Self::new(it, rest(it)))
    }

    fn new(word: &'a str, rest: &'a str) -> Self {
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy();
        let (address, query) = word.split_once(['?', '#']).unwrap_or((word, ""));
        let address = address.split_once("://").map_or(address, |it| it.1);
        let (host, page) = address.split_once('/').unwrap_or((address, ""));
        let parameters = query.split(['&', '?', '#']).filter(|it| !it.is_empty());
        let parameters = parameters.map(|it| it.trim_start_matches("amp;"));
        let parameters = parameters.map(|it| it.split_once('=').unwrap_or((it, "")));
        Self {
            word: decoded(word),
            rest,
            host: host.to_ascii_lowercase(),
            page,
            parameters: parameters.map(|it| (it.0, decoded(it.1))).collect(),
        }
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        let mut parameters = self.parameters.iter();
        Some(&parameters.find(|it| it.0.eq_ignore_ascii_case(name))?.1)
    }
}
