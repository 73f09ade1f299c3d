//! The gauntlet: a seeded run of bouts for a small team, with a camp between bouts.

pub mod auto_buy;
mod deals;
mod file;
mod generate;
mod hero;
mod report;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use deals::Deal;
#[cfg(any(feature = "gui", test))]
pub use deals::DealError;
pub use hero::Hero;
pub use report::{Fate, Performance};
use serde::{Deserialize, Serialize};

use crate::ai::{Seat, Style};
use crate::content::lineup::{Lineup, LineupOptions, Member};
use crate::content::{
    AnyFighter, BoutDef, Bundle, Coins, Content, FighterPreview, GauntletDef, Kind, Ware,
};
use crate::record::{MatchOptions, Record};
use crate::rules::{Ending, Event, GameView, Rules, Ruleset, Side};
use crate::storage::Diagnostic;
use crate::storage::Timestamp;

/// The side that the team plays.
pub const TEAM: Side = Side::Blue;

/// Cheap to clone, so that another thread can save it.
#[derive(Clone, Debug)]
pub struct Run {
    data: Arc<RunData>,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// Its seed is a date: see [`daily_seed`].
    pub is_daily: bool,
    pub camp: Camp,
    /// The bout in progress.
    pub bout: Option<Record>,
    /// When its file was written, if it came from one.
    pub saved: Option<Timestamp>,
}

/// A run's own copy of all the content that it can use.
#[derive(Debug)]
struct RunData {
    bundle: Bundle,
    content: Content,
    rules: Rules,
    gauntlet: GauntletDef,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Gentle,
    #[default]
    Standard,
    Brutal,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Gentle, Difficulty::Standard, Difficulty::Brutal];

    pub fn foes(self) -> Style {
        match self {
            Difficulty::Gentle => Style::Rusher,
            Difficulty::Standard => Style::Easy,
            Difficulty::Brutal => Style::Hard,
        }
    }
}

/// The state of a run between bouts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Camp {
    pub bouts_won: u8,
    pub is_lost: bool,
    pub purse: Coins,
    pub team: Vec<Hero>,
    pub fallen: Vec<Hero>,
    /// The fighters who can be recruited.
    #[serde(rename = "hopefuls")]
    pub candidates: Vec<Hero>,
    pub stall: Vec<Ware>,
    /// The foes of the next bout, which is the `chosen` one of the `offers`.
    pub foes: Vec<Hero>,
    /// From the easiest to the hardest.
    #[serde(default)]
    pub offers: Vec<Offer>,
    #[serde(default)]
    pub chosen: usize,
    /// The `bout` of each offer that was fought.
    #[serde(default)]
    pub path: Vec<usize>,
    /// Of the latest bout.
    #[serde(default)]
    pub report: Vec<Performance>,
    /// The ids of traits, of which one hero may take one.
    #[serde(default)]
    pub rewards: Vec<String>,
}

/// A bout that can be fought next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    /// An index into [`BoutDef::choices`].
    pub bout: usize,
    pub prize: Coins,
    pub foes: Vec<Hero>,
}

/// The date in UTC as one number, such as 20270131, so that everyone has the same run.
#[cfg(any(feature = "gui", test))]
pub fn daily_seed(Timestamp(millis): Timestamp) -> u64 {
    let date = time::UtcDateTime::from_unix_timestamp((millis / 1000) as i64)
        .unwrap_or(time::UtcDateTime::UNIX_EPOCH);
    date.year() as u64 * 10_000 + u64::from(u8::from(date.month())) * 100 + u64::from(date.day())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Before the first bout, while the team is being chosen.
    Muster,
    Camp,
    Bout,
    Won,
    Lost,
}

