//! A run as one JSON file, including the bout in progress. `docs/gauntlet.md` describes the format.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::generate::{MAX_OFFERS, MAX_REWARDS};
use super::{Camp, Difficulty, Offer, Run, RunData, Stage, TEAM};
use crate::ai::Seat;
use crate::content::Bundle;
use crate::record::stored::{self, Format, Loadable, Storable};
use crate::record::{Player, Record};
use crate::rules::{RULES_VERSION, Side};
use crate::storage::Timestamp;

const FORMAT: Format = Format {
    newest: 2,
    noun: "run",
};

/// The limit on the fallen and on the candidates, far above what any run reaches.
const MAX_LISTED_HEROES: usize = 64;

/// The fields of the file that come before its [`Body`].
#[derive(Serialize, Deserialize)]
struct Top {
    format: u32,
    rules_version: u32,
    saved: Timestamp,
    seed: u64,
    difficulty: Difficulty,
    #[serde(default)]
    daily: bool,
    camp: Camp,
}

#[derive(Deserialize)]
struct Body {
    content: Bundle,
    bout: Option<serde_json::Value>,
}

impl Storable for Run {
    fn write(&self, out: &mut dyn Write, saved: Timestamp) -> io::Result<()> {
        let Self {
            seed, difficulty, ..
        } = *self;
        let top = Top {
            format: FORMAT.newest,
            rules_version: RULES_VERSION,
            saved,
            seed,
            difficulty,
            daily: self.is_daily,
            camp: self.camp.clone(),
        };
        let opened = self.bout.as_ref().filter(|bout| !bout.steps().is_empty());
        stored::write_object(out, &top, &self.data.bundle, "bout", |out| match opened {
            Some(bout) => bout.write(out, saved),
            None => write!(out, "null"),
        })
    }
}

impl Run {
    /// Format 1 had no forks: each bout was the only one on offer.
    fn migrate_from_format_1(&mut self) {
        let (won, camp) = (usize::from(self.camp.bouts_won), &mut self.camp);
        let next = self.data.gauntlet.bouts.get(won);
        camp.offers = Vec::from_iter(next.map(|it| Offer {
            bout: 0,
            prize: it.prize,
            foes: camp.foes.clone(),
        }));
        camp.path = vec![0; won + usize::from(camp.is_lost)];
    }

    fn check_camp(&self) -> Result<(), String> {
        let (
            Camp {
                team,
                fallen,
                candidates,
                stall,
                foes,
                bouts_won,
                offers,
                path,
                report,
                rewards,
                ..
            },
            gauntlet,
        ) = (&self.camp, self.gauntlet());
        let require = |holds: bool, fault: &str| {
            if holds {
                Ok(())
            } else {
                Err(format!("it is damaged: {fault}"))
            }
        };
        require(
            usize::from(*bouts_won) + usize::from(self.camp.is_lost) <= gauntlet.bouts.len(),
            "it has more bouts than its gauntlet",
        )?;
        require(
            team.len() <= gauntlet.team.most.into(),
            "its team is too large",
        )?;
        require(
            [fallen.len(), candidates.len()]
                .iter()
                .all(|&count| count <= MAX_LISTED_HEROES),
            "it lists too many fighters",
        )?;
        let is_listed = |it: &Offer| {
            self.bout_of(it)
                .is_some_and(|bout| bout.foes.len() == it.foes.len())
        };
        require(
            offers.len() <= MAX_OFFERS && offers.iter().all(is_listed),
            "its offers are not from its gauntlet",
        )?;
        require(
            path.len() <= gauntlet.bouts.len() && report.len() <= gauntlet.team.most.into(),
            "it tells of more than was fought",
        )?;
        let is_a_trait = |id: &String| {
            self.content()
                .gear(crate::content::Kind::Trait, id)
                .is_some()
        };
        require(
            rewards.len() <= MAX_REWARDS && rewards.iter().all(is_a_trait),
            "its rewards are not in its content",
        )?;
        let is_over = usize::from(*bouts_won) == gauntlet.bouts.len();
        require(
            offers
                .get(self.camp.chosen)
                .map_or(is_over && foes.is_empty(), |it| it.foes == *foes),
            "its foes are not those of its next bout",
        )?;
        require(
            stall.len() <= gauntlet.stall.into()
                && stall.iter().all(|it| gauntlet.wares.contains_key(it)),
            "its stall is not from its gauntlet",
        )?;

        let living = team
            .iter()
            .chain(candidates)
            .chain(offers.iter().flat_map(|it| &it.foes))
            .map(|hero| (hero, true));
        for (hero, is_alive) in living.chain(fallen.iter().map(|hero| (hero, false))) {
            let preview = self.preview(hero).map_err(stored::damaged_content)?;
            require(
                preview.sheet().is_alive() || !is_alive,
                "someone who is dead is still in it",
            )?;
            require(
                self.content().fighter(&hero.base_fighter).is_some(),
                "someone's calling is not in its content",
            )?;
            let is_plain = !hero.name.trim().is_empty() && !hero.name.contains(char::is_control);
            require(
                is_plain && hero.name.chars().count() <= Player::MAX_NAME_LETTERS,
                "a name is not one short line",
            )?;
        }
        require(
            self.stage() != Stage::Camp || self.can_fight(),
            "nobody in its team can fight",
        )
    }

    /// Whether a saved bout matches this team well enough for `finish_bout` to apply its result.
    fn matches_bout(&self, bout: &Record) -> bool {
        let (setup, standing) = (&bout.setup, self.standing_heroes());
        let is_hero = |(&nth, entrant): (&usize, &crate::rules::Entrant)| {
            let (hero, profile) = (&self.camp.team[nth], &setup[entrant.profile]);
            let potions = profile
                .kit
                .potions
                .iter()
                .flatten()
                .map(|it| &*setup.gear[usize::from(it.0)].id);
            entrant.side == TEAM
                && self
                    .preview(hero)
                    .is_ok_and(|it| it.sheet().life.full == profile.life)
                && potions.eq(hero
                    .fighter
                    .potions
                    .iter()
                    .map(|id| crate::content::Kind::Potion.key(id).dashed()))
        };
        self.can_fight()
            && setup.rules == *self.rules()
            && setup.sides().eq([TEAM, Side::Red])
            && setup.entrants.iter().filter(|it| it.side == TEAM).count() == standing.len()
            && standing.iter().zip(&setup.entrants).all(is_hero)
            && bout.options.seats == [Seat::Human, Seat::Ai(self.difficulty.foes())]
            && bout.outcome().is_none()
    }
}

impl Loadable for Run {
    fn parse(text: &str) -> Result<Self, String> {
        let Top {
            format,
            saved,
            seed,
            difficulty,
            daily,
            camp,
            ..
        } = FORMAT.parse(text)?;
        let Body { content, bout } = FORMAT.parse_unchecked(text)?;
        let data = RunData::unpack(content).map_err(stored::damaged_content)?;
        let mut run = Self {
            data,
            seed,
            difficulty,
            is_daily: daily,
            camp,
            bout: None,
            saved: Some(saved),
        };
        if format == 1 {
            run.migrate_from_format_1();
        }
        run.check_camp()?;
        if let Some(json) = bout {
            let mut bout = Record::parse(&json.to_string())
                .map_err(|why| format!("its bout is refused, as {why}"))?;
            // A bout saved under older rules resumes from the last step that the current rules reproduce.
            bout.go_back_to(bout.playable_steps());
            if !run.matches_bout(&bout) {
                return Err("it is damaged: its bout is not that of its team".into());
            }
            run.bout = Some(bout);
        }
        Ok(run)
    }
}
