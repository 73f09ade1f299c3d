use std::collections::BTreeSet;

use super::*;
use crate::ai::Agent;
use crate::analysis::sim::play_match;
use crate::content::{FighterDef, Prices};
use crate::record::{Archive, SaveWriter, Storable};
use crate::record::{Checkpoint, Loadable};
use crate::rules::{Ending, Fighter, Frame, Generator, Outcome, Snapshot, Wear};
use crate::storage::{Disk, Home, SaveFile, Saved};
use crate::testing::with_each_failure;

fn new_run(rules: &str, seed: u64) -> Run {
    let content = Content::builtin().0;
    let bundle = content.gauntlet_bundle(Content::DEFAULT_GAUNTLET, content.rules(rules).unwrap());
    Run::new(bundle.unwrap(), Difficulty::Standard, seed).unwrap()
}

fn mustered(rules: &str) -> Run {
    let mut run = new_run(rules, 1);
    auto_buy::spend(&mut run);
    run
}

/// Ends the next bout as won or lost, with the team's fighters as `change` leaves them.
fn end_bout(run: &mut Run, winner: Option<Side>, change: impl FnOnce(&mut [Fighter])) {
    let setup = run.record(Seat::Human).unwrap().setup;
    let mut end = Snapshot::opening(&setup);
    change(&mut end.fighters);
    end.stack = Frame::Over(Outcome {
        winner,
        ending: Ending::LastStanding,
    })
    .into();
    run.finish_bout(&end.view(&setup), []);
}

fn reread(run: &Run) -> Run {
    Run::parse(&run.to_text(Timestamp(0))).unwrap()
}

/// Plays this many decisions of the run's next bout.
fn in_a_bout(mut run: Run, decisions: usize) -> Run {
    let (mut bout, mut agent) = (run.record(Seat::Human).unwrap(), Agent::new(0));
    let (mut checkpoint, mut command) = (Checkpoint::opening(&bout), None);
    for _ in 0..=decisions {
        let events = checkpoint.advance(&bout, command, &[]).unwrap();
        bout.push(command, events);
        command = agent.choose(Style::Easy, &checkpoint.state.view(&bout.setup));
    }
    run.bout = Some(bout);
    run
}

#[test]
fn the_gauntlet_has_eight_bouts_that_end_in_a_champion_and_enough_origins_and_traits() {
    let run = new_run("classic", 0);
    let [.., last] = &run.gauntlet().bouts[..] else {
        panic!()
    };
    assert_eq!(
        (run.gauntlet().bouts.len(), &*last.foes[0].from[0]),
        (8, "champion")
    );
    assert!(
        run.content().ids(Kind::Origin).count() >= 8
            && run.content().ids(Kind::Trait).count() >= 12
    );
}

#[test]
fn the_muster_is_free_and_takes_exactly_the_starting_number() {
    let mut run = new_run("classic", 0);
    let purse = run.camp.purse;
    for _ in 0..3 {
        assert!(!run.can_fight());
        run.make_deal(Deal::Recruit(0)).unwrap();
    }
    assert_eq!(
        (
            run.can_fight(),
            run.camp.purse,
            run.make_deal(Deal::Recruit(0))
        ),
        (true, purse, Err(DealError::TeamFull))
    );
    run.make_deal(Deal::Dismiss(1)).unwrap();
    assert_eq!((run.camp.team.len(), run.camp.candidates.len()), (2, 4));
}

#[test]
fn wounds_spent_stamina_and_drunk_potions_carry_over_and_the_dead_stay_dead() {
    let mut run = mustered("tournament");
    let mut stamina = 0;
    end_bout(&mut run, Some(TEAM), |team| {
        (team[0].life.now, team[1].life.now, team[2].life.now) = (1, 0, 2);
        team[2].stamina.0 -= 2;
        (stamina, team[2].kit.potions) = (team[2].stamina.0, Default::default());
    });
    assert_eq!((run.camp.team.len(), run.camp.fallen.len()), (2, 1));

    // The dying hero stays in camp.
    let setup = run.record(Seat::Human).unwrap().setup;
    let opening = Snapshot::opening(&setup);
    let [standing] = opening
        .fighters
        .iter()
        .filter(|it| it.identity.side == TEAM)
        .collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    assert_eq!(
        (
            standing.life.now,
            standing.stamina.0,
            standing.kit.potions().count()
        ),
        (2, stamina, 0)
    );
    assert_eq!(run.make_deal(Deal::Dismiss(1)), Err(DealError::LastFighter));
}

