//! The `turnhall` command. Its code is in the library's `terminal` module.

fn main() -> std::process::ExitCode {
    turnhall::terminal::main()
}
