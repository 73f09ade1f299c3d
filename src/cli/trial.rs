//! `aleator trial`.

use std::path::Path;

use indicatif::ProgressBar;
use serde_json::json;

use super::{Failure, args};
use crate::analysis::trial::{Findings, Trial};
use crate::content::{Content, Key, Kind, Library};
use crate::rules::{Setup, Tier};

pub(super) fn run(common: &args::Common, args: &args::Trial) -> Result<(), Failure> {
    let mut library = super::open_library_strict(common)?;
    let item = resolve_item(&mut library, &args.item)?;
    let rules = args
        .rules
        .as_deref()
        .unwrap_or(library.content.rules_to_use(&item));
    let setup = super::choose(&mut library, &args.scenario, rules)?.setup;
    let ruleset = setup.rules.ruleset();
    if let Some(own) = library
        .content
        .get(item.kind, &item.id)
        .and_then(|it| it.ruleset)
        .filter(|&it| it != ruleset)
    {
        return Err(Failure::Usage(format!(
            "this {} is for {own:?}, and {ruleset:?} has none like it: choose {own:?} rules",
            item.kind
        )));
    }
    let trial = Trial::new(&library.content, &setup, &item)?;

    let bar = ProgressBar::new(args.games.get());
    let show = |so_far: Findings| {
        bar.set_position(so_far.pairs);
        true
    };
    let findings = super::thread_pool(args.threads)?.install(|| trial.run(args.games.get(), show));
    bar.finish_and_clear();
    super::print(&if args.json {
        as_json(&findings, item.kind)
    } else {
        as_text(&findings, item.kind, &setup)
    })
}

fn resolve_item(library: &mut Library, argument: &str) -> Result<Key, Failure> {
    let as_id = Content::ITEM_KINDS.map(|kind| kind.key(argument));
    let is_item = |key: &Key| Content::ITEM_KINDS.contains(&key.kind);
    if let Some(key) = as_id
        .into_iter()
        .chain(Key::from_dashed(argument).filter(is_item))
        .find(|it| library.content.get(it.kind, &it.id).is_some())
    {
        return Ok(key);
    }
    let of_file = Path::new(argument)
        .file_name()
        .and_then(|it| Key::from_file_name(it.to_str()?));
    let kind = of_file.filter(is_item).map_or(Kind::Spell, |it| it.kind);
    Ok(kind.key(&super::resolve(library, kind, argument)?))
}

fn as_json(findings: &Findings, kind: Kind) -> String {
    json!({
        "games": findings.pairs,
        "measured": findings.was_measured(kind),
        "with": findings.win_rate_with(),
        "without": findings.win_rate_without(),
        "change": findings.change(),
        "interval": findings.interval(),
        "casts": Tier::ALL.map(|tier| findings.casts_per_game(tier)),
    })
    .to_string()
}

fn as_text(findings: &Findings, kind: Kind, setup: &Setup) -> String {
    if !findings.was_measured(kind) {
        let why = match kind {
            Kind::Spell => "was never cast",
            Kind::Power => "was never used",
            _ => "changed no result",
        };
        return format!(
            "Change: not measured, as the {kind} {why} in {} games.",
            findings.pairs
        );
    }
    let [low, high] = findings.interval().map(|end| end * 100.0);
    let uses = match kind {
        Kind::Spell => {
            let casts = Tier::ALL.map(|tier| {
                format!(
                    "{:.2} at {}+",
                    findings.casts_per_game(tier),
                    setup.arena_rules().magic.tiers[tier]
                )
            });
            format!("\nCasts a game: {}.", casts.join(", "))
        }
        Kind::Power => format!("\nUses a game: {:.2}.", findings.casts_per_game(Tier::Low)),
        _ => String::new(),
    };
    format!(
        "Blue wins {:.1}% with the {kind} and {:.1}% without, over {} games each.\n\
        Change: {:+.1} points (95% interval {low:+.1} to {high:+.1}).{uses}",
        findings.win_rate_with() * 100.0,
        findings.win_rate_without() * 100.0,
        findings.pairs,
        findings.change() * 100.0,
    )
}
