//! Each side's goal, wherever it is shown, and the choice of one.

use bevy_egui::egui::Ui;

use crate::gui::theme::{self, COLOURS, Font};
use crate::gui::widgets::{ResponseExt, UiExt};
use crate::rules::{GameView, Setup, Snapshot, StockGoal};
use crate::text::{Text, Words, tr};

pub fn has_anything_to_show(game: &GameView) -> bool {
    let setup = game.setup;
    setup.has_goals()
        || setup.teams().count() < setup.sides().count()
        || game.fighters().any(|it| it.stance.is_awaited)
}

/// A label for each side's goal and progress, for each alliance, and for those who arrive next.
pub fn show_goals(ui: &mut Ui, text: &Text, game: &GameView) {
    let (setup, words) = (
        game.setup,
        Words {
            text,
            setup: game.setup,
        },
    );
    for team in setup.teams() {
        let is_shared = setup
            .allies(team)
            .all(|side| setup[side].goal == setup[team].goal);
        for side in setup
            .allies(team)
            .filter(|&side| setup.has_goals() && (!is_shared || side == team))
        {
            let name = if is_shared {
                words.allies(team)
            } else {
                words.side(side)
            };
            ui.text(
                Font::Bold,
                theme::side(side),
                tr!(text, "goal-of", side = name, goal = words.goal(game, side)),
            )
            .tip(tr!(text, "goal-tip"));
        }
        if setup.allies(team).count() > 1 && !(is_shared && setup.has_goals()) {
            ui.text(
                Font::Bold,
                theme::side(team),
                tr!(text, "goal-allies", sides = words.allies(team)),
            );
        }
    }
    if let Some(arrivals) = words.next_arrivals(game) {
        ui.text(Font::Small, COLOURS.accent, arrivals);
    }
}

pub fn show_opening_goals(ui: &mut Ui, text: &Text, setup: &Setup) {
    show_goals(ui, text, &Snapshot::opening(setup).view(setup));
}

/// Returns the goal and whether the fighters are placed, changed or not.
pub fn edit_goal(ui: &mut Ui, text: &Text, goal: StockGoal, has_starts: bool) -> (StockGoal, bool) {
    use StockGoal::*;
    let words = |it| (text.variant("stock", it), text.variant("stock-about", it));
    let chosen = ui.field(tr!(text, "goal-title"), |ui| {
        ui.segments([Rout, Hill, Regicide, Hunt, LastStand], goal, words)
    });
    if goal != Rout {
        ui.note(words(goal).1);
    }
    let placing = ui.switch(
        has_starts,
        tr!(text, "setup-placing"),
        tr!(text, "setup-placing-hint"),
    );
    (chosen.unwrap_or(goal), placing.unwrap_or(has_starts))
}

#[test]
fn every_shipped_goal_is_readable_and_shows_its_progress() {
    use super::testing;
    use crate::testing::matches::{GOAL_SCENARIOS, shipped};

    let (text, hill) = (&testing::english(), shipped("hill"));
    let mut state = Snapshot::opening(&hill);
    state.order.round = 2;
    state
        .holds
        .count(crate::rules::Side::Red, hill.goal_zones().next().unwrap());
    let panel = testing::panel(|ui| {
        show_goals(ui, text, &state.view(&hill));
        None::<()>
    });
    for line in [
        "Blue: Hold the Hill for 2 rounds (0/2)",
        "Red: Hold the Hill for 2 rounds (1/2)",
        "Round 3 brings Hale, Ulla",
    ] {
        assert!(
            panel.texts().contains(&line.to_owned()),
            "{:?}",
            panel.texts()
        );
    }
    let setups = GOAL_SCENARIOS.map(shipped);
    testing::in_each_layout(|ui, text| {
        setups
            .iter()
            .for_each(|setup| show_opening_goals(ui, text, setup))
    });
}
