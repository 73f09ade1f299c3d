//! The steps of a plan that change what is in a fighter's hands.

use arrayvec::ArrayVec;

use super::plan::{Planner, Step};
use crate::ai::easy::simulate;
use crate::rules::{Action, ActionKind, GameView, GearId, HANDS, Sheet};

/// Actions on gear, in order. The longest empties both hands and draws something.
type GearChange = ArrayVec<Action, { HANDS as usize + 1 }>;

impl Planner {
    pub fn add_gear_changes(&self, game: &GameView, steps: &mut Vec<Step>) {
        if game.table.turn.actions.payment(ActionKind::Minor).is_none() {
            return;
        }
        let sheet = game.fighter(self.fighter);
        let kit = sheet.kit;
        let is_needed = |&potion: &GearId| self.potion_targets(game, potion).next().is_some();
        let wanted = (kit.weapons().chain(kit.shield)).chain(kit.potions().filter(is_needed));
        let mut changes: Vec<GearChange> = wanted
            .filter(|&gear| !sheet.hands.holds(gear))
            .map(|gear| {
                let mut change = free_up_hands(&sheet, game.setup[gear].hands);
                change.push(Action::Draw(gear));
                change
            })
            .collect();

        let unloaded = sheet.weapons_at_hand().filter(|&it| kit.is_unloaded(it));
        let sustain = (sheet.grabbing()).map(|_| Action::Sustain);
        changes.extend(
            (unloaded.map(Action::Load).chain(sustain)).map(|it| GearChange::from_iter([it])),
        );
        if self.could_grab(game, &sheet) {
            changes.push(free_up_hands(&sheet, 1));
        }
        steps.extend(
            changes
                .iter()
                .filter_map(|change| simulate_change(game, change)),
        );
    }

    /// The fighters on this side, including this one, who would benefit from the potion.
    pub fn potion_targets<'g>(
        &self,
        game: &'g GameView,
        potion: GearId,
    ) -> impl Iterator<Item = Sheet<'g>> {
        let side = game.fighter(self.fighter).team();
        game.living()
            .filter(move |it| it.team() == side && self.of_potion(game, potion, it.id) > 0.0)
    }

    fn could_grab(&self, game: &GameView, sheet: &Sheet) -> bool {
        let is_worth_it = |enemy: Sheet| {
            enemy.cell().is_adjacent(sheet.cell())
                && self.worth.offence(enemy.id).would_rather_shoot()
        };
        sheet.grabbing().is_none() && game.standing_enemies(sheet.id).any(is_worth_it)
    }
}

/// The actions that leave `hands` hands free. A potion goes first, then a grab, then weapons, and a shield last.
pub fn free_up_hands(sheet: &Sheet, hands: u8) -> GearChange {
    let (setup, kit) = (sheet.setup, sheet.kit);
    let stow =
        |gear: GearId| (sheet.hands.holds(gear)).then(|| (Action::Stow(gear), setup[gear].hands));
    let options = (kit.potions().filter_map(stow))
        .chain(sheet.grabbing().map(|_| (Action::Release, 1)))
        .chain(kit.weapons().chain(kit.shield).filter_map(stow));
    let (mut change, mut free) = (GearChange::new(), sheet.free_hands());
    for (action, freed) in options {
        if free < hands {
            change.push(action);
            free += freed;
        }
    }
    change
}

fn simulate_change(game: &GameView, change: &[Action]) -> Option<Step> {
    let (first, rest) = change.split_first()?;
    let mut after = simulate::after(game, first.alone())?;
    for action in rest {
        after = simulate::after(&after.view(game.setup), action.alone())?;
    }
    Some(Step::new(first.alone(), 0.0, after))
}
