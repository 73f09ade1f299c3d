//! `aleator` and `aleator play`: the commands that open a window.

use super::{Failure, args};

/// With no `play`, opens the title screen.
#[cfg(feature = "gui")]
pub(super) fn run(common: &args::Common, play: Option<&args::Play>) -> Result<(), Failure> {
    use crate::content::Content;
    use crate::gui::{self, Exit, Launch, Plan};
    use crate::record::{Loadable, Record};
    use crate::storage::Disk;

    let mut library = super::open_library(common);
    let scenario = play.map_or(Content::DEFAULT_SCENARIO, |play| &play.scenario);
    let rules = play.map_or(Content::DEFAULT_RULES, |play| &play.rules);
    let super::ChosenMatch {
        scenario,
        rules,
        setup,
    } = super::choose(&mut library, scenario, rules)?;
    let mut seats = Plan::USUAL_SEATS;
    if let Some(named) = play.and_then(|play| play.seats.as_deref()) {
        super::check_seat_count(named, &setup)?;
        seats[..named.len()].copy_from_slice(named);
    }
    let plan = Plan {
        scenario,
        rules,
        seats,
        seed: play.and_then(|play| play.seed),
        real_dice: play.is_some_and(|play| play.real_dice),
        ..Plan::default()
    };
    let record = play.and_then(|play| play.load.as_deref());
    let record = record.map(|path| Record::read(&Disk, path));
    let exit = gui::run(Launch {
        record: record.transpose().map_err(|error| vec![error])?,
        library,
        text: super::text_in(super::language(common)),
        plan,
        straight_to_battle: play.is_some(),
        ui_map: common.ui_map.clone(),
    })
    .inspect_err(|message| {
        if play.is_none() {
            gui::show_failure(message);
        }
    })
    .map_err(Failure::System)?;
    match exit {
        Exit::Closed => Ok(()),
        Exit::Interrupted => std::process::exit(gui::INTERRUPTED.into()),
    }
}

#[cfg(not(feature = "gui"))]
pub(super) fn run(_: &args::Common, _: Option<&args::Play>) -> Result<(), Failure> {
    let message = "this build has no window: it was made with --no-default-features";
    Err(Failure::Usage(message.into()))
}
