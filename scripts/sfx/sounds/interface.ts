import { beep, bubble, clack, DISC, friction, keystroke, saws, thump, typing } from "../parts.ts";
import type { Family } from "../recipe.ts";
import {
  air,
  at,
  cut,
  decay,
  fade,
  glide,
  lowpass,
  many,
  mix,
  pitchOf,
  random,
  ring,
  speed,
  swell,
  tone,
} from "../signal.ts";
import { minetest, sonicPi, uisfx } from "../sources.ts";
import { room } from "../space.ts";

export const INTERFACE: Family[] = [
  {
    names: "click, tap, click confirm, tap confirm, button press, button push, radio button, clack",
    tags: "press, button, select, selection, cursor, touch, interaction",
    traits: "mouse, cursor, button, stylus, shortcut",
    tolerance: "any",
    sounds: [
      {
        key: "click",
        description: "crisp UI click, a button press or tap",
        traits: "crisp, sharp",
        make: () => mix(at(0, clack(2300, 0.025)), at(0, ring(0.04, 620), 0.4)),
      },
      {
        key: "click-soft",
        description: "soft UI click, a gentle tap or button press",
        traits: "soft",
        make: () => lowpass(mix(at(0, clack(1150, 0.03)), at(0, ring(0.05, 390), 0.7)), 3500),
      },
      {
        key: "click-mouse",
        description: "computer mouse click, a button press and release",
        names: "cursor click",
        tags: "mouse, trackpad",
        make: () =>
          mix(at(0, clack(3300, 0.018)), at(0, ring(0.025, 1100), 0.4), at(0.085, clack(3900, 0.014), 0.55)),
      },
      {
        key: "click-double",
        description: "mouse double click",
        traits: "double, two",
        make: () =>
          many(2, (_, index) =>
            at(index * 0.15, mix(at(0, clack(3200, 0.018)), at(0.06, clack(3800, 0.014), 0.5))),
          ),
      },
      {
        key: "click-mechanical",
        description: "chunky mechanical click, a heavy button press",
        traits: "mechanical, heavy, chunky, tactile, deep, hard, metal",
        make: () =>
          mix(at(0, clack(2600, 0.015), 0.6), at(0.018, clack(850, 0.06)), at(0.018, thump(0.07, 170), 0.5)),
      },
      {
        key: "tap",
        description: "light finger tap on a touch screen, a soft rounded click",
        traits: "finger, screen, phone, touch",
        make: () =>
          mix(
            at(0, sonicPi("elec_tick"), 0.6),
            at(0, ring(0.06, 480, [1, 1.9])),
            at(0, clack(1800, 0.008), 0.3),
          ),
      },
    ],
  },
  {
    names: "tick",
    tags: "step, notch, detent, increment",
    traits: "click, scrub",
    tolerance: "any",
    sounds: [
      {
        key: "tick",
        description: "single crisp UI tick, a tiny click",
        traits: "crisp, sharp, single",
        make: () => mix(at(0, ring(0.03, 3100, [1, 1.6])), at(0, clack(4200, 0.008), 0.6)),
      },
      {
        key: "tick-soft",
        description: "soft UI tick, a tiny gentle click",
        traits: "soft, low",
        make: () => mix(at(0, ring(0.04, 1500, [1, 1.7])), at(0, clack(2000, 0.008), 0.25)),
      },
    ],
  },
  {
    names: `count up, counter, odometer, number roll, ticker, fast tick, tick roll, number count, tally,
      scroll wheel, scroll tick, count tick, combination lock`,
    tags: "count, scroll, dial, slider",
    traits: "tick, click, number, digit, score, spin",
    tolerance: "any",
    sounds: [
      {
        key: "counter-ticks",
        description: "counter ticking as numbers count up, tick by tick like an odometer, a ticker or a dial",
        traits: "scoreboard, price, total, calorie, stats",
        names: "numbers ticking, counter ticking, ticking up, dial ticks, safe dial",
        make: () =>
          many(26, (progress) =>
            at(1.3 * progress, ring(0.03, 1900 + 1300 * progress, [1, 1.6]), 0.7 + 0.3 * progress),
          ),
      },
      {
        key: "wheel-spin",
        description: "prize wheel spin, a ratchet tick that slows down, as for roulette or a slot machine",
        names: "prize wheel, roulette, slot reel, wheel of fortune, spinner wheel, spin wheel",
        traits: "slow",
        make: () =>
          many(38, (progress) =>
            at(1.3 * progress + 1.7 * progress ** 4, clack(random(1400, 1600), 0.03), random(0.7, 1)),
          ),
      },
    ],
  },
  {
    names: "pop, plop, bloop, pop up, boop",
    tags: "appear, spawn, bubble, added",
    traits: "bubble, blip",
    tolerance: "any",
    sounds: [
      {
        key: "pop",
        description: "quick pop, like a bubble bursting",
        traits: "short, fast, snappy",
        names: "map pin, map marker, location pin, pin drop",
        make: () => mix(at(0, bubble(380, 0.11)), at(0, clack(1400, 0.008), 0.3)),
      },
      {
        key: "pop-soft",
        description: "soft pop, a gentle round bubble plop",
        names: "bubble",
        traits: "soft, low, round",
        make: () => bubble(240, 0.14),
      },
      {
        key: "pop-bubble",
        description: "bubble pop, a bright wet plop, as of a soap bubble or bubble wrap",
        names: "bubble, bubble burst, bubble wrap, soap bubble pop, bubble gum pop",
        traits: "bright, playful, cute, high, wet, cartoon",
        make: () => mix(at(0, bubble(620, 0.1)), at(0.035, bubble(1100, 0.07), 0.35)),
      },
      {
        key: "pop-sequence",
        description: "pop sequence, a run of five rising bubble pops",
        traits: "sequence, series, stagger, cascade, rising, multiple, several",
        make: () => many(5, (_, index) => at(index * 0.11, bubble(330 * 1.14 ** index, 0.1))),
      },
    ],
  },
  {
    names: `cork, champagne pop, bottle pop, champagne cork, champagne bottle, champagne opening,
      wine bottle opening, opening champagne`,
    traits: "pop, bottle, wine, champagne",
    sounds: [
      {
        key: "cork-pop",
        description: "champagne or wine cork popping from a bottle, a pop like a cap or lid coming off",
        names: "corkscrew, pulling cork, prosecco, uncork, wine cork, bottle cap pop, lid pop, jar pop",
        traits: "bottle, wine, open",
        make: () =>
          room(
            mix(
              at(0, decay(tone(0.14, glide(620, 380)))),
              at(0, clack(1100, 0.02), 0.8),
              at(0.03, decay(air(0.9, 6000), 0.05), 0.08),
            ),
            0.4,
            0.15,
          ),
      },
    ],
  },
  {
    names: "blip, bleep, pip",
    tags: "chirp, data, dot, node",
    traits: "digital, data, beep",
    tolerance: "any",
    sounds: [
      {
        key: "blip",
        description: "short electronic blip, a tiny UI beep",
        make: () => sonicPi("elec_blip"),
      },
      {
        key: "blip-soft",
        description: "soft blip, a gentle round UI beep",
        traits: "soft, low",
        make: () => decay(tone(0.2, 740), 0.004),
      },
      {
        key: "blip-up",
        description: "rising blip, a quick UI chirp",
        traits: "up, rising, high, bright",
        names: "ui chirp, digital chirp",
        make: () => fade(tone(0.09, glide(700, 1900)), 0.004, 0.04),
      },
      {
        key: "blip-down",
        description: "falling blip, a quick descending UI tone",
        traits: "down, falling, descending",
        make: () => fade(tone(0.13, glide(1100, 380)), 0.004, 0.07),
      },
    ],
  },
  {
    names: `beep, microwave beep, checkout beep, checkout scanner, supermarket scanner, card reader,
      car lock beep, thermometer beep, oven beep, machine beep, atm beep, card tap beep, card beep,
      contactless, card payment beep, barcode scan, scale beep, monitor beep, watch beep, turnstile beep,
      keycard, washing machine beep, dishwasher beep`,
    traits: "digital",
    tolerance: "before",
    sounds: [
      {
        key: "beep",
        description:
          "single clean electronic beep, as of a checkout scanner, card reader, microwave or other appliance",
        names: `barcode scanner, barcode beep, scanner beep, scan beep, ticket scan, boarding pass scan,
          passport scan`,
        make: () => beep(0.18, 1320),
      },
      {
        key: "beep-double",
        description: "double electronic beep",
        traits: "double, two, confirm",
        make: () => mix(beep(0.08, 1560), at(0.13, beep(0.08, 1560))),
      },
      {
        key: "beep-triple",
        description: "three electronic beeps, like a microwave, an oven or a timer beeping when it is done",
        names: "three beeps, microwave beeping, oven beeping, appliance beeping",
        traits: "triple, three",
        make: () => many(3, (_, index) => at(index * 0.45, beep(0.2, 2000))),
      },
      {
        key: "beep-censor",
        description: "censor bleep, a steady 1 kHz beep",
        names: "censor, censor bleep, test tone",
        traits: "long",
        make: () => beep(0.8, 1000),
      },
    ],
  },
  {
    names: "tone",
    tags: "note",
    traits: "sine, synth",
    tolerance: "before",
    sounds: [
      {
        key: "tone-soft",
        description: "soft warm tone, one synth note that rings and fades",
        traits: "soft, warm, sustained, resolve",
        make: () => room(fade(ring(2.2, pitchOf(69), [1, 2, 3]), 0.04), 1),
      },
      {
        key: "tone-low",
        description: "low tone, one deep synth note that hums and fades",
        traits: "low, deep, dark, bass, tension",
        make: () => room(fade(ring(2.6, pitchOf(45), [1, 2, 3, 4]), 0.05), 1),
      },
      {
        key: "tone-falling",
        description: "falling tone, a synth note descending in pitch",
        traits: "falling, descending, down, sad",
        make: () => fade(mix(tone(0.7, glide(660, 220)), at(0, tone(0.7, glide(1320, 440)), 0.2)), 0.01, 0.4),
      },
    ],
  },
  {
    names: "pulse, throb",
    traits: "synth, digital",
    tolerance: "before",
    sounds: [
      {
        key: "pulse",
        description: "soft synth pulse, one low round throb",
        traits: "soft, low, single",
        make: () =>
          room(
            swell(
              lowpass(
                saws(0.55, () => 110),
                glide(200, 700, 150),
              ),
              0.15,
              1.5,
            ),
            0.7,
            0.25,
          ),
      },
      {
        key: "pulse-train",
        description: "low synth pulse, a tense throb that repeats",
        traits: "tension, steady, rhythmic, repeating, loop, dark",
        make: () =>
          room(
            many(8, (_, index) =>
              at(
                index * 0.4,
                decay(
                  lowpass(
                    saws(0.6, () => 65),
                    glide(700, 80),
                    1.5,
                  ),
                  0.012,
                ),
              ),
            ),
            0.7,
            0.2,
          ),
      },
    ],
  },
  {
    names: "connect, connection, link up, sync, pair",
    tags: "link",
    traits: "blip, beep, ping, chime, tick, tone",
    tolerance: "before",
    sounds: [
      {
        key: "connect",
        description: "connect, a rising UI blip as a link is made",
        make: () => uisfx("scifi/connect"),
      },
    ],
  },
  {
    names: "disconnect, connection lost, offline",
    traits: "blip, beep",
    tolerance: "before",
    sounds: [
      {
        key: "disconnect",
        description: "disconnect, a falling UI blip as a link drops",
        make: () => uisfx("scifi/disconnect"),
      },
    ],
  },
  {
    names: "toggle, switch, switch click, toggle click",
    traits: "click, flip, flick, bedside",
    tolerance: "before",
    sounds: [
      {
        key: "toggle-on",
        description: "toggle on, the click of a switch",
        names: "enable, activate, turn on",
        make: () =>
          mix(at(0, clack(1500, 0.02), 0.6), at(0.05, clack(2500, 0.03)), at(0.05, ring(0.09, 880), 0.4)),
      },
      {
        key: "toggle-off",
        description: "toggle off, the click of a switch",
        names: "disable, deactivate, turn off, switch off",
        make: () =>
          mix(at(0, clack(2300, 0.02), 0.6), at(0.05, clack(1250, 0.03)), at(0.05, ring(0.09, 520), 0.4)),
      },
      {
        key: "light-switch",
        description: "wall light switch, a hard click",
        names: `lights on, lights off, spotlight on, spotlight switch, flick switch, flip switch,
          flashlight click, torch click, lamp click, lamp switch, lamp turned on, lamp turned off,
          lamp switched off, lamp switched on`,
        make: () =>
          room(
            mix(
              at(0, clack(2800, 0.01), 0.4),
              at(0.012, clack(1700, 0.04)),
              at(0.012, ring(0.05, 260, DISC), 0.5),
            ),
            0.25,
            0.15,
          ),
      },
    ],
  },
  {
    names: "hover, rollover, mouse over",
    tags: "focus, highlight",
    traits: "tick, blip",
    tolerance: "before",
    sounds: [
      {
        key: "hover",
        description: "UI hover, a faint tick, click or blip",
        make: () => uisfx("studio/hover"),
      },
    ],
  },
  {
    names: "select, selection, choose",
    traits: "menu, option, blip",
    tolerance: "before",
    sounds: [
      {
        key: "select",
        description: "UI select, a two-note tap or click",
        make: () => uisfx("studio/select"),
      },
    ],
  },
  {
    names: "check, checkbox, check mark, check off, tick off",
    tags: "checklist",
    traits: "tick, click",
    tolerance: "before",
    sounds: [
      {
        key: "checkbox",
        description: "checkbox tick, a click with a short confirm note",
        make: () => mix(at(0, uisfx("studio/check")), at(0, clack(2600, 0.015), 0.6)),
      },
    ],
  },
  {
    names: "expand, menu open, modal open, panel open, app open, dropdown, ui open, tab open",
    tags: "open, unfold",
    sounds: [
      {
        key: "ui-open",
        description: "UI menu opening, a rising tone",
        names: "app window open, browser window open",
        make: () => uisfx("studio/open"),
      },
    ],
  },
  {
    names: "collapse, menu close, modal close, panel close, dismiss, minimize, tab close",
    tags: "close, cancel",
    sounds: [
      {
        key: "ui-close",
        description: "UI menu closing, a falling tone",
        names: "app window close, browser window close",
        make: () => uisfx("studio/close"),
      },
    ],
  },
  {
    names: "delete, trash, remove, discard",
    tags: "erase, undo",
    sounds: [
      {
        key: "delete",
        description: "UI delete, a falling tone for trash or remove",
        make: () => uisfx("organic/delete"),
      },
    ],
  },
  {
    names: "snap, snap into place, magnetic snap, snap click, drag drop, lock in",
    tags: "dock, slot, attach",
    traits: "click",
    tolerance: "before",
    sounds: [
      {
        key: "snap-click",
        description: "snap into place, a tight magnetic click",
        make: () =>
          mix(
            at(0, clack(3000, 0.012), 0.5),
            at(0.022, clack(1600, 0.035)),
            at(0.022, thump(0.06, 210), 0.5),
          ),
      },
    ],
  },
  {
    names: `lock, padlock, latch, deadbolt, key in lock, key in door, keys in the door,
      key turning in lock, vault lock, safe lock, handcuffs, seatbelt click, seatbelt buckle,
      seat belt click, seat belt buckle, buckle click, clasp, carabiner, door unlocking, door locking`,
    tags: "key turn",
    traits: `click, clunk, snap, metal, key, door, vault, shut, secure, turn, turning, safe, front, gate,
      suitcase`,
    tolerance: "before",
    sounds: [
      {
        key: "lock",
        description:
          "lock shutting, the click of a key turning, a padlock, a buckle, a carabiner or a metal latch",
        make: () =>
          mix(
            at(0, friction(0.07, 3500), 0.15),
            at(0.06, clack(2700, 0.03), 0.6),
            at(0.11, clack(1250, 0.09)),
            at(0.11, cut(speed(minetest("default/sounds/default_place_node_metal.1"), 1.8), 0, 0.2), 0.6),
          ),
      },
    ],
  },
  {
    names: "unlock, lock open, access granted",
    traits: "click, key, door, padlock, chime",
    tolerance: "before",
    sounds: [
      {
        key: "unlock",
        description: "unlock, a latch click and a rising tone",
        make: () =>
          mix(
            at(0, clack(1400, 0.05), 0.8),
            at(0.06, clack(2900, 0.04)),
            at(0.08, uisfx("glass/unlock"), 0.6),
          ),
      },
    ],
  },
  {
    names: "loading, processing, thinking, buffering, spinner, progress",
    tags: "waiting, generating, working",
    traits: "loop, pulse, blip, tick, hum",
    tolerance: "before",
    sounds: [
      {
        key: "loading",
        description: "loading or processing, a run of soft pulsing blips",
        make: () => uisfx("soft/processing"),
      },
      {
        key: "progress-fill",
        description: "progress bar filling, a rising run of blips",
        names:
          "bar fill, meter fill, progress bar, rising tone, ascending tone, ascending blip, rising blips",
        tags: "fill, grow",
        traits: "rising, up",
        make: () =>
          many(14, (progress) => at(progress * 1.2, decay(tone(0.14, 440 * 2 ** (progress * 1.5)), 0.004))),
      },
    ],
  },
  {
    names: `keystroke, key press, key click, key tap, key hit, key clack, hotkey, keyboard shortcut,
      key tick, keycap, backspace, keyboard key, calculator, calculator button, remote control,
      remote button, controller button, backspace delete, calculator tapping`,

    traits: "keyboard, single, mechanical",
    tolerance: "before",
    sounds: [
      {
        key: "key-press",
        description:
          "single keyboard key press, one keystroke click, like the button of a calculator or a remote",
        make: () => keystroke(1350),
      },
      {
        key: "key-enter",
        description: "enter key, one heavy keyboard keystroke or key press",
        names: "hit enter, press enter, return key, hit return, spacebar",
        traits: "heavy, hard, thock",
        make: () => mix(at(0, keystroke(820)), at(0.007, thump(0.09, 150), 0.5)),
      },
    ],
  },
  {
    names:
      "typing, keyboard, keystrokes, fast keys, keys clatter, keyboard click, keyboard clack, type on, typing tick, typing click",
    traits: "keys, click, tap, tick, clack, clatter, code, computer, laptop",
    sounds: [
      {
        key: "typing",
        description: "typing on a computer keyboard, a burst of keys",
        traits: "short",
        make: () => typing(1.5, 0.095, () => keystroke(random(1100, 1600))),
      },
      {
        key: "typing-fast",
        description: "fast typing on a mechanical keyboard, a long run of keystrokes",
        traits: "fast, long, mechanical, hacker, frantic",
        make: () => typing(4, 0.07, () => keystroke(random(850, 1400))),
      },
      {
        key: "typing-soft",
        description: "soft typing on a laptop keyboard, gentle keystrokes",
        traits: "soft, slow",
        make: () =>
          lowpass(
            typing(3, 0.13, () => keystroke(random(700, 950))),
            3200,
          ),
      },
      {
        key: "typing-phone",
        description: "typing on a phone keyboard, light taps",
        traits: "phone, mobile, touchscreen",
        make: () =>
          typing(2, 0.12, () =>
            mix(at(0, ring(0.03, random(1250, 1400), [1, 1.8])), at(0, clack(2600, 0.006), 0.4)),
          ),
      },
    ],
  },
  {
    names: "typewriter, carriage return, typing on typewriter",
    traits: "typing, keys, click, clack, bell, ding, tick, keystroke",
    sounds: [
      {
        key: "typewriter",
        names: "typewriter keys",
        description: "typewriter typing, key after key, ending on the bell",
        make: () =>
          room(
            mix(
              typing(1.9, 0.14, () =>
                mix(
                  at(0, clack(900, 0.02), 0.3),
                  at(0.03, clack(random(1900, 2300), 0.06)),
                  at(0.03, thump(0.06, 190), 0.5),
                  at(0.075, clack(3800, 0.03), 0.25),
                ),
              ),
              at(2.1, ring(1.2, 2650, [1, 2.7]), 0.6),
            ),
            0.3,
            0.15,
          ),
      },
      {
        key: "typewriter-key",
        description: "single typewriter key strike",
        traits: "single, one",
        make: () =>
          room(
            mix(
              at(0, clack(900, 0.02), 0.3),
              at(0.03, clack(2100, 0.07)),
              at(0.03, thump(0.06, 190), 0.5),
              at(0.08, clack(3800, 0.03), 0.25),
            ),
            0.3,
            0.15,
          ),
      },
    ],
  },
];
