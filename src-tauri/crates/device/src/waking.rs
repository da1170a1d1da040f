//! Keeping the screen on while two people think, but not all night if they walk away.

use std::sync::mpsc::Receiver;
use std::time::Duration;

pub const AWAKE_AFTER_TOUCH: Duration = Duration::from_secs(5 * 60);

/// Follows each wish for the screen to stay on or not, until the sender is dropped. One to stay on lapses
/// after `limit`, unless it is made again.
pub fn keep_awake(wishes: Receiver<bool>, limit: Duration, set_awake: impl Fn(bool)) {
    while wishes.iter().any(|wish| wish) {
        // It is set at each wish, since the system may have made the window anew.
        set_awake(true);
        while wishes.recv_timeout(limit) == Ok(true) {
            set_awake(true);
        }
        set_awake(false);
    }
}