impl RunData {
    fn unpack(bundle: Bundle) -> Result<Arc<Self>, Vec<Diagnostic>> {
        let content = bundle.unpack()?;
        let rules = content
            .rules(Bundle::ID)
            .filter(|it| it.ruleset() == Ruleset::Arena)
            .ok_or_else(|| content.missing(Kind::Rules, Bundle::ID))?
            .clone();
        let gauntlet = content
            .gauntlet(Bundle::ID)
            .ok_or_else(|| content.missing(Kind::Gauntlet, Bundle::ID))?
            .clone();
        Ok(Arc::new(Self {
            bundle,
            content,
            rules,
            gauntlet,
        }))
    }
}

impl Run {
    /// `bundle` comes from [`Content::gauntlet_bundle`].
    pub fn new(bundle: Bundle, difficulty: Difficulty, seed: u64) -> Result<Self, Vec<Diagnostic>> {
        let data = RunData::unpack(bundle)?;
        let camp = Camp {
            purse: data.gauntlet.purse,
            ..Camp::default()
        };
        let mut run = Self {
            data,
            seed,
            difficulty,
            is_daily: false,
            camp,
            bout: None,
            saved: None,
        };
        run.generate_camp();
        Ok(run)
    }

    /// With the built-in content alone, so that no mod makes it differ from anyone else's.
    #[cfg(any(feature = "gui", test))]
    pub fn daily(seed: u64) -> Result<Self, Vec<Diagnostic>> {
        let content = Content::builtin().0;
        let rules = content.rules(Content::DEFAULT_RULES).ok_or_else(Vec::new)?;
        let run = Self::new(
            content.gauntlet_bundle(Content::DEFAULT_GAUNTLET, rules)?,
            Difficulty::default(),
            seed,
        )?;
        Ok(Self {
            is_daily: true,
            ..run
        })
    }

    pub fn content(&self) -> &Content {
        &self.data.content
    }

    pub fn rules(&self) -> &Rules {
        &self.data.rules
    }

    pub fn gauntlet(&self) -> &GauntletDef {
        &self.data.gauntlet
    }

    /// The bout that is next, is in progress, or was lost.
    pub fn next_bout(&self) -> Option<&BoutDef> {
        self.bout_of(self.camp.offers.get(self.camp.chosen)?)
    }

    pub fn bout_of(&self, offer: &Offer) -> Option<&BoutDef> {
        self.gauntlet()
            .bouts
            .get(usize::from(self.camp.bouts_won))?
            .choices()
            .nth(offer.bout)
    }

    /// The bouts that have been fought, won or lost.
    #[cfg(any(feature = "gui", test))]
    pub fn fought(&self) -> impl Iterator<Item = &BoutDef> {
        self.gauntlet()
            .bouts
            .iter()
            .zip(&self.camp.path)
            .filter_map(|(bout, &nth)| bout.choices().nth(nth))
    }

    pub fn stage(&self) -> Stage {
        match self.camp.bouts_won {
            _ if self.camp.is_lost => Stage::Lost,
            _ if self.next_bout().is_none() => Stage::Won,
            _ if self.bout.is_some() => Stage::Bout,
            0 => Stage::Muster,
            _ => Stage::Camp,
        }
    }

    #[cfg(feature = "gui")]
    pub fn is_over(&self) -> bool {
        matches!(self.stage(), Stage::Won | Stage::Lost)
    }

    /// Previews a hero with their wounds. Every hero in a run is valid, so this fails only for one from elsewhere.
    pub fn preview(&self, hero: &Hero) -> Result<FighterPreview, Vec<Diagnostic>> {
        let fighter = AnyFighter::Arena(hero.fighter.clone());
        Ok(self
            .content()
            .preview(&hero.base_fighter, &fighter, self.rules())?
            .worn(hero.lost))
    }

    /// The team indices of the heroes who can fight. Dying heroes stay in camp.
    fn standing_heroes(&self) -> Vec<usize> {
        let is_standing = |&nth: &usize| {
            self.preview(&self.camp.team[nth])
                .is_ok_and(|it| it.sheet().is_standing())
        };
        (0..self.camp.team.len()).filter(is_standing).collect()
    }

