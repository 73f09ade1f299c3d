//! Damaged copies of the shipped files are refused with a message, or else can be played.

use std::ops::Range;
use std::path::Path;

use super::generated::{assert_describes, plan_for};
use super::*;
use crate::content::builtin::example_mod;
use crate::content::lineup::{Lineup, Member};
use crate::modes::gauntlet::{Difficulty, Run, auto_buy};
use crate::rules::*;
use crate::storage::decode_ron;
use crate::testing::matches::limit_rounds;
use crate::text::{Language, Text};

const CASES_PER_KIND: u64 = 200;
const EXTREMES: [&str; 16] = [
    "0",
    "1",
    "-1",
    "7",
    "20",
    "99",
    "127",
    "-128",
    "128",
    "255",
    "256",
    "65535",
    "1e39",
    "NaN",
    "inf",
    "18446744073709551616",
];

fn content_with_the_example() -> Content {
    let mut content = builtin();
    let files = example_mod().filter(|(path, _)| !ModFolder::is_manifest(path));
    let files =
        files.map(|(path, text)| source(&path.file_name().unwrap().to_string_lossy(), text));
    assert_eq!(content.add_layer(files.map(Ok)), []);
    content
}

/// The ranges of consecutive bytes that satisfy `is_part`, outside comments.
fn runs(text: &str, is_part: fn(&u8) -> bool) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    for run in text.as_bytes().chunk_by(|a, b| is_part(a) == is_part(b)) {
        let line = &text.as_bytes()[..at]
            .rsplit(|&byte| byte == b'\n')
            .next()
            .unwrap();
        if is_part(&run[0]) && !line.contains(&b'/') {
            found.push(at..at + run.len());
        }
        at += run.len();
    }
    found
}

fn numbers(text: &str) -> Vec<Range<usize>> {
    runs(text, |byte| b"0123456789-.".contains(byte))
}

fn mutate(text: &str, dice: &mut Generator) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    let at = dice.below(bytes.len());
    let (words, numbers) = (runs(text, u8::is_ascii_alphanumeric), numbers(text));
    let [word, other] = [0, 1].map(|_| words[dice.below(words.len())].clone());
    let (span, new) = match dice.below(8) {
        0 => (at..at + 1, vec![dice.below(256) as u8]),
        1 => (at..at + 1, vec![]),
        2 => (at..at, vec![b"()[]{},:\"'\\/*#r\n\t\x1b"[dice.below(18)]]),
        3 => (at..bytes.len(), vec![]),
        4..=6 if !numbers.is_empty() => {
            let extreme = EXTREMES[dice.below(EXTREMES.len())];
            (numbers[dice.below(numbers.len())].clone(), extreme.into())
        }
        _ => (word, bytes[other].to_vec()),
    };
    bytes.splice(span, new);
    bytes
}

/// A match in which this definition is used, if there is one.
fn match_with(content: &Content, key: &Key, seed: u64) -> Option<Setup> {
    let rules_for = |kind, id| match content.get(kind, id).unwrap().ruleset {
        Some(Ruleset::Tactics) => "tactics",
        _ if key.kind == Kind::Potion || seed.is_multiple_of(3) => "tournament",
        _ => "classic",
    };
    let setup_of = |id| {
        content
            .setup_under(id, rules_for(Kind::Scenario, id))
            .unwrap()
    };
    let id = &key.id;
    let uses = |setup: &Setup| match key.kind {
        Kind::Fighter => setup.profile_named(id).is_some(),
        Kind::Power => setup.powers.iter().any(|power| power.id == *id),
        kind => (setup.gear.iter()).any(|gear| gear.id == format!("{kind}-{id}")),
    };
    let mut scenarios = content.ids(Kind::Scenario);
    let setup = match key.kind {
        // Not cut short, because the round limit is among the numbers being tested.
        Kind::Rules => {
            return content.setup_under("skirmish", id).ok().map(shrink_arena);
        }
        Kind::Spell => content.with_spells(
            &setup_of("skirmish"),
            FighterId(0),
            std::slice::from_ref(id),
        ),
        Kind::Status | Kind::Ground => {
            let user = content
                .of_kind(Kind::Spell)
                .find(|it| content.references(it).contains(key))?;
            content.with_spells(
                &setup_of("skirmish"),
                FighterId(0),
                std::slice::from_ref(&user.source.key.id),
            )
        }
        Kind::Names => setup_of("skirmish"),
        Kind::Origin | Kind::Trait => {
            let (mut knight, named) = (content.fighter("knight")?.clone(), Some(id.clone()));
            *if key.kind == Kind::Origin {
                &mut knight.origin
            } else {
                &mut knight.r#trait
            } = named;
            let member = Member {
                variant: Some(AnyFighter::Arena(knight)),
                ..Member::of("knight")
            };
            let lineup = Lineup {
                name: "X".into(),
                arena: "pit".into(),
                sides: vec![vec![member]; 2],
                options: Default::default(),
            };
            lineup.setup(content, content.rules("classic")?).unwrap()
        }
        Kind::Gauntlet => {
            let bundle = content
                .gauntlet_bundle(id, content.rules("classic")?)
                .unwrap();
            let mut run = Run::new(bundle, Difficulty::Standard, seed).unwrap();
            auto_buy::spend(&mut run);
            run.lineup()?.setup(run.content(), run.rules()).unwrap()
        }
        Kind::Scenario => setup_of(id),
        Kind::Arena => setup_of(scenarios.find(|it| content.scenario(it).unwrap().arena == *id)?),
        _ => shrink_arena(scenarios.map(setup_of).find(uses)?),
    };
    Some(match setup.rules.ruleset() {
        Ruleset::Arena => setup,
        Ruleset::Tactics => limit_rounds(setup, 6),
    })
}

