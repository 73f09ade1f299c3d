//! Which SVG pictures stand for what, and in which colours.

mod drawing;

pub use drawing::Drawing;
use drawing::Place;
use resvg::tiny_skia::BlendMode;

use crate::content::media::{Media, MediaFormat};

use crate::content::{self, ArtFolder, Content, Definition, Key, Kind};
use crate::rules::{
    Action, ActionSource, Colour, GearId, Health, Motif, ProfileId, Setup, Sheet, Side,
};

/// What the pictures are drawn with wherever a livery's colour, shade and highlight belong.
const PLACEHOLDERS: [&str; 3] = ["#ff00ff", "#aa00aa", "#ff88ff"];

/// Pictures laid over one another, the first at the back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    layers: Vec<Layer>,
    palette: Palette,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Layer {
    folder: ArtFolder,
    name: String,
    /// If a mod has a picture for this, that is drawn instead.
    of: Option<Key>,
}

impl Layer {
    fn new(folder: ArtFolder, name: &str) -> Self {
        Self {
            folder,
            name: name.to_owned(),
            of: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Palette {
    Side(Side),
    Own(Colour),
}

impl Palette {
    fn colours(self) -> [String; 3] {
        let of_side = match self {
            Palette::Side(Side::Blue) => ["#4f9cf0", "#2f68b0", "#9ccaff"],
            Palette::Side(Side::Red) => ["#f0604d", "#b0382c", "#ffa796"],
            Palette::Side(Side::Green) => ["#4fbf6a", "#2c8445", "#a2e8b0"],
            Palette::Side(Side::Gold) => ["#f2cd3c", "#b48e18", "#fff0a0"],
            Palette::Own(colour) => {
                return [colour, blend(colour, BLACK, 0.3), blend(colour, WHITE, 0.6)].map(hex);
            }
        };
        of_side.map(str::to_owned)
    }
}

pub const BLACK: Colour = Colour(0, 0, 0);
pub const WHITE: Colour = Colour(255, 255, 255);

/// `share` of the way from one colour to the other.
pub fn blend(from: Colour, to: Colour, share: f32) -> Colour {
    let part = |from: u8, to: u8| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * share.clamp(0.0, 1.0)) as u8
    };
    Colour(part(from.0, to.0), part(from.1, to.1), part(from.2, to.2))
}

/// As SVG writes a colour.
pub fn hex(Colour(red, green, blue): Colour) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}

impl Picture {
    fn single(folder: ArtFolder, name: &str) -> Self {
        Self {
            layers: vec![Layer::new(folder, name)],
            palette: Palette::Side(Side::Blue),
        }
    }

    pub fn prop(name: &str) -> Self {
        Self::single(ArtFolder::Prop, name)
    }

    pub fn body(look: &str) -> Self {
        Self::single(ArtFolder::Body, look)
    }

    pub fn motif(motif: Motif, colour: Colour) -> Self {
        Self {
            palette: Palette::Own(colour),
            ..Self::single(ArtFolder::Motif, &format!("{motif:?}").to_lowercase())
        }
    }

    pub fn of(mut self, key: Option<Key>) -> Self {
        self.layers[0].of = key;
        self
    }

    pub fn of_side(self, side: Side) -> Self {
        Self {
            palette: Palette::Side(side),
            ..self
        }
    }

    /// What a file defines, by itself.
    pub fn content(content: &Content, key: &Key) -> Self {
        Self::built_in_for(content, key).of(Some(key.clone()))
    }

    fn built_in_for(content: &Content, Key { kind, id }: &Key) -> Self {
        let look = match content.get(*kind, id).map(|it| &it.definition) {
            Some(Definition::Spell(spell)) => return Self::motif(spell.motif, spell.colour),
            Some(Definition::Power(power)) => return Self::motif(power.motif, power.colour),
            Some(Definition::Status(status)) => return Self::motif(status.motif, status.colour),
            Some(Definition::Ground(ground)) => return Self::motif(ground.motif, ground.colour),
            Some(Definition::Fighter(fighter)) => return Self::body(&fighter.look),
            Some(Definition::TacticsFighter(fighter)) => return Self::body(&fighter.look),
            Some(Definition::Gear(gear)) => gear.look.as_deref(),
            _ => None,
        };
        match (kind, look) {
            (Kind::Shield, Some(look)) => Self::single(ArtFolder::Shield, look),
            (Kind::Weapon, Some(look)) => Self::single(ArtFolder::Weapon, look),
            (Kind::Weapon, None) => Self::prop("fist"),
            (Kind::Armour | Kind::Shield, _) => Self::prop("armour"),
            (Kind::Potion, _) => Self::prop("potion"),
            (Kind::Origin, _) => Self::prop("campfire"),
            _ => Self::prop("star"),
        }
    }

