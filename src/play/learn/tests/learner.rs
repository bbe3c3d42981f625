use super::*;

#[test]
fn a_rating_settles_near_the_players_strength() {
    let bank = bank();
    for strength in [750, 1400] {
        let (mut learner, mut random) = (Learner::default(), random(5));
        for _ in 0..80 {
            learner.now += 1;
            let next = learner.next_puzzle(&bank, None, &mut random).unwrap();
            assert_eq!(learner.result_of(next), None);
            learner.record_try(next, next.rating < strength);
        }
        assert!(learner.rating().abs_diff(strength) < 60, "{}", learner.rating());
    }
}

#[test]
fn a_daily_streak_lasts_through_today_and_ends_with_a_gap() {
    let mut learner = Learner::new(Progress::default(), 10 * DAY_MS);
    [6, 8, 9].into_iter().for_each(|day| learner.finish_daily(day));
    assert_eq!(learner.daily_streak(), 2);
    learner.finish_daily(10);
    assert_eq!(learner.daily_streak(), 3);
    learner.now += 2 * DAY_MS;
    assert_eq!(learner.daily_streak(), 0);
    let bank = bank();
    assert_ne!(daily(&bank, 10).unwrap().id, daily(&bank, 11).unwrap().id);
}
