//! A rival that another build of the game plays, through `aleator engine`. It follows the match with the same seed.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command as Process, Stdio};

use serde_json::{Value, json};

use crate::ai::{Seat, Style};
use crate::rules::{Command, Snapshot};

pub struct Engine {
    process: Child,
    replies: BufReader<ChildStdout>,
}

/// Any failure panics, as the benchmark cannot go on.
impl Engine {
    pub fn start(program: &Path, scenario: &str, rules: &str, seed: u64) -> Self {
        let process = Process::new(program)
            .arg("engine")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = process.expect("the engine starts");
        let replies = BufReader::new(process.stdout.take().expect("it is piped"));
        let mut engine = Self { process, replies };
        engine.ask(json!({"op": "start", "scenario": scenario, "rules": rules, "seed": seed}));
        engine
    }

    pub fn choose(&mut self, style: Style) -> Command {
        let mut reply = self.ask(json!({"op": "ai", "seat": Seat::Ai(style).word()}));
        serde_json::from_value(reply["command"].take()).expect("it is a command")
    }

    /// `after` is the position that the command has led to here.
    pub fn follow(&mut self, command: Command, after: &Snapshot) {
        let reply = self.ask(json!({"op": "command", "command": command}));
        let here = json!([
            after.stack.decision().map(|it| it.fighter),
            after.stack.outcome().map(|it| it.winner)
        ]);
        assert_eq!(
            json!([reply["decision"]["fighter"], reply["outcome"]["winner"]]),
            here,
            "the two builds play by different rules or content"
        );
    }

    fn ask(&mut self, request: Value) -> Value {
        let (input, mut line) = (
            self.process.stdin.as_mut().expect("it is piped"),
            String::new(),
        );
        let sent = input.write_all(format!("{request}\n").as_bytes());
        sent.and_then(|()| self.replies.read_line(&mut line))
            .expect("the engine answers");
        let reply: Value = serde_json::from_str(&line).expect("the reply is JSON");
        assert!(reply["ok"] == true, "the engine refused {request}: {line}");
        reply
    }
}

impl Drop for Engine {
    /// Waiting closes its input, at which it quits.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
