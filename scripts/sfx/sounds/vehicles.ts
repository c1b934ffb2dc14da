import { excerpt, looped } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { blanket, openClonk, openSfx, superTuxKart } from "../recordings.ts";
import { fade } from "../signal.ts";
import { fluidSample } from "../sources.ts";

export const VEHICLES: Family[] = [
  {
    names: `car start, engine start, car ignition, start engine, car engine, key in ignition, ignition,
      starting motor, motor starting, engine turning over, engine cranking, engine sputtering`,
    tags: "engine",
    traits: "ignition, motor, turning, key, up, old, cold, morning",
    sounds: [
      {
        key: "car-start",
        description: "car engine starting",
        make: () => fluidSample("Car Start"),
      },
      {
        key: "car-start-old",
        description: "old heavy engine cranking and starting",
        traits: "old, vintage, diesel, heavy, crank, sputter",
        make: () => openSfx("Old bus start"),
      },
    ],
  },
  {
    names: "rev, engine rev, car rev, vroom, engine roar",
    traits: "car, engine, sports, race, motor, v8, racing",
    sounds: [
      {
        key: "car-rev",
        description: "car engine revving",
        make: () => superTuxKart("car_revup"),
      },
    ],
  },
  {
    names: "car pass, car drive, car driving, car by, passing car, car zoom, car whoosh, car",
    traits: "past, road, street, highway, away, off, flyby, fast, wet, motorway",
    sounds: [
      {
        key: "car-pass",
        description: "car passing by on a road",
        make: () => fluidSample("Car Pass"),
      },
      {
        key: "car-accelerate",
        description: "fast car accelerating away, like a race car or sports car",
        names: `race car, racing car, sports car, car accelerate, car speeding, racecar, formula 1, f1 car,
      motor racing, grand prix, race car flyby, rally car, supercar`,
        traits: "fast, race, zoom, accelerate",
        make: () => superTuxKart("car_accel"),
      },
    ],
  },
  {
    names: `car horn, honk, car beep, taxi horn, vehicle horn, horn honk, horn beep, horn toot,
      scooter horn`,
    traits: "horn, car, taxi, cab, van, driver, traffic, toot, impatient, street",
    sounds: [
      {
        key: "car-horn",
        description: "car horn, one honk",
        traits: "single, short",
        make: () => superTuxKart("horn"),
      },
      {
        key: "car-horn-double",
        description: "car horn honking twice",
        traits: "double, twice, two",
        make: () => openSfx("Modern car horn"),
      },
    ],
  },
  {
    names: `skid, tyre screech, tire screech, tyre squeal, tire squeal, brake screech, brake squeal,
      car screech, car brake, burnout, tyres skidding, emergency stop, slamming brakes, car drifting,
      handbrake turn`,
    traits: "car, tyre, tire, screech, drift, stop, halt, road",
    sounds: [
      {
        key: "tyre-skid",
        description: "car tyres (tires) screeching in a skid, the screech of hard braking",
        make: () => excerpt(superTuxKart("skid"), 0, 2, 0.1),
      },
    ],
  },
  {
    names: "car crash, car accident, collision, car wreck, car smash",
    traits: "car, vehicle, metal, traffic",
    sounds: [
      {
        key: "car-crash",
        description: "car crash, a collision of metal",
        make: () => openSfx("Crash"),
      },
    ],
  },
  {
    names: "truck, lorry, hgv, diesel engine",
    traits: `engine, diesel, start, pull, away, drive, driving, delivery, heavy, off, pickup, garbage,
      dump, tow`,
    sounds: [
      {
        key: "truck",
        description: "truck pulling away, a diesel engine",
        make: () => openSfx("Truck/old bus start, pull away"),
      },
    ],
  },
  {
    names: "bus",
    traits: "engine, start, pull, away, drive, driving, depart, leaving, city, school, off",
    sounds: [
      {
        key: "bus",
        description: "bus pulling away",
        make: () => openSfx("Modern bus start"),
      },
    ],
  },
  {
    names: "train, railway, railroad, subway, metro train",
    traits: `ride, rail, track, carriage, wheel, clatter, rumble, moving, pass, passing, past, journey,
      interior, passenger, chug, subway, metro, tram, freight, commuter, station, arriving, rattle`,
    sounds: [
      {
        key: "train",
        description: "train on the move, wheels clattering over rails, as on a railway or subway",
        names: "express train, freight train, commuter train",
        make: () => excerpt(blanket("train"), 0, 7, 0.6),
      },
    ],
  },
  {
    names: "train horn, locomotive horn",
    traits: "diesel, depart, station, blow",
    sounds: [
      {
        key: "train-horn",
        description: "horn of a diesel train",
        make: () => openSfx("Diesel/electric train station departure"),
      },
    ],
  },
  {
    names: "train whistle, steam whistle, locomotive whistle, choo choo",
    traits: "steam, train, locomotive, depart, station, blow, toot",
    sounds: [
      {
        key: "train-whistle",
        description: "whistle of a steam train",
        traits: "toy, old, victorian",
        make: () => openSfx("Steam train station departure"),
      },
    ],
  },
  {
    names: "factory whistle, shift whistle",
    traits: "steam, blow, work",
    sounds: [
      {
        key: "factory-whistle",
        description: "factory steam whistle",
        make: () => openSfx("Factory Whistle"),
      },
    ],
  },
  {
    names: `steam engine, piston, old machinery, mill machinery, locomotive puffing, train puffing,
      steam train, steam locomotive`,
    traits: "chug, machine, factory, pump, machinery",
    sounds: [
      {
        key: "steam-engine",
        description: "steam engine at work, its pistons chugging as on a steam train or an old machine",
        names: "steam train chugging, chug",
        traits: "train, locomotive",
        make: () => excerpt(openClonk("Structures/SteamEngine"), 0, 4, 0.2),
      },
    ],
  },
  {
    names: "level crossing, railroad crossing, railway crossing, train crossing, crossing bell",
    traits: "bell, signal, warning",
    sounds: [
      {
        key: "level-crossing",
        description: "warning bell of a railway level crossing",
        make: () => openSfx("Level crossing"),
      },
    ],
  },
  {
    names: "airplane, aeroplane, plane, jet, aircraft, airliner, fighter jet",
    traits:
      "take off, takeoff, depart, flight, flying, fly, engine, roar, runway, passenger, pass, passing, past, airport, fighter, cockpit",
    sounds: [
      {
        key: "jet-takeoff",
        description: "jet airplane taking off, the roar of a plane's takeoff",
        names: "takeoff",
        traits: "taking",
        make: () => openSfx("Early jet take off"),
      },
      {
        key: "jet-flyby",
        description: "jet airplane flying low overhead, a plane's flyby",
        names: "flyover",
        traits: "flyby, fly by, overhead, landing, flying, passing",
        make: () => openSfx("Mach 1+ Jet take off"),
      },
    ],
  },
  {
    names: "propeller start, propeller engine, propeller spinning, prop plane start, biplane start",
    sounds: [
      {
        key: "propeller-plane",
        description: "propeller plane starting its engine",
        traits: "start, engine, old, small",
        make: () => openSfx("Propeller plane start"),
      },
    ],
  },
  {
    names: "helicopter, chopper, helicopter flyover",
    traits: "rotor, blade, hover, flying, fly, rescue, pass, passing",
    sounds: [
      {
        key: "helicopter",
        description: "helicopter hovering, the beat of its rotor",
        make: () => fade(looped(fluidSample("Heli"), 6), 0.6, 1.2),
      },
    ],
  },
  {
    names: `ship horn, boat horn, ferry horn, foghorn, fog horn, cruise horn, ship whistle, ship siren,
      ship blast, ship toot, boat toot`,
    traits: "ship, cruise, harbour, harbor, port, depart, blow",
    sounds: [
      {
        key: "ship-horn",
        description: "ship's horn, one long blast like a foghorn or a ferry",
        traits: "long",
        make: () => openSfx("Ship horn"),
      },
    ],
  },
  {
    names: `sailboat, lake, harbour, harbor, water lapping, waves slapping, waves against hull, marina,
      dock ambience, lakeside, pond ambience, sailing boat, boat rocking, boat on water, boat ambience,
      boat bobbing, boat drifting`,
    traits: "water, lapping, hull, wooden, dock, shore, kayak, canoe, yacht, pier, river, still",
    tags: "boat",
    sounds: [
      {
        key: "boat-water",
        description: "water lapping against a boat, as on a lake or in a harbour",
        make: () => excerpt(blanket("boat"), 1, 7, 0.5),
      },
    ],
  },
];
