//! The page's files.

use stackmate::protocol::Invitation;

use crate::player::{Player, id, record};
use crate::process::{self, Server};
use crate::raw::get;

fn server_with_a_page() -> Server {
    let folder = process::folder();
    std::fs::create_dir_all(folder.path().join("dist/app-1f2e")).unwrap();
    for (name, text) in [
        ("index.html", "the page"),
        ("server.json", r#"{"online":false}"#),
        ("server.json.br", "offline"),
        ("app-1f2e/game.wasm", "plain"),
        ("app-1f2e/game.wasm.br", "brotli"),
        ("app-1f2e/game.wasm.gz", "gzip"),
    ] {
        std::fs::write(folder.path().join("dist").join(name), text).unwrap();
    }
    Server::start_in(folder, "--web dist", "info")
}

#[test]
fn the_build_is_served_compressed_and_cached_only_where_it_cannot_change() {
    let server = server_with_a_page();
    for (path, accepted, body, header) in [
        ("/", "br", "the page", "cache-control: no-cache"),
        ("/server.json", "br", r#"{"online":true}"#, "content-type: application/json"),
        ("/healthz", "br", "ok\n", " 200 "),
        ("/app-1f2e/game.wasm", "gzip, br", "brotli", "content-encoding: br"),
        ("/app-1f2e/game.wasm", "gzip", "gzip", "content-type: application/wasm"),
        ("/app-1f2e/game.wasm", "identity", "plain", "immutable"),
        ("/app-0000/game.wasm", "br", "", "cache-control: no-cache"),
        ("/../data/games.sqlite", "br", "", " 404 "),
        ("/%2e%2e/data/games.sqlite", "br", "", " 404 "),
    ] {
        let (head, found) = get(&server, path, &format!("accept-encoding: {accepted}\r\n"));
        assert!(head.contains(header) && found == body, "{path}: {head}\n{found}");
    }
}

#[test]
fn fetching_an_invitation_takes_no_seat() {
    let server = server_with_a_page();
    let _host = Player::host(&server, 1, &record("chess", None));
    let link = Invitation { server: server.url(), game: id(1) }.to_string();
    let path = link.strip_prefix(&format!("http://{}", server.address)).unwrap();
    assert_eq!(get(&server, path, "").1, "the page");
    assert!(Player::watch(&server, 1).client().is_waiting());
}

#[test]
fn a_folder_with_no_build_is_an_error() {
    let output =
        process::command(&process::folder(), "127.0.0.1:0", "--web dist").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().starts_with("error: dist has no index.html"));
}
