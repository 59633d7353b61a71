// The terminal client's modules. They name each other from the crate's root, so this is included there.

#[path = "../../../client/src/bin/turnhall/console.rs"]
mod console;
#[path = "../../../client/src/bin/turnhall/failure.rs"]
mod failure;
#[path = "../../../client/src/bin/turnhall/games/mod.rs"]
mod games;
#[path = "../../../client/src/bin/turnhall/level.rs"]
mod level;
#[path = "../../../client/src/bin/turnhall/people.rs"]
mod people;
#[path = "../../../client/src/bin/turnhall/score/mod.rs"]
mod score;
#[path = "../../../client/src/bin/turnhall/table/mod.rs"]
mod table;
#[path = "../../../client/src/bin/turnhall/text.rs"]
mod text;
