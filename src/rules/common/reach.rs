//! A11, A12, A19, A23 and T1: what an attack, a spell or a power can be aimed at, and whom it
//! then touches.

use arrayvec::ArrayVec;

use crate::rules::common::{reading, statuses};
use crate::rules::{
    Action, ActionSource, Aim, Aims, AttackKind, Band, Cell, CellSet, Command, EffectApplication,
    EffectList, FighterId, FighterSet, Game, MAX_WEAPONS, Reach, Refusal, RollKind, Rules, Ruleset,
    Setup, Sheet, State, Target, Tier,
};

/// The kind of target that `source` is aimed at.
pub fn target_of(setup: &Setup, source: ActionSource) -> Target {
    match source {
        ActionSource::Potion(_) => Target::Ally,
        _ => setup.spec(source).map_or(Target::Enemy, |spec| spec.target),
    }
}

/// The farthest that `source` reaches.
pub fn range_of(setup: &Setup, source: ActionSource) -> Reach {
    let stated = match (source, setup.attack(source)) {
        (_, None) => setup.spec(source).and_then(|spec| spec.range),
        (
            ActionSource::Weapon(_) | ActionSource::Spell(..) | ActionSource::Power(_),
            Some(attack),
        ) => match (setup.rules.ruleset(), attack.kind) {
            (Ruleset::Arena, AttackKind::Melee) => Some(Reach::Close),
            (Ruleset::Arena, AttackKind::Ranged) => Some(Reach::Ranged),
            (Ruleset::Tactics, _) => attack.range,
        },
        _ => None,
    };
    stated.unwrap_or(setup.rules.touch_range())
}

/// Whether `source`, used from one cell, reaches another: at the right distance, and in sight.
pub fn check_cells(
    game: &Game<impl State>,
    source: ActionSource,
    from: Cell,
    to: Cell,
) -> Result<(), Refusal> {
    match range_of(game.setup, source) {
        Reach::Squares(most) => Refusal::OutOfRange(most).unless(from.squares_to(to) <= most)?,
        range => {
            let band = game.arena_rules().bands.between(from, to);
            let is_shot =
                game.setup.attack(source).map(|attack| attack.kind) == Some(AttackKind::Ranged);
            Refusal::TooFar(band).unless(Some(band) <= range.band())?;
            Refusal::ShotAtContact.unless(!is_shot || band != Band::Contact)?;
        }
    }
    Refusal::NoSight.unless(game.table.board().has_sight(from, to))
}

/// Whether `aim` is legal for `source`: it is within reach, and the target meets any requirement.
pub fn check_aim(
    game: &Game<impl State>,
    actor: FighterId,
    source: ActionSource,
    aim: Aim,
) -> Result<(), Refusal> {
    check_reach(game, actor, source, aim)?;
    if let (Aim::Fighter(target), true) = (
        aim,
        target_of(game.setup, source).is_aimed_at_enemy()
            && !matches!(source, ActionSource::Escape(_)),
    ) {
        statuses::check_target(game, actor, target)?;
    }
    match (source, aim, game.rules()) {
        (ActionSource::Potion(_), ..) => Refusal::BadAim.unless(aim != actor.into()),
        (ActionSource::Escape(_), Aim::Fighter(grabber), _) => {
            Refusal::BadAim.unless(game.fighter(grabber).grabbing() == Some(actor))
        }
        (ActionSource::Grab, Aim::Fighter(target), Rules::Tactics(rules)) => {
            let size = |fighter| game.fighter(fighter).tactics_stats.size as u8;
            let larger_by = size(target).saturating_sub(size(actor));
            Refusal::TooLarge.unless(larger_by < rules.attacks.sizes_too_large_to_grab)
        }
        _ => {
            let required = game
                .setup
                .spec(source)
                .and_then(|spec| spec.requires.as_ref());
            let by =
                EffectApplication::new(actor, source, EffectList::Own, aim, FighterSet::default());
            let holds = |condition| reading::holds(game, condition, &by, aim);
            Refusal::Unmet(source).unless(required.is_none_or(holds))
        }
    }
}

