use macroquad::miniquad::conf::Conf;

use super::storage::Storage;
use super::{Host, Request, bridge};
use crate::game::Id;
use crate::platform::window;
use crate::session::Launch;
use crate::shell::App;
use crate::store::Keeper;

/// Sets the game up and returns. It goes on in the frames that the page calls for.
pub fn start() {
    let entropy = u64::from(bridge::random()) << 32 | u64::from(bridge::random());
    let (keeper, mut saved) = Keeper::open(Storage, Id(entropy));
    // A page cannot open full screen.
    saved.settings.full_screen = false;
    let host = Host::new(keeper);
    let launch = Launch {
        locales: Request::ListLocales.ask().unwrap_or_default(),
        ..Launch::default()
    };
    let app = App::new(saved, launch, host.time(), entropy);
    let config = window::config(Conf {
        icon: None,
        ..Conf::default()
    });
    macroquad::Window::from_config(config, window::run(app, host, Vec::new));
}
