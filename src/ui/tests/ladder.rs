//! Choosing an opponent, and the player's rating.

use super::Profile;
use crate::bot::Level;
use crate::ui::library::{Rounds, rating};

#[test]
fn every_opponent_can_be_chosen_and_has_a_few_words() {
    let mut tab = Profile::new().open("#/versus");
    for (number, level) in (1..).zip(Level::ALL) {
        tab.click(&format!("opponent:{number}"));
        tab.expect(&format!("{} (level {number})", level.name()));
        let name = level.name().to_lowercase();
        assert!(include_str!("../../../www/lang/en.ftl").contains(&format!("opponent-{name} = ")));
    }
    tab.click("opponent:11");
    tab.expect("Pip (level 1)");
}

#[test]
fn only_a_round_against_one_bot_at_its_own_pace_is_rated() {
    let mut tab = Profile::new().open("#/versus/bot?level=2&bots=2");
    tab.lose();
    tab.go("#/versus");
    tab.edit("botPace", "20");
    tab.go("#/versus/bot?level=2");
    tab.lose();
    tab.go("#/versus");
    tab.expect("to get a rating");

    tab.edit("botPace", "0");
    tab.go("#/versus/bot?level=1");
    tab.lose();
    tab.expect("Your rating is");
    tab.go("#/versus");
    tab.reload();
    tab.expect("Your rating is");
    tab.expect("0 won, 1 lost");
}

fn rated(matches: &[(usize, u32, u32)]) -> u32 {
    let rounds = matches.iter().map(|&(number, won, lost)| Rounds {
        level: Level::ALL[number - 1],
        won,
        lost,
    });
    rating(rounds).unwrap()
}

#[test]
fn a_rating_lies_where_the_results_are_even() {
    let of = |number: usize| Level::ALL[number - 1].rating();
    assert!(rated(&[(6, 14, 14)]).abs_diff(of(6)) <= 20);
    assert!((of(4)..of(5)).contains(&rated(&[(4, 9, 1), (5, 1, 9)])));
    assert!(rated(&[(1, 0, 1)]) < of(1));
    assert!(rated(&[(10, 3, 0)]) > of(10));
    // A hopeless challenge costs nothing, and old results are forgotten.
    assert_eq!(rated(&[(10, 0, 5), (2, 5, 5)]), rated(&[(2, 5, 5)]));
    assert_eq!(rated(&[(7, 15, 15), (1, 0, 30)]), rated(&[(7, 15, 15)]));
}
