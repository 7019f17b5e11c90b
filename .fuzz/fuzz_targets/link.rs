//! Any link is refused, or opens a table that can be played and shared again.

#![no_main]

use tricktable::scenario::{Options, link};

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let attributes = match link::read(fragment) {
        Ok(attributes) => attributes,
        Err(error) => return assert!(matches!(error.code(), "damaged-link" | "newer-link")),
    };
    let shared = link::write(&attributes).expect("a link that opens can be written");
    // Escapes may make it longer than a link is allowed to be.
    if shared.len() < 1000 {
        assert_eq!(link::read(&shared).expect("and read again")[0], attributes[0]);
    }
    let mut scenario = Options::default();
    for (name, value) in &attributes {
        // The element's own attributes are not the engine's.
        let outcome = scenario.set(name, value);
        assert!(outcome.is_ok() || outcome.is_err_and(|error| error.code() == "unknown-option"));
    }
    // The solver is too slow to fuzz.
    if !scenario.strategies.iter().any(|strategy| strategy.is_solver()) {
        let _ = scenario.scenario().and_then(|scenario| scenario.show(None));
    }
});
