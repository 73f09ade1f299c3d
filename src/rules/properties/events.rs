//! Events report everything that happens, and logging them changes nothing.

use super::*;

pub fn every_face_rolled_is_reported_in_an_event(_: &Plan, steps: &[Step]) {
    for step in steps {
        let rolls = step.events.iter().filter_map(roll_in);
        let reported: Vec<Face> = rolls.flat_map(|roll| roll.faces.clone()).collect();
        assert_eq!(reported, step.faces);
    }
}

pub fn applying_the_events_gives_the_state_except_for_the_stack(plan: &Plan, steps: &[Step]) {
    let mut followed = Snapshot::opening(&plan.setup);
    for step in steps {
        step.events
            .iter()
            .for_each(|event| followed.apply_event(&plan.setup, event));
        followed.stack = step.after.stack.clone();
        assert_eq!(followed, step.after);
    }
}

pub fn playing_without_a_log_changes_nothing(plan: &Plan, steps: &[Step]) {
    let (mut state, mut dice) = (Snapshot::opening(&plan.setup), Generator::new(plan.seed));
    for step in steps {
        let mut log = NoLog;
        let mut game = state.play(&plan.setup, &mut dice, &mut log);
        match step.command {
            Some(command) => game.submit(command).unwrap(),
            None => game.run_phases(),
        }
        assert_eq!(state, step.after);
    }
}
