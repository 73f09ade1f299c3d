//! What flashes up over the board: words over fighters, banners, and the initiative dice.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use crate::gui::ui::{Canvas, Die, DieColours, Hud, Pen, Piece, theme};
use crate::gui::view::{Beat, Cue, Lens, Playback, feet};
use crate::gui::{FrameStep, screens::Screen};
use crate::rules::{Event, Face, FighterId, LifeCause, Pool, PoolCause, Verdict};
use crate::text::{Text, Words, signed, tr};

const CALLOUT_SECONDS: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (call_out, expire_callouts).in_set(FrameStep::Show));
}

/// A word that rises from a fighter and fades.
#[derive(Component)]
pub struct Callout {
    over: FighterId,
    text: String,
    colour: Color32,
    born: f32,
}

fn call_out(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    text: Res<Text>,
) {
    let words = Words {
        text: &text,
        setup: &playback.setup,
    };
    for cue in cues.read().filter(|cue| cue.lands && !cue.skipped) {
        let say = |over, id, colour| (over, tr!(text, id), colour);
        let (over, text, colour) = match cue.event {
            Event::AttackCompared {
                strike,
                verdict: Verdict::Miss,
                ..
            } => match strike.dice_total {
                0 => say(strike.defender, "float-countered", theme::GOOD),
                _ => say(strike.defender, "float-miss", theme::IVORY),
            },
            Event::SoakRolled {
                fighter,
                success: true,
                ..
            } => say(fighter, "float-soaked", theme::GOOD),
            Event::MoveTried {
                fighter,
                success: false,
                ..
            } => say(fighter, "float-stumbles", theme::IVORY),
            Event::CastRolled {
                cast, total, need, ..
            } if total < need => say(cast.caster, "float-fails", theme::IVORY),
            Event::DispelRolled {
                fighter,
                success: true,
                ..
            } => say(fighter, "float-dispels", theme::MANA),
            Event::Provoked { defender, .. } => say(defender, "float-strikes-first", theme::GOLD),
            Event::LifeChanged {
                fighter,
                change,
                cause,
            } if cause != LifeCause::Withdrawal => {
                let colour = if change < 0 { theme::HARM } else { theme::GOOD };
                (
                    fighter,
                    tr!(text, "float-life", change = signed(change)),
                    colour,
                )
            }
            Event::PoolChanged {
                pool: pool @ (Pool::Stamina(fighter) | Pool::Action(fighter)),
                change,
                cause: PoolCause::Effect(_),
            } => {
                let pool = text.variant("pool", Piece::of(pool));
                let colour = if change < 0 { theme::HARM } else { theme::GOOD };
                (
                    fighter,
                    tr!(text, "float-dice", change = signed(change), pool = pool),
                    colour,
                )
            }
            Event::EffectStarted {
                fighter, effect, ..
            } => {
                let colour = theme::legible(theme::means(words.setup, effect.origin));
                (fighter, words.status_in_brief(effect.status), colour)
            }
            _ => continue,
        };
        let born = cue.at;
        commands.spawn((
            Callout {
                over,
                text,
                colour,
                born,
            },
            DespawnOnExit(Screen::Battle),
        ));
    }
}

fn expire_callouts(
    mut commands: Commands,
    callouts: Query<(Entity, &Callout)>,
    playback: Res<Playback>,
) {
    for (entity, callout) in &callouts {
        if playback.clock - callout.born > CALLOUT_SECONDS {
            commands.entity(entity).despawn();
        }
    }
}

pub fn draw_callouts(
    mut hud: Hud,
    callouts: Query<&Callout>,
    lens: Res<Lens>,
    playback: Res<Playback>,
) -> Result {
    let mut canvas = hud.canvas("callouts")?;
    canvas.ui.set_clip_rect(lens.area.expand(4.0));
    for callout in &callouts {
        let age = ((playback.clock - callout.born) / CALLOUT_SECONDS).clamp(0.0, 1.0);
        let place =
            lens.to_screen(feet(&playback, callout.over) + Vec2::Y * 1.4) - vec2(0.0, 46.0 * age);
        canvas.outlined(
            place,
            &callout.text,
            Pen::bold(18.0, callout.colour),
            1.0 - age.powi(4),
        );
    }
    if let Some(beat) = &playback.beat {
        paint_initiative(&canvas, &lens, &playback, beat);
        paint_banner(&canvas, lens.area, &playback, beat);
    }
    Ok(())
}

