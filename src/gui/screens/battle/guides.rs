//! Lines on the board that show what a choice would mean: paths, aims, areas and threats.

use bevy::math::Vec2 as World;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::menu::Outlook;
use super::prompt::Asking;
use crate::gui::session::Submit;
use crate::gui::theme::{self, COLOURS, Font, LINES, SIZES, SPACE};
use crate::gui::view::{BoardProjection, centre_of};
use crate::gui::widgets::paint_label;
use crate::odds::Hazard;
use crate::rules::common::{goals, reach};
use crate::rules::{
    ActionSource, Aim, Band, Cell, Command, FighterId, GameView, Goal, Question, Reach, Target,
};
use crate::text::{Text, Words, tr};

pub struct Guides<'a> {
    pub painter: &'a Painter,
    pub projection: &'a BoardProjection,
    pub game: GameView<'a>,
    pub text: &'a Text,
}

impl Guides<'_> {
    pub fn question(&self, asking: &Asking, order: Option<Submit>) {
        let Some(asker) = asking.asker(self.text) else {
            return;
        };
        let here = self.cell_of(asker.fighter);
        self.ring(here, COLOURS.text);
        asking
            .menu
            .targets
            .iter()
            .for_each(|target| self.ring(self.cell_of(target), COLOURS.accent));
        match asker.question {
            Question::Counter(strike) => {
                self.arrow(self.cell_of(strike.attack.attacker), here, COLOURS.harm)
            }
            Question::StrikeFirst(shot) => {
                self.arrow(here, self.cell_of(shot.attacker), COLOURS.text)
            }
            Question::Opportunity(target) | Question::Charge(target) => {
                self.arrow(here, self.cell_of(target), COLOURS.text)
            }
            Question::FreeStep(Some(cell)) => self.arrow(here, cell, COLOURS.text),
            Question::SpellAttack(attack) => {
                self.aim(attack.attacker, here, attack.source, attack.aim)
            }
            Question::Dispel(it) => self.aim(
                it.cast.caster,
                self.cell_of(it.cast.caster),
                it.cast.source(),
                it.cast.aim,
            ),
            _ => {}
        }
        if let Some(outlook) = asking.outlook() {
            self.outlook(outlook);
        }
        let Some(Submit { command, then }) = order else {
            return;
        };
        self.hazards(asking.hazards());
        for (enemy, cell) in asker.provoked(command) {
            self.painter.rect_stroke(
                self.square(cell, 0),
                SIZES.corner,
                (LINES.heavy, COLOURS.harm),
                StrokeKind::Inside,
            );
            self.arrow(self.cell_of(enemy), cell, COLOURS.harm);
        }
        let (attack, from) = (
            then.unwrap_or(command),
            asking.outlook().map_or(here, |it| it.cell),
        );
        if let Some(source) = attack
            .action
            .source()
            .filter(|_| matches!(asker.question, Question::Act | Question::React))
        {
            self.aim(asker.fighter, from, source, attack.aim);
        }
    }

    /// The name of each zone, with who would hold it now, and the round over each fighter who is about to arrive.
    pub fn goals(&self) {
        let (game, words) = (
            &self.game,
            Words {
                text: self.text,
                setup: self.game.setup,
            },
        );
        for zone in game.setup.goal_zones() {
            let area = game.setup[zone]
                .cells
                .iter()
                .map(|it| self.square(it, 0))
                .fold(Rect::NOTHING, Rect::union);
            let is_held = game
                .setup
                .goal_parts()
                .any(|(_, part)| matches!(*part, Goal::Hold { zone: it, .. } if it == zone));
            let (label, colour) = match goals::holder(game, zone).filter(|_| is_held) {
                Some(team) => (
                    tr!(
                        self.text,
                        "zone-held",
                        zone = words.zone(zone),
                        side = words.allies(team)
                    ),
                    theme::side(team),
                ),
                None => (words.zone(zone), COLOURS.accent),
            };
            let room = self
                .projection
                .area
                .shrink2(vec2(SIZES.thumbnail, SIZES.pip));
            // `Rect::clamp` would panic in the first frame, when the board has no room yet.
            let place = (area.center_top() - Vec2::Y * SIZES.pip)
                .max(room.min)
                .min(room.max);
            paint_label(
                self.painter,
                place,
                &label.to_uppercase(),
                Font::SmallBold,
                colour,
            );
        }
        for fighter in game.fighters().filter(|it| game.is_announced(it.id)) {
            let label = tr!(self.text, "round", round = game.table.order.round + 1);
            paint_label(
                self.painter,
                self.square(fighter.cell(), 0).center_bottom(),
                &label,
                Font::SmallBold,
                theme::side(fighter.side()),
            );
        }
    }

    fn hazards(&self, hazards: &[Hazard]) {
        let words = Words {
            text: self.text,
            setup: self.game.setup,
        };
        for (nth, hazard) in (1_u8..).zip(hazards) {
            let place =
                self.projection.area.center_bottom() - Vec2::Y * SIZES.control * f32::from(nth);
            paint_label(
                self.painter,
                place,
                &format!("⚠ {}", words.hazard(&self.game, hazard)),
                Font::Bold,
                COLOURS.harm,
            );
        }
    }

    /// A command that a hint, a review or a lesson points out.
    pub fn suggestion(&self, fighter: FighterId, command: Command) {
        if command.aim != Aim::Nothing {
            let there = self.game.cell_of(command.aim, fighter);
            self.arrow(self.cell_of(fighter), there, COLOURS.info);
            self.painter.circle_stroke(
                self.point(there),
                0.45 * self.projection.points_per_cell,
                (LINES.heavy, COLOURS.info),
            );
        }
    }

    /// Each name goes on the outer edge of its band, on the floor and clear of the fighters.
    pub fn band_names(&self, centre: World, taken: &[Rect]) {
        let (bands, projection) = (self.game.arena_rules().bands, self.projection);
        for band in Band::ALL {
            let radius = bands.radius(band).min(bands.ranged + 1.4);
            // From straight down, fanning out to either side.
            let turns = (0..48_i8)
                .map(|step| f32::from((step + 1) / 2 * if step % 2 == 0 { 1 } else { -1 }));
            let points = turns.map(|turn| {
                centre
                    + World::NEG_Y.rotate(World::from_angle(turn * std::f32::consts::TAU / 48.0))
                        * radius
            });
            let on_floor = points.filter(|&point| projection.outline.distance(point) < -0.5);
            let mut places = on_floor.map(|point| {
                Rect::from_center_size(
                    projection.to_screen(point),
                    vec2(SIZES.portrait, SIZES.icon),
                )
            });
            if let Some(place) = places.find(|&place| {
                projection.area.contains_rect(place) && taken.iter().all(|it| !it.intersects(place))
            }) {
                paint_label(
                    self.painter,
                    place.center(),
                    &self.text.variant("band", band).to_uppercase(),
                    Font::SmallBold,
                    theme::band(band),
                );
            }
        }
    }

    fn outlook(&self, outlook: &Outlook) {
        let points: Vec<Pos2> = outlook.path.iter().map(|&cell| self.point(cell)).collect();
        self.painter.extend(Shape::dashed_line(
            &points,
            (LINES.bold, Color32::WHITE),
            SPACE.medium,
            SPACE.small,
        ));
        for &(enemy, _) in &outlook.reaches {
            self.arrow(outlook.cell, self.cell_of(enemy), COLOURS.good);
        }
        for threat in &outlook.threats {
            let from = self.cell_of(threat.enemy);
            self.arrow(from, outlook.cell, COLOURS.harm);
            let overhead = self.point(from) - Vec2::Y * 1.55 * self.projection.points_per_cell;
            paint_label(
                self.painter,
                overhead,
                &format!("⚠{}", self.text.whole_percent(threat.chance)),
                Font::Bold,
                COLOURS.harm,
            );
        }
    }

    fn aim(&self, actor: FighterId, from: Cell, source: ActionSource, aim: Aim) {
        let (colour, centre) = (
            theme::source(self.game.setup, source),
            self.game.cell_of(aim, actor),
        );
        let (fill, rim) = (colour.gamma_multiply(0.2), Stroke::new(LINES.bold, colour));
        match reach::target_of(self.game.setup, source) {
            Target::Area(Reach::Squares(reach)) => {
                _ = self.painter.rect(
                    self.square(centre, reach),
                    SIZES.corner,
                    fill,
                    rim,
                    StrokeKind::Inside,
                )
            }
            Target::Area(reach) if let Some(band) = reach.band() => {
                let radius = self.game.arena_rules().bands.radius(band).min(50.0)
                    * self.projection.points_per_cell;
                self.painter.circle(self.point(centre), radius, fill, rim);
            }
            Target::Cell => {
                _ = self.painter.circle(
                    self.point(centre),
                    self.projection.points_per_cell * 0.42,
                    fill,
                    rim,
                )
            }
            _ => {
                for cell in reach::shape(&self.game, actor, source, aim)
                    .unwrap_or_default()
                    .iter()
                {
                    self.painter.rect(
                        self.square(cell, 0),
                        0.0,
                        fill,
                        (LINES.thin, colour),
                        StrokeKind::Inside,
                    );
                }
            }
        }
        self.arrow(from, centre, colour);
        reach::touched(&self.game, actor, source, aim)
            .iter()
            .for_each(|target| self.ring(self.cell_of(target), colour));
    }

    fn cell_of(&self, fighter: FighterId) -> Cell {
        self.game.fighter(fighter).cell()
    }

    fn point(&self, cell: Cell) -> Pos2 {
        self.projection.to_screen(centre_of(cell))
    }

    /// The squares within `reach` of one.
    fn square(&self, centre: Cell, reach: u8) -> Rect {
        Rect::from_center_size(
            self.point(centre),
            Vec2::splat((2.0 * f32::from(reach) + 1.0) * self.projection.points_per_cell),
        )
    }

    /// The near half of a ring round the feet. The far half would cross the figure.
    fn ring(&self, cell: Cell, colour: Color32) {
        let radius = vec2(0.68, 0.42) * self.projection.points_per_cell;
        let arc = (-4..=20_i8).map(|step| {
            self.point(cell) + Vec2::angled(f32::from(step) * std::f32::consts::PI / 16.0) * radius
        });
        self.painter.line(arc.collect(), (LINES.bold, colour));
    }

    /// Drawn a little to its own right, so that two arrows between the same pair lie side by side.
    fn arrow(&self, from: Cell, to: Cell, colour: Color32) {
        if from == to {
            return;
        }
        let (from, to) = (self.point(from), self.point(to));
        let (along, gap) = (
            (to - from).normalized(),
            (self.projection.points_per_cell * 0.55).min(from.distance(to) / 4.0),
        );
        let aside = along.rot90() * SPACE.small;
        let (tail, tip) = (from + along * gap + aside, to - along * gap + aside);
        let (neck, shadow) = (
            tip - along * SIZES.pip,
            COLOURS.background.gamma_multiply(0.55),
        );
        self.painter
            .line_segment([tail, neck], (LINES.heavy, shadow));
        // A threat can be told without its colour.
        match colour == COLOURS.harm {
            true => self.painter.extend(Shape::dashed_line(
                &[tail, neck],
                (LINES.bold, colour),
                SPACE.medium,
                SPACE.small,
            )),
            false => {
                _ = self
                    .painter
                    .line_segment([tail, neck], (LINES.bold, colour))
            }
        }
        self.painter.add(Shape::convex_polygon(
            vec![tip, neck + aside * 1.4, neck - aside * 1.4],
            colour,
            (LINES.thin, shadow),
        ));
    }
}
