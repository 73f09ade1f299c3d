use super::*;
use crate::content::{FighterDef, SourceFile};
use crate::rules::{CellSet, Snapshot};

fn lineup(arena: &str, sides: &[&[&str]]) -> Lineup {
    let side = |ids: &&[&str]| ids.iter().map(|id| Member::of(id)).collect();
    Lineup {
        name: "Test".into(),
        arena: arena.into(),
        sides: sides.iter().map(side).collect(),
        options: LineupOptions::default(),
    }
}

fn cells(setup: &Setup) -> Vec<(i8, i8)> {
    setup.entrants.iter().map(|it| it.cell.into()).collect()
}

#[test]
fn two_sides_face_each_other_with_melee_in_front() {
    let (content, team) = (Content::builtin().0, ["knight", "ranger", "mage"]);
    let setup = lineup("pit", &[&team, &team])
        .setup(&content, content.rules("classic").unwrap())
        .unwrap();
    assert_eq!(
        cells(&setup),
        [(1, 7), (0, 9), (0, 5), (13, 7), (14, 5), (14, 9)]
    );
}

#[test]
fn sixteen_fighters_can_reach_each_other_in_every_arena() {
    let content = Content::builtin().0;
    let rules = content.rules("classic").unwrap();
    for arena in content.ids(Kind::Arena) {
        for sides in [
            &[&["knight"; 8][..]; 2][..],
            &[&["mage"; 5][..]; 3],
            &[&["ranger"; 4][..]; 4],
        ] {
            let setup = lineup(arena, sides).setup(&content, rules).unwrap();
            let (board, first) = (Snapshot::opening(&setup).board, setup.entrants[0].cell);
            // In any number of moves, since mire ends each one.
            let layers = board.bfs_layers(CellSet::only(first), CellSet::default());
            let reached = layers.fold(CellSet::default(), |all, more| all | more);
            assert!(
                setup.entrants.iter().all(|it| reached.contains(it.cell)),
                "{arena}"
            );
        }
    }
}

#[test]
fn an_arena_that_is_too_small_says_so() {
    let text = r#"(name: "Ledge", floor_colour: (0, 0, 0), rows: ["...#.."])"#;
    let file = SourceFile {
        key: Kind::Arena.key("ledge"),
        path: "ledge".into(),
        text: text.into(),
    };
    let content = Content::builtin().0.with_files([file]).unwrap();
    let errors = lineup("ledge", &[&["knight"; 2], &["knight"; 2]])
        .setup(&content, content.rules("classic").unwrap())
        .unwrap_err();
    assert_eq!(
        errors[0].message,
        "this arena has no room for so many fighters"
    );
}

#[test]
fn a_variant_and_its_wounds_survive_being_bundled() {
    let content = Content::builtin().0;
    let mut lineup = lineup("pit", &[&["knight"], &["knight"]]);
    let veteran = FighterDef {
        level: 3,
        name: "Q \"{x}\" \\ 한".into(),
        ..content.fighter("knight").unwrap().clone()
    };
    lineup.sides[0][0] = Member {
        variant: Some(AnyFighter::Arena(veteran.clone())),
        lost: Wear {
            life: 1,
            stamina: 2,
        },
        ..Member::of("knight")
    };

    let (setup, _) = lineup
        .bundle(&content, content.rules("classic").unwrap())
        .unwrap()
        .open()
        .unwrap();
    let [worn, fresh] = Snapshot::opening(&setup).fighters[..] else {
        panic!("two fighters")
    };
    assert_eq!(setup[worn.identity.profile].name, veteran.name);
    assert_eq!((worn.stats.level, fresh.stats.level), (3, 1));
    // The two levels make up for the two dice.
    assert_eq!(
        (worn.life.now, worn.stamina),
        (fresh.life.now - 1, fresh.stamina)
    );
}

#[test]
fn every_stock_goal_can_be_set_on_every_arena_with_allies_and_starts() {
    use crate::rules::StockGoal::*;

    let content = Content::builtin().0;
    let plans = [
        ("classic", "knight", 2, None),
        ("classic", "knight", 3, None),
        ("tactics", "guardian", 4, Some(Side::Blue)),
    ];
    for (arena, goal) in content
        .ids(Kind::Arena)
        .zip([Hill, Regicide, Hunt, LastStand].into_iter().cycle())
        .chain(content.ids(Kind::Arena).map(|it| (it, Hill)))
    {
        for (rules, fighter, sides, ally) in plans {
            let options = LineupOptions {
                goal,
                allies: [None, None, ally, None],
                has_starts: true,
            };
            let setup = Lineup {
                options,
                ..lineup(arena, &vec![&[fighter; 2][..]; sides])
            }
            .setup(&content, content.rules(rules).unwrap());
            let setup = setup.unwrap_or_else(|errors| panic!("{goal:?} on {arena}: {}", errors[0]));
            assert!(
                setup.has_goals() && setup.sides().all(|it| setup[it].start.is_some()),
                "{goal:?} on {arena}"
            );
            assert_eq!(setup.teams().count(), sides - usize::from(ally.is_some()));
            assert!(
                setup
                    .entrants
                    .iter()
                    .all(|it| setup.board().grounds().at(it.cell).is_none())
            );
        }
    }
}
