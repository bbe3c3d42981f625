use super::*;

/// Plays one form from its first bag to its last stage.
fn train(name: &str, form: &Form, random: &mut Random) {
    let opener = Opener { id: String::new(), name: name.into(), forms: vec![form.clone()] };
    let mut puzzle = first_stage(&opener, None, random).expect(name);
    let mut stages = form.then.iter();
    loop {
        let moves = solution(&puzzle).expect(name);
        let Judged { attempt, standing, .. } = played(&puzzle, &moves);
        assert_eq!(standing, Standing::Solved, "{name}");
        let Some(stage) = stages.next() else { return };
        let left = attempt.pieces_left(&puzzle);
        puzzle =
            next_stage(stage, board_after(&puzzle, &moves).unwrap(), &left, random).expect(name);
        if let Target::Build(_) = puzzle.goal {
            let mut bag = puzzle.position.queue.clone();
            bag.sort_by_key(|&piece| piece as u8);
            assert_eq!(bag, Piece::ALL, "{name} is dealt a real bag");
        }
    }
}

#[test]
fn every_opener_and_its_mirror_is_played_through_its_follow_ups_from_real_bags() {
    let openers = openers();
    assert!(openers.len() >= 15);
    for Opener { name, forms, .. } in &openers {
        for form in forms {
            assert!(!form.then.is_empty(), "{name}");
            train(name, form, &mut random(1));
        }
    }
}

#[test]
fn shares_agree_with_counting_by_hand_and_with_the_known_odds() {
    let bags = |rows: &[&str]| Builds::of(&[Drawing::read(rows).unwrap()]).bags();
    // The I must be one of the first two pieces, as nothing else has a place.
    assert_eq!(bags(&["IIII......"]), BAGS * 2 / 7);
    assert_eq!(bags(&["OO........", "OO........", "IIII......"]), 4 * 120);
    let forms = &openers()[0].forms;
    assert_eq!(perfect_share(&forms[0].first), Some(711.0 / 840.0));
    assert_eq!(perfect_share(&forms[2].first), Some(514.0 / 840.0));
}

#[test]
fn the_search_solves_each_bag_that_a_share_counts() {
    let mut random = random(2);
    for opener in openers() {
        let builds = Builds::of(&opener.first_shapes());
        for _ in 0..10 {
            let mut puzzle = first_stage(&opener, None, &mut random).unwrap();
            puzzle.position.queue.reverse();
            let found = solve(&puzzle, &Attempt::start(&puzzle));
            // Only this way round: a half turn may build what quarter turns cannot.
            assert!(
                found != Found::Impossible || !builds.can_build(&puzzle.position.queue),
                "{}",
                opener.name
            );
        }
    }
}

#[test]
fn a_quiz_has_just_one_answer() {
    let openers = openers();
    for seed in 0..10 {
        let Quiz { bag, choices, answer } = Quiz::new(&openers, &mut random(seed));
        let fits = choices.into_iter().map(|(_, shape)| Builds::of(&[shape]).can_build(&bag));
        assert_eq!(
            fits.collect::<Vec<_>>(),
            (0..4).map(|index| index == answer).collect::<Vec<_>>()
        );
    }
}

fn page(rows: &str) -> Page {
    Page::with_rows(parse_board(&rows.replace(' ', "\n")).unwrap().iter().map(Vec::as_slice))
}

#[test]
fn a_fumen_of_bags_is_an_opener_with_its_follow_up_and_its_mirror() {
    let first = page(".......J.. L..ZZ.SJJJ LTTTZZSSOO LLTIIIISOO");
    let second = page(".......LL. ......JJLI ......JSLI ..OO..JSSI ZZOOTTTXSI XZZXXTXXXX");
    let forms = own_opener(&[first, second]).unwrap();
    assert_eq!((forms.len(), forms[0].then.len(), forms[0].first.spin_lines()), (2, 1, Some(2)));
    forms.iter().for_each(|form| train("own", form, &mut random(3)));
}

#[test]
fn a_fumen_of_single_pieces_is_gathered_into_bags() {
    let puzzle = first_stage(&openers()[0], None, &mut random(4)).unwrap();
    let moves = solution(&puzzle).unwrap();
    let page_at = |index: usize| Page {
        piece: Some(moves[index].placement),
        ..Page::with_rows(board_after(&puzzle, &moves[..index]).unwrap().iter().map(Vec::as_slice))
    };
    let forms = own_opener(&(0..moves.len()).map(page_at).collect::<Vec<_>>()).unwrap();
    assert_eq!((forms[0].first.pieces() as usize, forms[0].then.len()), (moves.len(), 0));
}

#[test]
fn a_fumen_that_is_no_opener_is_refused_with_the_reason() {
    assert_eq!(own_opener(&[page("XXXX......")]), Err(OwnOpenerError::NoColours));
    let floating = page("IIII...... ..........");
    assert_eq!(
        own_opener(&[page("OO........ OO........"), floating]),
        Err(OwnOpenerError::Unbuildable { page: 2 })
    );
    assert_eq!(own_opener(&[page("TTT.......")]), Err(OwnOpenerError::NoColours));
    assert_eq!(own_opener(&[page(&["IIIIIIII.."; 5].join(" "))]), Err(OwnOpenerError::TooLarge));
}
