/**
 * Hunspell's dictionary for each language, and the Debian package that has it.
 * @type {Record<string, { name: string, debian: string }>}
 */
export const DICTIONARIES = {
  da: { name: 'da_DK', debian: 'hunspell-da' },
  de: { name: 'de_DE', debian: 'hunspell-de-de' },
  en: { name: 'en_GB', debian: 'hunspell-en-gb' },
  es: { name: 'es_ES', debian: 'hunspell-es' },
  fr: { name: 'fr_FR', debian: 'hunspell-fr-classical' },
  nb: { name: 'nb_NO', debian: 'hunspell-no' },
  pt: { name: 'pt_BR', debian: 'hunspell-pt-br' },
  ru: { name: 'ru_RU', debian: 'hunspell-ru' },
  sv: { name: 'sv_SE', debian: 'hunspell-sv' },
  uk: { name: 'uk_UA', debian: 'hunspell-uk' },
};
