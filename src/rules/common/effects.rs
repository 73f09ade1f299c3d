//! Interprets the effect language, one effect of a list at each step.

use super::{forced_movement, lingering, moments, reach};
use crate::rules::{
    ActionSource, Aim, Attack, Branch, Cell, CellSet, Condition, Effect, EffectApplication,
    EffectList, Event, FighterId, FighterSet, Frame, Game, Health, Identity, LifeCause,
    MAX_EFFECT_NESTING, Manner, PoolCause, Setup, State, Table, Target,
};

impl EffectApplication {
    pub fn new(
        actor: FighterId,
        source: ActionSource,
        list: EffectList,
        aim: Aim,
        targets: FighterSet,
    ) -> Self {
        Self {
            actor,
            source,
            list,
            path: [None; MAX_EFFECT_NESTING],
            aim,
            targets,
            next: 0,
        }
    }

    pub fn effects<'a>(&self, setup: &'a Setup) -> &'a [Effect] {
        let outermost: &[Effect] = match (self.list, self.source, setup.attack(self.source)) {
            (EffectList::Own, ActionSource::Potion(potion), _) => &setup[potion].effects,
            (EffectList::Own, source, _) => setup.spec(source).map_or(&[], |spec| &spec.effects),
            (EffectList::When(moment), ActionSource::Gear(gear), _) => {
                setup[gear].when.get(&moment).map_or(&[], Vec::as_slice)
            }
            (EffectList::OnHit, _, Some(attack)) => &attack.on_hit,
            (EffectList::OnDamage, _, Some(attack)) => &attack.on_damage,
            _ => &[],
        };
        self.path.iter().flatten().fold(outermost, |list, branch| {
            list[usize::from(branch.effect)].branches()[usize::from(branch.list)]
        })
    }

    /// An application for each nested list of the effect at `next`, with the targets that take that branch. A branch
    /// that no target takes is `None`.
    pub fn branches(
        &self,
        game: &Game<impl State>,
        effect: &Effect,
    ) -> [Option<EffectApplication>; 2] {
        let targets = match effect {
            // `Surged` does not depend on the targets, so it is evaluated even in an empty area.
            Effect::If { condition, .. } if condition.is_about_the_cast() => {
                let is_met = holds(game, condition, self.actor, self.source, Aim::Nothing);
                [is_met, !is_met].map(|is_taken| is_taken.then_some(self.targets))
            }
            Effect::If { condition, .. } => {
                // A spell aimed at a cell touches nobody, so its caster is used as the target.
                let is_on_cell = reach::target_of(game.setup, self.source) == Target::Cell;
                let subjects = if is_on_cell {
                    FighterSet::only(self.actor)
                } else {
                    self.targets
                };
                let meets = |id: FighterId| {
                    let subject = if is_on_cell { self.aim } else { id.into() };
                    holds(game, condition, self.actor, self.source, subject)
                };
                [true, false].map(|wanted| {
                    let met: FighterSet =
                        subjects.iter().filter(|&id| meets(id) == wanted).collect();
                    (!met.is_empty()).then_some(met)
                })
            }
            Effect::OnCaster(_) => [Some(FighterSet::only(self.actor)), None],
            _ => [None, None],
        };
        [0, 1].map(|list: u8| {
            let targets = targets[usize::from(list)]?;
            let mut inner = Self {
                targets,
                next: 0,
                ..*self
            };
            *inner.path.iter_mut().find(|step| step.is_none())? = Some(Branch {
                effect: self.next,
                list,
            });
            Some(inner)
        })
    }
}

/// Whether a condition is true of the fighter or the cell that is its `subject`.
pub fn holds(
    game: &Game<impl State>,
    condition: &Condition,
    actor: FighterId,
    source: ActionSource,
    subject: Aim,
) -> bool {
    let caster = game.fighter(actor);
    let target = match subject {
        Aim::Fighter(target) => game.fighter(target),
        Aim::Cell(_) | Aim::Nothing => caster,
    };
    match condition {
        Condition::Wounded => target.health() != Health::Healthy,
        Condition::Within(reach) => {
            game.rules()
                .is_within(*reach, caster.cell(), game.cell_of(subject, actor))
        }
        Condition::Surged => matches!(source, ActionSource::Spell(..)) && game.table.turn().surged,
        Condition::ManaLeft(dice) => game.table.turn().mana_left >= *dice,
        Condition::OutOfDice => target.action.0 == 0,
        Condition::IsAlly => target.side() == caster.side(),
        Condition::IsEnemy => target.side() != caster.side(),
        Condition::Not(opposite) => !holds(game, opposite, actor, source, subject),
    }
}

pub fn run(game: &mut Game<impl Table>, application: EffectApplication) {
    moments::queue_next(game, &application);
    let list = application.effects(game.setup);
    let Some(effect) = list.get(usize::from(application.next)) else {
        return;
    };
    let next = application.next + 1;
    if usize::from(next) < list.len() {
        game.push(Frame::Effects(EffectApplication {
            next,
            ..application
        }));
    }
    for inner in application
        .branches(game, effect)
        .into_iter()
        .rev()
        .flatten()
    {
        game.push(Frame::Effects(inner));
    }
    if effect.applies_once() {
        return apply(game, &application, effect, application.actor);
    }
    for target in application.targets.iter() {
        if game.fighter(target).is_alive() {
            apply(game, &application, effect, target);
        }
    }
}

