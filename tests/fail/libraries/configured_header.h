#ifndef CELLS
#define CELLS 256
#endif

typedef struct { char cells[CELLS]; int turn; } board;

static inline void board_init(board *b) { *b = (board){0}; }
static inline int board_at(const board *b, unsigned char at) { return b->turn + b->cells[at]; }
