//! A11, A12, A19 and A23: what an attack or a spell can be aimed at, and whom it then touches.

use super::{effects, movement};
use crate::rules::*;

/// What sort of thing `means` is aimed at.
pub fn target_of(setup: &Setup, means: Means) -> Target {
    match means {
        Means::Spell(spell, tier) => setup.tier(spell, tier).target,
        Means::Body | Means::Weapon(_) => Target::Enemy,
    }
}

/// The farthest band that `means` reaches.
pub fn range_of(setup: &Setup, means: Means) -> Band {
    match (means, setup.attack(means).map(|attack| attack.kind)) {
        (Means::Body, _) => Band::Contact,
        (_, Some(AttackKind::Melee)) => Band::Close,
        (_, Some(AttackKind::Ranged)) => Band::Ranged,
        (Means::Spell(spell, tier), None) => setup.tier(spell, tier).range.unwrap_or(Band::Contact),
        (Means::Weapon(_), None) => Band::Contact,
    }
}

/// Whether `means`, used from one cell, reaches another: the right band, and in sight.
pub fn check_cells(
    game: &Game<impl State>,
    means: Means,
    from: Cell,
    to: Cell,
) -> Result<(), Refusal> {
    let band = game.rules().bands.between(from, to);
    let is_shot = game.setup.attack(means).map(|attack| attack.kind) == Some(AttackKind::Ranged);
    Refusal::TooFar(band).unless(band <= range_of(game.setup, means))?;
    Refusal::ShotAtContact.unless(!is_shot || band != Band::Contact)?;
    Refusal::NoSight.unless(game.table.board().has_sight(from, to))
}

/// Whether `means` may be aimed so: it is within reach, and its target is as the spell requires.
pub fn check_aim(
    game: &Game<impl State>,
    actor: FighterId,
    means: Means,
    aim: Aim,
) -> Result<(), Refusal> {
    check_reach(game, actor, means, aim)?;
    match means {
        Means::Spell(spell, tier) => {
            let holds = |condition| effects::holds(game, condition, actor, means, aim);
            Refusal::Unmet(spell, tier)
                .unless(game.setup.tier(spell, tier).requires.iter().all(holds))
        }
        Means::Body | Means::Weapon(_) => Ok(()),
    }
}

pub fn check_reach(
    game: &Game<impl State>,
    actor: FighterId,
    means: Means,
    aim: Aim,
) -> Result<(), Refusal> {
    let is_ally = |other: FighterId| {
        let is_there = other.index() < game.table.fighter_count() && game.fighter(other).is_alive();
        Refusal::BadAim.unless(is_there)?;
        Ok(game.fighter(other).side() == game.fighter(actor).side())
    };
    match (target_of(game.setup, means), aim) {
        (Target::Caster | Target::AllAllies | Target::AllEnemies, Aim::Nothing) => return Ok(()),
        (Target::Ally, Aim::Fighter(other)) => Refusal::NotAnAlly.unless(is_ally(other)?)?,
        (Target::Enemy, Aim::Fighter(other)) => Refusal::NotAnEnemy.unless(!is_ally(other)?)?,
        (Target::Cell, Aim::Cell(cell)) => movement::check_free(game, cell)?,
        (Target::Area(_), Aim::Cell(cell)) => {
            Refusal::NotFloor.unless(game.table.board().floor().contains(cell))?;
        }
        _ => return Err(Refusal::BadAim),
    }
    let from = game.fighter(actor).cell();
    check_cells(game, means, from, game.cell_of(aim, actor))
}

pub fn aims(game: &Game<impl State>, actor: FighterId, means: Means) -> Aims {
    let allows = |aim: Aim| check_aim(game, actor, means, aim).is_ok();
    match target_of(game.setup, means) {
        Target::Caster if !allows(Aim::Nothing) => Aims::Fighters(FighterSet::default()),
        Target::Caster | Target::AllAllies | Target::AllEnemies => Aims::Nothing,
        Target::Ally | Target::Enemy => {
            Aims::Fighters(game.fighter_ids().filter(|&id| allows(id.into())).collect())
        }
        Target::Cell | Target::Area(_) => {
            let floor = game.table.board().floor().iter();
            Aims::Cells(floor.filter(|&cell| allows(cell.into())).collect())
        }
    }
}

/// Everyone whom `means` touches when it is aimed so.
pub fn touched(game: &Game<impl State>, actor: FighterId, means: Means, aim: Aim) -> FighterSet {
    let (user, centre) = (game.fighter(actor), game.cell_of(aim, actor));
    let in_reach = |other: &Sheet| check_cells(game, means, user.cell(), other.cell()).is_ok();
    let is_touched = |other: &Sheet| match target_of(game.setup, means) {
        Target::Caster => other.id == actor,
        Target::Ally | Target::Enemy => aim == Aim::Fighter(other.id),
        Target::AllAllies => other.side() == user.side() && in_reach(other),
        Target::AllEnemies => other.side() != user.side() && in_reach(other),
        Target::Area(band) => game.rules().bands.between(centre, other.cell()) <= band,
        Target::Cell => false,
    };
    let touched = game.living().filter(is_touched);
    touched.map(|other| other.id).collect()
}

/// A23: the one enemy among those touched who may dispel or strike first.
pub fn foremost_enemy(
    game: &Game<impl State>,
    actor: FighterId,
    means: Means,
    aim: Aim,
) -> Option<FighterId> {
    let (side, touched) = (game.fighter(actor).side(), touched(game, actor, means, aim));
    game.nearest(actor, |other| {
        touched.contains(other.id) && other.side() != side && other.is_standing()
    })
}

/// Everything that a fighter could attack with, dice and mana allowing.
pub fn attacks_of<'a>(fighter: &Sheet<'a>) -> impl Iterator<Item = Means> + use<'a> {
    let setup = fighter.setup;
    let spells = fighter.spellbook.iter().filter(|known| !known.lost);
    let tiers = spells.flat_map(|known| Tier::ALL.map(|tier| Means::Spell(known.spell, tier)));
    (fighter.kit.weapons().map(Means::Weapon))
        .chain(tiers.filter(move |&means| setup.attack(means).is_some()))
        .chain([Means::Body])
}

/// The first attack with which one fighter could reach another from where both now are.
pub fn threat(game: &Game<impl State>, attacker: FighterId, target: FighterId) -> Option<Means> {
    let (attacker, to) = (game.fighter(attacker), game.fighter(target).cell());
    attacks_of(&attacker).find(|&means| check_cells(game, means, attacker.cell(), to).is_ok())
}
