//! Generates `schema.json` from the wire types, and checks that the committed one is current.

use schemars::generate::SchemaSettings;
use schemars::transform::{RestrictFormats, Transform, transform_subschemas};
use schemars::{JsonSchema, Schema, json_schema};
use serde_json::{Map, Value, json};

use crate::forms::forbid_null;
use crate::{Message, Request, SCHEMA, VERSION, catalogue, history, tournament};

const REGENERATE: &str = "UPDATE_SCHEMA=1 cargo test -p turnhall-protocol --lib schema";

type Definitions = Map<String, Value>;

#[test]
fn the_committed_schema_is_current() {
    let generated = serde_json::to_string_pretty(&document()).unwrap() + "\n";
    let mut committed = SCHEMA.to_owned();
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/schema.json");
        std::fs::write(path, &generated).unwrap();
        committed = std::fs::read_to_string(path).unwrap();
    }
    assert!(committed.lines().eq(generated.lines()), "schema.json is stale. Run: {REGENERATE}");
}

fn document() -> Schema {
    let mut definitions = tagged::<Message>(SchemaSettings::draft2020_12().for_serialize());
    definitions.extend(api());
    definitions.values_mut().for_each(absent_rather_than_null);
    // A type that goes both ways keeps the request's form, which admits the other.
    definitions.extend(tagged::<Request>(SchemaSettings::draft2020_12().for_deserialize()));
    tie_to_game(&mut definitions, "CreateRequest", &["options"]);
    tie_to_game(&mut definitions, "CreateTournamentRequest", &["options"]);
    tie_to_game(&mut definitions, "RoomMessage", &["options", "view"]);

    let mut document = json_schema!({
        "$schema": schemars::consts::meta_schemas::DRAFT2020_12,
        "title": format!("Turnhall protocol {VERSION}"),
        "description": "One text frame: a client's request or a server's message.",
        "anyOf": [reference("Request"), reference("Message")],
        "$defs": definitions,
    });
    // Strict validators refuse formats such as `uint8`.
    RestrictFormats::default().transform(&mut document);
    unwrap_descriptions(&mut document);
    document
}

/// The definitions for the answers of the HTTP API.
fn api() -> Definitions {
    let mut generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    generator.subschema_for::<(history::History, history::Replay, history::Standings)>();
    generator.subschema_for::<(catalogue::Games, catalogue::WordList, tournament::Tournaments)>();
    generator.take_definitions(true)
}

/// The definitions for a tagged enum. Each variant is one whole object, named like `PlayRequest`,
/// so that a code generator makes one plain type of it.
fn tagged<T: JsonSchema>(settings: SchemaSettings) -> Definitions {
    let mut generator = settings.into_generator();
    let mut union = T::json_schema(&mut generator).to_value();
    let mut definitions = generator.take_definitions(true);
    let mut contents = Vec::new();

    for variant in union["oneOf"].as_array_mut().unwrap() {
        let tag = variant["properties"]["type"].take();
        let name = pascal_case(tag["const"].as_str().unwrap()) + &T::schema_name();
        let content = variant["$ref"].as_str().and_then(|path| path.rsplit('/').next());
        let mut whole = content.map_or(json!({"type": "object"}), |it| definitions[it].clone());
        contents.extend(content.map(str::to_owned));

        let id = "Chosen by the client and repeated in the reply. Other messages have none.";
        let required = whole["required"].as_array().cloned().unwrap_or_default();
        whole["description"] = variant["description"].take();
        whole["properties"]["type"] = tag;
        whole["properties"]["id"] = json!({"description": id, "type": ["integer", "null"]});
        whole["required"] = [json!("type")].into_iter().chain(required).collect();
        *variant = reference(&name);
        definitions.insert(name, whole);
    }

    let text = json!(definitions).to_string();
    let is_used = |name: &str| text.contains(&reference(name)["$ref"].to_string());
    definitions.retain(|name, _| !contents.contains(name) || is_used(name));
    definitions.insert(T::schema_name().into(), union);
    definitions
}

/// A server leaves an optional field out, and never sends it as null.
fn absent_rather_than_null(definition: &mut Value) {
    let required = definition["required"].as_array().cloned().unwrap_or_default();
    let Some(Value::Object(fields)) = definition.get_mut("properties") else { return };
    let optional = fields.iter_mut().filter(|(name, _)| !required.contains(&json!(name)));
    optional.for_each(|(_, field)| forbid_null(field));
}

/// Holds these fields to the shapes of the game that `game` names, such as `WordsOptions`.
/// Code generators pass over `dependentSchemas`, and so still see plain unions.
fn tie_to_game(definitions: &mut Definitions, message: &str, fields: &[&str]) {
    let rule = |game: &str| {
        let shape = |&field: &&str| {
            let name = pascal_case(game) + &pascal_case(field);
            let shape = json!({"anyOf": [reference(&name), {"type": "null"}]});
            definitions.contains_key(&name).then(|| (field.to_owned(), shape))
        };
        let shapes: Definitions = fields.iter().filter_map(shape).collect();
        let is_game = json!({"properties": {"game": {"const": game}}});
        (!shapes.is_empty()).then(|| json!({"if": is_game, "then": {"properties": shapes}}))
    };
    let rules: Value = catalogue::standard().iter().filter_map(|game| rule(&game.name)).collect();
    definitions[message]["dependentSchemas"] = json!({"game": {"allOf": rules}});
}

/// Makes each doc comment one line, less its example.
fn unwrap_descriptions(schema: &mut Schema) {
    if let Some(Value::String(text)) = schema.get_mut("description") {
        *text = text.split("```").next().unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    }
    transform_subschemas(&mut unwrap_descriptions, schema);
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/$defs/{name}")})
}

fn pascal_case(name: &str) -> String {
    name.split(['_', '-']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
