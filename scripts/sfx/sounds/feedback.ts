import { BAR, BELL, beep, bubble, chiptune, clack, crackle, GM, glitter, run, thump } from "../parts.ts";
import type { Family } from "../recipe.ts";
import {
  air,
  at,
  cut,
  drive,
  fade,
  glide,
  highpass,
  lowpass,
  many,
  mix,
  pitchOf,
  random,
  ring,
  swell,
  tone,
} from "../signal.ts";
import { fluidSample, minetest, play, sonicPi, uisfx } from "../sources.ts";
import { room } from "../space.ts";

/** Bells are rung from the highest to the lowest. */
const PEAL = [72, 71, 69, 67, 65, 64, 62, 60];

export const FEEDBACK: Family[] = [
  {
    names: "chime",
    tags: "reveal, resolve, resolution, accent",
    traits: "bell, ding, tone",
    tolerance: "any",
    sounds: [
      {
        key: "chime",
        description:
          "gentle melodic chime, two bell notes that rise, as before an airport, cabin or station announcement",
        traits: "melodic, positive, warm, airport, station, train",
        names: `announcement chime, seatbelt sign, station announcement, airport announcement,
      boarding announcement, pa chime`,
        make: () =>
          room(
            mix(at(0, ring(1.8, pitchOf(79), [1, 2, 4.01])), at(0.14, ring(2.2, pitchOf(86), [1, 2, 4.01]))),
            1.4,
          ),
      },
      {
        key: "chime-soft",
        description: "soft warm chime, a mellow bell tone",
        traits: "soft, warm, calm, low",
        make: () =>
          room(
            many(3, (_, index) =>
              at(index * 0.03, fade(ring(2.2, pitchOf([72, 76, 79][index] ?? 0), [1, 4]), 0.008)),
            ),
            1.5,
          ),
      },
      {
        key: "chime-bright",
        description: "bright glassy chime, three rising bell notes",
        traits: "bright, high, glass, crystal, rising, happy, ascending",
        make: () =>
          room(
            many(3, (_, index) => at(index * 0.09, ring(1.5, pitchOf([88, 91, 96][index] ?? 0), BAR))),
            1.2,
          ),
      },
    ],
  },
  {
    names: "bell, ding",
    tags: "ting",
    traits: "chime, ring, tinkling",
    tolerance: "before",
    sounds: [
      {
        key: "bell",
        description:
          "single clear bell ding, a ringing chime, like a hand bell or the bell of a ship or a boxing ring",
        traits: "single, clear, soft",
        names: `time up bell, prize bell, hand bell, dinner bell, boxing bell, round bell, ship bell, opening bell, closing bell,
          lap bell, market bell`,
        make: () => cut(highpass(sonicPi("perc_bell"), 500), 0, 3),
      },
      {
        key: "ding",
        description:
          "bright ding, a small bell or chime, as of an oven timer, an elevator, a shop or a reception desk",
        names: `ting, idea, light bulb, eureka, aha, elevator ding, microwave ding, timer ding,
          service bell, desk bell, counter bell, shop bell, oven ding, toaster ding, reception bell,
          hotel bell, order bell, kitchen bell, oven timer, egg timer, microwave timer, front desk bell,
          lift ding, elevator arriving, lift arriving, lift bell, shop door bell, store bell,
          store door bell, bell over the door, concierge bell, chef bell, elevator chime`,
        traits: "bright, short",
        make: () => room(mix(at(0, ring(1.4, 2093, BAR)), at(0, ring(1.4, 2098), 0.4)), 0.6, 0.15),
      },
    ],
  },
  {
    names: `church bell, bell toll, clock chime, tubular bell, clock strike, deep bell, low bell,
      abbey bell, chapel bell, monastery bell, town clock, midnight bell, clock bong, town bell,
      village bell, clock bell, town hall bell, town hall clock, toll`,
    traits: "village, cathedral, town, tower, funeral, monastery, temple",
    sounds: [
      {
        key: "bell-toll",
        description: "deep church bell tolling twice, like the bells or chime of a clock tower",
        names: `bong, cathedral bell, funeral bell, bell tower, clock tower,
      clock chiming, big ben, death knell, church chime`,
        traits: "midnight, noon, hour, twelve",
        make: () => room(play(GM.tubularBells, run([60, 60], 1.6, 2.5), 1), 2, 0.4),
      },
      {
        key: "bells-peal",
        description: "peal of church bells, ringing down the scale twice, as for a wedding or a feast",
        names: "wedding bells, bells peal, peal, carillon, church bells",
        traits: "joyful, festive",
        make: () => room(play(GM.tubularBells, run([...PEAL, ...PEAL], 0.24, 1.5), 1), 2, 0.4),
      },
    ],
  },
  {
    names: "ding dong, door chime",
    traits: "ring, chime, delivery, pizza, front, house, guest",
    sounds: [
      {
        key: "doorbell",
        description: "doorbell ringing, a two-note ding dong chime",
        make: () =>
          room(mix(at(0, ring(2, pitchOf(76), BAR)), at(0.55, ring(2.6, pitchOf(72), BAR))), 0.7, 0.2),
      },
    ],
  },
  {
    names: "ping",
    traits: "digital, notification, tone",
    tolerance: "any",
    sounds: [
      {
        key: "ping",
        description: "sharp electronic ping, a clear high ding",
        traits: "sharp, bright, high",
        make: () => room(ring(0.9, 1760, [1, 2, 3]), 0.9, 0.25),
      },
      {
        key: "ping-soft",
        description: "soft ping, a round gentle ding",
        traits: "soft, low, warm",
        make: () => room(fade(ring(0.9, 988, [1, 2]), 0.005), 0.8, 0.25),
      },
    ],
  },
  {
    names: "notification, notify, alert",
    tags: "message, reminder, toast",
    traits: "ping, ding, chime, pop, bell, beep, phone, push, app, tone, bubble, chat",
    tolerance: "any",
    sounds: [
      {
        key: "notification",
        description: "notification chime, a two-note message alert ping",
        make: () => room(uisfx("glass/notification"), 0.9, 0.25),
      },
      {
        key: "notification-soft",
        description: "soft notification, a gentle message alert ping",
        traits: "soft",
        make: () => uisfx("soft/notification"),
      },
      {
        key: "message-received",
        description: "message received, a chat notification ping or pop",
        names:
          "new message, incoming message, incoming email, incoming text, message ping, message ding, message pop, chat ping, chat pop, chat message, text message, sms, dm, new email, email ping, email ding, email arrive, inbox, receive, message arrive",
        traits: "chat, email, message",
        make: () => mix(at(0, uisfx("studio/receive")), at(0, bubble(500, 0.07), 0.5)),
      },
    ],
  },
  {
    names: "send, sent, message send, email send, submit",
    tags: "upload",
    traits: "whoosh, swoosh, message, email, chat, pop, blip",
    tolerance: "before",
    sounds: [
      {
        key: "message-sent",
        description: "message sent, a rising send swoosh or whoosh",
        make: () =>
          mix(at(0, swell(air(0.3, glide(800, 5000), 2), 0.6), 0.7), at(0.08, uisfx("studio/send"))),
      },
    ],
  },
  {
    names: `success, complete, completion, done, confirm, confirmation, correct, right answer, approved,
      approval, succeed, accomplished, solved`,
    tags: `positive, finish, test pass, build pass, check pass, saved, verified, ready, ok, yes, valid,
      accept`,
    traits: "chime, ding, ping, beep, bell, blip, jingle, sting, stinger, tone",
    tolerance: "any",
    sounds: [
      {
        key: "success",
        description: "success chime, three rising notes for correct or complete",
        tags: "goal reached",
        make: () => room(uisfx("glass/success"), 0.9, 0.2),
      },
      {
        key: "success-soft",
        description: "soft success chime, a gentle confirm tone",
        traits: "soft, warm",
        make: () => uisfx("soft/success"),
      },
      {
        key: "confirm",
        description: "short confirm tone, a positive success beep, blip or chime",
        traits: "short",
        make: () => uisfx("studio/complete"),
      },
      {
        key: "correct",
        description: "correct answer ding, two bright success bell notes",
        traits: "quiz, answer, bright, game show",
        make: () =>
          room(mix(at(0, ring(0.5, pitchOf(88), BELL)), at(0.12, ring(1.2, pitchOf(93), BELL))), 0.6, 0.2),
      },
    ],
  },
  {
    names: "purchase, payment, paid, payment success, order placed, add to cart, transaction",
    traits: "chime, ding, beep, success, confirmed, complete, approved, card, tone",
    sounds: [
      {
        key: "payment",
        description: "payment success chime for a completed purchase",
        make: () => uisfx("glass/purchase"),
      },
    ],
  },
  {
    names:
      "level up, achievement, achievement unlocked, reward, bonus, milestone, upgrade, badge unlock, badge earned, streak",
    tags: "trophy, xp",
    traits: "chime, jingle, game, sparkle, tone",
    tolerance: "before",
    sounds: [
      {
        key: "level-up",
        description: "level up, a rising achievement chime",
        make: () => room(uisfx("glass/level-up"), 0.8, 0.2),
      },
      {
        key: "achievement",
        description: "achievement unlocked, a bright reward jingle",
        make: () => room(mix(at(0, uisfx("studio/achievement")), at(0.45, glitter(0.6, 10), 0.3)), 1, 0.25),
      },
      {
        key: "level-up-retro",
        description: "8-bit level up, a retro arcade power-up arpeggio",
        names: "1up, extra life, 8 bit power up, game power up",
        tags: "8 bit, arcade, chiptune",
        traits: "retro, 8 bit, arcade, pixel",
        make: () => chiptune([60, 64, 67, 72, 76, 79, 84], 0.06),
      },
    ],
  },
  {
    names: `error, fail, failure, wrong, incorrect, invalid, denied, deny, reject, rejection, declined,
      nope, negative beep, negative tone, negative blip, negative buzz, error beep, error tone,
      access blocked, request blocked`,
    tags: "negative, mistake, oops, bug, blocked",
    traits: "beep, blip, buzz, chime, thud, bonk, alert, ding, sting, access, tone",
    tolerance: "any",
    sounds: [
      {
        key: "error",
        description: "error tone, two low falling buzz notes for a fail or wrong input",
        make: () =>
          room(
            mix(
              at(0, lowpass(beep(0.14, 233, "square"), 1800)),
              at(0.17, fade(lowpass(beep(0.32, 175, "square"), 1500), 0, 0.15)),
            ),
            0.4,
            0.15,
          ),
      },
      {
        key: "error-soft",
        description: "soft error tone, a gentle negative fail beep",
        names: "uh oh",
        traits: "soft",
        make: () => uisfx("soft/error"),
      },
      {
        key: "error-buzzer",
        description: "wrong answer buzzer, a harsh error buzz for access denied, a quiz or a scoreboard",
        names: "buzzer, buzz, wrong answer, access denied",
        traits: "harsh, game show, quiz, loud, basketball, halftime, game, timeout, scoreboard, shot clock",
        make: () =>
          fade(lowpass(drive(mix(tone(0.65, 124, "saw"), tone(0.65, 131, "saw")), 3), 3500), 0.005, 0.04),
      },
    ],
  },
  {
    names: "warning, caution",
    tags: "danger, attention",
    traits: "battery, beep, alert, ping, chime, blip, pulse, tone",
    tolerance: "before",
    sounds: [
      {
        key: "warning",
        description: "warning alert, a double beep",
        make: () => uisfx("scifi/warning"),
      },
    ],
  },
  {
    names: "game over, lose, defeat",
    traits: "retro, 8 bit, arcade, jingle",
    sounds: [
      {
        key: "game-over",
        description: "game over, a falling 8-bit fail jingle",
        make: () => chiptune([72, 67, 64, 60, 59, 55, 48], 0.13),
      },
    ],
  },
  {
    names: "jump",
    traits: "retro, 8 bit, arcade, game, cartoon",
    tags: "hop",
    sounds: [
      {
        key: "jump",
        description: "8-bit jump, a retro rising blip",
        make: () => fade(lowpass(tone(0.22, glide(220, 880), "square"), 6000), 0.003, 0.1),
      },
    ],
  },
  {
    names:
      "sparkle, twinkle, glitter, shimmer, glimmer, glint, glisten, magic, fairy dust, pixie dust, stardust",
    tags: "shine, gleam, star, sheen",
    traits: `chime, bell, reveal, ding, ting, clean, squeaky, diamond, ring, teeth, christmas, fairy,
      unicorn, princess, dust`,
    tolerance: "any",
    sounds: [
      {
        key: "sparkle",
        description: "bright sparkle, a magic twinkle, glitter or shimmer of tiny chimes",
        traits: "bright",
        make: () => room(glitter(0.9, 22), 1.2, 0.45),
      },
      {
        key: "sparkle-short",
        description: "short sparkle, a quick glint, gleam or twinkle",
        traits: "short, fast, soft",
        names: "gleam ting, sparkle ting, shine ting, tooth sparkle",
        make: () => room(glitter(0.16, 5), 0.7, 0.35),
      },
      {
        key: "shimmer",
        description: "airy shimmer, a soft sparkle that swells and shines",
        names: "shine, light sweep",
        traits: "soft, airy, long, swell, sweep, rising, glow, whoosh",
        make: () =>
          room(
            swell(
              mix(
                many(60, (progress) => at(progress * 1.5, ring(0.6, random(2500, 9000)), random(0.3, 1))),
                at(0, air(1.9, glide(5000, 10_000)), 0.8),
              ),
              0.4,
            ),
            1.4,
            0.6,
          ),
      },
      {
        key: "magic-wand",
        description: "magic wand or spell, a cascade of bell tree chimes that sparkle",
        names: "wand, spell, bell tree, magic chime",
        traits: "long, cascade",
        make: () => room(cut(fluidSample("Bell Tree"), 0, 3), 1, 0.3),
      },
    ],
  },
  {
    names: "poof, puff, smoke puff, vanish, disappear",
    traits: "smoke, magic, cloud, dust",
    tolerance: "before",
    sounds: [
      {
        key: "poof",
        description: "poof, a puff of smoke as something vanishes",
        make: () => mix(at(0, minetest("default/sounds/default_item_smoke")), at(0, thump(0.2, 110), 0.4)),
      },
    ],
  },
  {
    names: "confetti, party popper, confetti cannon, streamer, party cracker",
    tags: "party, celebration, celebrate",
    traits: "pop, sparkle",
    sounds: [
      {
        key: "confetti",
        description: "confetti cannon or party popper, a pop with fluttering paper",
        make: () =>
          room(
            mix(
              at(0, clack(900, 0.05)),
              at(0, thump(0.12, 140, 3000), 0.8),
              at(0.02, swell(crackle(1.2, 450, 3000, 9000), 0.08), 0.45),
            ),
            0.6,
            0.2,
          ),
      },
    ],
  },
];
