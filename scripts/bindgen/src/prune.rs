//! Takes out what the linker has to keep and the engine does not need.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// Takes out js-sys's support for closures and futures. The engine has neither, but the linker lists
/// these functions in the table of indirect calls, where no optimiser can tell that they are dead.
pub fn closures(module: &mut Module) {
    trap(module, &["wasm_bindgen::convert::closures", "js_sys::futures"]);
}

/// Leaves wasm-bindgen less glue to write: with nothing to throw it needs no decoder, and with no
/// `realloc` it hands a string over in one piece.
pub fn glue(module: &mut Module) {
    trap(module, &["throw_str"]);
    module.exports.remove("__wbindgen_realloc").ok();
}

/// Makes every panic a bare trap, as `-Cpanic=immediate-abort` will once it is stable.
pub fn panics(module: &mut Module) {
    trap(
        module,
        &["::panicking::", "::fmt::", "_fail", "::handle_alloc_error", "::capacity_overflow"],
    );
    forget_locations(module);
    forget_messages(module);
}

/// Makes each function trap that has one of these in its name, which frees all that only it uses.
fn trap(module: &mut Module, paths: &[&str]) {
    for function in module.funcs.iter_mut() {
        let is_listed = |name: &str| paths.iter().any(|path| name.contains(path));
        if let FunctionKind::Local(local) = &mut function.kind
            && function.name.as_deref().is_some_and(is_listed)
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Zeroes the text that only the trapped functions read: panics' messages, and `fmt`'s digits.
fn forget_messages(module: &mut Module) {
    let digits: String = (0..100).map(|pair| format!("{pair:02}")).collect();
    let texts = [
        &digits,
        "attempt to calculate the remainder with a divisor of zero",
        "attempt to divide by zero",
        "capacity overflow",
        "chunk size must be non-zero",
        "closure invoked recursively or after being dropped",
        "RefCell already borrowed",
        "RefCell already mutably borrowed",
        "rwlock has not been locked for reading",
        "rwlock overflowed read locks",
        "Tried to shrink to a larger capacity",
    ];
    let Some(constants) = module.data.iter().next().map(|data| data.id()) else { return };
    let bytes = &mut module.data.get_mut(constants).value;
    for text in texts.map(str::as_bytes) {
        if let Some(at) = bytes.windows(text.len()).position(|found| found == text) {
            bytes[at..at + text.len()].fill(0);
        }
    }
}

/// Zeroes each `panic::Location`: a file name's address and length, a line and a column.
fn forget_locations(module: &mut Module) {
    let Some(constants) = module.data.iter().next().map(|data| data.id()) else { return };
    let constants = module.data.get_mut(constants);
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = constants.kind else {
        return;
    };
    let bytes = constants.value.clone();
    let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|byte| bytes[at + byte])) as usize;
    for at in (0..bytes.len().saturating_sub(15)).step_by(4) {
        let Some(start) = word(at).checked_sub(base as usize) else { continue };
        let name = start..start + word(at + 4);
        if bytes.get(name.start..=name.end).is_some_and(|name| name.ends_with(b".rs\0")) {
            constants.value[name].fill(0);
            constants.value[at..at + 16].fill(0);
        }
    }
}
