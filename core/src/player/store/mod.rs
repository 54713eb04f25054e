//! Autosave that survives a kill or a fault at any step, and never overwrites what it cannot read.

mod folder;
mod log_files;

use std::io::{self, ErrorKind};

pub use self::folder::Folder;
use self::log_files::LogFiles;
use crate::player::data::PlayerData;
use crate::player::save::{self, Unreadable};
use crate::text::message::{Message, msg};

const SAVE: &str = "save.json";
const BACKUP: &str = "backup.json";
const COPY: &str = "before-restore.json";
const DRAFT: &str = "draft.json";
/// A move files the log if more entries than this are waiting in the save.
const MOST_UNFILED: usize = 100;

/// A flat folder of named files. Any call may fail: the player is told, and play goes on.
#[allow(clippy::missing_errors_doc)]
pub trait Storage: Send {
    /// Called first, and again by [`Pebbles::reload`](crate::Pebbles::reload).
    /// [`ErrorKind::WouldBlock`] means that another copy of Pebbles is using
    /// the storage. After any error, this copy only reads.
    fn lock(&mut self) -> io::Result<()>;
    /// `None` if there is no such file.
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Creates or replaces a file. It need not be atomic. The bytes are always UTF-8.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Replaces `to`, if it exists, in one step.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;
}

/// The default keeps nothing.
#[derive(Default)]
pub(crate) struct Store {
    storage: Option<Box<dyn Storage>>,
    /// Set when writing could destroy something: another copy's save, or one that cannot be read.
    read_only: bool,
    /// What [`SAVE`] holds, if it is a good save.
    saved: Option<Vec<u8>>,
    log_files: LogFiles,
    /// Why changes are not being kept.
    trouble: Option<Message>,
    /// Why some of what is saved was left unread.
    unread: Option<Message>,
    notices: Vec<Message>,
}

impl Store {
    pub(crate) fn new(storage: Option<Box<dyn Storage>>) -> Self {
        Self { storage, ..Self::default() }
    }

    /// Takes the lock, and returns the newest good save with its log.
    pub(crate) fn load(&mut self) -> Option<PlayerData> {
        let mut storage = self.storage.take()?;
        *self = Self::default();
        match storage.lock() {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => self.report(msg!("save-in-use")),
            Err(error) => self.report(msg!("save-unwritable", cause = error.to_string())),
        }
        let open = PlayerData::open;
        let mut damaged = Vec::new();
        let mut data = self.read(&mut *storage, SAVE, &mut damaged, open).map(|(data, bytes)| {
            self.saved = Some(bytes);
            data
        });
        if data.is_some() {
            // The backup is older than a whole save, so it cannot be of a newer format.
            let check =
                |bytes: &[u8]| save::Data::unseal(bytes).map(drop).or(Err(Unreadable::Damaged));
            self.read(&mut *storage, BACKUP, &mut damaged, check);
            // Nor does it hold anything that the save lacks.
            self.unread = None;
        } else {
            data = self.read(&mut *storage, BACKUP, &mut damaged, open).map(|(data, _)| data);
        }
        if !damaged.is_empty() {
            let id = match (&self.saved, &data) {
                (Some(_), _) => "backup-damaged",
                (None, Some(_)) => "save-damaged-restored",
                (None, None) => "save-damaged-fresh",
            };
            self.notices.insert(0, msg!(id, files = Message::list(damaged)));
        } else if self.trouble.is_none() && self.saved.is_none() && data.is_some() {
            // With a draft, a write was cut off, and the backup is the last finished one.
            if !matches!(storage.read(DRAFT), Ok(Some(_))) {
                self.notices.push(msg!("save-missing"));
            }
        }
        let has_save = data.is_some();
        let (mut player, filed) = data.unwrap_or_default();
        match self.log_files.read(&mut *storage, filed, &mut player.log, self.trouble.is_none()) {
            Ok(loss) => self.notices.extend(loss),
            Err(trouble) => self.leave_unread(trouble),
        }
        player.friends.follow(&player.log);
        (self.storage, self.read_only) = (Some(storage), self.trouble.is_some());
        // What came from the backup becomes the save at once, or the next start would miss it.
        if has_save && self.saved.is_none() {
            self.save(&player);
        }
        (has_save || player.log.len() > 0).then_some(player)
    }

    /// Sets a backup aside, apart from the usual one. The error says why it could not.
    pub(crate) fn keep_copy(&mut self, text: &str) -> Result<(), Message> {
        self.replace(COPY, text.as_bytes())
    }

    pub(crate) fn copy(&mut self) -> Option<String> {
        String::from_utf8(self.storage.as_mut()?.read(COPY).ok()??).ok()
    }

