//! The steps of a plan that change what is in a fighter's hands.

use arrayvec::ArrayVec;

use super::plan::{Planner, Step};
use crate::ai::easy::imagine;
use crate::rules::*;

/// Emptying both hands, and taking something up.
type Errand = ArrayVec<Action, { HANDS as usize + 1 }>;

impl Planner {
    pub fn add_errands(&self, game: &GameView, steps: &mut Vec<Step>) {
        if game.table.turn.actions.payment(ActionKind::Minor).is_none() {
            return;
        }
        let sheet = game.fighter(self.fighter);
        let kit = sheet.kit;
        let is_needed = |&potion: &GearId| self.patients(game, potion).next().is_some();
        let wanted = (kit.weapons().chain(kit.shield)).chain(kit.potions().filter(is_needed));
        let mut errands: Vec<Errand> = wanted
            .filter(|&gear| !sheet.hands.holds(gear))
            .map(|gear| {
                let mut errand = make_room(&sheet, game.setup[gear].hands);
                errand.push(Action::Draw(gear));
                errand
            })
            .collect();

        let unloaded = sheet.weapons_at_hand().filter(|&it| kit.is_unloaded(it));
        let grip = (sheet.grabbing()).map(|_| Action::Sustain);
        errands.extend((unloaded.map(Action::Load).chain(grip)).map(|it| Errand::from_iter([it])));
        if self.could_grab(game, &sheet) {
            errands.push(make_room(&sheet, 1));
        }
        steps.extend(errands.iter().filter_map(|errand| run(game, errand)));
    }

    /// Those of the fighter's side, themselves included, whom a potion would do good.
    pub fn patients<'g>(
        &self,
        game: &'g GameView,
        potion: GearId,
    ) -> impl Iterator<Item = Sheet<'g>> {
        let side = game.fighter(self.fighter).side();
        game.living()
            .filter(move |it| it.side() == side && self.of_potion(game, potion, it.id) > 0.0)
    }

    fn could_grab(&self, game: &GameView, sheet: &Sheet) -> bool {
        let is_worth_it = |enemy: Sheet| {
            enemy.cell().is_adjacent(sheet.cell())
                && self.worth.might(enemy.id).would_rather_shoot()
        };
        sheet.grabbing().is_none() && game.standing_enemies(sheet.id).any(is_worth_it)
    }
}

/// What frees so many hands. A potion goes first, then a grab, then weapons, and a shield last.
pub fn make_room(sheet: &Sheet, hands: u8) -> Errand {
    let (setup, kit) = (sheet.setup, sheet.kit);
    let stow =
        |gear: GearId| (sheet.hands.holds(gear)).then(|| (Action::Stow(gear), setup[gear].hands));
    let ways = (kit.potions().filter_map(stow))
        .chain(sheet.grabbing().map(|_| (Action::Release, 1)))
        .chain(kit.weapons().chain(kit.shield).filter_map(stow));
    let (mut errand, mut free) = (Errand::new(), sheet.free_hands());
    for (action, freed) in ways {
        if free < hands {
            errand.push(action);
            free += freed;
        }
    }
    errand
}

fn run(game: &GameView, errand: &[Action]) -> Option<Step> {
    let (first, rest) = errand.split_first()?;
    let mut after = imagine::after(game, first.alone())?;
    for action in rest {
        after = imagine::after(&after.view(game.setup), action.alone())?;
    }
    Some(Step::new(first.alone(), 0.0, after))
}
