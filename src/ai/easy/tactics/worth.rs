//! Rough prices, in hit points, of attacks, grabs and pushes.
//!
//! Whatever is not damage is measured in turns, and a fighter's turn is worth the damage that they do in one. That
//! keeps the prices in proportion at every level.

use std::ops::RangeInclusive;

use crate::ai::attack_options::{self, AttackOption, AttackOptions};
use crate::ai::easy::effects::Prices;
use crate::ai::easy::sign;
use crate::ai::easy::simulate::{self, Simulation};
use crate::odds;
use crate::rules::common::{forced_movement, reach};
use crate::rules::tactics::modifiers;
use crate::rules::tactics::opportunity;
use crate::rules::{
    ActionSource, Attack, AttackKind, EffectList, FighterId, GameView, HANDS, MAX_FIGHTERS, Sheet,
    Stat,
};

/// The turns that a fighter who goes down would otherwise have had.
pub const DOWNING: f64 = 2.0;
/// A move action, as a share of a turn.
pub const MOVE_ACTION: f64 = 0.2;
/// One point on a d20, as a share of the damage to expect.
pub const POINT: f64 = 0.09;
/// How much more a fighter's last hit point is worth than their first, so that attacks focus on the wounded.
const FOCUS: f64 = 0.6;
/// No grab is expected to last more turns than this.
const MAX_GRAB_TURNS: f64 = 2.5;
/// The share of a push's harm that its victim cannot undo by moving.
const LASTING_SHARE: f64 = 0.5;

/// Each fighter's offence at one decision, from which the prices are derived.
pub struct Worth([Offence; MAX_FIGHTERS]);

#[derive(Default)]
pub struct Offence {
    pub attacks: AttackOptions,
    /// The damage to expect from a turn of each kind of attack.
    pub melee: f64,
    pub ranged: f64,
    /// The same, for the best attack that leaves a hand free for a shield.
    pub one_handed: f64,
}

impl Offence {
    fn new(game: &GameView, sheet: &Sheet) -> Self {
        let attacks = attack_options::of(sheet);
        let enemies = game.standing_enemies(sheet.id).count().max(1) as f64;
        let on_average = |option: &AttackOption| {
            let against = |enemy: Sheet| option.expected(enemy.value(option.against), 0);
            game.standing_enemies(sheet.id).map(against).sum::<f64>() / enemies
        };
        let best_of = |is_wanted: &dyn Fn(&AttackOption) -> bool| {
            let usual = attacks
                .iter()
                .filter(|option| option.is_at_will && is_wanted(option));
            usual.map(on_average).fold(0.0, f64::max)
        };
        Self {
            melee: best_of(&|option| option.kind == AttackKind::Melee),
            ranged: best_of(&|option| option.kind == AttackKind::Ranged),
            one_handed: best_of(&|option| {
                option.weapon.is_none_or(|it| game.setup[it].hands < HANDS)
            }),
            attacks,
        }
    }

    pub fn turn(&self) -> f64 {
        self.melee.max(self.ranged).max(1.0)
    }

    pub fn would_rather_shoot(&self) -> bool {
        self.ranged > self.melee
    }
}

/// What each of a fighter's hit points is worth. It is 1 at half of them.
pub fn of_hit_point(sheet: &Sheet) -> f64 {
    (1.0 + FOCUS * (0.5 - life_share(sheet))) * crate::ai::easy::importance(sheet)
}

/// The share of their hit points that a fighter has left.
pub fn life_share(sheet: &Sheet) -> f64 {
    f64::from(sheet.life.now) / f64::from(sheet.life.full)
}

impl Worth {
    pub fn new(game: &GameView) -> Self {
        let mut all: [Offence; MAX_FIGHTERS] = Default::default();
        for sheet in game.living() {
            all[sheet.id.index()] = Offence::new(game, &sheet);
        }
        Self(all)
    }

    pub fn offence(&self, fighter: FighterId) -> &Offence {
        &self.0[fighter.index()]
    }

    pub fn of_turn(&self, fighter: FighterId) -> f64 {
        self.offence(fighter).turn()
    }

    /// The expected cost to a fighter's side of damage that is uniform over this range.
    pub fn of_damage(&self, victim: &Sheet, damage: RangeInclusive<i32>) -> f64 {
        if !victim.is_standing() {
            return 0.0;
        }
        let ((least, most), left) = (damage.into_inner(), i32::from(victim.life.now));
        let lost = (f64::from(least + most) / 2.0).min(left.into());
        let downs = (f64::from(most - left + 1) / f64::from(most - least + 1)).clamp(0.0, 1.0);
        lost * of_hit_point(victim) + downs * DOWNING * self.of_turn(victim.id)
    }

    /// What an attack gains its maker's side, leaving out what it provokes.
    pub fn of_attack(&self, game: &GameView, attack: &Attack) -> f64 {
        let touched = reach::touched(game, attack.attacker, attack.source, attack.aim);
        let standing = touched.iter().filter(|&id| game.fighter(id).is_standing());
        standing
            .map(|id| odds::d20_hit_chance(game, attack, id) * self.of_hit(game, attack, id))
            .sum()
    }

