//! The fighter who is being built, and all that is worked out from them.

use crate::content::lineup::{Lineup, Member};
use crate::content::{AnyFighter, Content, FighterPreview, SourceFile};
use crate::gui::screens::items;
use crate::gui::widgets::{Item, THROW_SECONDS};
use crate::modes::roster::{Edit, NumberField, Slot};
use crate::rules::{Defence, Rules, Ruleset, Side, Stat};
use crate::storage::Diagnostic;
use crate::text::{StatExplanation, Text, Words, tr};

/// No file can have it, so no name is translated as it.
const ID: &str = "builder/fighter";
/// One stat's dice leave the hand this long after the last's.
pub const STAGGER_SECONDS: f32 = 0.22;

pub struct FighterEdit {
    pub fighter: AnyFighter,
    /// Where they are saved, if they are.
    pub file: Option<SourceFile>,
    /// The file that they had, in case its deletion is undone.
    pub deleted_file: Option<SourceFile>,
    /// As they were when they were opened or last saved.
    pub original: AnyFighter,
    pub study: Result<Study, Diagnostic>,
    pub slots: Vec<(Slot, Option<Item<String>>)>,
    /// The steps that would leave them valid, each with what it would change.
    pub steps: Vec<(NumberField, i8, String)>,
    /// As they were before each edit, the latest last.
    pub history: Vec<AnyFighter>,
    pub rolled_at: Option<f32>,
}

pub struct Study {
    pub preview: FighterPreview,
    pub stat_explanations: Vec<StatExplanation>,
}

/// Fighters are held to these. Mods can change them, but cannot take them away.
pub fn rules(content: &Content, ruleset: Ruleset) -> &Rules {
    content
        .rules(Content::default_rules(ruleset))
        .expect("they are built in")
}

impl FighterEdit {
    pub fn new(
        fighter: AnyFighter,
        file: Option<SourceFile>,
        content: &Content,
        text: &Text,
    ) -> Self {
        let study = Err(Diagnostic::of_file(ID.as_ref(), ""));
        let mut edit = Self {
            original: fighter.clone(),
            fighter,
            file,
            deleted_file: None,
            study,
            slots: Vec::new(),
            steps: Vec::new(),
            history: Vec::new(),
            rolled_at: None,
        };
        edit.review(content, text);
        edit
    }

    pub fn novice(ruleset: Ruleset, content: &Content, text: &Text) -> Self {
        Self::new(
            AnyFighter::novice(rules(content, ruleset), tr!(text, "builder-novice")),
            None,
            content,
            text,
        )
    }

    pub fn rules<'a>(&self, content: &'a Content) -> &'a Rules {
        rules(content, self.fighter.ruleset())
    }

    pub fn is_changed(&self) -> bool {
        self.fighter != self.original
    }

    pub fn is_rolling(&self, now: f32) -> bool {
        self.rolled_at
            .is_some_and(|at| now - at < THROW_SECONDS + 4.0 * STAGGER_SECONDS)
    }

    /// What they would be after an edit, if it leaves them sound.
    pub fn preview(&self, edit: Edit, content: &Content) -> Option<FighterPreview> {
        let mut edited = self.fighter.edited(edit, self.rules(content))?;
        // A name that is still being typed must not stop anything else.
        *edited.text_fields_mut()[0] = ID.into();
        content.preview(ID, &edited, self.rules(content)).ok()
    }

    /// What an edit would change, if it leaves them valid.
    pub fn changes(&self, edit: Edit, content: &Content, text: &Text) -> Option<String> {
        let after = self.preview(edit, content)?;
        Some(
            self.study
                .as_ref()
                .map(|now| items::changes(text, &now.preview, &after))
                .unwrap_or_default(),
        )
    }

    pub fn edit(&mut self, edit: Edit, content: &Content, text: &Text) {
        if let Some(edited) = self.fighter.edited(edit, self.rules(content)) {
            self.history
                .push(std::mem::replace(&mut self.fighter, edited));
            self.review(content, text);
        }
    }

    /// The name and the description stay as they have been typed since.
    pub fn undo(&mut self, content: &Content, text: &Text) {
        if let Some(mut earlier) = self.history.pop() {
            let ([name, description, _], [old_name, old_description, _]) =
                (self.fighter.text_fields_mut(), earlier.text_fields_mut());
            (*old_name, *old_description) = (name.clone(), description.clone());
            (self.fighter, self.rolled_at) = (earlier, None);
            self.review(content, text);
        }
    }

    /// Against the first so many fighters of the skirmish.
    pub fn lineup(&self, content: &Content, text: &Text, foes: usize) -> Lineup {
        let skirmish = content
            .scenario_under(Content::DEFAULT_SCENARIO, self.fighter.ruleset())
            .and_then(|id| content.scenario(&id));
        let standard = skirmish
            .iter()
            .flat_map(|it| &it.sides[Side::Blue.index()].fighters);
        let own = Member {
            variant: Some(self.fighter.clone()),
            name: Some(self.fighter.name().to_owned()),
            ..Member::of(ID)
        };
        Lineup {
            name: tr!(text, "builder-trial"),
            options: Default::default(),
            arena: skirmish.map(|it| it.arena.clone()).unwrap_or_default(),
            sides: vec![
                vec![own],
                standard
                    .take(foes)
                    .map(|it| Member::of(&it.fighter))
                    .collect(),
            ],
        }
    }

    pub fn review(&mut self, content: &Content, text: &Text) {
        let rules = self.rules(content);
        let study = content
            .preview(ID, &self.fighter, rules)
            .and_then(|preview| {
                let setup = &self.lineup(content, text, 2).setup(content, rules)?;
                Ok(Study {
                    preview,
                    stat_explanations: Words { text, setup }.stat_explanations(),
                })
            });
        self.study = study.map_err(|mut errors| errors.swap_remove(0));

        let item = |slot: Slot, id: String| {
            items::possession(text, content, rules, &slot.kind().key(&id))
                .unwrap_or_else(|| Item::new(id.clone(), id.clone(), String::new()))
        };
        self.slots = self
            .fighter
            .slots(rules)
            .into_iter()
            .map(|(slot, id)| (slot, id.map(|id| item(slot, id))))
            .collect();

        let defences = [
            Defence::Ac,
            Defence::Fortitude,
            Defence::Reflex,
            Defence::Will,
        ]
        .map(NumberField::Defence);
        let number_fields = [
            NumberField::Level,
            NumberField::HitPoints,
            NumberField::Speed,
            NumberField::Initiative,
            NumberField::Size,
        ]
        .into_iter()
        .chain(defences)
        .chain(Stat::ALL.map(NumberField::Score));
        let steps = number_fields.flat_map(|number_field| [(number_field, -1), (number_field, 1)]);
        let with_changes = |(field, by)| {
            Some((
                field,
                by,
                self.changes(Edit::Adjust(field, by), content, text)?,
            ))
        };
        self.steps = steps.filter_map(with_changes).collect();
    }
}
