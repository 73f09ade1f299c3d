//! What is the matter with a fighter: wounds, stances, locks and effects.

use crate::gui::art::Picture;
use crate::gui::view::Playback;
use crate::rules::common::grab;
use crate::rules::{Health, Refusal, RollKind, Rules, Sheet, Stance};
use crate::text::{Words, capitalised, tr};

pub struct Status {
    pub explanation: String,
    /// Its badge on the board. What the figure itself shows has none.
    pub picture: Option<Picture>,
}

pub fn statuses(words: Words, fighter: &Sheet, playback: &Playback) -> Vec<Status> {
    let (text, game, turn) = (words.text, playback.view(), playback.view().table.turn);
    let status = |explanation, prop: Option<&str>| Status {
        explanation,
        picture: prop.map(Picture::prop),
    };
    let health = match (fighter.health(), game.rules()) {
        (Health::Healthy, _) | (Health::Wounded, Rules::Tactics(_)) => None,
        (Health::Wounded, Rules::Arena(rules)) => Some(tr!(
            text,
            "chip-wounded-hint",
            penalty = rules.damage.wound_penalty
        )),
        (Health::Dying, Rules::Arena(_)) => Some(tr!(text, "chip-dying-hint")),
        (Health::Dying, Rules::Tactics(rules)) => Some(tr!(
            text,
            "chip-down-hint",
            failed = fighter.stance.failed_saves,
            most = rules.saves.failures_to_die
        )),
        (Health::Dead, _) if fighter.stance.is_awaited => {
            return vec![status(
                tr!(
                    text,
                    "chip-awaited",
                    round = game.setup.entrants[fighter.id.index()].arrives
                ),
                None,
            )];
        }
        (Health::Dead, _) => {
            let id = if playback.conceded.contains(&fighter.side()) {
                "chip-withdrew"
            } else {
                "chip-dead"
            };
            return vec![status(tr!(text, id), None)];
        }
    };
    let grabbed = || match game.rules() {
        Rules::Arena(rules) => tr!(
            text,
            "chip-grabbed-arena",
            need = rules.tournament.grab_need
        ),
        Rules::Tactics(_) => tr!(text, "chip-grabbed-tactics"),
    };
    let fatigue =
        || u32::from(turn.attacks) * u32::from(game.arena_rules().tournament.fatigue_penalty);
    let stances = [
        health.map(|it| status(it, None)),
        game.setup
            .is_at_stake(fighter.id)
            .then(|| status(tr!(text, "chip-at-stake"), Some("laurel"))),
        fighter
            .stance
            .is_noncombatant
            .then(|| status(tr!(text, "chip-noncombatant"), None)),
        // Earlier runs are common in any fight, and seldom come to matter.
        (fighter.stance.runs_away >= Stance::RUNS_TO_FORFEIT - 2).then(|| {
            let (runs, most) = (fighter.stance.runs_away, Stance::RUNS_TO_FORFEIT);
            status(tr!(text, "chip-runs-away", runs = runs, most = most), None)
        }),
        (fighter.stance.prone && fighter.is_standing())
            .then(|| status(tr!(text, "chip-prone-hint"), None)),
        grab::is_grabbed(&game, fighter.id).then(|| status(grabbed(), Some("grab"))),
        (fighter.reserve.readied.filter(|_| fighter.is_standing()))
            .map(|it| status(capitalised(&words.readied(&game, it)), Some("ready"))),
        (game.table.order.delayers().contains(fighter.id))
            .then(|| status(tr!(text, "chip-delaying-hint"), Some("delay"))),
        (turn.fighter == fighter.id && turn.attacks > 0).then(|| {
            status(
                tr!(text, "chip-tired-hint", penalty = fatigue()),
                Some("campfire"),
            )
        }),
    ];
    let locks = RollKind::ALL
        .into_iter()
        .filter(|&kind| fighter.locks.contains(kind));
    let locks = locks.map(|kind| status(words.refusal(&game, Refusal::Locked(kind)), Some("lock")));
    let effects = fighter.effects.iter().map(|(_, effect)| Status {
        explanation: words.lingering(&game, &effect),
        picture: Some(
            Picture::source(words.setup, effect.shown_as()).unwrap_or(Picture::prop("star")),
        ),
    });
    stances
        .into_iter()
        .flatten()
        .chain(locks)
        .chain(effects)
        .collect()
}
