//! A game's card, its opponents, and its page.

use super::{Setting, Writer, arranged, classroom, explore, training, untitled};
use crate::app::screen::Screen;
use crate::app::words;
use crate::coach::lessons;
use crate::drawing::picture::{Art, Glyph};
use crate::drawing::scene::{Scene, example};
use crate::game::computer::{Level, MOVES_BEFORE_A_DRAW};
use crate::game::rules::{History, Move, Position, Rules};
use crate::player::round::{FIRST_LEVEL, Mode, Round, SlotKey};
use crate::text::message::{Message, msg};
use crate::view::{Arrangement, Page, PageLink, PageRow, PageSection};

pub(super) fn page(w: Writer, rules: &'static Rules) -> Page {
    let game = rules.game;
    let learn = (!lessons(game).is_empty())
        .then(|| w.plain_link("learn-to-play", &Screen::Lesson(rules, 0)).with_icon(Glyph::Learn));
    let links = [
        Some(two_players_link(w, rules)),
        learn,
        Some(
            w.link(msg!("puzzles"), training::puzzle_count(w, rules), &Screen::Puzzles(rules))
                .with_icon(Glyph::Puzzles),
        ),
        Some(explore::link(w, &Screen::explore(rules))),
    ];
    let about = w.link(words::goal(game), msg!("how-to-play"), &Screen::Help(rules));
    let title = w.say(msg!(game.id));
    let names: Vec<_> = game.other_names.iter().copied().filter(|&name| name != title).collect();
    let other_names =
        (!names.is_empty()).then(|| w.fact(msg!("other-names"), Message::list(names)));
    let sections = [
        arranged(Arrangement::Banner, resume_links(w, rules).map(PageLink::row)),
        untitled([about.pictured(&w.cover(rules)).row()].into_iter().chain(other_names)),
        w.headed(msg!("choose-an-opponent"), opponents(w, rules, false)),
        untitled([w.prose(medal_terms(rules))]),
        untitled(links.into_iter().flatten().map(PageLink::row)),
        classroom::section(w, rules),
    ];
    w.page(msg!(game.id), sections)
}

/// For a page that is empty until something has been played.
pub(super) fn ways_to_start(w: Writer) -> impl Iterator<Item = PageRow> {
    Rules::standard().iter().filter(|rules| rules.game.featured).map(move |rules| {
        let play = play_link(w, rules);
        PageLink { label: w.say(msg!(rules.game.id)), detail: play.label, ..play }
            .pictured(&w.cover(rules))
            .row()
    })
}

/// `caption` is the line under the title, and `more` is what the title opens.
pub(super) fn card(w: Writer, rules: &'static Rules, caption: Message, more: &Screen) -> PageRow {
    let game = rules.game;
    let [solo, pair] = [Mode::Computer, Mode::TwoPlayers].map(|mode| under_way(w, rules, mode));
    let progress = [solo, pair].map(|round| round.map(progress_of));
    let cover = History::new(rules, cover_position(rules));
    let scene = solo.or(pair).map_or(Scene::still(&cover), |round| Scene {
        ply: round.cursor,
        bottom: round.near,
        ..Scene::still(&round.history)
    });
    let medals = w.log.medals(game);
    let spoken = Message::list([msg!(game.id), caption.clone(), words::medals(medals)]);
    let about = PageLink {
        medals: Some(Art::Medals(medals).id()),
        spoken: Some(w.say(spoken)),
        ..w.link(msg!("more"), caption, more)
    };
    PageRow::GameCard {
        title: w.say(msg!(game.id)),
        detail: w.say(Message::facts([Message::attribute(game.id, "home"), words::goal(game)])),
        progress: w.say(Message::facts(progress.into_iter().flatten())),
        board: Scene { animals: w.cx.has_animals(), ..scene }.thumbnail(w.language),
        links: vec![play_link(w, rules), two_players_link(w, rules), about],
    }
}

/// `None` unless the slot has a game under way.
pub(super) fn resume_link(w: Writer, key: SlotKey) -> Option<PageLink> {
    let (rules, round) = (key.rules(), under_way(w, key.rules(), key.mode)?);
    let label = if key.mode == Mode::Practice { "resume-practice" } else { "resume-game" };
    let link =
        w.link(msg!(label, game = msg!(rules.game.id)), progress_of(round), &Screen::Play(key));
    Some(link.pictured(&w.thumbnail(rules, round.state().position, round.near, None)))
}

