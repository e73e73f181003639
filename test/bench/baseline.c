/* The yardstick for speed: a plain resolver that trusts its input. Usage: baseline FILE */
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

typedef struct { const char *name; int name_length, x, y, length, dx, dy, hits; } Ship;
typedef struct { uint64_t cell; int ship, hit; } Slot; /* ship counts from 1; 0 is an empty slot */

static inline int number(const char **cursor) {
  const char *at = *cursor;
  int value = 0;
  while (*at >= '0') value = value * 10 + (*at++ - '0');
  *cursor = at + 1;
  return value;
}

static inline uint64_t cell_of(int x, int y) { return (uint64_t)x << 32 | (uint32_t)y; }
static inline uint64_t hash_of(uint64_t cell) { return cell * 0x9e3779b97f4a7c15u; }

int main(int argc, char **argv) {
  int file = open(argv[argc - 1], O_RDONLY);
  struct stat status;
  fstat(file, &status);
  const char *at = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
  const char *end = at + status.st_size;

  number(&at);
  number(&at);
  int count = number(&at);
  Ship *ships = calloc(count, sizeof(Ship));
  long cells = 0;
  for (Ship *ship = ships; ship < ships + count; ship++) {
    for (ship->name = at; *at++ != ' ';) ship->name_length++;
    ship->x = number(&at);
    ship->y = number(&at);
    cells += ship->length = number(&at);
    ship->dx = (*at == 'E') - (*at == 'W');
    ship->dy = (*at == 'N') - (*at == 'S');
    at += 2;
  }

  int bits = 6;
  while ((1L << bits) < 2 * cells) bits++;
  const uint64_t mask = (1L << bits) - 1;
  const int filter_shift = 64 - (bits + 3);
  Slot *table = calloc(mask + 1, sizeof(Slot));
  uint8_t *filter = calloc(mask + 1, 1);
  for (int index = 0; index < count; index++) {
    const Ship *ship = ships + index;
    for (int step = 0; step < ship->length; step++) {
      uint64_t cell = cell_of(ship->x + step * ship->dx, ship->y + step * ship->dy);
      uint64_t bit = hash_of(cell) >> filter_shift, slot = bit >> 3;
      filter[bit >> 3] |= 1 << (bit & 7);
      while (table[slot].ship) slot = (slot + 1) & mask;
      table[slot] = (Slot){cell, index + 1, 0};
    }
  }

  while (at < end) {
    int x = number(&at);
    uint64_t cell = cell_of(x, number(&at));
    uint64_t bit = hash_of(cell) >> filter_shift, slot = bit >> 3;
    if (!(filter[bit >> 3] >> (bit & 7) & 1)) continue;
    while (table[slot].ship && table[slot].cell != cell) slot = (slot + 1) & mask;
    if (table[slot].ship && !table[slot].hit) {
      table[slot].hit = 1;
      ships[table[slot].ship - 1].hits++;
    }
  }

  for (const Ship *ship = ships; ship < ships + count; ship++) {
    fwrite(ship->name, 1, ship->name_length, stdout);
    if (ship->hits == 0) puts(" - Survived");
    else if (ship->hits == ship->length) puts(" - Sunk");
    else printf(" - %d of %d Hit\n", ship->hits, ship->length);
  }
}
