//! Helps quad-snd to link on Linux, and gives the Windows program its icon.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/app/build.rs");
    println!("cargo::rustc-check-cfg=cfg(no_alsa)");
    match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux") if cfg!(feature = "app") => link_alsa()?,
        #[cfg(feature = "app")]
        Ok("windows") => embed_icon()?,
        _ => {}
    }
    Ok(())
}

/// This needs a resource compiler, and the game is still worth building without one.
#[cfg(feature = "app")]
fn embed_icon() -> io::Result<()> {
    let icon = out_dir()?.join("sudoku-lab.ico");
    fs::write(&icon, sudoku_lab_assets::WINDOWS_ICON)?;
    let embedded = winresource::WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set("ProductName", "Sudoku Lab")
        .set("FileDescription", "Sudoku Lab")
        .compile_for("sudoku-lab");
    if let Err(error) = embedded {
        println!(
            "cargo::warning=the .exe will have no icon: the resource compiler failed: {error}"
        );
    }
    Ok(())
}

fn out_dir() -> io::Result<PathBuf> {
    Ok(env::var_os("OUT_DIR")
        .ok_or(io::ErrorKind::NotFound)?
        .into())
}

/// quad-snd asks for `-lasound`, which needs a `libasound.so`. Most machines have only the
/// run-time `libasound.so.2`, so this writes a linker script of the first name that points at it.
fn link_alsa() -> io::Result<()> {
    if find("libasound.so").is_some() {
        return Ok(());
    }
    let script = match find("libasound.so.2") {
        Some(library) => format!("INPUT(\"{}\")\n", library.display()),
        None => {
            println!("cargo::warning=ALSA (libasound2) was not found: the game will be silent");
            println!("cargo::rustc-cfg=no_alsa");
            // ALSA would be installed beside the C library, so watching there notices it.
            if let Some(folder) = find("libc.so.6").as_deref().and_then(Path::parent) {
                println!("cargo::rerun-if-changed={}", folder.display());
            }
            "/* no ALSA on this machine */\n".to_owned()
        }
    };
    let out_dir = out_dir()?;
    fs::write(out_dir.join("libasound.so"), script)?;
    println!("cargo::rustc-link-search=native={}", out_dir.display());
    Ok(())
}

/// Asks the linker where a library is. It echoes the bare name when it has none.
fn find(library: &str) -> Option<PathBuf> {
    let linker = env::var("RUSTC_LINKER").unwrap_or_else(|_| "cc".to_owned());
    let output = Command::new(linker)
        .arg(format!("-print-file-name={library}"))
        .output()
        .ok()?;
    let path = PathBuf::from(String::from_utf8(output.stdout).ok()?.trim());
    path.is_absolute().then_some(path)
}