/// Shrinks a Tactics arena, because random seats would seldom cross a full one to use their gear and powers.
fn shrink_arena(mut setup: Setup) -> Setup {
    if setup.rules.ruleset() == Ruleset::Tactics {
        let cell = |nth: usize| Cell::new((nth % 5) as i8, (nth / 5 % 4) as i8);
        setup.arena.terrain = (0..20).map(|nth| (cell(nth), Terrain::Floor)).collect();
        for (nth, entrant) in setup.entrants.iter_mut().enumerate() {
            entrant.cell = cell(7 * nth);
        }
    }
    setup
}

/// Whether a match was played. Refusals are rendered, and must be safe to print.
fn load_and_play(base: &Content, text: &Text, key: &Key, bytes: &[u8], seed: u64) -> bool {
    let (mut content, path) = (base.clone(), Path::new("mutant.ron"));
    let file = decode_ron(path, bytes).map(|text| SourceFile {
        key: key.clone(),
        path: path.into(),
        text,
    });
    let errors = content.add_layer([file]);
    for error in &errors {
        let shown = error.to_string();
        assert!(
            error.file == path && error.line_and_column() >= (1, 1),
            "{shown}"
        );
        assert!(
            !shown.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{shown:?}"
        );
    }
    let Some(setup) = errors
        .is_empty()
        .then(|| match_with(&content, key, seed))
        .flatten()
    else {
        return false;
    };
    assert_describes(text, &setup);
    let plan = plan_for(setup, seed);
    assert!(plan.steps().pop().unwrap().after.stack.outcome().is_some());
    true
}

#[test]
fn a_mutated_file_of_any_kind_is_refused_or_plays_to_the_end() {
    let (base, text) = (content_with_the_example(), Text::new(Language::English));
    for kind in Kind::ALL {
        let originals: Vec<_> = base.of_kind(kind).map(|it| &it.source).collect();
        let is_played = |&seed: &u64| {
            let dice = &mut Generator::new(seed);
            let original = originals[dice.below(originals.len())];
            // Shown only if the test fails.
            println!("{}, seed {seed}", original.key);
            load_and_play(
                &base,
                &text,
                &original.key,
                &mutate(&original.text, dice),
                seed,
            )
        };
        let played = (0..CASES_PER_KIND).filter(is_played).count() as u64;
        assert!((1..CASES_PER_KIND).contains(&played), "{kind}: {played}");
    }
}

/// Tries each number from the word `from` on, and returns how many matches were played.
fn play_extremes(kind: Kind, id: &str, from: &str) -> u64 {
    let (base, text, original) = (builtin(), Text::new(Language::English), text_of(kind, id));
    // An override of the default rules would be refused for breaking the built-in fighters.
    let key = kind.key(if kind == Kind::Rules { "extreme" } else { id });
    let (start, mut played) = (original.find(from).unwrap(), 0);
    for span in numbers(&original).into_iter().filter(|it| it.start > start) {
        for extreme in ["0", "1", "2", "10", "21", "99", "255", "65535"] {
            let mut changed = original.clone();
            changed.replace_range(span.clone(), extreme);
            println!("{extreme} at byte {}", span.start);
            played += u64::from(load_and_play(
                &base,
                &text,
                &key,
                changed.as_bytes(),
                played,
            ));
        }
    }
    played
}

#[test]
fn every_number_of_the_rules_at_an_extreme_is_refused_or_plays_to_the_end() {
    assert!(play_extremes(Kind::Rules, "classic", "name:") > 100);
    assert!(play_extremes(Kind::Rules, "tournament", "limits:") > 30);
    assert!(play_extremes(Kind::Rules, "tactics", "name:") > 80);
}

#[test]
fn every_number_of_a_tactics_fighter_at_an_extreme_is_refused_or_plays_to_the_end() {
    assert!(play_extremes(Kind::Fighter, "guardian", "look:") > 40);
}
