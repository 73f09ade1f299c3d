//! A43 to A45, T6, T12, T13 and T18 to T23: the actions that roll nothing.

use super::{forced_movement, grab};
use crate::rules::{
    Action, ActionSource, Aim, CellSet, DeclaredAction, EffectApplication, EffectList, Event,
    FighterId, FighterSet, Frame, Game, GearId, Handling, Manner, Ruleset, State, Table,
};

pub fn run(
    game: &mut Game<impl Table>,
    DeclaredAction {
        fighter,
        action,
        aim,
    }: DeclaredAction,
) {
    match (action, aim) {
        (Action::Draw(gear), _) => draw(game, fighter, gear),
        (Action::Stow(gear), _) => game.handle(fighter, gear, Handling::Stowed),
        (Action::Load(weapon), _) => game.handle(fighter, weapon, Handling::Loaded),
        (Action::Drink(potion), _) => use_potion(game, fighter, potion, fighter),
        (Action::Give(potion), Aim::Fighter(ally)) => use_potion(game, fighter, potion, ally),
        (Action::Release, _) => grab::release(game, fighter),
        (Action::Sustain, _) => {
            if let Some(target) = game.fighter(fighter).grabbing() {
                grab::hold(game, fighter, target);
            }
        }
        (Action::Shift, Aim::Cell(cell)) => {
            forced_movement::relocate(game, fighter, cell, Manner::Walked)
        }
        (Action::Stand, _) => {
            game.table.fighter_mut(fighter).stance.prone = false;
            game.emit(|_| Event::StoodUp(fighter));
        }
        (Action::Door, Aim::Cell(cell)) => {
            game.table.board_mut().toggle_door(cell);
            game.emit(|_| Event::DoorSwung { fighter, cell });
        }
        (Action::ActionPoint, _) => {
            game.table.fighter_mut(fighter).reserve.action_points -= 1;
            game.table.turn_mut().actions.standard += 1;
            game.emit(|_| Event::ActionPointSpent(fighter));
        }
        _ => {}
    }
}

fn draw(game: &mut Game<impl Table>, fighter: FighterId, gear: GearId) {
    let wielded = game.fighter(fighter).weapons_at_hand().next();
    if let Some(old) = wielded.filter(|_| game.ruleset() == Ruleset::Arena) {
        game.handle(fighter, old, Handling::Stowed);
    }
    game.handle(fighter, gear, Handling::Drawn);
}

fn use_potion(game: &mut Game<impl Table>, giver: FighterId, potion: GearId, drinker: FighterId) {
    game.emit(|_| Event::PotionTaken {
        giver,
        drinker,
        potion,
    });
    game.handle(giver, potion, Handling::Emptied);
    game.push(Frame::Effects(EffectApplication::of_potion(
        giver, potion, drinker,
    )));
}

impl EffectApplication {
    pub fn of_potion(giver: FighterId, potion: GearId, drinker: FighterId) -> Self {
        Self::new(
            giver,
            ActionSource::Potion(potion),
            EffectList::Own,
            drinker.into(),
            FighterSet::only(drinker),
        )
    }
}

/// T23: the doors adjacent to the fighter, except open ones that are occupied.
pub fn doors(game: &Game<impl State>, fighter: FighterId) -> CellSet {
    let beside: CellSet = game.fighter(fighter).cell().neighbours().collect();
    (beside & *game.table.board().doors()) - game.taken_cells()
}
