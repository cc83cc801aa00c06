// Each chip's outline, in a box of 24. Reports and printed sheets read this file too, so the object is plain JSON.
export default {
  "red": "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z",
  "yellow": "M12 2.5 22.5 21H1.5z",
  "green": "M3 3h18v18H3z",
  "blue": "M12 1 23 12 12 23 1 12z",
  "white": "M6.7 2.8h10.6L22.6 12l-5.3 9.2H6.7L1.4 12z",
  "pink": "M12 21.5C5 16 2 12.5 2 8.5a5.4 5.4 0 0 1 10-2.7 5.4 5.4 0 0 1 10 2.7c0 4-3 7.5-10 13z"
};
