use super::*;

/// A Tactics match of shipped fighters on a map of its own, in the first turn of the first of them.
pub struct Scene {
    pub setup: Setup,
    pub state: Snapshot,
}

pub const FIRST: FighterId = FighterId(0);
pub const SECOND: FighterId = FighterId(1);

impl Scene {
    /// `a` to `c` mark Blue's fighters and `d` to `f` Red's, who are named in that order.
    pub fn new(rows: &[&str], fighters: &[&str]) -> Self {
        let mut setup = (*setup("skirmish", "tactics")).clone();
        let marks = (0..).zip(rows).flat_map(|(y, row)| {
            (0..)
                .zip(row.chars())
                .map(move |(x, mark)| (mark, Cell::new(x, y)))
        });
        let terrain = |(mark, cell)| match mark {
            '#' => (cell, Terrain::Wall),
            '+' => (cell, Terrain::Door),
            'X' => (cell, Terrain::Cover(CoverKind::Heavy)),
            _ => (cell, Terrain::Floor),
        };
        setup.arena.terrain = marks.clone().map(terrain).collect();
        let mut places: Vec<_> = marks.filter(|(mark, _)| mark.is_lowercase()).collect();
        places.sort_by_key(|&(mark, _)| mark);
        let entrant = |((mark, cell), id): ((char, Cell), &&str)| {
            let side = if mark < 'd' { Side::Blue } else { Side::Red };
            Entrant::new(setup.profile_named(id).unwrap(), side, cell)
        };
        setup.entrants = places.into_iter().zip(fighters).map(entrant).collect();

        let mut state = Snapshot::opening(&setup);
        // The first fighter is sure to win initiative, and has no action point to complicate the turn.
        state.fighters[0].tactics_stats.initiative = i8::MAX;
        state.fighters[0].reserve.action_points = 0;
        (state.play(&setup, &mut Generator::new(0), &mut NoLog)).run_phases();
        state.turn.is_committed = true;
        Self { setup, state }
    }

    pub fn fighter(&mut self, id: FighterId) -> &mut Fighter {
        &mut self.state.fighters[id.index()]
    }

    /// Plays out the first fighter's turn, and returns what they did.
    pub fn turn(&mut self, style: Style) -> Vec<Action> {
        let (mut dice, mut actions) = (Generator::new(0), Vec::new());
        loop {
            let command = Agent::new(0).choose(style, &self.state.view(&self.setup));
            let Some(command) = command.filter(|it| it.action != Action::EndTurn) else {
                return actions;
            };
            actions.push(command.action);
            (self
                .state
                .play(&self.setup, &mut dice, &mut NoLog)
                .submit(command))
            .unwrap();
        }
    }

    pub fn cell(&self) -> Cell {
        self.state.fighters[0].position.0
    }
}
