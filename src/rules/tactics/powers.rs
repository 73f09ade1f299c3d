//! T31: powers, whether they are used as actions or triggered by the start or the end of a turn.

use super::{actions, opportunity};
use crate::rules::common::{costs, moments, reach};
use crate::rules::{
    ActionSource, Activation, Aim, Attack, AttackKind, D20Step, EffectApplication, EffectList,
    Event, Frame, Game, KnownPower, Moment, PowerStep, PowerUse, Table,
};

impl PowerUse {
    pub fn source(&self) -> ActionSource {
        ActionSource::Power(self.power)
    }
}

pub fn run(game: &mut Game<impl Table>, step: PowerStep) {
    match step {
        PowerStep::Declare(power) => {
            game.push(Frame::Power(PowerStep::Release(power)));
            if game
                .setup
                .attack(power.source())
                .is_some_and(|attack| attack.kind == AttackKind::Ranged)
            {
                opportunity::provoke(game, power.user);
            }
        }
        PowerStep::Release(power) => release(game, power),
        PowerStep::Arrive(power, is_redirected) => arrive(game, power, is_redirected),
        PowerStep::Triggers { moment, next } => trigger(game, moment, next),
    }
}

pub(in crate::rules) fn queue_triggers(game: &mut Game<impl Table>, moment: Activation) {
    game.push(Frame::Power(PowerStep::Triggers { moment, next: 0 }));
}

fn trigger(game: &mut Game<impl Table>, moment: Activation, next: u8) {
    let user = game.fighter(game.table.turn().fighter);
    let is_due = |&(_, KnownPower { power, .. }): &(u8, KnownPower)| {
        let source = ActionSource::Power(power);
        game.setup[power].action == moment
            && actions::check_power(&user, power).is_ok()
            && reach::check_aim(game, user.id, source, Aim::Nothing).is_ok()
            && !reach::touched(game, user.id, source, Aim::Nothing).is_empty()
    };
    let due = (0..).zip(user.powers.iter()).skip(next.into()).find(is_due);
    if let Some((nth, known)) = due.filter(|_| user.is_standing()) {
        let power = PowerUse {
            user: user.id,
            power: known.power,
            aim: Aim::Nothing,
        };
        game.push(Frame::Power(PowerStep::Triggers {
            moment,
            next: nth + 1,
        }));
        release(game, power);
    }
}

/// Resolves a power. Its frames are pushed in reverse order.
fn release(game: &mut Game<impl Table>, power: PowerUse) {
    let (PowerUse { user, aim, .. }, source) = (power, power.source());
    // An opportunity attack may have changed anything that allowed the power.
    let sheet = game.fighter(user);
    if !sheet.is_standing()
        || actions::check_power(&sheet, power.power).is_err()
        || reach::check_aim(game, user, source, aim).is_err()
    {
        return game.emit(|_| Event::ShotLost(user));
    }
    let targets = reach::touched(game, user, source, aim);
    game.table.fighter_mut(user).powers.count_use(power.power);
    game.emit(|_| Event::PowerUsed { power, targets });
    costs::pay(game, user, source);
    game.push(Frame::Power(PowerStep::Arrive(power, false)));
    moments::queue_targeted(game, user, aim);
}

fn arrive(game: &mut Game<impl Table>, power: PowerUse, is_redirected: bool) {
    let (PowerUse { user, aim, .. }, source) = (power, power.source());
    moments::queue(game, user, Moment::Casts, user);
    game.push(Frame::Effects(EffectApplication::new(
        user,
        source,
        EffectList::Own,
        aim,
        reach::touched(game, user, source, aim),
    )));
    if game.setup.attack(source).is_some() {
        game.push(Frame::D20(D20Step::Launch(Attack {
            is_redirected,
            ..Attack::new(user, source, aim)
        })));
    }
}
