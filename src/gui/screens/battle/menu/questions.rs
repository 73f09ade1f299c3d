//! The words of each question, and of the answers that belong to it alone.

use super::{Asker, Entry, Selection};
use crate::odds;
use crate::rules::arena::{attack, counter, dispel, soak};
use crate::rules::common::order;
use crate::rules::{Action, Aim, Attack, Casting, FighterId, Question, Reaction, UpkeepStep};
use crate::text::{capitalised, tr};

impl Asker<'_> {
    pub(super) fn question_and_hint(&self, selection: Selection) -> (String, String) {
        let (words, text, game, fighter) = (
            self.words,
            self.words.text,
            &self.game,
            self.name(self.fighter),
        );
        let (question, hint) = match (self.question, selection.entry) {
            (Question::Act, None) => (
                tr!(text, "prompt-act", fighter = fighter),
                tr!(text, "prompt-act-hint"),
            ),
            (Question::Act, Some(entry)) => {
                let question = match entry {
                    Entry::Group(group) => tr!(
                        text,
                        &format!("group-{group:?}-title").to_lowercase(),
                        fighter = fighter
                    ),
                    Entry::Spell(spell) => words.spell(spell),
                    Entry::Action(action) => words.action(game, action),
                };
                (question, tr!(text, "prompt-aim-hint"))
            }
            (Question::Prepare(watch), _) => (
                tr!(
                    text,
                    "prompt-prepare",
                    fighter = fighter,
                    when = words.watch(game, watch)
                ),
                self.text_for("prompt-prepare-hint"),
            ),
            (Question::Upkeep(_), _) => (
                tr!(text, "prompt-upkeep", fighter = fighter),
                tr!(text, "prompt-upkeep-hint"),
            ),
            (Question::Counter(strike), _) => (
                tr!(
                    text,
                    "prompt-counter",
                    fighter = fighter,
                    attacker = self.name(strike.attack.attacker)
                ),
                tr!(
                    text,
                    "prompt-counter-hint",
                    need = counter::need(game, &strike)
                ),
            ),
            (
                Question::Dispel(Casting {
                    cast, total, surge, ..
                }),
                _,
            ) => {
                let spell = words.source_in_full(cast.source());
                let spell = cast.aim.fighter().map_or(spell.clone(), |it| {
                    tr!(text, "spell-on", spell = spell, target = self.name(it))
                });
                let hint = if surge {
                    "prompt-dispel-hint-surge"
                } else {
                    "prompt-dispel-hint"
                };
                (
                    tr!(
                        text,
                        "prompt-dispel",
                        fighter = fighter,
                        caster = self.name(cast.caster),
                        spell = spell
                    ),
                    tr!(
                        text,
                        hint,
                        total = dispel::to_beat(game, self.fighter, total)
                    ),
                )
            }
            (Question::Soak(blow), _) => (
                tr!(text, "prompt-soak", fighter = fighter),
                tr!(
                    text,
                    "prompt-soak-hint",
                    power = soak::power::<i32>(game, &blow),
                    protection = soak::protection::<i32>(game, &blow),
                    need = soak::need(game, &blow).max(1)
                ),
            ),
            (Question::StrikeFirst(shot), _) => (
                tr!(
                    text,
                    "prompt-first",
                    fighter = fighter,
                    shooter = self.name(shot.attacker)
                ),
                tr!(text, "prompt-first-hint"),
            ),
            (Question::SpellAttack(attack), _) => (
                tr!(
                    text,
                    "prompt-spell-attack",
                    spell = words.source(attack.source)
                ),
                self.attack_hint(&attack),
            ),
            _ => self
                .interruption("title")
                .zip(self.interruption("hint"))
                .unwrap_or_default(),
        };
        (capitalised(&question), hint)
    }

    fn attack_hint(&self, attack: &Attack) -> String {
        let (text, game) = (self.words.text, &self.game);
        let Some(target) = odds::quoted_target(game, attack) else {
            return tr!(text, "hover-area-nobody");
        };
        let (id, fighter) = match attack::first_striker(game, attack) {
            Some(defender) => ("prompt-need-provokes", defender),
            None if attack::is_crowded(game, attack) => ("prompt-need-crowded", target),
            None if counter::is_possible(game, attack, target) => ("prompt-need-counter", target),
            None if matches!(attack.aim, Aim::Cell(_)) => ("prompt-need-area", target),
            None => ("prompt-need", target),
        };
        tr!(
            text,
            id,
            need = attack::dice_needed(game, attack, target).max(1),
            fighter = self.name(fighter)
        )
    }

    /// One part of the messages of a question that comes between actions.
    fn interruption(&self, part: &str) -> Option<String> {
        let actor = self.game.table.turn.fighter;
        let (id, other) = match self.question {
            Question::StepIn if order::has_later_turn(&self.game) => {
                ("ask-step-in", self.next_to_act())
            }
            Question::StepIn => ("ask-last-chance", actor),
            Question::React => ("ask-react", actor),
            Question::Opportunity(target) => ("ask-opportunity", target),
            Question::Charge(target) => ("ask-charge", target),
            Question::FreeStep(Some(_)) => ("ask-follow", actor),
            Question::FreeStep(None) => ("ask-shift", actor),
            Question::Place => ("ask-place", actor),
            _ => return None,
        };
        Some(tr!(
            self.words.text,
            &format!("{id}-{part}"),
            fighter = self.name(self.fighter),
            other = self.name(other)
        ))
    }

    /// Whose turn begins next, if no delayer steps in.
    fn next_to_act(&self) -> FighterId {
        let mut later = self
            .game
            .table
            .order
            .after(self.game.table.turn.fighter)
            .iter()
            .map(|place| place.fighter);
        later
            .find(|&id| self.game.fighter(id).is_alive())
            .unwrap_or(self.fighter)
    }

    pub(super) fn label_of(&self, action: Action) -> String {
        let (words, text) = (self.words, self.words.text);
        let pass = |reaction: Reaction| text.variant("answer-pass", reaction);
        match (action, self.question) {
            (Action::Pass, Question::Counter(_)) => pass(Reaction::Counter),
            (Action::Pass, Question::Dispel(_)) => pass(Reaction::Dispel),
            (Action::Pass, Question::Soak(_)) => pass(Reaction::Soak),
            (Action::Pass, _) => self
                .interruption("pass")
                .unwrap_or_else(|| pass(Reaction::StrikeFirst)),
            (Action::Shift, Question::FreeStep(Some(_))) => {
                self.interruption("take").unwrap_or_default()
            }
            (Action::Ready(trigger), _) => capitalised(&words.trigger(trigger)),
            (Action::SpellAttack, Question::SpellAttack(attack)) => words.source(attack.source),
            (Action::Counter | Action::Dispel | Action::Soak | Action::Upkeep(_), _) => {
                words.command(&self.game, action.alone())
            }
            _ => words.action(&self.game, action),
        }
    }

    /// What an answer leads to, where that is more than the dice that it leaves.
    pub(super) fn consequence(&self, action: Action) -> Option<String> {
        let (words, text) = (self.words, self.words.text);
        match (action, self.question) {
            (Action::Pass, Question::Soak(blow)) => {
                let damage = soak::damage(words.setup, &blow);
                let health = words.health(
                    self.sheet()
                        .life
                        .after(damage)
                        .health(&words.setup.arena_rules().damage),
                );
                Some(tr!(text, "leaves-damage", damage = damage, health = health))
            }
            (Action::Pass, Question::Dispel(Casting { cast, .. })) => {
                let rules = words.describe_tier(
                    cast.spell,
                    cast.tier,
                    Some(&self.game.fighter(cast.caster)),
                );
                Some(tr!(
                    text,
                    "leaves-spell",
                    caster = self.name(cast.caster),
                    rules = rules
                ))
            }
            (Action::Pass, _) => self.interruption("cost"),
            (Action::Shift, Question::FreeStep(Some(_))) => self.interruption("gain"),
            (Action::Upkeep(UpkeepStep::Tick(slot) | UpkeepStep::End(slot)), _) => {
                Some(words.lingering(&self.game, &self.sheet().effects.get(slot)?))
            }
            (Action::Ready(_) | Action::StepIn, _) => Some(self.rules_of(action)),
            _ => None,
        }
    }
}
