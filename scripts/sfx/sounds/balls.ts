import { friction, indoors, knock, modes, rush } from "../parts.ts";
import type { Family } from "../recipe.ts";
import {
  air,
  at,
  decay,
  glide,
  lowpass,
  many,
  mix,
  noise,
  random,
  type Signal,
  swell,
  tone,
  wander,
} from "../signal.ts";

/** The floor gives the thump, and the air inside the ball its high ring. */
function basketball(): Signal {
  const cavity = modes(
    [960, 0.22, 1],
    [1540, 0.2, 0.8],
    [2080, 0.16, 0.6],
    [2600, 0.14, 0.4],
    [3110, 0.1, 0.3],
  );
  return mix(
    at(0, knock(0.09, 3, 95, 170, 330)),
    at(0, cavity, 0.1),
    at(0, knock(0.05, 1.5, 700, 1500), 0.45),
  );
}

function pingPong(pitch: number): Signal {
  return mix(
    knock(0.01, 9, pitch, pitch * 1.9),
    at(0, knock(0.012, 25, 5800, 7300), 0.7),
    at(0, knock(0.008, 0.7, 3000)),
  );
}

/** Rubber sticks and slips on a polished floor. */
function shoeSqueak(): Signal {
  const [seconds, pitch] = [random(0.08, 0.2), random(1900, 2900)];
  const [bend, jitter] = [glide(pitch * 0.8, pitch, pitch * random(0.9, 1.15)), wander(0.96, 1.04, 30)];
  return swell(
    lowpass(
      tone(seconds, (progress) => bend(progress) * jitter(progress), "saw"),
      6000,
    ),
    0.4,
    1,
  );
}

const billiard = (): Signal => knock(0.008, 5, 2300, 3100, 4400);

