// For finding a name however it is typed: in any case or width, without accents, and in either kana.

export const loose = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f\s]/g, "").replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