    pub fn can_fight(&self) -> bool {
        match self.stage() {
            Stage::Muster => self.camp.team.len() >= self.gauntlet().team.starts.into(),
            Stage::Camp => !self.standing_heroes().is_empty(),
            Stage::Bout => true,
            Stage::Won | Stage::Lost => false,
        }
    }

    pub fn lineup(&self) -> Option<Lineup> {
        let bout = self.next_bout()?;
        let team = self
            .standing_heroes()
            .into_iter()
            .map(|nth| self.camp.team[nth].member());
        let sides = vec![
            team.collect(),
            self.camp
                .foes
                .iter()
                .zip(&bout.foes)
                .map(|(hero, foe)| Member {
                    arrives: foe.arrives,
                    ..hero.member()
                })
                .collect(),
        ];
        Some(Lineup {
            name: bout.name.clone(),
            arena: bout.arena.clone(),
            sides,
            options: LineupOptions {
                goal: bout.goal,
                has_starts: true,
                ..LineupOptions::default()
            },
        })
    }

    /// The record of the bout in progress, or else a new one for the next bout, seeded from the run's seed.
    pub fn record(&self, seat: Seat) -> Result<Record, Vec<Diagnostic>> {
        if let Some(bout) = &self.bout {
            return Ok(bout.clone());
        }
        let lineup = self.lineup().ok_or_else(Vec::new)?;
        let options = MatchOptions::new([seat, Seat::Ai(self.difficulty.foes())], self.bout_seed());
        Record::new(lineup.bundle(self.content(), self.rules())?, options)
    }

    /// Applies the result of a bout, given its final state and its events. Anything but a win ends the run.
    pub fn finish_bout<'a>(&mut self, end: &GameView, events: impl IntoIterator<Item = &'a Event>) {
        self.camp.report.clear();
        let (bouts_a_level, highest) =
            (self.gauntlet().bouts_a_level, self.rules().highest_level());
        let is_won = end
            .table
            .stack
            .outcome()
            .is_some_and(|it| it.winner == Some(TEAM));
        let mut is_dead = vec![false; self.camp.team.len()];
        // A side that concedes leaves the board as the dead do, but its fighters are not dead.
        let has_withdrawn = !is_won
            && end
                .table
                .stack
                .outcome()
                .is_some_and(|it| it.ending == Ending::Concession);
        for (nth, fighter) in self
            .standing_heroes()
            .into_iter()
            .zip(end.fighters())
            .filter(|_| !has_withdrawn)
        {
            let hero = &mut self.camp.team[nth];
            hero.carry_over(&fighter);
            is_dead[nth] = !fighter.is_alive();
            let level = hero.fighter.level;
            if is_won && !is_dead[nth] {
                hero.gain_experience(bouts_a_level, highest);
            }
            let fate = match () {
                () if is_dead[nth] => Fate::Dead,
                () if !fighter.is_standing() => Fate::Dying,
                () if hero.fighter.level > level => Fate::Levelled,
                () => Fate::Standing,
            };
            self.camp.report.push(Performance {
                name: hero.name.clone(),
                fate,
                ..Performance::default()
            });
        }
        report::count(&mut self.camp.report, end.setup, events);
        let (bout, prize) = self
            .camp
            .offers
            .get(self.camp.chosen)
            .map(|it| (it.bout, it.prize))
            .unwrap_or_default();
        self.camp.path.push(bout);
        let mut is_dead = is_dead.into_iter();
        let Camp { team, fallen, .. } = &mut self.camp;
        fallen.extend(team.extract_if(.., |_| is_dead.next() == Some(true)));

        (self.bout, self.camp.is_lost) = (None, !is_won);
        if is_won {
            self.camp.purse = self.camp.purse.plus(prize);
            self.camp.bouts_won += 1;
            self.generate_camp();
        }
    }
}
