//! A bot that plays Blue against `easy` through `aleator engine`: `cargo run --example bot -- aleator`.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    let program = std::env::args().nth(1).unwrap_or("aleator".into());
    println!("{}", play(Command::new(program), "classic")?);
    Ok(())
}

/// Plays a whole duel, and returns its outcome.
pub fn play(mut program: Command, rules: &str) -> Result<Value, Box<dyn Error>> {
    let mut engine = program
        .arg("engine")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut requests = engine.stdin.take().ok_or("no input")?;
    let mut replies = BufReader::new(engine.stdout.take().ok_or("no output")?).lines();
    let mut ask = |request: Value| -> Result<Value, Box<dyn Error>> {
        writeln!(requests, "{request}")?;
        let reply: Value = serde_json::from_str(&replies.next().ok_or("no reply")??)?;
        if reply["ok"] == true {
            Ok(reply)
        } else {
            Err(reply["error"].to_string().into())
        }
    };

    let mut reply = ask(json!({"op": "start", "scenario": "duel", "rules": rules, "seed": 1}))?;
    while reply["outcome"].is_null() {
        reply = if reply["decision"]["side"] == "Blue" {
            let legal = ask(json!({"op": "legal"}))?;
            let commands = legal["commands"].as_array().ok_or("no commands")?;
            ask(json!({"op": "command", "command": choose(commands)}))?
        } else {
            ask(json!({"op": "ai", "seat": "easy", "play": true}))?
        };
    }
    ask(json!({"op": "quit"}))?;
    engine.wait()?;
    Ok(reply["outcome"].clone())
}

/// It stands its ground: it strikes, counters and soaks whenever it can, with the fewest dice.
fn choose(commands: &[Value]) -> Option<&Value> {
    let of_kind = |kind: &str| {
        commands
            .iter()
            .find(|it| it["action"] == kind || it["action"].get(kind).is_some())
    };
    let wishes = ["Strike", "Counter", "Soak", "EndTurn"];
    wishes.into_iter().find_map(of_kind).or(commands.first())
}
