//! Which key does what. Digits, arrows, Tab, Enter and Esc always mean the same, and are not here.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Shortcut {
    Board,
    Hint,
    Undo,
    Skip,
    Fit,
    Slower,
    Faster,
    FullScreen,
    EndTurn,
    Delay,
    Ready,
    Charge,
    Wrestle,
    Gear,
    Load,
    ActionPoint,
    Walk,
    Shift,
    Run,
    Crawl,
    Stand,
    Door,
    BreakFree,
    SlipFree,
    Repeat,
    Log,
    Sheet,
}

impl Shortcut {
    /// Each with the key that it has at first, in the order of the variants.
    const USUAL: [(Shortcut, &str); 27] = {
        use Shortcut::*;
        [
            (Board, "M"),
            (Hint, "H"),
            (Undo, "U"),
            (Skip, "Space"),
            (Fit, "F"),
            (Slower, "Minus"),
            (Faster, "Equals"),
            (FullScreen, "F11"),
            (EndTurn, "E"),
            (Delay, "D"),
            (Ready, "Y"),
            (Charge, "C"),
            (Wrestle, "B"),
            (Gear, "G"),
            (Load, "L"),
            (ActionPoint, "A"),
            (Walk, "W"),
            (Shift, "S"),
            (Run, "R"),
            (Crawl, "Q"),
            (Stand, "T"),
            (Door, "O"),
            (BreakFree, "X"),
            (SlipFree, "Z"),
            (Repeat, "V"),
            (Log, "J"),
            (Sheet, "I"),
        ]
    };

    pub fn all() -> impl Iterator<Item = Self> {
        Self::USUAL.into_iter().map(|(shortcut, _)| shortcut)
    }

    fn usual_key(self) -> KeyName {
        KeyName(Self::USUAL[self as usize].1.to_owned())
    }
}

/// A key that a shortcut may have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct KeyName(String);

impl KeyName {
    const NAMED: [&str; 13] = [
        "Space",
        "Minus",
        "Equals",
        "Comma",
        "Period",
        "Slash",
        "Backslash",
        "Semicolon",
        "Quote",
        "Backtick",
        "OpenBracket",
        "CloseBracket",
        "Delete",
    ];

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for KeyName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let is_letter = matches!(name.as_bytes(), [b'A'..=b'Z']);
        let is_function_key = (1..=12).any(|number| name == format!("F{number}"));
        match is_letter || is_function_key || Self::NAMED.contains(&&*name) {
            true => Ok(Self(name)),
            false => Err(format!(
                "a key is A to Z, F1 to F12, or one of {}",
                Self::NAMED.join(", ")
            )),
        }
    }
}

impl From<KeyName> for String {
    fn from(key: KeyName) -> Self {
        key.0
    }
}

type Changes = BTreeMap<Shortcut, KeyName>;

/// No two shortcuts share a key. Only those that have been changed are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Changes", into = "Changes")]
pub struct Keys(Changes);

impl Keys {
    pub fn of(&self, shortcut: Shortcut) -> KeyName {
        self.0
            .get(&shortcut)
            .cloned()
            .unwrap_or_else(|| shortcut.usual_key())
    }

    /// A shortcut that had the key gets the other's in exchange.
    pub fn bind(&mut self, shortcut: Shortcut, key: KeyName) {
        if let Some(holder) = self.holder_of(&key) {
            self.0.insert(holder, self.of(shortcut));
        }
        self.0.insert(shortcut, key);
        self.0.retain(|shortcut, key| *key != shortcut.usual_key());
    }

    fn holder_of(&self, key: &KeyName) -> Option<Shortcut> {
        Shortcut::all().find(|&shortcut| self.of(shortcut) == *key)
    }
}

impl TryFrom<Changes> for Keys {
    type Error = String;

    fn try_from(changes: Changes) -> Result<Self, String> {
        let mut keys = Self(changes);
        // A file from before these existed may have given their keys to others.
        for added in [Shortcut::Repeat, Shortcut::Log, Shortcut::Sheet] {
            if !keys.0.contains_key(&added) && keys.0.values().any(|key| *key == added.usual_key())
            {
                let mut letters = ('A'..='Z').map(|letter| KeyName(letter.into()));
                let free = letters.find(|key| keys.holder_of(key).is_none());
                keys.0.extend(free.map(|key| (added, key)));
            }
        }
        for shortcut in Shortcut::all() {
            let key = keys.of(shortcut);
            if let Some(other) = keys.holder_of(&key).filter(|&it| it != shortcut) {
                return Err(format!(
                    "{other:?} and {shortcut:?} both have the key {}",
                    key.0
                ));
            }
        }
        Ok(keys)
    }
}

impl From<Keys> for Changes {
    fn from(keys: Keys) -> Self {
        keys.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_is_taken_is_exchanged() {
        let mut keys = Keys::default();
        keys.bind(Shortcut::Hint, keys.of(Shortcut::Undo));
        assert_eq!(ron::to_string(&keys).unwrap(), r#"{Hint:"U",Undo:"H"}"#);
        keys.bind(Shortcut::Hint, keys.of(Shortcut::Undo));
        assert_eq!(keys, Keys::default());
    }

    #[test]
    fn an_older_file_keeps_a_key_that_a_newer_shortcut_would_have() {
        let keys: Keys = ron::from_str(r#"{Hint: "V", Fit: "H"}"#).unwrap();
        assert_eq!(
            [Shortcut::Hint, Shortcut::Repeat].map(|it| keys.of(it).0),
            ["V", "F"]
        );
    }

    #[test]
    fn a_file_may_neither_share_a_key_nor_take_a_fixed_one() {
        let complaint = |text| ron::from_str::<Keys>(text).unwrap_err().to_string();
        assert!(complaint(r#"{Hint: "U"}"#).contains("Hint and Undo both have the key U"));
        assert!(complaint(r#"{Hint: "Enter"}"#).contains("a key is A to Z"));
        assert_eq!(ron::from_str("{}"), Ok(Keys::default()));
        assert!(
            Shortcut::all()
                .enumerate()
                .all(|(nth, it)| nth == it as usize)
        );
    }
}