pub fn check_reach(
    game: &Game<impl State>,
    actor: FighterId,
    source: ActionSource,
    aim: Aim,
) -> Result<(), Refusal> {
    let is_ally = |other: FighterId| {
        let is_there = other.index() < game.table.fighter_count() && game.fighter(other).is_alive();
        Refusal::BadAim.unless(is_there)?;
        Ok(game.fighter(other).team() == game.fighter(actor).team())
    };
    match (target_of(game.setup, source), aim) {
        (
            Target::Caster | Target::AllAllies | Target::AllEnemies | Target::Around(_),
            Aim::Nothing,
        ) => return Ok(()),
        (Target::Fallen, Aim::Fighter(other)) if other.index() < game.table.fighter_count() => {
            Refusal::NotAnAlly
                .unless(game.fighter(other).own_team() == game.fighter(actor).team())?;
            Refusal::NotFallen.unless(game.fighter(other).has_fallen())?;
        }
        (Target::Ally, Aim::Fighter(other)) => Refusal::NotAnAlly.unless(is_ally(other)?)?,
        (Target::Enemy | Target::Chain { .. }, Aim::Fighter(other)) => {
            Refusal::NotAnEnemy.unless(!is_ally(other)?)?
        }
        (Target::Cell, Aim::Cell(cell)) => game.check_free(cell)?,
        (target, Aim::Cell(cell)) if target.is_area() => {
            // The other shapes take their direction from the aim.
            Refusal::BadAim
                .unless(matches!(target, Target::Area(_)) || cell != game.fighter(actor).cell())?;
            Refusal::NotFloor.unless(game.table.board().floor().contains(cell))?;
        }
        _ => return Err(Refusal::BadAim),
    }
    let from = game.fighter(actor).cell();
    check_cells(game, source, from, game.cell_of(aim, actor))
}

pub fn aims(game: &Game<impl State>, actor: FighterId, source: ActionSource) -> Aims {
    let allows = |aim: Aim| check_aim(game, actor, source, aim).is_ok();
    match target_of(game.setup, source) {
        Target::Caster if !allows(Aim::Nothing) => Aims::Fighters(FighterSet::default()),
        Target::Caster | Target::AllAllies | Target::AllEnemies | Target::Around(_) => {
            Aims::Nothing
        }
        Target::Ally | Target::Enemy | Target::Chain { .. } | Target::Fallen => {
            Aims::Fighters(game.fighter_ids().filter(|&id| allows(id.into())).collect())
        }
        Target::Cell | Target::Area(_) | Target::Line | Target::Cone | Target::Wall(_) => {
            let from = game.fighter(actor).cell();
            let mut near = *game.table.board().floor();
            if let Some(band) = range_of(game.setup, source).band() {
                near = near & game.arena_rules().bands.disc(from, band);
            }
            Aims::Cells(near.iter().filter(|&cell| allows(cell.into())).collect())
        }
    }
}

/// The fighters whom `source` affects with this aim.
pub fn touched(
    game: &Game<impl State>,
    actor: FighterId,
    source: ActionSource,
    aim: Aim,
) -> FighterSet {
    let (user, centre) = (game.fighter(actor), game.cell_of(aim, actor));
    let in_reach = |other: &Sheet| check_cells(game, source, user.cell(), other.cell()).is_ok();
    let those =
        |test: &dyn Fn(&Sheet) -> bool| game.living().filter(test).map(|other| other.id).collect();
    match target_of(game.setup, source) {
        Target::Caster => those(&|other| other.id == actor),
        Target::Ally | Target::Enemy => aim
            .fighter()
            .into_iter()
            .filter(|&it| it.index() < game.table.fighter_count() && game.fighter(it).is_alive())
            .collect(),
        Target::Fallen => aim.fighter().into_iter().collect(),
        Target::AllAllies => those(&|other| other.team() == user.team() && in_reach(other)),
        Target::AllEnemies => those(&|other| other.team() != user.team() && in_reach(other)),
        Target::Area(reach) => those(&|other| game.rules().is_within(reach, centre, other.cell())),
        Target::Around(reach) => {
            those(&|other| other.id != actor && game.rules().is_within(reach, centre, other.cell()))
        }
        target @ (Target::Line | Target::Cone | Target::Wall(_)) => {
            those(&|other| is_in_shape(game, target, user.cell(), centre, other.cell()))
        }
        Target::Chain { jumps, reach } => chain(game, aim, jumps, reach),
        Target::Cell => FighterSet::default(),
    }
}

/// A54: it jumps among the standing fighters of its first target's side, and needs sight from one to the next.
fn chain(game: &Game<impl State>, aim: Aim, jumps: u8, reach: Reach) -> FighterSet {
    let (mut struck, mut next) = (
        FighterSet::default(),
        aim.fighter().filter(|&it| game.fighter(it).is_alive()),
    );
    while let Some(last) = next
        .filter(|_| struck.len() <= jumps.into())
        .map(|it| game.fighter(it))
    {
        struck = struck.with(last.id);
        let is_near = |cell| {
            game.rules().is_within(reach, last.cell(), cell)
                && game.table.board().has_sight(last.cell(), cell)
        };
        next = game.nearest(last.id, |it| {
            it.team() == last.team()
                && it.is_standing()
                && !struck.contains(it.id)
                && is_near(it.cell())
        });
    }
    struck
}

