//! A52: what a spell or a power costs besides its mana or its action.

use crate::rules::{
    ActionSource, Cost, FighterId, Game, LifeCause, Pool, PoolCause, Refusal, Rules, Sheet, Table,
};

pub fn check(payer: &Sheet, source: ActionSource) -> Result<(), Refusal> {
    let Some(spec) = payer.setup.spec(source) else {
        return Ok(());
    };
    spec.costs.iter().try_for_each(|&cost| {
        Refusal::CannotPay(cost).unless(match (cost, &payer.setup.rules) {
            (Cost::Life(life), Rules::Arena(rules)) => {
                payer.life.after(life).health(&rules.damage).is_standing()
            }
            (Cost::Life(life), Rules::Tactics(_)) => payer.life.now > life,
            (Cost::Stamina(dice), _) => payer.stamina.0 >= dice,
            (Cost::Action(dice), Rules::Arena(rules)) => {
                // The attack, or A46, takes action dice too.
                let unrolled = u8::from(rules.tournament.switches.costly_spells)
                    * rules.tournament.unrolled_dice;
                payer.action.0 >= dice + if spec.attack.is_some() { 1 } else { unrolled }
            }
            (Cost::Action(_), Rules::Tactics(_)) => false,
        })
    })
}

pub fn pay(game: &mut Game<impl Table>, payer: FighterId, source: ActionSource) {
    for &cost in game.setup.spec(source).into_iter().flat_map(|it| &it.costs) {
        match cost {
            Cost::Life(life) => game.change_life(payer, -i32::from(life), LifeCause::Hit(source)),
            Cost::Stamina(dice) => game.add_to_pool(
                Pool::Stamina(payer),
                -i32::from(dice),
                PoolCause::Effect(source),
            ),
            Cost::Action(dice) => game.add_to_pool(
                Pool::Action(payer),
                -i32::from(dice),
                PoolCause::Effect(source),
            ),
        }
    }
}
