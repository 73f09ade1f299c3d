//! A mod's own pictures and sounds, which are named for what they belong to: `ember.spell.svg`.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use resvg::tiny_skia::Pixmap;
use resvg::usvg::{ImageHrefResolver, Options, Tree};

use super::{Key, Kind};
use crate::storage::{Diagnostic, Storage};

const MAX_MEGABYTES: u64 = 1;
pub(super) const MAX_MEGABYTES_IN_A_MOD: usize = 24;
const MAX_PIXELS: usize = 1024;
pub const MAX_SOUND_SECONDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MediaFormat {
    Svg,
    Png,
    Wav,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MediaFile {
    pub key: Key,
    pub format: MediaFormat,
    pub path: PathBuf,
    pub bytes: Arc<[u8]>,
}

/// Those of the mods that are on. A later mod's replace an earlier one's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Media {
    pub pictures: BTreeMap<Key, MediaFile>,
    pub sounds: BTreeMap<Key, MediaFile>,
}

impl FromIterator<MediaFile> for Media {
    fn from_iter<I: IntoIterator<Item = MediaFile>>(files: I) -> Self {
        let (sounds, pictures) = files
            .into_iter()
            .map(|it| (it.key.clone(), it))
            .partition(|(_, it)| it.format == MediaFormat::Wav);
        Self { pictures, sounds }
    }
}

/// What a file belongs to, if it is named as a picture or a sound.
pub(super) fn named(path: &Path) -> Option<(Key, MediaFormat)> {
    let (stem, extension) = path.file_name()?.to_str()?.rsplit_once('.')?;
    let format = match &*extension.to_lowercase() {
        "svg" => MediaFormat::Svg,
        "png" => MediaFormat::Png,
        "wav" => MediaFormat::Wav,
        _ => return None,
    };
    let is_shown = |key: &Key| {
        !matches!(
            key.kind,
            Kind::Rules | Kind::Arena | Kind::Scenario | Kind::Gauntlet | Kind::Names
        )
    };
    Some((
        Key::from_file_name(&format!("{stem}.ron")).filter(is_shown)?,
        format,
    ))
}

pub(super) fn read(
    storage: &dyn Storage,
    path: &Path,
    (key, format): (Key, MediaFormat),
) -> Result<MediaFile, Diagnostic> {
    let bytes = storage
        .read(path, MAX_MEGABYTES << 20)
        .map_err(|error| Diagnostic::unreadable(path, &error, MAX_MEGABYTES))?;
    let checked = match format {
        MediaFormat::Svg => parse_svg(&bytes).map(drop),
        MediaFormat::Png => decode_png(&bytes).map(drop),
        MediaFormat::Wav => check_wav(&bytes),
    };
    checked.map_err(|message| Diagnostic::of_file(path, message))?;
    Ok(MediaFile {
        key,
        format,
        path: path.to_owned(),
        bytes: bytes.into(),
    })
}

/// An `<image>` is left out, so that a picture can name no other file.
pub fn parse_svg(bytes: &[u8]) -> Result<Tree, String> {
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    let text =
        std::str::from_utf8(bytes).map_err(|_| "an SVG picture must be saved as plain UTF-8")?;
    let tree = Tree::from_str(
        text,
        &Options {
            image_href_resolver,
            ..Options::default()
        },
    )
    .map_err(|error| format!("this is no SVG picture: {error}"))?;
    match tree.root().has_children() {
        true => Ok(tree),
        false => Err("this picture has no shapes: `<text>` and `<image>` are not drawn".into()),
    }
}

pub fn decode_png(bytes: &[u8]) -> Result<Pixmap, String> {
    let size = imagesize::blob_size(bytes).map_err(|_| "this is no PNG picture")?;
    if size.width.max(size.height) > MAX_PIXELS {
        return Err(format!(
            "this picture is {} by {} pixels, and the limit is {MAX_PIXELS} each way",
            size.width, size.height
        ));
    }
    Pixmap::decode_png(bytes).map_err(|error| format!("this is no PNG picture: {error}"))
}

fn check_wav(bytes: &[u8]) -> Result<(), String> {
    let unreadable = |error| format!("this is no WAV sound: {error}");
    let sound = hound::WavReader::new(Cursor::new(bytes)).map_err(unreadable)?;
    let format = sound.spec();
    if format.channels > 2 || !(8_000..=192_000).contains(&format.sample_rate) {
        return Err(
            "a sound has one or two channels, and from 8,000 to 192,000 samples a second".into(),
        );
    }
    if sound.duration() > MAX_SOUND_SECONDS * format.sample_rate {
        return Err(format!("a sound lasts at most {MAX_SOUND_SECONDS} seconds"));
    }
    match format.sample_format {
        hound::SampleFormat::Int => sound.into_samples::<i32>().try_for_each(|it| it.map(drop)),
        hound::SampleFormat::Float => sound.into_samples::<f32>().try_for_each(|it| it.map(drop)),
    }
    .map_err(unreadable)
}
