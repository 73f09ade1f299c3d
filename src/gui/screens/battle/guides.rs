//! Previews on the board of what a choice would mean: paths, reach, threats and areas.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Shape, Stroke};

use super::prompt::Prompt;
use crate::gui::ui::{Hud, theme};
use crate::gui::view::{Highlights, Lens, Playback, centre_of};
use crate::rules::arena::{movement, reach};
use crate::rules::{Action, Aim, Aims, Cell, FighterId, Look, Means, Question, Refusal, Target};
use crate::text::{Line, Tone, Words, tr};

/// Who could attack whom, and with what, if a fighter stood on a cell.
struct Outlook {
    reaches: Vec<(FighterId, Means)>,
    reached_by: Vec<(FighterId, Means)>,
}

impl Outlook {
    fn from(game: &Look, fighter: FighterId, cell: Cell) -> Self {
        let mut imagined = game.table.clone();
        imagined.place(fighter, cell);
        let game = imagined.look(game.setup);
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

/// What to say beside the pointer about the fighter or cell under it.
pub fn notes_on(words: Words, game: &Look, prompt: &Prompt, aim: Aim) -> Vec<Line> {
    let line = |tone, text| Line { text, tone };
    let name = |id| words.fighter(&game.fighter(id));
    let actor = prompt.decision().map(|decision| decision.fighter);
    let verdict = prompt
        .aiming()
        .map(|(action, _)| (action, prompt.check_aim(game.setup, action, aim)));
    match (aim, actor, verdict) {
        (Aim::Fighter(id), ..) => {
            let mut lines = vec![line(Tone::Turn(game.fighter(id).side()), name(id))];
            lines.extend(actor.filter(|&actor| actor != id).map(|actor| {
                let band = words.band(game.band(actor, id));
                line(
                    Tone::Plain,
                    tr!(words.text, "hover-band", band = band, fighter = name(actor)),
                )
            }));
            lines.push(match verdict {
                Some((_, Ok(()))) => line(Tone::Good, tr!(words.text, "hover-target")),
                Some((action, Err(why))) if action != Action::Move => {
                    line(Tone::Harm, words.refusal(game, why))
                }
                _ => line(Tone::Quiet, tr!(words.text, "hover-sheet")),
            });
            lines
        }
        (Aim::Cell(cell), Some(actor), Some((Action::Move, Ok(())))) => {
            notes_on_move(words, game, actor, cell)
        }
        (Aim::Cell(_), Some(actor), Some((Action::Cast(spell, tier), Ok(())))) => {
            let means = Means::Spell(spell, tier);
            let caught = reach::touched(game, actor, means, aim);
            match (reach::target_of(game.setup, means), caught.is_empty()) {
                (Target::Cell, _) => vec![],
                (_, true) => vec![line(Tone::Quiet, tr!(words.text, "hover-area-nobody"))],
                (_, false) => {
                    let fighters = words.text.list(caught.iter().map(name));
                    vec![line(
                        Tone::Plain,
                        tr!(words.text, "hover-area", fighters = fighters),
                    )]
                }
            }
        }
        (Aim::Cell(cell), _, Some((_, Err(why))))
            if why != Refusal::BadAim && game.table.board.floor().contains(cell) =>
        {
            vec![line(Tone::Quiet, words.refusal(game, why))]
        }
        (Aim::Cell(cell), ..) => {
            let note = |kind| line(Tone::Quiet, words.text.variant("hover-cover", kind));
            game.table
                .board
                .cover_at(cell)
                .map(note)
                .into_iter()
                .collect()
        }
        (Aim::Nothing, ..) => vec![],
    }
}

fn notes_on_move(words: Words, game: &Look, mover: FighterId, cell: Cell) -> Vec<Line> {
    let outlook = Outlook::from(game, mover, cell);
    let list = |pairs: &[(FighterId, Means)], tone, some, none| {
        let named = pairs.iter().map(|&(id, means)| {
            let fighter = words.fighter(&game.fighter(id));
            tr!(
                words.text,
                "hover-with",
                fighter = fighter,
                means = words.means(means)
            )
        });
        match pairs.is_empty() {
            true => Line {
                text: tr!(words.text, none),
                tone: Tone::Quiet,
            },
            false => Line {
                text: tr!(words.text, some, fighters = words.text.list(named)),
                tone,
            },
        }
    };
    let cover = outlook.reached_by.iter().filter_map(|&(id, _)| {
        let enemy = game.fighter(id);
        let cover = words
            .text
            .variant("cover", game.table.board.cover_against(enemy.cell(), cell)?);
        let text = tr!(
            words.text,
            "hover-behind",
            cover = cover,
            fighter = words.fighter(&enemy)
        );
        Some(Line {
            text,
            tone: Tone::Plain,
        })
    });
    let reach = list(
        &outlook.reaches,
        Tone::Good,
        "hover-reach",
        "hover-reach-nobody",
    );
    let threat = list(
        &outlook.reached_by,
        Tone::Harm,
        "hover-threat",
        "hover-threat-nobody",
    );
    [reach, threat].into_iter().chain(cover).collect()
}

pub fn draw_guides(
    mut hud: Hud,
    lens: Res<Lens>,
    playback: Res<Playback>,
    prompt: Res<Prompt>,
    highlights: Res<Highlights>,
) -> Result {
    let canvas = hud.canvas("guides")?;
    let Some(decision) = prompt.decision() else {
        return Ok(());
    };
    let sketch = Sketch {
        painter: canvas.painter().with_clip_rect(lens.area.expand(4.0)),
        lens: *lens,
        game: playback.look(),
    };
    let here = sketch.cell_of(decision.fighter);
    sketch.ring(here, theme::IVORY);
    match decision.question {
        Question::Counter(strike) => {
            sketch.arrow(sketch.cell_of(strike.attack.attacker), here, theme::HARM)
        }
        Question::StrikeFirst(shot) => {
            sketch.arrow(here, sketch.cell_of(shot.attacker), theme::IVORY)
        }
        Question::SpellAttack(attack) => sketch.aim(attack.attacker, attack.means, attack.aim),
        Question::Dispel(casting) => {
            sketch.aim(casting.cast.caster, casting.cast.means(), casting.cast.aim)
        }
        _ => {}
    }
    if let Some(cell) = highlights.considered.or(highlights.destination) {
        sketch.journey(decision.fighter, cell);
    }
    if let Some((action, aims)) = prompt.aiming()
        && let Some(means) = action.means()
    {
        if let Aims::Fighters(targets) = aims {
            targets
                .iter()
                .for_each(|target| sketch.ring(sketch.cell_of(target), theme::GOLD));
        }
        if let Some(aim) = prompt.hovered.or(prompt.chosen_aim()) {
            sketch.aim(decision.fighter, means, aim);
        }
    }
    Ok(())
}

struct Sketch<'a> {
    painter: Painter,
    lens: Lens,
    game: Look<'a>,
}

impl Sketch<'_> {
    fn cell_of(&self, fighter: FighterId) -> Cell {
        self.game.fighter(fighter).cell()
    }

