//! Questions and answers as bytes. Page and worker always come from the same build, so the format
//! has no version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    CodesLeft, DeviousPar, MasterLine, Question, RateGames, RateTurns, ReadArchive, Solve,
    SurveyRows, WorkOut, WriteArchive,
};
use crate::{
    game::{BestGuess, Deal, Dodge, NextHint, RivalTurn},
    practice::Task,
    puzzle::{Order, WorksheetOrder, course::Stage},
    rules::TooLarge,
};

/// A question that the worker knows.
pub trait Ask: Question<Answer: Serialize + DeserializeOwned> {
    fn encode(&self) -> postcard::Result<Vec<u8>>;
}

/// One message from the worker. A question gets any number of drafts, then one of the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply<A> {
    Draft(A),
    Final(A),
    Refused(TooLarge),
}

impl<A: DeserializeOwned> Reply<A> {
    pub fn decode(bytes: &[u8]) -> postcard::Result<Self> {
        postcard::from_bytes(bytes)
    }
}

macro_rules! questions {
    ($($question:ident),*) => {
        /// Goes before a question, to say which it is.
        #[derive(Serialize, Deserialize)]
        enum Tag {
            $($question),*
        }

        $(impl Ask for $question {
            fn encode(&self) -> postcard::Result<Vec<u8>> {
                postcard::to_allocvec(&(Tag::$question, self))
            }
        })*

        /// Answers an encoded question, posting each reply as soon as it is known.
        pub fn serve(request: &[u8], post: &mut dyn FnMut(Vec<u8>)) -> postcard::Result<()> {
            match postcard::take_from_bytes(request)? {
                $((Tag::$question, body) => reply(&postcard::from_bytes::<$question>(body)?, post)),*
            }
        }
    };
}

questions!(
    BestGuess,
    CodesLeft,
    Deal,
    DeviousPar,
    Dodge,
    MasterLine,
    NextHint,
    Order,
    RateGames,
    RateTurns,
    ReadArchive,
    RivalTurn,
    Solve,
    Stage,
    SurveyRows,
    Task,
    WorkOut,
    WorksheetOrder,
    WriteArchive
);

fn reply<Q: Ask>(question: &Q, post: &mut dyn FnMut(Vec<u8>)) -> postcard::Result<()> {
    let mut send = |reply: Reply<&Q::Answer>| postcard::to_allocvec(&reply).map(&mut *post);
    // A draft that is lost only shows less progress.
    let answer = question.answer(&mut |draft| drop(send(Reply::Draft(draft))));
    send(answer.as_ref().map_or_else(|&reason| Reply::Refused(reason), Reply::Final))
}
