//! Prints an export of many games, for `npm run bench`: `export GAMES MOVES`.

use game_2048::{Direction, Game, Options};
use game_2048_app::saves::{GameId, Origin, Save, Summary};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |at| std::env::args().nth(at).unwrap_or_default().parse::<usize>();
    let (games, moves) = (argument(1)?, argument(2)?);
    // For speed, every hundredth has the same moves.
    let mut played = Vec::new();
    for number in 0..100 {
        let mut game = Game::new(6, &Options::seeded(&format!("export-{number:03}")))?;
        for direction in Direction::ALL.into_iter().cycle() {
            if game.cursor() == moves || (game.slide(direction).is_none() && game.is_over()) {
                break;
            }
        }
        played.push(game);
    }
    println!("game-2048-export 2");
    for (number, game) in played.iter().cycle().take(games).enumerate() {
        let id = GameId::from_text(&number.to_string());
        let summary = Summary::new(id, Origin::Fresh, game, 60_000 * number as u64);
        // As 4×4, so that a result there is placed among them all.
        println!("{}", Save::new(Summary { is_played: true, size: 4, ..summary }, game).text);
    }
    println!("end");
    Ok(())
}
