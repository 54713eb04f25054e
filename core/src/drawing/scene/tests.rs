use super::*;
use crate::drawing::picture::of_id;
use crate::game::rules::Rules;
use crate::view::Pose;

fn history(game: &str, moves: &str) -> History {
    let rules = Rules::find(game, None).unwrap();
    History::replay(rules, rules.start, moves.split_whitespace()).unwrap()
}

fn sprites(scene: Scene) -> Vec<Sprite> {
    let sprites = scene.board(Language::ENGLISH).sprites;
    assert_sound(&sprites);
    sprites
}

fn assert_sound(sprites: &[Sprite]) {
    for (index, sprite) in sprites.iter().enumerate() {
        assert!(of_id(&sprite.picture, false).is_some(), "{}", sprite.picture);
        assert!(sprites[..index].iter().all(|other| other.key != sprite.key), "{}", sprite.key);
        assert!(sprite.motion.as_ref().is_none_or(|motion| motion.poses.len() >= 2));
    }
}

fn find<'a>(sprites: &'a [Sprite], key: &str) -> &'a Sprite {
    sprites.iter().find(|sprite| sprite.key == key).expect(key)
}

fn last_pose(sprite: &Sprite) -> Pose {
    sprite.motion.as_ref().map_or(motion::REST, |motion| *motion.poses.last().unwrap())
}

