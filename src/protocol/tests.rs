use super::*;

#[test]
fn a_servers_address_is_read_from_a_page_or_from_what_is_typed() {
    for (text, page, socket) in [
        ("http://127.0.0.1:8080", "http://127.0.0.1:8080/", "ws://127.0.0.1:8080/ws"),
        ("localhost:8080", "http://localhost:8080/", "ws://localhost:8080/ws"),
        ("[::1]", "http://[::1]/", "ws://[::1]/ws"),
        (" Example.org/http ", "https://example.org/http/", "wss://example.org/http/ws"),
        ("HTTPS://a.example/b/index.html?c=/d#e", "https://a.example/b/", "wss://a.example/b/ws"),
        ("https://a.example/v1.2/", "https://a.example/v1.2/", "wss://a.example/v1.2/ws"),
    ] {
        let url: ServerUrl = text.parse().unwrap();
        assert_eq!((url.to_string().as_str(), url.socket().as_str()), (page, socket));
        assert_eq!(page.parse(), Ok(url));
    }
    for text in [
        "",
        "file:///index.html",
        "javascript:alert(1)",
        "https://a.example@b.example/",
        "https://a.example:99999",
        "https://a.example/\r\nHost: b",
        "https://[nonsense]/",
    ] {
        assert!(text.parse::<ServerUrl>().is_err(), "{text}");
    }
}

#[test]
fn an_invitation_reads_back_as_it_prints() {
    let game = GameId::from_random([0, 68, 50, 20, 199, 255, 255, 255, 255, 255]);
    let invitation = Invitation { server: "example.org:8443/chess".parse().unwrap(), game };
    let link = "https://example.org:8443/chess/#join=01234567zzzzzzzz";
    assert_eq!(
        (invitation.to_string().as_str(), invitation.server.host()),
        (link, "example.org:8443")
    );
    assert_eq!(format!(" {link}\n").parse(), Ok(invitation));
    assert!(link[..link.len() - 1].parse::<Invitation>().unwrap_err().contains("cut short"));
    assert!("https://example.org/".parse::<Invitation>().unwrap_err().contains("no invitation"));
}

#[test]
fn debugging_output_hides_a_secret() {
    let secret = Secret::from_random([7; 20]);
    let game = GameId::from_random([1; 10]);
    let join =
        ClientMessage::Join { version: VERSION, game, secret: secret.clone(), name: String::new() };
    assert!(!format!("{join:?}").contains(secret.expose()));
    assert_eq!(ClientMessage::parse(&join.to_json()), Ok(join));
}

#[test]
fn a_later_servers_messages_and_codes_are_no_error() {
    assert_eq!(
        ServerMessage::parse(r#"{"type":"chat","text":"hi"}"#).unwrap(),
        ServerMessage::Unknown
    );
    let error = ServerMessage::parse(r#"{"type":"error","code":"new","message":"No.","more":1}"#);
    assert_eq!(error.unwrap(), Code::Unknown.because("No.").into());
}
