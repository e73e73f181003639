/** The scenario that newcomers see first. */
export const EXAMPLE_SCENARIO = `6 6         # the ocean's upper-right corner; lower-left is 0 0
3           # number of ships
A 3 1 2 E   # name, x, y, length, direction
B 0 0 3 N
C 0 4 1 W
0 0         # every further pair is a shot
3 0
3 1
0 2
`;
