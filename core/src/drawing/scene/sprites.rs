//! What a scene looks like.

use super::motion::{self, GLIDE_MS};
use super::stage::{Stage, sprite};
use super::{Marked, Purpose, Scene};
use crate::drawing::picture::{Art, Layout, Look, POINT_SPAN, Sign, Xy};
use crate::game::rules::{Capture, Move, Point, Points};
use crate::view::{Badge, Mark, Motion, Spot, Sprite, Verdict};

const CONFETTI_LAYERS: u8 = 4;
/// A new medal waits until the end of the game has been seen.
const MEDAL_DELAY_MS: i32 = 1400;

impl Scene<'_> {
    /// `spots` are in reading order.
    pub(super) fn sprites(self, layout: Layout, marked: &Marked, spots: &[Spot]) -> Vec<Sprite> {
        let stage = &mut Stage::new(layout, self.animals);
        let marked = |wanted| {
            let found = marked.iter().find(|(mark, _)| *mark == wanted);
            found.map_or(Points::NONE, |found| found.1 - self.muted(wanted))
        };
        let badges: Vec<_> = (layout.rules.points.iter().zip(spots))
            .filter_map(|(point, spot)| Some((point, spot.badge.as_ref()?)))
            .collect();
        self.on_the_ground(stage, marked(Mark::Winning));
        for point in marked(Mark::LastFrom).iter() {
            stage.sign(Sign::LastFrom, point, None);
        }
        if !self.is_advising() {
            self.capture(stage);
        }
        self.stones_and_riders(stage, &marked);
        self.advice(stage, marked(Mark::Target), &badges);
        self.draw_forecasts(stage);
        if let Some(point) = self.hand {
            stage.point_at(point);
        }
        self.celebration(stage);
        std::mem::take(&mut stage.sprites)
    }

    /// Whether the coach is pointing at a move. The board then shows that one idea.
    fn is_advising(self) -> bool {
        self.best.or(self.played).is_some()
            && self.purpose == Purpose::Play
            && self.taking.is_none()
    }

    /// The points whose mark is not drawn, though it is still spoken.
    fn muted(self, mark: Mark) -> Points {
        let all = self.history.rules.points;
        match mark {
            Mark::LastFrom | Mark::LastTo if self.is_advising() => all,
            Mark::Movable if self.is_advising() => {
                all - self
                    .best
                    .and_then(Move::origin)
                    .filter(|_| self.selected.is_none())
                    .into_iter()
                    .collect()
            }
            _ => Points::NONE,
        }
    }

    fn on_the_ground(self, stage: &mut Stage, winning: Points) {
        let layout = stage.layout;
        if self.finale == Some(Verdict::Loss) {
            stage.cover("dusk", &Art::Dusk(layout), Some(motion::fade_in(GLIDE_MS, 1200)));
        }
        if self.wall != Points::NONE {
            let wall = Art::Wall { layout, points: self.wall };
            stage.cover("wall", &wall, Some(motion::fade_in(0, GLIDE_MS)));
        }
        for point in self.lit.iter() {
            stage.sign(Sign::Lit, point, Some(motion::swell(0)));
        }
        if winning != Points::NONE {
            let line = Art::WinningLine { layout, points: winning };
            stage.cover("winning-line", &line, Some(motion::fade_in(GLIDE_MS, 300)));
        }
        for point in winning.iter() {
            stage.sign(Sign::Winning, point, Some(motion::pulse(GLIDE_MS)));
        }
        if let Some(refused) = self.refused {
            for point in refused.blockers.iter() {
                let pulse = Motion { serial: refused.serial, ..motion::pulse(0) };
                stage.sign(Sign::Blocker, point, Some(pulse));
            }
        }
        // They come last, because a mark on an outer point reaches into the margin.
        if self.coordinates {
            stage.cover("coordinates", &Art::Coordinates(layout), None);
        }
    }

    /// The mill that the last move made, and the stones that it took.
    fn capture(self, stage: &mut Stage) {
        let (layout, position) = (stage.layout, self.shown());
        let Some((mv, to)) = self.last_move().and_then(|mv| Some((mv, mv.target()?))) else {
            return;
        };
        if layout.rules.game.capture == Some(Capture::Mill) {
            let is_made = |mill: &&Points| mill.has(to) && position.theirs.covers(**mill);
            for &points in layout.rules.straights.iter().filter(is_made) {
                let mill = Art::WinningLine { layout, points };
                stage.cover(&mill.id(), &mill, Some(motion::fade_in(GLIDE_MS, 300)));
            }
        }
        for point in mv.taken().iter() {
            let look = Look::of(layout.rules.game, self.animals, point.0.into());
            let stone = Art::Stone { side: position.to_move, look };
            // In Kono the capturing stone covers the mark, so it is left out.
            if point != to {
                stage.sign(Sign::Taken, point, Some(motion::swell(2 * GLIDE_MS)));
            }
            let which = format!("{}-{}", layout.rules.name(point), self.ply);
            stage.put(["leaving", &which], &stone, point, Some(motion::leave()));
        }
    }

    /// Each stone, with the marks that move when it does.
    fn stones_and_riders(self, stage: &mut Stage, marked: &dyn Fn(Mark) -> Points) {
        let rules = self.history.rules;
        let set_out = self.history.at(0).position.occupied().len();
        for (id, point, side) in self.numbered_stones() {
            let number = id.to_string();
            let mut ride = |kind, art: &Art, motion| {
                stage.put([kind, &number], art, point, motion).rides =
                    Some(rules.name(point).to_owned());
            };
            let shake = (self.refused.filter(|refused| refused.stone == Some(point)))
                .map(|refused| Motion { serial: refused.serial, ..motion::shake() });
            if marked(Mark::Selected).has(point) {
                ride("selected", &Art::Sign(Sign::Selected), shake.clone());
            }
            // A placed stone keeps its motion, so that it drops only when it appears. Changing
            // the motion would replay the drop afterwards, so a copy of the stone does the shaking.
            let stone = Art::Stone { side, look: Look::of(rules.game, self.animals, id) };
            let drop =
                (u32::from(id) >= set_out && self.purpose != Purpose::SetUp).then(motion::drop_in);
            if shake.is_some() {
                ride("stone", &Art::Sign(Sign::Shadow), drop);
                ride("shaking", &stone, shake.clone());
            } else {
                ride("stone", &stone, drop);
            }
            for (mark, sign, arrival) in [
                (Mark::Movable, Sign::Movable, None),
                (Mark::LastTo, Sign::LastTo, Some(GLIDE_MS)),
                (Mark::Blocked, Sign::Blocked, Some(GLIDE_MS)),
            ] {
                if marked(mark).has(point) {
                    let motion = shake.clone().or_else(|| arrival.map(motion::swell));
                    ride(sign.id(), &Art::Sign(sign), motion);
                }
            }
        }
    }

    /// Where a stone can go, what that is worth, and the best and the played move.
    fn advice(self, stage: &mut Stage, targets: Points, badges: &[(Point, &Badge)]) {
        let layout = stage.layout;
        let rated: Points = badges.iter().map(|&(point, _)| point).collect();
        let occupied = self.shown().occupied();
        for point in (targets - rated - occupied).iter() {
            stage.sign(Sign::Target, point, Some(motion::swell(0)));
        }
        let hinted = self.best.filter(|_| self.taking.is_none()).map_or(Points::NONE, Move::taken);
        let doomed = self.reply.map_or(Points::NONE, Move::taken);
        for point in ((targets & occupied) | hinted | doomed).iter() {
            stage.sign(Sign::Prey, point, Some(motion::swell(0)));
        }
        for &(point, Badge { text, verdict }) in badges {
            let badge = Art::Badge { verdict: *verdict, text: text.clone() };
            stage.put(["badge", layout.rules.name(point)], &badge, point, Some(motion::swell(0)));
        }
        let played = self.played.filter(|&played| Some(played) != self.best);
        for (mv, sign) in
            [(played, Sign::Played), (self.reply, Sign::Reply), (self.best, Sign::Best)]
        {
            let delay_ms = if sign == Sign::Reply { 2 * GLIDE_MS } else { 0 };
            // Once the stone has moved, what is left to advise is which stone to take.
            let choice = |mv| self.last_tap(mv).map(Move::place);
            match if self.taking.is_some() { mv.and_then(choice) } else { mv } {
                Some(Move::Slide(from, to, _)) => {
                    let arrow =
                        Art::Arrow { layout, from, to, sign, short: (targets | rated).has(to) };
                    stage.cover(sign.id(), &arrow, Some(motion::fade_in(delay_ms, GLIDE_MS)));
                }
                // The move's forecast carries the sign.
                Some(Move::Place(_, _)) if self.purpose == Purpose::Explore => {}
                Some(Move::Place(to, _)) => {
                    let sprite = stage.sign(sign, to, Some(motion::swell(delay_ms)));
                    if rated.has(to) {
                        // The sign moves to the badge's corner, so that both can be read.
                        sprite.at = (layout.at(to) + Xy(0.72, -0.72) * layout.stone_radius).into();
                        sprite.width = 0.55 * POINT_SPAN * layout.stone_radius;
                    }
                }
                Some(Move::Pass) | None => {}
            }
        }
    }

    fn celebration(self, stage: &mut Stage) {
        match self.finale {
            Some(Verdict::Win) => {
                for layer in 0..CONFETTI_LAYERS {
                    let confetti = Art::Confetti(layer.into());
                    stage.cover(&confetti.id(), &confetti, Some(motion::confetti(layer)));
                }
            }
            Some(Verdict::Draw) => {
                for (key, delay_ms) in [("ripple", GLIDE_MS), ("second-ripple", 700)] {
                    stage.cover(key, &Art::Ripple, Some(motion::spread(delay_ms, 1500)));
                }
            }
            Some(Verdict::Loss) | None => {}
        }
        if let Some(level) = self.medal {
            let arrival = || motion::flourish(MEDAL_DELAY_MS);
            for (key, art, width, motion) in [
                ("sparks", Art::Sparks, 0.95, motion::spread(MEDAL_DELAY_MS, 900)),
                ("halo", Art::Halo, 0.52, arrival()),
                ("medal", Art::Medal { level, earned: true }, 0.42, arrival()),
            ] {
                stage.sprites.push(sprite(key.into(), &art, Xy::MIDDLE, width, Some(motion)));
            }
        }
    }
}
