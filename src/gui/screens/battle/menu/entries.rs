//! The buttons of the action bar.

use super::{Asker, Choice, Selection};
use crate::gui::art::Picture;
use crate::odds;
use crate::rules::{Action, ActionKind, ActionSource, Aim, Command, Refusal, SpellId, Stat, Tier};
use crate::storage::Shortcut;
use crate::text::tr;

/// The actions that share one button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Action(Action),
    Spell(SpellId),
    Group(Group),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    Charge,
    Ready,
    Gear,
    Wrestling,
}

pub struct BarEntry {
    pub entry: Entry,
    pub label: String,
    pub picture: Option<Picture>,
    /// One without a shortcut takes the next digit.
    pub shortcut: Option<Shortcut>,
    pub tip: String,
    pub is_enabled: bool,
    /// The command, if there is nothing more to choose and nothing to roll.
    pub at_once: Option<Command>,
}

impl Asker<'_> {
    pub fn entry_of(&self, action: Action) -> Entry {
        let can_wrestle = || {
            self.game
                .offers()
                .iter()
                .any(|it| matches!(it, Action::Shove | Action::Grab))
        };
        Entry::Group(match action {
            Action::Cast(spell, _) => return Entry::Spell(spell),
            Action::Charge(_) => Group::Charge,
            Action::Ready(_) => Group::Ready,
            Action::Shove | Action::Grab => Group::Wrestling,
            Action::StrikeUnarmed if self.is_armed() && can_wrestle() => Group::Wrestling,
            Action::Draw(_) | Action::Stow(_) if self.is_tactics() => Group::Gear,
            Action::Drink(_) | Action::Give(_) if !self.is_tactics() => Group::Gear,
            _ => return Entry::Action(action),
        })
    }

    pub(super) fn is_armed(&self) -> bool {
        self.sheet().weapons_at_hand().next().is_some()
    }

    /// The offers of an entry, or of all. One that is refused is left out if another button offers the remedy.
    pub(super) fn actions(&self, entry: Option<Entry>) -> impl Iterator<Item = Action> {
        let is_worth_showing = move |&action: &Action| match (action, self.game.dice_range(action))
        {
            (Action::EndTurn, _)
            | (_, Err(Refusal::NotInHand | Refusal::TooLateToDelay))
            | (Action::Shoot(_), Err(Refusal::Unloaded))
            | (Action::Shift | Action::Run, Err(Refusal::Prone | Refusal::Grabbed)) => false,
            (Action::Door, _) => !self.game.aims(action).is_empty(),
            (
                Action::Strike(gear)
                | Action::Shoot(gear)
                | Action::Load(gear)
                | Action::Drink(gear)
                | Action::Give(gear),
                Err(_),
            ) if self.is_tactics() => self.sheet().hands.holds(gear),
            _ => true,
        };
        let offers = self.game.offers().into_iter().filter(is_worth_showing);
        offers.filter(move |&action| entry.is_none_or(|entry| self.entry_of(action) == entry))
    }

    pub(super) fn entries(&self) -> Vec<BarEntry> {
        let mut entries: Vec<BarEntry> = Vec::new();
        for action in self.actions(None) {
            if entries.iter().all(|it| it.entry != self.entry_of(action)) {
                entries.push(self.bar_entry(action));
            }
        }
        entries.sort_by_key(|it| it.shortcut.is_some());
        entries
    }

    fn bar_entry(&self, action: Action) -> BarEntry {
        let (words, setup, entry) = (self.words, self.game.setup, self.entry_of(action));
        let (label, rules, picture) = match entry {
            Entry::Action(_) => (
                words.action(&self.game, action),
                self.rules_of(action),
                Picture::action(setup, action),
            ),
            Entry::Spell(spell) => {
                let tiers = Tier::ALL.map(|tier| {
                    format!(
                        "{}  {}",
                        words.tier(tier),
                        self.rules_of(Action::Cast(spell, tier))
                    )
                });
                (
                    words.spell(spell),
                    tiers.join("\n"),
                    Picture::source(setup, ActionSource::Spell(spell, Tier::Low)),
                )
            }
            Entry::Group(group) => {
                let id = format!("group-{group:?}").to_lowercase();
                let prop = match group {
                    Group::Charge => "charge",
                    Group::Ready => "ready",
                    Group::Gear if self.is_tactics() => "pack",
                    Group::Gear => "potion",
                    Group::Wrestling => "grab",
                };
                (
                    self.text_for(&id),
                    self.text_for(&format!("{id}-hint")),
                    Some(Picture::prop(prop)),
                )
            }
        };
        let usable = self
            .actions(Some(entry))
            .map(|it| self.usable(it))
            .reduce(|first, later| later.or(first));
        let refusal = match self.only {
            Some(only) if self.entry_of(only.action) != entry => {
                Some(tr!(words.text, "tutorial-aside"))
            }
            _ => usable.and_then(Result::err),
        };
        let is_plain = entry == Entry::Action(action) && action.source().is_none();
        let command = self
            .game
            .dice_range(action)
            .ok()
            .map(|range| action.with(*range.start()));
        let lines = [
            Some(label.clone()),
            refusal.clone(),
            Some(rules),
            self.cost_of(action),
        ];
        BarEntry {
            entry,
            label,
            picture,
            shortcut: shortcut(entry),
            tip: lines
                .into_iter()
                .flatten()
                .filter(|it| !it.is_empty())
                .collect::<Vec<_>>()
                .join("\n"),
            is_enabled: refusal.is_none(),
            at_once: command.filter(|&it| is_plain && self.game.check(it).is_ok()),
        }
    }

    /// An attack that reaches nobody yet is usable if one move would mend that.
    fn usable(&self, action: Action) -> Result<(), String> {
        self.game
            .dice_range(action)
            .map_err(|why| self.words.refusal(&self.game, why))?;
        let can_approach = || {
            self.game
                .standing_enemies(self.fighter)
                .any(|it| self.approach(action, it.id).is_some())
        };
        match !self.game.aims(action).is_empty() || can_approach() {
            true => Ok(()),
            false => Err(self.why_no_aim(action)),
        }
    }

    pub(super) fn end_turn(&self) -> String {
        let (text, name) = (self.words.text, self.name(self.fighter));
        if self.is_tactics() {
            let left = [ActionKind::Standard, ActionKind::Move, ActionKind::Minor].into_iter();
            let left = text.list(
                left.filter(|&kind| self.game.table.turn.actions.has(kind))
                    .map(|kind| self.words.action_kind(kind)),
            );
            return tr!(
                text,
                if left.is_empty() {
                    "end-nothing-left"
                } else {
                    "end-gives-up"
                },
                actions = &*left
            );
        }
        let (dice, mut spent) = (self.sheet().action.0, self.game.table.clone());
        spent.fighters[self.fighter.index()].action.0 = 0;
        let kept = odds::threats(&self.game, self.fighter);
        let lessened = odds::threats(&spent.view(self.game.setup), self.fighter)
            .into_iter()
            .find_map(|bare| {
                let guarded = kept
                    .iter()
                    .find(|it| it.enemy == bare.enemy)
                    .map_or(0.0, |it| it.chance);
                (guarded < bare.chance - 0.005).then_some((bare, guarded))
            });
        match lessened {
            _ if dice == 0 => tr!(text, "end-no-dice"),
            Some((bare, guarded)) => tr!(
                text,
                "end-keeps",
                dice = dice,
                enemy = self.name(bare.enemy),
                with = text.whole_percent(guarded),
                without = text.whole_percent(bare.chance)
            ),
            None => tr!(text, "end-keeps-unneeded", dice = dice, fighter = name),
        }
    }

    /// With fewer dice, if so many are not left.
    pub(super) fn repeat(&self, last: Command) -> Option<(String, Choice)> {
        let command = Command {
            dice: last
                .dice
                .min(*self.game.dice_range(last.action).ok()?.end()),
            ..last
        };
        let is_target_up = last
            .aim
            .fighter()
            .is_none_or(|it| self.game.fighter(it).is_standing());
        let choice = (is_target_up && self.game.check(command).is_ok())
            .then(|| self.quote(command, last.aim.fighter()))?;
        (choice.chance() != Some(0.0)).then(|| (self.words.command(&self.game, command), choice))
    }

    pub(super) fn targets(&self, selection: Selection) -> crate::rules::FighterSet {
        let actions = self
            .actions(selection.entry)
            .filter(|&it| selection.entry.is_some() && self.game.dice_range(it).is_ok());
        actions
            .flat_map(|action| self.game.aims(action).iter().filter_map(Aim::fighter))
            .collect()
    }
}

fn shortcut(entry: Entry) -> Option<Shortcut> {
    Some(match entry {
        Entry::Action(Action::Move) => Shortcut::Walk,
        Entry::Action(Action::Shift) => Shortcut::Shift,
        Entry::Action(Action::Run) => Shortcut::Run,
        Entry::Action(Action::Crawl) => Shortcut::Crawl,
        Entry::Action(Action::Stand) => Shortcut::Stand,
        Entry::Action(Action::Escape(Stat::Str)) => Shortcut::BreakFree,
        Entry::Action(Action::Escape(_)) => Shortcut::SlipFree,
        Entry::Action(Action::Load(_)) => Shortcut::Load,
        Entry::Action(Action::Door) => Shortcut::Door,
        Entry::Action(Action::ActionPoint) => Shortcut::ActionPoint,
        Entry::Action(Action::Delay) => Shortcut::Delay,
        Entry::Group(Group::Charge) => Shortcut::Charge,
        Entry::Group(Group::Ready) => Shortcut::Ready,
        Entry::Group(Group::Gear) => Shortcut::Gear,
        Entry::Group(Group::Wrestling) => Shortcut::Wrestle,
        Entry::Action(_) | Entry::Spell(_) => return None,
    })
}
