//! The commands that read or change what is saved, without playing.

use std::io::{self, Write};

use anyhow::{Result, bail};
use pebbles_core::{Folder, MOST_BACKUP_BYTES, Pebbles};

use crate::args;
use crate::reports::{grouped, print_json, read_file};
use crate::text::Text;

#[derive(serde::Serialize)]
struct Progress {
    #[serde(flatten)]
    summary: pebbles_core::Summary,
    skill: std::collections::BTreeMap<&'static str, f32>,
}

pub(crate) fn progress(args: &args::Progress) -> Result<()> {
    let pebbles = open(&args.saves)?;
    let summary = pebbles.summary();
    if args.json {
        return print_json(&Progress { summary, skill: pebbles.skill() });
    }
    let text = Text::new(&pebbles.preferences()?.language);
    for (id, count) in [
        ("games-finished", summary.games),
        ("puzzles-solved", summary.puzzles),
        ("medals-won", summary.medals),
        ("mistakes-kept", summary.mistakes),
    ] {
        writeln!(io::stdout(), "{}", text.about(id, &grouped(count)))?;
    }
    for (game, rating) in pebbles.skill() {
        let rated = format!("{game} {rating:.0}");
        writeln!(io::stdout(), "{}", text.about("skill-in", &rated))?;
    }
    Ok(())
}

pub(crate) fn backup(saves: &args::Saves) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", open(saves)?.backup())?)
}

pub(crate) fn restore(args: &args::Restore) -> Result<()> {
    let bytes = read_file(&args.file, MOST_BACKUP_BYTES)?;
    let report = open(&args.saves)?.restore(&bytes, args.replace_games)?;
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// A save that cannot be read is an error, since it would pass for an empty one.
fn open(saves: &args::Saves) -> Result<Pebbles> {
    let storage = Box::new(Folder::new(saves.folder()));
    let pebbles = Pebbles::with_storage(storage, &args::system_locales(), 0);
    if let Some(cause) = pebbles.unread() {
        bail!(cause);
    }
    let page = pebbles.page("settings")?;
    // The warning is that nothing can be saved. Only a restore minds that, and it fails with the cause.
    if let Some(damage) = page.notice.filter(|notice| Some(notice) != page.warning.as_ref()) {
        eprintln!("{damage}");
    }
    Ok(pebbles)
}
