//! `aleator export`.

use super::{Failure, args};
use crate::content::{Library, ModFolder};
use crate::storage::{Diagnostic, Disk, Home, Storage};

pub(super) fn run(common: &args::Common, args: &args::Export) -> Result<(), Failure> {
    let installed = Library::open(Home::find(), common.mods.clone());
    let is_meant =
        |folder: &ModFolder| folder.path == args.r#mod || args.r#mod.as_os_str() == &*folder.stem();
    let library = match installed.mods.iter().any(|it| is_meant(&it.folder)) {
        true => installed,
        false => Library::open(
            Home::find(),
            [&common.mods[..], std::slice::from_ref(&args.r#mod)].concat(),
        ),
    };
    let exported = library.mods.iter().rfind(|it| {
        is_meant(&it.folder) && args.r#mod.exists() || is_meant(&it.folder) && it.is_installed
    });
    let exported = exported.ok_or_else(|| {
        Failure::Usage(format!(
            "{:?} is neither an installed mod nor the folder of one",
            args.r#mod
        ))
    })?;
    let bytes = library.export(exported).map_err(|error| vec![error])?;
    let file = args
        .file
        .clone()
        .unwrap_or_else(|| format!("{}.zip", exported.folder.stem()).into());
    Disk.create(&file, &bytes)
        .map_err(|error| vec![Diagnostic::cannot("write", &file, &error)])?;
    super::print(&super::printable(&file.display().to_string()))
}
