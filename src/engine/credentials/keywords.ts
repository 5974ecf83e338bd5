/** The words that mark a name as a credential's, as patterns. Triggers and features are both built from them. */

export const PASSWORD = 'pass(?:words?|wort|wd|wrd|phrase|code)?|pwd?|pswd?|psk|kennwort|senha|de passe';
export const SECRET = 'secrets?';
export const KEY = '[_ ]pat|keys?|tokens?|auth(?:orization)?|cred(?:ential)?s?';

/** Spanish and Russian without their first letter, which may be a capital, then Chinese and Japanese. */
const TRANSLATIONS = ['ontraseña', 'ароль', '密码', 'パスワード'];

/** In UTF-8, one character a byte. */
export const PASSWORD_BEYOND_ASCII = TRANSLATIONS.map((word) =>
  Buffer.from(word).toString('hex').replace(/../g, '\\x$&'),
).join('|');