    fn of_hit(&self, game: &GameView, attack: &Attack, defender: FighterId) -> f64 {
        let attacker = game.fighter(attack.attacker);
        match attack.source {
            ActionSource::Grab => self.of_grab(game, attacker.id, defender),
            ActionSource::Shove => {
                let (squares, target) = (
                    game.tactics_rules().moves.bull_rush_push,
                    game.fighter(defender),
                );
                let slide = forced_movement::pushed(game, target.cell(), attacker.cell(), squares);
                -self.of_shifting(game, defender, |game| {
                    forced_movement::push_and_follow(game, attacker.id, defender, squares)
                }) - self.of_sliding(game, &target, slide)
            }
            source => {
                let harm = modifiers::damage_range(&attacker, source).map_or(0.0, |damage| {
                    self.of_damage(&game.fighter(defender), damage)
                });
                self.of_riders(game, attack, EffectList::OnHit, defender)
                    + self.of_riders(game, attack, EffectList::OnDamage, defender)
                    - sign(game, attacker.id, defender) * harm
            }
        }
    }

    /// What it costs `target` to give `enemy` an opportunity attack. Riders are left out, as pricing them could
    /// recurse into this function.
    pub fn of_opportunity_attack(&self, game: &GameView, enemy: &Sheet, target: FighterId) -> f64 {
        let weapon = enemy.weapons_of(AttackKind::Melee).next();
        let source = weapon.map_or(ActionSource::Body, ActionSource::Weapon);
        let chance =
            odds::d20_hit_chance(game, &Attack::new(enemy.id, source, target.into()), target);
        modifiers::damage_range(enemy, source).map_or(0.0, |damage| {
            chance * self.of_damage(&game.fighter(target), damage)
        })
    }

    /// What it costs a fighter to shoot from their square, or to walk out of it.
    pub fn of_provoking(&self, game: &GameView, fighter: FighterId) -> f64 {
        let provoked = opportunity::provoked_from(game, fighter, game.fighter(fighter).cell());
        (provoked.iter())
            .map(|enemy| self.of_opportunity_attack(game, &game.fighter(enemy), fighter))
            .sum()
    }

    /// What a grab costs its victim: until they escape, a shooter must provoke or make do with
    /// melee.
    pub fn of_grab(&self, game: &GameView, grabber: FighterId, victim: FighterId) -> f64 {
        let (held, offence) = (game.fighter(victim), self.offence(victim));
        if !held.is_standing() || !offence.would_rather_shoot() {
            return 0.0;
        }
        let beside =
            (game.standing_enemies(victim)).filter(|it| it.cell().is_adjacent(held.cell()));
        let provoked: f64 = beside
            .map(|it| self.of_opportunity_attack(game, &it, victim))
            .sum();
        let hampered = provoked.min(offence.ranged - offence.melee);
        let (_, escapes) = best_escape(game, victim, grabber);
        let turns = ((1.0 - escapes) / escapes).min(MAX_GRAB_TURNS);
        turns * hampered + (turns + 1.0) * MOVE_ACTION * offence.turn()
    }

    /// How much good it does a fighter to be moved against their will.
    pub fn of_shifting(
        &self,
        game: &GameView,
        fighter: FighterId,
        shift: impl FnOnce(&mut Simulation),
    ) -> f64 {
        let after = simulate::with(game, shift);
        self.of_position(&after.view(game.setup), fighter) - self.of_position(game, fighter)
    }

    /// The value of a fighter's position: what they can do from there, less what can be done to them.
    fn of_position(&self, game: &GameView, fighter: FighterId) -> f64 {
        let (mut threat, mut exposure, mut holds) = (0.0, 0.0, 0.0);
        for enemy in game.standing_enemies(fighter) {
            threat = self.pressure(game, fighter, enemy.id).max(threat);
            exposure += self.pressure(game, enemy.id, fighter);
            if game.fighter(fighter).grabbing() == Some(enemy.id) {
                holds += self.of_grab(game, fighter, enemy.id);
            }
            if enemy.grabbing() == Some(fighter) {
                holds -= self.of_grab(game, enemy.id, fighter);
            }
        }
        LASTING_SHARE * (threat - exposure) + holds
    }

    /// The damage that one fighter can expect to do another without moving.
    fn pressure(&self, game: &GameView, attacker: FighterId, target: FighterId) -> f64 {
        let (sheet, there) = (game.fighter(attacker), game.fighter(target).cell());
        let is_usable = |option: &&AttackOption| {
            option.is_at_will
                && option.is_in_hand(&sheet)
                && reach::check_cells(game, option.source, sheet.cell(), there).is_ok()
        };
        let gain = |option: &AttackOption| {
            let attack = Attack::new(attacker, option.source, target.into());
            odds::d20_hit_chance(game, &attack, target) * option.damage
                - self.of_declaring(game, attacker, option.source)
        };
        let attacks = self.offence(attacker).attacks.iter();
        attacks.filter(is_usable).map(gain).fold(0.0, f64::max)
    }

    /// What it costs to attack with `source` at all: a ranged attack provokes.
    pub fn of_declaring(&self, game: &GameView, fighter: FighterId, source: ActionSource) -> f64 {
        match game.setup.attack(source).map(|attack| attack.kind) {
            Some(AttackKind::Ranged) => self.of_provoking(game, fighter),
            _ => 0.0,
        }
    }
}

/// The ability that is likelier to break a grab, and the chance that it does.
pub fn best_escape(game: &GameView, victim: FighterId, grabber: FighterId) -> (Stat, f64) {
    let [by_force, by_agility] = [Stat::Str, Stat::Dex].map(|stat| {
        let attempt = Attack::new(victim, ActionSource::Escape(stat), grabber.into());
        (stat, odds::d20_hit_chance(game, &attempt, grabber))
    });
    if by_force.1 > by_agility.1 {
        by_force
    } else {
        by_agility
    }
}