#[test]
fn rest_and_treatment_cost_coins_and_a_refused_deal_changes_nothing() {
    let mut run = mustered("classic");
    end_bout(&mut run, Some(TEAM), |team| {
        (team[0].life.now, team[0].stamina.0) = (1, team[0].stamina.0 - 2)
    });
    let Prices {
        rest, treatment, ..
    } = run.gauntlet().prices;
    run.camp.purse = treatment.plus(rest.times(2_u8));
    assert_eq!(
        [run.make_deal(Deal::Rest(0)), run.make_deal(Deal::Treat(0))],
        [Ok(()); 2]
    );
    assert_eq!(
        (run.camp.team[0].lost, run.camp.purse),
        (
            Wear {
                life: 1,
                stamina: 0
            },
            Coins(0)
        )
    );

    let before = run.camp.clone();
    let refusals = [Deal::Treat(0), Deal::Rest(0), Deal::Treat(9)]
        .map(|deal| run.make_deal(deal).unwrap_err());
    assert_eq!(
        (refusals, run.camp),
        (
            [
                DealError::Price(treatment),
                DealError::Needless,
                DealError::NotOnOffer
            ],
            before
        )
    );
}

#[test]
fn a_weapon_replaces_one_of_its_kind_and_a_spell_needs_room() {
    let mut run = mustered("classic");
    end_bout(&mut run, Some(TEAM), |_| {});
    run.camp.team[0].fighter = run.content().fighter("ranger").unwrap().clone();
    run.camp.stall = [
        Kind::Weapon.key("mace"),
        Kind::Spell.key("hex"),
        Kind::Spell.key("ward"),
    ]
    .map(Ware)
    .into();
    run.camp.purse = Coins(500);
    let mut buy = |forget| {
        run.make_deal(Deal::Buy {
            ware: 0,
            hero: 0,
            forget,
        })
    };
    assert_eq!(
        [buy(None), buy(None), buy(None), buy(Some(0))],
        [Ok(()), Ok(()), Err(DealError::SpellbookFull), Ok(())]
    );
    let FighterDef {
        weapons, spells, ..
    } = &run.camp.team[0].fighter;
    assert_eq!([weapons.join(" "), spells.join(" ")], ["bow mace", "ward"]);
}

#[test]
fn survivors_gain_levels_until_the_run_is_won_and_a_draw_ends_it() {
    let (mut run, mut levels) = (mustered("classic"), Vec::new());
    while run.can_fight() {
        levels.push(run.camp.team[0].fighter.level);
        end_bout(&mut run, Some(TEAM), |_| {});
    }
    assert_eq!(
        (reread(&run).stage(), &levels[..]),
        (Stage::Won, &[1, 1, 2, 2, 3, 3, 4, 4][..])
    );

    let mut run = mustered("classic");
    end_bout(&mut run, None, |_| {});
    assert_eq!(
        (reread(&run).stage(), run.make_deal(Deal::Dismiss(0))),
        (Stage::Lost, Err(DealError::NotOnOffer))
    );
}

