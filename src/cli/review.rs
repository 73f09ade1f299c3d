//! `aleator review`.

use indicatif::ProgressBar;
use serde_json::json;

use super::{Failure, args};
use crate::analysis::review::{FaceCounts, Mistake, Review, SwingBreakdown, TurningPoint};
use crate::record::{Loadable, Record};
use crate::storage::Diagnostic;
use crate::storage::Disk;
use crate::text::{Words, points, signed, tr};

const PLOT_WIDTH: usize = 64;

pub(super) fn run(common: &args::Common, args: &args::Review) -> Result<(), Failure> {
    let reviewed = Record::read(&Disk, &args.file).and_then(|record| {
        let progress = ProgressBar::new(record.playable_steps() as u64);
        let review = Review::of(&record, || {
            progress.inc(1);
            true
        });
        progress.finish_and_clear();
        let outdated = || {
            Diagnostic::of_file(
                &args.file,
                "it was made under older rules, and can only be watched",
            )
        };
        Ok((review.ok_or_else(outdated)?, record))
    });
    let (review, record) = match reviewed {
        Ok(reviewed) => reviewed,
        Err(error) => {
            if args.json {
                super::print(&json!({"ok": false, "error": error.message}).to_string())?;
            }
            return Err(vec![error].into());
        }
    };
    let words = Words {
        text: &super::text_in(super::language(common)),
        setup: &record.setup,
    };
    let report = if args.json { as_json } else { as_text };
    super::print(&report(&review, &record, words))
}

fn as_json(review: &Review, record: &Record, words: Words) -> String {
    let side = |it: &SwingBreakdown| {
        json!({
            "side": it.side,
            "seat": record.options.seat(it.side),
            "start": it.start,
            "end": it.end,
            "luck": it.luck,
            "own_choices": it.own_choices,
            "others_choices": it.others_choices,
            "unexplained": it.unexplained(),
            "cause": it.cause(),
            "chances": review.chances.iter().map(|all| all[it.side.index()]).collect::<Vec<_>>(),
        })
    };
    let mistake = |it: &Mistake| {
        json!({
            "step": it.step,
            "side": it.side,
            "fighter": it.fighter,
            "cost": it.cost(),
            "given": it.given,
            "better": it.better,
            "text": words.mistake_lines(it),
        })
    };
    let turning_point = |it: &TurningPoint| {
        let (side, shift) = it.shift();
        json!({
            "step": it.step(),
            "kind": if matches!(it, TurningPoint::Dice(_)) { "dice" } else { "choice" },
            "side": side,
            "shift": shift,
            "text": words.turning_point_lines(record, it),
        })
    };
    let faces = |it: &FaceCounts| json!({"side": it.side, "counts": it.counts, "mean": it.mean(), "fair_mean": it.fair_mean()});
    json!({
        "ok": true,
        "decisions": review.chances.len().saturating_sub(2),
        "sides": review.breakdowns.iter().map(side).collect::<Vec<_>>(),
        "turning_points": review.turning_points.iter().map(turning_point).collect::<Vec<_>>(),
        "costliest": review.costliest(None).map(mistake).collect::<Vec<_>>(),
        "faces": review.faces.iter().map(faces).collect::<Vec<_>>(),
    })
    .to_string()
}

fn as_text(review: &Review, record: &Record, words: Words) -> String {
    let text = words.text;
    let end = review.end.view(words.setup);
    let goal = |side| {
        tr!(
            text,
            "goal-of",
            side = words.side(side),
            goal = words.goal(&end, side)
        )
    };
    let mut lines = Vec::from_iter(
        words
            .setup
            .sides()
            .filter(|_| words.setup.has_goals())
            .map(goal),
    );
    lines.push(tr!(text, "review-chances"));
    for breakdown in &review.breakdowns {
        let chances: Vec<f32> = review
            .chances
            .iter()
            .map(|all| all[breakdown.side.index()])
            .collect();
        lines.push(format!(
            "  {:<6}{}",
            words.side(breakdown.side),
            sparkline(&chances)
        ));
    }
    for breakdown in &review.breakdowns {
        let parts = [
            ("review-luck", breakdown.luck),
            ("review-own", breakdown.own_choices),
            ("review-others", breakdown.others_choices),
            ("review-unexplained", breakdown.unexplained()),
        ];
        lines.extend([
            String::new(),
            words.review_verdict(&record.options, breakdown),
        ]);
        lines.extend(
            parts.map(|(id, share)| format!("  {:>5}  {}", signed(points(share)), tr!(text, id))),
        );
    }
    if !review.turning_points.is_empty() {
        lines.extend([String::new(), tr!(text, "review-turning-points")]);
    }
    for point in &review.turning_points {
        let told = words
            .turning_point_lines(record, point)
            .into_iter()
            .enumerate();
        lines.extend(
            told.map(|(nth, line)| format!("{}{line}", if nth == 0 { "  " } else { "    " })),
        );
    }

    lines.extend([String::new(), tr!(text, "review-costliest")]);
    for [when, given, better] in review
        .costliest(None)
        .map(|mistake| words.mistake_lines(mistake))
    {
        lines.extend([
            format!("  {when}"),
            format!("    {given}"),
            format!("    {better}"),
        ]);
    }
    lines.extend(
        review
            .mistakes
            .is_empty()
            .then(|| format!("  {}", tr!(text, "review-no-slips"))),
    );
    lines.extend([String::new(), tr!(text, "review-faces")]);
    for faces in &review.faces {
        let [whose, mean] = words.face_counts(&record.options, faces);
        let counts = text.list(faces.counts.iter().map(u32::to_string));
        let counts = tr!(
            text,
            "review-counts",
            counts = counts,
            fair = format!("{:.1}", faces.fair_count())
        );
        lines.extend([format!("  {whose}: {mean}"), format!("    {counts}")]);
    }
    lines.extend([String::new(), tr!(text, "review-estimates")]);
    lines.extend(record.is_outdated().then(|| tr!(text, "review-outdated")));
    lines
        .iter()
        .map(|line| super::printable(line))
        .collect::<Vec<_>>()
        .join("\n")
}

fn sparkline(chances: &[f32]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let width = chances.len().min(PLOT_WIDTH);
    let chance = |column: usize| chances[column * (chances.len() - 1) / (width - 1).max(1)];
    (0..width)
        .map(|column| BARS[((chance(column) * 8.0) as usize).min(7)])
        .collect()
}
