//! Turns the SVG pictures into pixels, in a side's colours.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::content::{self, ArtFolder, Content, Key, Kind};
use crate::rules::{Action, GearId, Means, ProfileId, Setup, Sheet, Side};

/// What the pictures are drawn with wherever a side's colour, shade and highlight belong.
const PLACEHOLDERS: [&str; 3] = ["#ff00ff", "#aa00aa", "#ff88ff"];

/// Pictures laid over one another, the first at the back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    layers: Vec<(ArtFolder, String)>,
    side: Side,
}

impl Picture {
    pub fn prop(name: &str) -> Self {
        Self {
            layers: vec![(ArtFolder::Prop, name.to_owned())],
            side: Side::Blue,
        }
    }

    pub fn of_side(self, side: Side) -> Self {
        Self { side, ..self }
    }

    pub fn body(look: &str) -> Self {
        Self {
            layers: vec![(ArtFolder::Body, look.to_owned())],
            side: Side::Blue,
        }
    }

    /// A piece of gear, a spell or a power by itself.
    pub fn content(content: &Content, Key { kind, id }: &Key) -> Self {
        let look = content.gear(*kind, id).and_then(|gear| gear.look.clone());
        match (kind, look) {
            (Kind::Shield, Some(look)) => Self {
                layers: vec![(ArtFolder::Shield, look)],
                side: Side::Blue,
            },
            (Kind::Weapon, Some(look)) => Self {
                layers: vec![(ArtFolder::Weapon, look)],
                side: Side::Blue,
            },
            (Kind::Weapon, None) => Self::prop("fist"),
            (Kind::Armour | Kind::Shield, _) => Self::prop("armour"),
            (Kind::Potion, _) => Self::prop("potion"),
            (Kind::Origin, _) => Self::prop("campfire"),
            (Kind::Trait, _) => Self::prop("star"),
            _ => Self::prop("spell"),
        }
    }

    /// A weapon by itself, or a fist for the bare body.
    pub fn means(setup: &Setup, means: Means) -> Option<Self> {
        Some(match means {
            Means::Body => Self::prop("fist"),
            Means::Spell(..) | Means::Power(_) => Self::prop("spell"),
            Means::Potion(_) => Self::prop("potion"),
            Means::Shove => Self::prop("shove"),
            Means::Grab => Self::prop("grab"),
            Means::Escape(_) => Self::prop("escape"),
            Means::Run => Self::prop("run"),
            Means::Gear(_) => Self::prop("star"),
            Means::Weapon(weapon) => Self {
                layers: vec![(ArtFolder::Weapon, setup[weapon].look.clone()?)],
                side: Side::Blue,
            },
        })
    }

    pub fn action(setup: &Setup, action: Action) -> Option<Self> {
        if let Some(means) = action.means() {
            return Self::means(setup, means);
        }
        Some(Self::prop(match action {
            Action::Draw(gear) if setup[gear].attack.is_some() => {
                return Self::means(setup, Means::Weapon(gear));
            }
            Action::Draw(gear) if !setup[gear].effects.is_empty() => "potion",
            Action::Drink(_) => "potion",
            Action::Draw(_) | Action::Stow(_) => "pack",
            Action::Load(_) => "load",
            Action::Move => "boot",
            Action::Shift => "shift",
            Action::Run => "run",
            Action::Crawl => "crawl",
            Action::Stand => "stand",
            Action::Charge(_) => "charge",
            Action::Sustain => "grab",
            Action::Release => "escape",
            Action::Door => "door",
            Action::ActionPoint => "star",
            Action::Ready(_) => "ready",
            Action::Delay | Action::StepIn => "delay",
            Action::EndTurn => "hourglass",
            _ => return None,
        }))
    }

    /// A fighter with their shield and first weapon.
    pub fn fighter(setup: &Setup, profile: ProfileId, side: Side) -> Self {
        let [weapon, shield] = setup.first_grip(&setup[profile].kit).0;
        Self::armed(setup, profile, side, weapon, shield)
    }

