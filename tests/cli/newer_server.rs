//! The commands and the library's client, against a server whose enums have more values.

use bytes::{Buf, BufMut, Bytes};
use http::{Request, Response};
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo};
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, Kind, Value};
use sudokud::analysis::Technique;
use sudokud::client::Client;
use sudokud::engine::{Options, Outcome, Solver};
use sudokud::generate::Recipe;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;

use crate::run::*;
use crate::support::{Server, boards};

const NEW_NUMBER: i32 = 999;

/// A real server, behind a mock that gives one value of an enum a number that the schema lacks.
struct NewerServer {
    address: String,
    runtime: Runtime,
}

impl NewerServer {
    fn start(server: &Server, value: &'static str) -> Self {
        let (runtime, upstream) = (Runtime::new().unwrap(), server.address.clone());
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap().to_string();
        runtime.spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                let upstream = upstream.clone();
                let service = service_fn(move |request| relay(request, upstream.clone(), value));
                let settings = hyper::server::conn::http2::Builder::new(TokioExecutor::new());
                tokio::spawn(settings.serve_connection(TokioIo::new(socket), service));
            }
        });
        Self { address, runtime }
    }

    fn run(&self, args: &[&str], input: &str) -> Ran {
        run(&[args, &["--server", &self.address]].concat(), input)
    }
}

async fn relay(
    request: Request<Incoming>,
    upstream: String,
    value: &str,
) -> hyper::Result<Response<tonic::body::Body>> {
    let schema = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));
    let schema = DescriptorPool::decode(&schema[..]).unwrap();
    let service = schema.services().next().unwrap();
    let name = request.uri().path().rsplit('/').next().unwrap();
    let method = service.methods().find(|it| it.name() == name);

    let socket = TokioIo::new(TcpStream::connect(upstream).await.unwrap());
    let (mut sender, driver) =
        hyper::client::conn::http2::handshake(TokioExecutor::new(), socket).await?;
    tokio::spawn(driver);
    let response = sender.send_request(request).await?;
    let Some(method) = method else {
        return Ok(response.map(tonic::body::Body::new));
    };

    let (head, body) = response.into_parts();
    let body = body.collect().await?;
    let trailers = body.trailers().cloned();
    let (mut old, mut new) = (body.to_bytes(), Vec::new());
    while old.has_remaining() {
        new.put_u8(old.get_u8());
        let size = old.get_u32() as usize;
        let mut message = DynamicMessage::decode(method.output(), old.split_to(size)).unwrap();
        renumber(&mut message, value);
        new.put_u32(message.encoded_len() as u32);
        message.encode(&mut new).unwrap();
    }
    let body = Full::new(Bytes::from(new)).with_trailers(async { trailers.map(Ok) });
    Ok(Response::from_parts(head, tonic::body::Body::new(body)))
}

fn renumber(message: &mut DynamicMessage, name: &str) {
    for (field, value) in message.fields_mut() {
        let values = match value {
            Value::List(values) => values.as_mut_slice(),
            value => std::slice::from_mut(value),
        };
        for value in values {
            match (value, field.kind()) {
                (Value::Message(inner), _) => renumber(inner, name),
                (Value::EnumNumber(number), Kind::Enum(values))
                    if values.get_value(*number).unwrap().name() == name =>
                {
                    *number = NEW_NUMBER;
                }
                _ => {}
            }
        }
    }
}

/// The records, without the sentence that a client writes for each outcome.
fn records(jsonl: &str) -> Vec<serde_json::Value> {
    let parse = |line| {
        let mut record: serde_json::Map<_, _> = serde_json::from_str(line).unwrap();
        record.remove("detail");
        record.into()
    };
    jsonl.lines().map(parse).collect()
}

#[test]
fn an_unknown_value_changes_only_its_own_word_in_the_output() {
    let (server, mixed) = (Server::start(&[]), mixed());
    let with_links = run(&["generate", "--seed=a", "--technique=skyscraper"], "").stdout;
    let about_boards: &[&[&str]] = &[&["solve"], &["explain"], &["rate"], &["minimize"]];
    let (hint, check) = (&["hint", UNIQUE, "-"][..], &["check", UNIQUE][..]);
    let rated = &["generate", "--seed=a", "--count=3", "--level=easy"][..];
    for (value, word, commands) in [
        ("OUTCOME_UNIQUE", "unique", about_boards),
        ("OUTCOME_UNIQUE", "unique", &[hint, &["enumerate", UNIQUE]]),
        ("OUTCOME_MULTIPLE", "multiple", about_boards),
        (
            "OUTCOME_MULTIPLE",
            "multiple",
            &[&["enumerate", "--limit=1", TWO_SOLUTIONS]],
        ),
        ("OUTCOME_CONFLICT", "conflict", about_boards),
        ("OUTCOME_CONFLICT", "conflict", &[&["canonicalize"]]),
        ("VERDICT_DEAD_END", "dead_end", &[check, hint]),
        ("VERDICT_ON_TRACK", "on_track", &[check, hint]),
        (
            "TECHNIQUE_HIDDEN_SINGLE",
            "hidden_single",
            &[&["rate"], hint, rated],
        ),
        (
            "LINK_KIND_STRONG",
            "strong",
            &[&["hint", "--to-end", with_links.trim()]],
        ),
    ] {
        let newer = NewerServer::start(&server, value);
        for &command in commands {
            let args = [command, &["--format=jsonl"]].concat();
            let known = run(&args, &mixed).stdout;
            let expected = known.replace(&format!("\"{word}\""), "\"unknown\"");
            assert_ne!(expected, known, "{value} is not in {command:?}");
            let ran = newer.run(&args, &mixed);
            assert!(ran.code < 2, "{value} {command:?}: {}", ran.stderr);
            assert_eq!(records(&ran.stdout), records(&expected), "{command:?}");
        }
    }
}

#[test]
fn a_level_comes_from_the_rating() {
    let server = Server::start(&[]);
    let ran = NewerServer::start(&server, "LEVEL_EASY").run(&["rate", UNIQUE], "");
    assert_eq!((ran.code, &*ran.stdout), (0, "1.2\teasy\thidden_single\n"));
}

#[test]
fn an_unknown_outcome_is_shown_and_is_no_success() {
    let server = Server::start(&[]);
    let newer = NewerServer::start(&server, "OUTCOME_UNIQUE");
    let ran = newer.run(&["solve", UNIQUE], "");
    assert_eq!(ran.code, 1);
    assert_eq!(ran.lines(), [format!("{SOLUTION}\tunknown")]);

    let (client, board) = (Client::new([&newer.address]), boards::parse(UNIQUE));
    let call = async { client.unwrap().solve(&board, Options::default()).await };
    let answer = newer.runtime.block_on(call).unwrap();
    assert_eq!(answer.outcome, Outcome::Unknown);
    assert_eq!(answer.solution.unwrap().to_string(), SOLUTION);
}

#[test]
fn no_puzzle_is_made_for_an_unknown_technique() {
    let mut recipe = Recipe::new("a");
    recipe.technique = Some(Technique::Unknown);
    let refusal = Solver::new().generate(&recipe, 0..1, 0).err().unwrap();
    assert_eq!(refusal.field(), "technique");
}
