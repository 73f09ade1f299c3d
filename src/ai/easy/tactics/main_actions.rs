//! The steps of a plan that gain something at once: attacks, powers, potions and readied attacks.

use super::influence_map::speed;
use super::plan::{Planner, Step};
use super::{end_state, worth};
use crate::ai::attack_options::{self, AttackOption};
use crate::ai::easy::effects::Prices;
use crate::ai::easy::{Priced, best, highest, simulate};
use crate::rules::common::{charge, reach};
use crate::rules::tactics::{d20, opportunity, paths};
use crate::rules::{
    Action, ActionKind, ActionSource, Aim, Aims, Attack, AttackKind, Budget, Cell, CellSet,
    EffectApplication, EffectList, FighterId, FighterSet, GameView, GearId, Handling, Sheet,
    Snapshot, Target, Trigger, tactics,
};

/// The value of keeping a per-battle power or a potion at full hit points, in turns.
const KEEP_VALUE: f64 = 0.25;
/// The chance that an enemy who could walk into a readied attack does so.
const TRIGGER_CHANCE: f64 = 0.6;
/// Charges are considered against only this many enemies, the nearest first.
const CHARGE_TARGETS: usize = 3;

impl Planner {
    pub fn add_main_actions(&self, game: &GameView, steps: &mut Vec<Step>) {
        let sheet = game.fighter(self.fighter);
        let mut attacks = Vec::new();
        for action in main_actions_of(&sheet).filter(|&action| self.can(game, action)) {
            match action
                .source()
                .filter(|&it| game.setup.attack(it).is_some())
            {
                Some(_) => attacks.extend(best(self.aim(game, action))),
                None => self.add_unrolled(game, action, steps),
            }
        }
        // Attacks with the same action cost leave much the same turn, so only the best of each cost is searched
        // further.
        for cost in [
            ActionKind::Standard,
            ActionKind::Move,
            ActionKind::Minor,
            ActionKind::Free,
        ] {
            let costs_that = |attack: &Priced| {
                tactics::actions::cost(game.setup, sheet.kit, attack.command.action) == cost
            };
            let attack = best(attacks.iter().copied().filter(costs_that));
            steps.extend(attack.map(|attack| self.attack_step(game, attack)));
        }
        if game.table.turn.actions.has(ActionKind::Standard) {
            steps.extend(self.charge(game));
            if attacks.is_empty() {
                steps.extend(self.ready(game));
            }
        }
    }

    /// The best aim for an action, whether or not it gains anything.
    pub fn aim(&self, game: &GameView, action: Action) -> Option<Priced> {
        let source = action.source()?;
        let options = aims(game, self.fighter, source).iter().map(|aim| Priced {
            command: action.at(aim, 0),
            gain: self.of_using(game, source, aim),
        });
        let option = highest(options, |option| option.gain)?;
        let cost =
            self.worth.of_declaring(game, self.fighter, source) + self.of_keeping(game, source);
        Some(Priced {
            gain: option.gain - cost,
            ..option
        })
    }

    fn of_using(&self, game: &GameView, source: ActionSource, aim: Aim) -> f64 {
        let attack = game.setup.attack(source).map_or(0.0, |_| {
            (self.worth).of_attack(game, &Attack::new(self.fighter, source, aim))
        });
        let attack = attack
            + self
                .worth
                .of_costs(game, &game.fighter(self.fighter), source);
        let own =
            |targets| EffectApplication::new(self.fighter, source, EffectList::Own, aim, targets);
        if own(FighterSet::default()).effects(game.setup).is_empty() {
            return attack;
        }
        let touched = reach::touched(game, self.fighter, source, aim);
        attack + self.worth.of_list(game, own(touched))
    }

    fn of_keeping(&self, game: &GameView, source: ActionSource) -> f64 {
        if attack_options::is_at_will(game.setup, source)
            && !matches!(source, ActionSource::Potion(_))
        {
            return 0.0;
        }
        KEEP_VALUE
            * self.worth.of_turn(self.fighter)
            * worth::life_share(&game.fighter(self.fighter))
    }

