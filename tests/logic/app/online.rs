use fourfall::app::{Command, Message, NetCommand, NetEvent};
use fourfall::formats::{Invite, Occasion};

use super::Page;
use crate::online::SDP;
use crate::support::test;

fn net(page: &mut Page, event: NetEvent) -> Vec<NetCommand> {
    let commands = page.send(Message::Net(event)).into_iter();
    commands
        .filter_map(
            |command| if let Command::Net(command) = command { Some(command) } else { None },
        )
        .collect()
}

/// Two pages whose data channel has just opened.
fn connected() -> [Page; 2] {
    let invite = Invite::from_sdp(SDP, None).unwrap().text();
    ["#/invite".to_owned(), format!("#/invite/{invite}")].map(|route| {
        let mut page = Page::open(&route);
        for event in [NetEvent::Config(None), NetEvent::Described(SDP.into()), NetEvent::Opened] {
            net(&mut page, event);
        }
        page
    })
}

fn run(pages: &mut [Page; 2], ms: u32) {
    for side in (0..ms / 25).map(|turn| turn as usize % 2) {
        pages[side].wait(50.0);
        let sent: Vec<Command> = pages[side]
            .commands
            .extract_if(.., |command| matches!(command, Command::Net(_)))
            .collect();
        for command in sent {
            if let Command::Net(NetCommand::Send(text)) = command {
                net(&mut pages[1 - side], NetEvent::Received(text));
            }
        }
    }
}

fn kept(page: &Page) -> Vec<(String, Occasion)> {
    let games = page.commands.iter().filter_map(|command| {
        if let Command::Keep(games, _) = command { games.first() } else { None }
    });
    games.map(|(record, _)| (record.id.clone(), record.occasion)).collect()
}

#[test]
fn a_match_of_two_rounds_and_a_rematch_that_is_left_are_two_records() {
    let mut pages = connected();
    run(&mut pages, 500);
    pages[0].edit("rounds", "2");
    run(&mut pages, 500);
    pages.iter_mut().for_each(|page| page.click("ready"));
    for screen in ["interval", "result"] {
        run(&mut pages, 6000);
        pages[0].lose();
        run(&mut pages, 500);
        assert!(pages.iter().all(|page| page.screen() == screen && page.says("Player 2 wins")));
    }
    pages.iter_mut().for_each(|page| page.click("ready"));
    run(&mut pages, 4500);
    pages[0].tap("Escape");
    run(&mut pages, 500);
    assert!(pages[0].screen() == "paused" && pages[0].live().game().time_ms() > 1000);
    pages[0].click("quit");
    assert!(pages[0].says("counts as a loss"));
    run(&mut pages, 500);
    assert!(pages[1].says("Player 2 wins") && pages[1].says("Player 1 left."));
    let (ids, occasions): (Vec<_>, Vec<_>) = kept(&pages[1]).into_iter().unzip();
    assert_eq!(occasions, [Occasion::Match(1, 0), Occasion::Match(2, 0), Occasion::Match(1, 0)]);
    assert!(ids[0] == ids[1] && ids[1] != ids[2]);
    assert_eq!(kept(&pages[0]).pop().unwrap().1, Occasion::Match(0, 1));
}

#[test]
fn a_key_held_through_the_countdown_is_charged_as_it_is_alone() {
    let mut pages = connected();
    pages.iter_mut().for_each(|page| page.click("ready"));
    run(&mut pages, 1000);
    pages[0].down("ArrowLeft");
    run(&mut pages, 3000);
    assert_eq!(
        (crate::support::Playing::left(&pages[0].live()), pages[1].screen()),
        (0, "playing")
    );
}

#[test]
fn no_server_is_used_until_the_site_or_the_player_names_one() {
    let urls = |commands: &[Command]| -> Vec<String> {
        let call = commands.iter().rev().find_map(|command| {
            if let Command::Net(NetCommand::Call(servers, _)) = command {
                Some(servers)
            } else {
                None
            }
        });
        call.unwrap().iter().map(|server| server.url.clone()).collect()
    };
    let mut page = Page::open("#/invite");
    net(&mut page, NetEvent::Config(Some("{".into())));
    assert!(page.says("config.json is wrong") && urls(&page.commands).is_empty());
    page.click("stun");
    assert!(urls(&page.commands)[0].starts_with("stun:"));

    let mut page = Page::open("#/invite");
    page.edit("iceServers", "stun:own.invalid");
    net(
        &mut page,
        NetEvent::Config(Some(r#"{ "iceServers": [{ "urls": "stun:site.invalid" }] }"#.into())),
    );
    assert_eq!(urls(&page.commands), ["stun:site.invalid", "stun:own.invalid"]);
}

#[test]
fn an_invite_that_leads_nowhere_says_so_and_one_click_makes_another() {
    let mut page = Page::open("#/invite");
    net(&mut page, NetEvent::Config(None));
    net(&mut page, NetEvent::Described(SDP.into()));
    let invite = Invite::from_sdp(SDP, None).unwrap();
    page.edit("reply", &invite.text());
    assert!(page.says("That is an invite"));
    page.send(Message::Opened(Ok(Invite::from_sdp(SDP, Some(invite.tag())).unwrap().text())));
    page.wait(21_000.0);
    assert!(page.says("could not reach each other"));
    page.commands.clear();
    page.click("fresh");
    assert_eq!(page.commands, [Command::Net(NetCommand::Call(Vec::new(), None))]);
}
