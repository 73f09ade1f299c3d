//! The rulebooks' Markdown, as the few sorts of block that the screen can show.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub is_strong: bool,
    pub is_stressed: bool,
}

pub type Spans = Vec<Span>;

#[derive(Debug, PartialEq)]
pub enum Block {
    Heading {
        text: String,
        is_major: bool,
    },
    /// `marker` opens an item of a list.
    Paragraph {
        spans: Spans,
        marker: Option<String>,
    },
    /// The first row is its head.
    Table(Vec<Vec<Spans>>),
}

pub fn plain(spans: &[Span]) -> String {
    spans.iter().map(|span| &*span.text).collect()
}

impl Block {
    pub fn text(&self) -> String {
        match self {
            Block::Heading { text, .. } => text.clone(),
            Block::Paragraph { spans, .. } => plain(spans),
            Block::Table(rows) => rows
                .iter()
                .flatten()
                .map(|cell| plain(cell) + " ")
                .collect(),
        }
    }
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    spans: Spans,
    style: Span,
    marker: Option<String>,
    /// For each list that is open, its next number if it has numbers.
    lists: Vec<Option<u64>>,
    rows: Vec<Vec<Spans>>,
}

/// The title is left out, as the screen has its own.
pub fn blocks(markdown: &str) -> Vec<Block> {
    let mut reader = Reader::default();
    Parser::new_ext(markdown, Options::ENABLE_TABLES).for_each(|event| reader.read(event));
    reader.blocks
}

impl Reader {
    fn read(&mut self, event: Event) {
        match event {
            Event::Text(text) | Event::Code(text) => self.add(&text),
            Event::SoftBreak | Event::HardBreak => self.add(" "),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => self.style.is_strong ^= true,
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => {
                self.style.is_stressed ^= true
            }
            Event::Start(Tag::List(first)) => {
                self.end_paragraph();
                self.lists.push(first);
            }
            Event::End(TagEnd::List(_)) => drop(self.lists.pop()),
            Event::Start(Tag::Item) => {
                let number = self
                    .lists
                    .last_mut()
                    .and_then(Option::as_mut)
                    .map(|next| std::mem::replace(next, *next + 1));
                self.marker = Some(number.map_or("•".into(), |number| format!("{number}.")));
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock) => {
                self.end_paragraph()
            }
            Event::End(TagEnd::Heading(level)) => {
                let text = plain(&std::mem::take(&mut self.spans));
                self.blocks
                    .extend((level > HeadingLevel::H1).then_some(Block::Heading {
                        text,
                        is_major: level == HeadingLevel::H2,
                    }));
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => self.rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                let cell = std::mem::take(&mut self.spans);
                self.rows
                    .last_mut()
                    .into_iter()
                    .for_each(|row| row.push(cell.clone()));
            }
            Event::End(TagEnd::Table) => self
                .blocks
                .push(Block::Table(std::mem::take(&mut self.rows))),
            _ => {}
        }
    }

    fn add(&mut self, text: &str) {
        self.spans.push(Span {
            text: text.to_owned(),
            ..self.style.clone()
        });
    }

    fn end_paragraph(&mut self) {
        if !self.spans.is_empty() {
            self.blocks.push(Block::Paragraph {
                spans: std::mem::take(&mut self.spans),
                marker: self.marker.take(),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::source;
    use super::*;
    use crate::rules::Ruleset;

    #[test]
    fn lists_and_tables_keep_their_shape() {
        let read = blocks(
            "# Title\n## Part\n2. one\n   more\n3. **two**\n\n| a | b |\n|---|---|\n| c | |",
        );
        let [
            Block::Heading { is_major: true, .. },
            Block::Paragraph { marker, .. },
            Block::Paragraph { spans, .. },
            Block::Table(rows),
        ] = &read[..]
        else {
            panic!("{read:?}");
        };
        assert_eq!(
            (marker.as_deref(), &*read[1].text()),
            (Some("2."), "one more")
        );
        assert!(spans[0].is_strong);
        assert_eq!(rows.iter().map(Vec::len).collect::<Vec<_>>(), [2, 2]);
    }

    #[test]
    fn every_rule_has_a_bold_head_in_its_book() {
        let books = [(Ruleset::Arena, 'A', 47), (Ruleset::Tactics, 'T', 32)];
        let in_each_language = |book| crate::text::Language::ALL.map(|language| (book, language));
        for ((ruleset, letter, count), language) in books.into_iter().flat_map(in_each_language) {
            let spans =
                blocks(source(ruleset, language))
                    .into_iter()
                    .flat_map(|block| match block {
                        Block::Paragraph { spans, .. } => spans,
                        Block::Table(rows) => rows.into_iter().flatten().flatten().collect(),
                        Block::Heading { .. } => Vec::new(),
                    });
            let texts: Vec<String> = spans
                .filter(|it| it.is_strong)
                .map(|it| it.text + " ")
                .collect();
            let is_missing = |number: &u32| {
                !texts
                    .iter()
                    .any(|text| text.starts_with(&format!("{letter}{number} ")))
            };
            assert_eq!(
                (1..=count).filter(is_missing).collect::<Vec<_>>(),
                [0; 0],
                "{ruleset:?} in {language:?}"
            );
        }
    }
}
