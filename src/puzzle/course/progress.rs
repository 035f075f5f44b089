use super::Lesson;

/// How many exercises of each lesson the player has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress([usize; Lesson::ALL.len()]);

impl Progress {
    pub fn done(&self, lesson: Lesson) -> usize {
        self.0[lesson as usize]
    }

    /// Takes note that an exercise was done. Going through a lesson again loses nothing.
    pub fn reach(&mut self, lesson: Lesson, number: usize) {
        self.0[lesson as usize] = self.done(lesson).max(number.min(lesson.exercises()));
    }

    pub fn is_finished(&self, lesson: Lesson) -> bool {
        self.done(lesson) == lesson.exercises()
    }

    pub fn finished(&self) -> usize {
        Lesson::ALL.into_iter().filter(|&lesson| self.is_finished(lesson)).count()
    }

    /// The first lesson that is half done, or else the first that is not begun.
    pub fn next(&self) -> Option<Lesson> {
        let unfinished = Lesson::ALL.into_iter().filter(|&lesson| !self.is_finished(lesson));
        unfinished.min_by_key(|&lesson| self.done(lesson) == 0)
    }

    /// The stage at which to take a lesson up: the next exercise, or else the example.
    pub fn resumption(&self, lesson: Lesson) -> usize {
        match self.done(lesson) {
            done @ 1.. if !self.is_finished(lesson) => done + 1,
            _ => 0,
        }
    }

    /// All that was done on either of two devices.
    pub fn merged(mut self, other: Self) -> Self {
        Lesson::ALL.into_iter().for_each(|lesson| self.reach(lesson, other.done(lesson)));
        self
    }
}