    /// What the side gains if `drinker` drinks the potion.
    pub fn of_potion(&self, game: &GameView, potion: GearId, drinker: FighterId) -> f64 {
        let effects = EffectApplication::of_potion(self.fighter, potion, drinker);
        self.worth.of_list(game, effects) - self.of_keeping(game, ActionSource::Potion(potion))
    }

    /// An action that rolls no dice is simulated, so that the rest of the plan sees its result.
    fn add_unrolled(&self, game: &GameView, action: Action, steps: &mut Vec<Step>) {
        let mut add = |Priced { command, gain }| {
            steps.extend(
                simulate::after(game, command).map(|after| Step::new(command, gain, after)),
            );
        };
        match (action, action.source()) {
            (Action::Drink(potion), _) => {
                let (command, gain) = (action.alone(), self.of_potion(game, potion, self.fighter));
                best([Priced { command, gain }]).into_iter().for_each(add);
            }
            (_, Some(source)) if reach::target_of(game.setup, source) == Target::Cell => {
                for cell in self.sites(game, source) {
                    add(Priced {
                        command: action.at(cell, 0),
                        gain: self.of_using(game, source, cell.into())
                            - self.of_keeping(game, source),
                    });
                }
            }
            _ => self.aim(game, action).into_iter().for_each(add),
        }
    }

    fn attack_step(&self, game: &GameView, Priced { command, gain }: Priced) -> Step {
        let (action, sheet) = (command.action, game.fighter(self.fighter));
        let mut after = self.paid_for(game, action);
        let mut fighter = after.fighters[self.fighter.index()].parts_mut();
        let weapon = (action.source()).and_then(|source| d20::weapon_used(&sheet, source));
        if let Some(weapon) = weapon.filter(|&weapon| game.setup[weapon].needs_loading) {
            fighter.handle(weapon, Handling::Fired);
        }
        match action {
            Action::Use(power) => fighter.powers.count_use(power),
            Action::Grab | Action::Shove => forbid_moves(&mut after),
            _ => {}
        }
        Step::new(command, gain, after)
    }

    fn charge(&self, game: &GameView) -> Option<Step> {
        let sheet = game.fighter(self.fighter);
        let weapon = sheet.weapons_of(AttackKind::Melee).next();
        let source = weapon.map_or(ActionSource::Body, ActionSource::Weapon);
        let farthest = speed(&sheet) + attack_options::range_of(game.setup, source);
        let mut targets: Vec<_> = (game.standing_enemies(self.fighter))
            .map(|enemy| (enemy.cell().squares_to(sheet.cell()), enemy.id))
            .filter(|&(squares, _)| (2..=farthest).contains(&squares))
            .collect();
        targets.sort_unstable();

        let mut after = game.table.clone();
        let (scorer, map) = (
            self.scorer(game, sheet.is_running()),
            self.influence_map(game),
        );
        let mut options = Vec::new();
        for (_, target) in targets.into_iter().take(CHARGE_TARGETS) {
            let (action, attack) = (
                Action::Charge(target),
                charge::attack(sheet.id, source, target),
            );
            if !self.can(game, action) {
                return None;
            }
            for cell in paths::destinations(game, self.fighter, action).iter() {
                after.place(self.fighter, cell);
                options.push((
                    action,
                    cell,
                    self.worth.of_attack(&after.view(game.setup), &attack),
                ));
            }
        }
        let (action, cell, gain) = highest(options, |&(_, cell, gain)| {
            gain + scorer.score(map.at(cell))
        })?;

        let route = paths::route(game, self.fighter, action, cell)?;
        let cost: f64 = opportunity::provoked_along(game, self.fighter, action, route)
            .map(|(enemy, _)| {
                self.worth
                    .of_opportunity_attack(game, &game.fighter(enemy), self.fighter)
            })
            .sum();
        let mut after = self.moved(game, action, cell);
        after.turn.actions = Budget::default();
        Some(Step::new(action.at(cell, 0), gain - cost, after))
    }

