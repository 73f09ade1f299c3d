//! A fighter's place in a scenario, where any of their fields can be replaced.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Abilities, AnyFighter, Build};
use crate::rules::{Cell, Defences, Ruleset, Size, Wear};

/// Tells `armour: None`, which takes the armour off, from no `armour` at all.
fn written<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

fn as_written<T: Serialize, S: serde::Serializer>(
    value: &Option<T>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match value {
        Some(value) => value.serialize(serializer),
        None => serializer.serialize_none(),
    }
}

macro_rules! entrant {
    (both { $($shared:ident: $a:ty),* } arena { $($arena:ident: $b:ty),* } tactics { $($tactics:ident: $c:ty),* }) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct EntrantDef {
            pub fighter: String,
            #[serde(default)]
            pub name: Option<String>,
            pub at: Cell,
            #[serde(default)]
            pub spells: Option<Vec<String>>,
            /// The life and stamina dice that the fighter has already lost at the start.
            #[serde(default)]
            pub lost: Wear,
            /// What goals call them. Several may share one.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub tag: Option<String>,
            /// The round in which they come onto the board, if not the first.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub arrives: Option<u8>,
            #[serde(default, skip_serializing_if = "std::ops::Not::not")]
            pub noncombatant: bool,
            $(#[serde(default, deserialize_with = "written", serialize_with = "as_written", skip_serializing_if = "Option::is_none")] pub $shared: Option<$a>,)*
            $(#[serde(default, deserialize_with = "written", serialize_with = "as_written", skip_serializing_if = "Option::is_none")] pub $arena: Option<$b>,)*
            $(#[serde(default, deserialize_with = "written", serialize_with = "as_written", skip_serializing_if = "Option::is_none")] pub $tactics: Option<$c>,)*
        }

        impl EntrantDef {
            /// The fighter with the entrant's fields in place of their own, if that changes more than their spells.
            pub fn variant_of(&self, base: AnyFighter) -> Option<AnyFighter> {
                let mut fighter = base.clone();
                match &mut fighter {
                    AnyFighter::Arena(it) => {
                        $(self.$shared.iter().for_each(|new| it.$shared.clone_from(new));)*
                        $(self.$arena.iter().for_each(|new| it.$arena.clone_from(new));)*
                    }
                    AnyFighter::Tactics(it) => {
                        $(self.$shared.iter().for_each(|new| it.$shared.clone_from(new));)*
                        $(self.$tactics.iter().for_each(|new| it.$tactics.clone_from(new));)*
                    }
                }
                let mut variant = Some(fighter).filter(|it| *it != base)?;
                if let (AnyFighter::Arena(it), Some(spells)) = (&mut variant, &self.spells) {
                    it.spells.clone_from(spells);
                }
                Some(variant)
            }

            /// The fields that only one ruleset has, each with whether it is written.
            pub(super) fn ruleset_fields(&self) -> Vec<(Ruleset, &'static str, bool)> {
                vec![
                    (Ruleset::Arena, "spells", self.spells.is_some()),
                    $((Ruleset::Arena, stringify!($arena).trim_start_matches("r#"), self.$arena.is_some()),)*
                    $((Ruleset::Tactics, stringify!($tactics), self.$tactics.is_some()),)*
                ]
            }
        }
    };
}

entrant! {
    both { description: String, look: String, level: u8, weapons: Vec<String>, armour: Option<String>, shield: Option<String>, potions: Vec<String> }
    arena { stats: Build, life: Option<u8>, origin: Option<String>, r#trait: Option<String>, feats: Vec<String> }
    tactics { size: Size, abilities: Abilities, defences: Defences, hit_points: u8, speed: u8, initiative: i8, powers: Vec<String> }
}
