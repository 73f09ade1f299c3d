//! Interprets the effect language, one effect of a list at each step.

use super::{forced_movement, lingering, moments, reach};
use crate::rules::common::{ground, reading, statuses};
use crate::rules::{
    ActionSource, Aim, Attack, Blow, BlowSource, Branch, Cell, CellSet, DiceSpec, Effect,
    EffectApplication, EffectList, Event, FighterId, FighterSet, Frame, Game, Health, Identity,
    LifeCause, MAX_EFFECT_NESTING, Manner, PoolCause, Redirection, Setup, State, Table, Target,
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
            done: FighterSet::default(),
            margin: 0,
            stacks: 0,
            giver: None,
        }
    }

    pub fn with_margin(self, margin: i32) -> Self {
        Self {
            margin: margin.clamp(0, i8::MAX.into()) as i8,
            ..self
        }
    }

    /// Whether it is within an effect that has chosen targets of its own.
    pub fn is_narrowed(&self, setup: &Setup) -> bool {
        let mut list = Self {
            path: Default::default(),
            ..*self
        }
        .effects(setup);
        self.path.iter().flatten().any(|branch| {
            let effect = &list[usize::from(branch.effect)];
            list = effect.branch(branch.list.into()).unwrap_or_default();
            !matches!(effect, Effect::OneOf(_))
                && !matches!(effect, Effect::If { condition, .. } if !condition.needs_target())
        })
    }

    /// One of the lists of the effect at `next`.
    pub fn inner(&self, list: u8, targets: FighterSet) -> Option<Self> {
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
    }

    pub fn effects<'a>(&self, setup: &'a Setup) -> &'a [Effect] {
        let outermost: &[Effect] = match (self.list, self.source, setup.attack(self.source)) {
            (EffectList::Own, ActionSource::Potion(potion), _) => &setup[potion].effects,
            (EffectList::Own, source, _) => setup.spec(source).map_or(&[], |spec| &spec.effects),
            (EffectList::When(moment), source, _) => setup.when(source, moment),
            (EffectList::OnHit, _, Some(attack)) => &attack.on_hit,
            (EffectList::OnDamage, _, Some(attack)) => &attack.on_damage,
            _ => &[],
        };
        self.path.iter().flatten().fold(outermost, |list, branch| {
            list[usize::from(branch.effect)]
                .branch(branch.list.into())
                .unwrap_or_default()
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
            Effect::If { condition, .. } if !condition.needs_target() => {
                let is_met = reading::holds(game, condition, self, Aim::Nothing);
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
                    reading::holds(game, condition, self, subject)
                };
                [true, false].map(|wanted| {
                    let met: FighterSet =
                        subjects.iter().filter(|&id| meets(id) == wanted).collect();
                    (!met.is_empty()).then_some(met)
                })
            }
            Effect::OnCaster(_) => [Some(FighterSet::only(self.actor)), None],
            Effect::OnOther(_) => [
                self.aim
                    .fighter()
                    .filter(|&it| it != self.actor)
                    .map(FighterSet::only),
                None,
            ],
            Effect::OnSource(_) => [self.giver.map(FighterSet::only), None],
            &Effect::OnNearby(reach, _) => {
                let is_near = |cell| match self.targets.is_empty() {
                    true => game
                        .rules()
                        .is_within(reach, game.cell_of(self.aim, self.actor), cell),
                    false => self
                        .targets
                        .iter()
                        .any(|it| game.rules().is_within(reach, game.fighter(it).cell(), cell)),
                };
                [
                    Some(
                        game.living()
                            .filter(|it| is_near(it.cell()))
                            .map(|it| it.id)
                            .collect::<FighterSet>()
                            - self.targets,
                    ),
                    None,
                ]
            }
            _ => [None, None],
        };
        [0, 1].map(|list: u8| self.inner(list, targets[usize::from(list)]?))
    }
}

