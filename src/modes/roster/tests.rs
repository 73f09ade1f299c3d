use super::*;
use crate::content::{Content, Library, SourceFile};
use crate::rules::Ruleset;
use crate::storage::Home;

struct Builder(Content, AnyFighter);

impl Builder {
    fn new(ruleset: Ruleset) -> Self {
        let content = Content::builtin().0;
        let novice = AnyFighter::novice(
            content.rules(Content::default_rules(ruleset)).unwrap(),
            "Ann".into(),
        );
        Self(content, novice)
    }

    fn rules(&self) -> &Rules {
        self.0
            .rules(Content::default_rules(self.1.ruleset()))
            .unwrap()
    }

    /// Applies an edit only if the result is valid, as the builder does.
    fn edit(&mut self, edit: Edit) -> bool {
        let edited = self
            .1
            .edited(edit, self.rules())
            .filter(|it| self.0.preview("x", it, self.rules()).is_ok());
        edited.map(|it| self.1 = it).is_some()
    }

    fn adjust(&mut self, stat: Stat, by: i8) -> bool {
        self.edit(Edit::Adjust(NumberField::Score(stat), by))
    }

    fn fill(&mut self, slot: Slot, id: &str) -> bool {
        self.edit(Edit::Fill(
            slot,
            Some(id.to_owned()).filter(|id| !id.is_empty()),
        ))
    }

    fn filled(&self) -> Vec<String> {
        self.1
            .slots(self.rules())
            .into_iter()
            .filter_map(|(_, id)| id)
            .collect()
    }
}

#[test]
fn point_buy_has_two_to_spend_and_one_more_for_each_stat_given_up() {
    let mut builder = Builder::new(Ruleset::Arena);
    let steps = [
        (Stat::Str, 1),
        (Stat::Str, 1),
        (Stat::Dex, 1),
        (Stat::Int, -1),
        (Stat::Int, -1),
        (Stat::Str, 1),
        (Stat::Dex, 1),
    ];
    assert_eq!(
        steps.map(|(stat, by)| builder.adjust(stat, by)),
        [true, true, false, true, false, false, true]
    );
}

#[test]
fn rolled_stats_cannot_be_adjusted() {
    let mut builder = Builder::new(Ruleset::Arena);
    assert!(builder.edit(Edit::Roll(5)) && !builder.adjust(Stat::Str, -1));
    assert!(builder.edit(Edit::PointBuy) && builder.adjust(Stat::Str, -1));
}

#[test]
fn emptying_a_slot_shifts_its_list_and_a_lower_int_drops_the_last_spell() {
    let mut builder = Builder::new(Ruleset::Arena);
    for (slot, id) in [
        (Slot::Weapon(0), "sword"),
        (Slot::Weapon(1), "bow"),
        (Slot::Spell(0), "hex"),
        (Slot::Spell(1), "mend"),
    ] {
        assert!(builder.fill(slot, id));
    }
    assert!(
        !builder.fill(Slot::Weapon(2), "bow")
            && !builder.fill(Slot::Armour, "plate")
            && !builder.fill(Slot::Power(0), "grit")
    );
    assert!(builder.fill(Slot::Weapon(0), "") && builder.adjust(Stat::Int, -1));
    assert_eq!(builder.filled(), ["bow", "hex"]);
}

#[test]
fn a_saved_fighter_is_a_mod_file_that_loads_as_it_was_built() {
    for (ruleset, weapon, trait_id) in [
        (Ruleset::Arena, "mace", Some("watchful")),
        (Ruleset::Tactics, "pike", None),
    ] {
        let (folder, mut builder) = (tempfile::tempdir().unwrap(), Builder::new(ruleset));
        assert!(
            builder.fill(Slot::Weapon(0), weapon)
                && trait_id.is_none_or(|id| builder.fill(Slot::Trait, id))
        );
        *builder.1.text_fields_mut()[0] = "../Knight \"{x}\"".into();
        let mut library = Library::open(Home::on_disk(folder.path()), vec![]);
        let mut save_fighter = |fighter: &AnyFighter, old: Option<&SourceFile>| {
            let (home, content) = (&library.home, &library.content);
            let file = match old {
                None => home.add_fighter(fighter, |id| content.get(Kind::Fighter, id).is_some()),
                Some(old) => {
                    let before = content.any_fighter(&old.key.id).unwrap();
                    home.replace_fighter(old, &before, fighter)
                        .map(|(file, _)| file)
                }
            };
            let file = file.unwrap();
            library.load_written(&file.path).unwrap();
            assert_eq!(
                library.content.any_fighter(&file.key.id).as_ref(),
                Some(fighter)
            );
            file
        };
        let first = save_fighter(&builder.1, None);
        assert!(builder.edit(Edit::Adjust(NumberField::Level, 1)));
        let ids = [
            save_fighter(&builder.1, Some(&first)),
            save_fighter(&builder.1, None),
        ]
        .map(|it| it.key.id);

        assert_eq!(ids, ["knight-x", "knight-x-2"]);
        assert_eq!((library.roster().count(), library.errors().count()), (2, 0));
    }
}

#[test]
fn a_saved_fighter_can_know_a_workshop_spell_and_an_edit_on_disk_is_kept() {
    let (folder, mut builder) = (tempfile::tempdir().unwrap(), Builder::new(Ruleset::Arena));
    let mut library = Library::open(Home::on_disk(folder.path()), vec![]);
    let hex = library
        .content
        .get(Kind::Spell, "hex")
        .unwrap()
        .source
        .text
        .clone();
    library
        .load_written(
            &library
                .home
                .copy_file(Kind::Spell, &hex, "Jinx", |_| false)
                .unwrap()
                .path,
        )
        .unwrap();
    builder.0 = library.content.clone();
    assert!(builder.fill(Slot::Spell(0), "jinx"));

    let file = library.home.add_fighter(&builder.1, |_| false).unwrap();
    std::fs::write(&file.path, "// mine").unwrap();
    library
        .load_written(
            &library
                .home
                .replace_fighter(&file, &builder.1, &builder.1)
                .unwrap()
                .0
                .path,
        )
        .unwrap();
    assert_eq!((library.roster().count(), library.errors().count()), (1, 0));
    assert_eq!(
        std::fs::read_to_string(file.path.with_added_extension("1.bak")).unwrap(),
        "// mine"
    );
}
