//! Schemas for the structs that stand for a choice of one form among several.

use schemars::Schema;
use serde_json::{Map, Value, json};

/// Makes a struct of optional fields a choice of exactly one of these forms, without which any
/// object at all would fit it. Each form names its fields, with `?` after those that may be
/// absent, as in `frame balls | average basis?`.
pub(crate) fn one_of(forms: &str) -> impl FnMut(&mut Schema) {
    move |schema| {
        let Some(Value::Object(mut fields)) = schema.remove("properties") else { return };
        let forms = forms.split(" | ").map(|form| take_form(&mut fields, form)).collect();
        schema.insert("oneOf".into(), forms);
        if !fields.is_empty() {
            schema.insert("properties".into(), fields.into());
        }
    }
}

fn take_form(fields: &mut Map<String, Value>, form: &str) -> Value {
    let (mut properties, mut required) = (Map::new(), Vec::new());
    for word in form.split(' ') {
        let name = word.trim_end_matches('?');
        let mut field = fields.remove(name).expect("a form names its struct's fields");
        if name == word {
            // A flag counts as set only when it is true.
            if field["type"] == "boolean" {
                field["const"] = true.into();
            }
            forbid_null(&mut field);
            required.push(name);
        }
        properties.insert(name.into(), field);
    }
    json!({"type": "object", "properties": properties, "required": required})
}

/// Narrows the schema of an `Option` to that of its content.
pub(crate) fn forbid_null(field: &mut Value) {
    if let Some(Value::Array(types)) = field.get("type") {
        field["type"] = types[0].clone();
    } else if let Some(reference) = field.pointer("/anyOf/0/$ref") {
        field["$ref"] = reference.clone();
        field.as_object_mut().and_then(|field| field.remove("anyOf"));
    }
}
