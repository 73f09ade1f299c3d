//! What the page and its workers call.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::view::BackdropJob;
use super::{Launch, Plan, platform};
use crate::ai::Style;
use crate::analysis::jobs::{ChooseJob, HintJob, Job, ReviewJob, TrialJob};
use crate::analysis::sim::Series;
use crate::content::{Content, Library};
use crate::text::{Language, Text};

#[wasm_bindgen]
pub async fn play(files: Vec<platform::File>, is_inspected: bool) -> Result<(), JsError> {
    let home = platform::home(files)?;
    let language = home.language();
    if language == Language::Korean {
        // The page keeps the font, so the first screen can be read.
        platform::find_fonts().await;
    }
    let launch = Launch {
        library: Library::open(home, Vec::new()),
        text: Text::new(language),
        plan: Plan::default(),
        straight_to_battle: false,
        record: None,
        ui_map: is_inspected.then(Default::default),
    };
    let mut app = bevy::app::App::new();
    platform::pause().await;
    // No pause can come after this, or the renderer would start before there is a window.
    app.add_plugins(super::engine());
    super::add_game(&mut app, launch);
    app.run();
    Ok(())
}

/// Runs a job in a worker, and calls `report` with the bytes of each report.
#[wasm_bindgen]
pub fn work(name: &str, json: &str, report: &Function) -> Result<(), JsError> {
    match name {
        BackdropJob::NAME => run::<BackdropJob>(json, report),
        ChooseJob::NAME => run::<ChooseJob>(json, report),
        HintJob::NAME => run::<HintJob>(json, report),
        ReviewJob::NAME => run::<ReviewJob>(json, report),
        TrialJob::NAME => run::<TrialJob>(json, report),
        _ => Err(JsError::new("there is no such job")),
    }
}

fn run<J: Job>(json: &str, send: &Function) -> Result<(), JsError> {
    serde_json::from_str::<J>(json)?.run(|report| {
        let bytes = Uint8Array::from(&*J::encode(report).expect("a report is plain data"));
        send.call1(&JsValue::NULL, &bytes).is_ok()
    });
    Ok(())
}

/// Plays as `aleator sim` does from seed 0, and returns its checksum. The tests and the benchmark compare the two.
#[wasm_bindgen]
pub fn simulate(scenario: &str, rules: &str, seat: &str, games: u32) -> Result<u64, JsError> {
    let style: Style = serde_json::from_value(seat.into())?;
    let setup = Content::builtin().0.setup_under(scenario, rules);
    let setup = setup.map_err(|errors| JsError::new(&errors[0].message))?;
    let series = Series {
        setup: &setup,
        seats: &vec![style; setup.sides().count()],
        games: games.into(),
        seed: 0,
        swap: false,
    };
    Ok(series.play(|| {}).checksum)
}
