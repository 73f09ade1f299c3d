//! One system for each phase, and the order in which they run.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{
    InternedSystemSet, ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor,
};

use super::table::LiveTable;
use crate::rules::{Frame, Stack};
use crate::rules::{
    arena::{attack, casting, counter, dispel, mana, movement, soak},
    common::{
        charge, effects, initiative, judgement, order, ready, simple_actions, turn_end, turn_start,
    },
    tactics::{d20, opportunity, powers, walk},
};

/// One pass over the phases. It is run again and again until a decision is due.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Resolve;

/// A set runs only while a frame of its phase is on top of the stack.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Order,
    ManaRoll,
    Initiative,
    TurnStart,
    Ready,
    Charge,
    SimpleAction,
    Walk,
    Opportunity,
    Power,
    D20,
    Movement,
    Casting,
    Dispel,
    Attack,
    Counter,
    Soak,
    Effects,
    Judgement,
    TurnEnd,
}

pub(super) fn plugin(app: &mut App) {
    let mut schedule = Schedule::new(Resolve);
    // Every phase needs mutable access to the whole match, so no systems can run in parallel.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.configure_sets(
        (
            when_due(Phase::Order),
            when_due(Phase::ManaRoll),
            when_due(Phase::Initiative),
            when_due(Phase::TurnStart),
            when_due(Phase::Ready),
            when_due(Phase::Charge),
            when_due(Phase::SimpleAction),
            when_due(Phase::Walk),
            when_due(Phase::Opportunity),
            when_due(Phase::Power),
            when_due(Phase::D20),
            when_due(Phase::Movement),
            when_due(Phase::Casting),
            when_due(Phase::Dispel),
            when_due(Phase::Attack),
            when_due(Phase::Counter),
            when_due(Phase::Soak),
            when_due(Phase::Effects),
            when_due(Phase::Judgement),
            when_due(Phase::TurnEnd),
        )
            .chain(),
    );
    schedule.add_systems((
        pass_turn.in_set(Phase::Order),
        handle_readied.in_set(Phase::Ready),
        finish_charge.in_set(Phase::Charge),
        do_simple_action.in_set(Phase::SimpleAction),
        walk_squares.in_set(Phase::Walk),
        offer_opportunity.in_set(Phase::Opportunity),
        use_power.in_set(Phase::Power),
        roll_d20.in_set(Phase::D20),
        roll_mana.in_set(Phase::ManaRoll),
        roll_initiative.in_set(Phase::Initiative),
        start_turn.in_set(Phase::TurnStart),
        move_fighter.in_set(Phase::Movement),
        cast_spell.in_set(Phase::Casting),
        dispel_spell.in_set(Phase::Dispel),
        make_attack.in_set(Phase::Attack),
        counter_strike.in_set(Phase::Counter),
        soak_blow.in_set(Phase::Soak),
        apply_effects.in_set(Phase::Effects),
        judge_action.in_set(Phase::Judgement),
        end_turn.in_set(Phase::TurnEnd),
    ));
    app.add_schedule(schedule);
}

fn when_due(phase: Phase) -> ScheduleConfigs<InternedSystemSet> {
    phase.run_if(move |stack: Res<Stack>| stack.top().and_then(phase_of) == Some(phase))
}

fn phase_of(frame: &Frame) -> Option<Phase> {
    Some(match frame {
        Frame::Ask(_) | Frame::Over(_) => return None,
        Frame::Order(_) => Phase::Order,
        Frame::Ready(_) => Phase::Ready,
        Frame::Charge(_) => Phase::Charge,
        Frame::SimpleAction(_) => Phase::SimpleAction,
        Frame::Walk(_) => Phase::Walk,
        Frame::Opportunity(_) => Phase::Opportunity,
        Frame::Power(_) => Phase::Power,
        Frame::D20(_) => Phase::D20,
        Frame::ManaRoll => Phase::ManaRoll,
        Frame::Initiative => Phase::Initiative,
        Frame::TurnStart(_) => Phase::TurnStart,
        Frame::Movement(_) => Phase::Movement,
        Frame::Casting(_) => Phase::Casting,
        Frame::Dispel(_) => Phase::Dispel,
        Frame::Attack(_) => Phase::Attack,
        Frame::Counter(_) => Phase::Counter,
        Frame::Soak(_) => Phase::Soak,
        Frame::Effects(_) => Phase::Effects,
        Frame::Judgement => Phase::Judgement,
        Frame::TurnEnd(_) => Phase::TurnEnd,
    })
}

