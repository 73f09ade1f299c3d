use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;
use crate::rules::*;
use crate::testing::{self, B, SWORD, blue, duel, matches, red};

fn english() -> Text {
    Text::new(Language::English)
}

fn source_code(folder: &Path) -> String {
    let entries = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => source_code(&path),
        false => std::fs::read_to_string(path).unwrap(),
    };
    entries.map(read).collect()
}

/// The text of each message, by its id.
fn sources(language: Language) -> BTreeMap<&'static str, Vec<&'static str>> {
    let (mut sources, mut id) = (BTreeMap::<_, Vec<_>>::new(), "");
    let lines = content::messages(language.code()).flat_map(str::lines);
    for line in lines.filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            id = line.split_once(" =").unwrap().0;
        }
        sources.entry(id).or_default().push(line);
    }
    sources
}

/// The variables that a message uses, directly or through the messages that it refers to.
fn variables(sources: &BTreeMap<&str, Vec<&'static str>>, id: &str) -> BTreeSet<&'static str> {
    let after = |mark| {
        let tails = sources[id]
            .iter()
            .flat_map(move |line| line.split(mark).skip(1));
        tails.filter_map(|tail| tail.split([' ', ',', ')', '}']).next())
    };
    let referred = after("{ ").filter(|other| sources.contains_key(other));
    after("$")
        .chain(referred.flat_map(|other| variables(sources, other)))
        .collect()
}

fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let sources = sources(language);
    sources
        .keys()
        .map(|&id| (id, variables(&sources, id)))
        .collect()
}

#[test]
fn every_message_file_parses() {
    for source in Language::ALL
        .into_iter()
        .flat_map(|language| content::messages(language.code()))
    {
        let errors = FluentResource::try_new(source.to_owned())
            .err()
            .map(|(_, errors)| errors);
        assert_eq!(errors, None);
    }
}

/// Ids are string literals with a dash, whose first word is that of some message.
#[test]
fn every_message_that_the_code_names_exists() {
    let (ids, code) = (
        sources(Language::English)
            .into_keys()
            .collect::<BTreeSet<_>>(),
        source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")),
    );
    let families: BTreeSet<&str> = ids
        .iter()
        .filter_map(|id| Some(id.split_once('-')?.0))
        .collect();
    let looks_like_an_id = |literal: &&str| {
        literal
            .chars()
            .all(|letter| letter.is_ascii_lowercase() || letter == '-')
            && literal
                .split_once('-')
                .is_some_and(|(family, rest)| families.contains(family) && !rest.is_empty())
    };
    let named: BTreeSet<&str> = code.split('"').filter(looks_like_an_id).collect();
    assert!(
        named.len() > 150,
        "only {} ids were found in the code",
        named.len()
    );
    let is_family = |name: &str| ids.iter().any(|id| id.starts_with(&format!("{name}-")));
    let missing: Vec<_> = named
        .iter()
        .filter(|name| !ids.contains(*name) && !is_family(name))
        .collect();
    assert_eq!(missing, [] as [&&str; 0]);
}

#[test]
fn korean_has_every_message_with_the_same_variables() {
    let [english, korean] = Language::ALL.map(messages);
    let differing: Vec<_> = english
        .keys()
        .chain(korean.keys())
        .filter(|id| english.get(*id) != korean.get(*id))
        .collect();
    assert_eq!(differing, [] as [&&str; 0]);
}

#[test]
fn every_korean_message_formats_without_errors() {
    let korean = bundle(Language::Korean);
    for (id, variables) in messages(Language::Korean) {
        let (args, mut errors) = (
            variables.into_iter().map(|name| (name, 2)).collect(),
            Vec::new(),
        );
        let pattern = korean.get_message(id).and_then(|it| it.value()).unwrap();
        let said = korean.format_pattern(pattern, Some(&args), &mut errors);
        assert!(errors.is_empty() && !said.contains("JOSA"), "{id}: {said}");
    }
}

#[test]
fn all_built_in_content_has_a_korean_name() {
    let content = Content::builtin().0;
    let names = content.names(Language::Korean.code());
    let kinds = content::Kind::ALL
        .into_iter()
        .filter(|&kind| kind != content::Kind::Names);
    let keys = kinds
        .flat_map(|kind| content.of_kind(kind))
        .map(|it| it.source.key.dashed());
    let missing: Vec<String> = keys.filter(|key| !names.contains_key(key)).collect();
    assert_eq!(missing, [] as [String; 0]);
}

#[test]
fn a_chance_is_never_rounded_to_certain_or_impossible() {
    let shown =
        [0.0, 1e-6, 1.0 / 36.0, 0.5, 1.0 - 1e-6, 1.0].map(|chance| english().percent(chance));
    assert_eq!(shown, ["0%", "<0.1%", "2.8%", "50%", ">99.9%", "100%"]);
}

#[test]
fn names_are_never_read_as_markup() {
    let name = "{ $side } <b>%s</b>";
    assert_eq!(
        tr!(english(), "log-turn", fighter = name),
        format!("{name}'s turn")
    );
}

