//! The saves of practice: the set, each answer, and each mistake.

use super::{
    Save,
    fields::{OWN_ROUND, by_key, read_dealt_rows, read_moment, write_moment},
    game_save::{read_desk, write_desk},
};
use crate::{
    game::{Answered, Mistake, Posed, PracticeSet, Trial},
    links::Query,
    practice::{Prompt, RATINGS, Success, Task, TaskKind, TaskResult},
    puzzle::{
        MOST_ROWS,
        course::{Choice, Goal, Lesson},
    },
    rules::Workload,
};

impl Save for PracticeSet {
    fn write(&self, fields: &mut Query) {
        write_moment(fields, self.began);
        fields.put("seed", &self.seed);
        fields.put_list("results", self.results.iter().map(write_result));
        if let Some(Posed { trial, rating, lesson, mistake }) = &self.current {
            write_task(fields, &trial.task);
            fields.put("rating", rating);
            fields.put("lesson", &lesson.key());
            mistake.iter().for_each(|id| fields.put("mistake", id));
            fields.put_flag("hinted", trial.desk.hinted);
            write_desk(fields, trial);
            trial.choice.iter().for_each(|choice| fields.put("answer", choice));
            trial.success.iter().for_each(|it| fields.put("success", &it.key()));
        }
    }

    fn read(fields: &Query) -> Option<Self> {
        let (began, seed) = (read_moment(fields)?, fields.number("seed")?);
        let results: Vec<_> = fields.list("results").map(read_result).collect::<Option<_>>()?;
        let current = fields.optional("task", &|_| read_posed(fields))?;
        let is_sound = results.len() + usize::from(current.is_some()) <= Self::TASKS;
        is_sound.then_some(Self { began, seed, results, current })
    }
}

impl Save for Answered {
    fn write(&self, fields: &mut Query) {
        fields.put("id", &self.id);
        fields.put("result", &write_result(&self.result));
        write_moment(fields, self.when);
    }

    fn read(fields: &Query) -> Option<Self> {
        let (id, result) = (fields.get("id")?.to_owned(), read_result(fields.get("result")?)?);
        Some(Self { id, when: read_moment(fields)?, result })
    }
}

impl Save for Mistake {
    fn write(&self, fields: &mut Query) {
        fields.put("id", &self.id);
        write_task(fields, &self.task);
        fields.put_flag("game", self.is_from_a_game);
        fields.put("streak", &self.streak);
        write_moment(fields, self.last);
    }

    fn read(fields: &Query) -> Option<Self> {
        Some(Self {
            id: fields.get("id")?.to_owned(),
            task: read_task(fields)?,
            is_from_a_game: fields.has("game"),
            streak: fields.number("streak")?,
            last: read_moment(fields)?,
        })
    }
}

/// The ids of the recent games whose mistakes have been found.
#[derive(Default)]
pub struct Judged(pub Vec<String>);

impl Save for Judged {
    fn write(&self, fields: &mut Query) {
        fields.put_list("games", self.0.iter());
    }

    fn read(fields: &Query) -> Option<Self> {
        Some(Self(fields.list("games").map(str::to_owned).collect()))
    }
}

fn read_posed(fields: &Query) -> Option<Posed> {
    let task = read_task(fields)?;
    let trial = Trial {
        desk: read_desk(fields, task.rules, task.rows.len())?,
        began: read_moment(fields)?,
        choice: fields.optional("answer", &|text| read_choice(&task, text))?,
        success: fields.optional("success", &|key| by_key(&Success::ALL, Success::key, key))?,
        task,
    };
    Some(Posed {
        trial,
        rating: read_rating(fields.get("rating")?)?,
        lesson: by_key(&Lesson::ALL, Lesson::key, fields.get("lesson")?)?,
        mistake: fields.get("mistake").map(str::to_owned),
    })
}

fn write_task(fields: &mut Query, task: &Task) {
    let [secret, played] = OWN_ROUND;
    fields.put("task", &task.kind().key());
    fields.put_rules(task.rules);
    fields.put(secret, &task.secret);
    fields.put_list(played, task.rows.iter().map(|row| row.guess));
    match task.prompt {
        Prompt::Breaks(code) => fields.put("code", &code),
        Prompt::Prove(goal) => {
            fields.put("goal", &goal.key());
            goal.place().iter().for_each(|place| fields.put("place", place));
        }
        Prompt::Score | Prompt::Fit | Prompt::Solve => {}
    }
}

fn read_task(fields: &Query) -> Option<Task> {
    let rules = fields.rules().ok()?;
    let (secret, rows) = read_dealt_rows(fields, rules)?;
    let prompt = match by_key(&TaskKind::ALL, TaskKind::key, fields.get("task")?)? {
        TaskKind::Score => Prompt::Score,
        TaskKind::Breaks => Prompt::Breaks(rules.parse_code(fields.get("code")?).ok()?),
        TaskKind::Prove => {
            let place =
                Some(fields.parsed("place")?.unwrap_or(0)).filter(|&it| it < rules.pegs())?;
            let goals = [Goal::Absent, Goal::Present, Goal::At(place), Goal::NotAt(place)];
            Prompt::Prove(by_key(&goals, Goal::key, fields.get("goal")?)?)
        }
        TaskKind::Fit => Prompt::Fit,
        TaskKind::Solve => Prompt::Solve,
    };
    let is_sound = (1..=MOST_ROWS).contains(&rows.len()) && Workload::Solving.check(rules).is_ok();
    is_sound.then_some(Task { rules, secret, rows, prompt })
}

fn read_choice(Task { rules, rows, prompt, .. }: &Task, text: &str) -> Option<Choice> {
    let is_named = |choice: &Choice| choice.to_string() == text;
    match prompt {
        Prompt::Score => rules.parse_clue(text).ok().map(Choice::Clue),
        Prompt::Breaks(_) => (0..rows.len()).map(Choice::Row).chain([Choice::NoRow]).find(is_named),
        Prompt::Prove(_) => rules.symbols().map(Choice::Symbol).find(is_named),
        Prompt::Fit | Prompt::Solve => rules.parse_code(text).ok().map(Choice::Guess),
    }
}

fn write_result(TaskResult { kind, rating, lesson, success }: &TaskResult) -> String {
    format!("{}:{rating}:{}:{}", kind.key(), lesson.key(), success.key())
}

fn read_result(text: &str) -> Option<TaskResult> {
    let mut parts = text.splitn(4, ':');
    Some(TaskResult {
        kind: by_key(&TaskKind::ALL, TaskKind::key, parts.next()?)?,
        rating: read_rating(parts.next()?)?,
        lesson: by_key(&Lesson::ALL, Lesson::key, parts.next()?)?,
        success: by_key(&Success::ALL, Success::key, parts.next()?)?,
    })
}

fn read_rating(text: &str) -> Option<i32> {
    text.parse().ok().filter(|it| RATINGS.contains(it))
}
