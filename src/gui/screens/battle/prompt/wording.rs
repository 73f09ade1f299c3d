//! What an action's tile says.

use super::menu::PromptContext;
use crate::rules::arena::movement;
use crate::rules::tactics::paths;
use crate::rules::{Action, Watch};
use crate::text::{capitalised, tr};

impl PromptContext<'_> {
    /// A message that has a version for each ruleset.
    pub fn text_for(&self, id: &str) -> String {
        let tactics = if self.is_tactics() { "yes" } else { "no" };
        tr!(self.words.text, id, tactics = tactics)
    }

    /// Its label, a few words under that, and its rules in full.
    pub fn wording(&self, action: Action) -> (String, String, String) {
        let (words, text, user) = (self.words, self.words.text, Some(&self.fighter));
        let both = |id: &str| (self.text_for(id), self.text_for(&format!("{id}-hint")));
        let twice = |rules: String| (capitalised(&rules), capitalised(&rules));
        let (mut detail, rules) = match action {
            Action::Move if !self.is_tactics() => {
                match movement::need::<i32>(self.game, self.fighter.id) {
                    ..=1 => (tr!(text, "tile-move-sure"), String::new()),
                    need => (tr!(text, "tile-move-detail", need = need), String::new()),
                }
            }
            Action::Move | Action::Shift | Action::Run | Action::Crawl if self.is_tactics() => {
                let (id, squares) = (
                    format!("gait-{action:?}").to_lowercase(),
                    paths::stride(&self.fighter, action),
                );
                (
                    tr!(text, &id, squares = squares),
                    tr!(text, &format!("{id}-hint"), squares = squares),
                )
            }
            // Only after a shove, where the question says it all.
            Action::Shift => Default::default(),
            Action::EndTurn if !self.is_tactics() => (
                tr!(text, "tile-end-detail", dice = self.fighter.action.0),
                String::new(),
            ),
            Action::Ready(trigger) => {
                let detail = tr!(
                    text,
                    "tile-trigger",
                    when = words.watch(
                        self.game,
                        Watch {
                            trigger,
                            enemy: None
                        }
                    )
                );
                return (capitalised(&words.trigger(trigger)), detail, String::new());
            }
            Action::Use(power) => (
                capitalised(&words.describe_effects(&self.game.setup[power].does.effects)),
                words.describe_power(power, user),
            ),
            Action::Draw(gear) | Action::Drink(gear) | Action::Give(gear) => {
                twice(words.describe_gear(gear, user))
            }
            Action::Strike(_) | Action::Shoot(_) | Action::StrikeUnarmed => twice(
                action
                    .source()
                    .and_then(|source| words.describe_attack(source, user))
                    .unwrap_or_default(),
            ),
            Action::Charge(_) => both("explain-charge"),
            Action::Escape(_) => both("explain-escape"),
            Action::Stow(_) => both("explain-stow"),
            Action::Load(_) => both("explain-load"),
            plain => both(&format!("explain-{plain:?}").to_lowercase()),
        };
        if let Some(source) = action.source().filter(|_| self.is_tactics())
            && let Some(attack) = self.game.setup.attack(source)
        {
            let (roll, dice) = words.roll_and_dice(source, attack, user);
            detail = text.list([roll].into_iter().chain(dice));
        }
        (words.action(self.game, action), detail, rules)
    }
}
