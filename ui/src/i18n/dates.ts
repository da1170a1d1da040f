/** Days, which travel as text such as "2028-02-29" and have no time zone. */
import { createSubscriber } from 'svelte/reactivity';
import { languageInUse, languageOf } from './text.svelte';

const STYLES = {
  full: { weekday: 'long', day: 'numeric', month: 'long' },
  short: { day: 'numeric', month: 'short' },
  withYear: { day: 'numeric', month: 'long', year: 'numeric' },
  weekday: { weekday: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** By language and style. A formatter is slow to make, and a calendar writes some forty dates. */
const formatters: Record<string, Intl.DateTimeFormat> = {};

/** A timer for midnight would be late after a sleep, and wrong after a journey. */
const DATE_CHECK_MILLISECONDS = 30_000;

const followDate = createSubscriber((update) => {
  let known = localDate();
  const check = (): void => {
    if (known !== localDate()) update();
    known = localDate();
  };
  const timer = setInterval(check, DATE_CHECK_MILLISECONDS);
  document.addEventListener('visibilitychange', check);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
  };
});

/** The device's local date, as it is now. Whatever is drawn from it follows it past midnight. */
export function today(): string {
  followDate();
  return localDate();
}

function localDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** With the system's region if it has this language, since a date's order differs between regions. */
function regional(language: string): string {
  const tags = navigator.languages.filter((tag) => /^[a-z]+-([a-z]{2}|\d{3})$/i.test(tag));
  return tags.find((tag) => languageOf(tag) === language) ?? language;
}

export function dayText(day: string, style: keyof typeof STYLES): string {
  const [language, options] = [languageInUse(), { ...STYLES[style], timeZone: 'UTC' }];
  const formatter = (formatters[`${language} ${style}`] ??= new Intl.DateTimeFormat(
    regional(language),
    options,
  ));
  return formatter.format(new Date(day));
}

/** From 0 for Monday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}
