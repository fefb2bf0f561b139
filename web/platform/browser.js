// The calls of browser.h, as a library for Emscripten's linker.
/* global mergeInto, LibraryManager, HEAPU8, UTF8ToString, textDecoders, soleCharacter */
mergeInto(LibraryManager.library, {
  web_browser_time: function () {
    return Date.now();
  },

  web_browser_utc_offset: function () {
    return -60 * new Date().getTimezoneOffset();
  },

  $textDecoders: {},
  $soleCharacter: function (text) {
    return Array.from(text).length === 1 && text !== '\ufffd' ? text.codePointAt(0) : 0;
  },

  web_browser_decode__deps: ['$textDecoders', '$soleCharacter'],
  web_browser_decode: function (label, bytes, size) {
    const name = UTF8ToString(label);
    if (!textDecoders[name]) textDecoders[name] = new TextDecoder(name, { ignoreBOM: true });
    return soleCharacter(textDecoders[name].decode(HEAPU8.slice(bytes, bytes + size)));
  },

  web_browser_compose__deps: ['$soleCharacter'],
  web_browser_compose: function (letter, mark) {
    const text = String.fromCodePoint(letter, mark).normalize();
    const isHebrew = text >= '\u05d0' && text < '\u0600';
    for (let form = 0xfb1d; isHebrew && form <= 0xfb4e; form++)
      if (String.fromCodePoint(form).normalize() === text) return form;
    return soleCharacter(text);
  },
});
