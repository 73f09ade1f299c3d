//! When to do things: the order of upkeep, and whether to delay a turn.

use crate::rules::{
    Action, Command, FighterId, FighterSet, GameView, Ruleset, Sheet, Status, UpkeepStep, Vital,
};

/// Ends what harms, then heals, then takes damage, and ends what helps last of all.
pub fn upkeep(game: &GameView, fighter: FighterId) -> Option<Command> {
    let sheet = game.fighter(fighter);
    let lateness = |action: &Action| {
        let Action::Upkeep(step @ (UpkeepStep::Tick(slot) | UpkeepStep::End(slot))) = *action
        else {
            return None;
        };
        Some(match (step, sheet.effects.get(slot)?.status) {
            (UpkeepStep::End(_), status) if status.is_harmful() => 0,
            (UpkeepStep::Tick(_), Status::Ongoing { power })
                if is_best_taken_first(&sheet, power) =>
            {
                1
            }
            (UpkeepStep::Tick(_), Status::Regenerate(Vital::Life, _)) => 2,
            (UpkeepStep::Tick(_), Status::Regenerate(..)) => 3,
            (UpkeepStep::Tick(_), _) => 4,
            (UpkeepStep::End(_), _) => 5,
        })
    };
    game.offers()
        .into_iter()
        .min_by_key(lateness)
        .map(Action::alone)
}

/// In Tactics, damage that cannot down a fighter is best taken first, so that no healing is wasted.
fn is_best_taken_first(sheet: &Sheet, damage: i8) -> bool {
    sheet.setup.rules.ruleset() == Ruleset::Tactics && i32::from(damage) < sheet.life.now.into()
}

/// The standing enemies who have yet to take their turn in this round.
pub fn enemies_to_come<'g>(
    game: &'g GameView,
    fighter: FighterId,
) -> impl Iterator<Item = Sheet<'g>> {
    let later = game.table.order.after(game.table.turn.fighter).iter();
    let later: FighterSet = later
        .filter(|place| place.initiative.is_some())
        .map(|place| place.fighter)
        .collect();
    game.standing_enemies(fighter)
        .filter(move |enemy| later.contains(enemy.id))
}
