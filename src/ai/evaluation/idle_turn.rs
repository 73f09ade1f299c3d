//! What a fighter's lingering effects and the ground under them will do, found by playing a turn in which they only
//! wait. So a status or a ground needs no price of its own.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;

use super::network::add_scaled;
use crate::ai::hasher::PortableHasher;
use crate::ai::search::rollout_policy;
use crate::ai::search::sample_dice::{STRATA, SampleDice, SampleSeed};
use crate::rules::common::{ground, lingering};
use crate::rules::{
    Expiry, FighterId, Frame, GameView, Generator, Lingering, Moment, NoLog, Patch, Question,
    Setup, Sheet, Snapshot, Status, TurnStartStep, Value,
};

const SAMPLES: u32 = STRATA;

#[derive(Default)]
pub struct IdleTurns {
    cache: FxHashMap<u64, [f32; 5]>,
    /// The steps of the rules that have been run for it.
    pub steps: u64,
}

/// The means over the samples of an idle turn. Life is a share of what the fighter has to lose.
#[derive(Clone, Copy, Default)]
pub struct IdleHarm {
    /// Lost before the fighter can act.
    early_life: f32,
    action_dice: f32,
    life: f32,
    stamina: f32,
    pub falls: f32,
    /// How many more turns it will go on for.
    turns: f32,
}

impl IdleHarm {
    pub fn features(self) -> [f32; 6] {
        let Self {
            early_life,
            action_dice,
            life,
            stamina,
            falls,
            turns,
        } = self;
        [
            2.0 * early_life,
            action_dice,
            2.0 * life,
            stamina,
            2.0 * falls,
            turns * (life + 0.3 * stamina),
        ]
    }
}

impl IdleTurns {
    pub fn harm(&mut self, game: &GameView, fighter: &Sheet) -> IdleHarm {
        let patch = game
            .table
            .board
            .grounds()
            .at(fighter.cell())
            .map(|(_, patch)| patch);
        let patch = patch.filter(|it| !game.setup[it.ground].when.is_empty());
        let acts = |effect: &Lingering| match effect.status {
            Status::Named(borne) => !game.setup[borne.id].when.is_empty(),
            status => status.ticks(),
        };
        let acting = fighter.effects.iter().map(|(_, it)| it).filter(acts);
        let Some(turns) = acting
            .map(|it| turns_left(it.expiry))
            .chain(patch.map(|_| 0.0))
            .reduce(f32::max)
        else {
            return IdleHarm::default();
        };
        let mut hasher = PortableHasher::default();
        (fighter.id, fighter.life.now, fighter.stamina.0).hash(&mut hasher);
        patch
            .map(|it| (it.ground, it.stacks, it.expiry))
            .hash(&mut hasher);
        fighter.effects.iter().for_each(|it| it.hash(&mut hasher));
        let [early_life, action_dice, life, stamina, falls] =
            *self.cache.entry(hasher.finish()).or_insert_with(|| {
                let (seed, mut means) = (SampleSeed::draw(&mut Generator::new(0)), [0.0; 5]);
                for sample in 0..SAMPLES {
                    let mut turn = IdleTurn {
                        setup: game.setup,
                        state: game.table.clone(),
                        dice: seed.sample(sample),
                        steps: &mut self.steps,
                    };
                    add_scaled(&mut means, &turn.play(fighter, patch), 1.0 / SAMPLES as f32);
                }
                means
            });
        IdleHarm {
            early_life,
            action_dice,
            life,
            stamina,
            falls,
            turns,
        }
    }
}

/// About how many more of the bearer's turns an effect lasts.
pub fn turns_left(expiry: Expiry) -> f32 {
    match expiry {
        Expiry::TurnStart(_) => 0.3,
        Expiry::TurnEnd { .. } | Expiry::RoundEnd => 0.5,
        Expiry::Save => 1.0,
        Expiry::Never => 2.0,
    }
}

struct IdleTurn<'a> {
    setup: &'a Setup,
    state: Snapshot,
    dice: SampleDice,
    steps: &'a mut u64,
}

impl IdleTurn<'_> {
    fn play(&mut self, before: &Sheet, patch: Option<Patch>) -> [f32; 5] {
        let id = before.id;
        let life_lost = |state: &Snapshot| {
            let lost = f32::from(before.life.now) - f32::from(state.fighters[id.index()].life.now);
            (lost / f32::from(before.life_to_fall().max(1))).clamp(-1.0, 1.0)
        };
        self.state.turn.pass_to(id);
        self.state.stack = Frame::TurnStart(TurnStartStep::Begin).into();
        self.run(true);
        let early = life_lost(&self.state);
        let dice_lost = f32::from(before.dice(Value::Action))
            - f32::from(self.state.fighters[id.index()].action.0);
        self.run(false);
        if self.state.stack.outcome().is_none() {
            self.expire_all(id, patch);
            self.run(false);
        }
        let game = self.state.view(self.setup);
        let after = game.fighter(id);
        let stamina_lost = f32::from(before.stamina.0) - f32::from(after.stamina.0);
        [
            early,
            dice_lost / 3.0,
            life_lost(&self.state),
            stamina_lost / 2.0,
            f32::from(!after.is_standing()),
        ]
    }

    fn expire_all(&mut self, id: FighterId, patch: Option<Patch>) {
        let (effects, mut log) = (self.state.fighters[id.index()].effects, NoLog);
        let mut game = self.state.play(self.setup, &mut self.dice, &mut log);
        for (slot, _) in effects.iter().filter(|(_, it)| it.expiry != Expiry::Never) {
            lingering::expire(&mut game, id, slot);
        }
        if let Some(patch) = patch.filter(|it| it.expiry != Expiry::Never) {
            game.push(Frame::Effects(ground::application(
                patch,
                Moment::Expires,
                id,
            )));
        }
    }

    /// Plays on to the end of the turn, or only until the fighter may act.
    fn run(&mut self, stops_to_act: bool) {
        loop {
            self.state
                .play(self.setup, &mut self.dice, &mut NoLog)
                .run_phases_until(|frame| {
                    *self.steps += 1;
                    matches!(frame, Frame::Order(_))
                });
            let Some(decision) = self
                .state
                .stack
                .decision()
                .filter(|it| !stops_to_act || it.question != Question::Act)
            else {
                return;
            };
            let Some(command) = rollout_policy::answer(&self.state.view(self.setup), decision)
            else {
                return;
            };
            self.state
                .play(self.setup, &mut self.dice, &mut NoLog)
                .answer(decision, command);
        }
    }
}