/// Applies one effect to one target, so that whatever it sets off is over before the next.
pub fn run(game: &mut Game<impl Table>, application: EffectApplication) {
    moments::queue_next(game, &application);
    let list = application.effects(game.setup);
    let Some(effect) = list.get(usize::from(application.next)) else {
        return;
    };
    let left = if effect.applies_once() {
        FighterSet::only(application.actor)
    } else {
        application.targets - application.done
    };
    let target = left.iter().next();
    if let Some(target) = target.filter(|_| left.len() > 1) {
        game.push(Frame::Effects(EffectApplication {
            done: application.done.with(target),
            ..application
        }));
    } else if usize::from(application.next) + 1 < list.len() {
        game.push(Frame::Effects(EffectApplication {
            next: application.next + 1,
            done: FighterSet::default(),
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
    let is_reached = |&it: &FighterId| {
        effect.applies_once() || game.fighter(it).is_alive() || matches!(effect, Effect::Revive(_))
    };
    if let Some(target) = target.filter(is_reached) {
        apply(game, &application, effect, target);
    }
}

pub(in crate::rules) fn queue_riders(
    game: &mut Game<impl Table>,
    attack: Attack,
    list: EffectList,
    target: FighterId,
    margin: i32,
) {
    let riders = EffectApplication::new(
        attack.attacker,
        attack.source,
        list,
        attack.aim,
        FighterSet::only(target),
    );
    if !riders.effects(game.setup).is_empty() {
        game.push(Frame::Effects(riders.with_margin(margin)));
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
    let amount = reading::roll(game, effect, by, target);
    if let Some((status, lasts)) = effect.lingers(amount) {
        return lingering::start(game, (by.actor, by.source), target, status, lasts);
    }
    let (actor, count) = (game.fighter(by.actor), amount as u8);
    let (origin, health) = (actor.cell(), actor.health());
    match *effect {
        Effect::Heal(vital, _) => game.heal(target, vital, count, by.source),
        Effect::Hurt(_) => game.change_life(target, -amount, LifeCause::Hit(by.source)),
        Effect::Hit { .. } => {
            let source = BlowSource::Ongoing {
                power: amount as i8,
                origin: by.source,
            };
            crate::rules::arena::soak::deliver(
                game,
                Blow {
                    victim: target,
                    source,
                },
            )
        }
        Effect::Down => {
            let life = game.fighter(target).life_to_fall();
            game.change_life(target, -i32::from(life), LifeCause::Hit(by.source))
        }
        Effect::Prone => game.knock_prone(target),
        Effect::Grant(kind, _) => game.grant(kind.of(target), count, by.source),
        Effect::Drain(kind, _) => {
            game.add_to_pool(kind.of(target), -amount, PoolCause::Effect(by.source))
        }
        Effect::Remove(ref removal) => {
            let (setup, effects) = (game.setup, *game.fighter(target).effects);
            for (slot, _) in effects
                .iter()
                .filter(|(_, effect)| removal.removes(setup, effect.status))
            {
                lingering::end(game, target, slot);
            }
        }
        Effect::Apply {
            ref status, lasts, ..
        } => statuses::apply(game, by, status, target, count, lasts),
        Effect::Lay {
            ref ground, lasts, ..
        } => {
            if let Some(ground) = game.setup.ground_named(ground) {
                ground::lay(game, by, ground, count, lasts);
            }
        }
        Effect::Revive(_) => revive(game, by, target, count),
        Effect::Cancel => {
            if game.table.stack_mut().cancel_incoming() {
                game.emit(|_| Event::Cancelled(by.source));
            }
        }
        Effect::Redirect(redirection) => {
            let to = if redirection == Redirection::Back {
                by.aim.fighter()
            } else {
                by.giver
            };
            if let Some(to) = to.filter(|&it| game.fighter(it).is_alive())
                && game.table.stack_mut().redirect_incoming(to)
            {
                game.emit(|_| Event::Redirected(by.source, to));
            }
        }
        Effect::OneOf(ref lists) => {
            let count = lists.len() as u8;
            let sides = [6, 4, 10]
                .into_iter()
                .find(|sides| sides % count == 0)
                .unwrap_or(count);
            let face = reading::throw(game, by, DiceSpec { count: 1, sides }) as u8;
            by.inner((face - 1) * count / sides, by.targets)
                .into_iter()
                .for_each(|it| game.push(Frame::Effects(it)));
        }
        Effect::Push { follow: true, .. } => {
            forced_movement::push_and_follow(game, by.actor, target, count)
        }
        Effect::Push { .. } => _ = forced_movement::push(game, target, origin, count),
        Effect::Pull { .. } => forced_movement::pull(game, target, origin, count),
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
        Effect::If { .. }
        | Effect::OnCaster(_)
        | Effect::OnOther(_)
        | Effect::OnSource(_)
        | Effect::OnNearby(..) => {}
    }
}

/// A53: the dead come back where they fell, or on the nearest free cell.
fn revive(game: &mut Game<impl Table>, by: &EffectApplication, fighter: FighterId, life: u8) {
    let sheet = game.fighter(fighter);
    let (fell, before) = (sheet.cell(), sheet.life.now);
    if sheet.is_standing() || life <= before {
        return;
    }
    if !sheet.is_alive() {
        let free = *game.table.board().floor() - game.taken_cells();
        let Some(cell) = free.iter().min_by_key(|it| it.distance_squared(fell)) else {
            return game.emit(|_| Event::Fizzled(by.source));
        };
        let parts = game.table.fighter_mut(fighter);
        (
            parts.position.0,
            parts.stance.is_out,
            parts.stance.failed_saves,
        ) = (cell, false, 0);
        game.emit(|_| Event::Revived(fighter, cell));
    }
    let held = game.table.fighter_mut(fighter).life;
    held.now = life.min(held.full);
    let change = i32::from(held.now - before);
    game.emit(|_| Event::LifeChanged {
        fighter,
        change,
        cause: LifeCause::Healing(by.source),
    });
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
        side: game.fighter(by.actor).own_side(),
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
