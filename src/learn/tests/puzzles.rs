use std::collections::BTreeSet;

use super::Sitting;
use crate::learn::puzzle::{Puzzle, Win};
use crate::learn::solve::Prover;
use crate::learn::task::Solution;
use crate::learn::theme::Theme;
use crate::learn::{Course, Miner, Response, Task, puzzles};
use crate::rules::base::{Form, Role};
use crate::rules::describe::{Figure, Place};
use crate::rules::tests::position;
use crate::rules::{AnyPosition, Color, GAMES, Move, Square};

fn win(task: &Task) -> &Win {
    let Solution::Puzzle(win) = &task.solution else { panic!("{} is no puzzle", task.id) };
    win
}

fn course(game: &str) -> &'static Course {
    puzzles().iter().find(|course| course.game.id == game).unwrap()
}

/// The win is forced, no shorter one is, and no other first move forces it.
fn prove(task: &Task) {
    let (position, &Win { turns, first, .. }) = (&task.position, win(task));
    let mut prover = Prover::new(position.turn());
    assert_eq!(prover.only_win(position, turns), Some(first), "{}", task.id);
    assert!(!prover.wins(position, turns - 1), "{}", task.id);
}

fn play(task: &Task) {
    let mut sitting = Sitting::of(task);
    let wrong = task.position.moves().into_iter().find(|&mv| mv != win(task).first).unwrap();
    assert!(matches!(sitting.offer(wrong), Response::Wrong(_)), "{}", task.id);
    sitting.solve();
    assert!(sitting.position.moves().is_empty(), "{}", task.id);
    assert_eq!(sitting.position.ending().winner, Some(task.position.turn()), "{}", task.id);
}

macro_rules! proofs {
    ($($name:ident: $game:literal,)*) => {$(
        #[test]
        fn $name() {
            course($game).tasks.iter().inspect(|task| prove(task)).for_each(play);
        }
    )*};
}

proofs! {
    trojan_puzzles_are_proved_and_played: "trojan",
    not_for_king_1_puzzles_are_proved_and_played: "not-for-king-1",
    not_for_king_2_puzzles_are_proved_and_played: "not-for-king-2",
    trojanisch_puzzles_are_proved_and_played: "trojanisch",
    horseman_puzzles_are_proved_and_played: "horseman",
    troll_puzzles_are_proved_and_played: "troll",
}

#[test]
fn each_variant_has_fifty_graded_puzzles_and_most_use_its_own_rules() {
    assert!(
        puzzles().iter().map(|course| course.game.id).eq(GAMES[1..].iter().map(|game| game.id))
    );
    for Course { game, tasks } in puzzles() {
        let own = tasks.iter().filter(|task| Theme::of(&task.position, win(task).first).is_some());
        assert!(tasks.len() >= 50 && 2 * own.count() >= tasks.len(), "{}", game.id);
        assert!(tasks.iter().any(|task| win(task).turns == 3), "{}", game.id);
        assert!(tasks.is_sorted_by_key(|task| task.grade), "{}", game.id);
        for task in tasks {
            assert!(matches!(task.grade, Some(1..=5)) && !task.hint.is_empty(), "{}", task.id);
        }
    }
}

#[test]
fn the_prover_agrees_with_wins_that_another_program_found() {
    for line in include_str!("../../../tests/vectors/wins.tsv").lines() {
        let [spec, text, turns, first] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let position = position(spec, text);
        let found = Prover::new(position.turn()).only_win(&position, turns.parse().unwrap());
        assert_eq!(found.map(|mv| mv.to_string()).as_deref(), Some(first), "{line}");
    }
}

#[test]
fn only_moves_that_chess_lacks_have_a_theme() {
    for (spec, text, id, theme) in [
        ("trojan", "7k/8/8/8/3N4/8/8/K7 w", "d4e6", None),
        ("trojan", "7k/1P6/8/8/8/8/8/K7 w", "b7b8n", None),
        ("trojan", "7k/8/8/8/3N4/8/8/K7 w", "d4e6@e7", Some(Theme::GettingOff)),
        ("trojan", "7k/8/8/8/3(KH)4/8/8/8 w", "d4e6", Some(Theme::NewPiece)),
        ("not-for-king-1", "w7/8/8/8/3W4/8/8/8 w", "d4e4", Some(Theme::NewPiece)),
        ("trojanisch", "7k/8/8/8/3(RP)4/8/8/K7 w", "d4d7", None),
        ("trojanisch", "7k/8/8/8/3(RP)4/8/8/K7 w", "d4d7:1", Some(Theme::Splitting)),
        ("horseman", "7k/8/8/8/3(RC)4/8/8/K7 w", "d4d7", None),
        ("horseman", "7k/8/8/3p4/3(RJ)4/8/8/K7 w", "d4d6", Some(Theme::NewMove(Role::Rook))),
        ("not-for-king-2", "7k/8/8/8/8/8/8/KK6 w", "a1=q", Some(Theme::Transforming)),
        ("troll", "7k/8/8/3p4/3R4/8/8/K7 w", "d4d5", None),
        ("troll", "7k/8/8/3b4/3R4/8/8/K7 w", "d4d5", Some(Theme::Wounding)),
    ] {
        let position = position(spec, text);
        assert_eq!(Theme::of(&position, position.read(id).unwrap()), theme, "{text}: {id}");
    }
}

