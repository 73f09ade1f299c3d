//! An error in a file, shown the way a compiler would show it.

use std::{fmt, ops::Range, path::Path, path::PathBuf, sync::Arc};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::SourceFile;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub file: PathBuf,
    pub message: String,
    pub help: Option<String>,
    /// The file's text and the bytes at fault, unless the fault is with the file as a whole.
    place: Option<(Arc<str>, Range<usize>)>,
}

impl Diagnostic {
    pub fn of_file(file: &Path, message: impl Into<String>) -> Self {
        Self {
            file: file.to_owned(),
            message: message.into(),
            help: None,
            place: None,
        }
    }

    pub fn at(source: &SourceFile, span: Range<usize>, message: impl Into<String>) -> Self {
        Self::in_text(&source.path, source.text.clone(), span, message)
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
            place: Some((text, start..end)),
            ..Self::of_file(file, message)
        }
    }

    pub fn with_help(self, help: impl Into<Option<String>>) -> Self {
        Self {
            help: help.into(),
            ..self
        }
    }

    /// Counted from 1, the column in characters. A fault with the whole file is at 1:1.
    #[cfg(test)]
    pub fn line_and_column(&self) -> (usize, usize) {
        let before = (self.place.as_ref()).map_or("", |(text, span)| &text[..span.start]);
        let line_so_far = before.rsplit('\n').next().unwrap_or("");
        (
            before.matches('\n').count() + 1,
            line_so_far.chars().count() + 1,
        )
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let path = self.file.to_string_lossy();
        let title = Group::with_title(Level::ERROR.primary_title(&self.message));
        let report = match &self.place {
            Some((text, span)) => title.element(
                Snippet::source(&**text)
                    .path(path)
                    .annotation(AnnotationKind::Primary.span(span.clone())),
            ),
            None => title.element(Origin::path(path)),
        };
        // Unlike a title, a message is printed as it is, and help may quote a user's text.
        let help =
            (self.help.iter()).map(|help| Level::HELP.message(help.replace(char::is_control, " ")));
        f.write_str(&Renderer::plain().render(&[report.elements(help)]))
    }
}

/// "Did you mean", or else the choices there are.
pub fn suggest<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const MOST_LISTED: usize = 20;
    let known: Vec<&str> = known.into_iter().collect();
    let found: String = found.to_lowercase().chars().take(100).collect();
    let distance = |name: &&str| strsim::damerau_levenshtein(&found, &name.to_lowercase());
    let is_near = |name: &&str| distance(name) <= (found.chars().count() / 3).max(1);
    match known.iter().copied().filter(is_near).min_by_key(distance) {
        Some(name) => Some(format!("did you mean `{name}`?")),
        None if (1..=MOST_LISTED).contains(&known.len()) => {
            Some(format!("expected one of `{}`", known.join("`, `")))
        }
        None => None,
    }
}
