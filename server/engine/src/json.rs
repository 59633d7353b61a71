//! JSON that a room carries without knowing its shape, and reading JSON that came from outside.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::Damaged;

/// No request has more fields than this, and looking further would let junk cost time.
const FIELDS_SEARCHED: usize = 16;

/// One of a game's own values, serialised. Equal values of one type give equal text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Json(Box<RawValue>);

impl Json {
    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::value::to_raw_value(value).expect("the engine's types are plain data"))
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Damaged> {
        serde_json::from_str(self.0.get()).map_err(Damaged::new)
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

/// Reads a JSON object from outside. The error is a phrase that names the field at fault.
pub fn read_json<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    let fields = value.as_object().ok_or("expected a JSON object")?;
    T::deserialize(value).map_err(|error| {
        // `serde_path_to_error` has no path inside a tagged enum or a flattened struct, and every
        // request is one. So the field at fault is the one whose removal changes the error.
        let cause = error.to_string();
        let is_at_fault = |name: &&String| {
            let mut others = fields.clone();
            others.remove(*name);
            T::deserialize(Value::Object(others)).err().is_none_or(|e| e.to_string() != cause)
        };
        let names = fields.keys().filter(|name| *name != "type").take(FIELDS_SEARCHED);
        match names.clone().find(is_at_fault) {
            Some(name) if !cause.starts_with("missing field") => {
                format!("in `{name}`, {}", reworded(&cause))
            }
            _ => reworded(&cause),
        }
    })
}

/// Rewords serde's error without the names of Rust's types.
pub fn reworded(cause: &str) -> String {
    let cause = cause.replace("unknown variant", "there is no such thing as");
    let Some((found, expected)) = cause.rsplit_once(", expected ") else { return cause };
    let expected = match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number in range",
        "i64" => "a whole number",
        "f64" => "a number",
        "a sequence" => "a list",
        name if name.starts_with("struct ") => "an object",
        other => other,
    };
    format!("{found}, expected {expected}")
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use turnhall_protocol::Request;

    use super::*;

    #[test]
    fn the_error_names_the_field_at_fault() {
        let error = |value| read_json::<Request>(&value).unwrap_err();
        assert!(error(json!({"type":"create","game":"x","seats":"2"})).starts_with("in `seats`"));
        assert!(error(json!({"type":"play","action":{},"turn":-1})).starts_with("in `turn`"));
        assert_eq!(error(json!({"type":"play","action":{}})), "missing field `turn`");
        assert!(error(json!({"type":"resign","seat":1.5})).ends_with("a whole number in range"));
        assert_eq!(error(json!(["ping"])), "expected a JSON object");
    }
}