fn roll_mana(mut table: LiveTable) {
    if let Some(Frame::ManaRoll) = table.pop() {
        mana::run(&mut table.game());
    }
}

fn roll_initiative(mut table: LiveTable) {
    if let Some(Frame::Initiative) = table.pop() {
        initiative::run(&mut table.game());
    }
}

fn start_turn(mut table: LiveTable) {
    if let Some(Frame::TurnStart(step)) = table.pop() {
        turn_start::run(&mut table.game(), step);
    }
}

fn pass_turn(mut table: LiveTable) {
    if let Some(Frame::Order(step)) = table.pop() {
        order::run(&mut table.game(), step);
    }
}

fn handle_readied(mut table: LiveTable) {
    if let Some(Frame::Ready(step)) = table.pop() {
        ready::run(&mut table.game(), step);
    }
}

fn finish_charge(mut table: LiveTable) {
    if let Some(Frame::Charge(step)) = table.pop() {
        charge::run(&mut table.game(), step);
    }
}

fn do_simple_action(mut table: LiveTable) {
    if let Some(Frame::SimpleAction(declared)) = table.pop() {
        simple_actions::run(&mut table.game(), declared);
    }
}

fn walk_squares(mut table: LiveTable) {
    if let Some(Frame::Walk(step)) = table.pop() {
        walk::run(&mut table.game(), step);
    }
}

fn offer_opportunity(mut table: LiveTable) {
    if let Some(Frame::Opportunity(provocation)) = table.pop() {
        opportunity::run(&mut table.game(), provocation);
    }
}

fn use_power(mut table: LiveTable) {
    if let Some(Frame::Power(step)) = table.pop() {
        powers::run(&mut table.game(), step);
    }
}

fn roll_d20(mut table: LiveTable) {
    if let Some(Frame::D20(step)) = table.pop() {
        d20::run(&mut table.game(), step);
    }
}

fn move_fighter(mut table: LiveTable) {
    if let Some(Frame::Movement(step)) = table.pop() {
        movement::run(&mut table.game(), step);
    }
}

fn cast_spell(mut table: LiveTable) {
    if let Some(Frame::Casting(step)) = table.pop() {
        casting::run(&mut table.game(), step);
    }
}

fn dispel_spell(mut table: LiveTable) {
    if let Some(Frame::Dispel(reply)) = table.pop() {
        dispel::run(&mut table.game(), reply);
    }
}

fn make_attack(mut table: LiveTable) {
    if let Some(Frame::Attack(step)) = table.pop() {
        attack::run(&mut table.game(), step);
    }
}

fn counter_strike(mut table: LiveTable) {
    if let Some(Frame::Counter(reply)) = table.pop() {
        counter::run(&mut table.game(), reply);
    }
}

fn soak_blow(mut table: LiveTable) {
    if let Some(Frame::Soak(reply)) = table.pop() {
        soak::run(&mut table.game(), reply);
    }
}

fn apply_effects(mut table: LiveTable) {
    if let Some(Frame::Effects(application)) = table.pop() {
        effects::run(&mut table.game(), application);
    }
}

fn judge_action(mut table: LiveTable) {
    if let Some(Frame::Judgement) = table.pop() {
        judgement::run(&mut table.game());
    }
}

fn end_turn(mut table: LiveTable) {
    if let Some(Frame::TurnEnd(step)) = table.pop() {
        turn_end::run(&mut table.game(), step);
    }
}
