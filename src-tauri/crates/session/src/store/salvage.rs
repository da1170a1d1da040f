//! Reads as much of a JSON value as is good, so that one bad field costs only itself.

use serde::Serialize;
use serde_json::Value;

/// No list that we store is longer, and each item that is tried costs a whole check.
const MAX_ITEMS: usize = 32;

/// Lays `found` over the default, field by field, keeping each that `read` accepts. A field that
/// it refuses is taken from `spare` if possible. Also gives the names of the refused fields.
pub(super) fn salvage<T: Default + Serialize>(
    found: &Value,
    spare: Option<&Value>,
    read: impl Fn(&Value) -> Option<T>,
) -> (T, Vec<String>) {
    let good = serde_json::to_value(T::default()).unwrap_or_default();
    let mut rescue = Rescue { good, spare, accepts: &|value| read(value).is_some(), refused: Vec::new() };
    rescue.take("", found);
    (read(&rescue.good).unwrap_or_default(), rescue.refused)
}

struct Rescue<'a> {
    good: Value,
    spare: Option<&'a Value>,
    accepts: &'a dyn Fn(&Value) -> bool,
    refused: Vec<String>,
}

impl Rescue<'_> {
    fn take(&mut self, pointer: &str, found: &Value) {
        if self.try_put(pointer, found) {
            return;
        }
        match (self.good.pointer(pointer), found) {
            (Some(Value::Object(known)), Value::Object(fields)) => {
                for key in known.keys().cloned().collect::<Vec<_>>() {
                    if let Some(field) = fields.get(&key) {
                        self.take(&format!("{pointer}/{key}"), field);
                    }
                }
                return;
            }
            // A list that is empty by default holds items that stand alone.
            (Some(Value::Array(known)), Value::Array(items)) if known.is_empty() => {
                let mut kept = Vec::new();
                for item in items.iter().take(MAX_ITEMS) {
                    kept.push(item.clone());
                    if !self.try_put(pointer, &Value::Array(kept.clone())) {
                        kept.pop();
                    }
                }
            }
            _ => {
                if let Some(spare) = self.spare.and_then(|spare| spare.pointer(pointer)) {
                    self.try_put(pointer, spare);
                }
            }
        }
        self.refused.push(pointer.trim_start_matches('/').replace('/', "."));
    }

    fn try_put(&mut self, pointer: &str, value: &Value) -> bool {
        let mut trial = self.good.clone();
        let Some(slot) = trial.pointer_mut(pointer) else { return false };
        *slot = value.clone();
        let is_accepted = (self.accepts)(&trial);
        if is_accepted {
            self.good = trial;
        }
        is_accepted
    }
}