#[test]
fn whole_runs_follow_from_their_seeds_and_every_camp_can_be_saved() {
    let play = |seed, is_reloaded: bool| {
        let mut run = new_run(["classic", "tournament"][seed as usize % 2], seed);
        auto_buy::spend(&mut run);
        while run.can_fight() {
            let everyone: Vec<&Hero> = run
                .camp
                .team
                .iter()
                .chain(&run.camp.candidates)
                .chain(&run.camp.foes)
                .collect();
            let traits: BTreeSet<&String> = everyone
                .iter()
                .filter(|it| it.fighter.origin.is_some() || it.fighter.unlisted)
                .filter_map(|it| it.fighter.r#trait.as_ref())
                .collect();
            assert_eq!(traits.len(), everyone.len());
            let bout = run.record(Seat::Human).unwrap();
            let mut events = Vec::new();
            let end = play_match(
                &bout.setup,
                bout.options.seed,
                |side| {
                    if side == TEAM {
                        Style::Easy
                    } else {
                        Style::Rusher
                    }
                },
                &mut events,
                drop,
            );
            run.finish_bout(&end.state.view(&bout.setup), &events);
            run = if is_reloaded { reread(&run) } else { run };
            auto_buy::spend(&mut run);
        }
        run.camp
    };
    let camps = [0, 1].map(|seed| play(seed, false));
    assert_ne!(camps[0], camps[1]);
    assert_eq!([0, 1].map(|seed| play(seed, true)), camps);
}

#[test]
fn a_bout_is_saved_inside_its_run_and_nothing_can_be_bought_during_it() {
    let run = in_a_bout(mustered("tournament"), 9);
    let mut read = reread(&run);
    assert_eq!(
        read.record(Seat::Human).unwrap().steps(),
        run.bout.unwrap().steps()
    );
    assert_eq!(
        (read.stage(), read.make_deal(Deal::Dismiss(0))),
        (Stage::Bout, Err(DealError::NotOnOffer))
    );
}

#[test]
fn a_run_that_is_refused_says_why_and_is_never_overwritten() {
    let (folder, run) = (tempfile::tempdir().unwrap(), mustered("classic"));
    let (path, text) = (folder.path().join("run.json"), run.to_text(Timestamp(0)));
    for (damaged, reason) in [
        (text[..text.len() / 2].to_owned(), "cut off"),
        (
            text.replacen("\"format\": 2", "\"format\": 3", 1),
            "needs a newer Aleator",
        ),
        (
            text.replacen("\"level\": 1", "\"level\": 77", 1),
            "77 is out of range",
        ),
        (
            text.replacen("\"life\": 0", "\"life\": 9", 1),
            "dead is still in it",
        ),
        (
            text.replacen("\"bouts_won\": 0", "\"bouts_won\": 9", 1),
            "more bouts",
        ),
    ] {
        std::fs::write(&path, &damaged).unwrap();
        assert!(
            Run::read(&Disk, &path)
                .unwrap_err()
                .message
                .contains(reason),
            "{reason}"
        );
        let file = SaveFile::opened(&path, text.as_bytes());
        let home = Home::on_disk(path.parent().unwrap());
        assert_eq!(file.write(&home, &text), Ok(Saved::AsNewFile));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), damaged);
    }
}

#[test]
fn no_edit_to_a_run_makes_it_panic() {
    fn leaves(json: &serde_json::Value, path: String, found: &mut Vec<String>) {
        match json {
            serde_json::Value::Object(fields) => fields
                .iter()
                .for_each(|(key, it)| leaves(it, format!("{path}/{key}"), found)),
            serde_json::Value::Array(items) => items
                .iter()
                .enumerate()
                .for_each(|(nth, it)| leaves(it, format!("{path}/{nth}"), found)),
            _ => {}
        }
        found.push(path);
    }
    let mut camped = mustered("tournament");
    end_bout(&mut camped, Some(TEAM), |team| team[0].life.now = 1);
    let values = serde_json::json!([
        0,
        1,
        2,
        8,
        255,
        4_294_967_295_u32,
        -1,
        true,
        null,
        "",
        "knight",
        [],
        ["sword"],
        {}
    ]);
    let (mut generator, mut opened) = (Generator::new(0), 0);
    for run in [camped.clone(), in_a_bout(camped, 3)] {
        let (json, mut places) = (
            serde_json::from_str::<serde_json::Value>(&run.to_text(Timestamp(0))).unwrap(),
            Vec::new(),
        );
        leaves(&json["camp"], "/camp".into(), &mut places);
        for _ in 0..150 {
            let mut edited = json.clone();
            *edited
                .pointer_mut(generator.pick(&places).unwrap())
                .unwrap() = generator.pick(values.as_array().unwrap()).unwrap().clone();
            let Ok(mut run) = Run::parse(&edited.to_string()) else {
                continue;
            };
            opened += 1;
            auto_buy::spend(&mut run);
            if run.can_fight() {
                end_bout(&mut run, Some(TEAM), |_| {});
            }
            reread(&run);
        }
    }
    assert!(opened > 20, "{opened}");
}

/// Never regenerate the fixture: it represents files that players already have.
#[test]
fn a_run_of_every_format_still_opens_and_can_be_finished() {
    let mut run = Run::read(
        &Disk,
        concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/fixtures/format-1/run.json"
        )
        .as_ref(),
    )
    .unwrap();
    assert_eq!(
        (run.stage(), run.camp.bouts_won, run.camp.team.len()),
        (Stage::Bout, 1, 3)
    );
    let (purse, prize) = (run.camp.purse, run.next_bout().unwrap().prize);
    end_bout(&mut run, Some(TEAM), |_| {});
    assert_eq!(run.camp.purse, purse.plus(prize));
    while run.can_fight() {
        run = reread(&run);
        end_bout(&mut run, Some(TEAM), |_| {});
    }
    assert_eq!((run.stage(), run.fought().count()), (Stage::Won, 8));
}

