//! The `fourfall` program's entry point.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    fourfall::cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
