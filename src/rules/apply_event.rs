//! Updates a snapshot from events alone, as the view does. Nothing is rolled or chosen here.

use super::common::judgement;
use super::{Event, Fighter, FighterId, Locks, Manner, Pool, PoolCause, Setup, Snapshot};

impl Snapshot {
    /// Applies one event to everything except the stack.
    pub fn apply_event(&mut self, setup: &Setup, event: &Event) {
        let shift = |count: &mut u8, change: i32| *count = (i32::from(*count) + change) as u8;
        match *event {
            Event::RoundStarted(round) => self.order.round = round,
            Event::OrderSet(ref order) => self.order = order.clone(),
            Event::TurnStarted(fighter) => {
                self.turn.pass_to(fighter);
                self.get(fighter).spellbook.begin_turn();
                self.get(fighter).powers.begin_turn();
            }
            Event::Committed => self.turn.is_committed = true,
            Event::Delayed(fighter) => {
                self.order.place_mut(fighter).delayed = Some(self.turn.number)
            }
            Event::SteppedIn(fighter) => self.turn.resume(self.order.place_mut(fighter), false),
            Event::DelayLapsed(fighter) => self.turn.resume(self.order.place_mut(fighter), true),
            Event::Readied(fighter, readied) => self.get(fighter).reserve.readied = Some(readied),
            Event::ReadyTaken(fighter) | Event::ReadyLapsed(fighter) => {
                self.get(fighter).reserve.readied = None
            }
            Event::Charged { fighter, .. } => self.turn.has_charged |= fighter == self.turn.fighter,
            Event::Tired => self.turn.attacks = self.turn.attacks.saturating_add(1),
            Event::Handled { fighter, gear, how } => {
                self.get(fighter).parts_mut().handle(gear, how)
            }
            Event::DoorSwung { cell, .. } => self.board.toggle_door(cell),
            Event::ActionsGranted(actions) => self.turn.actions = actions,
            Event::ActionSpent { paid, .. } => self.turn.actions.spend(paid),
            Event::ActionPointSpent(fighter) => {
                shift(&mut self.get(fighter).reserve.action_points, -1);
                shift(&mut self.turn.actions.standard, 1);
            }
            Event::OpportunityTaken { fighter, .. } => {
                self.turn.opportunity_attackers = self.turn.opportunity_attackers.with(fighter)
            }
            Event::PowerUsed { power, .. } => self.get(power.user).powers.count_use(power.power),
            Event::FellProne(fighter) => self.get(fighter).stance.prone = true,
            Event::StoodUp(fighter) => self.get(fighter).stance.prone = false,
            Event::DeathSaveRolled {
                fighter,
                ref roll,
                need,
            } => shift(
                &mut self.get(fighter).stance.failed_saves,
                (roll.total() < need).into(),
            ),
            Event::Died(fighter) => self.get(fighter).stance.is_out = true,
            Event::Conceded(side) | Event::GoalLost(side) => {
                for fighter in &mut self.fighters {
                    if fighter.stance.own_side.unwrap_or(fighter.identity.side) == side {
                        fighter.stance.withdraw();
                    }
                }
            }
            Event::Arrived(fighter, cell) => self
                .get(fighter)
                .parts_mut()
                .arrive(&setup.entrants[fighter.index()], cell),
            Event::ZoneHeld(team, zone) => self.holds.count(team, zone),
            Event::MoveTried { .. } => shift(&mut self.turn.moves_tried, 1),
            Event::CastRolled { surge, .. } => self.turn.count_cast(surge, self.mana.0),
            Event::SpellReleased { cast, .. } => self
                .get(cast.caster)
                .spellbook
                .count_release(cast.spell, cast.tier),
            Event::StatusUsed(fighter, slot) => self.get(fighter).effects.count_use(slot),
            Event::GroundLaid {
                slot,
                patch,
                ref cells,
            } => self.board.lay(slot, patch, cells.iter().copied().collect()),
            Event::GroundEnded(slot, _) => self.board.clear(slot),
            Event::Turned(fighter, side) => self.get(fighter).parts_mut().turn_to(side),
            Event::Transformed(fighter, form) => {
                self.get(fighter).parts_mut().take_form(setup, form)
            }
            Event::Revived(fighter, cell) => {
                self.place(fighter, cell);
                let stance = &mut self.get(fighter).stance;
                (stance.is_out, stance.failed_saves) = (false, 0);
            }
            Event::CoverRaised(cell, kind) => self.board.raise_cover(cell, kind),
            Event::PoolChanged {
                pool: Pool::Action(fighter),
                change: change @ 1..,
                cause: PoolCause::Effect(_),
            } => {
                shift(&mut self.turn.dice_granted, change);
                shift(&mut self.get(fighter).action.0, change);
            }
            Event::PoolChanged { pool, change, .. } => match pool {
                Pool::Action(fighter) => shift(&mut self.get(fighter).action.0, change),
                Pool::Stamina(fighter) => shift(&mut self.get(fighter).stamina.0, change),
                Pool::Mana => shift(&mut self.mana.0, change),
            },
            Event::LifeChanged {
                fighter, change, ..
            } => shift(&mut self.get(fighter).life.now, change),
            Event::Locked(fighter, kind) => self.get(fighter).locks.insert(kind),
            Event::Unlocked(fighter) => self.get(fighter).locks = Locks::default(),
            Event::Moved {
                fighter,
                ref path,
                manner,
            } => {
                if let Some(&end) = path.last() {
                    let is_away = manner == Manner::Walked
                        && judgement::is_running_away(&self.view(setup), fighter, end);
                    self.get(fighter).stance.count_run(is_away);
                    self.place(fighter, end);
                }
            }
            Event::SpellLost(fighter, spell) => self.get(fighter).spellbook.lose(spell),
            Event::EffectStarted {
                fighter,
                slot,
                effect,
            } => self.get(fighter).effects.set(slot, Some(effect)),
            Event::EffectEnded { fighter, slot, .. } => self.get(fighter).effects.set(slot, None),
            Event::Summoned(id, identity, cell) => {
                self.fighters.push(setup.new_fighter(identity, cell));
                self.order.append(id);
            }
            _ => {}
        }
    }

    fn get(&mut self, fighter: FighterId) -> &mut Fighter {
        &mut self.fighters[fighter.index()]
    }
}