fn figures_on(position: &AnyPosition, square: Square) -> Vec<Figure> {
    position.figures().piles(Place::Square(square)).concat()
}

/// Whether another program finds the move for this piece in chess, with all else as obstacles.
fn chess_allows(position: &AnyPosition, role: Role, mv: Move) -> bool {
    use cozy_chess as peer;
    let square = |square: Square| peer::Square::index(square.index());
    let taken = Square::all().filter(|&it| !figures_on(position, it).is_empty());
    let (from, taken) = (square(mv.from()), taken.map(square).collect());
    let color = position.turn().fold(peer::Color::White, peer::Color::Black);
    let reach = match role {
        Role::Pawn => {
            peer::get_pawn_attacks(from, color) | peer::get_pawn_quiets(from, color, taken)
        }
        Role::Knight => peer::get_knight_moves(from),
        Role::Bishop => peer::get_bishop_moves(from, taken),
        Role::Rook => peer::get_rook_moves(from, taken),
        Role::Queen => peer::get_bishop_moves(from, taken) | peer::get_rook_moves(from, taken),
        Role::King => peer::get_king_moves(from),
    };
    reach.has(square(mv.to()))
}

/// Whether a theme holds of a move, judged by the positions before and after, not by its effects.
fn holds(theme: Theme, before: &AnyPosition, mv: Move, mover: &str) -> bool {
    let (us, after) = (before.turn(), before.after(mv));
    let [left, reached] = [mv.from(), mv.to()].map(|square| figures_on(&after, square));
    let met = figures_on(before, mv.to());
    let is_not_theirs = |figure: &Figure| figure.owner != Some(!us);
    let wounds = |figures: &[Figure], color: Color| {
        figures.iter().any(|figure| figure.owner == Some(color) && figure.is_wounded())
    };
    match theme {
        Theme::Mounting | Theme::Stacking => match mv.off() {
            Some(off) => figures_on(&after, off).len() > 1,
            None => !met.is_empty() && met.iter().all(is_not_theirs) && reached.len() > met.len(),
        },
        Theme::GettingOff => mv.off().is_some() || left.len() == 1,
        Theme::Splitting => !left.is_empty() && mv.form() == Form::Travel,
        Theme::Entering => before.figures().piles(Place::Reserve(us)).len() == 1,
        Theme::Transforming => Square::all().any(|square| {
            let from = if square == mv.to() { mv.from() } else { square };
            let pair = figures_on(before, from).pop().zip(figures_on(&after, square).pop());
            pair.is_some_and(|(was, is)| was.shape != is.shape)
        }),
        Theme::Wounding => wounds(&reached, !us),
        Theme::NewPiece => Role::ALL.iter().all(|role| role.name() != mover),
        Theme::NewMove(role) => mover.ends_with(role.name()) && !chess_allows(before, role, mv),
    }
}

#[test]
fn every_hint_is_true() {
    for task in puzzles().iter().flat_map(|course| &course.tasks) {
        let (position, first, id) = (&task.position, win(task).first, &task.id);
        let (mut mover, mut rest) = ("", task.hint.as_str());
        if first.form() != Form::Drop {
            let pointer = rest.strip_prefix("Look at the ").expect(id);
            (mover, rest) = pointer.split_once(&format!(" on {}.", first.from())).expect(id);
            let there = figures_on(position, first.from());
            let is_there = there.iter().any(|figure| mover.ends_with(figure.name));
            assert!(is_there || position.pile_name(&there) == Some(mover), "{id}: {}", task.hint);
        }
        let theme = Theme::of(position, first);
        assert_eq!(rest.trim(), theme.map(Theme::hint).unwrap_or_default(), "{id}");
        assert!(theme.is_none_or(|it| holds(it, position, first, mover)), "{id}: {}", task.hint);
    }
}

#[test]
fn a_warriors_step_is_not_called_a_move_that_chess_lacks() {
    let task = task("not-for-king-1", "w7/8/8/8/3W4/8/8/8 w", 1, "d4e4");
    assert_eq!(
        task.hint,
        "Look at the Warrior on d4. Chess has no such piece: see its card for how it moves."
    );
}

fn task(game: &str, text: &str, turns: u8, first: &str) -> Task {
    let (id, game, position, first) = ("test".into(), game.into(), text.into(), first.into());
    Puzzle { id, game, position, turns, first }.into_task()
}

