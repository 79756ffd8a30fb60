//! Opens and closes tables, keeps their tickets, and puts finished games in the library.

use bevy::prelude::*;

use super::table::{Online, Table, TableState};
use crate::app::game::ActiveGame;
use crate::app::game::event::Changed;
use crate::app::platform::{
    Attention, Done, FramePacing, GameFile, Jobs, Page, PlayCue, Socket, Waker,
};
use crate::app::state::{Navigation, Notices, Phase, Progress, Screen, Settings, Ticket, Tickets};
use crate::client::{Client, Link, Update};
use crate::protocol::{GameId, Invitation, Secret, ServerUrl};
use crate::record::Record;
use crate::rules::Color;

pub(super) fn plugin(app: &mut App) {
    let follow = (keep_finished_games, follow_other_games, close_tables, call_the_player).chain();
    app.add_observer(carry_out)
        .add_systems(
            PreUpdate,
            (open_tables, connect_when_stored).chain().run_if(resource_changed::<Tickets>),
        )
        .add_systems(Update, (choose_server, follow).in_set(Phase::React));
}

fn choose_server(mut online: ResMut<Online>, settings: Res<Settings>, page: Res<Page>) {
    if settings.is_changed() || page.is_changed() {
        let of_page = || page.address.as_ref().filter(|_| page.is_online)?.parse().ok();
        online.server = settings.server.parse().ok().or_else(of_page);
    }
}