    /// A fighter with what they now hold. `wielded` goes in the weapon hand, if it is given.
    pub fn holding(fighter: &Sheet, wielded: Option<GearId>) -> Self {
        let shield = fighter
            .kit
            .shield
            .filter(|&shield| fighter.hands.holds(shield));
        let others = fighter.hands.iter().filter(|&gear| Some(gear) != shield);
        let foremost = others.min_by_key(|&gear| fighter.setup[gear].attack.is_none());
        Self::armed(
            fighter.setup,
            fighter.identity.profile,
            fighter.side(),
            wielded.or(foremost),
            shield,
        )
    }

    fn armed(
        setup: &Setup,
        profile: ProfileId,
        side: Side,
        weapon: Option<GearId>,
        shield: Option<GearId>,
    ) -> Self {
        let profile = &setup[profile];
        let held = |folder, gear: Option<GearId>| Some((folder, setup[gear?].look.clone()?));
        let layers = [
            Some((ArtFolder::Body, profile.look.clone())),
            held(ArtFolder::Shield, shield),
            held(ArtFolder::Weapon, weapon),
        ];
        Self {
            layers: layers.into_iter().flatten().collect(),
            side,
        }
    }

    pub fn drawing(&self) -> Drawing {
        let colours = match self.side {
            Side::Blue => ["#4f9cf0", "#2f68b0", "#9ccaff"],
            Side::Red => ["#f0604d", "#b0382c", "#ffa796"],
            Side::Green => ["#4fbf6a", "#2c8445", "#a2e8b0"],
            Side::Gold => ["#f2cd3c", "#b48e18", "#fff0a0"],
        };
        let recolour = |svg: &str| {
            let swaps = PLACEHOLDERS.iter().zip(colours);
            swaps.fold(svg.to_owned(), |svg, (from, to)| svg.replace(from, to))
        };
        let layers = self
            .layers
            .iter()
            .filter_map(|(folder, name)| content::art(*folder, name));
        Drawing {
            is_cropped: matches!(
                self.layers[..],
                [(ArtFolder::Weapon | ArtFolder::Shield, _)]
            ),
            ..Drawing::new(layers.map(recolour))
        }
    }
}

/// Parsed SVG, which can be rendered at any size.
pub struct Drawing {
    layers: Vec<Tree>,
    /// Gear is drawn where a hand would hold it. Alone, it should fill the picture.
    is_cropped: bool,
}

impl Drawing {
    pub fn new(layers: impl IntoIterator<Item = String>) -> Self {
        let parse = |svg: String| Tree::from_str(&svg, &Options::default()).ok();
        Self {
            layers: layers.into_iter().filter_map(parse).collect(),
            is_cropped: false,
        }
    }

    /// The pixels are premultiplied by alpha.
    pub fn render(&self, width: u32, height: u32) -> Pixmap {
        let (width, height) = (width.clamp(1, 4096), height.clamp(1, 4096));
        let mut pixmap = Pixmap::new(width, height).expect("the size is neither nothing nor huge");
        for tree in &self.layers {
            let shown = match self.is_cropped {
                true => tree.root().abs_stroke_bounding_box(),
                false => tree.size().to_non_zero_rect(0.0, 0.0).to_rect(),
            };
            let scale = (width as f32 / shown.width()).min(height as f32 / shown.height());
            let fit = Transform::from_translate(width as f32 / 2.0, height as f32 / 2.0)
                .pre_scale(scale, scale)
                .pre_translate(
                    -shown.x() - shown.width() / 2.0,
                    -shown.y() - shown.height() / 2.0,
                );
            resvg::render(tree, fit, &mut pixmap.as_mut());
        }
        pixmap
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_draws_something() {
        for folder in [
            ArtFolder::Body,
            ArtFolder::Weapon,
            ArtFolder::Shield,
            ArtFolder::Prop,
        ] {
            for name in folder.names() {
                let picture = Picture {
                    layers: vec![(folder, name.to_owned())],
                    side: Side::Red,
                };
                let pixmap = picture.drawing().render(32, 32);
                assert!(
                    pixmap.pixels().iter().any(|pixel| pixel.alpha() > 0),
                    "{name}"
                );
            }
        }
    }
}