/// Everyone's dice tumble over their own heads.
fn paint_initiative(canvas: &Canvas, lens: &Lens, playback: &Playback, beat: &Beat) {
    let size = (lens.points_per_cell() * 0.62).clamp(15.0, 34.0);
    for event in &beat.events {
        let (fighter, roll, bonus) = match event {
            Event::InitiativeRolled {
                fighter,
                roll,
                bonus,
            } => (*fighter, roll, Some(bonus.total())),
            Event::RolledOff { fighter, roll } => (*fighter, roll, None),
            _ => continue,
        };
        let hand = lens.to_screen(feet(playback, fighter) + Vec2::Y * 0.6);
        let overhead = lens.to_screen(feet(playback, fighter) + Vec2::Y * 1.85);
        for (nth, &face) in roll.faces.iter().enumerate() {
            let across = (nth as f32 - (roll.faces.len() - 1) as f32 / 2.0) * size * 1.25;
            let die = Die::at_rest(
                face,
                overhead + vec2(across, 0.0),
                size,
                DieColours::FREE,
                nth + fighter.index() * 2,
            );
            die.thrown_from(hand, beat.approach())
                .paint(canvas.painter());
        }
        if let Some(bonus) = bonus.filter(|_| beat.landed) {
            let total = tr!(
                canvas.text,
                "sum",
                terms = signed(bonus),
                total = roll.total() + bonus
            );
            canvas.pill(
                overhead - vec2(0.0, size * 0.6 + 11.0),
                &total,
                Pen::bold(12.0, theme::GOLD),
            );
        }
    }
}

fn paint_banner(canvas: &Canvas, area: Rect, playback: &Playback, beat: &Beat) {
    let (text, game) = (canvas.text, playback.look());
    let words = Words {
        text,
        setup: game.setup,
    };
    let sixes = Some((Face::SIX, DieColours::SIX));
    let (title, note, colour, dice) = match *beat.event() {
        _ if !beat.landed => return,
        Event::RoundStarted(round) => (
            tr!(text, "round", round = round),
            String::new(),
            theme::IVORY,
            None,
        ),
        Event::Locked(fighter, kind) => {
            let (fighter, kind) = (
                words.fighter(&game.fighter(fighter)),
                text.variant("roll", kind),
            );
            let note = tr!(
                text,
                "banner-snake-eyes-note",
                fighter = fighter,
                kind = kind
            );
            (
                tr!(text, "banner-snake-eyes"),
                note,
                theme::HARM,
                Some((Face::ONE, DieColours::SNAKE_EYE)),
            )
        }
        Event::CastRolled { surge: true, .. } => (
            tr!(text, "banner-surge"),
            tr!(text, "banner-surge-note"),
            theme::MANA,
            sixes,
        ),
        Event::DispelRolled { overload: true, .. } => (
            tr!(text, "banner-overload"),
            tr!(text, "banner-overload-note"),
            theme::MANA,
            sixes,
        ),
        _ => return,
    };
    let progress = beat.aftermath();
    let opacity = (progress * 10.0).min((1.0 - progress) * 6.0).min(1.0);
    let strip = Rect::from_center_size(
        area.center_top() + vec2(0.0, 120.0),
        vec2(520.0, if dice.is_some() { 104.0 } else { 72.0 }),
    );
    canvas.panel(
        strip,
        theme::NIGHT.gamma_multiply(0.92 * opacity),
        (2.0, colour.gamma_multiply(opacity)),
    );
    let headline = strip.center_top() + vec2(0.0, 36.0);
    canvas.outlined(headline, &title, Pen::bold(38.0, colour), opacity);
    let pen = Pen::plain(15.0, theme::IVORY.gamma_multiply(opacity));
    canvas.fitted_line(strip.shrink(14.0), Align2::CENTER_BOTTOM, &note, pen);
    if let Some((face, colours)) = dice {
        canvas.painter().rect_filled(
            area.expand(4.0),
            0,
            colour.gamma_multiply(0.22 * (1.0 - progress * 3.0).max(0.0)),
        );
        for (quirk, side) in [-1.0, 1.0].into_iter().enumerate() {
            let die = Die::at_rest(
                face,
                headline + vec2(side * 190.0, 0.0),
                42.0,
                colours,
                quirk,
            );
            Die { opacity, ..die }.paint(canvas.painter());
        }
    }
}