    fn point(&self, cell: Cell) -> Pos2 {
        self.lens.to_screen(centre_of(cell))
    }

    /// The near half of a ring round the feet. The far half would cross the figure.
    fn ring(&self, cell: Cell, colour: Color32) {
        let radius = egui::vec2(0.68, 0.42) * self.lens.points_per_cell();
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
            (self.lens.points_per_cell() * 0.55).min(from.distance(to) * 0.25),
        );
        let aside = along.rot90() * 4.0;
        let (tail, tip) = (from + along * gap + aside, to - along * gap + aside);
        let neck = tip - along * 10.0;
        self.painter.line_segment(
            [tail, neck],
            Stroke::new(4.5, theme::NIGHT.gamma_multiply(0.55)),
        );
        self.painter
            .line_segment([tail, neck], Stroke::new(2.0, colour));
        let head = vec![tip, neck + along.rot90() * 5.0, neck - along.rot90() * 5.0];
        self.painter.add(Shape::convex_polygon(
            head,
            colour,
            Stroke::new(1.0, theme::NIGHT.gamma_multiply(0.55)),
        ));
    }

    fn journey(&self, mover: FighterId, to: Cell) {
        let path = movement::path(&self.game, mover, to).unwrap_or_default();
        let points: Vec<Pos2> = path.into_iter().map(|cell| self.point(cell)).collect();
        self.painter.extend(Shape::dashed_line(
            &points,
            Stroke::new(2.5, Color32::WHITE),
            7.0,
            6.0,
        ));
        let outlook = Outlook::from(&self.game, mover, to);
        for (enemy, _) in outlook.reached_by {
            self.arrow(self.cell_of(enemy), to, theme::HARM);
        }
        for (enemy, _) in outlook.reaches {
            self.arrow(to, self.cell_of(enemy), theme::GOOD);
        }
    }

    fn aim(&self, actor: FighterId, means: Means, aim: Aim) {
        let (colour, centre) = (
            theme::means(self.game.setup, means),
            self.game.cell_of(aim, actor),
        );
        if let Target::Area(band) = reach::target_of(self.game.setup, means) {
            let radius =
                self.game.rules().bands.radius(band).min(50.0) * self.lens.points_per_cell();
            self.painter.circle(
                self.point(centre),
                radius,
                colour.gamma_multiply(0.2),
                Stroke::new(2.0, colour),
            );
        }
        self.arrow(self.cell_of(actor), centre, colour);
        for target in reach::touched(&self.game, actor, means, aim).iter() {
            self.ring(self.cell_of(target), colour);
        }
    }
}