export const BALLS: Family[] = [
  {
    names: "basketball, basketball bounce, dribble, ball bounce, ball dribble",
    traits: "court, gym, floor, ball, player, bouncing",
    sounds: [
      {
        key: "basketball-bounce",
        description: "basketball bouncing on a court, one bounce of the ball to repeat for a dribble",
        make: () => indoors(basketball(), 0.8, 0.5),
      },
    ],
  },
  {
    names:
      "basketball swish, net swish, basketball net, nothing but net, ball through net, ball hits net, goal net, back of the net",
    traits: "hoop, ball, shot",
    sounds: [
      {
        key: "net-swish",
        description: "swish of a ball through a net, as in basketball",
        make: () =>
          indoors(
            mix(at(0, swell(friction(0.3, 3200), 0.25)), at(0.1, decay(friction(0.22, 900)), 0.7)),
            0.5,
          ),
      },
    ],
  },
  {
    names: `sneaker squeak, shoe squeak, trainers squeaking, squeaky shoes, court squeak,
      sneakers screeching`,
    traits: "basketball, gym, court, floor, tennis",
    sounds: [
      {
        key: "sneaker-squeak",
        description: "sneakers squeaking on a court, each shoe with a squeak",
        make: () =>
          indoors(
            mix(
              ...[0, 0.2, 0.42].flatMap((time) => [
                at(time, shoeSqueak(), random(0.5, 1)),
                at(time, knock(0.05, 1.5, 150, 600), 0.3),
              ]),
            ),
            0.55,
            0.5,
          ),
      },
    ],
  },
  {
    names:
      "ball kick, football kick, soccer kick, penalty kick, free kick, goal kick, rugby kick, punt, football strike, volleyball spike, volleyball hit, volleyball serve",
    traits: "ball, soccer, football, hard, boot, player",
    sounds: [
      {
        key: "ball-kick",
        description: "kick of a football or soccer ball, one hard thump like a volleyball hit",
        make: () =>
          indoors(
            mix(
              at(0, knock(0.08, 2.5, 110, 210, 420)),
              at(0, knock(0.035, 1, 1200), 0.7),
              at(0, modes([1040, 0.12, 1], [1660, 0.1, 0.6]), 0.05),
            ),
            0.3,
            0.15,
          ),
      },
    ],
  },
  {
    names: `tennis hit, tennis ball, tennis serve, tennis racket, tennis shot, racket hit, racquet hit,
      forehand, backhand, padel, squash ball, tennis rally`,
    traits: "ball, tennis, racket, racquet, hit, court",
    sounds: [
      {
        key: "tennis-hit",
        names: "tennis ball bounce",
        description: "tennis racket hitting the ball, one hollow pock",
        make: () =>
          indoors(
            mix(
              at(0, rush(0.14, 500, 1600, 0.8), 0.1),
              at(0.11, knock(0.025, 7, 290, 560, 1100)),
              at(0.11, knock(0.02, 1, 1500), 0.7),
            ),
            0.45,
            0.2,
          ),
      },
    ],
  },
  {
    names: "ping pong, table tennis, pickleball",
    traits: "ball, rally, paddle, bat, bounce, hit",
    sounds: [
      {
        key: "ping-pong",
        description: "table tennis rally, a ping pong ball on bat and table",
        make: () =>
          indoors(
            mix(
              ...[0, 0.34, 0.55, 0.97, 1.16, 1.52].map((time, hit) =>
                at(time, pingPong(hit % 2 ? 2300 : 1300), random(0.5, 1)),
              ),
            ),
            0.5,
            0.3,
          ),
      },
    ],
  },
  {
    names:
      "baseball bat, bat crack, bat hit, baseball hit, home run, cricket bat, cricket shot, slap shot, puck hit, hockey stick",
    traits: "ball, baseball, cricket, hockey, puck, crack, hit, wood",
    sounds: [
      {
        key: "bat-crack",
        description:
          "crack of a wooden bat on a ball, as in baseball or cricket, or of a hockey stick on a puck",
        make: () =>
          indoors(
            mix(at(0, knock(0.015, 10, 620, 1250, 1900, 2750)), at(0, knock(0.03, 0.6, 2200))),
            0.6,
            0.22,
          ),
      },
    ],
  },
  {
    names: "billiard, snooker, pool balls, pool break, cue ball, pool cue, pool shot, marbles clicking",
    traits: "ball, break, click, clack, hit, table",
    sounds: [
      {
        key: "billiard-break",
        description: "pool balls breaking, the clicks of billiard or snooker balls",
        make: () =>
          indoors(
            mix(
              at(0, knock(0.02, 3, 500, 1200), 0.3),
              many(12, (progress) =>
                at(
                  0.15 + 0.55 * progress ** 3 + random(0, 0.03),
                  billiard(),
                  random(0.5, 1) * (1 - 0.75 * progress),
                ),
              ),
              at(0.17, decay(lowpass(noise(0.8), 220), 0.05), 0.1),
            ),
            0.3,
          ),
      },
    ],
  },
  {
    names: "dart, dartboard",
    traits: "board, bullseye, hit, thud, throwing, landing",
    sounds: [
      {
        key: "dart",
        description: "dart hitting a dartboard, a short thud",
        make: () =>
          indoors(
            mix(
              at(0, rush(0.12, 1500, 3500, 0.9), 0.06),
              at(0.12, modes([190, 0.09, 1], [410, 0.06, 0.6])),
              at(0.12, decay(air(0.03, 1400, 0.5)), 0.9),
            ),
          ),
      },
    ],
  },
  {
    names: `chess, chess piece, chess move, game piece, checkers, board game piece, pawn, scrabble tile,
      mahjong tile, go stone, domino placed, draughts piece`,
    traits: "board, wood, place, move, set down, click, clack, tap, capture",
    sounds: [
      {
        key: "chess-piece",
        description: "chess piece or other game piece placed on a wooden board",
        make: () => {
          const touch = (): Signal =>
            mix(
              modes([330, 0.07, 0.7], [720, 0.06, 1], [1340, 0.04, 0.6], [2300, 0.025, 0.3]),
              at(0, decay(air(0.025, 1500, 0.5)), 1.5),
            );
          return indoors(mix(at(0, touch(), 0.4), at(0.028, touch())), 0.25, 0.15);
        },
      },
    ],
  },
];