#[test]
fn the_log_gives_each_roll_as_a_sum_against_its_number() {
    let attacker = blue().weapon(SWORD).bonus(Value::Melee, 1);
    let mut bout = duel(Band::Close, attacker, red().action(1));
    let (text, mut formatter, mut log) = (english(), LogFormatter::default(), Vec::new());
    let mut append_log = |bout: &testing::Bout| {
        let lines = bout
            .events
            .iter()
            .filter_map(|event| formatter.format(&text, &bout.view(), event));
        log.extend(lines.map(|line| line.text.replace('\u{a0}', " ")));
    };
    bout.strike(B, &[2]);
    append_log(&bout);
    bout.answer(Action::Counter, &[4]);
    append_log(&bout);

    let melee = bout.value(testing::A, Value::Melee);
    let sums: Vec<&str> = log
        .iter()
        .filter_map(|line| Some(line.split_once(": ")?.1))
        .collect();
    assert_eq!(
        sums,
        [
            format!(
                "2 + Melee {melee} = {} v {}, a hit unless countered (−1 action)",
                melee + 2,
                melee - 1
            ),
            "4 v 2, and the strike's dice are void (−1 action)".to_owned(),
            format!("Melee {melee} − 2 = {} v {}, a miss", melee - 2, melee - 1),
        ]
    );
}

/// A message that is missing, or that lacks an argument, panics in a test.
#[test]
fn every_roll_of_a_match_is_logged() {
    let text = english();
    matches::for_all_matches(24, |plan| {
        let (mut shown, mut formatter) = (Snapshot::opening(&plan.setup), LogFormatter::default());
        for event in plan.steps().iter().flat_map(|step| &step.events) {
            shown.apply_event(&plan.setup, event);
            let line = formatter.format(&text, &shown.view(&plan.setup), event);
            // An attack's dice are logged when they are compared.
            let is_a_roll = format!("{event:?}").contains("Roll {")
                && !matches!(event, Event::AttackRolled { .. });
            assert!(line.is_some() || !is_a_roll, "{event:?}");
        }
    });
}

#[test]
fn every_change_to_a_pool_is_logged_with_its_source() {
    let text = english();
    matches::for_all_matches(24, |plan| {
        let (mut shown, mut formatter) = (Snapshot::opening(&plan.setup), LogFormatter::default());
        let words = Words {
            text: &text,
            setup: &plan.setup,
        };
        let mut pending_dice: Vec<String> = Vec::new();
        for event in plan.steps().iter().flat_map(|step| &step.events) {
            shown.apply_event(&plan.setup, event);
            let line = formatter.format(&text, &shown.view(&plan.setup), event);
            match *event {
                Event::PoolChanged {
                    cause: PoolCause::ManaRoll,
                    ..
                } => assert!(formatter.mana_change.ends_with("mana roll")),
                Event::PoolChanged {
                    pool,
                    change,
                    cause: PoolCause::Spent,
                } => pending_dice.push(words.pool_change(pool, change)),
                Event::PoolChanged { cause, .. } => {
                    let line = line.as_ref().unwrap().text.to_lowercase();
                    assert!(
                        line.contains(&words.pool_cause(cause).to_lowercase()),
                        "{line}"
                    );
                }
                Event::TurnEnded(_) => assert_eq!(pending_dice, [""; 0]),
                _ => {}
            }
            if let Some(line) = line {
                assert!(
                    pending_dice.drain(..).all(|dice| line.text.contains(&dice)),
                    "{line:?}"
                );
            }
        }
    });
}

#[test]
fn rules_text_is_generated_from_the_data() {
    let tier = "(target: Enemy, attack: (kind: Melee, might: Int, lethality: 3, deadly: true, \
        on_hit: [Push(cells: 2)], on_damage: [Ongoing(power: 5, lasts: SaveEnds)]))";
    let bout = duel(Band::Close, blue().spell(tier), red());
    let (text, setup) = (english(), &*bout.setup);
    assert_eq!(
        Words { text: &text, setup }.describe_tier(SpellId(0), Tier::Low, None),
        "Strikes an enemy no farther than Close with Power INT + level +3. It is deadly, and costs 2 life. \
        On a hit, they are pushed 2 steps. If it costs them life, they take a Power 5 hit each turn until a save ends it."
    );
}

#[test]
fn effects_with_one_subject_share_a_sentence_in_both_languages() {
    let tier = "(target: Enemy, range: Ranged, effects: [Drain(Stamina, 1), \
        Modify(value: Melee, by: -3, lasts: Battle), Modify(value: Cover, by: -4, lasts: Battle), \
        If(condition: Wounded, then: [OnCaster([Heal(Stamina, 2)])])])";
    let bout = duel(Band::Close, blue().spell(tier), red());
    let described = Language::ALL.map(|language| {
        Words {
            text: &Text::new(language),
            setup: &bout.setup,
        }
        .describe_tier(SpellId(0), Tier::Low, None)
    });
    assert_eq!(
        described,
        [
            "Choose an enemy no farther than Ranged. They lose 1 stamina die and get −3 Melee and −4 Cover \
            for the rest of the battle. If they are wounded, you regain 2 stamina.",
            "원거리 이내의 적 하나를 고릅니다. 대상은 지구력 주사위 1개를 잃습니다. 또 전투 내내 전투술 −3 및 엄폐 −4를 받습니다. \
            대상이 부상 중일 때 자신은 지구력을 2 회복합니다."
        ]
    );
}
