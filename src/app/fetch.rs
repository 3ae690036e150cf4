//! Asking sudokupad.app for a short link's puzzle, on the desktop.

use std::time::Duration;

use sudoku_lab::format::ShortLink;
use sudoku_lab::message;
use sudoku_lab::text::Message;
use ureq::tls::TlsConfig;
use ureq::{Agent, Error};

const TIME_LIMIT: Duration = Duration::from_secs(15);

/// What a [short link](ShortLink)'s `address` answers, or a clause that says why it did not.
pub fn fetch(address: &str) -> Result<Vec<u8>, Message> {
    fetch_within(address, TIME_LIMIT)
}

fn fetch_within(address: &str, time: Duration) -> Result<Vec<u8>, Message> {
    // A redirection could lead anywhere.
    let config = Agent::config_builder()
        .max_redirects(0)
        .timeout_global(Some(time));
    let agent: Agent = config.tls_config(tls()).build().into();
    let cause = |error| match error {
        Error::StatusCode(status) => message!("fetch-status", status),
        Error::Timeout(_) => message!("fetch-too-slow"),
        Error::BodyExceedsLimit(_) => {
            message!("fetch-too-large", most = ShortLink::MAX_BYTES >> 20)
        }
        _ => message!("fetch-unreachable"),
    };
    let mut answer = agent.get(address).call().map_err(cause)?;
    if !answer.status().is_success() {
        return Err(cause(Error::StatusCode(answer.status().as_u16())));
    }
    let body = answer
        .body_mut()
        .with_config()
        .limit(ShortLink::MAX_BYTES as u64);
    body.read_to_vec().map_err(cause)
}

#[cfg(target_os = "linux")]
#[expect(
    deprecated,
    reason = "its successor is a long C build, and a public puzzle needs no secrecy from quantum computers"
)]
fn tls() -> TlsConfig {
    let provider = rustls::crypto::ring::default_provider();
    (TlsConfig::builder().unversioned_rustls_crypto_provider(provider.into())).build()
}

#[cfg(not(target_os = "linux"))]
fn tls() -> TlsConfig {
    use ureq::tls::{RootCerts, TlsProvider};
    let system = TlsConfig::builder().provider(TlsProvider::NativeTls);
    system.root_certs(RootCerts::PlatformVerifier).build()
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::net::TcpListener;
    use std::thread;

    use super::*;

    /// Fetches from a stand-in on loopback that gives `answer`, and then waits to be hung up on.
    fn fetched(answer: Vec<u8>, time: Duration) -> Result<Vec<u8>, String> {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/api/puzzle/id", listener.local_addr().unwrap());
        thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            let mut lines = BufReader::new(&stream).lines().map_while(Result::ok);
            lines.find(|it| it.is_empty());
            _ = stream.write_all(&answer);
            _ = stream.read(&mut [0]);
        });
        fetch_within(&address, time).map_err(|it| it.to_string())
    }

    fn answer(status: &str, body: &[u8]) -> Vec<u8> {
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        [head.as_bytes(), body].concat()
    }

    #[test]
    fn an_answer_comes_back_and_each_failure_names_its_cause() {
        assert_eq!(
            fetched(answer("200 OK", b"scl"), TIME_LIMIT).unwrap(),
            b"scl"
        );
        let large = vec![b'x'; ShortLink::MAX_BYTES + 1];
        for (answer, cause) in [
            (answer("404 Not Found", b""), "no puzzle with that id"),
            (answer("500 Oops", b""), "error 500"),
            (
                answer("302 Found\r\nLocation: /elsewhere", b""),
                "error 302",
            ),
            (answer("200 OK", &large), "over 1 MB"),
            (b"no HTTP at all\r\n\r\n".to_vec(), "could not be reached"),
        ] {
            let error = fetched(answer, TIME_LIMIT).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
        let silence = fetched(Vec::new(), Duration::from_millis(50));
        assert!(silence.unwrap_err().contains("too long"));
    }
}
