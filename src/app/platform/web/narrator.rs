//! Feeds the page's live region at a pace that a screen reader can follow.

use std::time::Duration;

use super::Request;
use crate::shell::App;

/// About as long as one of the solver's sentences takes to say.
const BREATH: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub struct Narrator {
    said: String,
    quiet_until: Duration,
}

impl Narrator {
    /// What the player or the browser `prompted` is said at once.
    pub fn update(&mut self, app: &App, prompted: bool) {
        let now = app.session().time.running;
        if !prompted && now < self.quiet_until {
            return;
        }
        let text = app.narration();
        if text != self.said {
            Request::Narrate { text: &text }.send();
            (self.said, self.quiet_until) = (text, now + BREATH);
        }
    }
}
