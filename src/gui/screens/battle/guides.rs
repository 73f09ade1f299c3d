//! Previews on the board of what a choice would mean: paths, reach, threats and areas.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind};

use super::hint::Hint;
use super::prompt::Prompt;
use crate::gui::session::Viewer;
use crate::gui::ui::{Hud, theme};
use crate::gui::view::{BoardProjection, Highlights, Playback, centre_of};
use crate::rules::arena::movement;
use crate::rules::common::reach;
use crate::rules::tactics::{opportunity, paths};
use crate::rules::{
    Action, ActionSource, Aim, Aims, Cell, FighterId, GameView, Question, Reach, Ruleset, Target,
};

/// Who could attack whom, and with what, if a fighter stood on a cell.
pub struct Outlook {
    pub reaches: Vec<(FighterId, ActionSource)>,
    pub reached_by: Vec<(FighterId, ActionSource)>,
}

impl Outlook {
    pub fn from(game: &GameView, fighter: FighterId, cell: Cell) -> Self {
        let mut imagined = game.table.clone();
        imagined.place(fighter, cell);
        let game = imagined.view(game.setup);
        let enemies = || game.standing_enemies(fighter).map(|enemy| enemy.id);
        Self {
            reaches: enemies()
                .filter_map(|enemy| Some((enemy, reach::threat(&game, fighter, enemy)?)))
                .collect(),
            reached_by: enemies()
                .filter_map(|enemy| Some((enemy, reach::threat(&game, enemy, fighter)?)))
                .collect(),
        }
    }
}

pub fn draw_guides(
    mut hud: Hud,
    projection: Res<BoardProjection>,
    playback: Res<Playback>,
    prompt: Res<Prompt>,
    hint: Res<Hint>,
    viewer: Option<Res<Viewer>>,
    highlights: Res<Highlights>,
) -> Result {
    let canvas = hud.canvas("guides")?;
    let watched = viewer
        .as_ref()
        .and_then(|it| Some((it.state.as_ref()?.stack.decision()?, it.suggestion()?)));
    let Some(decision) = prompt
        .decision()
        .or(watched.filter(|_| playback.is_idle()).map(|it| it.0))
    else {
        return Ok(());
    };
    let sketch = Sketch {
        painter: canvas.painter().with_clip_rect(projection.area.expand(4.0)),
        projection: *projection,
        game: playback.view(),
    };
    let here = sketch.cell_of(decision.fighter);
    sketch.ring(here, theme::IVORY);
    if let Some(command) = hint
        .command()
        .or(watched.map(|it| it.1))
        .or(prompt.only())
        .filter(|it| it.aim != Aim::Nothing)
    {
        let there = sketch.game.cell_of(command.aim, decision.fighter);
        sketch.arrow(here, there, theme::SKY);
        sketch.painter.circle_stroke(
            sketch.point(there),
            0.45 * projection.points_per_cell(),
            Stroke::new(3.0, theme::SKY),
        );
    }
    match decision.question {
        Question::Counter(strike) => {
            sketch.arrow(sketch.cell_of(strike.attack.attacker), here, theme::HARM)
        }
        Question::StrikeFirst(shot) => {
            sketch.arrow(here, sketch.cell_of(shot.attacker), theme::IVORY)
        }
        Question::Opportunity(target) | Question::Charge(target) => {
            sketch.arrow(here, sketch.cell_of(target), theme::IVORY)
        }
        Question::FreeStep(Some(cell)) => sketch.arrow(here, cell, theme::IVORY),
        Question::SpellAttack(attack) => sketch.aim(attack.attacker, attack.source, attack.aim),
        Question::Dispel(casting) => {
            sketch.aim(casting.cast.caster, casting.cast.source(), casting.cast.aim)
        }
        _ => {}
    }
    if let Some((cell, (action, _))) = highlights
        .considered
        .or(highlights.destination)
        .zip(prompt.aiming())
    {
        match sketch.game.ruleset() {
            Ruleset::Arena => sketch.journey(decision.fighter, cell),
            Ruleset::Tactics => sketch.walk(decision.fighter, action, cell),
        }
    }
    match (prompt.aiming(), prompt.hovered) {
        (Some((Action::Charge(target), _)), _) | (_, Some(Aim::Fighter(target))) => {
            sketch.ring(sketch.cell_of(target), theme::GOLD)
        }
        _ => {}
    }
    if let Some((action, aims)) = prompt.aiming()
        && let Some(source) = action.source()
    {
        if let Aims::Fighters(targets) = aims {
            targets
                .iter()
                .for_each(|target| sketch.ring(sketch.cell_of(target), theme::GOLD));
        }
        if let Some(aim) = prompt.hovered.or(prompt.chosen_aim()) {
            sketch.aim(decision.fighter, source, aim);
        }
    }
    Ok(())
}

struct Sketch<'a> {
    painter: Painter,
    projection: BoardProjection,
    game: GameView<'a>,
}