    fn ready(&self, game: &GameView) -> Option<Step> {
        let (gain, action) = (
            self.best_readied_attack(game)?.gain,
            Action::Ready(Trigger::IntoReach),
        );
        let sheet = game.fighter(self.fighter);
        // A runner's penalty would still be on them when the trigger came.
        if sheet.is_running() || !self.can(game, action) {
            return None;
        }
        let mut after = self.paid_for(game, action);
        forbid_moves(&mut after);
        Some(Step::new(action.alone(), gain, after))
    }

    /// The attack that is best readied against whoever comes within its reach.
    pub fn best_readied_attack(&self, game: &GameView) -> Option<Priced> {
        let (sheet, map) = (game.fighter(self.fighter), self.influence_map(game));
        let will_come = |option: &AttackOption, enemy: &Sheet| {
            let steps = map.steps(enemy.id, sheet.cell());
            let is_far =
                reach::check_cells(game, option.source, sheet.cell(), enemy.cell()).is_err();
            // Shooters keep their distance, but they must show themselves.
            is_far
                && match (
                    option.kind,
                    self.worth.offence(enemy.id).would_rather_shoot(),
                ) {
                    (AttackKind::Melee, true) => false,
                    (AttackKind::Melee, false) => steps <= f64::from(speed(enemy) + option.range),
                    (AttackKind::Ranged, _) => steps <= f64::from(speed(enemy) + option.range / 2),
                }
        };
        let is_usable = |option: &&AttackOption| {
            let action = option.action();
            option.is_at_will
                && tactics::actions::cost(game.setup, sheet.kit, action) > ActionKind::Free
                && tactics::actions::check_able(game, &sheet, action).is_ok()
        };
        let attacks = self.worth.offence(self.fighter).attacks.iter();
        best(attacks.filter(is_usable).map(|option| {
            let arriving = (game.standing_enemies(self.fighter)).filter(|it| will_come(option, it));
            let damage = arriving.map(|enemy| option.expected(enemy.value(option.against), 0));
            Priced {
                command: option.action().alone(),
                gain: TRIGGER_CHANCE * end_state::patience(game) * damage.fold(0.0, f64::max)
                    - self.worth.of_declaring(game, self.fighter, option.source),
            }
        }))
    }
}

fn main_actions_of<'a>(sheet: &Sheet<'a>) -> impl Iterator<Item = Action> + use<'a> {
    let setup = sheet.setup;
    let weapons = sheet
        .weapons_at_hand()
        .map(move |weapon| Action::attack_with(setup, weapon));
    let powers = (sheet.powers.iter().map(|known| known.power))
        .filter(move |&power| setup[power].action.cost().is_some());
    let potions = sheet.kit.potions();
    weapons
        .chain(powers.map(Action::Use))
        .chain(potions.flat_map(|potion| [Action::Drink(potion), Action::Give(potion)]))
        .chain([Action::StrikeUnarmed, Action::Shove])
        .chain(sheet.grabbing().is_none().then_some(Action::Grab))
}

/// The legal aims. For an area, only the cells on or beside a fighter whom it is meant to catch.
fn aims(game: &GameView, fighter: FighterId, source: ActionSource) -> Aims {
    if !reach::target_of(game.setup, source).is_area() {
        return reach::aims(game, fighter, source);
    }
    let (side, is_attack) = (
        game.fighter(fighter).team(),
        game.setup.attack(source).is_some(),
    );
    let targets =
        (game.living()).filter(|it| !is_attack || (it.team() != side && it.is_standing()));
    let cells: CellSet = targets
        .flat_map(|target| target.cell().neighbours().chain([target.cell()]))
        .collect();
    let is_legal = |&cell: &Cell| reach::check_aim(game, fighter, source, cell.into()).is_ok();
    Aims::Cells(cells.iter().filter(is_legal).collect())
}

/// Turns the remaining move actions into minor ones, as moving on would lose what was gained by standing here.
fn forbid_moves(state: &mut Snapshot) {
    let actions = &mut state.turn.actions;
    actions.minor += std::mem::take(&mut actions.r#move);
}
