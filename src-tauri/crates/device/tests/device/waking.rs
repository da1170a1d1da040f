use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use sjoslag_device::keep_awake;

/// Wishes go in, and what the system is told comes out.
fn screen(limit: Duration) -> (Sender<bool>, Receiver<bool>) {
    let ((wish, wishes), (tell, told)) = (channel(), channel());
    std::thread::spawn(move || keep_awake(wishes, limit, |is_awake| tell.send(is_awake).unwrap()));
    (wish, told)
}

#[test]
fn the_screen_stays_on_while_that_is_wished() {
    let (wish, told) = screen(Duration::MAX);
    [false, true, true, false, false, true].into_iter().try_for_each(|it| wish.send(it)).unwrap();
    drop(wish);
    assert_eq!(told.iter().collect::<Vec<_>>(), [true, true, false, true, false]);
}

#[test]
fn a_wish_lapses_by_itself_and_the_next_touch_renews_it() {
    let (wish, told) = screen(Duration::ZERO);
    for _ in 0..2 {
        wish.send(true).unwrap();
        assert_eq!(told.iter().take(2).collect::<Vec<_>>(), [true, false]);
    }
}
