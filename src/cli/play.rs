//! `aleator` and `aleator play`: the commands that open a window.

use super::{Failure, args};

pub(super) fn run(_: &args::Common, _: Option<&args::Play>) -> Result<(), Failure> {
    let message = "this build has no window: it was made with --no-default-features";
    Err(Failure::Usage(message.into()))
}
