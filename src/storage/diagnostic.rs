//! An error in a file, shown the way a compiler would show it.

use std::{fmt, io, ops::Range, path::Path, path::PathBuf, sync::Arc};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// Of the source, from where the fault starts.
const MAX_BYTES_SHOWN: usize = 600;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub file: PathBuf,
    pub message: String,
    pub help: Option<String>,
    /// The file fails only because another one, which it names, has errors.
    pub is_knock_on: bool,
    /// It names an id that is not loaded, which a later mod may yet bring.
    pub lacks_id: bool,
    /// The file is sound, but part of it can never act.
    pub is_warning: bool,
    /// What could be written in place of the bytes at fault.
    pub choices: Box<[String]>,
    /// The file's text and the bytes at fault, unless the fault is with the file as a whole.
    place: Option<Box<(Arc<str>, Range<usize>)>>,
}

impl Diagnostic {
    pub fn of_file(file: &Path, message: impl Into<String>) -> Self {
        Self {
            file: file.to_owned(),
            message: shorten(message.into()),
            help: None,
            is_knock_on: false,
            lacks_id: false,
            is_warning: false,
            choices: Box::default(),
            place: None,
        }
    }

    /// For a failed operation: `verb` is "write", for example.
    pub fn cannot(verb: &str, file: &Path, error: &io::Error) -> Self {
        Self::of_file(file, format!("cannot {verb}: {error}"))
    }

    /// For a failed read of a file that may have up to `max_megabytes`.
    pub fn unreadable(file: &Path, error: &io::Error, max_megabytes: u64) -> Self {
        match error.kind() {
            io::ErrorKind::FileTooLarge => {
                Self::of_file(file, format!("it is larger than {max_megabytes} MB"))
            }
            _ => Self::cannot("read", file, error),
        }
    }

    pub fn in_text(
        file: &Path,
        text: Arc<str>,
        span: Range<usize>,
        message: impl Into<String>,
    ) -> Self {
        let start = text.floor_char_boundary(span.start);
        let end = text.ceil_char_boundary(span.end.max(start));
        Self {
            place: Some(Box::new((text, start..end))),
            ..Self::of_file(file, message)
        }
    }

    /// Another message about the same place.
    pub fn saying(self, message: String) -> Self {
        Self {
            message: shorten(message),
            ..self
        }
    }

    pub fn with_choices(self, choices: impl IntoIterator<Item = String>) -> Self {
        Self {
            choices: choices.into_iter().collect(),
            ..self
        }
    }

    pub fn with_help(self, help: impl Into<Option<String>>) -> Self {
        Self {
            help: help.into(),
            ..self
        }
    }

    /// The same without the file's folder, for where that goes without saying.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn by_file_name(&self) -> Self {
        let file = self
            .file
            .file_name()
            .map_or_else(|| self.file.clone(), PathBuf::from);
        Self {
            file,
            ..self.clone()
        }
    }

    /// The bytes at fault, if this is about that very text.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn span_in(&self, text: &str) -> Option<Range<usize>> {
        let (own_text, span) = self.place.as_deref()?;
        (**own_text == *text).then(|| span.clone())
    }

    /// Counted from 1, the column in characters. A fault with the whole file is at 1:1.
    pub fn line_and_column(&self) -> (usize, usize) {
        let before = (self.place.as_deref()).map_or("", |(text, span)| &text[..span.start]);
        let line_so_far = before.rsplit('\n').next().unwrap_or("");
        (
            before.matches('\n').count() + 1,
            line_so_far.chars().count() + 1,
        )
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let path = plain(&self.file.to_string_lossy());
        let title = Group::with_title(
            if self.is_warning {
                Level::WARNING
            } else {
                Level::ERROR
            }
            .primary_title(&self.message),
        );
        let report = match self.place.as_deref() {
            Some((text, span)) => {
                // The renderer shortens a long line only if its letters are one column wide.
                let end = text.floor_char_boundary(span.start + MAX_BYTES_SHOWN);
                let mark = AnnotationKind::Primary.span(span.start..span.end.min(end));
                title.element(Snippet::source(&text[..end]).path(path).annotation(mark))
            }
            None => title.element(Origin::path(path)),
        };
        let help = self
            .help
            .iter()
            .map(|help| Level::HELP.message(plain(help)));
        let rendered = Renderer::plain().render(&[report.elements(help)]);
        // The renderer lets some control characters through, such as the one-letter escape U+009B.
        let lines: Vec<String> = rendered.lines().map(plain).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// Safe to write to a terminal.
fn plain(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// A message may quote a name or an id, and a file can make those as long as it likes.
fn shorten(mut message: String) -> String {
    const MAX_BYTES: usize = 400;
    if message.len() > MAX_BYTES {
        message.truncate(message.floor_char_boundary(MAX_BYTES));
        message.push('…');
    }
    message
}

/// The first character in a text that shows as nothing, with its offset and its name.
pub fn invisible_character(text: &str) -> Option<(usize, String)> {
    let is_invisible = |letter| matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    let (at, letter) = text
        .char_indices()
        .find(|&(_, letter)| is_invisible(letter))?;
    Some((
        at,
        format!("an invisible character, U+{:04X}", u32::from(letter)),
    ))
}

/// "Did you mean", or else the choices there are.
pub fn suggest<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const MAX_LISTED: usize = 30;
    if let Some((_, name)) = invisible_character(found) {
        return Some(format!("it holds {name}: type it again"));
    }
    let known: Vec<&str> = known.into_iter().collect();
    let found: String = found.to_lowercase().chars().take(100).collect();
    let distance = |name: &&str| strsim::damerau_levenshtein(&found, &name.to_lowercase());
    let is_near = |name: &&str| distance(name) <= (found.chars().count() / 3).max(1);
    match known.iter().copied().filter(is_near).min_by_key(distance) {
        Some(name) => Some(format!("did you mean `{}`?", plain(name))),
        None if (1..=MAX_LISTED).contains(&known.len()) => {
            Some(format!("expected one of `{}`", plain(&known.join("`, `"))))
        }
        None => None,
    }
}
