//! Takes from each team's chance for the ground that its fighters stand on, or could be pushed over.

use super::BySide;
use crate::odds::{self, Harm};
use crate::rules::common::{forced_movement, reach};
use crate::rules::{
    ActionSource, Cell, CellSet, Effect, FighterSet, Footing, GameView, Moment, Rules, Sheet, Tier,
    all_effects,
};

/// What a sure wound, and a sure fall, add to the odds against a team.
const HURT_ODDS: f32 = 0.8;
const DOWNED_ODDS: f32 = 2.0;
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

    pub fn apply(&self, game: &GameView, mut chances: BySide<f32>) -> BySide<f32> {
        for fighter in game.fighters().filter(Sheet::is_standing) {
            let underfoot = game.table.board.grounds().at(fighter.cell());
            let harms = underfoot.into_iter().flat_map(|(_, patch)| {
                odds::STAYING.map(|it| odds::ground_harm(game, patch, it, fighter.id))
            });
            // Whoever has yet to move can still step off it.
            let stays = if game.table.turn.fighter == fighter.id || has_had_turn(game, &fighter) {
                1.0
            } else {
                0.4
            };
            let harm = harms
                .fold(Harm::default(), Harm::or)
                .times(stays)
                .or(self.of_pushes(game, &fighter));
            chances[fighter.team().index()] /=
                1.0 + HURT_ODDS * harm.hurts as f32 + DOWNED_ODDS * harm.downs as f32;
        }
        super::normalised(chances)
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

fn has_had_turn(game: &GameView, fighter: &Sheet) -> bool {
    let to_come: FighterSet = game
        .table
        .order
        .after(game.table.turn.fighter)
        .iter()
        .map(|it| it.fighter)
        .collect();
    !to_come.contains(fighter.id)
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
