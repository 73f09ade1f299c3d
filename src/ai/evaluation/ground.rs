//! The features of a fighter's footing: whether it slows them, and whether they could be pushed over a drop.
use crate::odds::{self, Harm};
use crate::rules::common::{forced_movement, reach};
use crate::rules::{
    Action, ActionSource, Cell, CellSet, Effect, Footing, GameView, Moment, Rules, Sheet, Tier,
    all_effects,
};

/// The chance of being pushed over by an enemy who is in place for it, and by one who must move first.
const PUSHED_FROM_THERE: f32 = 0.5;
const PUSHED_AFTER_A_MOVE: f32 = 0.3;

/// A push that a fighter can make.
#[derive(Clone, Copy)]
struct Push {
    source: ActionSource,
    cells: u8,
}

/// What does not change during a search.
pub(super) struct GroundMap {
    /// By fighter: the longest.
    pushes: Vec<Option<Push>>,
    /// The floor that is at most 1, 2, 3... steps from a drop.
    near_drops: Vec<CellSet>,
}

impl GroundMap {
    pub fn new(game: &GameView) -> Self {
        let board = &game.table.board;
        let drops = board.grounds().with_footing(Footing::Drops);
        let layers = board.bfs_layers(drops, CellSet::default()).skip(1).take(4);
        let near_drops = layers
            .scan(CellSet::default(), |all, more| {
                *all = *all | more;
                Some(*all)
            })
            .collect();
        Self {
            pushes: game
                .fighters()
                .map(|it| longest_push(&it).filter(|_| !drops.is_empty()))
                .collect(),
            near_drops,
        }
    }

    pub fn features(&self, game: &GameView, fighter: &Sheet) -> [f32; 3] {
        let Harm { hurts, downs } = self.of_pushes(game, fighter);
        let is_slowed = game.table.board.grounds().footing(fighter.cell()) == Footing::Slows;
        [3.0 * hurts as f32, 3.0 * downs as f32, is_slowed.into()]
    }

    fn of_pushes(&self, game: &GameView, victim: &Sheet) -> Harm {
        let cell = victim.cell();
        let pushers = game
            .standing_enemies(victim.id)
            .filter_map(|it| Some((it, (*self.pushes.get(it.id.index())?)?)));
        let threat = |(enemy, Push { source, cells }): (Sheet, Push)| {
            let layer = self
                .near_drops
                .get(usize::from(cells) - 1)
                .or(self.near_drops.last());
            layer.filter(|it| it.contains(cell))?;
            let from = |origin: Cell| forced_movement::pushed(game, cell, origin, cells).over;
            let is_in_reach = reach::check_cells(game, source, enemy.cell(), cell).is_ok();
            let (patch, chance) = match from(enemy.cell()) {
                Some(patch) if is_in_reach => (patch, PUSHED_FROM_THERE),
                _ => (
                    cell.neighbours()
                        .filter(|&it| game.table.board.floor().contains(it))
                        .find_map(from)?,
                    PUSHED_AFTER_A_MOVE,
                ),
            };
            let nearness =
                1.0 / (1.0 + f32::from(enemy.cell().squares_to(cell).saturating_sub(5)) / 4.0);
            Some(
                odds::ground_harm(game, patch, Moment::Enters, victim.id)
                    .times((chance * nearness).into()),
            )
        };
        pushers.filter_map(threat).fold(Harm::default(), Harm::or)
    }
}

/// Whether a fighter stands on ground that they cannot leave in this round.
pub fn is_stuck_on_it(game: &GameView, fighter: &Sheet) -> bool {
    let (turn, order) = (game.table.turn, &game.table.order);
    let may_move = match turn.fighter == fighter.id {
        true => game.price(Action::Move).is_ok(),
        false => {
            order.delayers().contains(fighter.id)
                || order
                    .after(turn.fighter)
                    .iter()
                    .any(|it| it.fighter == fighter.id)
        }
    };
    game.decision().is_some()
        && game.table.board.grounds().at(fighter.cell()).is_some()
        && !may_move
}

fn longest_push(fighter: &Sheet) -> Option<Push> {
    let setup = fighter.setup;
    let spells = fighter
        .spellbook
        .iter()
        .flat_map(|known| Tier::ALL.map(|tier| ActionSource::Spell(known.spell, tier)));
    let powers = fighter
        .powers
        .iter()
        .map(|known| ActionSource::Power(known.power));
    let sources = fighter
        .kit
        .weapons()
        .map(ActionSource::Weapon)
        .chain(spells)
        .chain(powers);
    let pushes = sources.flat_map(|source| {
        let riders = setup
            .attack(source)
            .into_iter()
            .flat_map(|it| [&it.on_hit, &it.on_damage]);
        let of_gear = fighter
            .gear_in_use()
            .filter(move |_| setup.attack(source).is_some())
            .filter_map(|it| setup[it].when.get(&Moment::Hits));
        let effects = riders
            .chain(setup.spec(source).map(|it| &it.effects))
            .chain(of_gear)
            .flat_map(|it| all_effects(it));
        effects.filter_map(move |effect| match effect {
            Effect::Push { cells, .. } => Some(Push {
                source,
                cells: cells.total(|_| 1).clamp(1, u8::MAX.into()) as u8,
            }),
            _ => None,
        })
    });
    let can_shove =
        !matches!(&setup.rules, Rules::Arena(rules) if !rules.tournament.switches.shove);
    let shove = can_shove.then_some(Push {
        source: ActionSource::Shove,
        cells: 1,
    });
    shove
        .into_iter()
        .chain(pushes)
        .max_by_key(|it| it.cells)
        .filter(|_| !fighter.stance.is_noncombatant)
}