pub(in crate::rules) fn queue_riders(
    game: &mut Game<impl Table>,
    attack: Attack,
    list: EffectList,
    target: FighterId,
) {
    let riders = EffectApplication::new(
        attack.attacker,
        attack.source,
        list,
        attack.aim,
        FighterSet::only(target),
    );
    if !riders.effects(game.setup).is_empty() {
        game.push(Frame::Effects(riders));
    }
}

/// The free cells on which a spell that is aimed at `centre` raises cover.
pub fn cover_sites(game: &Game<impl State>, source: ActionSource, centre: Cell) -> CellSet {
    let is_site = |&cell: &Cell| match reach::target_of(game.setup, source) {
        Target::Area(reach) => game.rules().is_within(reach, centre, cell),
        _ => cell == centre,
    };
    let board = game.table.board();
    let sites = (*board.floor() - *board.doors()).iter().filter(is_site);
    sites
        .filter(|&cell| game.occupant(cell).is_none())
        .collect()
}

/// For an effect that applies once, `target` is the actor.
#[deny(clippy::wildcard_enum_match_arm)]
fn apply(game: &mut Game<impl Table>, by: &EffectApplication, effect: &Effect, target: FighterId) {
    if let Some((status, lasts)) = effect.lingers() {
        return lingering::start(game, (by.actor, by.source), target, status, lasts);
    }
    let actor = game.fighter(by.actor);
    let (origin, health) = (actor.cell(), actor.health());
    match *effect {
        Effect::Heal(vital, amount) => game.heal(target, vital, amount, by.source),
        Effect::Hurt(amount) => {
            game.change_life(target, -i32::from(amount), LifeCause::Hit(by.source))
        }
        Effect::Prone => game.knock_prone(target),
        Effect::Grant(kind, dice) => game.grant(kind.of(target), dice, by.source),
        Effect::Drain(kind, dice) => game.add_to_pool(
            kind.of(target),
            -i32::from(dice),
            PoolCause::Effect(by.source),
        ),
        Effect::Remove(removal) => {
            let effects = *game.fighter(target).effects;
            for (slot, _) in effects
                .iter()
                .filter(|(_, effect)| removal.removes(effect.status))
            {
                lingering::end(game, target, slot);
            }
        }
        Effect::Push {
            cells,
            follow: true,
        } => forced_movement::push_and_follow(game, by.actor, target, cells),
        Effect::Push { cells, .. } => {
            forced_movement::push(game, target, origin, cells);
        }
        Effect::Pull { cells } => forced_movement::pull(game, target, origin, cells),
        Effect::Swap if forced_movement::shares_cell(game, target) => {
            game.emit(|_| Event::Fizzled(by.source))
        }
        Effect::Swap => {
            if target != by.actor && health != Health::Dead {
                forced_movement::swap(game, by.actor, target)
            }
        }
        Effect::Summon(ref id) => summon(game, by, id),
        Effect::Teleport => {
            let cell = game.cell_of(by.aim, by.actor);
            if health != Health::Dead && game.check_free(cell).is_ok() {
                forced_movement::relocate(game, by.actor, cell, Manner::Teleported);
            }
        }
        Effect::RaiseCover(kind) => {
            for cell in cover_sites(game, by.source, game.cell_of(by.aim, by.actor)).iter() {
                game.table.board_mut().raise_cover(cell, kind);
                game.emit(|_| Event::CoverRaised(cell, kind));
            }
        }
        // Lingering effects were handled above.
        Effect::Modify { .. }
        | Effect::Ongoing { .. }
        | Effect::Regenerate { .. }
        | Effect::Lock { .. } => {}
        // `run` pushes their lists.
        Effect::If { .. } | Effect::OnCaster(_) => {}
    }
}

/// A36: the summoned fighter has no initiative, so their first turn comes next round.
fn summon(game: &mut Game<impl Table>, by: &EffectApplication, profile: &str) {
    let cell = game.cell_of(by.aim, by.actor);
    let has_room = has_room_to_summon(game)
        && game.fighter(by.actor).is_alive()
        && game.check_free(cell).is_ok();
    let Some(profile) = game.setup.profile_named(profile).filter(|_| has_room) else {
        return game.emit(|_| Event::Fizzled(by.source));
    };
    let identity = Identity {
        profile,
        side: game.fighter(by.actor).side(),
        summoned: true,
    };
    let fighter = game.setup.new_fighter(identity, cell);
    let id = FighterId(game.table.fighter_count() as u8);
    game.emit(|_| Event::Summoned(id, identity, cell));
    game.table.order_mut().append(id);
    game.table.spawn(fighter);
}

pub fn has_room_to_summon(game: &Game<impl State>) -> bool {
    game.table.fighter_count() < game.rules().fighter_limit().into()
}
