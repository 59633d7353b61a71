//! Has the browser client embedded again when a file is added, which the compiler cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
