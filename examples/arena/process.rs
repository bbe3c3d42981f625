//! A bot's process, which is stopped while it is not its turn.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};
use serde_json::Value;

pub struct Process {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Process {
    pub fn start(command: &str) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut call = Command::new(words.next().context("a bot's command is empty")?);
        let mut child = call
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context(command.to_owned())?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        Ok(Self { child, input, output: BufReader::new(output) })
    }

    pub fn send(&mut self, message: &Value) -> Result<()> {
        Ok(self.input.write_all(format!("{message}\n").as_bytes())?)
    }

    /// Reads up to the next message of a type.
    pub fn expect(&mut self, kind: &str) -> Result<Value> {
        let mut messages = (&mut self.output)
            .lines()
            .map_while(Result::ok)
            .filter_map(|line| line.parse::<Value>().ok());
        messages
            .find(|message| message["type"] == kind)
            .with_context(|| format!("no {kind} message"))
    }

    #[cfg(unix)]
    pub fn set_running(&self, is_running: bool) -> Result<()> {
        use rustix::process::{Pid, Signal, kill_process};
        Ok(kill_process(
            Pid::from_child(&self.child),
            if is_running { Signal::CONT } else { Signal::STOP },
        )?)
    }

    #[cfg(not(unix))]
    pub fn set_running(&self, _: bool) -> Result<()> {
        anyhow::bail!("the arena needs Unix signals to give the bots equal time")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
