//! The `turnhall-server` command.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    turnhall_server::main(turnhall_server::Catalogue::standard())
}