/// The keys of what is seen once all motion has ended, without the ground and the stones.
fn marks_at_rest(sprites: &[Sprite]) -> String {
    let seen = sprites[1..].iter().filter(|sprite| last_pose(sprite).opacity > 0.0);
    let keys = seen.map(|sprite| sprite.key.as_str()).filter(|key| !key.starts_with("stone"));
    keys.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_part_of_a_scene_has_its_sprites() {
    let (start, won) = (history("pong-hau-ki", ""), history("tapatan", "a1 a2 b1 b2 c1"));
    let [a1, b2] = ["a1", "b2"].map(|name| start.rules.parse_point(name).unwrap());
    let [best, played] = ["a1-b2", "c1-b2"].map(|text| start.rules.parse_move(text).ok());
    let (still, over) = (Scene::still(&start), Scene::still(&won));
    let chosen = Scene { live: true, selected: Some(a1), ..still };
    let ratings = &[(best.unwrap(), Value::DRAW)];
    let refused = Some(Refused { stone: Some(a1), blockers: b2.into(), serial: 1 });
    let line = "winning-line winning-a1 winning-b1 winning-c1 last-to-4";
    let table = [
        (still, ""),
        (chosen, "selected-2 movable-2 movable-3 target-b2"),
        (Scene { ratings, ..chosen }, "selected-2 movable-2 movable-3 badge-b2"),
        (Scene { ratings, ..still }, ""),
        (Scene { best, played, ..still }, "played best"),
        (Scene { best, played: best, ..still }, "best"),
        (
            Scene { lit: b2.into(), wall: a1.into(), coordinates: true, ..still },
            "wall lit-b2 coordinates",
        ),
        (Scene { refused, ..still }, "blocker-b2 shaking-2"),
        (Scene { finale: Some(Verdict::Win), ..over }, line),
        (Scene { finale: Some(Verdict::Loss), ..over }, &format!("dusk {line}")),
        (Scene { finale: Some(Verdict::Draw), ..still }, ""),
    ];
    for (scene, expected) in table {
        assert_eq!(marks_at_rest(&sprites(scene)), expected);
    }
}

#[test]
fn a_win_a_draw_and_a_loss_each_add_their_own_sprites() {
    let line = history("achi", "");
    let added = |finale| sprites(Scene { finale, ..Scene::still(&line) }).pop().unwrap().picture;
    let found = [Verdict::Win, Verdict::Draw, Verdict::Loss].map(Some).map(added);
    assert_eq!(found, ["confetti/3", "ripple", "dusk/achi/black/0"]);
}

#[test]
fn a_stone_keeps_its_key_and_picture_as_it_slides_and_carries_its_marks() {
    let line = history("mu-torere", "c1-b2");
    let [before, after] = [0, 1].map(|ply| sprites(Scene { ply, ..Scene::still(&line) }));
    let (was, is) = (find(&before, "stone-7"), find(&after, "stone-7"));
    assert_eq!((&was.picture, was.rides.as_deref()), (&is.picture, Some("c1")));
    let mark = find(&after, "last-to-7");
    assert_eq!((mark.at, mark.rides.as_deref()), (is.at, Some("b2")));
}

#[test]
fn neither_an_undo_nor_a_refusal_drops_a_stone_again() {
    let line = history("achi", "b2 a1");
    let scene = Scene::still(&line);
    let stone = line.moves()[0].target();
    let refused = Some(Refused { stone, blockers: Points::NONE, serial: 1 });
    for scene in [scene, Scene { ply: 1, ..scene }, Scene { refused, ..scene }] {
        assert_eq!(find(&sprites(scene), "stone-0").motion, Some(motion::drop_in()));
    }
}

#[test]
fn every_demonstration_moves_one_stone_and_rests_on_the_result() {
    for rules in Rules::all() {
        let sprites = demonstration(rules, false).sprites;
        assert_sound(&sprites);
        let stones = sprites.iter().filter(|sprite| sprite.key.starts_with("stone"));
        let moving: Vec<_> = stones.filter(|stone| stone.motion.is_some()).map(last_pose).collect();
        assert_eq!(moving, [motion::REST], "{}", rules.game.id);
        let result = match (rules.has_captures(), rules.is_blocking()) {
            (true, _) => "taken",
            (false, true) => "blocked",
            (false, false) => "winning",
        };
        let marks = marks_at_rest(&sprites);
        assert!(marks.split(' ').all(|key| key.starts_with(result)), "{marks}");
    }
}

#[test]
fn a_graph_takes_any_columns_and_its_cursor_moves() {
    let columns = [0.0, 7.0, f32::NAN, -1.0].map(|lead| Column { lead, mistake: true });
    let at = |cursor| graph(&columns, cursor).sprites;
    let (first, last) = (at(Some(0)), at(Some(3)));
    assert_sound(&first);
    assert_eq!(find(&first, "graph"), find(&last, "graph"));
    assert_eq!(
        [&first, &last].map(|sprites| find(sprites, "cursor").at.x * 8.0).map(f32::to_bits),
        [1.0, 7.0].map(f32::to_bits)
    );
    assert!(at(Some(4)).iter().all(|sprite| sprite.key != "cursor"));
}

#[test]
fn a_taken_stone_leaves_a_mark_and_the_others_keep_their_ids() {
    for game in ["liuzi", "kono", "six-mens-morris", "seven-leopards"] {
        let example = example(Rules::find(game, None).unwrap()).unwrap();
        let (mv, after) = (example.moves()[0], Scene::still(example));
        let [before, stones] =
            [Scene { ply: 0, ..after }, after].map(|it| it.board(Language::ENGLISH).stones);
        let taken = example.rules.name(mv.taken().iter().next().expect(game));
        let survivors = before.iter().filter(|stone| stone.point != taken);
        assert!(
            survivors.map(|it| (it.id, it.side)).eq(stones.iter().map(|it| (it.id, it.side))),
            "{game}"
        );
        let drawn = sprites(after);
        assert!(last_pose(find(&drawn, &format!("leaving-{taken}-1"))).opacity < 0.01);
        assert_eq!(marks_at_rest(&drawn).contains("taken"), game != "kono");
    }
}

#[test]
fn a_mill_shows_its_move_made_and_the_stones_that_can_be_taken() {
    let game = history("six-mens-morris", "a1 a5 c1 c5");
    let taking = game.rules.parse_move("e1").ok();
    let scene = Scene { live: true, taking, ..Scene::still(&game) };
    let board = scene.board(Language::ENGLISH);
    assert_eq!(scene.strings(scene.targets(None)), ["a5", "c5"]);
    assert!(board.stones.iter().any(|stone| stone.point == "e1"));
    assert!(board.points[0].spoken.contains("can be taken"));
    assert!(marks_at_rest(&sprites(scene)).ends_with("prey-a5 prey-c5"));
}