fn offer(sitting: &mut Sitting, id: &str) -> Response {
    sitting.offer(sitting.position.read(id).unwrap())
}

#[test]
fn a_wrong_move_is_told_how_it_fails() {
    let task = task("chess", "7k/8/5K2/8/8/8/8/R7 w", 2, "f6g6");
    let answer = |id| offer(&mut Sitting::of(&task), id);
    assert_eq!(
        answer("a1a8"),
        Response::Wrong("Black answers Kh7, and there is no win in time.".into())
    );
    let task = self::task("chess", "7k/8/6K1/8/8/8/8/5Q2 w", 1, "f1f8");
    let answer = |id| offer(&mut Sitting::of(&task), id);
    assert_eq!(answer("f1f7"), Response::Wrong("That is stalemate, and no win.".into()));
}

#[test]
fn any_move_that_wins_in_time_is_taken_and_passes_are_left_to_the_app() {
    let task = task("troll", "8/8/8/k6R/P1N5/8/8/K3Q3 w", 2, "e1a5");
    for last in ["h5a5", "c4a5"] {
        let mut sitting = Sitting::of(&task);
        assert_eq!(offer(&mut sitting, "e1a5"), Response::GoOn(Vec::new()));
        assert_eq!(sitting.played[1], Move::PASS);
        assert!(matches!(offer(&mut sitting, "a1a2"), Response::Wrong(_)));
        assert!(matches!(offer(&mut sitting, last), Response::Solved(_)));
    }
}

#[test]
fn choosing_a_kind_costs_no_turn() {
    let task = task("troll", "8/8/8/5(p7)2/3(X4)4/8/8/K7 w", 1, "d4=n");
    let mut sitting = Sitting::of(&task);
    assert!(matches!(offer(&mut sitting, "d4=b"), Response::Wrong(_)));
    sitting.solve();
    assert_eq!(sitting.played.len(), 2);
}

#[test]
fn the_miner_writes_puzzles_that_can_be_read_and_proved() {
    let mut miner = Miner::new("not-for-king-2", 1).unwrap();
    while miner.found() < 2 {
        miner.play();
    }
    let found: Vec<Puzzle> = ron::from_str(&miner.into_ron().unwrap()).unwrap();
    assert_eq!(found.len(), 2);
    found.into_iter().for_each(|puzzle| prove(&puzzle.into_task()));
}

#[test]
fn a_puzzle_is_called_after_its_first_move_and_has_a_difficulty() {
    for (game, text, turns, first, title, difficulty) in [
        ("trojan", "7k/8/8/8/3N4/8/8/K7 w", 1, "d4e6@e7", "Out of the saddle", "Easy"),
        ("not-for-king-1", "w7/8/8/8/3W4/8/8/8 w", 2, "d4e4", "The Warrior's move", "Tricky"),
        ("chess", "7k/8/5K2/8/8/8/8/R7 w", 2, "a1a8", "A direct attack", "Moderate"),
        ("chess", "7k/8/5K2/8/8/8/8/R7 w", 3, "f6g6", "A quiet move", "Fiendish"),
    ] {
        let task = task(game, text, turns, first);
        assert_eq!((task.title.as_str(), task.difficulty()), (title, Some(difficulty)));
    }
}

#[test]
fn a_solver_moves_up_after_four_of_a_grade_and_meets_every_puzzle_once() {
    for course in puzzles() {
        let (mut solved, mut grades) = (BTreeSet::new(), Vec::new());
        while let Some(index) = puzzles::next_for(course, &solved) {
            assert!(solved.insert(course.tasks[index].id.clone()));
            grades.push(course.tasks[index].grade.unwrap());
        }
        assert_eq!(solved.len(), course.tasks.len(), "{}", course.game.id);
        assert!(grades[..4] == [1; 4] && grades[4] > 1, "{}: {grades:?}", course.game.id);
    }
}

#[test]
fn a_strong_solver_skips_the_easy_puzzles_and_a_new_one_meets_other_themes() {
    let course = course("trojan");
    let hardest = course.tasks.iter().rev().take(4).map(|task| task.id.clone()).collect();
    assert!(course.tasks[puzzles::next_for(course, &hardest).unwrap()].grade >= Some(4));
    let first = &course.tasks[0];
    let second = &course.tasks[puzzles::next_for(course, &[first.id.clone()].into()).unwrap()];
    assert!(second.grade == first.grade && second.theme() != first.theme());
}

#[test]
fn the_days_puzzle_changes_its_variant_and_does_not_come_again_for_300_days() {
    for start in [-150, 20_000] {
        let days: Vec<_> = (start..start + 300).map(puzzles::of_the_day).collect();
        let ids: BTreeSet<_> = days.iter().map(|&(course, i)| &course.tasks[i].id).collect();
        assert_eq!(ids.len(), days.len());
        assert!(days.windows(2).all(|pair| pair[0].0.game.id != pair[1].0.game.id));
    }
}
