//! Drops a file on a window, as a file manager does: by the XDND protocol.

use std::path::Path;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, PropMode,
    SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, Window, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use super::{Desktop, wait_for};

const VERSION: u32 = 5;

impl Desktop {
    pub fn drop_on(&self, window: Window, file: &Path) {
        let (x, source) = (&self.x, self.x.generate_id().unwrap());
        let (class, plain) = (WindowClass::INPUT_ONLY, CreateWindowAux::new());
        x.create_window(0, source, self.root(), 0, 0, 1, 1, 0, class, 0, &plain)
            .unwrap();
        x.set_selection_owner(source, self.atom("XdndSelection"), CURRENT_TIME)
            .unwrap();
        let send = |kind, [a, b, c, d]: [u32; 4]| {
            let message =
                ClientMessageEvent::new(32, window, self.atom(kind), [source, a, b, c, d]);
            let request = x.send_event(false, window, EventMask::NO_EVENT, message);
            request.unwrap().check().unwrap();
        };

        let format = self.atom("text/uri-list");
        send("XdndEnter", [VERSION << 24, format, NONE, NONE]);
        let request = wait_for("a request for the file", || {
            match x.poll_for_event().unwrap()? {
                Event::SelectionRequest(request) => Some(request),
                _ => None,
            }
        });
        let (asker, property) = (request.requestor, request.property);
        let list = format!("file://{}\r\n", file.display());
        x.change_property8(PropMode::REPLACE, asker, property, format, list.as_bytes())
            .unwrap();
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: request.time,
            requestor: asker,
            selection: request.selection,
            target: request.target,
            property,
        };
        x.send_event(false, asker, EventMask::NO_EVENT, answer)
            .unwrap();

        let spot = x.translate_coordinates(window, self.root(), 200, 200);
        let spot = spot.unwrap().reply().unwrap();
        let spot = (spot.dst_x as u32) << 16 | spot.dst_y as u32;
        let copy = self.atom("XdndActionCopy");
        send("XdndPosition", [0, spot, CURRENT_TIME, copy]);
        send("XdndDrop", [0, CURRENT_TIME, 0, 0]);
    }
}
