//! A replay's moves, made in place of the recursion's.

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::recursion::Coroutine;
use super::run::Shared;
use super::tape::Replay;

/// It also pauses when it has made every move that has been read.
pub(super) fn start(shared: &Rc<RefCell<Shared>>, replay: Replay) -> Coroutine<'static, ()> {
    let shared = Rc::clone(shared);
    Box::pin(poll_fn(move |_| {
        let (shared, tape) = (&mut *shared.borrow_mut(), replay.tape());
        while shared.state.moved_at < shared.last_step && shared.state.ending.is_none() {
            match (tape.moves.get(shared.state.moved_at as usize), tape.ending) {
                (Some(&next), _) => shared.state.follow(next),
                (None, None) => break,
                (None, ending) => shared.state.ending = ending,
            }
            shared.state.moved_at += 1;
            shared.depths.high = shared.depths.high.max(shared.state.depth);
            if shared.state.depth < shared.depths.low {
                shared.reach_new_low();
            }
        }
        shared.last_step = shared.state.moved_at;
        shared.state.board.recount();
        match shared.state.ending {
            Some(_) => Poll::Ready(()),
            None => Poll::Pending,
        }
    }))
}
