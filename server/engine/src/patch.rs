//! The difference between two JSON texts, as the operations of RFC 6902. A value whose text is
//! unchanged is skipped without being parsed.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::value::RawValue;

type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// Operations as JSON, each followed by a comma.
#[derive(Clone, Default)]
pub struct Ops(String);

impl Ops {
    /// The operations as a JSON array.
    pub fn into_json(self) -> String {
        format!("[{}]", self.0.trim_end_matches(','))
    }

    /// Adds what turns the fields of `old` into those of `new`. Other fields of the object at `path`
    /// are left alone. It gives `None` unless both are objects.
    pub fn compare_fields(&mut self, path: &str, old: &str, new: &str) -> Option<()> {
        if old == new {
            return Some(());
        }
        let mut old: Fields = serde_json::from_str(old).ok()?;
        let path_of = |name: &str| format!("{path}/{}", name.replace('~', "~0").replace('/', "~1"));
        for (name, value) in serde_json::from_str::<Fields>(new).ok()? {
            match old.remove(&name) {
                Some(was) if was.get() == value.get() => {}
                Some(was) => self.compare(&path_of(&name), was.get(), value.get()),
                None => self.push("add", &path_of(&name), Some(value.get())),
            }
        }
        old.keys().for_each(|name| self.push("remove", &path_of(name), None));
        Some(())
    }

    /// Replaces a changed value whole, unless changing it inside is shorter.
    fn compare(&mut self, path: &str, old: &str, new: &str) {
        let (mut inside, mut whole) = (Self::default(), Self::default());
        let compared = match new.bytes().next() {
            Some(b'{') => inside.compare_fields(path, old, new),
            Some(b'[') => inside.compare_items(path, old, new),
            _ => None,
        };
        whole.push("replace", path, Some(new));
        let is_shorter = compared.is_some() && inside.0.len() < whole.0.len();
        self.0 += if is_shorter { &inside.0 } else { &whole.0 };
    }

    /// Items that both lists end with are left out, so that one taken from the middle is one operation.
    fn compare_items(&mut self, path: &str, old: &str, new: &str) -> Option<()> {
        let items = |text| serde_json::from_str::<Vec<&RawValue>>(text).ok();
        let (mut old, mut new) = (items(old)?, items(new)?);
        while old.last().zip(new.last()).is_some_and(|(old, new)| old.get() == new.get()) {
            old.pop();
            new.pop();
        }
        let path_of = |index: usize| format!("{path}/{index}");
        for (index, item) in new.iter().enumerate() {
            match old.get(index) {
                Some(was) if was.get() == item.get() => {}
                Some(was) => self.compare(&path_of(index), was.get(), item.get()),
                None => self.push("add", &path_of(index), Some(item.get())),
            }
        }
        (new.len()..old.len()).for_each(|_| self.push("remove", &path_of(new.len()), None));
        Some(())
    }

    fn push(&mut self, op: &str, path: &str, value: Option<&str>) {
        let path = serde_json::Value::from(path);
        // Writing to a string cannot fail.
        let _ = match value {
            Some(value) => write!(self.0, r#"{{"op":"{op}","path":{path},"value":{value}}},"#),
            None => write!(self.0, r#"{{"op":"{op}","path":{path}}},"#),
        };
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::{Value, json};

    use super::*;

    fn ops(old: &Value, new: &Value) -> Value {
        let mut ops = Ops::default();
        ops.compare_fields("", &old.to_string(), &new.to_string()).unwrap();
        ops.into_json().parse().unwrap()
    }

    /// Its few names and values make two objects overlap, and the long one makes a patch pay.
    fn object() -> impl Strategy<Value = Value> {
        let fields = |value| prop::collection::btree_map("[a~/\"]|~1|", value, 0..5);
        let leaf = prop::sample::select(vec![json!(null), json!(1), json!("[{,".repeat(90))]);
        let value = leaf.prop_recursive(3, 30, 5, move |value| {
            let list = prop::collection::vec(value.clone(), 0..6).prop_map(Value::from);
            prop_oneof![list, fields(value).prop_map(|fields| json!(fields))]
        });
        fields(value.boxed()).prop_map(|fields| json!(fields))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(2000) })]
        #[test]
        fn another_implementation_turns_the_old_value_into_the_new(mut old in object(), new in object()) {
            let patch: json_patch::Patch = serde_json::from_value(ops(&old, &new)).unwrap();
            json_patch::patch(&mut old, &patch).unwrap();
            prop_assert_eq!(old, new);
        }
    }

    #[test]
    fn an_item_taken_from_the_middle_is_one_operation() {
        let list = |skipped| json!({"a": Vec::from_iter((0..40).filter(|&n| n != skipped))});
        assert_eq!(ops(&list(-1), &list(7)), json!([{"op": "remove", "path": "/a/7"}]));
    }
}