#[test]
fn each_bout_is_one_of_three_and_the_harder_pays_more() {
    let mut run = mustered("classic");
    while run.can_fight() {
        let offers = run.camp.offers.clone();
        let is_last = usize::from(run.camp.bouts_won) + 1 == run.gauntlet().bouts.len();
        assert_eq!(offers.len(), 3);
        assert!(
            offers.is_sorted_by(
                |a, b| run.danger(a) <= run.danger(b) && (a.prize < b.prize || is_last)
            )
        );
        let purse = run.camp.purse;
        run.make_deal(Deal::Choose(2)).unwrap();
        let name = run.bout_of(&offers[2]).unwrap().name.clone();
        assert_eq!(run.record(Seat::Human).unwrap().scenario, name);
        end_bout(&mut run, Some(TEAM), |_| {});
        assert_eq!(
            (run.camp.purse, &run.fought().last().unwrap().name),
            (purse.plus(offers[2].prize), &name)
        );
    }
}

#[test]
fn seeds_differ_from_the_first_bout_and_a_day_has_one_seed() {
    let first_offers = |run: Run| Vec::from_iter(run.camp.offers.iter().map(|it| it.bout));
    assert!(
        BTreeSet::from_iter((0..8).map(|seed| first_offers(new_run("classic", seed)))).len() >= 5
    );
    const NEW_YEAR: u64 = 1_798_761_600_000;
    assert_eq!(
        [NEW_YEAR - 1, NEW_YEAR].map(|it| daily_seed(Timestamp(it))),
        [20_261_231, 20_270_101]
    );
    assert!(reread(&Run::daily(20_270_101).unwrap()).is_daily);
}

#[test]
fn a_win_offers_three_rewards_of_which_one_hero_takes_one_into_the_next_bout() {
    let mut run = mustered("classic");
    end_bout(&mut run, Some(TEAM), |_| {});
    assert_eq!(run.camp.rewards.len(), 3);
    run.camp.rewards[0] = "cleaving".into();
    run.make_deal(Deal::Reward { reward: 0, hero: 1 }).unwrap();
    assert_eq!(
        run.make_deal(Deal::Reward { reward: 0, hero: 0 }),
        Err(DealError::NotOnOffer)
    );
    let setup = reread(&run).record(Seat::Human).unwrap().setup;
    let feat = setup[setup.entrants[1].profile].kit.feats[0].unwrap();
    assert_eq!(setup[feat].name, "Cleaving");
}

#[test]
fn the_report_tells_who_did_what() {
    use crate::testing::{B, SWORD, blue, duel, red};

    let mut bout = duel(
        crate::rules::Band::Close,
        blue().weapon(SWORD),
        red().stamina(0),
    );
    bout.strike(B, &[6]);
    bout.strike(B, &[6]);
    let mut both = [Performance::default(), Performance::default()];
    report::count(&mut both, &bout.setup, &bout.history);
    assert_eq!(
        both.map(|it| (it.dealt, it.felled, it.life_lost)),
        [(2, 1, 0), (0, 0, 2)]
    );
    let mut run = mustered("classic");
    end_bout(&mut run, Some(TEAM), |team| {
        (team[0].life.now, team[1].life.now) = (0, 1)
    });
    assert_eq!(
        Vec::from_iter(run.camp.report.iter().map(|it| it.fate)),
        [Fate::Dead, Fate::Dying, Fate::Standing]
    );
}

#[test]
fn any_storage_failure_leaves_a_run_intact_at_its_old_or_new_stage() {
    let mut won = mustered("classic");
    end_bout(&mut won, Some(TEAM), |_| {});
    let stages = [
        new_run("classic", 1),
        in_a_bout(mustered("classic"), 2),
        won,
    ];
    let stage_of = |run: &Run| (run.camp.clone(), run.bout.is_some());
    with_each_failure(|faulty| {
        let writer = SaveWriter::new(Archive::in_home(faulty.home()));
        let (file, mut old) = (SaveFile::new(&faulty.home().runs()), Vec::new());
        let stored = || -> Vec<_> {
            let stage = |text: &String| stage_of(&Run::parse(text).unwrap());
            faulty.texts("/runs/").iter().map(stage).collect()
        };
        for run in &stages {
            let step = || {
                writer.save(run.clone(), file.clone());
                writer.flush();
                writer.take_reports().remove(0).result
            };
            faulty.retry(step, || {
                assert!(stored() == old || stored() == [stage_of(run)])
            });
            old = stored();
            assert!(old == [stage_of(run)]);
        }
    });
}