    /// A weapon by itself, or a fist for the bare body.
    pub fn source(setup: &Setup, source: ActionSource) -> Option<Self> {
        let picture = match source {
            ActionSource::Body => Self::prop("fist"),
            ActionSource::Spell(spell, _) => Self::motif(setup[spell].motif, setup[spell].colour),
            ActionSource::Power(power) => Self::motif(setup[power].motif, setup[power].colour),
            ActionSource::Status(status) => Self::motif(setup[status].motif, setup[status].colour),
            ActionSource::Ground(ground) => Self::motif(setup[ground].motif, setup[ground].colour),
            ActionSource::Potion(_) => Self::prop("potion"),
            ActionSource::Shove => Self::prop("shove"),
            ActionSource::Grab => Self::prop("grab"),
            ActionSource::Escape(_) => Self::prop("escape"),
            ActionSource::Run => Self::prop("run"),
            ActionSource::Gear(_) => Self::prop("star"),
            ActionSource::Weapon(weapon) => setup[weapon].look.as_ref().map_or_else(
                || Self::prop("fist"),
                |look| Self::single(ArtFolder::Weapon, look),
            ),
        };
        Some(picture.of(Key::of_source(setup, source)))
    }

    pub fn action(setup: &Setup, action: Action) -> Option<Self> {
        if let Some(source) = action.source() {
            return Self::source(setup, source);
        }
        Some(Self::prop(match action {
            Action::Draw(gear) if setup[gear].attack.is_some() => {
                return Self::source(setup, ActionSource::Weapon(gear));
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
        let [weapon, shield] = setup.starting_hands(&setup[profile].kit).0;
        Self::armed(setup, profile, [weapon, shield], None).of_side(side)
    }

    /// A fighter with their wounds, and what they now hold. `wielded` goes in the weapon hand, if it is given.
    pub fn holding(fighter: &Sheet, wielded: Option<GearId>) -> Self {
        let shield = fighter
            .kit
            .shield
            .filter(|&shield| fighter.hands.holds(shield));
        let others = fighter.hands.iter().filter(|&gear| Some(gear) != shield);
        let foremost = others.min_by_key(|&gear| fighter.setup[gear].attack.is_none());
        let wound = match fighter.health() {
            Health::Healthy => (fighter.life.now < fighter.life.full).then_some("scratched"),
            _ => Some("wounded"),
        };
        Self::armed(
            fighter.setup,
            fighter.identity.profile,
            [wielded.or(foremost), shield],
            wound,
        )
        .of_side(fighter.side())
    }

    fn armed(
        setup: &Setup,
        profile: ProfileId,
        [weapon, shield]: [Option<GearId>; 2],
        wound: Option<&str>,
    ) -> Self {
        let (key, profile) = (
            Kind::Fighter.key(&setup.profiles[usize::from(profile.0)].id),
            &setup[profile],
        );
        let worn = |folder, gear: Option<GearId>| {
            Some(Layer {
                of: Key::of_source(setup, ActionSource::Gear(gear?)),
                ..Layer::new(folder, setup[gear?].look.as_deref().unwrap_or_default())
            })
        };
        let layers = [
            worn(ArtFolder::Armour, profile.kit.armour),
            wound.map(|name| Layer::new(ArtFolder::Wound, name)),
            worn(ArtFolder::Shield, shield),
            worn(ArtFolder::Weapon, weapon),
        ];
        let mut picture = Self::body(&profile.look).of(Some(key));
        picture.layers.extend(layers.into_iter().flatten());
        picture
    }

    pub fn drawing(&self, media: &Media) -> Drawing {
        let (colours, mut drawing) = (self.palette.colours(), Drawing::default());
        let coloured = |svg: &str| {
            PLACEHOLDERS
                .iter()
                .zip(&colours)
                .fold(svg.to_owned(), |svg, (from, to)| svg.replace(from, to))
        };
        let own = |layer: &Layer| media.pictures.get(layer.of.as_ref()?);
        for (nth, layer) in self.layers.iter().enumerate() {
            let place = match layer.folder {
                _ if nth == 0 => Some(Place::WHOLE),
                ArtFolder::Weapon => Some(Place {
                    centre: [0.76, 0.55],
                    size: 0.46,
                }),
                ArtFolder::Shield => Some(Place {
                    centre: [0.3, 0.64],
                    size: 0.34,
                }),
                _ => None,
            };
            let built_in = coloured(content::art(layer.folder, &layer.name).unwrap_or_default());
            drawing = match own(layer).zip(place) {
                Some((file, place)) if file.format == MediaFormat::Png => {
                    drawing.with_png(&file.bytes, place)
                }
                Some((file, place)) => drawing.with_svg(
                    &coloured(&String::from_utf8_lossy(&file.bytes)),
                    BlendMode::SourceOver,
                    place,
                ),
                // So that one picture of a wound fits every body.
                None if layer.folder == ArtFolder::Wound => drawing.stained(&built_in),
                // Built-in gear is drawn to fit the built-in bodies.
                None if own(&self.layers[0]).is_some() => drawing,
                None => drawing.under(&built_in),
            };
        }
        match self.layers[..] {
            // Gear is drawn where a hand would hold it. Alone, it should fill the picture.
            [
                Layer {
                    folder: ArtFolder::Weapon | ArtFolder::Shield,
                    ..
                },
            ] => drawing.cropped(),
            _ => drawing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opaque(picture: &Picture) -> Vec<bool> {
        picture
            .drawing(&Media::default())
            .render(32, 32)
            .pixels()
            .iter()
            .map(|pixel| pixel.alpha() > 0)
            .collect()
    }

    #[test]
    fn every_picture_draws_something() {
        for folder in [
            ArtFolder::Body,
            ArtFolder::Weapon,
            ArtFolder::Shield,
            ArtFolder::Armour,
            ArtFolder::Motif,
            ArtFolder::Prop,
        ] {
            for name in folder.names() {
                assert!(
                    opaque(&Picture::single(folder, name)).contains(&true),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn a_mods_picture_takes_the_place_of_the_built_in_one() {
        let (key, mut square) = (
            Kind::Spell.key("x"),
            resvg::tiny_skia::Pixmap::new(8, 8).unwrap(),
        );
        square.fill(resvg::tiny_skia::Color::WHITE);
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="white"/></svg>"#;
        for (format, bytes) in [
            (MediaFormat::Png, square.encode_png().unwrap()),
            (MediaFormat::Svg, svg.into()),
        ] {
            let media = Media::from_iter([content::media::MediaFile {
                key: key.clone(),
                format,
                path: Default::default(),
                bytes: bytes.into(),
            }]);
            let drawn = |key| Picture::prop("star").of(key).drawing(&media).render(8, 8);
            assert_eq!(drawn(Some(key.clone())), square);
            assert_ne!(drawn(None), square);
        }
    }

    #[test]
    fn each_motif_is_named_as_its_picture_is() {
        for name in ArtFolder::Motif.names() {
            let motif: Motif = ron::from_str(&(name[..1].to_uppercase() + &name[1..])).unwrap();
            assert!(
                opaque(&Picture::motif(motif, WHITE)).contains(&true),
                "{name}"
            );
        }
    }

    #[test]
    fn a_wound_shows_on_every_body_and_nowhere_beside_it() {
        for look in ArtFolder::Body.names() {
            for wound in ArtFolder::Wound.names() {
                let (whole, mut hurt) = (Picture::body(look), Picture::body(look));
                hurt.layers.push(Layer::new(ArtFolder::Wound, wound));
                assert_eq!(opaque(&whole), opaque(&hurt), "{look}");
                assert_ne!(
                    whole.drawing(&Media::default()).render(32, 32),
                    hurt.drawing(&Media::default()).render(32, 32),
                    "{look}"
                );
            }
        }
    }
}