/// A54.
fn is_in_shape(game: &Game<impl State>, target: Target, from: Cell, aim: Cell, cell: Cell) -> bool {
    let ((x, y), board) = (from.towards(aim), game.table.board());
    match target {
        Target::Area(reach) => game.rules().is_within(reach, aim, cell),
        Target::Around(reach) => cell != from && game.rules().is_within(reach, from, cell),
        Target::Line => cell == aim || from.cells_between(aim).any(|it| it == cell),
        Target::Cone => {
            let (across, down) = from.towards(cell);
            let is_ahead = x * across + y * down >= (x * down - y * across).abs();
            cell != from
                && is_ahead
                && from.distance_squared(cell) <= from.distance_squared(aim)
                && board.has_sight(from, cell)
        }
        Target::Wall(length) => {
            let (along, across) = if x.abs() >= y.abs() {
                (cell.y - aim.y, cell.x - aim.x)
            } else {
                (cell.x - aim.x, cell.y - aim.y)
            };
            across == 0
                && (0..i32::from(length)).contains(&(i32::from(along) + i32::from(length / 2)))
                && board.has_sight(aim, cell)
        }
        _ => cell == aim,
    }
}

/// The floor that a spell or a power covers, unless it is aimed at fighters.
pub fn shape(
    game: &Game<impl State>,
    actor: FighterId,
    source: ActionSource,
    aim: Aim,
) -> Option<CellSet> {
    let (target, from, aim) = (
        target_of(game.setup, source),
        game.fighter(actor).cell(),
        game.cell_of(aim, actor),
    );
    let cells = game
        .table
        .board()
        .floor()
        .iter()
        .filter(|&cell| is_in_shape(game, target, from, aim, cell));
    (target.is_area() || matches!(target, Target::Cell | Target::Around(_)))
        .then(|| cells.collect())
}

/// A23: the one enemy among those touched who may dispel or strike first.
pub fn nearest_touched_enemy(
    game: &Game<impl State>,
    actor: FighterId,
    source: ActionSource,
    aim: Aim,
) -> Option<FighterId> {
    let (side, touched) = (
        game.fighter(actor).team(),
        touched(game, actor, source, aim),
    );
    game.nearest(actor, |other| {
        touched.contains(other.id) && other.team() != side && other.is_standing()
    })
}

/// Everything that a fighter could attack with, ignoring whether they have the dice or mana.
pub fn attacks_of<'a>(fighter: &Sheet<'a>) -> impl Iterator<Item = ActionSource> + use<'a> {
    let setup = fighter.setup;
    let spells = fighter.spellbook.iter().filter(|known| !known.lost);
    let tiers =
        spells.flat_map(|known| Tier::ALL.map(|tier| ActionSource::Spell(known.spell, tier)));
    let powers = fighter.powers.iter().filter(move |known| {
        !setup[known.power]
            .limits()
            .any(|limit| known.uses.has_reached(limit))
    });
    let powers = powers.map(|known| ActionSource::Power(known.power));
    (fighter.weapons_at_hand().map(ActionSource::Weapon))
        .chain(
            tiers
                .chain(powers)
                .filter(move |&source| setup.attack(source).is_some()),
        )
        .chain([ActionSource::Body])
}

/// The first attack with which `attacker` could reach `target` from their current cells.
#[cfg(feature = "gui")]
pub fn threat(
    game: &Game<impl State>,
    attacker: FighterId,
    target: FighterId,
) -> Option<ActionSource> {
    let (attacker, to) = (game.fighter(attacker), game.fighter(target).cell());
    attacks_of(&attacker).find(|&source| check_cells(game, source, attacker.cell(), to).is_ok())
}

/// A8: a one-die strike on a standing enemy that the fighter could make right now, if there is one.
pub fn available_strike(game: &Game<impl State>, attacker: FighterId) -> Option<Command> {
    let sheet = game.fighter(attacker);
    if sheet.action.0 == 0 || sheet.is_locked(RollKind::Melee) {
        return None;
    }
    let mut near =
        (game.standing_enemies(attacker)).filter(|it| game.band(attacker, it.id) <= Band::Close);
    near.find_map(|enemy| {
        Some(
            strikes(game, attacker, sheet.cell(), enemy.id)
                .first()?
                .at(enemy.id, 1),
        )
    })
}

/// The basic melee attacks that reach `target` from `from`. In Tactics the unarmed strike is listed only if no held
/// weapon reaches.
pub fn strikes(
    game: &Game<impl State>,
    attacker: FighterId,
    from: Cell,
    target: FighterId,
) -> ArrayVec<Action, { MAX_WEAPONS + 1 }> {
    let is_allowed = statuses::check_target(game, attacker, target).is_ok();
    let reaches =
        |source| is_allowed && check_cells(game, source, from, game.fighter(target).cell()).is_ok();
    let weapons = game.fighter(attacker).weapons_of(AttackKind::Melee);
    let mut strikes: ArrayVec<_, _> = weapons
        .filter(|&weapon| reaches(ActionSource::Weapon(weapon)))
        .map(Action::Strike)
        .collect();
    if (strikes.is_empty() || game.ruleset() == Ruleset::Arena) && reaches(ActionSource::Body) {
        strikes.push(Action::StrikeUnarmed);
    }
    strikes
}
