/** The words that mark a name as a credential's, as patterns. Triggers and features are both built from them. */

export const PASSWORD = 'pass(?:words?|wort|wd|wrd|phrase|code)?|pwd?|pswd?|psk|kennwort|senha|de passe';
export const SECRET = 'secrets?';
export const KEY = 'keys?|tokens?|auth(?:orization)?|cred(?:ential)?s?';

/** Contraseña, пароль, 密码 and パスワード in UTF-8, one character a byte. */
export const PASSWORD_BEYOND_ASCII = ['ontraseña', 'ароль', '密码', 'パスワード']
  .map((word) => Buffer.from(word).toString('hex').replace(/../g, '\\x$&'))
  .join('|');
