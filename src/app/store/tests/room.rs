//! Finished games are all kept, unless a browser's storage is full.

use super::*;
use crate::game::{Id, Past};
use crate::testing::KILLER;

/// A shelf with so many won killers, one a second, which the returned ids name from the oldest on.
fn with_wins(count: u64) -> (MemoryShelf, Vec<Id>) {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, KILLER);
    player.finish();
    let (mut keeper, saved) = Keeper::open(shelf.clone(), Id(0));
    keeper.push(Job::Remove(File::Past(saved.pasts[0].id)));
    keeper.push(Job::Remove(File::Game(saved.games[0].file)));
    for number in 0..count {
        let mut past = Past::of(player.round(), number * 1000);
        past.id = Id(number);
        keeper.push(Job::Past(Box::new(past)));
    }
    keeper.visit();
    (shelf, (0..count).map(Id).collect())
}

fn kept(shelf: &MemoryShelf) -> Vec<Id> {
    load(shelf).pasts.iter().map(|it| it.id).collect()
}

#[test]
fn every_review_is_kept_while_there_is_room() {
    for quota in [None, Some(5 << 20)] {
        let (shelf, ids) = with_wins(300);
        shelf.quota.set(quota);
        let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
        player.finish();
        assert_eq!(kept(&shelf).len(), 301);
        assert!(
            player
                .app
                .session()
                .library
                .past(ids[0])
                .unwrap()
                .replay()
                .is_some()
        );
    }
}

#[test]
fn a_full_browser_drops_the_oldest_reviews_and_says_so() {
    let (shelf, ids) = with_wins(300);
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    shelf.quota.set(Some(shelf.bytes() + 100));
    player.press("f");
    let kept = kept(&shelf);
    assert!((150..300).contains(&kept.len()) && ids.ends_with(&kept));
    player.expect(&format!("your {} oldest games", 300 - kept.len()));
    assert!(player.app.session().library.past(ids[0]).is_none());
    assert_eq!(load(&shelf).games[0].round, *player.round());
}

#[test]
fn no_review_goes_for_a_pack_or_on_a_full_disk() {
    let (shelf, ids) = with_wins(20);
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    shelf.quota.set(Some(shelf.bytes() + 100));
    player.paste(&format!("{VERY_HARD}\n{WORKED_EXAMPLE}"));
    assert!(player.app.session().save_failure().is_some());
    shelf.quota.set(None);
    shelf.full.set(true);
    player.press("Esc f");
    assert_eq!(kept(&shelf), ids);
}
