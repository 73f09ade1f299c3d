//! Text for changes to dice pools, each with its cause.

use super::{Tone, Words, capitalised, event_formatter::EventFormatter, signed, tr};
use crate::rules::{Event, Pool, PoolCause};

impl Words<'_> {
    /// `+2 action`.
    pub fn pool_change(&self, pool: Pool, change: i32) -> String {
        let kind = self.text.variant("pool", pool.kind());
        tr!(
            self.text,
            "float-dice",
            change = signed(change),
            pool = kind
        )
    }

    /// `+2 action: Haste`.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn pool_change_from(&self, pool: Pool, change: i32, cause: PoolCause) -> String {
        tr!(
            self.text,
            "pool-change-from",
            change = self.pool_change(pool, change),
            source = self.pool_cause(cause)
        )
    }

    pub fn pool_cause(&self, cause: PoolCause) -> String {
        match cause {
            PoolCause::Effect(source) => self.source(source),
            plain => self.text.variant("cause", plain),
        }
    }
}

impl EventFormatter<'_> {
    /// Spent dice and the mana roll get no line here: they are logged with the action and with the roll.
    pub fn pools(&self, event: &Event) -> Option<(Tone, String)> {
        let EventFormatter { words, text, game } = *self;
        let Event::PoolChanged {
            pool,
            change,
            cause,
        } = *event
        else {
            return None;
        };
        let holder = match pool {
            Pool::Action(fighter) | Pool::Stamina(fighter) => self.name(fighter),
            Pool::Mana => tr!(text, "log-the-pool"),
        };
        Some(match cause {
            PoolCause::Spent | PoolCause::ManaRoll => return None,
            PoolCause::Surge => (Tone::Warning, tr!(text, "log-surge", dice = change)),
            PoolCause::Refill => (
                Tone::Quiet,
                tr!(text, "log-refill", fighter = holder, dice = game.pool(pool)),
            ),
            PoolCause::Overload | PoolCause::Effect(_) => {
                let line = tr!(
                    text,
                    if change > 0 {
                        "log-dice-gained"
                    } else {
                        "log-dice-lost"
                    },
                    holder = holder,
                    dice = change.abs(),
                    pool = text.variant("pool", pool.kind()),
                    source = capitalised(&words.pool_cause(cause))
                );
                (Tone::either(change > 0, Tone::Harm), line)
            }
        })
    }
}
