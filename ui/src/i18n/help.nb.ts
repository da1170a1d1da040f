/** Model-written. */
import { LIMITS } from '../bindings';
import type { HelpText } from './help';

export const helpNb: HelpText = {
  play: {
    title: 'Slik spiller du',
    lines: [
      'Gjem skipene på ditt eget brett, vannrett eller loddrett. Så skyter dere etter tur inn i hverandres farvann.',
      'Svaret på et skudd er vann, truffet eller senket. Et skip er senket når alle rutene er truffet. Den som først senker hele flåten, vinner. Gir du opp, taper du.',
    ],
  },
  marks: 'På brettet',
  switches: {
    title: 'De to bryterne',
    lines: [
      '«Skip uten berøring» krever vann mellom alle skip, også på skrå. Rutene rundt et vrak blir da merket som sikkert vann.',
      '«Den som treffer, skyter igjen» lar deg fortsette helt til du bommer.',
    ],
  },
  variants: {
    title: 'Varianter',
    presets: {
      classic: 'Skip på 5, 4, 3, 3 og 2 ruter, på 10 × 10.',
      russian:
        'Papirspillet: ett skip på 4, to på 3, tre på 2 og fire på 1. De kan ikke berøre hverandre, treff gir nytt skudd, og dere trekker lodd om hvem som begynner. Kyrilliske bokstaver finner du i innstillingene.',
      openSea: 'To klassiske flåter hver på 20 × 20. På en telefon zoomer du inn, sikter og skyter.',
      smallBoats: 'Ti skip på 1 som ikke kan berøre hverandre. Treff gir nytt skudd.',
      minefield:
        'Legg ut tre miner sammen med flåten. Den som treffer en, er ferdig med turen og må stå over den neste. Du trenger ikke finne minene for å vinne.',
      salvo:
        'Du har ett skudd for hvert skip du har igjen. Sikt inn alle, trykk en gang til for å angre, og skyt dem samlet.',
      quick: 'Skip på 4, 3 og 2 ruter, på 7 × 7.',
    },
    own: 'Under «Endre regler» kan du også lage dine egne og lagre dem med et navn.',
  },
  twoPlayers: {
    title: 'To spillere',
    lines: [
      'Hver plasserer flåten uten at den andre ser på. Etter skuddet trykker du på «Avslutt tur» og gir enheten videre. Nestemann får se hvor du skjøt.',
      'I bordmodus ligger enheten mellom dere når flåtene er plassert. Den viser bare skuddene, så ingen trenger å se bort.',
    ],
  },
  tips: {
    title: 'Gode råd',
    lines: [
      'Let i sjakkmønster. Et skip på 2 eller mer dekker begge fargene, så det holder med den ene.',
      'Prøv naborutene etter et treff. Etter to treff følger du linjen.',
      'Bytt på hvor du gjemmer deg. Folk legger merke til vaner, og det gjør Admiral også.',
    ],
  },
  levels: {
    title: 'Nivåene',
    note: 'Tallet er hvor mange skudd nivået i snitt bruker på å senke en tilfeldig klassisk flåte, målt over 20 000 spill.',
    about: {
      easy: 'Skyter på måfå.',
      medium: 'Prøver naborutene til treffene sine.',
      hard: 'Teller måtene skipene dine kan ligge på.',
      admiral: 'Regner ut sjansene, planlegger søket og lærer vanene dine.',
    },
  },
  cheating: {
    title: 'Jukser datamaskinen?',
    lines: [
      'Nei. Den får reglene og svarene på sine egne skudd, men aldri flåten din. Dens egne skip ligger i ro fra starten av.',
      'Admiral husker i tillegg det enhver motstander ville husket: flåtene du viste etter tidligere spill, og hvor du skjøt. I innstillingene kan du la den glemme.',
    ],
  },
  coach: {
    title: 'Hint og gjennomgang',
    lines: [
      '«Hint» farger hver rute etter sjansen for at det ligger et skip der, og setter en stjerne på den beste. Hintet bygger bare på det du selv vet.',
      '«Se gjennom» viser hvert skudd med sjansene slik de var. Dyktighet er hvor nær du kom de beste sjansene. Flaks er hvor mange flere treff du fikk enn ventet.',
      'Med mer enn fem skip igjen, eller et brett over 10 × 10, er sjansene anslag.',
    ],
  },
  controls: {
    title: 'Berøring og taster',
    lines: [
      'Trykk for å skyte. Du kan også holde, dra til ruten og slippe; dra ut av brettet for å avbryte. Trykk på det lille brettet for å forstørre det.',
      'Piltastene flytter, Enter eller mellomrom velger, R roterer og Escape slipper skipet du holder. Skriv en rute, for eksempel E7, for å gå dit.',
    ],
  },
  stored: {
    title: 'Dette lagres',
    lines: [
      `Denne enheten lagrer innstillinger, navn og egne regler, poengtavlen, spillet som pågår, totalene dine og de ${LIMITS.gamesKept} siste spillene. For Admiral lagres flåten din og begges skudd fra de ${LIMITS.gamesLearnedFrom} siste spillene mot datamaskinen. På en PC lagres også vinduets størrelse og plassering.`,
      'En fil som ikke kan leses, blir lagt til side, ikke slettet. «Slett alt» i innstillingene fjerner alt sammen.',
      'Ingenting sendes noe sted. Spillet har ingen konto, reklame eller sporing.',
    ],
  },
  credits: {
    title: 'Takk til',
    lines: [
      'Det Admiral vet på forhånd om hvor folk gjemmer seg, kommer fra C. Liam Browns battleship-data (© 2021 cliambrown, MIT-lisens). Skriftene er Inter og Fraunces (SIL Open Font License). Sjøslag har MIT-lisens.',
    ],
  },
};
