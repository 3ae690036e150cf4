//! Times the real game in a real window. docs/performance.md has the method.
//!
//!     cargo bench --bench game [-- PART...]

#[cfg(target_os = "linux")]
mod parts;
// The tests use some parts that the benchmark does not.
#[cfg(target_os = "linux")]
#[allow(dead_code, unused_imports)]
#[path = "../../window/support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    parts::run();
    #[cfg(not(target_os = "linux"))]
    println!("The game's benchmark needs Linux and Xvfb.");
}
