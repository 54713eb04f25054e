//! What follows from the log: tallies, a pair's score, medals and the next opponent.

use std::collections::BTreeMap;

use super::{Entry, Finish, Log, Opponent};
use crate::game::computer::Level;
use crate::game::rules::{GAMES, Game, Rules};
use crate::view::Side;

/// This many wins or losses in a row bring the suggestion of another level.
const RUN: usize = 3;

/// What a game's results are tallied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Opposition {
    pub(crate) against: Against,
    pub(crate) assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Against {
    Computer(Level),
    Friends,
    /// Two players, whose wins are Black's.
    EachOther,
}

/// How many games had each finish.
pub(crate) type Tally = [usize; Finish::ALL.len()];

#[derive(Clone, Debug, Default)]
pub(super) struct Counts {
    tallies: BTreeMap<(&'static str, Opposition), Tally>,
    /// By game and series, for the first player.
    series: BTreeMap<(&'static str, u32), Tally>,
    /// Of unassisted games against the computer, by game, house rule, the person's side and level.
    settings: BTreeMap<(&'static str, bool, usize, Level), Tally>,
}

impl Counts {
    pub(super) fn change(&mut self, entry: &Entry, by: isize) {
        let (against, finish) = match (&entry.opponent, entry.side) {
            _ if !entry.is_counted => return,
            (Opponent::Computer(level), _) => (Against::Computer(*level), entry.finish),
            (Opponent::Friend(_), _) => (Against::Friends, entry.finish),
            (Opponent::Pair(_), Side::Black) => (Against::EachOther, entry.finish),
            (Opponent::Pair(_), Side::White) => {
                (Against::EachOther, entry.finish.for_the_other_side())
            }
        };
        let add = |tally: &mut Tally, finish: Finish| {
            tally[finish as usize] = tally[finish as usize].saturating_add_signed(by);
        };
        let opposition = Opposition { against, assisted: entry.assisted };
        add(self.tallies.entry((entry.game, opposition)).or_default(), finish);
        if let (Opponent::Computer(level), false) = (&entry.opponent, entry.assisted) {
            let setting = (entry.game, entry.has_house_rule, entry.side as usize, *level);
            add(self.settings.entry(setting).or_default(), finish);
        }
        if let Opponent::Pair(Some(series)) = entry.opponent {
            add(self.series.entry((entry.game, series)).or_default(), entry.finish);
        }
    }
}

impl Game {
    /// Whether a level's medal is for a long draw, because it cannot be beaten.
    pub(crate) fn has_draw_medal(&self, level: Level) -> bool {
        level as usize >= self.beatable_levels
    }
}

impl Log {
    pub(crate) fn games_played(&self) -> usize {
        self.counts.tallies.values().flatten().sum()
    }

    pub(crate) fn has_played(&self, game: &Game) -> bool {
        self.tallies(game).next().is_some()
    }

    /// The games that have been played, the most recent first.
    pub(crate) fn games_by_last_played(&self) -> Vec<&'static Rules> {
        let mut left: Vec<_> =
            Rules::standard().iter().filter(|it| self.has_played(it.game)).collect();
        let mut games = Vec::new();
        for (_, entry) in self.recent().take(super::GAMES_WITH_MOVES) {
            games.extend(left.extract_if(.., |rules| rules.game.id == entry.game));
            if left.is_empty() {
                break;
            }
        }
        [games, left].concat()
    }

    pub(crate) fn tallies(&self, game: &Game) -> impl Iterator<Item = (Opposition, Tally)> {
        let all = self.counts.tallies.iter().filter(|&(_, tally)| *tally != Tally::default());
        all.filter(|((id, _), _)| *id == game.id)
            .map(|(&(_, opposition), &tally)| (opposition, tally))
    }

    /// The wins of the first player and of the second.
    pub(crate) fn score(&self, game: &Game, series: u32) -> [usize; 2] {
        let [wins, .., losses] =
            self.counts.series.get(&(game.id, series)).copied().unwrap_or_default();
        [wins, losses]
    }

    /// The results of unassisted games.
    fn tally_against(&self, game: &Game, level: Level) -> Tally {
        let unassisted = Opposition { against: Against::Computer(level), assisted: false };
        self.counts.tallies.get(&(game.id, unassisted)).copied().unwrap_or_default()
    }

    pub(crate) fn has_medal(&self, game: &Game, level: Level) -> bool {
        let [wins, long_draws, ..] = self.tally_against(game, level);
        wins > 0 || (long_draws > 0 && game.has_draw_medal(level))
    }

    /// The same on one side, with or without the house rule.
    pub(super) fn tally_as(&self, rules: &Rules, side: Side, level: Level) -> Tally {
        let setting = (rules.game.id, rules.house_rule.is_some(), side as usize, level);
        self.counts.settings.get(&setting).copied().unwrap_or_default()
    }

    pub(crate) fn medals(&self, game: &Game) -> [bool; 4] {
        Level::ALL.map(|level| self.has_medal(game, level))
    }

    pub(crate) fn medal_count(&self) -> usize {
        GAMES.iter().flat_map(|game| self.medals(game)).filter(|&earned| earned).count()
    }

    /// The first level from `current` up whose medal is still to be earned, else any such level,
    /// else `current`.
    pub(crate) fn next_opponent(&self, game: &Game, current: Level) -> Level {
        let open = || Level::ALL.into_iter().filter(|&level| !self.has_medal(game, level));
        open().find(|&level| level >= current).or(open().next_back()).unwrap_or(current)
    }

    /// The level above after a run of unassisted wins at `level`, or the one below after losses.
    pub(crate) fn suggestion(&self, game: &Game, level: Level) -> Option<Level> {
        if self.has_run(game, level, |past| past.finish == Finish::Win && !past.assisted) {
            level.harder()
        } else {
            level.easier().filter(|_| self.has_losing_run(game, level))
        }
    }

    pub(crate) fn has_losing_run(&self, game: &Game, level: Level) -> bool {
        self.has_run(game, level, |past| past.finish == Finish::Loss)
    }

    fn has_run(&self, game: &Game, level: Level, fits: fn(&Entry) -> bool) -> bool {
        let is_solo = |past: &&Entry| {
            past.game == game.id && matches!(past.opponent, Opponent::Computer(_)) && !past.practice
        };
        let recent = self.recent().map(|(_, entry)| entry).filter(is_solo).take(RUN);
        recent.filter(|past| past.opponent == Opponent::Computer(level) && fits(past)).count()
            == RUN
    }
}