fn resume_links(w: Writer, rules: &'static Rules) -> impl Iterator<Item = PageLink> {
    let link = move |mode| resume_link(w, SlotKey::new(rules.game, mode));
    let links = [Mode::Computer, Mode::TwoPlayers].into_iter().filter_map(link);
    links.map(move |link| PageLink { label: w.say(msg!("continue")), ..link })
}

fn progress_of(round: &Round) -> Message {
    match round.level {
        Some(level) => {
            msg!("under-way-computer", number = round.cursor + 1, name = msg!(level.character()))
        }
        None => msg!("under-way-two-players", number = round.cursor + 1),
    }
}

/// Continues the game against the computer, or else plays the next opponent.
pub(super) fn play_link(w: Writer, rules: &'static Rules) -> PageLink {
    if under_way(w, rules, Mode::Computer).is_some() {
        return w.plain_link("continue", &Screen::play(rules, Mode::Computer));
    }
    let current = round(w, rules, Mode::Computer).level;
    let level = w.log.next_opponent(rules.game, current.unwrap_or(FIRST_LEVEL));
    challenge_link(
        w,
        rules,
        level,
        msg!("play-opponent", name = msg!(level.character())),
        Message::empty(),
    )
}

pub(super) fn two_players_link(w: Writer, rules: &'static Rules) -> PageLink {
    w.plain_link("two-players", &Screen::play(rules, Mode::TwoPlayers)).with_icon(Glyph::TwoPlayers)
}

/// Four links that play the opponents. One without a medal shows its face, or `as_medals` a grey medal.
pub(super) fn opponents(w: Writer, rules: &'static Rules, as_medals: bool) -> PageSection {
    let link = |level: Level| {
        let (name, earned) = (msg!(level.character()), w.log.has_medal(rules.game, level));
        let detail = msg!(level.id());
        let state = msg!(if earned { "medal-earned" } else { "medal-to-earn" });
        let spoken =
            Message::list([msg!("play-opponent", name = name.clone()), detail.clone(), state]);
        let link = challenge_link(w, rules, level, name, detail);
        let art = if earned || as_medals { Art::Medal { level, earned } } else { Art::Face(level) };
        PageLink { spoken: Some(w.say(spoken)), ..link }.pictured(&art).row()
    };
    arranged(Arrangement::Row, Level::ALL.map(link))
}

/// How this game's medals are earned.
fn medal_terms(rules: &Rules) -> Message {
    let by_draw = Level::ALL.into_iter().filter(|&level| rules.game.has_draw_medal(level));
    let names: Vec<_> = by_draw.map(|level| msg!(level.character())).collect();
    let draws = (!names.is_empty()).then(|| {
        msg!("medal-for-a-draw", names = Message::list(names), moves = MOVES_BEFORE_A_DRAW)
    });
    Message::sentences([msg!("medal-for-a-win"), draws.unwrap_or_default()])
}

fn under_way<'a>(w: Writer<'a>, rules: &Rules, mode: Mode) -> Option<&'a Round> {
    Some(round(w, rules, mode)).filter(|round| round.is_under_way())
}

/// The start, with a few stones put down if the board would be empty.
pub(super) fn cover_position(rules: &'static Rules) -> Position {
    if rules.start.occupied().len() > 0 {
        return rules.start;
    }
    if let Some(example) = example(rules).filter(|_| rules.has_captures()) {
        return example.at(0).position;
    }
    let points: Vec<_> = rules.points.iter().collect();
    let spread = [points.len() / 2, 0, 2, points.len() - 2];
    spread
        .into_iter()
        .fold(rules.start, |position, place| position.after(Move::place(points[place])))
}

fn round<'a>(w: Writer<'a>, rules: &Rules, mode: Mode) -> &'a Round {
    w.cx.player.slot(SlotKey::new(rules.game, mode)).round()
}

fn challenge_link(
    w: Writer,
    rules: &'static Rules,
    level: Level,
    label: Message,
    detail: Message,
) -> PageLink {
    let submit = Some(Setting::Challenge(rules, level).id());
    PageLink { submit, ..w.link(label, detail, &Screen::play(rules, Mode::Computer)) }
}
