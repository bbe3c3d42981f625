use fourfall::engine::Position;
use fourfall::formats::fumen::{Fault, Flags, FumenError, LONGEST, Page, decode, encode};
use fourfall::formats::{parse_board, parse_pieces};
use fourfall::rules::{Cell, Facing, Piece, Placement};
use proptest::prelude::*;

use crate::support::{for_all, test};

fn placed(piece: Piece, x: i32, y: i32) -> Page {
    Page { piece: Some(Placement { piece, facing: Facing::North, x, y }), ..Page::default() }
}

fn page() -> impl Strategy<Value = Page> {
    let cell = (0..12_usize).prop_map(|index| {
        Piece::ALL.get(index).copied().map(Cell::Piece).or((index == 7).then_some(Cell::Garbage))
    });
    let rows = prop::collection::vec(prop::array::uniform10(cell), 0..4);
    let piece = (0..7_usize, 0..4_usize, 2..8, 2..20);
    let comment =
        prop_oneof![Just(String::new()), "\\PC{0,12}", "#Q=\\[[TI]?\\]\\([SZ]\\)[IOT]{0,3}(;a)?"];
    (rows, prop::option::of(piece), comment, any::<[bool; 4]>()).prop_map(
        |(rows, piece, comment, [rise, mirror, colour, no_lock])| Page {
            piece: piece.map(|(piece, facing, x, y)| Placement {
                piece: Piece::ALL[piece],
                facing: Facing::ALL[facing],
                x,
                y,
            }),
            comment: comment.into(),
            flags: Flags { rise, mirror, colour, no_lock },
            garbage: rows.last().copied().unwrap_or_default(),
            ..Page::with_rows(rows.iter().map(|row| &row[..]))
        },
    )
}

#[test]
fn any_pages_are_read_as_they_were_written() {
    for_all(200, prop::collection::vec(page(), 1..6), |pages| {
        assert_eq!(decode(&encode(&pages)).unwrap(), pages)
    });
    let many = vec![Page::default(); 200];
    assert_eq!(decode(&encode(&many)).unwrap(), many);
}

#[test]
fn a_fumen_reads_the_same_from_any_site_and_however_it_was_pasted() {
    let clean = decode("v115@9gB8EeF8DeG8CeF8DeC8JeAgH").unwrap();
    assert_eq!(
        clean[0].rows(),
        parse_board("XX.....XXX\nXXX....XXX\nXXXX...XXX\nXXX....XXX").unwrap()
    );
    for pasted in [
        "https://fumen.zui.jp/?m115@9gB8EeF8DeG8?CeF8DeC8JeAgH#english.js",
        "https://example.org/fumen-for-mobile/#?lng=ja&d=v115%409gB8EeF8DeG8CeF8DeC8JeAgH&screen=list",
        "try <v115@9gB8EeF8DeG8CeF8DeC8JeAgH> for more",
        "\u{feff}(see <d115@9gB8EeF8\r\n DeG8CeF8DeC8JeAgH>).\n",
    ] {
        assert_eq!(decode(pasted).as_ref(), Ok(&clean), "{pasted}");
    }
    assert_eq!(decode("v110@7eAA4G"), decode("v115@vhAAgH"));
}

#[test]
fn damage_is_named_with_its_place() {
    let damaged = |page, at, fault| FumenError::Damaged { page, at, fault };
    for (text, error) in [
        ("hello", FumenError::Foreign),
        ("v115@", damaged(1, 0, Fault::Cut)),
        ("v115@vhBAgHAA", damaged(2, 8, Fault::Cut)),
        ("v115@vh$AgH", damaged(1, 3, Fault::Character)),
        ("v115@AAAgH", damaged(1, 2, Fault::Cell)),
        ("v115@vhARAA", damaged(1, 6, Fault::Piece)),
        (&format!("v115@{}", "A".repeat(LONGEST)), FumenError::TooLarge),
        (&format!("v115@{}", format!("vh/{}", "AAA".repeat(64)).repeat(400)), FumenError::TooLarge),
    ] {
        assert_eq!(decode(text), Err(error));
    }
}

#[test]
fn a_quiz_advances_by_the_pieces_that_are_placed() {
    // The comment "#Q=[](T)IOS;done", then an I from behind the T, the T from hold, the O and the S.
    let first = Page { comment: "#Q=[](T)IOS;done".into(), ..placed(Piece::I, 1, 0) };
    let expected =
        ["#Q=[](T)IOS;done", "#Q=[T](O)S;done", "#Q=[O](S);done", "#Q=[](S);done", "done"];
    let later =
        [placed(Piece::T, 6, 0), placed(Piece::O, 0, 1), placed(Piece::S, 3, 1), Page::default()];
    let mut pages = vec![first];
    pages.extend(
        later
            .into_iter()
            .zip(&expected[1..])
            .map(|(page, &comment)| Page { comment: comment.into(), ..page }),
    );
    let (text, plain) = (
        encode(&pages),
        encode(
            &pages
                .iter()
                .map(|page| Page { comment: "".into(), ..page.clone() })
                .collect::<Vec<_>>(),
        ),
    );
    // Only the first comment takes any room: 30 escaped characters, in 42 digits.
    assert_eq!(text.replace('?', "").len(), plain.replace('?', "").len() + 42);
    let Position { hold, queue, .. } = Page::position(&decode(&text).unwrap()[1..]);
    assert_eq!((hold, queue), (Some(Piece::T), parse_pieces("", "OS").unwrap()));
}

#[test]
fn with_no_quiz_the_queue_is_the_pieces_of_the_pages() {
    assert_eq!(
        Page::position(&[placed(Piece::I, 1, 0), Page::default(), placed(Piece::T, 6, 0)]).queue,
        [Piece::I, Piece::T]
    );
}