    /// Writes the save if it has changed. It holds only the log's newest entries, so it stays small.
    pub(crate) fn save(&mut self, player: &PlayerData) {
        let Some(storage) = self.storage.as_mut().filter(|_| !self.read_only) else { return };
        let bytes =
            player.saved(player.log.saved_unfiled(), self.log_files.filed).seal().into_bytes();
        let write = || -> io::Result<()> {
            if self.saved.as_ref() != Some(&bytes) {
                // At every step, the save or else the backup holds the last finished write.
                storage.write(DRAFT, &bytes)?;
                if self.saved.take().is_some() {
                    storage.rename(SAVE, BACKUP)?;
                }
                storage.rename(DRAFT, SAVE)?;
                self.saved = Some(bytes);
            }
            Ok(())
        };
        match write() {
            Ok(()) => self.trouble = None,
            Err(error) => self.report(msg!("save-unwritable", cause = error.to_string())),
        }
    }

    /// Saves, and then moves the newest entries into the log's files if there are enough of them.
    /// A kill in between leaves them in both places, which a union does not mind.
    pub(crate) fn save_and_file(&mut self, player: &mut PlayerData) {
        self.save(player);
        if let Some(storage) = self.storage.as_mut().filter(|_| self.trouble.is_none())
            && self.log_files.write_if_due(&mut **storage, &mut player.log)
        {
            self.save(player);
        }
    }

    /// Filing the log takes longer the more it holds, so it waits until the board is left, unless
    /// the save would grow long: after a migration it holds every result.
    pub(crate) fn save_in_play(&mut self, player: &mut PlayerData) {
        if player.log.unfiled() > MOST_UNFILED {
            self.save_and_file(player);
        } else {
            self.save(player);
        }
    }

    /// Erases the progress from every file that holds it. Returns false, and changes nothing, if the
    /// save cannot be written.
    pub(crate) fn erase_progress(&mut self, player: &mut PlayerData) -> bool {
        let (mut erased, log_files) = (player.clone(), self.log_files.clone());
        erased.erase_progress();
        self.log_files.start_afresh();
        self.save(&erased);
        if self.trouble.is_some() {
            self.log_files = log_files;
            return false;
        }
        *player = erased;
        player.has_restored &= self.keep_copy("").is_err();
        self.save_and_file(player);
        // If this fails, the next change replaces the backup anyway.
        let _ = self.saved.clone().map(|bytes| self.replace(BACKUP, &bytes));
        true
    }

    pub(crate) fn trouble(&self) -> Option<&Message> {
        self.trouble.as_ref()
    }

    pub(crate) fn unread(&self) -> Option<&Message> {
        self.unread.as_ref()
    }

    /// What the player has not been told yet.
    pub(crate) fn take_notice(&mut self) -> Option<Message> {
        (!self.notices.is_empty()).then(|| Message::sentences(self.notices.drain(..)))
    }

    fn replace(&mut self, name: &str, bytes: &[u8]) -> Result<(), Message> {
        let Some(storage) = &mut self.storage else { return Ok(()) };
        if let Some(trouble) = self.trouble.as_ref().filter(|_| self.read_only) {
            return Err(trouble.clone());
        }
        let replaced = storage.write(DRAFT, bytes).and_then(|()| storage.rename(DRAFT, name));
        replaced.map_err(|error| msg!("save-unwritable", cause = error.to_string()))
    }

    /// Opens a file, and returns its bytes too. A damaged one is set aside, and the name under
    /// which it now lies is added to `damaged`.
    fn read<T>(
        &mut self,
        storage: &mut dyn Storage,
        name: &str,
        damaged: &mut Vec<String>,
        open: impl Fn(&[u8]) -> Result<T, Unreadable>,
    ) -> Option<(T, Vec<u8>)> {
        let bytes =
            storage.read(name).map_err(|error| self.leave_unread(unreadable(&error))).ok()??;
        match open(&bytes) {
            Ok(data) => return Some((data, bytes)),
            Err(Unreadable::Newer) => self.leave_unread(msg!("save-newer")),
            Err(Unreadable::Damaged) if self.trouble.is_some() => damaged.push(name.to_owned()),
            Err(Unreadable::Damaged) => {
                damaged.push(set_aside(storage, name).unwrap_or_else(|error| {
                    self.report(unreadable(&error));
                    name.to_owned()
                }));
            }
        }
        None
    }

    fn leave_unread(&mut self, trouble: Message) {
        self.unread = Some(trouble.clone());
        self.report(trouble);
    }

    /// The player is told once for each spell of trouble.
    fn report(&mut self, trouble: Message) {
        if self.trouble.is_none() {
            self.notices.push(trouble.clone());
            self.trouble = Some(trouble);
        }
    }
}

fn unreadable(error: &io::Error) -> Message {
    msg!("save-unreadable", cause = error.to_string())
}

fn set_aside(storage: &mut dyn Storage, name: &str) -> io::Result<String> {
    let mut number = 1;
    loop {
        let free = format!("damaged-{number}.json");
        if storage.read(&free)?.is_none() {
            return storage.rename(name, &free).map(|()| free);
        }
        number += 1;
    }
}
