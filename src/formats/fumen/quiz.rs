//! A comment of the form `#Q=[H](C)NEXT;more`, which gives a hold and a queue.

use std::fmt;

use crate::rules::Piece;

#[derive(Clone, Debug)]
pub(super) struct Quiz {
    hold: Option<char>,
    current: Option<char>,
    /// The queue, and whatever follows it.
    tail: String,
}

impl Quiz {
    pub fn of(hold: Option<Piece>, queue: &[Piece]) -> Option<Self> {
        let mut letters = queue.iter().map(|piece| piece.letter());
        let quiz = Self {
            hold: hold.map(Piece::letter),
            current: letters.next(),
            tail: letters.collect(),
        };
        quiz.hold.or(quiz.current).map(|_| quiz)
    }

    pub fn parse(comment: &str) -> Option<Self> {
        let text: String = comment.strip_prefix("#Q=")?.split_whitespace().collect();
        let (hold, rest) = text.strip_prefix('[')?.split_once("](")?;
        let (current, tail) = rest.split_once(')')?;
        let slot = |text: &str| match text.parse() {
            Ok(letter) => Piece::from_letter(letter).map(|_| Some(letter)),
            Err(_) => text.is_empty().then_some(None),
        };
        Some(Self { hold: slot(hold)?, current: slot(current)?, tail: tail.to_owned() })
    }

    pub fn pieces(&self) -> (Option<Piece>, Vec<Piece>) {
        let queue = self.current.into_iter().chain(self.tail.chars()).map_while(Piece::from_letter);
        (self.hold.and_then(Piece::from_letter), queue.collect())
    }

    /// The comment of the page after one on which this piece, if any, locked.
    pub fn after(self, locked: Option<Piece>) -> String {
        let used = self.settled().map(|quiz| quiz.using(locked.map(Piece::letter)));
        used.and_then(Self::settled).map_or_else(|text| text, |quiz| quiz.to_string())
    }

    fn using(mut self, piece: Option<char>) -> Self {
        match piece {
            None => return self,
            _ if piece == self.current => {}
            _ if piece == self.hold => self.hold = self.current,
            Some(piece) if self.hold.is_none() && self.tail.starts_with(piece) => {
                (self.hold, _) = (self.current, self.draw())
            }
            _ => return self,
        }
        Self { current: self.draw(), ..self }
    }

    fn draw(&mut self) -> Option<char> {
        (!self.tail.is_empty() && !self.tail.starts_with(';')).then(|| self.tail.remove(0))
    }

    /// The quiz with a piece in play; or once it is finished, the quiz or the text that follows.
    fn settled(mut self) -> Result<Self, String> {
        loop {
            self.current = self.current.or_else(|| self.hold.take()).or_else(|| self.draw());
            if self.current.is_some() {
                return Ok(self);
            }
            let rest = self.tail.get(1..).unwrap_or_default();
            self = Self::parse(rest).ok_or(rest)?;
        }
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [hold, current] = [self.hold, self.current].map(String::from_iter);
        write!(formatter, "#Q=[{hold}]({current}){}", self.tail)
    }
}
