//! Korean particles, whose form depends on the last sound of the word before them.

use fluent_bundle::{FluentArgs, FluentValue};

#[derive(Clone, Copy, PartialEq)]
enum LastSound {
    Vowel,
    /// ㄹ, which takes 로 as a vowel does.
    Liquid,
    Consonant,
}

/// `JOSA($name, "이/가")` is the name and its particle. The form that follows a consonant comes first.
pub fn josa<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let (word, forms) = match arguments {
        [FluentValue::String(word), FluentValue::String(forms)] => (word.clone(), forms),
        [FluentValue::Number(number), FluentValue::String(forms)] => (number.as_string(), forms),
        _ => return FluentValue::Error,
    };
    forms
        .split_once('/')
        .map_or(FluentValue::Error, |(closed, open)| {
            let particle = match last_sound(&word) {
                LastSound::Vowel => open,
                LastSound::Liquid if open == "로" => open,
                _ => closed,
            };
            format!("{word}{particle}").into()
        })
}

fn last_sound(word: &str) -> LastSound {
    use LastSound::*;
    const FIRST_SYLLABLE: u32 = '가' as u32;
    const FINALS: u32 = 28;
    const RIEUL: u32 = 8;

    // A particle agrees with the word before a parenthesis.
    let word = word
        .strip_suffix(')')
        .and_then(|it| it.rsplit_once('('))
        .map_or(word, |(before, _)| before);
    let is_spoken = |letter: &char| letter.is_alphanumeric() || matches!(letter, '%' | '+');
    let mut backwards = word
        .chars()
        .rev()
        .filter(is_spoken)
        .flat_map(char::to_lowercase);
    match (backwards.next(), backwards.next()) {
        (Some(syllable @ '가'..='힣'), _) => match (syllable as u32 - FIRST_SYLLABLE) % FINALS {
            0 => Vowel,
            RIEUL => Liquid,
            _ => Consonant,
        },
        // 일, 칠 and 팔; and Latin letters as they are most often read.
        (Some('1' | '7' | '8' | 'l'), _) | (Some('e'), Some('l')) => Liquid,
        // 영, 십, 백 and so on; 삼 and 육.
        (Some('0' | '3' | '6' | 'm' | 'n'), _)
        | (Some('g'), Some('n'))
        | (Some('k'), Some('c')) => Consonant,
        _ => Vowel,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_agrees_with_the_last_sound_of_its_word() {
        let cases = [
            ("브렌", "이/가", "이"),
            ("마라", "이/가", "가"),
            ("헤일", "은/는", "은"),
            ("헤일", "으로/로", "로"),
            ("검", "으로/로", "으로"),
            ("도끼", "으로/로", "로"),
            ("화염탄 (7+)", "을/를", "을"),
            ("화염탄 7+", "을/를", "를"),
            ("“탐”", "과/와", "과"),
            ("2–1", "으로/로", "로"),
            ("10", "으로/로", "으로"),
            ("50%", "이/가", "가"),
            ("Bren", "이/가", "이"),
            ("Hale", "이/가", "이"),
            ("Zoë", "이/가", "가"),
            ("", "이/가", "가"),
        ];
        for (word, forms, particle) in cases {
            let said = josa(&[word.into(), forms.into()], &FluentArgs::new());
            assert_eq!(said, FluentValue::from(format!("{word}{particle}")));
        }
    }

    #[test]
    fn a_number_takes_a_particle_too() {
        let said = [2, 3].map(|number| josa(&[number.into(), "을/를".into()], &FluentArgs::new()));
        assert_eq!(said, ["2를", "3을"].map(FluentValue::from));
    }
}
