//! The fragment of a link that carries a small mod or a battle's set-up. `docs/browser.md` describes the format.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};

use crate::ai::Seat;
use crate::content::{Bundle, Key, Library, OfferedMod};
use crate::record::stored::{Format, damaged_content};
use crate::record::{MatchOptions, Player, Record, Score, fresh_seed};
use crate::rules::RULES_VERSION;
use crate::storage::Diagnostic;

const MAX_CHARACTERS: usize = 100_000;
const MAX_UNPACKED_BYTES: u64 = 1 << 20;
const FORMAT: Format = Format {
    newest: 1,
    noun: "link to a battle",
};

pub enum Shared {
    Mod(OfferedMod),
    /// A match that has not begun, and whether the link gave its seed.
    Battle(Record, bool),
}

#[derive(Serialize, Deserialize)]
struct Battle {
    format: u32,
    rules_version: u32,
    content: Bundle,
    seats: Vec<Seat>,
    players: Vec<Player>,
    is_series: bool,
    seed: Option<u64>,
    real_dice: bool,
}

fn refused(why: impl Into<String>) -> Diagnostic {
    Diagnostic::of_file("link".as_ref(), why)
}

fn too_large() -> Diagnostic {
    refused(format!(
        "a link holds at most {MAX_CHARACTERS} characters, and a battle in it at most 1 MB"
    ))
}

fn fragment(kind: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    Some(format!("{kind}={}", URL_SAFE_NO_PAD.encode(bytes)))
        .filter(|it| it.len() <= MAX_CHARACTERS)
        .ok_or_else(too_large)
}

/// Carries a spell, a power or a piece of gear, with every file of a mod that it needs.
pub fn to_item(library: &Library, key: &Key) -> Result<String, Diagnostic> {
    fragment("mod", &library.export_item(key)?)
}

/// Without `keeps_seed`, whoever opens it rolls dice of their own.
pub fn to_battle(record: &Record, keeps_seed: bool) -> Result<String, Diagnostic> {
    let MatchOptions {
        seats,
        players,
        score,
        seed,
        real_dice,
        ..
    } = record.options.clone();
    let battle = Battle {
        format: FORMAT.newest,
        rules_version: RULES_VERSION,
        content: record.content().clone(),
        seats,
        players,
        is_series: score.is_some(),
        seed: keeps_seed.then_some(seed),
        real_dice,
    };
    let json = serde_json::to_vec(&battle).map_err(|error| refused(error.to_string()))?;
    if json.len() as u64 > MAX_UNPACKED_BYTES {
        return Err(too_large());
    }
    fragment("battle", &deflate(&json))
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::best());
    let packed = encoder.write_all(bytes).and_then(|()| encoder.finish());
    packed.expect("writing to memory does not fail")
}

/// Checks what a fragment carries, and changes nothing. `None` if it is not one of the game's.
pub fn open(library: &Library, fragment: &str) -> Option<Result<Shared, Diagnostic>> {
    let (kind, payload) = fragment.split_once('=')?;
    let decode = || {
        if fragment.len() > MAX_CHARACTERS {
            return Err(too_large());
        }
        // A link that is copied out of a sentence often brings its full stop or bracket along.
        let payload = payload.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '\'']);
        URL_SAFE_NO_PAD.decode(payload).map_err(|_| cut_short())
    };
    match kind {
        "mod" => Some(decode().and_then(|zip| open_mod(library, &zip))),
        "battle" => Some(decode().and_then(|packed| open_battle(&packed))),
        _ => None,
    }
}

fn cut_short() -> Diagnostic {
    refused("it is cut short or damaged: ask for the whole link again")
}

fn open_mod(library: &Library, zip: &[u8]) -> Result<Shared, Diagnostic> {
    match zip::ZipArchive::new(std::io::Cursor::new(zip)) {
        Ok(_) => library.check_offer(zip).map(Shared::Mod),
        Err(_) => Err(cut_short()),
    }
}

fn open_battle(packed: &[u8]) -> Result<Shared, Diagnostic> {
    let mut json = String::new();
    let mut decoder = ZlibDecoder::new(packed).take(MAX_UNPACKED_BYTES + 1);
    let read = decoder.read_to_string(&mut json);
    if decoder.limit() == 0 {
        return Err(too_large());
    }
    read.map_err(|_| cut_short())?;
    let battle: Battle = FORMAT.parse(&json).map_err(refused)?;
    let options = MatchOptions {
        players: battle.players,
        score: battle.is_series.then(Score::default),
        real_dice: battle.real_dice,
        ..MatchOptions::new(battle.seats, battle.seed.unwrap_or_else(fresh_seed))
    };
    let record =
        Record::new(battle.content, options).map_err(|errors| refused(damaged_content(errors)))?;
    let checked = record.options.check(&record.setup);
    checked.map_err(|why| refused(format!("it is damaged: {why}")))?;
    Ok(Shared::Battle(record, battle.seed.is_some()))
}

#[cfg(test)]
mod tests;
