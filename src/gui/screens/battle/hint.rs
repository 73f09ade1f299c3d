//! What the AI would do in a human's place, and how it rates their chances.

use bevy::prelude::Resource;

use bevy_egui::egui::{Align2, Area, Id, Pos2, Ui};

use crate::ai::Advice;
use crate::analysis::jobs::HintJob;
use crate::analysis::reason::Reason;
use crate::gui::input::UiCommand;
use crate::gui::platform::Background;
use crate::gui::session::Session;
use crate::gui::theme::{self, COLOURS, Font, SIZES};
use crate::gui::widgets::UiExt;
use crate::rules::Command;
use crate::storage::Shortcut;
use crate::text::{Text, Words, tr};

#[derive(Resource, Default)]
pub struct Hint {
    /// How many changes the match had seen when it was asked for.
    changes: u32,
    search: Option<Background<HintJob>>,
    advice: Option<(Advice, Reason)>,
}

impl Hint {
    pub fn command(&self) -> Option<Command> {
        self.advice.map(|(advice, _)| advice.command)
    }

    pub fn ask(&mut self, session: &Session) {
        if self.search.is_none() {
            self.search = Some(Background::start(HintJob(session.situation())));
        }
    }

    pub fn update(&mut self, session: &Session) {
        if self.changes != session.changes {
            *self = Self {
                changes: session.changes,
                ..Self::default()
            };
        }
        if let Some(advice) = self.search.as_mut().and_then(Background::poll) {
            (self.advice, self.search) = (advice, None);
        }
    }

    /// Returns whether the advice is to be taken.
    pub fn show(&self, ui: &Ui, text: &Text, session: &Session, corner: Pos2) -> bool {
        let contents = |ui: &mut Ui| {
            ui.set_width(SIZES.column);
            let Some((
                Advice {
                    command, chance, ..
                },
                reason,
            )) = self.advice
            else {
                ui.label(tr!(text, "hint-thinking"));
                return false;
            };
            let game = session.view();
            let words = Words {
                text,
                setup: game.setup,
            };
            let (advice, why) = (
                words.command(&game, command),
                words.hint_reason(&game, reason),
            );
            ui.announce("hint", &format!("{advice}. {why}"));
            ui.text(Font::Bold, COLOURS.info, advice);
            ui.label(why);
            ui.note(tr!(
                text,
                "hint-chance",
                percent = (chance * 100.0).round().clamp(1.0, 99.0)
            ));
            if let Some(decision) = game.decision().filter(|_| game.setup.has_goals()) {
                ui.note(words.goal(&game, game.fighter(decision.fighter).side()));
            }
            ui.button(tr!(text, "hint-take", key = Shortcut::Hint.key_label(ui)))
                .clicked()
        };
        let area = Area::new(Id::new("hint"))
            .pivot(Align2::RIGHT_TOP)
            .fixed_pos(corner);
        (self.search.is_some() || self.advice.is_some())
            && area
                .show(ui.ctx(), |ui| {
                    theme::floating(COLOURS.info).show(ui, contents).inner
                })
                .inner
    }
}
