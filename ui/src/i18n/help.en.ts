import { LIMITS } from '../bindings';
import type { HelpText } from './help';

export const helpEn: HelpText = {
  play: {
    title: 'How to play',
    lines: [
      'Hide your ships on your own board, across or down. Then take turns firing into the other side’s waters.',
      'Each shot is a miss, a hit, or sinks a ship whose cells are now all hit. The first to sink the whole fleet wins. Giving up is a loss.',
    ],
  },
  marks: 'On the board',
  switches: {
    title: 'The two switches',
    lines: [
      '“Ships may not touch” keeps water between all ships, at the corners too. The cells round a wreck are then marked as sure water.',
      '“A hit shoots again” lets you keep firing until you miss.',
    ],
  },
  variants: {
    title: 'Ways to play',
    presets: {
      classic: 'Ships of 5, 4, 3, 3 and 2 on 10 × 10.',
      russian:
        'The paper game: one ship of 4, two of 3, three of 2 and four of 1. They may not touch, a hit shoots again, and a lot decides who starts. Settings has Cyrillic letters.',
      openSea: 'Two classic fleets each on 20 × 20. On a phone you zoom in, aim, and then fire.',
      smallBoats: 'Ten ships of 1 that may not touch. A hit shoots again.',
      minefield:
        'Place three mines with your fleet. Hitting one ends the turn, and the shooter skips the next. You need not find them to win.',
      salvo:
        'You have one shot for each of your ships afloat. Aim them all, tap one again to take it back, and fire them together.',
      quick: 'Ships of 4, 3 and 2 on 7 × 7.',
    },
    own: 'Under “Change rules” you can also make your own, and keep them under a name.',
  },
  twoPlayers: {
    title: 'Two players',
    lines: [
      'Each places a fleet unseen. After your shot, press “End turn” and pass the device. The next player is shown what you fired at.',
      'In table mode the device lies between you once the fleets are placed. It shows only the shots, so nobody has to look away.',
    ],
  },
  tips: {
    title: 'Tips',
    lines: [
      'Search on a checkerboard. A ship of 2 or more covers both colours, so one colour is enough.',
      'After a hit, try its neighbours. After two, finish along the line.',
      'Vary where you hide. People notice habits, and so does Admiral.',
    ],
  },
  levels: {
    title: 'The levels',
    note: 'The number is the mean shots to sink a random classic fleet, measured over 20,000 games.',
    about: {
      easy: 'Fires at random.',
      medium: 'Tries the neighbours of its hits.',
      hard: 'Counts the ways in which your ships could lie.',
      admiral: 'Works out the odds, plans its search, and learns your habits.',
    },
  },
  cheating: {
    title: 'Does the computer cheat?',
    lines: [
      'No. It is given the rules and the answers to its own shots, and never your fleet. Its own ships lie still from the start.',
      'Admiral also remembers what any opponent would: the fleets that you showed after earlier games, and where you fired. Settings can make it forget.',
    ],
  },
  coach: {
    title: 'Hints and reviews',
    lines: [
      '“Hint” shades each cell by its chance of holding a ship, and puts a star on the best. It uses only what you know.',
      '“Review” shows each shot with the odds as they stood. Skill is how close you came to the best chances. Luck is how many more hits you got than expected.',
      'With more than five ships afloat, or a board over 10 × 10, the odds are estimates.',
    ],
  },
  controls: {
    title: 'Touch and keys',
    lines: [
      'Tap to fire. Or hold, slide to the cell and lift; slide off the board to cancel. Tap the small board to enlarge it.',
      'Arrows move, Enter or Space acts, R rotates and Escape drops a lifted ship. Type a cell, such as E7, to go there.',
    ],
  },
  stored: {
    title: 'What is stored',
    lines: [
      `This device keeps your settings, names and own rules; the scoreboard; the game in progress; your totals and last ${LIMITS.gamesKept} games; and, for Admiral, your fleet and both sides’ shots from the last ${LIMITS.gamesLearnedFrom} games against the computer. A desktop also keeps the window’s size and place.`,
      'A file that cannot be read is set aside, not deleted. “Erase everything” in Settings removes it all.',
      'Nothing is sent anywhere. There is no account, no advertising and no tracking.',
    ],
  },
  credits: {
    title: 'Credits',
    lines: [
      'Admiral’s first idea of where people hide comes from C. Liam Brown’s battleship-data (© 2021 cliambrown, MIT licence). The typefaces are Inter and Fraunces (SIL Open Font License). Sjøslag is under the MIT licence.',
    ],
  },
};