impl Sketch<'_> {
    fn cell_of(&self, fighter: FighterId) -> Cell {
        self.game.fighter(fighter).cell()
    }

    fn point(&self, cell: Cell) -> Pos2 {
        self.projection.to_screen(centre_of(cell))
    }

    /// The near half of a ring round the feet. The far half would cross the figure.
    fn ring(&self, cell: Cell, colour: Color32) {
        let radius = egui::vec2(0.68, 0.42) * self.projection.points_per_cell();
        let arc = (-3..=19_i8)
            .map(|step| egui::Vec2::angled(f32::from(step) * std::f32::consts::PI / 16.0) * radius);
        self.painter.line(
            arc.map(|offset| self.point(cell) + offset).collect(),
            Stroke::new(2.5, colour),
        );
    }

    /// Drawn a little to its own right, so that two arrows between the same pair lie side by side.
    fn arrow(&self, from: Cell, to: Cell, colour: Color32) {
        if from == to {
            return;
        }
        let (from, to) = (self.point(from), self.point(to));
        let (along, gap) = (
            (to - from).normalized(),
            (self.projection.points_per_cell() * 0.55).min(from.distance(to) * 0.25),
        );
        let aside = along.rot90() * 4.0;
        let (tail, tip) = (from + along * gap + aside, to - along * gap + aside);
        let neck = tip - along * 10.0;
        self.painter.line_segment(
            [tail, neck],
            Stroke::new(4.5, theme::NIGHT.gamma_multiply(0.55)),
        );
        let stroke = Stroke::new(2.0, colour);
        // A threat can be told without its colour.
        match colour == theme::HARM {
            true => self
                .painter
                .extend(Shape::dashed_line(&[tail, neck], stroke, 5.0, 4.0)),
            false => _ = self.painter.line_segment([tail, neck], stroke),
        }
        let head = vec![tip, neck + along.rot90() * 5.0, neck - along.rot90() * 5.0];
        self.painter.add(Shape::convex_polygon(
            head,
            colour,
            Stroke::new(1.0, theme::NIGHT.gamma_multiply(0.55)),
        ));
    }

    fn trail(&self, path: impl IntoIterator<Item = Cell>) {
        let points: Vec<Pos2> = path.into_iter().map(|cell| self.point(cell)).collect();
        self.painter.extend(Shape::dashed_line(
            &points,
            Stroke::new(2.5, Color32::WHITE),
            7.0,
            6.0,
        ));
    }

    /// The squares within `reach` of one.
    fn square(&self, centre: Cell, reach: u8) -> Rect {
        Rect::from_center_size(
            self.point(centre),
            egui::Vec2::splat((2.0 * f32::from(reach) + 1.0) * self.projection.points_per_cell()),
        )
    }

    /// The path, with each square on which an enemy would get to strike.
    fn walk(&self, mover: FighterId, action: Action, to: Cell) {
        let Some(route) = paths::route(&self.game, mover, action, to) else {
            return;
        };
        self.trail(route.cells());
        for (enemy, cell) in opportunity::provoked_along(&self.game, mover, action, route) {
            self.painter.rect_stroke(
                self.square(cell, 0),
                4,
                (3.0, theme::HARM),
                StrokeKind::Inside,
            );
            self.arrow(self.cell_of(enemy), cell, theme::HARM);
        }
    }

    fn journey(&self, mover: FighterId, to: Cell) {
        self.trail(movement::path(&self.game, mover, to).unwrap_or_default());
        let outlook = Outlook::from(&self.game, mover, to);
        for (enemy, _) in outlook.reached_by {
            self.arrow(self.cell_of(enemy), to, theme::HARM);
        }
        for (enemy, _) in outlook.reaches {
            self.arrow(to, self.cell_of(enemy), theme::GOOD);
        }
    }

    fn aim(&self, actor: FighterId, source: ActionSource, aim: Aim) {
        let (colour, centre) = (
            theme::source(self.game.setup, source),
            self.game.cell_of(aim, actor),
        );
        let target = reach::target_of(self.game.setup, source);
        if let Target::Area(Reach::Squares(reach)) = target {
            self.painter.rect(
                self.square(centre, reach),
                4,
                colour.gamma_multiply(0.2),
                (2.0, colour),
                StrokeKind::Inside,
            );
        }
        if let Target::Area(reach) = target
            && let Some(band) = reach.band()
        {
            let radius = self.game.arena_rules().bands.radius(band).min(50.0)
                * self.projection.points_per_cell();
            self.painter.circle(
                self.point(centre),
                radius,
                colour.gamma_multiply(0.2),
                Stroke::new(2.0, colour),
            );
        }
        if let Aim::Cell(cell) = aim {
            self.painter.circle_stroke(
                self.point(cell),
                self.projection.points_per_cell() * 0.42,
                Stroke::new(2.5, colour),
            );
        }
        self.arrow(self.cell_of(actor), centre, colour);
        for target in reach::touched(&self.game, actor, source, aim).iter() {
            self.ring(self.cell_of(target), colour);
        }
    }
}