#[derive(Event)]
pub enum OnlineCommand {
    /// The player's seat in the record is that of the colour, or White's if it is left to chance.
    Create(ServerUrl, Box<Record>, Option<Color>),
    /// Goes back to the player's seat, or takes the open one, or watches.
    Open(Invitation),
    /// Withdraws an invitation, or gives up on a game that the server will not open.
    Drop(Invitation),
    Claim(Invitation),
    DeclineRematch(Invitation),
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

fn new_ticket(Invitation { server, game }: Invitation) -> Ticket {
    Ticket { server, game, secret: Secret::from_random(random()), round: 1, kept: 0 }
}

fn joined(ticket: Ticket, progress: &Progress) -> Table {
    let client =
        Client::join(ticket.game.clone(), ticket.secret.clone(), progress.player().public_name());
    Table::new(ticket, client)
}

fn carry_out(
    command: On<OnlineCommand>,
    (mut online, mut tickets, mut navigation): (
        ResMut<Online>,
        ResMut<Tickets>,
        ResMut<Navigation>,
    ),
    (progress, mut pacing): (Res<Progress>, ResMut<FramePacing>),
) {
    pacing.stay_awake();
    let act = |invitation, act: fn(&mut Client, _)| {
        if let Some(table) = online.table(invitation) {
            table.act(|client| act(client, pacing.now));
        }
    };
    let is_closed = |it| online.table(it).is_none_or(|it| matches!(it.state.link, Link::Closed(_)));
    let table = match &*command {
        OnlineCommand::Claim(game) => return act(game, Client::claim),
        OnlineCommand::DeclineRematch(game) => return act(game, Client::decline_rematch),
        OnlineCommand::Drop(game)
            if online.table(game).is_some_and(|it| it.state.is_waiting) && !is_closed(game) =>
        {
            return act(game, Client::cancel);
        }
        OnlineCommand::Drop(game) => {
            if let Some(table) = online.tables.iter_mut().find(|it| it.ticket.is_for(game)) {
                table.ticket.kept = table.ticket.round;
            }
            return;
        }
        OnlineCommand::Create(server, record, color) => {
            let game = GameId::from_random(random());
            let ticket = new_ticket(Invitation { server: server.clone(), game: game.clone() });
            let client = Client::create(game, ticket.secret.clone(), record, *color);
            Table::new(ticket, client)
        }
        OnlineCommand::Open(game) => {
            let is_closed = is_closed(game);
            let old = online.tables.extract_if(.., |it| it.ticket.is_for(game)).next();
            let ticket = tickets.find(game).cloned().unwrap_or_else(|| new_ticket(game.clone()));
            old.filter(|_| !is_closed).unwrap_or_else(|| joined(ticket, &progress))
        }
    };
    tickets.note(table.ticket.clone());
    online.awaited = Some(table.invitation());
    online.tables.push(table);
    navigation.go_to(Screen::Online);
    navigation.push(Screen::Invite);
}

/// At the start, and when another tab or a backup has brought tickets.
fn open_tables(mut online: ResMut<Online>, tickets: Res<Tickets>, progress: Res<Progress>) {
    for ticket in &tickets.tickets {
        match online.tables.iter_mut().find(|it| it.ticket.is_for(&ticket.invitation())) {
            Some(table) => table.ticket.kept = table.ticket.kept.max(ticket.kept),
            None if ticket.is_open() => online.tables.push(joined(ticket.clone(), &progress)),
            None => {}
        }
    }
}

/// A seat that was taken with a secret that is then lost would be lost too. So the connection
/// waits its turn in the queue, behind the saving of the tickets at the end of the last frame.
fn connect_when_stored(online: Res<Online>, jobs: Res<Jobs>) {
    if online.tables.iter().any(|table| table.socket.is_none()) {
        jobs.queue(|| Ok(()), connect).detach();
    }
}

fn connect(
    _: Done<()>,
    (mut online, mut notices): (ResMut<Online>, ResMut<Notices>),
    (pacing, waker): (Res<FramePacing>, Res<Waker>),
) {
    for table in online.tables.iter_mut().filter(|table| table.socket.is_none()) {
        let waker = waker.clone();
        match Socket::connect(
            &table.ticket.server,
            table.client.clone(),
            pacing.clock(),
            move || waker.wake(),
        ) {
            Ok(socket) => table.socket = Some(socket),
            Err(error) => notices.warn(format!("No connection can be made: {error}")),
        }
    }
}

fn keep_finished_games(
    (mut online, mut tickets): (ResMut<Online>, ResMut<Tickets>),
    mut changes: MessageWriter<Changed>,
    pacing: Res<FramePacing>,
) {
    for table in &mut online.tables {
        let (mut ticket, client) = (table.ticket.clone(), table.client());
        ticket.round = ticket.round.max(client.round().unwrap_or(1));
        let finished = client
            .session()
            .filter(|it| it.result().is_some() && client.round() > Some(ticket.kept));
        let record = finished.filter(|_| !client.is_watcher()).map(|it| it.to_record(pacing.now));
        if record.is_some() || client.is_watcher() {
            ticket.kept = ticket.round;
        }
        drop(client);
        if let Some(record) = record {
            changes.write(Changed(table.file.insert(GameFile::default()).clone(), record));
        }
        let stored = tickets.find(&ticket.invitation());
        if stored.is_none_or(|it| it.round < ticket.round || it.kept < ticket.kept) {
            tickets.note(ticket.clone());
        }
        table.ticket = ticket;
    }
}

/// `apply` follows the game on the board. Of the others, the player hears what needs them.
fn follow_other_games(
    (mut online, mut notices): (ResMut<Online>, ResMut<Notices>),
    (game, settings, mut pacing): (Res<ActiveGame>, Res<Settings>, ResMut<FramePacing>),
    mut cues: MessageWriter<PlayCue>,
) {
    let awaited = online.awaited.clone();
    for table in &mut online.tables {
        let state = TableState::of(&table.client(), pacing.now);
        let before = std::mem::replace(&mut table.state, state.clone());
        if game.remote().is_some_and(|remote| table.ticket.is_for(&remote.game)) {
            if state.until_claim.is_some_and(|wait| !wait.is_zero()) {
                pacing.wake_in(std::time::Duration::from_secs(1));
            }
            continue;
        }
        let updates = table.client().take_updates();
        let title = state.title.as_deref().unwrap_or("An online game");
        let is_awaited = awaited.as_ref().is_some_and(|game| table.ticket.is_for(game));
        if is_awaited && state != before {
            pacing.stay_awake();
        } else if state.is_my_turn && !before.is_my_turn && before.title.is_some() {
            notices.tell(format!("It is your turn in {title}."));
            cues.write(PlayCue { cue: Attention::CUE, gain: settings.gain() });
        }
        for update in updates {
            match update {
                Update::Cancelled => table.ticket.kept = table.ticket.round,
                Update::Refused(why) => notices.warn(why),
                Update::Joined if !is_awaited => notices.tell(format!("{title} has begun.")),
                Update::Event(crate::session::Event::Ended(verdict)) => {
                    notices.tell(format!("{title} has ended. {}.", verdict.headline()));
                }
                _ => {}
            }
        }
    }
}

fn close_tables(
    mut online: ResMut<Online>,
    tickets: Res<Tickets>,
    game: Res<ActiveGame>,
    navigation: Res<Navigation>,
) {
    let Online { tables, awaited, .. } = &mut *online;
    awaited.take_if(|_| !navigation.has(Screen::Invite));
    let in_sight = [game.remote().map(|remote| &remote.game), awaited.as_ref()];
    tables.retain(|table| {
        let is_open = tickets.find(&table.invitation()).is_some_and(Ticket::is_open);
        is_open || in_sight.iter().flatten().any(|game| table.ticket.is_for(game))
    });
}

fn call_the_player(online: Res<Online>, settings: Res<Settings>, mut attention: ResMut<Attention>) {
    let is_wanted = online.tables.iter().any(|table| table.state.is_my_turn);
    attention.set_if_neq(Attention { is_wanted, gain: settings.gain() });
}
