//! Someone at a game, who types and taps as in the page.

use mastermind::{
    Rules,
    game::{Aids, Attempt, HintIntent, HintPage, Intent, News, Playable, Sitting, Solo, Told},
    puzzle::Puzzle,
    round::editor::Edit,
};

use super::*;

pub struct Player<G> {
    pub game: G,
    pub sitting: Sitting,
    pub aids: Aids,
}

impl<G: Playable> Player<G> {
    pub fn at(game: G, aids: Aids) -> Self {
        let mut player = Self { sitting: Sitting::new(&game), game, aids };
        assert_eq!(player.act(Intent::CatchUp), []);
        player
    }

    pub fn act(&mut self, intent: Intent) -> Vec<News> {
        self.sitting.act(&mut self.game, intent, self.aids)
    }

    /// A full stop is Enter.
    pub fn type_keys(&mut self, keys: &str) -> Vec<News> {
        let intent = |key| if key == '.' { Intent::Check } else { Intent::Edit(Edit::Key(key)) };
        let news = keys.chars().flat_map(|key| self.act(intent(key)));
        news.filter(|it| !matches!(it, News::Edited(edited) if !edited.is_refusal())).collect()
    }

    pub fn row(&self) -> String {
        let place = |index| self.game.desk().editor.place(index).peg.map_or('_', |it| it.letter());
        (0..self.game.rules().pegs()).map(place).collect()
    }

    /// The page that the hint turns to, or else the news.
    pub fn hint(&mut self, intent: HintIntent) -> String {
        let before = self.told();
        let news = ask_hint(&mut self.sitting, &mut self.game, intent);
        let page = self.told().filter(|it| before.as_ref() != Some(it));
        page.map_or(format!("{news:?}"), |it| english().told(&self.game, &it))
    }

    pub fn told(&self) -> Option<Told> {
        self.sitting.hints(&self.game).told()
    }

    /// Opens the hint at what is proven, and reads on to its fact.
    pub fn read_to_the_end(&mut self) -> String {
        self.hint(HintIntent::Ask);
        let mut last = self.hint(HintIntent::Show(HintPage::Beat(0)));
        while self.sitting.hints(&self.game).is_midway() {
            last = self.hint(HintIntent::Ask);
        }
        last
    }
}

pub fn classic(aids: Aids) -> Player<Solo> {
    let secret = Rules::CLASSIC.parse_code("bbyr").unwrap();
    Player::at(Solo::practice(Rules::CLASSIC, secret, at(0, 9, 0)), aids)
}

pub fn lock(aids: Aids) -> Player<Attempt> {
    let rules = rules("rules=bulls&pegs=3");
    let puzzle = Puzzle::new(rules, &rows(rules, "682=c 614=m 206=mm 738=- 780=m")).unwrap();
    Player::at(Attempt::new(puzzle, at(0, 9, 0)), aids)
}
