//! Turns a missing display or graphics driver into one clear message instead of a panic.

use std::io::IsTerminal;
use std::panic::{self, AssertUnwindSafe};

const NO_DISPLAY: &str = "cannot open a window: no display was found.
Run Aleator on a desktop (DISPLAY or WAYLAND_DISPLAY must name one). \
`aleator sim` works without a display.";

const NO_DRIVER: &str = "cannot draw: no graphics driver was found.
Aleator needs Vulkan, Metal or DirectX 12. On Debian and Ubuntu, the packages `libvulkan1` and \
`mesa-vulkan-drivers` provide it, with or without a graphics card.";

pub fn check() -> Result<(), String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let names_display = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .into_iter()
        .any(is_set);
    if cfg!(all(unix, not(target_os = "macos"))) && !names_display {
        return Err(NO_DISPLAY.into());
    }
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapters = bevy::tasks::block_on(instance.enumerate_adapters(wgpu::Backends::all()));
    if adapters.is_empty() {
        return Err(NO_DRIVER.into());
    }
    Ok(())
}

/// Bevy connects to the display while its plugins are added, and panics if it cannot. winit
/// allows only one try in a process, so there is no asking beforehand.
pub fn open_display(add_plugins: impl FnOnce()) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(add_plugins));
    panic::set_hook(usual_hook);
    result.map_err(|payload| match payload.downcast_ref::<String>() {
        Some(cause) if cause.contains("event loop") && !cause.contains("Library") => {
            NO_DISPLAY.into()
        }
        Some(cause) => format!("cannot open a window: {cause}"),
        None => "cannot open a window".into(),
    })
}

/// For a game that was started from an icon, where nobody would see what it prints.
pub fn show_failure(message: &str) {
    if !std::io::stderr().is_terminal() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Aleator").set_description(message).show();
    }
}

/// Windows gives a console to a program that is started from an icon, and it would stay open behind the game. A
/// program that asks for none could not print to a terminal, which the subcommands must.
pub fn close_own_console() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
        let mut processes = [0; 2];
        // SAFETY: the list has room for as many ids as the call is told. `FreeConsole` takes nothing.
        unsafe {
            if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
                FreeConsole();
            }
        }
    }
}
