use bevy_app::App;
use bevy_ecs::{
    component::Mutable,
    prelude::{Component, Mut, World},
};

use super::{begin, end, plugin, snapshot, submit, take_events};
use crate::rules::*;
use crate::testing::matches::{for_all_matches, shipped};
use crate::testing::*;

/// Ten dice of mana, and A before B.
const OPENING: [u8; 6] = [5, 5, 4, 4, 2, 2];

fn world() -> World {
    let mut app = App::new();
    app.add_plugins(plugin);
    std::mem::take(app.world_mut())
}

/// Two fighters at Contact, in A's first turn.
fn live_duel(first: FighterBuilder, faces: &[u8]) -> World {
    let (mut world, setup) = (
        world(),
        BoutBuilder::duel(Band::Contact, first, red()).setup(),
    );
    begin(
        &mut world,
        setup.into(),
        ScriptedDice::new(&[&OPENING, faces].concat()),
    );
    world
}

fn component<C: Component<Mutability = Mutable>>(world: &mut World, of: FighterId) -> Mut<'_, C> {
    let mut query = world.query::<(&FighterId, bevy_ecs::entity::Entity)>();
    let (_, entity) = query.iter(world).find(|&(&id, _)| id == of).unwrap();
    world.get_mut(entity).unwrap()
}

fn fighter_count(world: &mut World) -> usize {
    world.query::<&Life>().iter(world).count()
}

fn punch(world: &mut World) -> Result<(), Refusal> {
    submit(world, Action::StrikeUnarmed.at(B, 1))
}

fn summon(world: &mut World) {
    let cast = Action::Cast(SpellId(0), Tier::Low);
    submit(world, cast.at(Cell::new(0, 2), 1)).unwrap();
    submit(world, Action::Pass.alone()).unwrap();
}

#[test]
fn the_world_and_a_snapshot_give_the_same_events_and_state_after_every_command() {
    for_all_matches(40, |plan| {
        let mut world = world();
        for step in plan.steps() {
            match step.command {
                Some(command) => submit(&mut world, command).unwrap(),
                None => begin(&mut world, plan.setup.clone(), Generator::new(plan.seed)),
            }
            assert_eq!(take_events(&mut world), step.events);
            assert_eq!(snapshot(&mut world), Some(step.after));
        }
    });
}

#[test]
fn changing_a_stat_component_changes_the_next_roll() {
    let mut world = live_duel(blue(), &[3, 3]);
    *component(&mut world, B) = StaminaPool(0);
    component::<Stats>(&mut world, B).scores[Stat::Dex as usize] = 5;
    punch(&mut world).unwrap();
    assert_eq!(component::<Life>(&mut world, B).now, 3);
    component::<Stats>(&mut world, A).scores[Stat::Str as usize] = 2;
    punch(&mut world).unwrap();
    assert_eq!(component::<Life>(&mut world, B).now, 2);
}

#[test]
fn changing_a_component_or_a_resource_changes_what_is_legal() {
    let mut world = live_duel(blue().spell(BLESS), &[]);
    *component(&mut world, B) = Position(Cell::new(2, 0));
    assert_eq!(punch(&mut world), Err(Refusal::TooFar(Band::Close)));
    *component(&mut world, A) = ActionPool(0);
    assert_eq!(punch(&mut world), Err(Refusal::NoActionDice));
    component::<Locks>(&mut world, A).insert(RollKind::Melee);
    assert_eq!(punch(&mut world), Err(Refusal::Locked(RollKind::Melee)));
    world.insert_resource(ManaPool(0));
    let cast = Action::Cast(SpellId(0), Tier::Low).with(1);
    assert_eq!(submit(&mut world, cast), Err(Refusal::NoMana));
}

#[test]
fn a_refusal_leaves_the_world_as_it_was() {
    let mut world = live_duel(blue(), &[]);
    take_events(&mut world);
    let before = snapshot(&mut world);
    assert_eq!(
        submit(&mut world, Action::Soak.with(1)),
        Err(Refusal::NotOnOffer)
    );
    assert_eq!(
        (snapshot(&mut world), take_events(&mut world)),
        (before, vec![])
    );
}

#[test]
fn a_summoned_fighter_is_an_entity_like_the_others() {
    let mut world = live_duel(blue().spell(SUMMON), &[3]);
    summon(&mut world);
    assert_eq!(
        *component::<Position>(&mut world, C),
        Position(Cell::new(0, 2))
    );
}

#[test]
fn beginning_again_leaves_nothing_of_the_match_before() {
    let (mut used, mut fresh) = (live_duel(blue().spell(SUMMON), &[3]), world());
    summon(&mut used);
    let setup = shipped("duel");
    for world in [&mut used, &mut fresh] {
        begin(world, setup.clone(), Generator::new(1));
        assert_eq!(fighter_count(world), 2);
    }
    assert_eq!(snapshot(&mut used), snapshot(&mut fresh));
    assert_eq!(take_events(&mut used), take_events(&mut fresh));
}

#[test]
fn with_no_match_there_is_nothing_to_see_or_command() {
    let mut ended = live_duel(blue(), &[]);
    end(&mut ended);
    for mut world in [world(), ended] {
        assert_eq!((fighter_count(&mut world), snapshot(&mut world)), (0, None));
        assert_eq!(punch(&mut world), Err(Refusal::MatchOver));
        assert_eq!(take_events(&mut world), []);
    }
}
