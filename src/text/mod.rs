//! Everything that is read or written: pastes, options, judge lines, steps and links.

#[cfg(feature = "full")]
pub mod link;
mod message;
pub mod read;
mod scenario;
pub mod show;
mod stage;
#[cfg(feature = "full")]
mod what_if;
pub mod write;

pub use message::{Arg, Error, Message, Parts};
pub use scenario::Scenario;
pub use stage::Stage;
#[cfg(feature = "full")]
pub use what_if::{CardReach, Difference, Solution};

/// `collect`, without the guess at the length that costs the embed a second copy of each loop.
pub(crate) fn list<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut list = Vec::new();
    for item in items {
        list.push(item);
    }
    list
}

/// Bytes that are known to be ASCII, as text.
pub(crate) fn ascii(bytes: &[u8]) -> String {
    let mut text = String::new();
    bytes.iter().for_each(|&byte| text.push(char::from(byte & 0x7F)));
    text
}
